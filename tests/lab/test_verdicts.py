"""Every changed row gets an answer, and a baseline that was kept changes no result."""

import json
from copy import deepcopy
from dataclasses import replace

import pytest

import rumpus
from rumpus.engine.registry import get_game
from rumpus.lab.designs.reading import make_design
from rumpus.lab.experiments import comparison
from rumpus.lab.running import baselines
from rumpus.lab.running.batch import play_batch
from rumpus.lab.running.runner import Runner

LOVE = "monkey-love"


def edited_deck():
    """A row of each kind of change, and what each should be said to be."""
    deck = deepcopy(get_game(LOVE).content())
    hungry, reworded, *_, deleted = deck["monkeys"]
    hungry["feed"] += 1
    reworded["flavour"] = "New words."
    deck["monkeys"][-1] = {"name": "Newcomer", "feed": 1}
    deck["bananas"][0]["copies"] += 1
    names = [hungry["name"], reworded["name"], "Newcomer", deleted["name"]]
    return deck, names, f"Bananas (value {deck['bananas'][0]['value']})"


def compare_deck(deck, **settings):
    variants = {"ours": {}, "mine": {"content": deck}}
    return rumpus.compare(LOVE, variants, games=4, seed=1, workers=1, **settings)


def test_the_verdict_opens_with_an_answer_for_each_changed_row():
    deck, names, bananas = edited_deck()
    found = compare_deck(deck, trial_games=4)
    opening = found["findings"][:5]
    said = {
        name: f"{finding['headline']} {finding['detail']}"
        for name in [*names, bananas]
        for finding in opening
        if finding["headline"].startswith(name)
    }
    hungry, reworded, new, deleted = (said[name] for name in names)
    feed = deck["monkeys"][0]["feed"]
    assert f"feed from {feed - 1} to {feed}" in hungry
    assert "only its wording changed" in reworded
    assert "You added it" in new
    assert "out of the game" in deleted
    assert "no verdict of its own" in said[bananas]
    assert [row["change"] for row in found["changes"]] == [
        *("changed", "changed", "new", "deleted", "changed")
    ]
    effects = [effect for effect in found["effects"] if effect["changed"]]
    assert [effect["item"] for effect in effects] == names
    assert all(each["interval"][0] <= each["effect"] <= each["interval"][1] for each in effects)
    assert {effect["group"] for effect in found["effects"]} == {"Monkeys"}


def test_with_trials_off_each_changed_row_still_says_why_it_has_no_verdict():
    deck, names, _ = edited_deck()
    found = compare_deck(deck, trial_games=0)
    [hungry] = [each for each in found["findings"] if each["headline"].startswith(names[0])]
    assert (found["effects"], "turned off" in hungry["detail"]) == ([], True)


def test_a_changed_weapon_is_tried_without_the_others():
    variants = {"ours": {}, "dearer": {"weapons.Slingshot.cost": 3}}
    setup = {"options": {"preset": "skirmish"}, "games": 2, "trial_games": 1}
    found = rumpus.compare("monkey-guns", variants, seed=1, workers=1, **setup)
    assert [effect["item"] for effect in found["effects"]] == ["Slingshot"]
    assert "troop carries" in found["findings"][0]["detail"]


@pytest.mark.parametrize(
    ("game", "changes", "games", "each"),
    [
        ("monkey-guns", {"weapons.Slingshot.cost": 3}, None, 400),
        ("monkey-guns", {"weapons.Slingshot.cost": 3}, 2000, 2000),
        (LOVE, {"monkeys.Bubbles.feed": 0}, None, 1000),
        (LOVE, {"monkeys.Bubbles.feed": 0, "ties": "broken"}, None, 2000),
        (LOVE, {"bananas.1.copies": 3}, None, 2000),
    ],
)
def test_whole_games_are_cut_down_only_where_trials_give_the_answer(game, changes, games, each):
    base, runner = make_design(game), Runner(1)
    runner.stopped = True
    found = comparison.compare(runner, {"ours": base, "mine": base.changed(changes)}, games, 1)
    assert [variant.job.games for variant in found.variants] == [each, each]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RUMPUS_CACHE", str(tmp_path))
    return tmp_path / "baselines"


def compare_ninjas(seed):
    base = make_design("pirate-party")
    with Runner(1) as runner:
        designs = {"ours": base, "more": base.changed({"ninjas": 9})}
        found = comparison.compare(runner, designs, 30, seed).to_json()
    for variant in found["variants"]:
        del variant["seconds"]
    return found, runner.progress.done


def test_a_kept_baseline_is_not_played_again_and_its_seed_repeats_anywhere(cache, monkeypatch):
    (first, played), (again, replayed) = compare_ninjas(5), compare_ninjas(5)
    assert (again, played, replayed) == (first, 60, 30)
    unseeded, played = compare_ninjas(None)
    assert (unseeded["variants"][0], played) == (first["variants"][0], 30)
    assert unseeded["variants"][1]["digest"] != first["variants"][1]["digest"]
    assert compare_ninjas(6)[1] == 60
    monkeypatch.setenv("RUMPUS_CACHE", "off")
    assert compare_ninjas(unseeded["seed"]) == (unseeded, 60)


def kept(design, seed=1):
    job = design.job(3, seed, watched=3)
    totals = play_batch(job, 0, 3, False).totals
    baselines.keep(job, totals)
    return job, totals


def test_a_kept_baseline_serves_only_the_very_same_games(cache, monkeypatch):
    design = make_design(LOVE)
    job, totals = kept(design)
    assert baselines.recall(job) == totals
    others = [
        design.changed({"monkeys.Bubbles.feed": 0}),
        design.changed({"ties": "broken"}),
        design.changed({"gift": "Bubbles"}),
        design.changed({"players": 3}),
        replace(design, bots=["random"]),
    ]
    unlike = [other.job(3, 1, watched=3) for other in others]
    unlike += [replace(job, seed="2"), replace(job, games=4), replace(job, watched=0)]
    unlike += [replace(job, game=job.game.as_of(1))]
    assert [baselines.recall(other) for other in unlike] == [None] * len(unlike)
    monkeypatch.setattr(baselines, "_program", lambda: "an upgrade")
    assert baselines.recall(job) is None


def test_nothing_is_kept_of_a_stopped_run_or_of_code_from_elsewhere(cache):
    job = make_design("pirate-party").job(3, 1)
    baselines.keep(job, play_batch(job, 0, 2, False).totals)
    baselines.keep(replace(job, bots=("mine:Bot",) * 2), play_batch(job, 0, 3, False).totals)
    kept(make_design("snatch"))
    assert not cache.exists()


def test_a_damaged_or_newer_file_is_passed_over(cache):
    job, _ = kept(make_design("pirate-party"))
    [file] = cache.iterdir()
    text = file.read_text("utf-8")
    saved = json.loads(text)
    assert (saved["format"], saved["version"]) == ("rumpus-baseline", 1)
    altered = saved | {"totals": saved["totals"] | {"decisions": 1}}
    for damaged in (text[:-9], "", "[]", json.dumps(saved | {"version": 2}), json.dumps(altered)):
        file.write_text(damaged, "utf-8")
        assert baselines.recall(job) is None


def test_only_so_many_are_kept_and_a_folder_that_cannot_be_written_is_no_error(cache, monkeypatch):
    monkeypatch.setattr(baselines, "MOST_FILES", 2)
    design = make_design("pirate-party")
    for seed in range(4):
        kept(design, seed)
    files = list(cache.iterdir())
    assert len(files) == 2
    monkeypatch.setenv("RUMPUS_CACHE", str(files[0]))
    assert baselines.recall(kept(design)[0]) is None
