"""Trials in which a loadout with the item meets its equal without, so that no control is played."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from rumpus.engine.extras import Trial
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.running.job import Job
from rumpus.lab.stats import Sample

CERTAIN = 10**9  # what is known by symmetry counts as this many games for each one played


def duel_jobs(job: Job, trial: Trial, games: int, phase: str) -> list[Job]:
    """`games` in all, shared out in whole rotations of the seats as far as they go."""
    if not trial.duels:
        return []
    seats = trial.treated.players
    shares = list(accumulate(share for _, share in trial.duels))
    ends = [min(round(games * share / seats) * seats, games) for share in shares[:-1]]
    sizes = [end - start for start, end in pairwise([0, *ends, games])]
    return [
        Job(job.game, setup, job.bots[:1] * seats, f"{job.seed}/{phase}.{at}", size)
        for at, ((setup, _), size) in enumerate(zip(trial.duels, sizes, strict=True))
        if size
    ]


def duel_arms(played: Sequence[Simulation]) -> tuple[Sample, Sample]:
    """The results with the item, and those of an even match: the mean of all the entrants."""
    treated, even = Sample(), Sample()
    for each in played:
        treated.merge(each.entrants([0]))
        even.add(each.entrants(range(len(each.sides))).mean, each.games * CERTAIN)
    return treated, even
