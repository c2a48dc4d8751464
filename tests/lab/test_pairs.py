"""Pairs that are stronger together are found, and other pairs are left alone."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rumpus
from rumpus.engine.errors import SetupError
from rumpus.engine.extras import Trial
from rumpus.engine.registry import get_game
from rumpus.lab.designs.reading import make_design
from rumpus.lab.figures import pair_screen, pairs
from rumpus.lab.figures.evidence import Evidence
from rumpus.lab.findings import on_pairs
from rumpus.lab.running.runner import Runner
from rumpus.lab.stats import Sample


def names(count):
    return [f"card {number}" for number in range(count)]


@pytest.fixture
def search(monkeypatch):
    """Searches a made-up deck: a seat wins 30%, plus the worth of each set that it holds."""
    import numpy as np

    job = make_design("monkey-love").job(2000, "")
    runner = Runner(1)

    def run(cards, worths, seed, changed=(), stop_after=None, **how):
        dice, run.phases = np.random.default_rng(seed), []

        def wins(gifts, games):
            rate = 0.3 + sum(worth for held, worth in worths.items() if {*held} <= {*gifts})
            return Sample.of_hits(int(dice.binomial(games, rate)), games)

        def play(runner, job, trials, games, phase, stage):
            run.phases.append(phase)
            runner.stopped = len(run.phases) == stop_after
            return [Evidence(wins(one.gifts, games), wins((), 9 * games)) for one in trials], []

        trials = [Trial("Cards", name, job.setup, job.setup, gifts=(name,)) for name in cards]
        monkeypatch.setattr(type(job.game), "trials", lambda game, setup: trials)
        monkeypatch.setattr(pairs, "play_trials", play)
        return pairs.PairSearch(job, changed, **how).answer(runner)

    return run


def test_one_pair_in_two_thousand_is_found_though_other_cards_are_stronger(search):
    worths = {("card 1",): 0.2, ("card 2",): 0.2, ("card 3",): -0.1, ("card 7", "card 40"): 0.2}
    found = search(names(64), worths, seed=1)
    best, *others = found.confirmed
    assert (found.screened, best.items) == (64 * 63 // 2, ("card 7", "card 40"))
    assert best.extra.low < 0.2 < best.extra.high
    assert not any(pair.edge for pair in others)
    assert len(set(search.phases)) == len(search.phases), "every heat and look has fresh seeds"
    [remark] = on_pairs.combinations(found, 4)
    assert remark.headline == "card 7 and card 40 are far stronger together than apart."


def test_cards_that_only_add_up_are_accused_no_more_often_than_stated(search):
    worths = {("card 0",): 0.15, ("card 1",): 0.1, ("card 2",): -0.1}
    runs = [search(names(5), worths, seed).confirmed for seed in range(200)]
    assert sum(any(pair.extra.low > 0 for pair in run) for run in runs) <= 200 * 0.05


def test_two_bad_cards_that_hurt_no_more_than_one_are_not_a_strong_pair(search):
    worths = {("card 0",): -0.2, ("card 1",): -0.2, ("card 0", "card 1"): 0.2}
    found = search(names(2), worths, seed=1)
    assert found.confirmed[0].extra.low > 0
    [remark] = on_pairs.combinations(found, 4)
    assert (remark.level, found.confirmed[0].to_json()["detected"]) == ("note", False)


@pytest.mark.parametrize(("least", "tried"), [(0, 45), (1, 1 + 2 * 8), (2, 1)])
def test_two_changed_cards_are_always_confirmed_together(search, least, tried):
    found = search(names(10), {}, 1, ["card 8", "card 9", "a fate"], least_changed=least)
    assert found.screened == tried
    assert ("card 8", "card 9") in [pair.items for pair in found.confirmed if pair.changed]


def test_a_search_that_is_stopped_while_screening_claims_nothing(search):
    found = search(names(30), {("card 1", "card 2"): 0.5}, seed=1, stop_after=1)
    assert (list(found.confirmed), list(on_pairs.combinations(found, 4))) == ([], [])


@settings(max_examples=30, deadline=None)
@given(st.integers(2, 24), st.floats(0.1, 1), st.integers())
def test_every_pair_is_in_some_hand_and_no_hand_has_a_card_twice(cards, share, seed):
    lots, every = Random(seed), list(combinations(names(cards), 2))
    couples = lots.sample(every, max(1, round(share * len(every))))
    hands = pair_screen.deal(couples, lots)
    met = {frozenset(two) for hand in hands for two in combinations(hand, 2)}
    assert met >= set(map(frozenset, couples))
    assert all(len(set(hand)) == len(hand) <= pair_screen.HAND for hand in hands)


def test_without_luck_the_finalists_are_the_pairs_that_add_most():
    lots, spent = Random(1), Counter()
    alone = {name: lots.uniform(-0.3, 0.3) for name in names(40)}
    bonus = {("card 3", "card 9"): 0.05, ("card 9", "card 20"): 0.03, ("card 5", "card 6"): -0.3}

    def play(hands, games, heat):
        spent[heat] += games * len(hands)
        extras = [sum(more for two, more in bonus.items() if {*two} <= {*hand}) for hand in hands]
        both = zip(hands, extras, strict=True)
        return [(sum(map(alone.get, hand)) + extra, games) for hand, extra in both]

    couples = list(combinations(alone, 2))
    assert pair_screen.screen(couples, 100, play, "1")[:2] == list(bonus)[:2]
    assert spent.total() == pytest.approx(pair_screen.games_needed(couples, 100), rel=0.25)


def test_pairs_are_refused_where_there_are_none_to_try():
    with pytest.raises(SetupError, match="Ninja Island has no cards that a player holds"):
        rumpus.simulate("pirate-party", 10**9, pairs=True, workers=1)
    with pytest.raises(SetupError, match="not in a sweep"):
        rumpus.compare("monkey-love", sweep={"max_rounds": "1,2"}, pairs=True, workers=1)
    monkeys = [{"name": name, "feed": 1} for name in names(pairs.MOST_CARDS)]
    with pytest.raises(SetupError, match="among 200 different cards, and this deck has 2"):
        rumpus.simulate("monkey-love", pairs=True, content={"monkeys": monkeys}, workers=1)


def test_two_new_cards_that_win_together_head_the_verdict_unasked():
    """He scores 4 and cannot be fed, but nobody feeds once the alarm has gone."""
    ours = get_game("monkey-love").content()
    glutton = {"name": "Horace", "feed": 50, "ability": "extra_score", "amount": 3}
    bell = {"name": "Dinner Bell", "colour": "alarm", "needs": 1}
    deck = {"monkeys": [*ours["monkeys"], glutton], "actions": [*ours["actions"], bell]}
    variants = {"Ours": {}, "New": {"content": deck}}
    found = rumpus.compare("monkey-love", variants, games=200, trial_games=10, seed=1, workers=1)
    [pair] = found["pairs"]
    assert (pair["items"], pair["detected"]) == (["Horace", "Dinner Bell"], True)
    assert pair["extra"] == pytest.approx(pair["together"] - sum(pair["alone"]))
    assert found["findings"][0]["headline"].endswith("stronger together than apart.")
