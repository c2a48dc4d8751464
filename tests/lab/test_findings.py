"""Planted faults are found, and comparing, sweeping and tuning reach the right verdicts."""

import csv
import json
import re

import pytest

import rumpus
from rumpus.engine.registry import get_game
from rumpus.lab.designs.reading import make_design
from rumpus.lab.designs.variants import read_knob
from tests.commands import SAMPLES

pytestmark = pytest.mark.slow


def plant(game, sheet, row):
    return {sheet: [*get_game(game).content()[sheet], row]}


def test_a_free_monkey_with_a_huge_ability_heads_the_report(tmp_path):
    name = "<i>King</i> Midas"
    content = plant(
        "monkey-love", "monkeys", {"name": name, "feed": 0, "ability": "extra_score", "amount": 5}
    )
    found = rumpus.simulate(
        "monkey-love", 200, seed=1, content=content, report=tmp_path / "r.html", workers=1
    )
    assert found["findings"][0]["headline"] == f"One play of {name} can decide the game."
    page = (tmp_path / "r.html").read_text("utf-8")
    assert (name in page, "&lt;i&gt;King" in page) == (False, True)
    assert not re.search(r'(src|href)="(https?:)?//', page), "a report is self-contained"


def test_a_one_scrap_cannon_heads_the_report(tmp_path):
    cannon = {"name": "Cannon", "damage": 10, "rof": 2, "range": "extreme", "size": 3, "cost": 1}
    setup = {"content": plant("monkey-guns", "weapons", cannon), "options": {"preset": "skirmish"}}
    found = rumpus.simulate(
        "monkey-guns", 100, seed=1, report=tmp_path / "r.html", trial_games=25, workers=1, **setup
    )
    assert found["findings"][0]["headline"] == "Cannon is far too good for its price."


def test_a_sweep_shows_that_more_ninjas_favour_the_hex_master(tmp_path):
    found = rumpus.compare(
        "pirate-party",
        sweep={"ninjas": "0..12:6"},
        games=600,
        seed=1,
        workers=1,
        report=tmp_path / "r.html",
    )
    rates = [variant["seats"][0]["win_rate"] for variant in found["variants"]]
    assert rates == sorted(rates)
    assert any(
        gap["detected"] and gap["detectable"] < abs(gap["difference"])
        for gap in found["differences"]
    )
    assert "<svg" in (tmp_path / "r.html").read_text("utf-8")


def test_a_round_robin_has_every_troop_meet_every_other(tmp_path):
    found = rumpus.compare(
        "monkey-guns",
        round_robin=True,
        games=4,
        seed=1,
        workers=1,
        options={"preset": "skirmish"},
        report=tmp_path / "r.html",
    )
    assert [(troop["games"], len(troop["against"])) for troop in found["loadouts"].values()] == [
        (20, 5)
    ] * 6
    assert sum(troop["win_rate"] for troop in found["loadouts"].values()) == pytest.approx(3)


def test_tuning_meets_its_target_on_fresh_seeds_and_its_file_is_accepted(tmp_path):
    file = tmp_path / "tuned.json"
    rumpus.tune(
        "pirate-party",
        {"ninjas": "0..12"},
        "pirates win 65%",
        games=400,
        tries=13,
        seed=1,
        workers=1,
        output=file,
        report=tmp_path / "r.html",
    )
    assert json.loads(file.read_text("utf-8"))["options"]["ninjas"] < 6
    again = rumpus.simulate("pirate-party", 3000, seed=99, tuned=file, workers=1)
    assert again["seats"][1]["win_rate"] == pytest.approx(0.65, abs=0.06)


def test_a_cell_can_be_varied_and_troops_are_refitted_to_its_cost():
    dearer = {"ours": {}, "dearer": {"primates.Baboon.cost": 16}}
    found = rumpus.compare("monkey-guns", dearer, games=2, seed=1, workers=1, trial_games=0)
    assert [variant["games"] for variant in found["variants"]] == [2, 2]


def test_the_released_tuned_file_opens():
    assert (
        rumpus.simulate("pirate-party", 1, tuned=SAMPLES / "tuned-v1.json", workers=1)["options"][
            "ninjas"
        ]
        == 2
    )


def test_capped_games_are_counted_apart_and_every_game_has_a_row(tmp_path):
    found = rumpus.simulate(
        "monkey-love", 50, seed=1, options={"max_rounds": 1}, csv=tmp_path / "g.csv", workers=1
    )
    with (tmp_path / "g.csv").open(encoding="utf-8-sig") as file:
        assert (len(list(csv.DictReader(file))), found["endings"]) == (50, {"cap": 50})


def test_a_result_replaces_an_earlier_one_and_a_tiny_run_calls_nothing_fair(tmp_path):
    files = {"report": tmp_path / "r.html", "csv": tmp_path / "g.csv"}
    for games in (30, 12):
        found = rumpus.simulate("pirate-party", games, seed=1, workers=1, **files)
    assert len(files["csv"].read_text("utf-8-sig").splitlines()) == 1 + 12
    headlines = [finding["headline"] for finding in found["findings"]]
    assert "More games are needed to tell if going first helps." in headlines


@pytest.mark.parametrize("written", ["0..4:2", "0-4:2", "0 to 4:2", "0,2,4"])
def test_a_range_is_read_as_people_write_it(written):
    knob = read_knob(make_design("pirate-party"), f"ninjas={written}")
    assert list(knob.values) == [0, 2, 4]
