"""Compares variants with a baseline. A sweep is a comparison of many."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from math import inf, prod

from rumpus.engine.errors import SetupError
from rumpus.engine.events import Json
from rumpus.lab import stats
from rumpus.lab.designs.changes import Changes, changes_between
from rumpus.lab.designs.design import USUAL_GAMES, Design, pick_seed
from rumpus.lab.designs.variants import Knob, name_point
from rumpus.lab.figures import metrics, words
from rumpus.lab.figures.item_effects import Causes, Inquiry
from rumpus.lab.figures.measuring import PLAYING, run_jobs
from rumpus.lab.figures.metrics import Metric
from rumpus.lab.figures.pairs import Pairs, PairSearch, check_pairs
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.findings import on_pairs
from rumpus.lab.findings.on_items import verdicts
from rumpus.lab.findings.remarks import Remark, mishaps, worst_first
from rumpus.lab.running import baselines
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import Runner
from rumpus.lab.running.workers import Cluster
from rumpus.lab.stats import Estimate, Sample

MOST_VARIANTS = 200
MOST_WATCHED = 5000
BESIDE_TRIALS = 1000  # games for each variant, where trials answer the question
BESIDE_PRICED_TRIALS = 400  # those take whole games, in their thousands
BASELINE_SEEDS = 1_000_003  # seeds this far apart have the same baseline, and nothing else alike


@dataclass(frozen=True)
class Gap:
    """A variant's figure less the baseline's."""

    variant: int
    metric: Metric
    new: Estimate
    old: Estimate
    difference: Estimate
    detectable: float

    @property
    def detected(self) -> bool:
        return self.difference.beyond(0) != 0

    @property
    def size(self) -> float:
        """The least that it can be, on a scale that rates and means roughly share."""
        scale = 2 * max(abs(self.old.value), abs(self.new.value), 1) if self.metric.unit else 1
        return abs(self.difference.beyond(0)) / scale


@dataclass(frozen=True)
class Comparison:
    """All the intervals of differences hold together 95 times in 100."""

    names: Sequence[str]
    variants: Sequence[Simulation]
    seed: int
    stopped: bool
    baseline: int = 0
    knobs: Sequence[Knob] = ()
    causes: Mapping[int, Causes] = field(default_factory=dict)
    pairs: Mapping[int, Pairs] = field(default_factory=dict)

    @property
    def simulations(self) -> list[Simulation]:
        trials = [each for causes in self.causes.values() for each in causes.simulations]
        trials += [each for pairs in self.pairs.values() for each in pairs.simulations]
        return [*self.variants, *trials]

    @cached_property
    def metrics(self) -> list[Metric]:
        return metrics.compared(self.variants)

    @property
    def family(self) -> int:
        return max(1, len(self.metrics) * (len(self.variants) - 1))

    @cached_property
    def gaps(self) -> list[Gap]:
        gaps, base, family = [], self.variants[self.baseline], self.family
        for (at, variant), metric in product(enumerate(self.variants), self.metrics):
            new, old = metric.read(variant, 1), metric.read(base, 1)
            if at != self.baseline and min(new.games, old.games) > 1:
                gap = stats.difference(metric.read(variant, family), metric.read(base, family))
                gaps.append(Gap(at, metric, new, old, gap, stats.detectable(gap, family)))
        return gaps

    def scores(self) -> dict[str, list[Estimate]]:
        """Each side's mean score in each variant, if the game keeps any."""
        if not any(each.has_scores for each in self.variants):
            return {}
        runs = [each.scores.by_team() for each in self.variants]
        return {
            name: [stats.average(run.get(name, Sample())) for run in runs]
            for name in dict.fromkeys(name for run in runs for name in run)
        }

    def remarks(self) -> list[Remark]:
        remarks = list(mishaps(self.simulations, self.stopped))
        remarks += self._trends() if self.knobs else self._changes()
        for at, variant in enumerate(self.variants):
            sides = len(set(variant.sides))
            found = [
                *verdicts(self.causes.get(at, Causes()), sides),
                *on_pairs.combinations(self.pairs.get(at, Pairs()), sides),
            ]
            whose = f"In {self.names[at]}: " if len(self.variants) > 2 else ""
            remarks += [replace(remark, detail=whose + remark.detail) for remark in found]
        return worst_first(remarks)

    def _changes(self) -> Iterator[Remark]:
        for at, name in enumerate(self.names):
            gaps = [gap for gap in self.gaps if gap.variant == at]
            for gap in gaps:
                if gap.detected:
                    metric, way = gap.metric, "up" if gap.difference.value > 0 else "down"
                    headline = (
                        f"{metric.label}: {way} from {metric.show(gap.old.value)} to "
                        f"{metric.show(gap.new.value)} {metric.unit}".strip()
                    )
                    detail = (
                        f"That is {metric.gap(gap.difference.value)} {metric.gap_unit} "
                        f"({metric.gap_span(gap.difference)}), from "
                        f"{words.count(gap.new.games, 'game')} with {name} and "
                        f"{gap.old.games:,} with {self.names[self.baseline]}."
                    )
                    yield Remark("change", f"{headline}.", detail, "differences", gap.size)
            if same := [gap for gap in gaps if not gap.detected]:
                other = "" if len(same) == len(gaps) else "other "
                whole = " in whole games" * (at in self.causes)
                headline = f"{name}: no {other}detectable difference{whole}."
                yield Remark("note", headline, _limits(same), "differences", 3)

    def _trends(self) -> Iterator[Remark]:
        flat = []
        for metric in self.metrics:
            gaps = [gap for gap in self.gaps if gap.metric is metric]
            if not any(gap.detected for gap in gaps):
                flat += sorted(gaps, key=lambda gap: gap.detectable)[-1:]
                continue
            values = self._values(metric)
            (least, low), (most, high) = min(values), max(values)
            span = f"{metric.show(least)} to {metric.show(most)} {metric.unit}".strip()
            detail = f"It is lowest at {low} and highest at {high}."
            weight = max(gap.size for gap in gaps)
            yield Remark("change", f"{metric.label}: from {span}.", detail, "plots", weight)
            job = self.variants[0].job
            has_rivals = job.game.has_roles and not job.is_cooperative
            if has_rivals and metric is self.metrics[0] and not metric.unit:
                even = 1 / len(set(self.variants[0].sides))
                value, name = min(values, key=lambda pair: abs(pair[0] - even))
                detail = (
                    f"{metric.label} there is {metric.show(value)}. "
                    "It was picked as the best of many, so confirm it with another seed."
                )
                yield Remark("note", f"The sides are most even at {name}.", detail, "plots", 4)
        if flat:
            other = "" if len(flat) == len(self.metrics) else "other "
            yield Remark("note", f"No {other}detectable difference.", _limits(flat), "plots")

    def _values(self, metric: Metric) -> list[tuple[float, str]]:
        read = zip((metric.read(each, 1) for each in self.variants), self.names, strict=True)
        return [(estimate.value, name) for estimate, name in read if estimate.games]

    def to_json(self) -> Json:
        return {
            "game": self.variants[0].job.game.id,
            "seed": self.seed,
            "baseline": self.names[self.baseline],
            "variants": [
                {"name": name, **variant.to_json()}
                for name, variant in zip(self.names, self.variants, strict=True)
            ],
            "differences": [
                {
                    "variant": self.names[gap.variant],
                    "metric": gap.metric.key,
                    "difference": gap.difference.value,
                    "interval": gap.difference.interval,
                    "detectable": gap.detectable,
                    "detected": gap.detected,
                }
                for gap in self.gaps
            ],
            "changes": [
                {"variant": self.names[at], **change.to_json()}
                for at, causes in self.causes.items()
                for change in causes.changes
            ],
            "effects": [
                {"variant": self.names[at], **effect.to_json()}
                for at, causes in self.causes.items()
                for effect in causes.effects
            ],
            "pairs": [
                {"variant": self.names[at], **pair.to_json()}
                for at, pairs in self.pairs.items()
                for pair in pairs.confirmed
            ],
            "error_rate": stats.ERROR_RATE,
            "stopped": self.stopped,
            "findings": [remark.to_json() for remark in self.remarks()],
        }


