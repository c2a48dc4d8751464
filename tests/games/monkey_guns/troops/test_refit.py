import random

import pytest

from rumpus.games.monkey_guns.sheets import check_content
from rumpus.games.monkey_guns.troops.check import check_troop
from rumpus.games.monkey_guns.troops.limits import Limits, Rule
from rumpus.games.monkey_guns.troops.muster import muster
from rumpus.games.monkey_guns.troops.ready import ready_troops
from rumpus.games.monkey_guns.troops.refit import refit
from tests.games.monkey_guns.troops.kit import CONTENT, OWN, crew, edited, one, squad, troop

SCOPED = one(weapons=[{"name": "Assault rifle", "with": ["Scope"]}], gear=["Body armor"])
# Six baboons, then a sergeant, three with a scope and armor, and the driver of a van.
GIVEN = troop(
    squad(one()),
    {"primates": [one(role="sergeant"), *[SCOPED] * 3, crew()], "vehicles": [{"type": "Van"}]},
)
COST = 11 * 12 + 3 * (3 + 3) + 10


def refitted(scrap, content=CONTENT):
    limits = Limits(1, scrap, skirmish=True)
    fitted = refit(GIVEN, limits, content)
    assert check_troop(fitted, limits, content).errors == []
    assert refit(fitted, limits, content) == fitted
    return muster(fitted, content)


def inventory(army):
    squads = army.platoons[0].squads
    foot = [primate for unit in squads for primate in unit.foot]
    return {
        "foot": len(foot),
        "scopes": sum(len(primate.weapons[0].fittings) for primate in foot),
        "vans": len(squads[1].vehicles),
        "armor": sum(len(primate.gear) for primate in foot),
    }


@pytest.mark.parametrize(
    ("scrap", "foot", "scopes", "vans", "armor"),
    [
        (COST + 11, 10, 3, 1, 3),
        (COST + 12, 11, 3, 1, 3),
        (COST + 18, 11, 4, 1, 4),
        (COST - 1, 9, 3, 1, 3),
        (COST - 12 - 1, 9, 2, 1, 3),
        (COST - 12 - 9 - 1, 10, 0, 0, 3),
        (COST - 12 - 9 - 10 - 1, 10, 0, 0, 2),
    ],
)
def test_troopers_come_and_go_first_then_extras_vehicles_and_armor(
    scrap, foot, scopes, vans, armor
):
    expected = {"foot": foot, "scopes": scopes, "vans": vans, "armor": armor}
    assert inventory(refitted(scrap)) == expected


def test_a_cheaper_species_buys_more_troopers():
    army = refitted(COST, edited(CONTENT, "primates", "Baboon", cost=1))
    assert inventory(army)["foot"] == 20 - 1


def test_a_species_too_dear_gives_way_to_the_cheapest():
    army = refitted(COST, edited(CONTENT, "primates", "Baboon", cost=500))
    assert {primate.cost for unit in army.platoons[0].squads for primate in unit.foot} == {10}


def test_a_crew_that_has_shrunk_is_made_up():
    army = refitted(COST, edited(CONTENT, "vehicles", "Van", operator_size=4))
    assert len(army.platoons[0].squads[1].vehicles[0].operators) == 2


def test_a_budget_that_buys_no_troop_is_the_only_fault_left():
    limits = Limits(1, 20, skirmish=True)
    check = check_troop(refit(GIVEN, limits, CONTENT), limits, CONTENT)
    assert [fault.rule for fault in check.errors] == [Rule.SCRAP]


def test_a_skirmish_troop_grows_into_five_full_platoons_and_back():
    large = refit(GIVEN, Limits(5), CONTENT)
    assert check_troop(large, Limits(5), CONTENT).errors == []
    small = Limits(1, 200, skirmish=True)
    assert check_troop(refit(large, small, CONTENT), small, CONTENT).errors == []


EDITS = {
    "primates": {"cost": (0, 60), "size": (1, 6)},
    "weapons": {"cost": (0, 90), "size": (1, 7), "bullets": (0, 0)},
    "gear": {"cost": (0, 40), "slots": (0, 2)},
    "vehicles": {"cost": (0, 300), "size": (2, 7), "operator_size": (1, 5), "operators": (1, 3)},
}


def randomly_edited(chance):
    content = {**OWN, "gear": chance.sample(OWN["gear"], 12), "vehicles": OWN["vehicles"][:-1]}
    for _ in range(12):
        sheet = chance.choice(list(EDITS))
        field, (low, high) = chance.choice(list(EDITS[sheet].items()))
        name = chance.choice(content[sheet])["name"]
        changed = edited(content, sheet, name, **{field: chance.randint(low, high)})
        if all(finding.severity == "warning" for finding in check_content(changed)):
            content = changed
    return content


@pytest.mark.parametrize("seed", range(10))
def test_ready_troops_stay_legal_under_any_content_budget_and_number_of_platoons(seed):
    chance = random.Random(seed)
    content = randomly_edited(chance)
    limits = Limits(seed % 5 + 1, chance.choice([250, 400, 900]), skirmish=seed % 2 == 0)
    for ready in ready_troops(limits, content).values():
        assert check_troop(ready, limits, content).errors == []
