"""How a troop buys each kind of item for a trial. Every line of its roster is one primate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rumpus.games.monkey_guns.analysis.hands import armor_of, hands_for
from rumpus.games.monkey_guns.sheets import GearRow, PrimateRow, VehicleRow, WeaponRow
from rumpus.games.monkey_guns.troops.equipment import (
    is_emplaced,
    primate_faults,
    size_of,
    worn_armor,
)
from rumpus.games.monkey_guns.troops.limits import SQUAD_SIZES
from rumpus.games.monkey_guns.troops.refit import Fitter
from rumpus.games.monkey_guns.troops.roster import ROLES, Arm, Line, Post, Ride, Roster, SquadList
from rumpus.games.monkey_guns.troops.stats import OPERATOR, SHARE_UNIT, operator_share

EMPLACEMENTS = 2  # to a squad: the rest must be free to go for the flags


@dataclass(frozen=True)
class Purchase:
    """A troop that has bought `copies` of an item, and its `rival`, the same troop without them."""

    own: Roster
    rival: Roster
    copies: int
    how: str
    on_trial: Sequence[int] = ()


class Buyer:
    """Each way to buy an item comes with the most copies first, and none is checked."""

    def __init__(self, troop: Roster, fitter: Fitter) -> None:
        self.troop, self.fitter, self.armory = troop, fitter, fitter.armory
        squads = [*troop.squads()]
        standard = [at for at, squad in enumerate(squads) if not squad.command]
        standard.sort(key=lambda at: bool(squads[at].vehicles))
        self.on_trial = standard[: (len(standard) + 1) // 2]
        self.usual = fitter.usual(squads[standard[0]])

    @cached_property
    def troopers(self) -> list[Line]:
        """The troop's usual trooper, then each species with its default weapon."""
        return [self.usual, *map(self.plain, self.armory.primates)]

    def plain(self, species: str) -> Line:
        armor = tuple(row.name for row in worn_armor(self.usual, self.armory))
        return self.fitter.mended(Line(species, gear=armor))

    def formed(self, trooper: Line, squads: Sequence[int], troop: Roster | None = None) -> Roster:
        """With nothing in these squads but this trooper."""
        roster = (troop or self.troop).copy()
        for squad in _chosen(roster, squads):
            rank = [trooper] * (len(squad.primates) - 1)
            squad.primates, squad.vehicles = [replace(trooper, role="sergeant"), *rank], []
        return roster

    def turned(self, species: str) -> "Buyer":
        """The same troop, with another species in place of its usual one."""
        troop = self.troop.copy()
        for squad in troop.squads():
            for at, line in enumerate(squad.primates):
                if line.species == self.usual.species:
                    is_plain = line.weapons == self.usual.weapons
                    weapons = () if is_plain else line.weapons
                    squad.primates[at] = replace(line, species=species, weapons=weapons)
            self.fitter.mend(squad)
        return Buyer(troop, self.fitter)

    def primate(self, row: PrimateRow) -> Iterator[Purchase]:
        rival = self.formed(self.usual, self.on_trial)
        for count in range(len(self.on_trial), 0, -1):
            squads = self.on_trial[:count]
            own = self.formed(self.plain(row.name), squads, rival)
            copies = sum(len(squad.primates) for squad in _chosen(own, squads))
            how = f"A troop has {copies} in place of {self.usual.species} troopers."
            yield Purchase(own, rival, copies, how, squads)

    def weapon(self, row: WeaponRow) -> Iterator[Purchase]:
        if (hands := hands_for(row, self.troopers, self.armory)) is None:
            return
        if is_emplaced(row.size, size_of(hands, self.armory)):
            armed = replace(hands, weapons=(hands.weapons[0], Arm(row.name)))
            each, use = EMPLACEMENTS, "as an emplacement"
        else:
            armed = replace(hands, weapons=(Arm(row.name),))
            each, use = max(SQUAD_SIZES), f"in place of the {hands.weapons[0].name}"
        if row.damage < (armor := armor_of(self.usual, self.armory)):
            use += f", though it cannot hurt the enemy's armor of {armor}"
        yield from self._equip(hands, self.fitter.mended(armed), each, use)

    def gear(self, row: GearRow) -> Iterator[Purchase]:
        if row.is_ability:
            yield from self._train(row)
            return
        for trooper in self.troopers:
            arm, *rest = trooper.weapons
            bare = Arm(arm.name, _without(arm.fittings, row.name))
            hands = replace(trooper, weapons=(bare, *rest), gear=_without(trooper.gear, row.name))
            if row.is_fitting:
                fitted = Arm(arm.name, (*bare.fittings, row.name))
                equipped, use = replace(hands, weapons=(fitted, *rest)), f"on the {arm.name}"
            else:
                equipped = replace(hands, gear=(row.name,))
                use = f"in place of {' and '.join(hands.gear) or 'no armor'}"
            if not any(primate_faults(equipped, self.armory)):
                yield from self._equip(hands, equipped, max(SQUAD_SIZES), use)
                return

    def _equip(self, hands: Line, equipped: Line, each: int, use: str) -> Iterator[Purchase]:
        """A rank at a time, so that the squads are equipped alike. Sergeants go without."""
        rival = self.formed(hands, self.on_trial)
        places = sorted(
            (rank, at)
            for at, squad in enumerate(_chosen(rival, self.on_trial))
            for rank in range(1, min(len(squad.primates), 1 + each))
        )
        for copies in range(len(places), 0, -1):
            own = rival.copy()
            squads = _chosen(own, self.on_trial)
            for rank, at in places[:copies]:
                squads[at].primates[rank] = equipped
            who = f"{hands.species} trooper{'s have' if copies > 1 else ' has'}"
            yield Purchase(own, rival, copies, f"{copies} {who} it {use}.", self.on_trial)

    def _train(self, row: GearRow) -> Iterator[Purchase]:
        own, rival, copies = self.troop.copy(), self.troop.copy(), 0
        for trained, untrained in zip(own.squads(), rival.squads(), strict=True):
            for at, line in enumerate(trained.primates):
                if line.role == row.kind:
                    gear = _without(line.gear, row.name)
                    trained.primates[at] = replace(line, gear=(*gear, row.name))
                    untrained.primates[at] = replace(line, gear=gear)
                    copies += 1
        if copies:
            yield Purchase(own, rival, copies, f"A troop's {ROLES[row.kind]} has it.")

    def vehicle(self, row: VehicleRow) -> Iterator[Purchase]:
        fitting = [line for line in self.troopers if size_of(line, self.armory) < row.size]
        if not fitting:
            return
        crew = self.usual
        if crew not in fitting:
            crew = max(fitting, key=lambda line: size_of(line, self.armory))
        rival = self.troop if crew == self.usual else self.formed(crew, self.on_trial)
        share = operator_share(size_of(crew, self.armory), row.operator_size)
        mounts = self.armory.mounts[row.name]
        posts = [OPERATOR] * (row.operators * SHARE_UNIT // share)
        posts += [mount.name for mount in mounts if mount.weapon and not mount.operator_manned]
        ride = Ride(
            row.name, {mount.name: Arm(mount.weapon) if mount.weapon else None for mount in mounts}
        )
        for copies in range(len(self.on_trial), 0, -1):
            own = rival.copy()
            for squad in _chosen(own, self.on_trial[:copies]):
                self._attach(squad, ride, crew, posts)
            yield Purchase(own, rival, copies, f"A troop has {copies}, with {crew.species} crew.")

    def _attach(self, squad: SquadList, ride: Ride, crew: Line, posts: Sequence[str]) -> None:
        """Troopers give up their places to its crew if the squad is full."""
        while len(squad.primates) + len(posts) > max(SQUAD_SIZES):
            if (usual := self.fitter.usual(squad)) not in squad.primates:
                break
            squad.primates.remove(usual)
        squad.vehicles.append(ride)
        squad.primates += [replace(crew, crew=Post(len(squad.vehicles), post)) for post in posts]


def _chosen(roster: Roster, squads: Sequence[int]) -> list[SquadList]:
    return [squad for at, squad in enumerate(roster.squads()) if at in squads]


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)
