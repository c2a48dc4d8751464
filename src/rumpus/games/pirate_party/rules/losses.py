# rumpus: compiled
"""Taking figures off the board, and showing the dice that did it."""

from rumpus.engine.events import Json, Log
from rumpus.games.pirate_party.rules.moves import NONE
from rumpus.games.pirate_party.rules.position import Pirate, Position
from rumpus.games.pirate_party.rules.verdict import (
    ENEMY_FALLS,
    PIRATE_FALLS,
    verdict,
    why_a_pirate_falls,
    why_an_enemy_falls,
)


def kill_pirate(position: Position, pirate: Pirate, log: Log | None) -> None:
    pirate.alive = False
    pirate.hex = NONE
    if log is not None:
        why = why_a_pirate_falls(position.settings.combat, position.rolls)
        log.add("pirate-falls", f"{why}: the {pirate.name} falls.", {"role": pirate.role})


def dice_shown(position: Position) -> Json:
    """The round's dice, with the reason for each loss that they call for."""
    rolls, reading = position.rolls, position.settings.combat
    result = verdict(reading, rolls)
    return {
        "hex": position.fight,
        "pirates": [
            {"role": pirate.role, "face": total - pirate.level, "level": pirate.level}
            for pirate, total in zip(position.party, rolls.pirates)  # noqa: B905
            if total
        ],
        "ninjas": list(rolls.ninjas),
        "boss": {"sides": position.boss_die(), "face": rolls.boss} if rolls.boss else None,
        "enemy_falls": why_an_enemy_falls(reading, rolls) if result & ENEMY_FALLS else None,
        "pirate_falls": why_a_pirate_falls(reading, rolls) if result & PIRATE_FALLS else None,
    }


def dice_in_words(position: Position) -> str:
    rolls = position.rolls
    ours = [
        f"{pirate.name} {rolls.pirates[pirate.role]}"
        for pirate in position.party
        if rolls.pirates[pirate.role]
    ]
    theirs = [f"ninja {face}" for face in rolls.ninjas]
    if rolls.boss:
        theirs.append(f"boss {rolls.boss}")
    return f"{', '.join(ours)} against {', '.join(theirs)}"
