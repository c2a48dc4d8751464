"""Races loadouts against rivals by successive halving: those that do well play on.

A race keeps what was lucky, so its win rates only rank. None of them is fit to report.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from rumpus.engine.events import Json
from rumpus.lab import stats
from rumpus.lab.designs.design import Design
from rumpus.lab.figures.measuring import run_jobs
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.running.runner import Runner
from rumpus.lab.running.totals import Totals
from rumpus.lab.stats import Sample

HEATS = 3
THINNING = 3  # one in this many goes on to the next heat
TRIES = 6  # proposals for each place, since some are illegal or have been seen


@dataclass
class Entrant:
    loadout: Json
    record: Sample = field(default_factory=Sample)

    @property
    def merit(self) -> float:
        """Halfway down its interval, so that a short lucky run does not outrank a long good one."""
        rate = stats.rate(self.record)
        return (rate.value + rate.low) / 2


def best(entrants: Sequence[Entrant], count: int) -> list[Entrant]:
    played = [entrant for entrant in entrants if entrant.record.count]
    return sorted(played, key=lambda entrant: -entrant.merit)[:count]


def record_of(matches: Sequence[Simulation]) -> Sample:
    """The results of the loadout that met the rivals, wherever it sat."""
    record = Sample()
    for match in matches:
        record.merge(match.entrants([0]))
    return record


class Track:
    """Every loadout meets each rival equally often, and from each seat."""

    def __init__(self, runner: Runner, design: Design, rivals: Sequence[Json], seed: int) -> None:
        self.runner = runner
        self.rivals = rivals
        self.seed = seed
        self.job = design.job(1, seed)
        self.lap = len(rivals) * self.job.rotations
        """The fewest games that are fair to a loadout."""
        self.heats = 0
        everyone = replace(self.job.setup, loadouts=rivals)
        self.raced = Simulation(replace(self.job, setup=everyone), Totals())
        """Every heat as one run. Its job only names the rivals, and is never played."""
        self.crashed: list[Simulation] = []
        """These are kept apart from `raced`, because a crash is replayed from its own job."""

    def enter(
        self, propose: Callable[[], Json | None], count: int, seen: set[int]
    ) -> list[Entrant]:
        """Up to `count` proposals that are legal and new. Their hashes are added to `seen`."""
        game, setup = self.job.game, self.job.setup
        entrants: list[Entrant] = []
        for _ in range(TRIES * count):
            if len(entrants) == count or self.runner.stopped:
                break
            if (proposal := propose()) is None:
                continue
            check = game.check_loadout(proposal, setup.options, setup.content)
            if check.loadout is None or check.errors:
                continue
            if (key := hash(json.dumps(check.loadout, sort_keys=True))) not in seen:
                seen.add(key)
                entrants.append(Entrant(check.loadout))
        return entrants

    def play(self, loadouts: Sequence[Json], laps: int, stage: str) -> list[list[Simulation]]:
        """Each one's match with each rival. All get the same seeds, which are new at every call."""
        self.heats += 1
        job, rivals = self.job, len(self.rivals)
        jobs = [
            replace(
                job,
                setup=replace(job.setup, loadouts=[loadout, *[rival] * (job.setup.players - 1)]),
                seed=f"{self.seed}/heat{self.heats}-{number}",
                games=laps * job.rotations,
            )
            for loadout in loadouts
            for number, rival in enumerate(self.rivals)
        ]
        played = run_jobs(self.runner, jobs, stage)
        return [played[start : start + rivals] for start in range(0, len(played), rivals)]

    def race(self, entrants: Sequence[Entrant], games: int, stage: str, heats: int = HEATS) -> None:
        """Adds to their records, in at most `games`. Too few games leave the last entrants out."""
        for heats_left in range(heats, 0, -1):
            entrants = entrants[: games // self.lap]
            if not entrants or self.runner.stopped:
                return
            laps = max(1, games // (heats_left * len(entrants) * self.lap))
            played = self.play([entrant.loadout for entrant in entrants], laps, stage)
            for entrant, matches in zip(entrants, played, strict=True):
                entrant.record.merge(record_of(matches))
                self.keep(matches)
            games -= laps * self.lap * len(entrants)
            entrants = best(entrants, max(2, ceil(len(entrants) / THINNING)))

    def keep(self, matches: Sequence[Simulation]) -> None:
        for match in matches:
            if match.totals.crashed:
                self.crashed.append(match)
            else:
                self.raced.totals.add(match.totals)
