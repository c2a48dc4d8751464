"""Finds pairs of cards that are far stronger together than apart."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rumpus.engine.events import Json
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import Runner
from rumpus.lab.stats import Estimate


@dataclass(frozen=True)
class Pair:
    """What two items do to their owner's win rate, from fresh games.

    `extra` is what they do `together`, less the sum of what each does `alone`.
    """

    items: tuple[str, str]
    alone: tuple[Estimate, Estimate]
    together: Estimate
    extra: Estimate
    changed: bool

    def to_json(self) -> Json:
        return {
            "items": list(self.items),
            "alone": [each.value for each in self.alone],
            "together": self.together.value,
            "extra": self.extra.value,
            "interval": self.extra.interval,
            "games": self.extra.games,
        }


@dataclass(frozen=True)
class Pairs:
    """The pairs that were `confirmed` on fresh seeds, strongest first, of all those `screened`."""

    confirmed: Sequence[Pair] = ()
    screened: int = 0
    simulations: Sequence[Simulation] = ()


def find_pairs(
    runner: Runner, job: Job, changed: Collection[str] = (), *, others: bool = True
) -> Pairs:
    """Without `others`, only pairs of `changed` items are tried."""
    return Pairs()