def _limits(gaps: Sequence[Gap]) -> str:
    limits = [
        f"{gap.metric.gap(gap.detectable, signed=False)} {gap.metric.gap_unit} ({gap.metric.label})"
        for gap in gaps[:3]
        if 0 < gap.detectable < inf
    ]
    return (
        f"The smallest differences that this run could detect are about {words.listed(limits)}."
        if limits
        else ""
    )


def _jobs(designs: Mapping[str, Design], games: int, seed: int, watched: int) -> list[Job]:
    """Each variant has its own seeds: pairing them gains little, and would bias the intervals."""
    jobs = []
    for at, (name, design) in enumerate(designs.items()):
        try:
            design.job(1, seed).seatings()
        except SetupError as error:
            raise SetupError(f"In the variant {name}: {error}") from None
        jobs.append(design.job(games, f"{seed}/variant{at}", watched))
    return jobs


def _check_count(variants: int) -> None:
    if not 2 <= variants <= MOST_VARIANTS:
        raise SetupError(f"A comparison needs 2 to {MOST_VARIANTS} variants, not {variants}.")


def compare(
    runner: Runner,
    designs: Mapping[str, Design],
    games: int | None = None,
    seed: int | None = None,
    trial_games: int | None = None,
    pairs: bool = False,
) -> Comparison:
    """The first design is the baseline. Rows that a variant changes are also measured by cause.

    Without `games`, the run is sized to the question. Without a `seed`, one is picked whose
    baseline has been played before, if there is one. Changed cards are tried with each other, and
    with `pairs`, with every card.
    """
    _check_count(len(designs))
    seed = _seed_for(_jobs(designs, 1, 0, 0)[0]) if seed is None else seed
    jobs = _jobs(designs, USUAL_GAMES if games is None else games, seed, MOST_WATCHED)
    base = jobs[0]
    changes = [changes_between(base.game, base.setup, job.setup) for job in jobs]
    edited = [at for at, each in enumerate(changes) if each.rows]
    inquiries = {
        at: Inquiry(jobs[at], changes[at], trial_games, others=False, variants=len(edited))
        for at in edited
    }
    searches = _pair_searches(jobs, changes, pairs) if pairs or trial_games != 0 else {}
    if games is None:
        games = _games_needed(list(designs.values()), inquiries)
    jobs[0] = replace(base, seed=f"{seed % BASELINE_SEEDS}/variant0")
    for inquiry in inquiries.values():
        inquiry.announce(runner)
    for search in searches.values():
        search.announce(runner)
    variants = _play(runner, [replace(job, games=games) for job in jobs], list(designs))
    causes = {at: inquiry.answer(runner) for at, inquiry in inquiries.items()}
    found = {at: search.answer(runner) for at, search in searches.items()}
    return Comparison(list(designs), variants, seed, runner.stopped, causes=causes, pairs=found)


