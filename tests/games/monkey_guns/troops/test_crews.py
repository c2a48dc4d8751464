import pytest

from rumpus.games.monkey_guns.troops.check import check_troop
from rumpus.games.monkey_guns.troops.limits import Rule
from rumpus.games.monkey_guns.troops.stats import SPACE_UNIT, space
from tests.games.monkey_guns.troops.kit import (
    CONTENT,
    RICH,
    broken,
    crew,
    judged,
    mustered,
    one,
    squad,
    troop,
)


def driving(vehicle, *lines, **mounts):
    return squad(*lines, of="Gorilla", vehicles=[{"type": vehicle, "mounts": mounts}])


def findings(first):
    return [(finding.severity, finding.rule) for finding in judged(first).findings]


def test_a_vehicle_takes_only_primates_smaller_than_itself():
    assert broken(driving("Buggy", crew())) == []
    assert broken(driving("Buggy", crew("Gorilla"))) == [Rule.FIT]
    assert broken(driving("Buggy", crew("Chimp", gear=["Power suit"]))) == [Rule.FIT]


@pytest.mark.parametrize(("size", "fit"), [(1, 16), (2, 8), (3, 4), (4, 2)])
def test_four_passenger_spaces(size, fit):
    assert fit * space(size) == 4 * SPACE_UNIT


@pytest.mark.parametrize(("species", "carried"), [("Baboon", False), ("Capuchin", True)])
def test_the_summary_says_whether_those_on_foot_fit_in(species, carried):
    check = judged(squad(crew("Chimp"), of=species, vehicles=[{"type": "Van"}]))
    assert check.summary["platoons"][0]["squads"][0]["vehicles"][0]["carries_squad"] is carried


@pytest.mark.parametrize(
    ("species", "needed"), [("Gorilla", 1), ("Baboon", 1), ("Capuchin", 2), ("Marmoset", 4)]
)
def test_each_size_under_the_operator_size_doubles_the_crew(species, needed):
    assert findings(driving("Van", crew(species, count=needed))) == []
    assert broken(driving("Van", crew(species, count=needed + 1))) == [Rule.CREW]
    if needed > 1:
        short = driving("Van", crew(species, count=needed - 1))
        assert findings(short) == [("warning", Rule.OPERATORS)]


def test_a_mixed_crew_counts_in_shares_and_takes_its_smallest_members_penalty():
    check = judged(driving("Tank", crew("Chimp"), crew("Capuchin", count=2)))
    assert check.findings == []
    assert check.summary["platoons"][0]["squads"][0]["vehicles"][0]["undersize"] == 2


def test_a_vehicle_needs_a_crew_and_a_crew_needs_its_vehicle():
    assert broken(driving("Van")) == [Rule.CREW]
    assert broken(squad(crew())) == [Rule.CREW]


def test_a_squad_has_at_most_two_vehicles():
    drivers = [one(crew={"vehicle": number}) for number in (1, 2, 3)]
    assert broken(squad(*drivers[:2], vehicles=[{"type": "Van"}] * 2)) == []
    assert broken(squad(*drivers, vehicles=[{"type": "Van"}] * 3)) == [Rule.VEHICLES]


def test_a_weapon_is_no_larger_than_its_mount():
    gunner = crew(post="APC pintle")
    assert broken(driving("APC", crew(), gunner, **{"APC pintle": "Missile launcher"})) == []
    cannon = {"APC pintle": "Antipersonnel cannon"}
    assert broken(driving("APC", crew(), gunner, **cannon)) == [Rule.MOUNTS]


def test_a_gunner_of_any_size_fires_a_mounted_weapon_unbraced():
    gunner = crew("Marmoset", post="Artillery gun")
    [mount] = mustered(driving("Artillery", crew("Chimp"), gunner)).vehicles[0].mounts
    assert (mount.gunner.size, mount.weapon.size, mount.arc) == (1, 7, "front")
    assert not any([mount.weapon.needs_brace, mount.weapon.emplaced, mount.exposed])


def test_a_weapon_needs_one_gunner_unless_it_is_operator_manned():
    assert findings(driving("APC", crew())) == [("warning", Rule.GUNNERS)]
    assert broken(driving("APC", crew(), crew(post="APC pintle", count=2))) == [Rule.CREW]
    assert findings(driving("Buggy", crew())) == []
    assert broken(driving("Buggy", crew(), crew(post="Buggy first gun"))) == [Rule.GUNNERS]


def test_gun_ports_are_left_to_passengers_and_their_own_weapons():
    manned = crew(), crew(post="APC pintle")
    mounts = mustered(driving("APC", *manned)).vehicles[0].mounts
    ports = [(mount.arc, mount.weapon, mount.exposed) for mount in mounts[1:]]
    assert ports == [("left", None, True)] * 3 + [("right", None, True)] * 3
    assert broken(driving("APC", *manned, crew(post="APC left ports"))) == [Rule.CREW]
    assert broken(driving("APC", *manned, **{"APC left ports": "Pistol"})) == [Rule.PORTS]


@pytest.mark.parametrize(
    ("mounts", "price"),
    [
        ({}, 8),
        ({"Buggy second gun": "Launcher"}, 8 + 10),
        ({"Buggy first gun": "Launcher"}, 8 - 5 // 2 + 10),
        ({"Buggy first gun": None}, 8 - 5 // 2),
    ],
)
def test_a_vehicles_default_weapons_are_in_its_price_and_can_be_exchanged(mounts, price):
    assert mustered(driving("Buggy", crew(), **mounts)).vehicles[0].cost == price


@pytest.mark.parametrize(("gunners", "warned"), [([], True), ([crew(post="Artillery gun")], False)])
def test_a_gun_that_nobody_mans_is_no_answer_to_heavy_armor(gunners, warned):
    check = check_troop(troop(squad(), driving("Artillery", crew(), *gunners)), RICH, CONTENT)
    assert (Rule.THRESHOLD in [finding.rule for finding in check.findings]) is warned
