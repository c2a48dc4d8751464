# rumpus: compiled
"""The expedition, our house rules: a landing on the far shore, and a race for treasure chests."""

from typing import Final, final

from mypy_extensions import i64

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.steps import Step
from rumpus.games.pirate_party.rules.islands import HEXES_OF, ISLAND_OF, steps_from
from rumpus.games.pirate_party.rules.moves import NONE
from rumpus.games.pirate_party.rules.position import Pirate, PiratePosition
from rumpus.games.pirate_party.show import tell

CHESTS: Final = [2, 3, 4]  # on each island, if it has room


@final
class ChartIslands(Step[PiratePosition]):
    """Once the enemies stand, each island gets a beach, and chests on other empty hexes by lot."""

    def happen(self, position: PiratePosition, dice: Dice, log: Log | None) -> None:
        beaches: list[int] = []
        chests: list[int] = []
        for island, hexes in enumerate(HEXES_OF):
            empty = [hex for hex in hexes if not position.has_enemy(hex)]
            beaches.append(_farthest(position, position.bosses[island], empty))
            empty.remove(beaches[island])
            for _ in range(min(CHESTS[island], len(empty))):
                chests.append(empty.pop(dice.below(len(empty))))
        position.beaches, position.chests = beaches, sorted(chests)
        if log is not None:
            tell.charted(log, position)


def _farthest(position: PiratePosition, boss: int, hexes: list[int]) -> int:
    """The longest walk from the boss: of several, the first."""
    steps, farthest = steps_from(position.hexes, boss), hexes[0]
    for hex in hexes:
        if steps[hex] > steps[farthest]:
            farthest = hex
    return farthest


def pirates_arrive(
    position: PiratePosition, pirates: list[Pirate], hex: i64, log: Log | None
) -> None:
    """A chest gives a level to the lowest of those who reach it: of several, the first."""
    if not _takes_a_chest(position, hex):
        return
    finder = pirates[0]
    for pirate in pirates:
        if pirate.level < finder.level:
            finder = pirate
    finder.level += 1
    if log is not None:
        tell.chest_opened(log, finder, hex, len(pirates) == 1)


def ninja_arrives(position: PiratePosition, hex: i64, log: Log | None) -> None:
    """A chest hires a guard for the island's boss, if there is room for one."""
    if not _takes_a_chest(position, hex):
        return
    boss = position.bosses[ISLAND_OF[hex]]
    hires = position.has_room_for_ninja(boss)
    if hires:
        position.ninjas[boss] += 1
    if log is not None:
        tell.chest_stolen(log, hex, boss if hires else NONE)


def _takes_a_chest(position: PiratePosition, hex: i64) -> bool:
    if not position.chests or hex not in position.chests:
        return False
    position.chests = [other for other in position.chests if other != hex]
    return True
