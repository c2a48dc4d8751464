"""Plays trials, and holds what they showed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from math import ceil, isqrt
from statistics import fmean

from rumpus.engine.extras import Setup, Trial
from rumpus.engine.game import Game
from rumpus.engine.policy import RandomPolicy
from rumpus.lab import stats
from rumpus.lab.figures.duels import duel_arms, duel_jobs
from rumpus.lab.figures.gauge import Gauge
from rumpus.lab.figures.measuring import run_jobs
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.uses import Uses
from rumpus.lab.running.branches import Branches
from rumpus.lab.running.branching import meetings_in_a_game
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import Runner
from rumpus.lab.stats import Estimate, Sample

MOST_PILOT_GAMES = 32
FEWEST_BRANCHED = 4


@dataclass(frozen=True)
class Evidence:
    """What one trial's games showed. Add those of another `phase` to it, to play on in looks.

    A trial with gifts has `branches`, and any other has the results of its seat in each set-up.
    """

    treated: Sample = field(default_factory=Sample)
    control: Sample = field(default_factory=Sample)
    branches: Branches | None = None
    gauge: Gauge = field(default_factory=Gauge)

    def __add__(self, other: "Evidence") -> "Evidence":
        branches = Branches() if self.branches or other.branches else None
        total = Evidence(branches=branches, gauge=other.gauge if other.gauge.stake else self.gauge)
        for part in (self, other):
            total.treated.merge(part.treated)
            total.control.merge(part.control)
            if total.branches and part.branches:
                total.branches.add(part.branches)
        return total

    @property
    def games(self) -> int:
        """The games with the item in them, or 0 if there is nothing to compare them with."""
        if self.branches:
            return self.branches.wins.branches
        return self.treated.count if self.control.count else 0

    def effect(self, family: float = 1) -> Estimate:
        """What the item adds to its owner's result, by its `gauge`."""
        if self.branches:
            return self.gauge.bounded(self.branches.wins.mean(family))
        treated, control = (
            self.gauge.estimate(arm, family) for arm in (self.treated, self.control)
        )
        return stats.difference(treated, control)

    def shared_reach(self, family: float = 1) -> float:
        """The part of the effect's reach that trials played together may have in common."""
        return 0.0 if self.branches else self.gauge.estimate(self.control, family).reach

    @property
    def uses(self) -> Uses | None:
        """What seats did with a gift, if it was theirs to use."""
        return Uses(self.branches) if self.branches and self.branches.held else None


def play_trials(
    runner: Runner, job: Job, trials: Sequence[Trial], games: int, phase: str, stage: str
) -> tuple[list[Evidence], list[Simulation]]:
    """Each trial's evidence, and all that was played. Each `phase` has seeds of its own.

    A trial with gifts gets about `games` games, and any other exactly that many.
    """
    set_up = [trial for trial in trials if not trial.gifts and not trial.duels]
    in_play = [trial for trial in trials if trial.gifts]
    controls: list[Setup] = []
    for trial in set_up:
        if trial.control not in controls:
            controls.append(trial.control)
    control_of = [controls.index(trial.control) for trial in set_up]
    # A control that k trials share is best given the square root of k times their games.
    sizes = [games * isqrt(control_of.count(at)) for at in range(len(controls))]
    arms = [*((trial.treated, games) for trial in set_up), *zip(controls, sizes, strict=True)]
    jobs = [_arm(job, setup, f"{phase}{at}", size) for at, (setup, size) in enumerate(arms)]
    duels = [duel_jobs(job, trial, games, f"{phase}/duel{at}") for at, trial in enumerate(trials)]
    runs = run_jobs(runner, [*chain(jobs, *duels, _branched(job, in_play, games, phase))], stage)
    played, gauge = [run.aim for run in runs], Gauge.of(job)

    apart = (
        Evidence(played[at].seat(trial.seat), played[len(set_up) + control_of[at]].seat(trial.seat))
        for at, trial in enumerate(set_up)
    )
    rest = iter(played[len(jobs) :])
    met = [Evidence(*duel_arms([*islice(rest, len(each))])) for each in duels]
    paired = (Evidence(branches=each.totals.branches) for each in rest)
    return [
        replace(duelled if trial.duels else next(paired if trial.gifts else apart), gauge=gauge)
        for trial, duelled in zip(trials, met, strict=True)
    ], runs


def _arm(job: Job, setup: Setup, name: str, games: int) -> Job:
    """A trial is about the item, so every seat has the same bot."""
    return Job(job.game, setup, job.bots[:1] * setup.players, f"{job.seed}/{name}", games, False)


def _branched(job: Job, trials: Sequence[Trial], games: int, phase: str) -> Iterator[Job]:
    """Each game has about one branch for each seat."""
    strides: dict[str, float] = {}
    for at, trial in enumerate(trials):
        if trial.group not in strides:
            strides[trial.group] = _stride(job.game, trial, min(2 + games // 10, MOST_PILOT_GAMES))
        trunks = games and max(ceil(games / trial.control.players), FEWEST_BRANCHED)
        arm = _arm(job, trial.control, f"{phase}/given{at}", trunks)
        yield replace(arm, trial=trial, stride=strides[trial.group])


def _stride(game: Game, trial: Trial, pilot_games: int) -> float:
    """How many chances a seat has to meet the gifts in a game. Only the cost depends on it."""
    dealer, players = game.dealer(trial), trial.control.players
    bots = [game.heuristic(dealer.rules) or RandomPolicy()] * players
    meetings = []
    for number in range(pilot_games):
        with suppress(Exception):  # the trial itself counts and reports games that crash
            meetings.append(meetings_in_a_game(dealer, bots, number))
    return max(fmean(meetings or [0]) / players, 1.0)
