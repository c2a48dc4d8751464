import pytest

from rumpus.games.monkey_guns.troops.limits import Rule
from tests.games.monkey_guns.troops.kit import (
    broken,
    crew,
    figures,
    judged,
    mustered,
    one,
    squad,
)


def fitted(weapon, *fittings):
    return [{"name": weapon, "with": list(fittings)}]


@pytest.mark.parametrize(
    ("weapon", "slots", "needs_brace", "emplaced"),
    [
        ("Pistol", 0, False, False),
        ("Carbine", 0.5, False, False),
        ("Assault rifle", 1, False, False),
        ("Machine gun", 2, True, False),
        ("Antipersonnel cannon", 0, True, True),
        ("Artillery cannon", 0, True, True),
    ],
)
def test_slots_and_bracing_follow_the_weapons_size_against_a_medium_primates(
    weapon, slots, needs_brace, emplaced
):
    line = one(weapons=[weapon])
    carried = mustered(squad(line)).foot[-1].weapons[0]
    assert figures(line)["slots"] == slots
    assert (carried.needs_brace, carried.emplaced) == (needs_brace, emplaced)


def test_a_primate_has_two_slots():
    assert broken(squad(one(gear=["Body armor"]))) == []
    assert broken(squad(one(gear=["Heavy armor"]))) == [Rule.SLOTS]
    assert broken(squad(one(weapons=["Pistol"], gear=["Heavy armor"]))) == []
    assert broken(squad(one(weapons=["Machine gun"], gear=["Helmet"]))) == [Rule.SLOTS]


def test_power_armor_makes_its_wearer_one_size_larger():
    line = one(weapons=["Machine gun"], gear=["Heavy power armor"])
    primate = mustered(squad(line)).foot[-1]
    assert (primate.size, primate.armor, primate.weapons[0].needs_brace) == (4, 5, False)
    assert figures(line)["slots"] == 1 + 1


def test_a_primate_wears_one_piece_of_armor():
    assert broken(squad(one(gear=["Helmet", "Bulletproof vest"]))) == [Rule.ARMOR]


def test_a_primate_needs_a_weapon():
    assert broken(squad(one(weapons=[]))) == [Rule.ARMED]


def test_an_emplacements_owner_mans_one_and_stays_on_foot():
    cannon = "Antipersonnel cannon"
    assert broken(squad(one(weapons=[cannon, "Artillery cannon"]))) == [Rule.EMPLACEMENT]
    assert broken(squad(crew(weapons=[cannon]), vehicles=[{"type": "Van"}])) == [Rule.EMPLACEMENT]


@pytest.mark.parametrize(
    ("line", "price"),
    [
        (one(), 12),
        (one(weapons=["Assault rifle", "Pistol"]), 12 + 1),
        (one(weapons=["Assault rifle", "Assault rifle"]), 12 + 5),
        (one(weapons=["Launcher"]), 12 - 5 // 2 + 10),
        (one(weapons=fitted("Assault rifle", "Scope"), gear=["Body armor"]), 12 + 3 + 3),
    ],
)
def test_the_default_weapon_is_in_the_price_and_sells_for_half_rounded_down(line, price):
    assert figures(line)["each"] == price


def test_scopes_ammunition_and_bayonets_count_in_the_final_stats():
    arms = fitted("Assault rifle", "Scope", "High-explosive ammunition", "Bayonet")
    primate = mustered(squad(one(weapons=[*arms, "Pistol"]))).foot[-1]
    rifle, pistol = primate.weapons
    assert (rifle.damage, rifle.accuracy, primate.close_combat) == (3 + 2, 1, 1)
    assert (pistol.damage, pistol.accuracy) == (1, 0)


def test_a_bayonet_takes_slots_as_a_tiny_weapon_does():
    assert figures(one(weapons=fitted("Assault rifle", "Bayonet")))["slots"] == 1
    assert figures(one("Lemur", weapons=fitted("Carbine", "Bayonet")))["slots"] == 1.5


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        (one(weapons=fitted("Pistol", "Bayonet")), Rule.FITTINGS),
        (one(weapons=fitted("Launcher", "Armor-piercing ammunition")), Rule.FITTINGS),
        (one(weapons=fitted("Pistol", "Helmet")), Rule.FITTINGS),
        (one(gear=["Scope"]), Rule.FITTINGS),
        (one(weapons=fitted("Carbine", "Scope", "Scope")), Rule.ONCE),
        (
            one(weapons=fitted("Pistol", "Armor-piercing ammunition", "High-explosive ammunition")),
            Rule.ONCE,
        ),
        (one(gear=["Discipline"]), Rule.ABILITIES),
    ],
)
def test_gear_goes_only_where_it_belongs(line, rule):
    assert broken(squad(line)) == [rule]


def test_a_fault_has_its_place_path_and_rule():
    [fault] = judged({**squad(one(weapons=fitted("Pistol", "Bayonet"))), "name": "Alpha"}).errors
    assert fault.path == ("platoons", 0, "squads", 0, "primates", 2, "weapons", 0, "with", 0)
    assert str(fault) == (
        "Alpha, line 3 (Baboon): Bayonet needs a weapon that is Small or larger, and Pistol is "
        "Tiny. (house: a fitting goes only on the weapons that its row allows)"
    )
