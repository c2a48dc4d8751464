"""Proposes troops for `rumpus build`. It knows what may be bought, and nothing of what is good."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from random import Random

from rumpus.contract import Content, Json, Outfitter
from rumpus.games.monkey_guns.analysis.shop import Shop
from rumpus.games.monkey_guns.sheets import Armory
from rumpus.games.monkey_guns.troops.limits import Limits
from rumpus.games.monkey_guns.troops.reading import read_roster
from rumpus.games.monkey_guns.troops.refit import refit
from rumpus.games.monkey_guns.troops.roster import ROLES, Arm, Line, PlatoonList, Roster, SquadList
from rumpus.games.monkey_guns.troops.squads import price_of_squad, squad_faults
from rumpus.games.monkey_guns.troops.stats import OPERATOR

TRIES = 20


class GunsOutfitter(Outfitter):
    def __init__(self, limits: Limits, content: Content) -> None:
        self.limits = limits
        self.content = content
        self.armory = Armory(content)

    def invent(self, random: Random) -> Json:
        shop, limits = Shop(self.armory, random), self.limits
        shape = [False] * limits.standard_squads + [True] * limits.command_squads
        squads: list[SquadList] = []
        for command in shape:
            share = (limits.scrap - self.price(squads)) * 1.3 / (len(shape) - len(squads))
            if squads and not command and shop.chance(0.5) and self.price(squads[-1:]) <= share:
                squads.append(deepcopy(squads[-1]))
                continue
            offers = (shop.new_squad(command) for _ in range(TRIES))
            within = (squad for squad in offers if self.price([squad]) <= share)
            squads.append(next(within, None) or shop.new_squad(command))
        platoons = [PlatoonList("", deepcopy(squads)) for _ in range(limits.platoons)]
        return self.settle(Roster("", platoons), shop)

    def vary(self, loadout: Json, mate: Json, random: Random) -> Json:
        roster, shop = self.read(loadout), Shop(self.armory, random)
        squads = list(roster.squads())
        squad = random.choice(squads)
        if shop.chance(0.2):
            donors = [*self.read(mate).squads(), *squads, shop.new_squad(squad.command)]
            donor = deepcopy(random.choice([d for d in donors if d.command == squad.command]))
            squad.primates, squad.vehicles = donor.primates, donor.vehicles
        else:
            for _ in range(random.choice([1, 1, 2])):
                self.alike(squads if shop.chance(0.4) else [squad], shop, Shop.change)
        return self.settle(roster, shop)

    def without(self, loadout: Json, part: str, random: Random) -> Json:
        roster, shop = self.read(loadout), Shop(self.armory, random, banned=part)
        self.alike(list(roster.squads()), shop, Shop.replace_banned)
        return self.settle(roster, shop)

    def parts(self, loadout: Json) -> Sequence[str]:
        names = []
        for squad in self.read(loadout).squads():
            arms = [arm for ride in squad.vehicles for arm in ride.mounts.values() if arm]
            arms += [arm for line in squad.primates for arm in line.weapons]
            names += [ride.type for ride in squad.vehicles]
            names += [line.species for line in squad.primates]
            names += [name for arm in arms for name in (arm.name, *arm.fittings)]
            names += [name for line in squad.primates for name in line.gear]
        return list(dict.fromkeys(names))

    def describe(self, loadout: Json) -> dict[str, str]:
        roster = self.read(loadout)
        cost = self.price(list(roster.squads()))
        facts = {"Cost": f"{cost} of {self.limits.budget} scrap"}
        for number, platoon in enumerate(roster.platoons):
            within = f"{platoon.title(number)}, " if len(roster.platoons) > 1 else ""
            for index, squad in enumerate(platoon.squads):
                facts[within + squad.title(index)] = "; ".join(_members(squad))
        return facts

    def read(self, troop: Json) -> Roster:
        """With no names of squads to go stale, and with one primate to a line."""
        roster, _ = read_roster(troop, self.armory)
        assert roster is not None
        for squad in roster.squads():
            lines = [replace(line, count=1) for line in squad.primates for _ in range(line.count)]
            squad.name, squad.primates = "", lines
        return roster

    def price(self, squads: Sequence[SquadList]) -> int:
        return sum(price_of_squad(squad, self.armory) for squad in squads)

    def alike(
        self, squads: list[SquadList], shop: Shop, change: Callable[[Shop, SquadList], None]
    ) -> None:
        """Each squad shops with the same luck, so squads that are alike stay alike."""
        luck = shop.random.random()
        for squad in squads:
            change(Shop(self.armory, Random(luck), shop.banned), squad)

    def settle(self, roster: Roster, shop: Shop) -> Json:
        """A legal troop that spends its scrap. Refitting alone would only add or drop troopers."""
        if self.price(list(roster.squads())) > self.limits.budget and shop.chance(0.5):
            self.haggle(roster, shop)
        roster = self.read(self.refitted(roster))
        self.haggle(roster, shop)
        return self.refitted(roster)

    def haggle(self, roster: Roster, shop: Shop) -> None:
        """Keep each random change that brings the price nearer the budget, and not over it."""
        squads = list(roster.squads())
        spare = self.limits.budget - self.price(squads)
        for _ in range(TRIES):
            squad = shop.random.choice(squads)
            changed = replace(squad, primates=[*squad.primates], vehicles=deepcopy(squad.vehicles))
            shop.change(changed)
            left = spare + self.price([squad]) - self.price([changed])
            # Small change is left unspent, rather than swap a good thing for a dearer one.
            is_worth_it = spare > self.limits.budget // 20 or self.only_adds(squad, changed)
            is_nearer = left > spare if spare < 0 else 0 <= left < spare and is_worth_it
            if is_nearer and not any(squad_faults(changed, self.armory)):
                squad.primates, squad.vehicles, spare = changed.primates, changed.vehicles, left

    def only_adds(self, before: SquadList, after: SquadList) -> bool:
        return before.vehicles == after.vehicles and all(
            (old.species, old.weapons) == (new.species, new.weapons) and {*old.gear} <= {*new.gear}
            for old, new in zip(before.primates, after.primates, strict=False)
        )

    def refitted(self, roster: Roster) -> Json:
        """Lines go in one order, so that a troop that was tried before is known again."""
        for squad in roster.squads():
            squad.primates.sort(
                key=lambda line: (line.role == "trooper", bool(line.crew), str(line))
            )
        roster.name = ""
        return refit(roster.to_json(), self.limits, self.content)


def _members(squad: SquadList) -> Iterator[str]:
    for line, count in Counter(line for line in squad.primates if not line.crew).items():
        yield _primates(line, count)
    for index, ride in enumerate(squad.vehicles):
        arms = ", ".join(_arm(arm) for arm in ride.mounts.values() if arm) or "unarmed"
        crew = Counter(line for _, line, _ in squad.crew_of(index))
        yield f"{ride.type} ({arms}) with " + " and ".join(
            _primates(*each) for each in crew.items()
        )


def _primates(line: Line, count: int) -> str:
    jobs = [ROLES[line.role]] if line.role != "trooper" else []
    if line.crew:
        jobs.append(OPERATOR if line.crew.post == OPERATOR else "gunner")
    kit = ", ".join([*map(_arm, line.weapons), *line.gear])
    return " ".join([*[f"{count} ×"] * (count > 1), line.species, *jobs, f"({kit})"])


def _arm(arm: Arm) -> str:
    return " + ".join([arm.name, *arm.fittings])
