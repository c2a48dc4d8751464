"""Puts what an item does on one scale, whatever its game is played for.

Trials are sized and judged in wins. In a game played for score, an effect is divided by the game's
`stake` to be judged, and multiplied again to be shown.
"""

from dataclasses import dataclass, replace

from rumpus.lab import stats
from rumpus.lab.figures import words
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.running.batch import play_batch
from rumpus.lab.running.job import Job
from rumpus.lab.stats import Estimate, Sample

PILOT_GAMES = 100


@dataclass(frozen=True)
class Gauge:
    """`stake` is the score that counts as a whole win, or 0 in a game played to win."""

    stake: float = 0.0

    @classmethod
    def of(cls, job: Job) -> "Gauge":
        if job.game.played_for != "score":
            return cls()
        pilot = Job(job.game, job.setup, ("random",) * job.setup.players, "stake", PILOT_GAMES)
        totals = play_batch(pilot, 0, PILOT_GAMES, with_rows=False).totals
        return cls(Simulation(pilot, totals).scores.stake)

    @property
    def noun(self) -> str:
        return "score" if self.stake else "win rate"

    def estimate(self, sample: Sample, family: float) -> Estimate:
        if self.stake:
            return stats.average(sample, family).scaled(1 / self.stake)
        return stats.rate(sample, family)

    def bounded(self, gap: Estimate) -> Estimate:
        """A difference in the game's own terms, as it is judged."""
        if self.stake:
            return gap.scaled(1 / self.stake)
        return replace(gap, low=max(gap.low, -1), high=min(gap.high, 1))

    def real(self, effect: Estimate) -> Estimate:
        """As a share of games or in the game's own score, for JSON."""
        return effect.scaled(self.stake or 1)

    @property
    def in_points(self) -> float:
        return self.stake or 100

    def points(self, value: float, signed: bool = True) -> str:
        return (
            words.number(value * self.stake, signed) if self.stake else words.points(value, signed)
        )

    def span(self, effect: Estimate) -> str:
        return f"{self.points(effect.low)} to {self.points(effect.high)}"
