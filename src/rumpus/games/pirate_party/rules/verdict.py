# rumpus: compiled
"""The three readings of the combat rule: who falls, given the dice."""

from typing import Final

from mypy_extensions import i64

from rumpus.games.pirate_party.rules.position import Rolls

ANY: Final = 0
HIGHEST: Final = 1
SUM: Final = 2
READINGS: Final = ["any", "highest", "sum"]

ENEMY_FALLS: Final = 1
PIRATE_FALLS: Final = 2
ABOVE_ALL_ROLLS: Final = 1000


def attack(reading: i64, rolls: list[int], extra: i64 = 0) -> i64:
    """What a side's rolls count for against the other's `defense`. A 0 is no roll."""
    result = extra
    roll: i64
    for roll in rolls:
        result = result + roll if reading == SUM else max(result, roll)
    return result


def defense(reading: i64, rolls: list[int], extra: i64 = 0) -> i64:
    """What the other side must beat: under `any` that is the worst roll."""
    if reading != ANY:
        return attack(reading, rolls, extra)
    worst = extra or ABOVE_ALL_ROLLS
    roll: i64
    for roll in rolls:
        worst = min(worst, roll + ABOVE_ALL_ROLLS * i64(roll == 0))
    return worst


def verdict(reading: i64, rolls: Rolls) -> int:
    """`ENEMY_FALLS`, `PIRATE_FALLS`, both added together, or 0 for a tie."""
    result = 0
    if attack(reading, rolls.pirates) > defense(reading, rolls.ninjas, rolls.boss):
        result += ENEMY_FALLS
    if attack(reading, rolls.ninjas, rolls.boss) > defense(reading, rolls.pirates):
        result += PIRATE_FALLS
    return result
