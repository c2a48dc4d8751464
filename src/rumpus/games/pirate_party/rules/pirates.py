# rumpus: compiled
"""Pirates: picking classes, choosing an island and landing on it."""

from typing import Final, final

from mypy_extensions import i64

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.engine.steps import NO_CHOICES, Step
from rumpus.games.pirate_party.rules.islands import HEXES_OF, ISLAND_OF, SIZES
from rumpus.games.pirate_party.rules.moves import LAND, LAND_TOGETHER, NONE, PICK, SAIL, Choice
from rumpus.games.pirate_party.rules.position import Pirate, PiratePosition
from rumpus.games.pirate_party.show import tell


@final
class PickClass(Step[PiratePosition]):
    def __init__(self, picker: int) -> None:
        self.picker = picker

    def seat(self, position: PiratePosition) -> int:
        return self.picker

    def choices(self, position: PiratePosition) -> list[Move]:
        return [PICK[pirate.role] for pirate in position.party if pirate.owner == NONE]

    def choose(self, position: PiratePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, Choice)
        pirate = position.party[move.role]
        pirate.owner = self.picker
        if log is not None:
            tell.picked(log, pirate)


@final
class TakeWholeParty(Step[PiratePosition]):
    """A lone pirate player would get all four in any order, so there is nothing to pick."""

    def happen(self, position: PiratePosition, dice: Dice, log: Log | None) -> None:
        for pirate in position.party:
            pirate.owner = 1
        if log is not None:
            tell.took_whole_party(log, 1)


@final
class ChooseIsland(Step[PiratePosition]):
    """A party that lands apart has nothing to agree on: each pirate chooses by landing."""

    def happen(self, position: PiratePosition, dice: Dice, log: Log | None) -> None:
        position.quiet_rounds = 0

    def choices(self, position: PiratePosition) -> list[Move]:
        if position.settings.lands_apart:
            return NO_CHOICES
        return [sail for sail in SAIL if position.bosses[sail.island] != NONE]

    def choose(self, position: PiratePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, Choice)
        position.raids = [move.island]
        position.quiet_rounds = 0
        if log is not None:
            tell.sailed(log, position, move.island)


@final
class Land(Step[PiratePosition]):
    """Seat by seat, each pirate lands on any hex that has no enemy."""

    def seat(self, position: PiratePosition) -> int:
        seat: i64 = NONE
        for pirate in position.party:
            if pirate.hex == NONE and (seat == NONE or pirate.owner < seat):
                seat = pirate.owner
        return seat

    def choices(self, position: PiratePosition) -> list[Move]:
        aboard = self._aboard(position)
        if not aboard:
            return NO_CHOICES
        choices: list[Move] = []
        for island in islands_to_land_on(position):
            for hex in landing_places(position, island):
                if len(aboard) > 1:
                    choices.append(LAND_TOGETHER[hex])
                for pirate in aboard:
                    choices.append(LAND[pirate.role][hex])
        return choices

    def choose(self, position: PiratePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, Choice)
        landing = self.movers(position, move)
        for pirate in landing:
            pirate.hex = move.end
        if ISLAND_OF[move.end] not in position.raids:
            position.raids = sorted([*position.raids, ISLAND_OF[move.end]])
        position.steps.append(self)
        if log is not None:
            tell.landed(log, position, landing, move.end)

    def movers(self, position: PiratePosition, choice: Choice) -> list[Pirate]:
        return self._aboard(position) if choice.role == NONE else [position.party[choice.role]]

    def _aboard(self, position: PiratePosition) -> list[Pirate]:
        seat = self.seat(position)
        return [pirate for pirate in position.party if pirate.hex == NONE and pirate.owner == seat]


def islands_to_land_on(position: PiratePosition) -> list[int]:
    if not position.settings.lands_apart:
        return position.raids
    return [island for island in range(len(SIZES)) if position.bosses[island] != NONE]


def landing_places(position: PiratePosition, island: int) -> list[int]:
    """Ninjas who have beaten off a raid may hold every hex. Then the pirates storm one."""
    if position.settings.expedition:
        return [position.beaches[island]]
    free = [hex for hex in HEXES_OF[island] if not position.has_enemy(hex)]
    return free or [hex for hex in HEXES_OF[island] if not position.has_boss(hex)]


CHOOSE_ISLAND: Final = ChooseIsland()
LANDING: Final = Land()
