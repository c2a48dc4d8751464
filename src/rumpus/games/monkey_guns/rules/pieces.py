# rumpus: compiled
"""What fights: fixed stats, copied from a mustered troop for speed, and the pieces that change."""

from typing import Final, final

from rumpus.engine.copying import Copyable
from rumpus.games.monkey_guns.rules.board import CANNOT_CLIMB, CLIMBS_FREELY, FLIES, IGNORES_ROUGH
from rumpus.games.monkey_guns.rules.geometry import NOWHERE
from rumpus.games.monkey_guns.troops import stats

NOBODY: Final = -1
QUARTERS_TO_ARC: Final = {"front": 0, "right": 1, "rear": 2, "left": 3}
ALL_ROUND: Final = -1

# An injury is one of the first three, by the roll of a d3. A vehicle's is DAMAGED.
UNHURT: Final = 0
HAND: Final = 1
EYE: Final = 2
LEG: Final = 3
DAMAGED: Final = 4

# A crew member's station is the number of its mount, or one of these.
NO_STATION: Final = -1
OPERATOR: Final = -2


@final
class Weapon(Copyable):
    def __init__(self, row: stats.Weapon) -> None:
        self.name: str = row.name
        self.damage: int = row.damage
        self.accuracy: int = row.accuracy
        self.rate: int = row.rate
        self.band: int = row.band
        self.size: int = row.size
        self.blast: int = row.blast
        self.one_shot: bool = row.one_shot
        self.special: bool = row.special
        self.firing_arc: int = row.firing_arc
        self.needs_brace: bool = row.needs_brace
        self.emplaced: bool = row.emplaced


@final
class Ability(Copyable):
    def __init__(self, row: stats.Ability) -> None:
        self.name: str = row.name
        self.morale: int = row.morale
        self.accuracy: int = row.accuracy
        self.orders: bool = row.orders
        self.reach: int = row.reach
        self.get_down: bool = row.get_down
        self.charge: bool = row.charge
        self.close_combat: int = row.close_combat
        self.defense: int = row.defense


@final
class Body(Copyable):
    """The stats of a primate, or of a vehicle as a thing that moves and is shot at."""

    def __init__(self, name: str, size: int, armor: int, speed: int, gait: int, cost: int) -> None:
        self.name = name
        self.size = size
        self.armor = armor
        self.speed = speed
        self.gait = gait
        self.cost = cost
        self.is_vehicle = False
        self.kind = ""
        self.rank = ""
        self.accuracy = 0
        self.morale = 0
        self.close_combat = 0
        self.weapons: list[Weapon] = []
        self.abilities: list[Ability] = []


def primate_body(row: stats.Primate) -> Body:
    gait = CLIMBS_FREELY if row.climber else 0
    body = Body(row.species, row.size, row.armor, row.speed, gait, row.cost)
    body.kind = row.kind
    body.rank = "" if row.role == "trooper" else row.role
    body.accuracy = row.accuracy
    body.morale = row.morale
    body.close_combat = row.close_combat
    body.weapons = [Weapon(weapon) for weapon in row.weapons]
    body.abilities = [Ability(ability) for ability in row.abilities]
    return body


def vehicle_body(row: stats.Vehicle) -> Body:
    gait = (0 if row.climbs else CANNOT_CLIMB) + (IGNORES_ROUGH if row.all_terrain else 0)
    if row.flies:
        gait = FLIES if row.pays_to_climb else FLIES + CLIMBS_FREELY
    body = Body(row.name, row.size, row.armor, row.speed, gait, row.cost)
    body.is_vehicle = True
    return body


@final
class Mount(Copyable):
    def __init__(self, row: stats.Mount) -> None:
        self.type: str = row.type
        self.size: int = row.size
        self.arc: str = row.arc
        self.turn: int = QUARTERS_TO_ARC.get(row.arc, ALL_ROUND)
        self.is_port: bool = row.type == "gun port"
        self.operator_manned: bool = row.operator_manned
        self.exposed: bool = row.exposed
        self.shots: int | None = row.shots
        self.weapon = None if row.weapon is None else Weapon(row.weapon)


@final
class Vehicle(Copyable):
    def __init__(self, row: stats.Vehicle) -> None:
        self.operator_size: int = row.operator_size
        self.operators_needed: int = row.operators_needed
        self.passengers: int = row.passengers
        self.flies: bool = row.flies
        self.open_topped: bool = row.open_topped
        self.mounts = [Mount(mount) for mount in row.mounts]
        self.has_arcs = any(mount.turn != ALL_ROUND for mount in self.mounts)


