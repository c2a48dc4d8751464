"""Fits a troop to other prices, stats or limits, changing as little of its character as it can.

1. Reshape: repeat or drop platoons and squads, and bring each squad to a legal strength.
2. Mend: drop whatever the content no longer has or allows.
3. Cut, while over budget: spare troopers, then extras, vehicles, equipment, and lastly species.
4. Fill, while scrap remains: copy each squad's usual trooper, smallest squad first.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import replace
from itertools import groupby
from math import inf

from rumpus.contract import Content, Json
from rumpus.games.monkey_guns.sheets import Armory
from rumpus.games.monkey_guns.troops.crews import vehicle_faults
from rumpus.games.monkey_guns.troops.equipment import (
    is_emplaced,
    price_of_primate,
    price_of_vehicle,
    primate_faults,
    size_of,
)
from rumpus.games.monkey_guns.troops.limits import MOST_VEHICLES, Limits
from rumpus.games.monkey_guns.troops.reading import LONGEST_NAME, read_roster
from rumpus.games.monkey_guns.troops.roster import Arm, Line, PlatoonList, Roster, SquadList
from rumpus.games.monkey_guns.troops.squads import (
    officers_of,
    price_of_squad,
    species_faults,
    strengths_of,
)
from rumpus.games.monkey_guns.troops.stats import OPERATOR, SHARE_UNIT, operator_share


def refit(troop: Json, limits: Limits, content: Content) -> Json:
    """The nearest legal troop. If the budget buys none, this is the cheapest, still over it."""
    armory = Armory(content)
    roster, _ = read_roster(troop, armory)
    if roster is None:
        return troop
    fitter = Fitter(armory)
    _reshape(roster, limits)
    squads = list(roster.squads())
    for squad in squads:
        fitter.mend(squad)
    fitter.cut(squads, limits.budget)
    fitter.fill(squads, limits.budget)
    return written(roster)


def written(roster: Roster) -> Json:
    """A roster with one primate to a line, as a troop file that counts those who are alike."""
    counted = roster.copy()
    for squad in counted.squads():
        alike = groupby(squad.primates)
        squad.primates = [replace(line, count=len(list(run))) for line, run in alike]
    return counted.to_json()


def _reshape(roster: Roster, limits: Limits) -> None:
    given = roster.platoons or [PlatoonList()]
    roster.built_for = limits
    roster.platoons = [deepcopy(given[number % len(given)]) for number in range(limits.platoons)]
    for number, platoon in enumerate(roster.platoons):
        standard = [squad for squad in platoon.squads if not squad.command] or [SquadList()]
        command = [squad for squad in platoon.squads if squad.command]
        kept = standard[: limits.standard_squads] + command[: limits.command_squads]
        platoon.squads = [squad for squad in platoon.squads if any(squad is k for k in kept)]
        while sum(not squad.command for squad in platoon.squads) < limits.standard_squads:
            platoon.squads.append(replace(deepcopy(standard[0]), name=""))
        if limits.command_squads and not command:
            staff = [replace(line, crew=None, count=1) for line in standard[0].primates[:2]]
            platoon.squads.append(SquadList("", True, staff))
        if number >= len(given):
            platoon.name = ""
            for squad in platoon.squads:
                squad.name = squad.name and f"{squad.name[: LONGEST_NAME - 3]} {number + 1}"


def _without(items: tuple[str, ...], index: int) -> tuple[str, ...]:
    return items[:index] + items[index + 1 :]


def _without_an_extra(line: Line, armory: Armory) -> Iterator[Line]:
    """The same primate less one ability, accessory or kind of ammunition, in each possible way."""
    for index, name in enumerate(line.gear):
        if armory.gear[name].kind != "armor":
            yield replace(line, gear=_without(line.gear, index))
    for index, arm in enumerate(line.weapons):
        for fitting in range(len(arm.fittings)):
            plainer = Arm(arm.name, _without(arm.fittings, fitting))
            yield replace(
                line, weapons=(*line.weapons[:index], plainer, *line.weapons[index + 1 :])
            )


def _without_equipment(line: Line, armory: Armory) -> Iterator[Line]:
    """The same primate less a second weapon or its armor, or back with its default weapon."""
    if len(line.weapons) > 1:
        for index in reversed(range(len(line.weapons))):
            yield replace(line, weapons=line.weapons[:index] + line.weapons[index + 1 :])
    for index in range(len(line.gear)):
        yield replace(line, gear=_without(line.gear, index))
    default = armory.primates[line.species].weapon
    if default and line.weapons != (Arm(default),):
        yield replace(line, weapons=(Arm(default),))


def _drop_vehicle(squad: SquadList, index: int) -> None:
    del squad.vehicles[index]
    for at, line in enumerate(squad.primates):
        if line.crew and line.crew.vehicle > index:
            moved = replace(line.crew, vehicle=line.crew.vehicle - 1)
            squad.primates[at] = replace(line, crew=moved if moved.vehicle > index else None)


class Fitter:
    """Works on squads whose every line is one primate."""

    def __init__(self, armory: Armory) -> None:
        self.armory = armory
        self.prices: dict[Line, int] = {}

    def price(self, line: Line) -> int:
        if line not in self.prices:
            self.prices[line] = price_of_primate(line, self.armory)
        return self.prices[line]

    def cheapest(self, *species: str) -> Line:
        """The cheapest armed primate of these species, or of any. It can move if any can."""
        choices = [
            (is_emplaced(weapon.size, row.size), Line(row.name, (Arm(weapon.name),)))
            for row in self.armory.primates.values()
            for weapon in self.armory.weapons.values()
            if not species or row.name in species
        ]
        return min(choices, key=lambda choice: (choice[0], self.price(choice[1])))[1]

    def usual(self, squad: SquadList) -> Line:
        """The commonest trooper on foot, and the cheapest of those that tie."""
        troopers = [line for line in squad.primates if line.role == "trooper" and not line.crew]
        plain = troopers or [
            self.mended(replace(line, role="trooper", crew=None)) for line in squad.primates
        ]
        counts = Counter(plain or [self.cheapest()])
        return min(counts, key=lambda line: (-counts[line], self.price(line)))

    # Mend

    def mend(self, squad: SquadList) -> None:
        strengths = strengths_of(squad)
        lines = [replace(line, count=1) for line in squad.primates for _ in range(line.count)]
        squad.primates = [self.mended(line) for line in lines[: strengths[-1]]]
        while len(squad.primates) not in strengths:
            squad.primates.append(self.usual(squad))
        self.appoint_officers(squad)
        if any(species_faults(squad, self.armory)):
            species = Counter(line.species for line in squad.primates).most_common(1)[0][0]
            squad.primates = [self.mended(replace(p, species=species)) for p in squad.primates]
        for index in reversed(range(len(squad.vehicles))):
            if index >= MOST_VEHICLES or not self.mend_vehicle(squad, index):
                _drop_vehicle(squad, index)
        for at, line in enumerate(squad.primates):
            if line.crew and line.crew.vehicle > len(squad.vehicles):
                squad.primates[at] = replace(line, crew=None)

    def mended(self, line: Line) -> Line:
        armory = self.armory
        species = line.species if line.species in armory.primates else self.cheapest().species
        weapons = tuple(self.known(arm) for arm in line.weapons if arm.name in armory.weapons)
        if not weapons:
            default = armory.primates[species].weapon
            weapons = (Arm(default),) if default else self.cheapest(species).weapons
        gear = tuple(name for name in line.gear if name in armory.gear)
        line = replace(line, species=species, weapons=weapons, gear=gear)
        while any(primate_faults(line, armory)):
            plainer = [*_without_an_extra(line, armory), *_without_equipment(line, armory)]
            plainer += [replace(line, crew=None)] if line.crew else []
            legal = (choice for choice in plainer if not any(primate_faults(choice, armory)))
            line = next(legal, plainer[0])
        return line

    def known(self, arm: Arm) -> Arm:
        return Arm(arm.name, tuple(name for name in arm.fittings if name in self.armory.gear))

    def appoint_officers(self, squad: SquadList) -> None:
        vacant = list(officers_of(squad))
        roles = []
        for line in squad.primates:
            roles.append(line.role if line.role in vacant else "trooper")
            vacant = [role for role in vacant if role != line.role]
        for role in vacant:
            roles[roles.index("trooper")] = role
        squad.primates = [
            line if line.role == role else self.mended(replace(line, role=role))
            for line, role in zip(squad.primates, roles, strict=True)
        ]

    def mend_vehicle(self, squad: SquadList, index: int) -> bool:
        """Rearm and recrew a vehicle as it needs, and say whether that made it legal."""
        armory, ride = self.armory, squad.vehicles[index]
        if ride.type not in armory.vehicles:
            return False
        for mount in armory.mounts[ride.type]:
            path = ("vehicles", index, "mounts", mount.name)
            arm = ride.mounts.get(mount.name)
            if arm and (arm.name not in armory.weapons or self.breaks(squad, index, path)):
                ride.mounts[mount.name] = Arm(mount.weapon) if mount.weapon else None
            elif arm:
                ride.mounts[mount.name] = self.known(arm)
        for at, line, _ in squad.crew_of(index):
            if self.breaks(squad, index, ("primates", at)):
                squad.primates[at] = replace(line, crew=None)
        self.recount_operators(squad, index)
        return not self.breaks(squad, index, ())

    def breaks(self, squad: SquadList, vehicle: int, path: tuple[str | int, ...]) -> bool:
        return any(
            fault.severity == "error" and fault.path[: len(path)] == path
            for fault in vehicle_faults(squad, vehicle, self.armory)
        )

    def recount_operators(self, squad: SquadList, index: int) -> None:
        """Spare operators get out, and troopers of their species make up a shortfall."""
        row = self.armory.vehicles[squad.vehicles[index].type]
        operators = [(at, line) for at, line, post in squad.crew_of(index) if post == OPERATOR]
        if not operators:
            return
        first = operators[0][1]
        operators.sort(key=lambda operator: -size_of(operator[1], self.armory))
        reserves = [
            (at, line)
            for at, line in enumerate(squad.primates)
            if line == self.usual(squad) and line.species == first.species
        ]
        missing = row.operators * SHARE_UNIT
        for at, line in operators + reserves:
            size = size_of(line, self.armory)
            aboard = replace(line, crew=first.crew)
            if missing > 0 and size < row.size and not any(primate_faults(aboard, self.armory)):
                missing -= operator_share(size, row.operator_size)
                squad.primates[at] = aboard
            else:
                squad.primates[at] = replace(line, crew=None)

    # Cut and fill

    def cost(self, squads: list[SquadList]) -> int:
        return sum(self.price(line) for squad in squads for line in squad.primates) + sum(
            price_of_vehicle(ride, self.armory) for squad in squads for ride in squad.vehicles
        )

    def cut(self, squads: list[SquadList], budget: int) -> None:
        while self.cost(squads) > budget and (
            self.dismiss_a_trooper(squads)
            or self.sell(squads, _without_an_extra)
            or self.sell_a_vehicle(squads)
            or self.sell(squads, _without_equipment)
            or self.recruit_the_cheapest(squads)
        ):
            pass

    def dismiss_a_trooper(self, squads: list[SquadList]) -> bool:
        """From the largest squad that can spare one, or a fireteam from a command squad."""
        for squad in sorted(squads, key=lambda squad: (-len(squad.primates), not squad.command)):
            strengths = strengths_of(squad)
            spare = [line for line in squad.primates if line.role == "trooper" and not line.crew]
            if len(squad.primates) > strengths[0] and len(spare) >= strengths.step:
                for _ in range(strengths.step):
                    squad.primates.remove(self.usual(squad))
                return True
        return False

    def sell(
        self, squads: list[SquadList], plainer: Callable[[Line, Armory], Iterator[Line]]
    ) -> bool:
        """Make the one change to one primate that saves most and leaves its squad legal."""
        sales = [
            (self.price(line) - self.price(choice), squad, at, choice)
            for squad in squads
            for at, line in enumerate(squad.primates)
            for choice in plainer(line, self.armory)
        ]
        for saving, squad, at, choice in sorted(sales, key=lambda sale: -sale[0]):
            if saving > 0 and not any(primate_faults(choice, self.armory)):
                after = [*squad.primates[:at], choice, *squad.primates[at + 1 :]]
                if not any(species_faults(replace(squad, primates=after), self.armory)):
                    squad.primates = after
                    return True
        return False

    def sell_a_vehicle(self, squads: list[SquadList]) -> bool:
        rides = [
            (price_of_vehicle(ride, self.armory), squad, index)
            for squad in squads
            for index, ride in enumerate(squad.vehicles)
        ]
        if rides:
            _, squad, index = min(rides, key=lambda ride: ride[0])
            _drop_vehicle(squad, index)
        return bool(rides)

    def recruit_the_cheapest(self, squads: list[SquadList]) -> bool:
        cheapest = self.cheapest()
        squad = max(squads, key=lambda squad: self.surplus(squad, cheapest))
        if self.surplus(squad, cheapest) <= 0:
            return False
        squad.primates = [replace(cheapest, role=line.role) for line in squad.primates]
        return True

    def surplus(self, squad: SquadList, cheapest: Line) -> int:
        return price_of_squad(squad, self.armory) - self.price(cheapest) * len(squad.primates)

    def fill(self, squads: list[SquadList], budget: int) -> None:
        while self.recruit_a_trooper(squads, budget - self.cost(squads)):
            pass

    def recruit_a_trooper(
        self, squads: list[SquadList], spare: float = inf, staff: Line | None = None
    ) -> bool:
        """For the smallest squad with room. A command squad gets a fireteam, of any `staff`."""
        for squad in sorted(squads, key=lambda squad: (squad.command, len(squad.primates))):
            strengths = strengths_of(squad)
            usual = staff if staff and squad.command else self.usual(squad)
            if len(squad.primates) < strengths[-1] and self.price(usual) * strengths.step <= spare:
                at = [*squad.primates, usual].index(usual)
                squad.primates[at:at] = [usual] * strengths.step
                return True
        return False
