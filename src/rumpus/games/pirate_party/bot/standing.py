# rumpus: compiled
"""A quick guess at who is winning."""

import math

from rumpus.games.pirate_party.rules.islands import HEXES_OF
from rumpus.games.pirate_party.rules.moves import NONE, ROLES
from rumpus.games.pirate_party.rules.position import HEX_MASTER, PiratePosition


def evaluate(position: PiratePosition) -> list[float]:
    if position.outcome is not None:
        pirates = 0.0 if HEX_MASTER in position.outcome.winners else 1.0
    else:
        pirates = _rough_chance(position)
    return [1 - pirates] + [pirates] * (position.settings.players - 1)


def _rough_chance(position: PiratePosition) -> float:
    """The pirates' chance as a product over the islands left, from numbers and levels alone."""
    levels, placed = 0, sum(position.ninjas_among(hexes) for hexes in HEXES_OF)
    for pirate in position.party:
        levels += pirate.level
    setting_up = position.first_side == NONE
    unplaced = (position.settings.ninjas - placed) / 3 if setting_up else 0.0
    base = 0.25 * levels - 0.45 * position.bosses_defeated - 1.5
    chance = 1.0
    for island, hexes in enumerate(HEXES_OF):
        here = position.raids == [island]
        if island in position.raids or setting_up or position.bosses[island] != NONE:
            crew = position.pirates_alive() if here else len(ROLES)
            ninjas = position.ninjas_among(hexes) + unplaced
            chance *= 1 / (1 + math.exp(0.45 * ninjas - 0.9 * crew - base))
    return chance
