"""A trial is a fair duel, and the game explains what a changed row does to its troops."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rumpus.engine.registry import get_game
from rumpus.lab.designs.reading import make_design

GAME = get_game("monkey-guns")
OURS = make_design(GAME)


def trial_of(item, design=OURS):
    [trial] = GAME.trials_of(design.setup, [item])
    return trial


def lines(troop):
    squads = [squad for platoon in troop["platoons"] for squad in platoon["squads"]]
    return [line for squad in squads for line in squad["primates"] for _ in range(line["count"])]


def assert_is_fair(trial):
    gap = 0
    for duel, share in trial.duels:
        own, rival = (
            GAME.check_loadout(each, duel.options, duel.content) for each in duel.loadouts
        )
        assert own.errors == rival.errors == []
        assert own.loadout != rival.loadout
        gap += share * (own.summary["cost"] - rival.summary["cost"])
    assert sum(share for _, share in trial.duels) == pytest.approx(1)
    assert gap == pytest.approx(0, abs=1e-9)


def test_every_weapon_primate_and_vehicle_has_a_legal_trial_between_troops_of_one_cost():
    trials = GAME.trials(OURS.setup)
    sheets = [OURS.setup.content[sheet] for sheet in ("weapons", "primates", "vehicles")]
    assert {row["name"] for rows in sheets for row in rows} < {trial.item for trial in trials}
    for trial in trials:
        assert_is_fair(trial)


ROWS = [
    (sheet.name, row["name"])
    for sheet in GAME.sheets
    if sheet.price
    for row in OURS.setup.content[sheet.name]
]


@settings(max_examples=25, deadline=None)
@given(
    st.sampled_from(ROWS),
    st.integers(0, 200),
    st.sampled_from(sorted(GAME.ready_loadouts(OURS.setup.options, OURS.setup.content))),
    st.sampled_from([{}, {"preset": "skirmish"}, {"platoons": 2}, {"scrap": 5000}]),
)
def test_a_trial_is_fair_at_any_price_in_any_troop(row, cost, troop, options):
    design = make_design(GAME, options=options, loadouts=[troop])
    for trial in GAME.trials_of(design.changed({f"{row[0]}.{row[1]}.cost": cost}).setup, [row[1]]):
        assert_is_fair(trial)


@pytest.mark.parametrize(
    ("weapon", "species"),
    [
        ("Machine gun", "Orangutan"),  # Large enough to need no bracing, and a gorilla has one
        ("Grenades", "Lemur"),  # the fastest of those that fight close
        ("Assault rifle", "Mandrill"),  # a baboon does not pay for its own
        ("Rocket launcher", "Baboon"),
    ],
)
@pytest.mark.parametrize("cost", [1, 25])
def test_a_weapon_goes_to_hands_that_suit_it_whatever_it_costs(weapon, species, cost):
    trial = trial_of(weapon, OURS.changed({f"weapons.{weapon}.cost": cost}))
    own, rival = (
        [(line["species"], line["weapons"][0]["name"]) for line in lines(troop)]
        for troop in trial.treated.loadouts
    )
    assert own.count((species, weapon)) - rival.count((species, weapon)) == trial.cost / cost
    assert species in dict(rival)
    assert species in trial.how


def test_the_last_trooper_joins_in_the_share_of_games_that_evens_the_cost():
    # Ten scopes at 4 are 40 scrap, and a baboon in body armor is 15: two and two thirds.
    trial = trial_of("Scope", OURS.changed({"gear.Scope.cost": 4}))
    extra = {
        len(lines(duel.loadouts[1])) - len(lines(duel.loadouts[0])): share
        for duel, share in trial.duels
    }
    assert extra == pytest.approx({2: 1 / 3, 3: 2 / 3})


def test_the_usual_trooper_is_tried_against_the_species_most_like_it():
    rivals = [duel.loadouts[1] for duel, _ in trial_of("Baboon").duels]
    species = {line["species"] for rival in rivals for line in lines(rival)}
    assert species == {"Mandrill", "Chimpanzee", "Howler"}


def explained(cell, value):
    sheet, name, _ = cell.split(".")
    return " ".join(GAME.explain_change(sheet, name, OURS.setup, OURS.changed({cell: value}).setup))


@pytest.mark.parametrize(
    ("cell", "value", "opening"),
    [
        ("weapons.Mortar.damage", 9, "Neither troop carries it"),
        ("primates.Lemur.speed", 30, "Neither troop has it"),
        ("mounts.Tank turret.shots", 3, "It is part of the Tank"),
        ("weapons.Rocket launcher.cost", 900, "The troops had it, and were refitted without it"),
    ],
)
def test_a_row_that_the_troops_lack_is_pointed_out(cell, value, opening):
    assert explained(cell, value).startswith(opening)


def test_a_row_that_works_as_expected_needs_no_word():
    assert (
        explained("weapons.Rocket launcher.cost", 9) == explained("gear.Body armor.armor", 2) == ""
    )


def test_a_dearer_default_weapon_makes_a_troop_cheaper_and_the_game_says_why():
    troop, dearer = OURS.setup.loadouts[0], OURS.changed({"weapons.Assault rifle.cost": 9}).setup
    old, new = (
        GAME.check_loadout(troop, setup.options, setup.content).summary["cost"]
        for setup in (OURS.setup, dearer)
    )
    assert old - new == 5 * (4 - 2)  # five baboons trade theirs in for rocket launchers
    said = explained("weapons.Assault rifle.cost", 9)
    assert "folded into the price of the Baboon" in said
    assert "4 scrap, not 2, so raising its cost makes such a troop cheaper" in said
