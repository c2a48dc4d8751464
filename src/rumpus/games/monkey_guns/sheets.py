"""The five sheets of content. A trait is a column, so no row needs code of its own."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from rumpus.contract import Content, Finding, Json, Sheet
from rumpus.engine.errors import suggest
from rumpus.games.monkey_guns.troops.stats import OPERATOR, RATE_UNIT, SIZES

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Size = Annotated[int, Field(ge=min(SIZES), le=max(SIZES))]
Bonus = Annotated[int, Field(ge=-10, le=10)]
Score = Annotated[int, Field(ge=0, le=20)]
Speed = Annotated[int, Field(ge=1, le=100)]
Cost = Annotated[int, Field(ge=0, le=10_000)]
Rate = Annotated[float, AfterValidator(lambda rof: round(rof * RATE_UNIT) / RATE_UNIT)]
Note = Annotated[str, StringConstraints(max_length=300)]
Origin = Literal["rulebook", "author", "house", "user"]

_ON_A_WEAPON = ("slots", "size", "accuracy", "damage", "close_combat", "smallest_weapon")
_OF_AN_OFFICER = ("accuracy", "morale", "orders", "reach", "get_down", "charge")
_OF_A_CHARGE = ("close_combat", "defense")
GEAR_COLUMNS = {
    "armor": ("slots", "size", "armor", "larger", "close_combat"),
    "accessory": _ON_A_WEAPON,
    "ammunition": _ON_A_WEAPON,
    "co": _OF_AN_OFFICER,
    "xo": _OF_AN_OFFICER,
}
GEAR_KINDS = {
    "armor": "Worn by a primate.",
    "accessory": "Fitted to a weapon.",
    "ammunition": "Loaded into a weapon that fires bullets.",
    "co": "An ability for the commanding officer.",
    "xo": "An ability for an executive officer.",
}
MOUNT_TYPES = {
    "pintle": "Fires all round. It is at least one size smaller than its vehicle.",
    "turret": "Fires all round. It may be as large as its vehicle.",
    "gun port": "Faces one way. A passenger fires a weapon of its own through it.",
    "fixed": "Faces one way. It may be as large as its vehicle.",
}
A_WEAPON: Json = {"names": "weapons"}
NOT_A_PORT: Json = {"needs": {"type": [one for one in MOUNT_TYPES if one != "gun port"]}}


def column(help: str, default: Any = ..., form: Json | None = None, **limits: Any) -> Any:
    """`form` tells the editor and the Help tab what may be picked, and when."""
    return Field(default, description=help, json_schema_extra=form, **limits)


def _for_kinds_that_use_it(schema: Json) -> None:
    """The editor shows a column of gear only for the kinds that it does something for."""
    for name, field in schema["properties"].items():
        kinds = [kind for kind, used in GEAR_COLUMNS.items() if name in used]
        if kinds or name in _OF_A_CHARGE:
            field["needs"] = {"kind": kinds + ["co", "xo"] * (name in _OF_A_CHARGE)}
    schema["properties"]["defense"]["needs"]["charge"] = [True]


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    name: Name = column("What troops call it.")


class PrimateRow(Row):
    kind: Literal["ape", "monkey", "prosimian"] = column("Decides who may share a squad.")
    accuracy: Bonus = column("Added to its attack score.", 0)
    speed: Speed = column("Squares, hexes or inches in one move.")
    size: Size = column("1 is Tiny, 3 Medium and 7 Colossal.")
    armor: Score = column("Its own hide. Worn armor adds to this.", 0)
    morale: Bonus = column("Added to the morale tests of a unit that it leads.", 0)
    cost: Cost = column("Scrap, with its default weapon.")
    weapon: Name | None = column("Its default weapon.", None, A_WEAPON)
    close_combat: Bonus = column("Added to its roll in an overrun.", 0)
    climber: bool = column("Climbs at full speed.", False)
    mixed_morale: Bonus = column("Added to its Morale if the squad has another species.", 0)
    origin: Origin = "user"
    note: Note = ""


class WeaponRow(Row):
    damage: Score = column("Added to the attack score. It must reach the target's armor.")
    rof: Rate = column(
        "Rate of Fire: enemies affected by one attack.", title="Rate of fire", ge=0.01, le=20
    )
    range: Literal["point blank", "short", "medium", "long", "extreme"] = column(
        "The farthest band at which it is fully effective."
    )
    size: Size = column("The size of primate that it suits.")
    cost: Cost = column("Scrap. A weapon should cost at least 1.")
    accuracy: Bonus = column("Added to the attack score.", 0)
    blast: int = column("Everyone this near the target is also affected.", 0, ge=0, le=12)
    one_shot: bool = column("One-Shot: must be reloaded after each attack.", False)
    bullets: bool = column("Fires bullets, so it takes special ammunition.", False)
    special: bool = column("Special Weapon: makes its own attack, at its unit's target.", False)
    firing_arc: int = column(
        "Firing Arc: it may take its sight from any place this near it.", 0, ge=0, le=48
    )
    origin: Origin = "user"
    note: Note = ""


class GearRow(Row):
    model_config = ConfigDict(json_schema_extra=_for_kinds_that_use_it)

    kind: Literal["armor", "accessory", "ammunition", "co", "xo"] = column(
        "Armor is worn, accessories and ammunition go on a weapon, and the rest are officers' "
        "abilities.",
        form={"choices": GEAR_KINDS},
    )
    cost: Cost = column("Scrap.")
    slots: float = column("Slots taken, unless it has a size.", 0.0, ge=0, le=2, multiple_of=0.5)
    size: Size | None = column("Takes slots as a weapon of this size would.", None)
    armor: Score = column("Armor: added to the wearer's armor.", 0)
    larger: int = column("Armor: the wearer counts this many sizes larger.", 0, ge=0, le=3)
    accuracy: Bonus = column("Added to its weapon's Accuracy, or to the officer's platoon's.", 0)
    damage: Bonus = column("Added to its weapon's Damage.", 0)
    close_combat: Bonus = column("Added to the carrier's roll in an overrun, or each charger's.", 0)
    smallest_weapon: Size = column("The smallest weapon that it fits.", 1)
    morale: Bonus = column("Ability: added to morale tests within reach.", 0)
    orders: bool = column("Ability: spend an action to give one to a unit within reach.", False)
    reach: int = column("Ability: how far it works, in squares, hexes or inches.", 0, ge=0, le=200)
    get_down: bool = column("Ability: a unit within reach may go prone under overwatch.", False)
    charge: bool = column("Ability: units within reach may join the officer's overrun.", False)
    defense: Bonus = column("With charge: added to each charger's defense against shots.", 0)
    origin: Origin = "user"
    note: Note = ""

    @property
    def is_fitting(self) -> bool:
        return self.kind in ("accessory", "ammunition")

    @property
    def is_ability(self) -> bool:
        return self.kind in ("co", "xo")


class VehicleRow(Row):
    size: Size = column("Only smaller primates fit in.")
    operator_size: Size = column("Smaller operators work in teams, and may drift.", 3)
    operators: int = column("How many operators of that size it needs.", 1, ge=1, le=4)
    passengers: int = column("Room for this many Medium primates.", 0, ge=0, le=100)
    speed: Speed = column("Squares, hexes or inches in one move.")
    armor: Score = column("Added to its Size for defense.")
    cost: Cost = column("Scrap, with its default weapons.")
    all_terrain: bool = column("Crosses rough ground at full speed.", False)
    climbs: bool = column("May change height.", False)
    flies: bool = column("Ignores terrain, and sees and is seen from everywhere.", False)
    open_topped: bool = column("Its operators are exposed.", False)
    oversize_mounts: bool = column("An exception to the limits on mount sizes.", False)
    pays_to_climb: bool = column(
        "A flyer: each level that it rises costs 2 of its Speed.",
        False,
        {"needs": {"flies": [True]}},
    )
    origin: Origin = "user"
    note: Note = ""


class MountRow(Row):
    vehicle: Name = column("The vehicle that has it.", form={"names": "vehicles"})
    type: Literal["pintle", "turret", "gun port", "fixed"] = column(
        "The type of mount.", form={"choices": MOUNT_TYPES}
    )
    size: Size = column("The largest weapon that it takes.")
    arc: Literal["all", "front", "rear", "left", "right"] = column("Where it can fire.", "all")
    count: int = column(
        "How many gun ports there are like this one.",
        1,
        {"needs": {"type": ["gun port"]}},
        ge=1,
        le=10,
    )
    weapon: Name | None = column("Its default weapon.", None, A_WEAPON | NOT_A_PORT)
    operator_manned: bool = column("Fired by the operator, with no gunner.", False, NOT_A_PORT)
    shots: int | None = column(
        "Attacks that it carries. Empty for no limit.", None, NOT_A_PORT, ge=1, le=999
    )
    origin: Origin = "user"
    note: Note = ""


_priced = partial(Sheet, price="cost", currency="scrap", prose=("note",))
SHEETS = (
    _priced("primates", PrimateRow, noun="primate", help="The species that a troop may recruit."),
    _priced(
        "weapons", WeaponRow, noun="weapon", help="Weapons, whether carried, emplaced or mounted."
    ),
    _priced(
        "gear", GearRow, noun="gear", help="Armor, accessories, ammunition and officers' abilities."
    ),
    _priced(
        "vehicles",
        VehicleRow,
        noun="vehicle",
        help="Vehicles. Their weapons are on the mounts sheet.",
    ),
    Sheet(
        "mounts",
        MountRow,
        noun="mount",
        help="Each vehicle's weapon mounts and gun ports.",
        prose=("note",),
    ),
)


class Armory:
    """Content as typed rows by name, and each vehicle's mounts."""

    def __init__(self, content: Content) -> None:
        self.primates = {row["name"]: PrimateRow(**row) for row in content["primates"]}
        self.weapons = {row["name"]: WeaponRow(**row) for row in content["weapons"]}
        self.gear = {row["name"]: GearRow(**row) for row in content["gear"]}
        self.vehicles = {row["name"]: VehicleRow(**row) for row in content["vehicles"]}
        self.mounts: dict[str, list[MountRow]] = {name: [] for name in self.vehicles}
        for row in content["mounts"]:
            self.mounts.get(row["vehicle"], []).append(MountRow(**row))


