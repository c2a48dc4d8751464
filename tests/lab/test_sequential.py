"""Stopping early keeps the stated error rate. The games are coins, whose true odds are known."""

from functools import partial
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.random import default_rng

from rumpus.engine.extras import Setup, Trial
from rumpus.engine.sheets import Sheet
from rumpus.lab import stats
from rumpus.lab.designs.changes import Change, Changes
from rumpus.lab.figures import item_effects
from rumpus.lab.figures.evidence import Evidence
from rumpus.lab.figures.item_effects import Causes, Inquiry
from rumpus.lab.figures.peers import MARGIN
from rumpus.lab.findings.on_items import verdicts
from rumpus.lab.running.runner import Runner
from rumpus.lab.sequential import Looks
from rumpus.lab.stats import Sample

SETUP = Setup(2, None)
SHEET = Sheet("cards", None)


def edge(sample, family):
    return stats.rate(sample, family).shifted(-0.5)


def toss_until_settled(looks, chance, coins):
    sample = Sample()
    while looks.more:
        sample.merge(Sample.of_hits(int(coins.binomial(looks.more, chance)), looks.more))
        answer = looks.see(partial(edge, sample))
    return answer


def test_a_fair_coin_is_accused_once_in_twenty_at_most_however_eagerly_play_stops():
    coins, runs = default_rng(1), 4000
    eager = partial(Looks, 20_000, 0.01, first=100, clear=lambda found: found.beyond(0) != 0)
    wrong = sum(toss_until_settled(eager(), 0.5, coins).beyond(0) != 0 for _ in range(runs))
    # The looks overlap, so the rate is between the last look's share, 4%, and the whole 5%.
    assert 0.03 < wrong / runs < 0.055


@given(st.integers(1, 30_000), st.floats(0.005, 0.2), st.floats(0, 1), st.integers(1, 50))
def test_play_ends_within_its_games_with_an_answer_that_is_clear_or_narrow(most, reach, odds, rows):
    looks = Looks(most, reach, rows)
    answer = toss_until_settled(looks, odds, default_rng(most))
    assert answer.games == looks.games <= most
    assert answer.games == most or answer.reach <= max(reach, abs(answer.beyond(0)))


@pytest.fixture
def inquire(monkeypatch):
    """Runs the lab's whole procedure on items whose true effects are given."""
    coins = default_rng(2)

    def run(truth, changed, others=False, how_changed="new", **kind):
        def play(runner, job, trials, games, phase, stage):
            def wins(effect):
                return Sample.of_hits(int(coins.binomial(games, 0.5 + effect)), games)

            control = wins(0)
            return [Evidence(wins(truth[trial.item]), control) for trial in trials], []

        monkeypatch.setattr(item_effects, "play_trials", play)
        trials = [Trial("Cards", name, SETUP, SETUP, **kind) for name in truth]
        game = SimpleNamespace(
            sheets=[SHEET],
            sides=lambda players: [0, 1],
            trials=lambda setup: trials,
            trials_of=lambda setup, names: [each for each in trials if each.item in names],
        )
        job = SimpleNamespace(game=game, setup=SETUP, games=2000)
        rows = [Change(SHEET, name, how_changed, {"copies": (1, 2)}) for name in changed]
        return Inquiry(job, Changes(SETUP, rows), others=others).answer(Runner(1)).effects

    return run


AT_THE_MARGIN = {f"card {at}": MARGIN * (-1) ** at for at in range(8)}
THREE = ["card 0", "card 1", "card 2"]


@pytest.mark.parametrize(
    ("changed", "settings"),
    [
        (THREE[:1], {"cost": 5}),
        (THREE, {"cost": 5}),
        (THREE[:2], {}),
        ([], {"others": True}),
        (THREE, {"held": False}),
    ],
    ids=["priced", "three priced", "two cards", "unchanged", "fates"],
)
def test_rows_on_the_very_margin_are_accused_in_one_run_of_twenty_at_most(
    inquire, changed, settings
):
    runs = [inquire(AT_THE_MARGIN, changed, **settings) for _ in range(200)]
    assert sum(any(effect.out_of_line for effect in run) for run in runs) <= 10


def test_a_priced_row_is_tried_alone_until_it_is_clear_or_known_to_three_points(inquire):
    truth = {"fair": 0, "cheap": 0.4, "other": 0}
    [fair], [cheap] = inquire(truth, ["fair"], cost=5), inquire(truth, ["cheap"], cost=5)
    assert (fair.out_of_line, fair.best.reach <= 0.03) == (0, True)
    # Two arms of n coins differ by 2.05 * sqrt(0.5 / n), which is 0.03 at about 2,340.
    assert 2300 < fair.best.games < 2600
    assert (cheap.best.games, cheap.out_of_line > 0.2) == (200, True)


def test_a_card_is_judged_by_its_peers_average_and_a_fate_by_their_range(inquire):
    truth = {"a": -0.3, "b": -0.2, "c": -0.1, "d": 0.2, "kind": 0.15, "kindest": 0.4}
    changed = ["kind", "kindest"]
    cards, fates = inquire(truth, changed), inquire(truth, changed, held=False)
    assert [each.trial.item for each in cards if each.out_of_line > 0] == changed
    assert [each.trial.item for each in fates if each.out_of_line > 0] == ["kindest"]
    assert not any(each.out_of_line for each in inquire(truth, [], others=True, held=False))
    assert cards[0].usual.value == pytest.approx(-0.1, abs=0.04)


def test_a_row_that_was_already_out_of_line_is_said_to_be_so_still(inquire):
    truth = {"a": 0, "b": 0, "c": 0.1, "d": -0.1, "great": 0.4}
    [card, *_] = effects = inquire(truth, ["great"], how_changed="changed")
    assert [remark.headline for remark in verdicts(Causes(effects[:1]), 2)] == [
        "great is still far stronger than its peers."
    ]
    [fate, *_] = inquire(truth, ["great"], how_changed="changed", held=False)
    assert (card.before.best.value, fate.out_of_line) == (pytest.approx(0.4, abs=0.08), 0)
