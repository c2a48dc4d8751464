"""Reports on small games say what arithmetic says."""

import re
from functools import cache
from statistics import mean, stdev

import pytest

from rumpus.cli.sim import show
from rumpus.contract import Rules, Trial
from rumpus.engine.errors import SetupError
from rumpus.lab import stats
from rumpus.lab.designs.design import Design
from rumpus.lab.designs.reading import make_design
from rumpus.lab.designs.variants import read_knob
from rumpus.lab.experiments import comparison, tuning
from rumpus.lab.experiments.study import study
from rumpus.lab.experiments.targets import read_target
from rumpus.lab.figures import metrics
from rumpus.lab.figures.measuring import run_job
from rumpus.lab.findings import on_setup
from rumpus.lab.report.page import render
from rumpus.lab.running.runner import Runner
from tests.lab.reading import number, rows_of, tables
from tests.small_games.coop import Coop
from tests.small_games.kuhn import Hand, Kuhn
from tests.small_games.noughts import Noughts
from tests.small_games.sealed import SealedBids


def at_random(game, players=None, **options):
    return Design(game(), players, options, bots=["random"])


def simulate(design, games):
    with Runner(1) as runner:
        return run_job(runner, design.job(games, 1))


@cache
def report(game, games, players=None):
    with pytest.MonkeyPatch.context() as patch, Runner(1) as runner:
        patch.setattr("rumpus.lab.figures.skill.MOST_GAMES", 40)
        return study(runner, at_random(game, players), games, 1, None if game is Dealt else 0)


def findings(result):
    return {remark.headline: remark.detail for remark in result.remarks()}


def holds(interval, value):
    """With half as much again to spare, so that no seed need be chosen."""
    low, high = interval
    return abs((low + high) / 2 - value) <= 0.75 * (high - low)


class Dealt(Kuhn):
    """The first seat is paid for each chip of the bet over 1, which never changes who wins."""

    def rules(self, setup):
        return PaidRules(setup.options.bet - 1)

    def trials(self, setup):
        return [
            Trial("Perks", "Rebate", self.setup(options={"bet": 3}), setup, cost=1, currency="coin")
        ]


class PaidRules(Rules):
    def __init__(self, bonus):
        self.bonus = bonus

    def start(self, dice, log):
        hand = Paid(1, False, dice)
        hand.bonus = self.bonus
        return hand


class Paid(Hand):
    def outcome(self):
        if outcome := super().outcome():
            outcome.scores[0] += self.bonus
        return outcome


def test_poker_s_findings_follow_the_chips():
    result = report(Kuhn, 8000)
    first, second = result.to_json()["seats"]
    assert holds(first["score_interval"], 1 / 8)
    assert second["mean_score"] == -first["mean_score"]
    [detail] = [
        text for head, text in findings(result).items() if re.search("first has.* edge", head)
    ]
    assert f"mean score is {first['mean_score']:.2f}" in detail
    assert not re.search(r"win rate|\bwins\b", " ".join(findings(result).values()))
    shown, _ = tables(result)["scores", "By order of play", "Plays first", ""]
    assert number(shown) == pytest.approx(first["mean_score"], abs=0.005)


def test_a_seat_that_wins_more_pots_and_loses_chips_has_no_edge():
    class Raked(Dealt):
        def rules(self, setup):
            return PaidRules(-1)

    run = simulate(at_random(Raked), 2000)
    assert holds(stats.rate(run.seat(0)).interval, 9 / 16)
    assert holds(stats.average(run.scores.seat(0)).interval, 1 / 8 - 1)
    assert "Whoever plays second has an edge." in [each.headline for each in on_setup.remarks(run)]


def test_an_item_that_pays_two_chips_and_wins_no_pot_is_found():
    result = report(Dealt, 300)
    [effect] = result.to_json()["effects"]
    assert holds(effect["interval"], 2)
    detail = findings(result)["Rebate is far too good for its price."]
    assert f"score by +{effect['effect']:.2f} points" in detail
    assert "Perks, in points of score" in render(result)


def test_the_mean_score_of_several_seats_has_the_spread_of_their_mean_in_each_game():
    run = simulate(Design(SealedBids(), 3, bots=["random"]), 90)
    each_game = [
        mean(int(row[f"score_{(entrant + int(row['game'])) % 3}"]) for entrant in (0, 1))
        for row in rows_of(run.job)
    ]
    sample = run.scores.entrants([0, 1])
    assert sample.mean == pytest.approx(mean(each_game))
    assert (sample.spread / 89) ** 0.5 == pytest.approx(stdev(each_game))