def _pair_searches(
    jobs: Sequence[Job], changes: Sequence[Changes], with_every_card: bool
) -> dict[int, PairSearch]:
    places = [at for at in range(1, len(jobs)) if with_every_card or len(changes[at].reworked) > 1]
    if with_every_card:
        for at in places:
            check_pairs(jobs[at])
    least = 1 if with_every_card else 2
    return {at: PairSearch(jobs[at], changes[at].reworked, least, len(places)) for at in places}


def _seed_for(baseline: Job) -> int:
    kept = baselines.last_seed(baseline)
    return (
        pick_seed(None) if kept is None else kept + BASELINE_SEEDS * (1 + secrets.randbelow(2000))
    )


def _games_needed(designs: Sequence[Design], inquiries: Mapping[int, Inquiry]) -> int:
    """Whole games are the only evidence on anything but a row that has a trial."""
    base = designs[0]
    for at, design in enumerate(designs[1:], 1):
        only_rows = replace(design, content=base.content, refit=base.refit) == base
        if not (only_rows and at in inquiries and inquiries[at].is_complete):
            return USUAL_GAMES
    priced = any(one.trial.cost is not None for each in inquiries.values() for one in each.asked)
    return BESIDE_PRICED_TRIALS if priced else BESIDE_TRIALS


def _play(runner: Runner, jobs: list[Job], names: Sequence[str]) -> list[Simulation]:
    if totals := baselines.recall(jobs[0]):
        variants = run_jobs(runner, jobs[1:], PLAYING, names[1:])
        return [Simulation(jobs[0], totals, runner.seconds), *variants]
    variants = run_jobs(runner, jobs, PLAYING, names)
    if not isinstance(runner.workers, Cluster):  # whose copy of Rumpus we cannot vouch for
        baselines.keep(jobs[0], variants[0].totals)
    return variants


def sweep(runner: Runner, base: Design, knobs: Sequence[Knob], games: int, seed: int) -> Comparison:
    """Every combination of one or two knobs. The baseline is `base` if it is among them."""
    keys = [knob.key for knob in knobs]
    if not 1 <= len(keys) == len(set(keys)) <= 2:
        raise SetupError("A sweep turns one option or cell, or two different ones.")
    _check_count(prod(len(knob.values) for knob in knobs))
    grid = list(product(*(knob.values for knob in knobs)))
    points = [dict(zip(keys, values, strict=True)) for values in grid]
    designs = {name_point(point): base.changed(point) for point in points}
    variants = run_jobs(runner, _jobs(designs, games, seed, 0), PLAYING, list(designs))
    now = tuple(knob.current(base) for knob in knobs)
    baseline = grid.index(now) if now in grid else 0
    return Comparison(list(designs), variants, seed, runner.stopped, baseline, knobs)
