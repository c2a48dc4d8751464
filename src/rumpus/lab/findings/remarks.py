"""A remark: one thing that the lab found, in plain sentences."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rumpus.engine.events import Json
from rumpus.lab.figures import words
from rumpus.lab.figures.simulation import Simulation

Level = Literal["problem", "watch", "change", "note", "fine"]
LEVELS: Sequence[Level] = ("problem", "watch", "change", "note", "fine")

CHECKS = 24  # more than the remarks on one set-up can make with six seats
FEW = 0.05
NOTICEABLE = 0.02
SERIOUS = 0.10
MISHAP = 100  # the weight of what casts doubt on every other remark


@dataclass(frozen=True)
class Remark:
    """`weight` orders remarks of one level. It is roughly the win rate at stake, at the least.

    A remark on a row that the designer `changed` comes before the others.
    """

    level: Level
    headline: str
    detail: str
    section: str = ""
    weight: float = 0.0
    changed: bool = False

    def to_json(self) -> Json:
        return {"level": self.level, "headline": self.headline, "detail": self.detail}


def level_of(weight: float) -> Level:
    return "problem" if weight >= SERIOUS else "watch" if weight >= NOTICEABLE else "note"


def worst_first(remarks: Iterable[Remark]) -> list[Remark]:
    return sorted(remarks, key=_place)


def _place(remark: Remark) -> tuple[bool, bool, int, float]:
    return remark.weight != MISHAP, not remark.changed, LEVELS.index(remark.level), -remark.weight


def mishaps(simulations: Sequence[Simulation], stopped: bool) -> Iterator[Remark]:
    """What went wrong with the run itself."""
    if crashed := sum(simulation.totals.crashed for simulation in simulations):
        _, error = next(each.totals.crashes[0] for each in simulations if each.totals.crashes)
        detail = f"The first said: {error[:300].rstrip('.')}. They are left out of every figure."
        yield Remark("problem", f"{words.count(crashed, 'game')} crashed.", detail, "crash", MISHAP)
    if stopped:
        detail = "The figures are from the games that finished, so their intervals are wider."
        yield Remark("watch", "This run was stopped early.", detail, weight=MISHAP)
