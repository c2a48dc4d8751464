"""The figures by which set-ups are compared and tuned."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import inf

from rumpus.engine.state import CAP
from rumpus.lab import stats
from rumpus.lab.figures import words
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.yardsticks import SCORE, played_for
from rumpus.lab.running.job import Job
from rumpus.lab.running.watching import FLOW, HALFWAY, SKIPPED
from rumpus.lab.stats import Estimate, Sample

SCORE_UNIT = "points"


@dataclass(frozen=True)
class Metric:
    """`read` takes a simulation and the size of the family. A rate has no `unit`.

    A `watched` figure is known only from games that are followed in detail.
    """

    key: str
    label: str
    read: Callable[[Simulation, int], Estimate]
    unit: str = ""
    watched: bool = False
    signed: bool = False

    def show(self, value: float) -> str:
        return words.number(value) if self.unit else words.percent(value)

    def amount(self, value: float) -> str:
        return f"{self.show(value)} {self.unit}".strip()

    def span(self, estimate: Estimate) -> str:
        return words.number_span(estimate) if self.unit else words.rate_span(estimate)

    def gap(self, value: float, signed: bool = True) -> str:
        return words.number(value, signed) if self.unit else words.points(value, signed)

    def gap_span(self, gap: Estimate) -> str:
        return f"{self.gap(gap.low)} to {self.gap(gap.high)}"

    @property
    def gap_unit(self) -> str:
        return self.unit or "points"


def slug(name: str) -> str:
    return re.sub(r"\W+", "-", name.casefold()).strip("-")


def _rate(key: str, label: str, sample: Callable[[Simulation], Sample]) -> Metric:
    return Metric(key, label, lambda simulation, family: stats.rate(sample(simulation), family))


def _mean(key: str, label: str, unit: str, sample: Callable[[Simulation], Sample]) -> Metric:
    return Metric(key, label, lambda each, family: stats.average(sample(each), family), unit)


def _score(key: str, label: str, sample: Callable[[Simulation], Sample]) -> Metric:
    return replace(_mean(key, label, SCORE_UNIT, lambda each: sample(each.scores)), signed=True)


def _side(name: str, simulation: Simulation) -> Sample:
    return simulation.by_side().get(name, Sample())


def _skips(simulation: Simulation) -> Sample:
    stories = simulation.totals.stories
    return stories.amounts.get((FLOW, SKIPPED, ""), Sample()).among(stories.games)


def _first_edge(simulation: Simulation, family: int) -> Estimate:
    order = simulation.by_order()
    return stats.rate(order[0], family).shifted(-sum(each.mean for each in order) / len(order))


def _lasting(least: float, most: float, simulation: Simulation) -> Sample:
    rounds = simulation.rounds()
    hits = sum(times for length, times in rounds.items() if least <= length <= most)
    return Sample.of_hits(hits, simulation.games)


def _out_early(simulation: Simulation) -> Sample:
    stories = simulation.totals.stories
    return stories.wipe_outs.among(stories.games)


def _lead_held(simulation: Simulation) -> Sample:
    return simulation.totals.stories.leaders.get(HALFWAY, Sample())


def _watched(metric: Metric) -> Metric:
    return replace(metric, watched=True)


def _first_turn(simulation: Simulation, family: int) -> Estimate:
    first, later = (simulation.when_opening(simulation.sides[0], opens) for opens in (True, False))
    estimate = simulation.yardstick.estimate
    gap = stats.difference(estimate(first, family), estimate(later, family))
    return gap if simulation.yardstick is SCORE else gap.scaled(100)


def _ended(reason: str, simulation: Simulation, family: int) -> Estimate:
    return simulation.ended_by(reason, family)


FIRST = _rate("first", "First player's win rate", lambda each: each.by_order()[0])
FIRST_EDGE = Metric("first-edge", "First player's edge over an even share", _first_edge)
FIRST_TURN = Metric("first-turn", "What going first is worth", _first_turn, "points")
TOGETHER = _rate("players", "Players' win rate", Simulation.everyone)
MEAN_SCORE = _score("score", "Mean score", Simulation.everyone)
FIRST_SCORE = _score("first-score", "First player's mean score", lambda each: each.by_order()[0])
FIRST_LEAD = _score(
    "first-lead", "First player's score above the average", lambda each: each.leads.by_order()[0]
)
FIRST_TURN_SCORE = replace(FIRST_TURN, read=lambda each, family: _first_turn(each.scores, family))
MEAN = _mean("mean", "Average length", "rounds", lambda each: Sample.of(each.rounds()))
MEDIAN = Metric(
    "median", "Median length", lambda each, n: stats.quantile(each.rounds(), 50, n), "rounds"
)
TAIL = Metric(
    "p90",
    "Length within which 9 games in 10 end",
    lambda each, n: stats.quantile(each.rounds(), 90, n),
    "rounds",
)
UNWON = Metric("unwon", "Games that nobody wins", Simulation.unwon)
TIED = Metric("tied", "Games with a shared win", Simulation.tied)
DRAWN = Metric("draws", "Games that are drawn", Simulation.drawn)
ALL_LOSE = Metric("all-lose", "Games that everyone loses", Simulation.lost_by_all)
COMEBACKS = _watched(
    _rate("comebacks", "Halfway leaders who lose", lambda each: each.totals.stories.comebacks)
)
SKIPS = _watched(_mean("skipped", "Skipped turns in a game", "turns", _skips))
OUT_EARLY = _watched(_rate("out-early", "Games with a player out by halfway", _out_early))
LEAD_HELD = _watched(_rate("lead-held", "Halfway leader's win rate", _lead_held))


def lasting_at_least(rounds: int) -> Metric:
    label = f"Games of {words.count(rounds, 'round')} or more"
    return _rate("long", label, partial(_lasting, rounds, inf))


def ending_within(rounds: int) -> Metric:
    label = f"Games over within {words.count(rounds, 'round')}"
    return _rate("short", label, partial(_lasting, 0, rounds))


def win_rate(name: str, samples: Callable[[Simulation], Mapping[str, Sample]]) -> Metric:
    """Of one of a simulation's sides, places in the order of play or loadouts."""
    return _rate(slug(name), f"Win rate: {name}", lambda each: samples(each).get(name, Sample()))


