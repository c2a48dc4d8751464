"""`build` finds the best loadout, measures it honestly, and names what it leans on."""

import json

import pytest

import rumpus
from rumpus.content.files import FileError
from rumpus.lab.designs.reading import make_design
from rumpus.lab.experiments import building
from rumpus.lab.report.page import render
from rumpus.lab.running.runner import Runner
from rumpus.lab.running.workers import LabError
from tests.commands import result, run
from tests.fixtures import joust
from tests.fixtures.joust import Joust, kit_of

BEST = (["Lance", "Shield"], ["Buckler", "Lance"])  # 90 of power, against 10 and 40


def build(game=None, games=6000, seed=1, **more):
    return rumpus.build(game or Joust(), games=games, seed=seed, **{"workers": 1, **more})


def covers(figure, truth):
    return figure["interval"][0] <= truth <= figure["interval"][1]


def test_it_finds_the_best_legal_kit_and_measures_it_against_each_rival():
    built = build()
    assert built["loadout"]["wares"] in BEST
    assert built["confirmed"]
    assert built["games"] <= 6000
    assert covers(built["against"]["Squire"], 90 / 100)
    assert covers(built["against"]["Champion"], 90 / 130)
    assert covers(built, (90 / 100 + 90 / 130) / 2)
    assert built["against"]["Squire"]["games"] == built["against"]["Champion"]["games"] == 240


def test_it_leans_on_the_part_that_has_no_equal_and_not_on_one_that_has():
    built = build(games=40_000, loadouts=["Champion"])
    assert list(built["against"]) == ["Champion"]
    assert built["leans_on"] == ["Lance"]
    lance, twin = built["parts"]
    assert lance["substitute"]["wares"] == ["Buckler", "Shield"]
    assert covers(lance, 90 / 130 - 60 / 100)
    assert covers(twin, 0)
    assert [finding["headline"] for finding in built["findings"][1:]] == [
        "It leans on Lance.",
        f"It was not shown to need {twin['item']}.",
    ]


def test_luck_in_the_search_is_not_reported_as_strength(monkeypatch):
    monkeypatch.setattr(joust, "power", lambda kit: 1)
    runs = [build(games=2000, seed=seed) for seed in range(10)]
    # 1,600 fresh games in all, so the standard error is 0.0125.
    assert sum(built["win_rate"] for built in runs) / 10 == pytest.approx(0.5, abs=0.04)
    assert all(built["parts"] for built in runs)
    assert sum(bool(built["leans_on"]) for built in runs) <= 1


def test_too_few_games_to_find_fair_substitutes_accuse_no_part():
    built = build(games=400)
    assert built["parts"] == []
    assert "too few games" in built["findings"][-1]["detail"]


def test_a_rival_that_cannot_be_bettered_is_named():
    class Bare(joust.Armorer):
        def invent(self, random):
            return kit_of(["Dragon"])

        vary = without = lambda *_: kit_of(["Dragon"])

    class Shut(Joust):
        def outfitter(self, setup):
            return Bare()

    headlines = [finding["headline"] for finding in build(Shut(), 2000)["findings"]]
    assert headlines == [
        "No kit was found that does better than Champion.",
        "It was not tried without Shield and Sword.",
    ]


def test_a_substitute_that_beats_the_winner_is_not_hidden(monkeypatch):
    monkeypatch.setattr(building._Search, "run", lambda *_: kit_of(["Lance", "Plume"]))
    built = build(games=40_000, loadouts=["Champion"])  # 61 against 40, where 90 can be had
    assert "It is stronger still without Plume." in [it["headline"] for it in built["findings"]]


def test_a_seed_repeats_on_any_number_of_workers():
    assert build(games=1000) == build(games=1000, workers=2) != build(games=1000, seed=2)


def stopped_at(stage, games):
    def listen(now, done, total):
        runner.stopped |= now == stage and done >= games

    with Runner(1, None, listen) as runner:
        return building.build(runner, make_design(Joust()), 1, 6000)


@pytest.mark.parametrize("stage", [building.SEARCHING, building.CONFIRMING])
def test_a_stopped_run_keeps_the_best_so_far_and_claims_no_win_rate(stage):
    built = stopped_at(stage, 2000)
    found = built.to_json()
    assert "Lance" in found["loadout"]["wares"]
    assert (found["confirmed"], found["win_rate"], found["against"]) == (False, None, {})
    assert [finding["headline"] for finding in found["findings"]] == ["This kit is unconfirmed."]
    assert "On fresh seeds" not in render(built)


def test_a_run_stopped_later_keeps_its_win_rate_and_says_what_it_did_not_try():
    found = stopped_at(building.TAKING_AWAY, 0).to_json()
    assert (found["confirmed"], found["stopped"], found["parts"]) == (True, True, [])
    assert found["findings"][-1]["headline"].startswith("It was not tried without")


def test_a_run_stopped_at_once_builds_nothing():
    with pytest.raises(LabError, match="no game was finished"):
        stopped_at(building.SEARCHING, 0)


def test_a_crash_in_the_search_heads_the_findings(monkeypatch):
    monkeypatch.setattr(joust, "power", lambda kit: "x" if "Plume" in kit["wares"] else 1)
    built = build(games=2000)
    assert built["findings"][0]["headline"].endswith("games crashed.")
    assert "TypeError" in built["crash"]["error"] + built["crash"]["trace"]


def test_the_report_has_the_figures_and_keeps_names_as_text(tmp_path):
    rival = kit_of(["Sword"], "<b>Sir</b>")
    built = build(loadouts=[rival], report=tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    assert ("<b>Sir" in page, "&lt;b&gt;Sir" in page) == (False, True)
    assert f"<b>{built['win_rate']:.1%}</b>" in page


def test_the_file_replaces_an_earlier_build_and_never_a_loadout_made_by_hand(tmp_path):
    file = tmp_path / "kit.json"
    for seed in (1, 2):
        built = build(games=400, seed=seed, output=file)
        assert json.loads(file.read_bytes()) == built["loadout"]
    file.write_text(mine := json.dumps(kit_of(["Mace"], "Mine")))
    with pytest.raises(FileError, match="left as it is"):
        build(output=file)
    assert file.read_text() == mine


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"game": "pirate-party"}, "nothing to build"),
        ({"games": 199}, "2 rivals takes from 200 to"),
        ({"loadouts": ["Squre"]}, "Squire"),
        ({"loadouts": ["Squire", kit_of(["Dragon"])]}, "costs too much"),
        ({"loadouts": ["Squire"] * 17}, "at most 16"),
        ({"bots": "random,search"}, "one bot"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused(asked, message):
    with pytest.raises(rumpus.SetupError, match=message):
        build(**asked)


@pytest.mark.slow
def test_the_command_writes_a_troop_that_can_be_played(tmp_path):
    setup = "monkey-guns --set preset=skirmish --workers 1 --seed 1 --loadout baboon-line"
    done = run(f"build {setup} -n 100 -o best.json", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert "of 200 scrap" in done.stdout
    assert json.loads((tmp_path / "best.json").read_bytes())["format"] == "rumpus-troop"
    played = result(f"sim {setup} --loadout best.json -n 2", cwd=tmp_path)
    assert list(played["loadouts"]) == ["Baboon Line", "Built by the lab"]
