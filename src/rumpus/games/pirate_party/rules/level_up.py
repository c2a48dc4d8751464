# rumpus: compiled
"""Level up: what follows the defeat of a boss."""

from rumpus.engine.events import Log
from rumpus.games.pirate_party.rules.islands import ISLAND_NAMES
from rumpus.games.pirate_party.rules.moves import NONE
from rumpus.games.pirate_party.rules.pirates import CHOOSE_ISLAND, do
from rumpus.games.pirate_party.rules.position import BOSS_DICE, PIRATES, Position


def level_up(position: Position, hex: int, log: Log | None) -> None:
    """Those alive in the boss's hex gain a level, the dead return, and abilities refresh."""
    victors = [pirate for pirate in position.party if pirate.hex == hex]
    for pirate in victors:
        pirate.level += 1
    position.bosses_defeated += 1
    won = position.bosses_defeated == len(BOSS_DICE)
    if log is not None:
        text = f"The boss of {ISLAND_NAMES[position.island]} is defeated."
        if victors:
            text += f" {do(victors, 'gain')} a level."
        if dead := [pirate for pirate in position.party if not pirate.alive]:
            text += f" {do(dead, 'return')} to the ship."
        log.add("level-up", text, {"roles": [each.role for each in victors]})
    for pirate in position.party:
        pirate.alive = True
        pirate.hex = NONE
        pirate.has_ability = position.settings.abilities
    position.island = NONE
    if won:
        position.end(PIRATES, "bosses", "The pirates have defeated all three bosses.", log)
        return
    while position.steps[-1] is not CHOOSE_ISLAND:  # whatever was left to do here is left behind
        position.steps.pop()
