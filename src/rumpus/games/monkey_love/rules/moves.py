# rumpus: compiled
"""The moves that need no card."""

from typing import Final, final

from rumpus.engine.state import Move
from rumpus.games.monkey_love.rules.cards import MOST_PLAYERS

MOST_EFFECTS: Final = 6


@final
class Throw(Move):
    def __init__(self, target: int) -> None:
        super().__init__(f"throw {target}", True)
        self.target = target


@final
class Penalty(Move):
    def __init__(self, index: int) -> None:
        super().__init__(f"penalty {index + 1}")
        self.index = index


DONE: Final = Move("done")
FEED: Final = Move("feed")
END_TURN: Final = Move("end")
DISCARD_HAND: Final = Move("discard-hand")
STAY: Final = Move("stay")
GO_IN: Final = Move("go-in")
BRIBE: Final = Move("bribe")
ROCKS: Final = Move("rocks")
THROWS: Final = [Throw(seat) for seat in range(MOST_PLAYERS)]
PENALTIES: Final = [Penalty(index) for index in range(MOST_EFFECTS)]
