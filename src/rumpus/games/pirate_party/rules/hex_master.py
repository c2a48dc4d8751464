# rumpus: compiled
"""The Hex Master: placing the bosses and the ninjas."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.engine.steps import Step
from rumpus.games.pirate_party.rules.islands import HEXES_OF
from rumpus.games.pirate_party.rules.moves import NONE, PLACE_BOSS, PLACE_NINJA, Choice
from rumpus.games.pirate_party.rules.position import HEX_MASTER, PiratePosition
from rumpus.games.pirate_party.show import tell

MOST_NINJAS_ON_AN_ISLAND: Final = 4


@final
class PlaceBoss(Step[PiratePosition]):
    def __init__(self, island: int) -> None:
        self.island = island

    def seat(self, position: PiratePosition) -> int:
        return HEX_MASTER

    def choices(self, position: PiratePosition) -> list[Move]:
        return [PLACE_BOSS[hex] for hex in HEXES_OF[self.island] if position.hexes[hex].pink]

    def choose(self, position: PiratePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, Choice)
        position.bosses[self.island] = move.end
        if log is not None:
            tell.boss_placed(log, move.end)


@final
class PlaceNinja(Step[PiratePosition]):
    def __init__(self, left: int) -> None:
        self.left = left

    def seat(self, position: PiratePosition) -> int:
        return HEX_MASTER

    def choices(self, position: PiratePosition) -> list[Move]:
        choices: list[Move] = []
        for island, hexes in enumerate(HEXES_OF):
            if position.ninjas_among(hexes) == MOST_NINJAS_ON_AN_ISLAND:
                continue
            lair = position.bosses[island]
            kept_empty = _last_empty_hex(position, hexes, lair)
            for hex in hexes:
                if hex != kept_empty and (hex != lair or _may_start_as_guard(position, lair)):
                    choices.append(PLACE_NINJA[hex])
        return choices

    def choose(self, position: PiratePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, Choice)
        position.ninjas[move.end] += 1
        if log is not None:
            tell.ninja_placed(log, move.end)


def must_start_alone(position: PiratePosition, hex: int) -> bool:
    """On an expedition a boss's guards have to walk to it."""
    return position.settings.expedition and position.has_boss(hex)


def _may_start_as_guard(position: PiratePosition, lair: int) -> bool:
    return position.has_room_for_ninja(lair) and not must_start_alone(position, lair)


def _last_empty_hex(position: PiratePosition, hexes: vec[i64], lair: i64) -> i64:
    """The pirates need somewhere to land. It is `NONE` while an island has several."""
    found: i64 = NONE
    for hex in hexes:
        if hex != lair and position.ninjas[hex] == 0:
            if found != NONE:
                return NONE
            found = hex
    return found
