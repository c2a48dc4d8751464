"""Random purchases for one squad, each of whose lines is one primate.

A purchase may leave the squad illegal or the troop over budget. Refitting sees to that.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from rumpus.games.monkey_guns.sheets import Armory, GearRow, PrimateRow, WeaponRow
from rumpus.games.monkey_guns.troops.crews import gunner_posts
from rumpus.games.monkey_guns.troops.equipment import primate_faults, size_of, why_unfit
from rumpus.games.monkey_guns.troops.limits import MOST_VEHICLES
from rumpus.games.monkey_guns.troops.roster import Arm, Line, Post, Ride, SquadList
from rumpus.games.monkey_guns.troops.squads import officers_of, strengths_of
from rumpus.games.monkey_guns.troops.stats import OPERATOR, SHARE_UNIT, SIZES, operator_share


class Shop:
    """It sells everything in the armory but what is `banned`."""

    def __init__(self, armory: Armory, random: Random, banned: str = "") -> None:
        self.armory = armory
        self.random = random
        self.banned = banned

    def pick(self, names: Iterable[str]) -> str | None:
        stock = [name for name in names if name != self.banned]
        return self.random.choice(stock) if stock else None

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def gear(self, kind: str) -> list[str]:
        return [row.name for row in self.armory.gear.values() if row.kind == kind]

    def arm(self, largest: int = max(SIZES)) -> Arm | None:
        name = self.pick(row.name for row in self.armory.weapons.values() if row.size <= largest)
        return Arm(name) if name else None

    def is_legal(self, line: Line) -> bool:
        return not any(primate_faults(line, self.armory))

    # Whole squads

    def new_squad(self, command: bool) -> SquadList:
        """The fewest primates allowed, alike at first and then given a few things."""
        squad = SquadList(command=command)
        species = self.armory.primates[self.random.choice(list(self.armory.primates))]
        weapon = species.weapon or self.random.choice(list(self.armory.weapons))
        trooper, officers = Line(species.name, (Arm(weapon),)), officers_of(squad)
        squad.primates = [replace(trooper, role=role) for role in officers]
        squad.primates += [trooper] * (strengths_of(squad)[0] - len(officers))
        for purchase in (self.rearm, self.dress, self.fit):
            if self.chance(0.6):
                purchase(squad, range(len(squad.primates)))
        if self.chance(0.35):
            self.buy_vehicle(squad)
        for _ in range(self.random.randrange(3)):
            self.change(squad)
        return squad

    def change(self, squad: SquadList) -> None:
        """Any one change."""
        for_some = [self.rearm, self.rearm, self.dress, self.dress, self.fit, self.recruit]
        for_all = [self.buy_vehicle, self.resize]
        for_all += [self.remount, self.remount, self.sell_vehicle] if squad.vehicles else []
        for_all += [self.train, self.train] if squad.command else []
        if (at := self.random.randrange(len(for_some) + len(for_all))) < len(for_some):
            for_some[at](squad, self.some(squad))
        else:
            for_all[at - len(for_some)](squad)
        self.man_vehicles(squad)

    def some(self, squad: SquadList) -> Sequence[int]:
        """Everyone, or else those on foot, the crews, those like one of them, or a few."""
        lines, one = squad.primates, self.random.choice(squad.primates)
        everyone = range(len(lines))
        groups = [
            everyone,
            [at for at in everyone if not lines[at].crew],
            [at for at in everyone if lines[at].crew],
            [at for at in everyone if lines[at] == one],
            self.random.sample(everyone, self.random.randint(1, len(lines) // 2)),
        ]
        return self.random.choice([group for group in groups if group])

    def resize(self, squad: SquadList) -> None:
        """One more or one fewer. A command squad changes by a fireteam."""
        strengths = strengths_of(squad)
        troopers = [line for line in squad.primates if line.role == "trooper"]
        if self.chance(0.5) and squad.strength > strengths[0]:
            for line in self.random.sample(troopers, strengths.step):
                squad.primates.remove(line)
        elif squad.strength < strengths[-1]:
            squad.primates += [replace(self.random.choice(troopers), crew=None)] * strengths.step

    # Primates

    def equip(self, squad: SquadList, who: Sequence[int], give: Callable[[Line], Line]) -> None:
        """One who has no room for it tries again without armor, and then does without."""
        for at in who:
            given = give(squad.primates[at])
            choices = [given, self.wearing(given, None), squad.primates[at]]
            squad.primates[at] = next(filter(self.is_legal, choices), squad.primates[at])

    def wearing(self, line: Line, armor: str | None) -> Line:
        kept = [name for name in line.gear if self.armory.gear[name].kind != "armor"]
        return replace(line, gear=(*kept, armor) if armor else tuple(kept))

    def recruit(self, squad: SquadList, who: Sequence[int]) -> None:
        """Monkeys do not mix, so a species of monkey takes over the whole squad."""
        if (species := self.pick(self.armory.primates)) is None:
            return
        row = self.armory.primates[species]
        own = (Arm(row.weapon),) if row.weapon and self.chance(0.3) else None
        who = range(len(squad.primates)) if row.kind == "monkey" else who
        self.equip(
            squad, who, lambda line: replace(line, species=species, weapons=own or line.weapons)
        )

    def rearm(self, squad: SquadList, who: Sequence[int]) -> None:
        if arm := self.arm():
            kept = int(self.chance(0.15))  # as a second weapon
            self.equip(squad, who, lambda line: replace(line, weapons=(*line.weapons[:kept], arm)))

    def dress(self, squad: SquadList, who: Sequence[int]) -> None:
        armor = None if self.chance(0.15) else self.pick(self.gear("armor"))
        self.equip(squad, who, lambda line: self.wearing(line, armor))

    def fit(self, squad: SquadList, who: Sequence[int]) -> None:
        fitting = self.fitting()
        self.equip(
            squad,
            who,
            lambda line: replace(
                line, weapons=tuple(self.fitted(a, fitting) for a in line.weapons)
            ),
        )

    def fitting(self) -> str | None:
        return self.pick([*self.gear("accessory"), *self.gear("ammunition")])

    def fitted(self, arm: Arm, fitting: str | None) -> Arm:
        """With the fitting, or without it if it had it. New ammunition replaces the old."""
        if fitting is None or why_unfit(self.armory.gear[fitting], self.armory.weapons[arm.name]):
            return arm
        ammunition = self.gear("ammunition")
        kept = [name for name in arm.fittings if not (name in ammunition and fitting in ammunition)]
        if fitting in arm.fittings:
            return Arm(arm.name, tuple(name for name in kept if name != fitting))
        return Arm(arm.name, tuple(sorted([*kept, fitting])))

    def train(self, squad: SquadList) -> None:
        """An officer gains an ability, or loses it."""
        role = self.random.choice(officers_of(squad))
        if ability := self.pick(self.gear(role)):
            who = [at for at, line in enumerate(squad.primates) if line.role == role]
            self.equip(
                squad, who, lambda line: replace(line, gear=tuple(sorted({*line.gear} ^ {ability})))
            )

    # Vehicles

    def new_ride(self) -> Ride | None:
        if (kind := self.pick(self.armory.vehicles)) is None:
            return None
        mounts = [row for row in self.armory.mounts[kind] if row.type != "gun port"]
        return Ride(kind, {row.name: Arm(row.weapon) if row.weapon else None for row in mounts})

    def buy_vehicle(self, squad: SquadList) -> None:
        if ride := self.new_ride():
            squad.vehicles = [*squad.vehicles, ride][-MOST_VEHICLES:]
            if self.chance(0.5):
                self.remount(squad)
            self.man_vehicles(squad)

    def sell_vehicle(self, squad: SquadList) -> None:
        squad.vehicles.remove(self.random.choice(squad.vehicles))

    def remount(self, squad: SquadList) -> None:
        """One mount gets another weapon, a fitting or nothing, on each vehicle that has it."""
        kind = self.random.choice(squad.vehicles).type
        mounts = [row for row in self.armory.mounts[kind] if row.type != "gun port"]
        if not mounts:
            return
        mount = self.random.choice(mounts)
        rides = [ride for ride in squad.vehicles if ride.type == kind]
        if (arm := rides[0].mounts.get(mount.name)) and self.chance(0.3):
            arm = self.fitted(arm, self.fitting())
        else:
            arm = None if self.chance(0.1) else self.arm(mount.size)
        for ride in rides:
            ride.mounts[mount.name] = arm

    def man_vehicles(self, squad: SquadList) -> None:
        """Fill each post: from those who were crew, then from troopers, and lastly officers."""
        lines = squad.primates
        free = sorted(
            range(len(lines)), key=lambda at: (not lines[at].crew, lines[at].role != "trooper")
        )
        lines[:] = [replace(line, crew=None) if line.crew else line for line in lines]
        for number, ride in enumerate(squad.vehicles, 1):
            row = self.armory.vehicles[ride.type]
            posts = [post for post in gunner_posts(ride.type, self.armory) if ride.mounts.get(post)]
            missing = row.operators * SHARE_UNIT
            for at in list(free):
                if missing <= 0 and not posts:
                    break
                size = size_of(lines[at], self.armory)
                aboard = replace(
                    lines[at], crew=Post(number, OPERATOR if missing > 0 else posts[0])
                )
                if size < row.size and self.is_legal(aboard):
                    lines[at] = aboard
                    free.remove(at)
                    posts = posts if missing > 0 else posts[1:]
                    missing -= operator_share(size, row.operator_size)

    # Doing without

    def next_best(self, rows: Mapping[str, PrimateRow | WeaponRow | GearRow]) -> str | None:
        """Another row, if the banned one is among these. One near it in price is likelier."""
        others = [row for row in rows.values() if row.name != self.banned]
        if self.banned not in rows or not others:
            return None
        weights = [1 / (2 + abs(row.cost - rows[self.banned].cost)) for row in others]
        return self.random.choices(others, weights)[0].name

    def replace_banned(self, squad: SquadList) -> None:
        """Whatever is banned gives way to one other thing of its kind, or to nothing."""
        armory = self.armory
        species, weapon = self.next_best(armory.primates), self.next_best(armory.weapons)
        armor = self.next_best({name: armory.gear[name] for name in self.gear("armor")})
        own = armory.primates[species].weapon if species and self.chance(0.5) else None

        def allowed(old: Arm | None) -> Arm | None:
            if old and old.name == self.banned:
                return Arm(weapon) if weapon else None
            return old and Arm(old.name, tuple(it for it in old.fittings if it != self.banned))

        for at, line in enumerate(squad.primates):
            weapons = tuple(filter(None, map(allowed, line.weapons)))
            gear = filter(None, [armor if name == self.banned else name for name in line.gear])
            if species and line.species == self.banned:
                line = replace(line, species=species)
                weapons = (Arm(own),) if own else weapons
            squad.primates[at] = replace(line, weapons=weapons, gear=tuple(gear))
        ride = self.new_ride() if self.chance(0.7) else None
        rides = [ride if old.type == self.banned else old for old in squad.vehicles]
        squad.vehicles = [
            Ride(each.type, {mount: allowed(old) for mount, old in each.mounts.items()})
            for each in filter(None, rides)
        ]
        self.man_vehicles(squad)
