# rumpus: compiled
"""Pirates: picking classes, choosing an island and landing on it."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log, who
from rumpus.engine.state import Move
from rumpus.games.pirate_party.rules.islands import HEX_NAMES, HEXES_OF, ISLAND_NAMES
from rumpus.games.pirate_party.rules.moves import LAND, LAND_TOGETHER, NONE, PICK, SAIL, Choice
from rumpus.games.pirate_party.rules.position import NO_CHOICES, Pirate, Position, Step


@final
class PickClass(Step):
    def __init__(self, picker: int) -> None:
        self.picker = picker

    def seat(self, position: Position) -> int:
        return self.picker

    def prompt(self, position: Position) -> str:
        return "pick a pirate"

    def choices(self, position: Position) -> list[Move]:
        return [PICK[pirate.role] for pirate in position.party if pirate.owner == NONE]

    def choose(self, position: Position, choice: Choice, dice: Dice, log: Log | None) -> None:
        pirate = position.party[choice.role]
        pirate.owner = self.picker
        if log is not None:
            log.add("pick", f"{who(self.picker)} takes the {pirate.name}.", {"role": pirate.role})


@final
class TakeWholeParty(Step):
    """A lone pirate player would get all four in any order, so there is nothing to pick."""

    def happen(self, position: Position, dice: Dice, log: Log | None) -> None:
        for pirate in position.party:
            pirate.owner = 1
        if log is not None:
            log.add("pick", f"{who(1)} takes all four pirates.")


@final
class ChooseIsland(Step):
    def prompt(self, position: Position) -> str:
        return f"choose an island to raid: its boss will roll a d{position.boss_die()}"

    def choices(self, position: Position) -> list[Move]:
        return [sail for sail in SAIL if position.bosses[sail.island] != NONE]

    def choose(self, position: Position, choice: Choice, dice: Dice, log: Log | None) -> None:
        position.island = choice.island
        position.quiet_rounds = 0
        if log is not None:
            name, die = ISLAND_NAMES[choice.island], position.boss_die()
            text = f"The party sails to {name}, where the boss rolls a d{die}."
            log.add("sail", text, {"island": choice.island})


@final
class Land(Step):
    """Seat by seat, each pirate lands on any hex that has no enemy."""

    def seat(self, position: Position) -> int:
        seat = NONE
        for pirate in position.party:
            if pirate.hex == NONE and (seat == NONE or pirate.owner < seat):
                seat = pirate.owner
        return seat

    def prompt(self, position: Position) -> str:
        return "land on a hex with no enemy"

    def choices(self, position: Position) -> list[Move]:
        aboard = self._aboard(position)
        if not aboard:
            return NO_CHOICES
        choices: list[Move] = []
        for hex in HEXES_OF[position.island]:
            if not position.has_enemy(hex):
                if len(aboard) > 1:
                    choices.append(LAND_TOGETHER[hex])
                for pirate in aboard:
                    choices.append(LAND[pirate.role][hex])
        return choices

    def choose(self, position: Position, choice: Choice, dice: Dice, log: Log | None) -> None:
        landing = self._aboard(position) if choice.role == NONE else [position.party[choice.role]]
        for pirate in landing:
            pirate.hex = choice.end
        position.steps.append(self)
        if log is not None:
            text = f"{do(landing, 'land')} on {HEX_NAMES[choice.end]}."
            log.add("land", text, {"roles": [each.role for each in landing], "to": choice.end})

    def _aboard(self, position: Position) -> list[Pirate]:
        seat = self.seat(position)
        return [pirate for pirate in position.party if pirate.hex == NONE and pirate.owner == seat]


def do(pirates: list[Pirate], verb: str) -> str:
    """Such as "The Captain lands" or "The Captain and Surgeon land"."""
    names = [pirate.name for pirate in pirates]
    if len(names) == 1:
        return f"The {names[0]} {verb}s"
    if len(names) == 4:
        return f"All four pirates {verb}"
    return f"The {', '.join(names[:-1])} and {names[-1]} {verb}"


CHOOSE_ISLAND: Final = ChooseIsland()
