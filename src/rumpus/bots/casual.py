# rumpus: compiled
"""An easy opponent that still plays with some purpose."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.policy import Policy
from rumpus.engine.state import Move, State

SLIPS_ONE_IN: Final = 3


@final
class CasualPolicy(Policy):
    """Follows another policy, but now and then moves at random."""

    def __init__(self, careful: Policy) -> None:
        self.careful = careful

    def choose(self, state: State, seat: int, moves: list[Move], dice: Dice) -> Move:
        if dice.below(SLIPS_ONE_IN) == 0:
            return moves[dice.below(len(moves))]
        return self.careful.choose(state, seat, moves, dice)
