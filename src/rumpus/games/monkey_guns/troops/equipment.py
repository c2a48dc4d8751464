"""What one primate carries: its size, its slots, its price, and the rules for them.

Names that the armory does not know count for nothing here. Reading the troop has reported them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from rumpus.games.monkey_guns.sheets import Armory, GearRow, WeaponRow
from rumpus.games.monkey_guns.troops.limits import SLOTS, Rule
from rumpus.games.monkey_guns.troops.roster import ROLES, Arm, Fault, Line, Ride
from rumpus.games.monkey_guns.troops.stats import SIZES


def slots_for(size: int, carrier: int) -> float:
    """A thing much smaller than its carrier takes no room, and a much larger one is set down."""
    return {-1: 0.5, 0: 1.0, 1: 2.0}.get(size - carrier, 0.0)


def is_emplaced(size: int, carrier: int) -> bool:
    return size >= carrier + 2


def known_gear(names: Iterable[str], armory: Armory) -> list[GearRow]:
    return [armory.gear[name] for name in names if name in armory.gear]


def known_weapons(line: Line, armory: Armory) -> list[WeaponRow]:
    return [armory.weapons[arm.name] for arm in line.weapons if arm.name in armory.weapons]


def carried_gear(line: Line, armory: Armory) -> list[GearRow]:
    """What it wears, and what is on its weapons."""
    fittings = [name for arm in line.weapons for name in arm.fittings]
    return [row for row in known_gear([*line.gear, *fittings], armory) if not row.is_ability]


def worn_armor(line: Line, armory: Armory) -> list[GearRow]:
    return [row for row in known_gear(line.gear, armory) if row.kind == "armor"]


def size_of(line: Line, armory: Armory) -> int:
    """Its size for every purpose, which powered armor raises."""
    larger = max((row.larger for row in worn_armor(line, armory)), default=0)
    return min(armory.primates[line.species].size + larger, max(SIZES))


def slots_used(line: Line, armory: Armory) -> float:
    size = size_of(line, armory)
    weapons = sum(slots_for(row.size, size) for row in known_weapons(line, armory))
    return weapons + sum(
        row.slots if row.size is None else slots_for(min(row.size, size + 1), size)
        for row in carried_gear(line, armory)
    )


def damage_of(arm: Arm, armory: Armory) -> int:
    bonus = sum(row.damage for row in known_gear(arm.fittings, armory))
    return max(armory.weapons[arm.name].damage + bonus, 0)


# Scrap


def price_of_arms(arms: Iterable[Arm], default: str | None, armory: Armory) -> int:
    """The default weapon is paid for already. If it is not kept, it sells for half."""
    known = [arm for arm in arms if arm.name in armory.weapons]
    price = sum(armory.weapons[arm.name].cost for arm in known)
    price += sum(row.cost for arm in known for row in known_gear(arm.fittings, armory))
    if default is None:
        return price
    cost = armory.weapons[default].cost
    return price - (cost if any(arm.name == default for arm in known) else cost // 2)


def price_of_primate(line: Line, armory: Armory) -> int:
    """The price of one of a line's primates. No sale brings it below nothing."""
    if (row := armory.primates.get(line.species)) is None:
        return 0
    gear = sum(item.cost for item in known_gear(line.gear, armory))
    return max(row.cost + gear + price_of_arms(line.weapons, row.weapon, armory), 0)


def price_of_vehicle(ride: Ride, armory: Armory) -> int:
    if (row := armory.vehicles.get(ride.type)) is None:
        return 0
    price = row.cost
    for mount in armory.mounts[row.name]:
        arm = ride.mounts.get(mount.name)
        price += price_of_arms([arm] if arm else [], mount.weapon, armory)
    return max(price, 0)


# Rules


def primate_faults(line: Line, armory: Armory) -> Iterator[Fault]:
    for index, arm in enumerate(line.weapons):
        for fault in fitting_faults(arm, armory):
            yield fault.under("weapons", index)
    yield from _gear_faults(line, armory)
    if line.species not in armory.primates:
        return
    if not line.weapons:
        yield Fault(("weapons",), "It has no weapon.", Rule.ARMED)
    if (used := slots_used(line, armory)) > SLOTS:
        yield Fault((), f"Its equipment takes {used:g} slots, and it has {SLOTS}.", Rule.SLOTS)
    size = size_of(line, armory)
    emplaced = [row.name for row in known_weapons(line, armory) if is_emplaced(row.size, size)]
    if len(emplaced) > 1:
        message = f"It can man one emplacement, but has {' and '.join(emplaced)}."
        yield Fault(("weapons",), message, Rule.EMPLACEMENT)
    if emplaced and line.crew:
        message = f"Its {emplaced[0]} is too large to move, so it must be on foot, not crew."
        yield Fault(("crew",), message, Rule.EMPLACEMENT)


def why_unfit(fitting: GearRow, weapon: WeaponRow) -> str | None:
    """Why this gear cannot go on this weapon, if it cannot."""
    if not fitting.is_fitting:
        return f'{fitting.name} does not go on a weapon. List it under "gear".'
    if fitting.kind == "ammunition" and not weapon.bullets:
        return f"{fitting.name} is for guns that fire bullets, and {weapon.name} does not."
    if weapon.size < fitting.smallest_weapon:
        return (
            f"{fitting.name} needs a weapon that is {SIZES[fitting.smallest_weapon]} or larger, "
            f"and {weapon.name} is {SIZES[weapon.size]}."
        )
    return None


def fitting_faults(arm: Arm, armory: Armory) -> Iterator[Fault]:
    if (weapon := armory.weapons.get(arm.name)) is None:
        return
    for index, name in enumerate(arm.fittings):
        if name in armory.gear and (why := why_unfit(armory.gear[name], weapon)):
            yield Fault(("with", index), why, Rule.FITTINGS)
    yield from _repeats(arm.fittings, "with", armory)
    fitted = known_gear(dict.fromkeys(arm.fittings), armory)
    if sum(row.kind == "ammunition" for row in fitted) > 1:
        yield Fault(("with",), f"{weapon.name} takes one kind of ammunition.", Rule.ONCE)


def _gear_faults(line: Line, armory: Armory) -> Iterator[Fault]:
    for index, name in enumerate(line.gear):
        if (row := armory.gear.get(name)) is None:
            continue
        if row.is_fitting:
            message = f'{name} goes on a weapon. List it under that weapon\'s "with".'
            yield Fault(("gear", index), message, Rule.FITTINGS)
        elif row.is_ability and row.kind != line.role:
            yield Fault(("gear", index), f"Only the {ROLES[row.kind]} has {name}.", Rule.ABILITIES)
    yield from _repeats(line.gear, "gear", armory)
    worn = list(dict.fromkeys(row.name for row in worn_armor(line, armory)))
    if len(worn) > 1:
        yield Fault(("gear",), f"It wears {' and '.join(worn)}. Keep one.", Rule.ARMOR)


def _repeats(names: tuple[str, ...], key: str, armory: Armory) -> Iterator[Fault]:
    for name, times in Counter(names).items():
        if times > 1 and name in armory.gear:
            yield Fault((key,), f"{name} is listed {times} times.", Rule.ONCE)
