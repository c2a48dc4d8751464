"""Searches options and content cells toward targets, with Optuna.

The search keeps what was lucky, so its best few play again, and the winner is then measured on
fresh seeds. Only that last figure is reported.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import inf, prod
from pathlib import Path
from random import Random
from typing import Any

from rumpus.content.files import write_file
from rumpus.engine.errors import SetupError
from rumpus.engine.events import Json
from rumpus.lab.designs.design import Design
from rumpus.lab.designs.reading import TUNED_FORMAT, TUNED_VERSION
from rumpus.lab.designs.variants import Knob, name_point
from rumpus.lab.experiments.targets import Target, read_target
from rumpus.lab.figures import words
from rumpus.lab.figures.measuring import run_jobs
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.findings.remarks import Remark, mishaps, worst_first
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import Runner
from rumpus.lab.running.workers import LabError

SEARCHING, REPLAYING, CONFIRMING = "Trying settings", "Replaying the best", "Confirming the best"
SAMPLED = 300
FINALISTS = 4
FINAL_GAMES = 3  # times a try's games
CONFIRMING_GAMES = 8
CHANGE_COST = 0.1  # of a tolerance for each knob turned all the way: of equals, change the least

Point = tuple[int, ...]
"""Each knob's position among its values."""


@dataclass(frozen=True)
class Tuning:
    design: Design
    changes: Json
    targets: Sequence[Target]
    before: Simulation
    after: Simulation
    searched: Mapping[str, Simulation]
    """Each setting that was tried, best first."""
    seed: int
    stopped: bool

    @property
    def is_fresh(self) -> bool:
        """Whether `after` is from new games. A run stopped early has only the search's to show."""
        return all(self.after is not each for each in self.searched.values())

    @property
    def simulations(self) -> list[Simulation]:
        return [*[self.after] * self.is_fresh, self.before, *self.searched.values()]

    def remarks(self) -> list[Remark]:
        name = name_point(self.changes)
        detail = f"It was the best of {words.count(len(self.searched), 'setting')} tried."
        if not self.is_fresh:
            headline = f"The best so far is {name}, unconfirmed."
        elif not all(target.is_met(self.after) for target in self.targets):
            headline = f"The nearest is {name}."
        else:
            is_new = self.design.setup != self.before.job.setup
            headline = f"{'Use' if is_new else 'Keep'} {name}."
        best = Remark("change", headline, detail, "search")
        verdicts = [each.verdict(self.before, self.after, self.is_fresh) for each in self.targets]
        return worst_first([*mishaps(self.simulations, self.stopped), best, *verdicts])

    def save(self, path: Path) -> None:
        write_file(path, f"{json.dumps(self.to_json(), indent=2)}\n".encode())

    def to_json(self) -> Json:
        """The result file. The first seven keys make the set-up, and the rest say how it came."""
        setup, game = self.design.setup, self.design.game
        defaults = game.resolve_options().model_dump(mode="json")
        options = setup.options.model_dump(mode="json")
        own = game.content()
        content = {name: rows for name, rows in setup.content.items() if rows != own[name]}
        return {
            "format": TUNED_FORMAT,
            "version": TUNED_VERSION,
            "game": game.id,
            "players": setup.players,
            "options": {key: value for key, value in options.items() if value != defaults[key]},
            "content": content or None,
            "loadouts": list(setup.loadouts) if self.design.loadouts else [],
            "changes": self.changes,
            "targets": [target.to_json(self.before, self.after) for target in self.targets],
            "confirmed": not self.stopped,
            "bots": list(self.after.job.bots),
            "seed": self.seed,
        }


