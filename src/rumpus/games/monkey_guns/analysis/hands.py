"""Whose hands suit a weapon, so that a trial shows what it can do."""

from collections.abc import Sequence

from rumpus.games.monkey_guns.sheets import Armory, WeaponRow
from rumpus.games.monkey_guns.troops.equipment import is_emplaced, size_of, worn_armor
from rumpus.games.monkey_guns.troops.roster import Line

CLOSE = ("point blank", "short")


def armor_of(line: Line, armory: Armory) -> int:
    return armory.primates[line.species].armor + sum(row.armor for row in worn_armor(line, armory))


def hands_for(weapon: WeaponRow, troopers: Sequence[Line], armory: Armory) -> Line | None:
    """The trooper that suits it best. The first is the troop's own, and the enemy's too.

    One that comes with the weapon is no use, since it does not pay for it. The choice never
    depends on a price, so that a dearer weapon is tried in the same hands.
    """
    armor = armor_of(troopers[0], armory)

    def punch(row: WeaponRow) -> float:
        return row.damage * row.rof * (1 + row.blast) if row.damage >= armor else 0

    def drawbacks(line: Line) -> tuple[int, ...]:
        size, own = size_of(line, armory), armory.weapons[line.weapons[0].name]
        is_stranger = line != troopers[0]
        if weapon.size > size:  # to carry it would take both slots, and leave none for armor
            return True, not is_emplaced(weapon.size, size), is_stranger
        return (
            False,
            punch(own) > punch(weapon),
            punch(own) == 0 < punch(weapon),  # anything would shine beside a harmless weapon
            (own.range in CLOSE) != (weapon.range in CLOSE),
            is_stranger,
            size - weapon.size,
            -armory.primates[line.species].speed,
        )

    buyers = [
        line
        for line in troopers
        if weapon.name != armory.primates[line.species].weapon
        and all(arm.name != weapon.name for arm in line.weapons)
    ]
    return min(buyers, key=drawbacks, default=None)
