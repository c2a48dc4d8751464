"""Stats and traits in words, for the builder and for print."""

from rumpus.games.monkey_guns.sheets import GearRow, MountRow, PrimateRow, VehicleRow
from rumpus.games.monkey_guns.troops.stats import BANDS, RATE_UNIT, SIZES, Vehicle, Weapon


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def _listed(*parts: tuple[object, str]) -> str:
    return ", ".join(text for applies, text in parts if applies)


def weapon_traits(weapon: Weapon) -> str:
    return _listed(
        (weapon.accuracy, f"Accuracy {weapon.accuracy:+}"),
        (weapon.blast, f"blast {weapon.blast}"),
        (weapon.one_shot, "one-shot"),
        (weapon.special, "makes its own attack"),
        (weapon.firing_arc, f"sights from anywhere within {weapon.firing_arc}"),
        (weapon.emplaced, "emplacement"),
        (weapon.needs_brace, "must be braced"),
    )


def describe_weapon(weapon: Weapon) -> str:
    stats = f"Damage {weapon.damage}, RoF {weapon.rate / RATE_UNIT:g}, {BANDS[weapon.band]} range"
    return ", ".join(filter(None, [stats, weapon_traits(weapon)]))


def describe_primate(row: PrimateRow) -> str:
    return _listed(
        (True, f"{SIZES[row.size]} {row.kind}, Accuracy {signed(row.accuracy)}"),
        (True, f"Speed {row.speed}, Morale {signed(row.morale)}"),
        (row.armor, f"Armor {row.armor}"),
        (traits := primate_traits(row), traits),
    )


def primate_traits(row: PrimateRow) -> str:
    return _listed(
        (row.close_combat, f"close combat {row.close_combat:+}"),
        (row.climber, "climbs at full speed"),
        (row.mixed_morale, f"Morale {row.mixed_morale:+} among other species"),
    )


def describe_gear(row: GearRow) -> str:
    whose = " for the platoon" if row.is_ability else ""
    return _listed(
        (row.armor, f"Armor {row.armor}"),
        (row.larger, f"Size {row.larger:+}"),
        (row.accuracy, f"Accuracy {row.accuracy:+}{whose}"),
        (row.damage, f"Damage {row.damage:+}"),
        (row.get_down, f"a unit within {row.reach} that sets off overwatch may stop, in cover"),
        (row.charge, f"units within {row.reach} may join its overrun for free"),
        (row.close_combat, f"close combat {row.close_combat:+}"),
        (row.defense, f"defense {row.defense:+} while they charge"),
        (row.morale, f"Morale {row.morale:+} within {row.reach}"),
        (row.orders, f"gives an action to a unit within {row.reach}"),
        (row.size, f"slots as a {SIZES[row.size or 1]} weapon"),
        (row.slots and not row.size, f"{row.slots:g} slot{'s' if row.slots > 1 else ''}"),
    )


def vehicle_traits(vehicle: Vehicle | VehicleRow) -> str:
    return _listed(
        (vehicle.passengers, f"room for {vehicle.passengers} Medium"),
        (vehicle.all_terrain, "ignores rough ground"),
        (vehicle.climbs, "climbs"),
        (vehicle.flies, "flies"),
        (vehicle.flies and vehicle.pays_to_climb, "spends Speed to climb"),
        (vehicle.open_topped, "open-topped"),
    )


def vehicle_crew(row: VehicleRow) -> str:
    return f"{row.operators} {SIZES[row.operator_size]} operator{'s' if row.operators > 1 else ''}"


def describe_vehicle(row: VehicleRow) -> str:
    stats = f"{SIZES[row.size]}, Armor {row.armor}, Speed {row.speed}, {vehicle_crew(row)}"
    return ", ".join(filter(None, [stats, vehicle_traits(row)]))


def describe_mount(row: MountRow) -> str:
    kind = "fixed mount" if row.type == "fixed" else row.type
    many = f"{row.count} {SIZES[row.size]} {kind}s"
    return _listed(
        (True, many if row.count > 1 else f"{SIZES[row.size]} {kind}"),
        (True, "all round" if row.arc == "all" else row.arc),
        (row.operator_manned, "fired by the operator"),
        (row.shots, f"carries {row.shots} shot{'' if row.shots == 1 else 's'}"),
    )