def lead(name: str, samples: Callable[[Simulation], Mapping[str, Sample]]) -> Metric:
    label = f"Score above the average: {name}"
    return _score(f"{slug(name)}-lead", label, lambda run: samples(run.leads).get(name, Sample()))


def all_lose(simulations: Sequence[Simulation]) -> Metric:
    """The games that nobody wins, less any draws."""
    return ALL_LOSE if any(each.has_unwon_draws for each in simulations) else UNWON


def undecided(simulations: Sequence[Simulation]) -> list[Metric]:
    """The ways in which rivals who play to win can end without one winning side."""
    job = simulations[0].job
    if played_for(job.game) is SCORE or all(each.job.is_cooperative for each in simulations):
        return []
    nobody = all_lose(simulations)
    return [*[DRAWN] * (nobody is ALL_LOSE), nobody, TIED]


def ending(reason: str) -> Metric:
    label = f"Games that end with “{words.ending(reason)}”"
    if reason == CAP:
        label = "Games cut short by the round limit"
    return Metric(slug(reason), label, partial(_ended, reason))


def sides(job: Job) -> list[Metric]:
    names = job.game.side_names(job.setup.players)
    return [
        _rate(slug(name), f"{words.whose(name)} win rate", partial(_side, name)) for name in names
    ]


def side_scores(job: Job) -> list[Metric]:
    return [
        _score(f"{slug(name)}-score", f"{words.whose(name)} mean score", partial(_side, name))
        for name in job.game.side_names(job.setup.players)
    ]