def check_content(content: Content) -> list[Finding]:
    """Why these rows, each valid alone, cannot make a game together."""
    armory = Armory(content)
    findings = [
        Finding(f"The {sheet} sheet needs at least one row.", (sheet,), sheet)
        for sheet in ("primates", "weapons")
        if not content[sheet]
    ]

    def report(sheet: str, index: int, field: str, message: str, warning: bool = False) -> None:
        place = f"{sheet}, {content[sheet][index]['name']}, {field}"
        path = (sheet, index, field)
        findings.append(Finding(message, path, place, severity="warning" if warning else "error"))

    for sheet in ("primates", "mounts"):
        for index, row in enumerate(content[sheet]):
            if (weapon := row["weapon"]) is not None and weapon not in armory.weapons:
                hint = suggest(weapon, armory.weapons)
                report(sheet, index, "weapon", f"There is no weapon {weapon!r}. {hint}")
    for index, weapon_row in enumerate(armory.weapons.values()):
        if not weapon_row.cost:
            message = "By the rulebook, every weapon costs scrap. Give it a cost of 1 or more."
            report("weapons", index, "cost", message, warning=True)
    for index, vehicle in enumerate(armory.vehicles.values()):
        if vehicle.pays_to_climb and not vehicle.flies:
            message = "This column does nothing for a vehicle that does not fly."
            report("vehicles", index, "pays_to_climb", message, warning=True)
    for index, gear in enumerate(armory.gear.values()):
        for field in _idle_columns(gear):
            message = f"This column does nothing for gear of the kind {gear.kind!r}."
            if gear.is_ability and field in _OF_A_CHARGE:
                message = "This column does nothing for an ability that lacks charge."
            report("gear", index, field, message, warning=True)
    for index, row in enumerate(content["mounts"]):
        mount = MountRow(**row)
        if mount.vehicle in armory.vehicles:
            for field, message in _mount_faults(mount, armory):
                report("mounts", index, field, message)
        else:
            hint = suggest(mount.vehicle, armory.vehicles)
            message = f"There is no vehicle {mount.vehicle!r}, so this mount is unused. {hint}"
            report("mounts", index, "vehicle", message, warning=True)
    return findings


