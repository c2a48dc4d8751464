"""Plays trials, and holds what they showed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isqrt

from rumpus.engine.extras import Setup, Trial
from rumpus.lab import stats
from rumpus.lab.figures.measuring import run_jobs
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import Runner
from rumpus.lab.stats import Estimate, Sample


@dataclass(frozen=True)
class Evidence:
    """What one trial's games showed. Add those of another `phase` to it, to play on in looks.

    A trial with gifts has paired games and leaves `treated` and `control` empty, so read only
    `games`, `effect` and `shared_reach` unless you made the trial yourself.
    """

    treated: Sample = field(default_factory=Sample)
    control: Sample = field(default_factory=Sample)

    def __add__(self, other: "Evidence") -> "Evidence":
        total = Evidence()
        for part in (self, other):
            total.treated.merge(part.treated)
            total.control.merge(part.control)
        return total

    @property
    def games(self) -> int:
        """The games with the item in them, or 0 if there is nothing to compare them with."""
        return self.treated.count if self.control.count else 0

    def effect(self, family: int = 1) -> Estimate:
        """What the item adds to its owner's win rate."""
        return stats.difference(stats.rate(self.treated, family), stats.rate(self.control, family))

    def shared_reach(self, family: int = 1) -> float:
        """The part of the effect's reach that trials played together may have in common."""
        return stats.rate(self.control, family).reach


def play_trials(
    runner: Runner, job: Job, trials: Sequence[Trial], games: int, phase: str, stage: str
) -> tuple[list[Evidence], list[Simulation]]:
    """Each trial's evidence, and all that was played. Each `phase` has seeds of its own.

    A trial with gifts gets about `games` games, and any other exactly that many.
    """
    controls: list[Setup] = []
    for trial in trials:
        if trial.control not in controls:
            controls.append(trial.control)
    control_of = [controls.index(trial.control) for trial in trials]
    # A control that k trials share is best given the square root of k times their games.
    sizes = [games * isqrt(control_of.count(at)) for at in range(len(controls))]
    arms = [*((trial.treated, games) for trial in trials), *zip(controls, sizes, strict=True)]
    # A trial is about the item, so every seat has the same bot.
    jobs = [
        Job(job.game, setup, job.bots[:1] * setup.players, f"{job.seed}/{phase}{at}", size, False)
        for at, (setup, size) in enumerate(arms)
    ]
    played = run_jobs(runner, jobs, stage)
    return [
        Evidence(played[at].seat(trial.seat), played[len(trials) + control_of[at]].seat(trial.seat))
        for at, trial in enumerate(trials)
    ], played