class _Search:
    def __init__(
        self,
        runner: Runner,
        base: Design,
        knobs: Sequence[Knob],
        targets: Sequence[Target],
        seed: int,
    ) -> None:
        self.runner = runner
        self.base = base
        self.knobs = knobs
        self.targets = targets
        self.seed = seed
        self.now = [knob.current(base) for knob in knobs]
        self.played: dict[Point, Simulation] = {}
        self.refusal = ""
        self.jobs = 0

    def changes(self, point: Point) -> Json:
        return {knob.key: knob.values[at] for knob, at in zip(self.knobs, point, strict=True)}

    def job(self, design: Design, games: int) -> Job:
        self.jobs += 1
        watch = any(target.metric.watched for target in self.targets)
        return design.job(games, f"{self.seed}/try{self.jobs}", games if watch else 0)

    def play(self, points: Sequence[Point], games: int, stage: str) -> None:
        """A point that is tried again gets more games, so a lucky first run wears off."""
        jobs = {}
        for point in points:
            try:
                jobs[point] = self.job(self.base.changed(self.changes(point)), games)
            except SetupError as error:
                self.refusal = str(error)
        for point, simulation in zip(
            jobs, run_jobs(self.runner, [*jobs.values()], stage), strict=True
        ):
            earlier = self.played.get(point)
            # A crash is replayed by its job's seed, so the job that had one is the one kept.
            if earlier and earlier.totals.crashed:
                continue
            if earlier:
                simulation.totals.add(earlier.totals)
            self.played[point] = simulation

    def loss(self, point: Point) -> float:
        simulation = self.played.get(point)
        if simulation is None or simulation.totals.crashed:
            return inf
        turned = 0.0
        for knob, at, now in zip(self.knobs, point, self.now, strict=True):
            if knob.ordered and now in knob.values:
                turned += abs(at - knob.values.index(now)) / len(knob.values)
            else:
                turned += knob.values[at] != now
        return sum(target.miss(simulation) ** 2 for target in self.targets) + CHANGE_COST * turned

    def check_playable(self) -> None:
        """Refuse at once if the game refuses every setting of a sample."""
        lots = Random(self.seed)
        sizes = [len(knob.values) for knob in self.knobs]
        for point in {tuple(map(lots.randrange, sizes)) for _ in range(SAMPLED)}:
            try:
                self.base.changed(self.changes(point)).job(1, self.seed)
            except SetupError as error:
                refusal = error
            else:
                return
        raise LabError(f"No setting could be judged. {refusal}")

    def explore(self, tries: int, games: int) -> None:
        sizes = [len(knob.values) for knob in self.knobs]
        if prod(sizes) <= tries:
            self.play(list(product(*map(range, sizes))), games, SEARCHING)
            return

        import optuna

        optuna.logging.set_verbosity(optuna.logging.ERROR)
        search = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=self.seed % 2**32))
        pairs = zip(self.knobs, self.now, strict=True)
        search.enqueue_trial({k.key: k.values.index(now) for k, now in pairs if now in k.values})
        for _ in range(tries):
            if self.runner.stopped:
                return
            trial = search.ask()
            point = tuple(_suggest(trial, knob) for knob in self.knobs)
            self.play([point], games, SEARCHING)
            search.tell(trial, self.loss(point))
            for best in self.best(1):
                self.runner.show("Best so far", name_point(self.changes(best)))

    def best(self, count: int) -> list[Point]:
        ranked = sorted(self.played, key=self.loss)
        return [point for point in ranked[:count] if self.loss(point) < inf]


def _suggest(trial: Any, knob: Knob) -> int:
    if knob.ordered:
        return int(trial.suggest_int(knob.key, 0, len(knob.values) - 1))
    return int(trial.suggest_categorical(knob.key, list(range(len(knob.values)))))


def tune(
    runner: Runner,
    base: Design,
    knobs: Sequence[Knob],
    aims: Sequence[str],
    games: int,
    tries: int,
    seed: int,
) -> Tuning:
    if not knobs or not aims:
        raise SetupError("Tuning needs something to vary (--vary) and to aim at (--target).")
    if len({knob.key for knob in knobs}) < len(knobs):
        raise SetupError("Each option or cell may be varied only once.")
    if tries < 1:
        raise SetupError(f"Tuning needs at least one try, not {tries}.")
    plain = base.job(games, seed)
    plain.seatings()
    targets = [read_target(plain, aim) for aim in aims]
    search = _Search(runner, base, knobs, targets, seed)
    search.check_playable()
    settings = min(tries, prod(len(knob.values) for knob in knobs))
    runner.expect(SEARCHING, settings * games)
    runner.expect(REPLAYING, min(settings, FINALISTS) * FINAL_GAMES * games)
    runner.expect(CONFIRMING, 2 * CONFIRMING_GAMES * games)
    search.explore(tries, games)
    search.play(search.best(FINALISTS), FINAL_GAMES * games, REPLAYING)
    if not search.best(1):
        crashes = [
            each.totals.crashes[0][1] for each in search.played.values() if each.totals.crashes
        ]
        why = search.refusal or (crashes[0] if crashes else "No game gave the figures aimed at.")
        if runner.stopped:
            why = "The run was stopped before its first game ended."
        raise LabError(f"No setting could be judged. {why}")
    [point] = search.best(1)
    changes = search.changes(point)
    design = base.changed(changes)
    jobs = [search.job(each, CONFIRMING_GAMES * games) for each in (base, design)]
    before, after = run_jobs(runner, jobs, CONFIRMING)
    ranked = sorted((at for at, each in search.played.items() if each.games), key=search.loss)
    ranked += [at for at, each in search.played.items() if each.totals.crashed and not each.games]
    searched = {name_point(search.changes(each)): search.played[each] for each in ranked}
    after = after if after.games else search.played[point]
    return Tuning(design, changes, targets, before, after, searched, seed, runner.stopped)