def _idle_columns(gear: GearRow) -> list[str]:
    used: tuple[str, ...] = ("name", "kind", "cost", "origin", "note", *GEAR_COLUMNS[gear.kind])
    used += _OF_A_CHARGE if gear.is_ability and gear.charge else ()
    return [field for field in gear.model_dump(exclude_defaults=True) if field not in used]


def _mount_faults(mount: MountRow, armory: Armory) -> Iterator[tuple[str, str]]:
    vehicle = armory.vehicles[mount.vehicle]
    is_port = mount.type == "gun port"
    largest = vehicle.size - 1 if mount.type == "pintle" else vehicle.size
    if mount.name.casefold() == OPERATOR:
        yield "name", "Troops use this word for a vehicle's driver. Choose another name."
    if mount.size > largest and not is_port and not vehicle.oversize_mounts:
        yield (
            "size",
            f"A {mount.type} mount on a vehicle of size {vehicle.size} is at most size {largest}, "
            "unless the vehicle's row has oversize_mounts.",
        )
    if mount.type in ("pintle", "turret") and mount.arc != "all":
        yield "arc", f"A {mount.type} fires all round, so its arc is 'all'."
    if mount.type in ("fixed", "gun port") and mount.arc == "all":
        yield "arc", "This type of mount faces one way: front, rear, left or right."
    if mount.count > 1 and not is_port:
        yield "count", "Only gun ports are counted. Give any other mount a row of its own."
    for field in ("weapon", "operator_manned", "shots"):
        if is_port and getattr(mount, field):
            yield field, "At a gun port, a passenger fires a weapon of its own."
    weapon = armory.weapons.get(mount.weapon or "")
    if weapon and weapon.size > mount.size:
        yield "weapon", f"{weapon.name} is size {weapon.size}, and the mount only {mount.size}."
