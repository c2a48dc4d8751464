import pytest

from rumpus.games.monkey_guns.troops.check import check_troop
from rumpus.games.monkey_guns.troops.limits import Limits, Rule
from rumpus.games.monkey_guns.troops.muster import muster
from tests.games.monkey_guns.troops.kit import (
    BATTLE,
    CONTENT,
    SKIRMISH,
    broken,
    command,
    crew,
    mustered,
    one,
    squad,
    troop,
)


def rules_of(loadout, limits=BATTLE):
    return [finding.rule for finding in check_troop(loadout, limits, CONTENT).errors]


def led_by(leader, of, **more):
    return {"primates": [one(leader, role="sergeant", **more), one(of, count=4)]}


def test_a_platoon_is_three_standard_squads_and_a_command_squad():
    assert rules_of(troop(squad(), squad(), squad(), command())) == []
    assert rules_of(troop(squad(), squad(), squad(), squad())) == [Rule.PLATOON]
    assert rules_of(troop(squad(), squad(), squad(), command(), command())) == [Rule.PLATOON]


def test_a_skirmish_is_two_standard_squads_and_a_troop_for_it_is_recognised():
    assert rules_of(troop(squad(), squad()), SKIRMISH) == []
    assert rules_of(troop(squad(), command()), SKIRMISH) == [Rule.SKIRMISH]
    [fault] = check_troop(troop(squad(), squad()), BATTLE, CONTENT).errors
    assert "suits the preset 'skirmish'" in fault.message


def test_scrap_is_pooled_over_equally_many_platoons():
    lean = {"squads": [squad(), squad(), squad(), command()]}
    fat = {"squads": [squad(one(count=5))] * 3 + [command(8)]}
    both = {**troop(), "platoons": [lean, fat]}
    assert check_troop(both, BATTLE, CONTENT).summary["cost"] == 12 * (19 + 40)
    assert rules_of(both, Limits(2, 354)) == []
    assert rules_of(both, Limits(2, 353)) == [Rule.SCRAP]
    assert rules_of(both, Limits(3, 400)) == [Rule.PLATOONS]


@pytest.mark.parametrize(("troopers", "legal"), [(3, False), (4, True), (9, True), (10, False)])
def test_a_standard_squad_is_five_to_ten(troopers, legal):
    lines = [one(role="sergeant"), one(count=troopers)]
    assert broken({"primates": lines}) == ([] if legal else [Rule.SQUAD])


def test_a_standard_squad_has_one_sergeant_and_no_other_officer():
    assert broken({"primates": [one(count=5)]}) == [Rule.SQUAD]
    assert broken(squad(one(role="sergeant"))) == [Rule.SQUAD]
    assert broken(squad(one(role="co"))) == [Rule.SQUAD]


@pytest.mark.parametrize("troopers", range(11))
def test_a_command_squad_has_one_to_four_fireteams_of_two(troopers):
    faults = rules_of(troop(squad(), squad(), squad(), command(troopers)))
    assert faults == ([] if troopers in (2, 4, 6, 8) else [Rule.COMMAND])


def test_officers_have_their_own_abilities():
    staff = command(co=["Range Practice", "Special Order"], xo=["Buck Up!"])
    platoon = troop(squad(), squad(), squad(), staff)
    co, xo, *_ = muster(platoon, CONTENT).platoons[0].squads[3].foot
    assert [(a.accuracy, a.orders, a.reach) for a in co.abilities] == [(1, False, 0), (0, True, 24)]
    assert [(a.morale, a.reach) for a in xo.abilities] == [(1, 12)]
    assert (co.cost, co.accuracy) == (12 + 20 + 10, 0)
    swapped = command(co=["Buck Up!"], xo=["Discipline"])
    assert rules_of(troop(squad(), squad(), squad(), swapped)) == [Rule.ABILITIES] * 2


def test_monkeys_share_a_squad_with_apes_but_no_other_monkey_or_prosimian():
    assert broken(squad(one("Chimp"))) == []
    assert broken(squad(one("Capuchin"))) == [Rule.MIXING]
    assert broken(squad(one("Lemur"))) == [Rule.MIXING]
    assert broken(squad(one("Marmoset"), of="Capuchin")) == [Rule.MIXING]


def test_an_ape_leads_monkeys_only_if_larger():
    assert broken(led_by("Gorilla", "Baboon")) == []
    assert broken(led_by("Chimp", "Capuchin")) == []
    assert broken(led_by("Chimp", "Baboon")) == [Rule.LEADING]
    assert broken(led_by("Chimp", "Baboon", gear=["Power suit"])) == []


def test_a_lemur_loses_morale_with_any_other_species_in_the_squad():
    assert mustered(squad(of="Lemur")).foot[0].morale == 0
    assert mustered(squad(one("Chimp"), of="Lemur")).foot[0].morale == -1


def test_those_on_foot_are_one_unit_with_the_leader_first_and_each_crew_another():
    lines = [one(count=3), crew(), one(role="sergeant")]
    unit = mustered({"primates": lines, "vehicles": [{"type": "Van"}]})
    assert [primate.role for primate in unit.foot] == ["sergeant", *["trooper"] * 3]
    assert len(unit.vehicles[0].crew) == 1


@pytest.mark.parametrize(("monkeys", "leader"), [("Capuchin", "Chimp"), ("Baboon", "Baboon")])
def test_the_best_morale_that_may_lead_does_so_when_the_sergeant_drives(monkeys, leader):
    lines = [crew(species=monkeys, role="sergeant"), one(monkeys, count=3), one("Chimp")]
    assert mustered({"primates": lines, "vehicles": [{"type": "Van"}]}).foot[0].species == leader


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        (one(), True),
        (one(weapons=["Machine gun"]), True),
        (one(weapons=[{"name": "Machine gun", "with": ["Armor-piercing ammunition"]}]), False),
        (one(weapons=["Launcher"]), False),
    ],
)
def test_a_troop_that_cannot_hurt_heavy_armor_is_warned_but_legal(line, warned):
    findings = check_troop(troop(squad(), squad(line)), SKIRMISH, CONTENT).findings
    assert [(f.severity, f.rule) for f in findings] == [("warning", Rule.THRESHOLD)] * warned
