# rumpus: compiled
"""Who goes first: the years on the coins in each side's pockets."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.games.pirate_party.rules.moves import NONE
from rumpus.games.pirate_party.rules.position import HEX_MASTER, PIRATES, Position, Step

MOST_COINS: Final = 3
OLDEST_COIN: Final = 1970
YEARS: Final = 50


@final
class WhoGoesFirst(Step):
    def happen(self, position: Position, dice: Dice, log: Log | None) -> None:
        settings = position.settings
        side, why = settings.first, "as agreed"
        if side == NONE:
            masters, pirates = rummage(dice), rummage(dice)
            if log is not None:
                text = f"The Hex Master finds {_tell(masters)}. The pirates find {_tell(pirates)}."
                log.add("coins", text, {"hex_master": masters, "pirates": pirates})
            side, digit = higher_digits(masters, pirates)
            if log is not None:
                why = f"having more {digit}s in the coins' years"
        if side == NONE:
            side, why = settings.youngest, "having the youngest player"
        if side == NONE:
            side, why = dice.below(2), "by lot"
        position.first_side = side
        if log is not None:
            starts = "The pirates move" if side == PIRATES else "The Hex Master moves"
            log.add("first", f"{starts} first on every island, {why}.", {"side": side})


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
        rest = year
        while rest > 0:
            counts[rest % 10] += weight
            rest //= 10


def _tell(years: list[int]) -> str:
    if not years:
        return "no coins"
    return f"{'a coin' if len(years) == 1 else 'coins'} from {', '.join(map(str, years))}"
