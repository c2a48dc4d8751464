"""Measures cards, units and weapons by experiment: screen all cheaply, then confirm a few.

The best of many noisy figures flatters itself, so nothing is claimed from the screening. It only
chooses what to play again, on fresh seeds.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import hypot, sqrt
from statistics import median

from rumpus.engine.events import Json
from rumpus.engine.extras import Trial
from rumpus.lab import stats
from rumpus.lab.figures.evidence import Evidence, play_trials
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import Runner
from rumpus.lab.stats import Estimate

SCREENING_BUDGET = 6  # all the screening plays about this many times the run's games
FEWEST_GAMES = 40
CONFIRMING = 4  # a confirmation has this many times a screening's games, or the run's if more
MOST_CONFIRMED = 6
SUSPICIOUS = 0.8  # the part of its interval's reach by which a screened item must stand out
FEWEST_PEERS = 3
MEDIAN_ERROR = 1.25  # a median's standard error, as a multiple of a mean's


@dataclass(frozen=True)
class Effect:
    """What an item does to its owner's win rate.

    `usual` is what it should do: nothing if it has a price, and otherwise what the median item of
    its group does. `excess` is the confirmed effect less that.
    """

    trial: Trial
    screened: Estimate
    usual: Estimate | None
    changed: bool
    confirmed: Estimate | None = None
    excess: Estimate | None = None

    @property
    def best(self) -> Estimate:
        return self.confirmed or self.screened

    @property
    def per_cost(self) -> Estimate | None:
        return self.best.scaled(1 / self.trial.cost) if self.trial.cost else None

    @property
    def suspicion(self) -> float:
        usual = self.usual.value if self.usual else 0
        return abs(self.screened.value - usual) / self.screened.reach

    def to_json(self) -> Json:
        return {
            "group": self.trial.group,
            "item": self.trial.item,
            "effect": self.best.value,
            "interval": self.best.interval,
            "games": self.best.games,
            "confirmed": self.confirmed is not None,
            "cost": self.trial.cost,
        }


@dataclass(frozen=True)
class Causes:
    effects: Sequence[Effect] = ()
    simulations: Sequence[Simulation] = ()


def find_causes(
    runner: Runner, job: Job, games: int | None, changed: Sequence[str], *, others: bool = True
) -> Causes:
    """Screen the game's trials with `games` each. Those of `changed` items are confirmed too.

    Without `others`, only they are, and only their groups are screened.
    """
    trials = list(job.game.trials(job.setup)) if games != 0 and not runner.stopped else []
    if not others:
        groups = {trial.group for trial in trials if trial.item in changed}
        trials = [trial for trial in trials if trial.group in groups]
    if not trials:
        return Causes()
    least_confirming = job.games if games is None else 0
    if games is None:
        games = max(FEWEST_GAMES, min(job.games, SCREENING_BUDGET * job.games // len(trials)))
    arms, screenings = play_trials(runner, job, trials, games, "screen", "Trying each part in turn")
    played = [pair for pair in zip(trials, arms, strict=True) if pair[1].games]
    effects = [
        Effect(trial, arm.effect(), _usual(trial, played), trial.item in changed)
        for trial, arm in played
    ]
    chosen = [] if runner.stopped else _shortlist(effects, others)
    trials = [effects[at].trial for at in chosen]
    stage = "Confirming on fresh seeds"
    arms, confirmations = play_trials(
        runner, job, trials, max(CONFIRMING * games, least_confirming), "confirm", stage
    )
    for at, arm in zip(chosen, arms, strict=True):
        if arm.games:
            confirmed = arm.effect(len(chosen))
            usual = _usual(effects[at].trial, played, len(chosen))
            excess = usual and stats.difference(confirmed, usual)
            effects[at] = replace(effects[at], confirmed=confirmed, excess=excess)
    return Causes(effects, [*screenings, *confirmations])


def _usual(
    trial: Trial, played: Sequence[tuple[Trial, Evidence]], family: int = 1
) -> Estimate | None:
    if trial.cost is not None:
        return Estimate(0, 0, 0, stats.UNLIMITED)
    peers = [arms for other, arms in played if other.group == trial.group]
    if len(peers) < FEWEST_PEERS:
        return None
    value = median(each.effect().value for each in peers)
    whole = median(each.effect(family).reach for each in peers)
    shared = median(each.shared_reach(family) for each in peers)
    own = sqrt(max(whole**2 - shared**2, 0))
    # The control's error does not average out, since the peers may all share it.
    reach = hypot(shared, MEDIAN_ERROR * own / sqrt(len(peers)))
    return Estimate(value, value - reach, value + reach, stats.UNLIMITED)


def _shortlist(effects: Sequence[Effect], others: bool) -> list[int]:
    ranked = sorted(range(len(effects)), key=lambda at: -effects[at].suspicion)
    changed = [at for at in ranked if effects[at].changed]
    suspects = [at for at in ranked if others and effects[at].suspicion >= SUSPICIOUS]
    return sorted({*changed[:MOST_CONFIRMED], *suspects[:MOST_CONFIRMED]})
