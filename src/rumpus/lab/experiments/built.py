"""What `build` found: a loadout, how it did on fresh seeds, and what it leans on."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rumpus.content.files import write_file
from rumpus.engine.events import Json
from rumpus.lab import stats
from rumpus.lab.experiments.racing import record_of
from rumpus.lab.figures import words
from rumpus.lab.figures.simulation import Simulation, win_rate
from rumpus.lab.findings.remarks import MISHAP, Remark, level_of, mishaps, worst_first
from rumpus.lab.running.job import Job
from rumpus.lab.stats import Estimate, Sample


@dataclass(frozen=True)
class Substitute:
    """The best of `tried` loadouts that do without one part, and its matches on fresh seeds."""

    loadout: Json
    instead: Sequence[str]
    """The parts that only the substitute has."""
    tried: int
    matches: Sequence[Simulation]


@dataclass(frozen=True)
class Build:
    job: Job
    loadout: Json
    described: Mapping[str, str]
    same_as: str | None
    """The rival that it is, if nothing better was found."""
    tried: int
    matches: Mapping[str, Simulation]
    """On fresh seeds, by rival. It is empty if the run was stopped before they were all played."""
    parts: Sequence[str]
    substitutes: Mapping[str, Substitute]
    """By the part that was taken away."""
    searched: Sequence[Simulation]
    seed: int
    stopped: bool

    @property
    def simulations(self) -> list[Simulation]:
        without = [match for each in self.substitutes.values() for match in each.matches]
        return [*self.matches.values(), *without, *self.searched]

    @property
    def noun(self) -> str:
        return self.job.game.loadout_noun or "loadout"

    @property
    def confirmed(self) -> bool:
        return self.record.count > 0

    @property
    def even(self) -> float:
        return 1 / len(set(self.job.game.sides(self.job.setup.players)))

    @property
    def record(self) -> Sample:
        return record_of(list(self.matches.values()))

    def against(self, rival: str) -> Estimate:
        return stats.rate(record_of([self.matches[rival]]), len(self.matches))

    def without(self, part: str, family: int = 1) -> Estimate:
        return stats.rate(record_of(self.substitutes[part].matches), family)

    def worth(self, part: str) -> Estimate:
        """How much more it wins with the part than with the best substitute."""
        family = len(self.substitutes)
        return stats.difference(stats.rate(self.record, family), self.without(part, family))

    @property
    def measured(self) -> list[str]:
        """The parts that were taken away, most missed first."""
        return sorted(self.substitutes, key=lambda part: -self.worth(part).value)

    @property
    def leans_on(self) -> list[str]:
        return [part for part in self.measured if self.worth(part).low > 0]

    def remarks(self) -> list[Remark]:
        remarks = list(mishaps(self.simulations, self.stopped and self.confirmed))
        if self.confirmed:
            return [*remarks, self._strength(), *worst_first(self._leanings())]
        detail = (
            f"It is the best of {words.count(self.tried, self.noun)} so far, and may have been "
            "lucky. The run was stopped before it could be measured on fresh seeds."
        )
        headline = f"This {self.noun} is unconfirmed."
        return [*remarks, Remark("watch", headline, detail, "loadout", MISHAP)]

    def _strength(self) -> Remark:
        rate, rivals = stats.rate(self.record), list(self.matches)
        field = rivals[0] if len(rivals) == 1 else f"its {len(rivals)} rivals"
        headline = f"The best {self.noun} found wins {words.percent(rate.value)} against {field}."
        detail = (
            f"That is {words.rate_span(rate)}, in {rate.games:,} games on fresh seeds, where an "
            f"even share is {words.percent(self.even)}."
        )
        if len(rivals) > 1:
            hardest = min(rivals, key=lambda rival: self.against(rival).value)
            detail += (
                f" It did worst against {hardest}: {words.percent(self.against(hardest).value)}."
            )
        detail += f" It is the best of {self.tried:,} tried, so a stronger one may exist."
        if self.same_as:
            headline = f"No {self.noun} was found that does better than {self.same_as}."
            detail = f"It wins {words.percent(rate.value)} against {field}. {detail}"
        return Remark(level_of(rate.low - self.even), headline, detail, "matches")

    def _leanings(self) -> Iterator[Remark]:
        edge = stats.rate(self.record).low - self.even
        for part in self.leans_on:
            worth, substitute = self.worth(part), self.substitutes[part]
            instead = words.listed([*substitute.instead])
            detail = (
                f"Without it, the best of {words.count(substitute.tried, 'substitute')} "
                f"{f'takes {instead}, and ' if instead else ''}wins "
                f"{words.percent(self.without(part).value)}: "
                f"{words.points(worth.value, signed=False)} points fewer "
                f"({words.points(worth.low, signed=False)} to "
                f"{words.points(worth.high, signed=False)})."
            )
            # To need a part is no fault, unless the whole is too strong.
            level = level_of(min(worth.low, edge))
            yield Remark(level, f"It leans on {part}.", detail, "parts", worth.value)
        if spare := [part for part in self.measured if part not in self.leans_on]:
            if self.worth(weakest := spare[-1]).high < 0:
                detail = (
                    f"A substitute wins {words.percent(self.without(weakest).value)}, so the "
                    "search had not finished improving. Give it more games."
                )
                yield Remark("note", f"It is stronger still without {weakest}.", detail, "parts")
            most = max(0, *(self.worth(part).high for part in spare))
            headline = f"It was not shown to need {words.listed(spare, len(spare))}."
            detail = (
                "Taken away one at a time, and replaced, none costs it more than "
                f"{words.points(most, signed=False)} points."
            )
            yield Remark("note", headline, detail, "parts", -1)
        if untried := [part for part in self.parts if part not in self.substitutes]:
            headline = f"It was not tried without {words.listed(untried, len(untried))}."
            why = "No legal substitute was found, or the run had too few games."
            yield Remark("note", headline, "The run was stopped." if self.stopped else why, "", -2)

    def save(self, path: Path) -> None:
        write_file(path, f"{json.dumps(self.loadout, indent=2)}\n".encode())

    def to_json(self) -> Json:
        unknown = {"win_rate": None, "interval": None}
        return {
            "game": self.job.game.id,
            "seed": self.seed,
            "games": sum(simulation.games for simulation in self.simulations),
            "tried": self.tried,
            "loadout": self.loadout,
            "confirmed": self.confirmed,
            **(win_rate(self.record) if self.confirmed else unknown),
            "against": {
                rival: {**win_rate(record_of([match]), len(self.matches)), "games": match.games}
                for rival, match in self.matches.items()
            },
            "leans_on": self.leans_on,
            "parts": [
                {
                    "item": part,
                    "effect": round(self.worth(part).value, 6),
                    "interval": self.worth(part).interval,
                    "games": self.without(part).games,
                    "substitute": self.substitutes[part].loadout,
                }
                for part in self.measured
            ],
            "error_rate": stats.ERROR_RATE,
            "stopped": self.stopped,
            "findings": [remark.to_json() for remark in self.remarks()],
        }