def test_sealed_bids_are_fair_and_make_two_fifths_a_lot():
    result = report(SealedBids, 2000)
    lots = result.main.job.setup.options.lots
    assert all(holds(seat["score_interval"], 0.4 * lots) for seat in result.to_json()["seats"])
    assert not re.search("edge|handicap|Ties|Draws", " ".join(findings(result)))


def test_draws_are_draws(capsys):
    result = report(Noughts, 1500)
    assert holds(result.to_json()["draws"]["interval"], 8 / 63)
    assert holds(result.to_json()["seats"][0]["interval"], 737 / 1260)
    assert {"Whoever plays first has an edge.", "Skill pays."} <= findings(result).keys()
    assert ("endings", "By result", "A draw", "") in tables(result)
    assert "nobody wins" not in render(result).lower()
    show(result.main)
    assert f"Draws: {result.main.drawn().value:.1%}" in capsys.readouterr().out


@pytest.mark.parametrize(("players", "who"), [(1, "The player wins"), (2, "The players win")])
def test_a_game_played_together_says_how_hard_it_is(players, who, capsys):
    result = report(Coop, 1000, players)
    counts = result.to_json()["player_counts"]
    assert [each["players"] for each in counts] == [1, 2, 3]
    assert all(map(holds, [each["interval"] for each in counts], [1 / 2, 1 / 3, 2 / 9]))
    rate = f"{counts[players - 1]['win_rate']:.1%}"
    assert {
        f"{who} {rate} of games.",
        "The game is easiest with 1 player, and hardest with 3 players.",
        "The commonest way to lose is “swept away”.",
    } <= findings(result).keys()
    shown = tables(result)
    assert ("endings", "How the game is lost", "Bridge broke", "") in shown
    assert not re.search(
        "nobody|even share|rivals|order of play", str([shown, findings(result)]), re.I
    )
    show(result.main)
    assert re.search(rf"The players +{rate}", capsys.readouterr().out)


def test_comparisons_follow_what_the_game_is_played_for():
    def gaps(game, **options):
        with Runner(1) as runner:
            designs = {"as is": at_random(game), "changed": at_random(game, **options)}
            result = comparison.compare(runner, designs, 1500, 1)
        assert ("scores", "In each variant") in {place[:2] for place in tables(result)}
        return {each["metric"]: each for each in result.to_json()["differences"]}

    # A called bet is as often won as lost, so its size changes nobody's mean.
    assert holds(gaps(Kuhn, bet=2)["first-score"]["interval"], 0)
    assert holds(gaps(Dealt, bet=2)["score"]["interval"], 1 / 2)
    assert "draws" in gaps(Noughts)
    harder = gaps(Coop, planks=2)
    assert harder["players"]["interval"][1] < 0
    assert not {"first", "unwon"} & harder.keys()


def test_tuning_for_a_mean_score():
    base = at_random(Dealt)
    with Runner(1) as runner:
        aims = ["first player's mean score 2..2.4"]
        result = tuning.tune(runner, base, [read_knob(base, "bet=1..5")], aims, 100, 5, 1)
    assert result.changes == {"bet": 3}


@pytest.mark.parametrize(
    ("game", "text", "key", "span"),
    [
        (Coop, "players win 60%", "players", (0.6, 0.6)),
        (Coop, "win rate 40-60%", "players", (0.4, 0.6)),
        (Coop, "the party wins 60%", "the-party", (0.6, 0.6)),
        (Coop, "mean score 2", "score", (2, 2)),
        (Noughts, "draws 5..10%", "draws", (0.05, 0.1)),
        (Kuhn, "first-score -0.1..0.1", "first-score", (-0.1, 0.1)),
        (Kuhn, "First player's mean score between −2 and -1 points", "first-score", (-2, -1)),
    ],
)
def test_targets(game, text, key, span):
    target = read_target(at_random(game).job(1, 1), text)
    assert (target.metric.key, target.low, target.high) == (key, *span)


@pytest.mark.parametrize("game", [Coop, Kuhn, Noughts, SealedBids])
def test_each_figure_that_the_page_offers_can_be_aimed_at_and_only_a_score_below_zero(game):
    job = at_random(game).job(1, 1)
    for metric in metrics.suggested(job):
        assert (
            read_target(job, f"{metric.label} about 5{metric.unit or '%'}").metric.key == metric.key
        )
    with pytest.raises(SetupError, match="needs a number of rounds"):
        read_target(job, "median -5")


def test_the_console_keeps_roles_apart_in_the_order_of_play(capsys):
    show(simulate(make_design("pirate-party"), 30))
    said = capsys.readouterr().out
    assert "Pirates, going first" in said
    assert "Plays first" not in said
