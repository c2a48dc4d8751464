"""Intervals cover known values, and comparisons cry wolf, at about their stated rates."""

from collections import Counter

import pytest

import rumpus
from rumpus.contract import SeededDice
from rumpus.lab import stats
from tests.fixtures.puzzles import Gamble, game_of

RUNS = 600
SLACK = 0.03  # over three standard errors of a rate of 5% in that many runs


def covers(estimates, truth):
    return sum(one.low <= truth <= one.high for one in estimates) / RUNS


def rolls(games):
    dice = SeededDice(games)
    return [Counter(dice.roll(6) for _ in range(games)) for _ in range(RUNS)]


@pytest.mark.parametrize("games", [40, 300])
def test_intervals_cover_the_facts_of_a_die(games):
    runs = rolls(games)
    assert covers([stats.share(run[6], games) for run in runs], 1 / 6) == pytest.approx(
        0.95, abs=SLACK
    )
    assert covers([stats.average(stats.Sample.of(run)) for run in runs], 3.5) == pytest.approx(
        0.95, abs=SLACK
    )
    assert covers([stats.quantile(run, 75) for run in runs], 5) >= 0.95 - SLACK
    gaps = [
        stats.difference(stats.share(a[1] + a[2], games), stats.share(b[1], games))
        for a, b in zip(runs, runs[1:] + runs[:1], strict=True)
    ]
    assert covers(gaps, 1 / 6) == pytest.approx(0.95, abs=SLACK)


def test_wilsons_interval_for_fifty_in_a_hundred():
    # 1.96 * sqrt(0.25 / 100 + 1.96^2 / 40000) / (1 + 1.96^2 / 100)
    assert stats.share(50, 100).reach == pytest.approx(0.09617, abs=1e-5)


@pytest.mark.slow
def test_a_simulations_interval_covers_the_exact_win_rate():
    game, exact = game_of(Gamble), (2 + 3 + 4) / 18
    runs = [
        rumpus.simulate(game, 100, seed=seed, workers=1)["seats"][0]["interval"]
        for seed in range(RUNS)
    ]
    assert sum(low <= exact <= high for low, high in runs) / RUNS == pytest.approx(0.95, abs=SLACK)


@pytest.mark.slow
def test_comparing_a_variant_with_itself_rarely_claims_a_difference():
    same = {"one": {}, "other": {}}
    runs = [
        rumpus.compare("pirate-party", same, games=100, seed=seed, workers=1) for seed in range(200)
    ]
    assert len({variant["digest"] for run in runs for variant in run["variants"]}) == 400
    claims = [run for run in runs if any(gap["detected"] for gap in run["differences"])]
    assert len(claims) / len(runs) <= stats.ERROR_RATE
    quiet = next(run for run in runs if run not in claims)
    assert "no detectable difference" in str(quiet["findings"]).lower()
