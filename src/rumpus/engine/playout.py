# rumpus: compiled
"""The unchecked loop that plays a game out."""

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.policy import Policy
from rumpus.engine.state import State


def play_out(
    state: State, policies: list[Policy], dice: Dice, bot_dice: Dice, log: Log | None = None
) -> int:
    """Play to the end with one policy a seat. Returns how many decisions had two or more moves."""
    decisions = 0
    while (seat := state.turn()) is not None:
        moves = state.moves(seat)
        if len(moves) == 1:
            move = moves[0]
        else:
            move = policies[seat].choose(state, seat, moves, bot_dice)
            decisions += 1
        state.play(seat, move, dice, log)
    return decisions
