# rumpus: compiled
"""The Hex Master: placing the bosses and the ninjas."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.games.pirate_party.rules.islands import HEX_NAMES, HEXES_OF, ISLAND_NAMES
from rumpus.games.pirate_party.rules.moves import PLACE_BOSS, PLACE_NINJA, Choice
from rumpus.games.pirate_party.rules.position import HEX_MASTER, Position, Step

MOST_NINJAS_ON_AN_ISLAND: Final = 4


@final
class PlaceBoss(Step):
    def __init__(self, island: int) -> None:
        self.island = island

    def seat(self, position: Position) -> int:
        return HEX_MASTER

    def prompt(self, position: Position) -> str:
        return f"put the boss of {ISLAND_NAMES[self.island]} on a pink hex"

    def choices(self, position: Position) -> list[Move]:
        return [PLACE_BOSS[hex] for hex in HEXES_OF[self.island] if position.hexes[hex].pink]

    def choose(self, position: Position, choice: Choice, dice: Dice, log: Log | None) -> None:
        position.bosses[self.island] = choice.end
        if log is not None:
            text = f"A boss settles on {HEX_NAMES[choice.end]}, on {ISLAND_NAMES[self.island]}."
            log.add("boss", text, {"hex": choice.end})


@final
class PlaceNinja(Step):
    def __init__(self, left: int) -> None:
        self.left = left

    def seat(self, position: Position) -> int:
        return HEX_MASTER

    def prompt(self, position: Position) -> str:
        return f"place a ninja ({self.left} left)"

    def choices(self, position: Position) -> list[Move]:
        choices: list[Move] = []
        for hexes in HEXES_OF:
            if position.ninjas_among(hexes) == MOST_NINJAS_ON_AN_ISLAND:
                continue
            one_empty_hex_is_left = _empty_hexes(position, hexes) == 1
            for hex in hexes:
                if one_empty_hex_is_left and not position.has_enemy(hex):
                    continue
                if position.has_room_for_ninja(hex):
                    choices.append(PLACE_NINJA[hex])
        return choices

    def choose(self, position: Position, choice: Choice, dice: Dice, log: Log | None) -> None:
        position.ninjas[choice.end] += 1
        if log is not None:
            log.add("ninja", f"A ninja appears on {HEX_NAMES[choice.end]}.", {"hex": choice.end})


def _empty_hexes(position: Position, hexes: list[int]) -> int:
    count = 0
    for hex in hexes:
        if not position.has_enemy(hex):
            count += 1
    return count