@final
class Figure(Copyable):
    """A primate or a vehicle. A primate in a vehicle, its `host`, shares that vehicle's square."""

    def __init__(self, id: str, body: Body, unit: int, station: int) -> None:
        self.id = id
        self.body = body
        self.unit = unit
        self.station = station
        self.host = NOBODY
        self.square = NOWHERE
        self.emplacement = NOWHERE
        self.injury = UNHURT
        self.fallen = False
        self.unloaded = 0  # a bit for each of a primate's weapons, or each of a vehicle's mounts
        self.spent: list[int] = []  # a mount for each counted shot. Copies share it, so replace it

    def clone(self) -> "Figure":
        twin = Figure(self.id, self.body, self.unit, self.station)
        twin.host = self.host
        twin.square = self.square
        twin.emplacement = self.emplacement
        twin.injury = self.injury
        twin.unloaded = self.unloaded
        twin.spent = self.spent
        return twin

    def speed(self) -> int:
        halved = self.injury == LEG or self.injury == DAMAGED
        return max(self.body.speed // 2, 1) if halved else self.body.speed

    def injury_penalty(self) -> int:
        return -1 if self.injury == HAND or self.injury == EYE else 0

    def stands(self) -> bool:
        """On a square of its own, and not in a vehicle or off the board."""
        return self.host == NOBODY and self.square != NOWHERE

    def flies(self) -> bool:
        return self.body.gait & FLIES != 0

    def at_emplacement(self) -> bool:
        return self.emplacement != NOWHERE and self.square == self.emplacement


@final
class Unit(Copyable):
    """A squad's primates on foot, leader first; or a vehicle, as its one figure, and its crew."""

    def __init__(self, index: int, id: str, name: str, side: int, platoon: int) -> None:
        self.index = index
        self.id = id
        self.name = name
        self.side = side
        self.platoon = platoon
        self.figures: list[Figure] = []
        self.crew: list[Figure] = []
        self.vehicle: Vehicle | None = None
        self.strength = 0
        self.has_officers = False
        self.facing = 0
        self.carrier = NOBODY
        self.actions = 0
        self.pinned = False
        self.sitting_out = False  # this is the turn that a pin costs
        self.rallied = 0  # how many more of its turns must end before it can be pinned again
        self.safe = False  # it has yet to have a turn, and nothing can harm it
        self.at_ports = False
        self.ordered = False
        self.watching = False
        self.braced = False
        self.prone = False
        self.spur: Ability | None = None  # the Charge! that it is taking part in
        self.routed = False
        self.began_at_exit = False
        self.escaped: list[Figure] = []  # those who have left the board

    def clone(self) -> "Unit":
        twin = Unit(self.index, self.id, self.name, self.side, self.platoon)
        for figure in self.figures:
            twin.figures.append(figure.clone())
        for figure in self.crew:
            twin.crew.append(figure.clone())
        twin.vehicle = self.vehicle
        twin.strength = self.strength
        twin.has_officers = self.has_officers
        twin.facing = self.facing
        twin.carrier = self.carrier
        twin.actions = self.actions
        twin.pinned = self.pinned
        twin.sitting_out = self.sitting_out
        twin.rallied = self.rallied
        twin.safe = self.safe
        twin.at_ports = self.at_ports
        twin.ordered = self.ordered
        twin.watching = self.watching
        twin.braced = self.braced
        twin.prone = self.prone
        twin.spur = self.spur
        twin.routed = self.routed
        twin.began_at_exit = self.began_at_exit
        twin.escaped = self.escaped
        return twin

    def alive(self) -> bool:
        return len(self.figures) > 0

    def on_board(self) -> bool:
        return len(self.figures) > 0 and self.carrier == NOBODY

    def on_foot(self) -> bool:
        return self.vehicle is None and self.on_board()

    def square(self) -> int:
        return self.figures[0].square

    def primates(self) -> list[Figure]:
        return self.figures if self.vehicle is None else self.crew

    def shots_left(self, number: int) -> int | None:
        """For that mount of its vehicle, if it carries only so many."""
        assert self.vehicle is not None
        shots = self.vehicle.mounts[number].shots
        return None if shots is None else shots - self.figures[0].spent.count(number)

    def scrap(self) -> int:
        total = 0
        for figure in self.figures:
            total += figure.body.cost
        for figure in self.crew:
            total += figure.body.cost
        for figure in self.escaped:
            total += figure.body.cost
        return total


def enlist(troops: list[stats.Troop]) -> list[Unit]:
    """Both sides' units, not yet on the board."""
    units: list[Unit] = []
    for side, troop in enumerate(troops):
        first = len(units)
        for number, platoon in enumerate(troop.platoons):
            for squad in platoon.squads:
                if squad.foot:
                    unit = _add_unit(units, first, squad.name, side, number)
                    unit.figures = _number(unit, [(row, NO_STATION) for row in squad.foot])
                for vehicle in squad.vehicles:
                    _fit_out(_add_unit(units, first, vehicle.name, side, number), vehicle)
    return units


def _add_unit(units: list[Unit], first: int, name: str, side: int, platoon: int) -> Unit:
    units.append(Unit(len(units), f"{'AB'[side]}{len(units) - first + 1}", name, side, platoon))
    return units[-1]


def _fit_out(unit: Unit, row: stats.Vehicle) -> None:
    unit.vehicle = Vehicle(row)
    unit.figures = [Figure(unit.id, vehicle_body(row), unit.index, NO_STATION)]
    posted = [(operator, OPERATOR) for operator in row.operators]
    for number, mount in enumerate(row.mounts):
        if mount.gunner is not None:
            posted.append((mount.gunner, number))
    unit.crew = _number(unit, posted)
    for figure in unit.crew:
        figure.host = unit.index


def _number(unit: Unit, posted: list[tuple[stats.Primate, int]]) -> list[Figure]:
    figures: list[Figure] = []
    for row, station in posted:
        name = f"{unit.id}.{len(figures) + 1}"
        figures.append(Figure(name, primate_body(row), unit.index, station))
        unit.has_officers = unit.has_officers or len(row.abilities) > 0
    unit.strength = len(figures)
    return figures
