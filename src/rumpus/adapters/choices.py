# rumpus: compiled
"""An agent's legal moves by action. A wargame offers hundreds at a step, so this is compiled."""

from typing import Any

from rumpus.engine.extras import Encoding
from rumpus.engine.state import Move, State


def by_action(encoding: Encoding, state: State, seat: int) -> dict[Any, Move]:
    action: Any = encoding.action  # an outside game's may give NumPy's integers
    return {action(state, seat, move): move for move in state.moves(seat)}


def texts(legal: dict[Any, Move]) -> dict[Any, str]:
    return {action: move.text for action, move in legal.items()}


def mask(legal: dict[Any, Move], actions: int) -> bytearray:
    flags = bytearray(actions)
    for action in legal:
        flags[action] = 1
    return flags
