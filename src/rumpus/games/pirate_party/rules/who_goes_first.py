# rumpus: compiled
"""Who goes first: the years on the coins in each side's pockets."""

from typing import Final, final

from mypy_extensions import i64

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.steps import Step
from rumpus.games.pirate_party.rules.moves import NONE
from rumpus.games.pirate_party.rules.position import HEX_MASTER, PIRATES, PiratePosition
from rumpus.games.pirate_party.show import tell

MOST_COINS: Final = 3
OLDEST_COIN: Final = 1970
YEARS: Final = 50


@final
class WhoGoesFirst(Step[PiratePosition]):
    def happen(self, position: PiratePosition, dice: Dice, log: Log | None) -> None:
        settings = position.settings
        side, digit = settings.first, NONE
        if side == NONE:
            masters, pirates = settings.coins or [rummage(dice), rummage(dice)]
            if log is not None:
                tell.coins_found(log, position, masters, pirates)
            side, digit = higher_digits(masters, pirates)
        if side == NONE:
            side = dice.below(2) if settings.youngest == NONE else settings.youngest
        position.first_side = side
        if log is not None:
            tell.goes_first(log, position, digit)


def rummage(dice: Dice) -> list[int]:
    return [OLDEST_COIN + dice.below(YEARS) for _ in range(dice.below(MOST_COINS + 1))]


def higher_digits(masters: list[int], pirates: list[int]) -> tuple[int, int]:
    """The side that wins when digits are compared from high to low, and the digit that decides."""
    lead = [0] * 10
    _count_digits(masters, lead, 1)
    _count_digits(pirates, lead, -1)
    for digit in range(9, -1, -1):
        if lead[digit] != 0:
            return HEX_MASTER if lead[digit] > 0 else PIRATES, digit
    return NONE, NONE


def _count_digits(years: list[int], counts: list[int], weight: int) -> None:
    for year in years:
        rest: i64 = year
        while rest > 0:
            counts[rest % 10] += weight
            rest //= 10