def challenger(job: Job) -> Metric:
    noun = job.game.loadout_noun or "bot"
    return _rate("challenger", f"First {noun}'s win rate", lambda each: each.entrants([0]))


def challenger_score(job: Job) -> Metric:
    label = f"First {job.game.loadout_noun or 'bot'}'s mean score"
    return _score("challenger-score", label, lambda each: each.entrants([0]))


def _results(simulations: Sequence[Simulation]) -> list[Metric]:
    """How well the players do, by what they play for."""
    job = simulations[0].job
    for_score = played_for(job.game) is SCORE
    same_sides = len({len(set(simulation.sides)) for simulation in simulations}) == 1
    if all(each.job.is_cooperative for each in simulations):
        return [MEAN_SCORE if for_score else TOGETHER]
    if job.game.has_roles and for_score:
        return side_scores(job)
    if job.game.has_roles:
        is_mirrored = len(sides(job)) == 2 and not any(each.unwon().value for each in simulations)
        return sides(job)[is_mirrored:]
    has_challenger = same_sides and any(_has_challenger(each.job) for each in simulations)
    has_opener = any(each.has_opener for each in simulations)
    if not for_score:
        first = (FIRST if same_sides else FIRST_EDGE) if has_opener else sides(job)[0]
        return [*[challenger(job)] * has_challenger, first]
    # Where one's gain is another's loss, the mean is always nothing.
    has_mean = any(each.scores.everyone().squares for each in simulations)
    first = (FIRST_LEAD if has_mean else FIRST_SCORE) if has_opener else side_scores(job)[0]
    return [*[challenger_score(job)] * has_challenger, first, *[MEAN_SCORE] * has_mean]


def compared(simulations: Sequence[Simulation]) -> list[Metric]:
    """What is worth comparing: every figure costs the others some power, so none is repeated."""
    job, metrics = simulations[0].job, _results(simulations)
    optional = [ending(CAP), *undecided(simulations), COMEBACKS, SKIPS]
    reasons = sorted({reason for each in simulations for reason in each.endings()} - {CAP})
    # Between roles, an ending says who won.
    if len(reasons) > 1 and (job.is_cooperative or not job.game.has_roles):
        optional += [ending(reason) for reason in reasons[len(reasons) == 2 :]]
    metrics += [MEAN, *(m for m in optional if any(m.read(each, 1).value for each in simulations))]
    return [metric for metric in metrics if any(metric.read(s, 1).games for s in simulations)]


def _has_challenger(job: Job) -> bool:
    loadouts = job.setup.loadouts
    return len(set(job.bots)) > 1 or any(loadout != loadouts[0] for loadout in loadouts)


def tunable(job: Job) -> list[Metric]:
    fixed = [FIRST, challenger(job), MEDIAN, MEAN, TAIL, ending(CAP), UNWON, TIED]
    scores = [*side_scores(job), FIRST_SCORE, challenger_score(job), MEAN_SCORE]
    together = [TOGETHER] * job.is_cooperative
    return [*sides(job), *together, *fixed, DRAWN, *scores, COMEBACKS, SKIPS]


def suggested(job: Job) -> list[Metric]:
    """Those of `tunable` that suit the game, with what it is played for first."""
    game, lengths = job.game, [MEDIAN, MEAN, TAIL, ending(CAP)]
    for_score, has_loadouts = played_for(game) is SCORE, bool(game.loadout_noun)
    if job.is_cooperative:
        return [*([MEAN_SCORE] if for_score else [TOGETHER, MEAN_SCORE]), *lengths, SKIPS]
    if for_score:
        roles, first = side_scores(job) * game.has_roles, [challenger_score(job)] * has_loadouts
        return [*roles, FIRST_SCORE, *first, MEAN_SCORE, *lengths, SKIPS]
    wins = [*sides(job) * game.has_roles, FIRST, *[challenger(job)] * has_loadouts]
    return [*wins, *lengths, UNWON, TIED, DRAWN, MEAN_SCORE, COMEBACKS, SKIPS]
