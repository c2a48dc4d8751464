"""The figures of one set-up, read from a run's totals."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from rumpus.engine.events import Json
from rumpus.engine.state import CAP, Outcome
from rumpus.lab import stats
from rumpus.lab.running.job import Job
from rumpus.lab.running.records import Crash, first_crash
from rumpus.lab.running.scoring import NO_OPENER
from rumpus.lab.running.totals import Totals
from rumpus.lab.stats import Estimate, Sample


@dataclass(frozen=True)
class _Alike:
    """Games that came out alike."""

    times: int
    shares: list[float]
    entrants: list[int]
    opener: int


@dataclass
class Simulation:
    """Each member of a winning side counts 1, tied sides share, and no winner is a loss for all."""

    job: Job
    totals: Totals
    seconds: float = 0.0

    @property
    def games(self) -> int:
        return self.totals.games

    @property
    def games_with_branches(self) -> int:
        branches = self.totals.branches
        return self.games + (branches.wins.branches if branches else 0)

    @property
    def stopped(self) -> bool:
        return self.games + self.totals.crashed < self.job.games

    @property
    def digest(self) -> str:
        return f"{self.totals.digest:032x}"

    @cached_property
    def crash(self) -> Crash | None:
        return first_crash(self.job, self.totals)

    @cached_property
    def sides(self) -> list[int]:
        return self.job.game.sides(self.job.setup.players)

    def uncapped(self) -> "Simulation":
        """The results of just the games that the rulebook ended."""
        kinds = {kind: times for kind, times in self.totals.kinds.items() if kind[3] != CAP}
        return Simulation(self.job, Totals(Counter(kinds)))

    # Who wins

    def seat(self, seat: int) -> Sample:
        return self._wins(lambda _: [seat])

    def by_seat(self) -> dict[str, Sample]:
        names = self.job.game.seat_names(len(self.sides))
        return {name: self.seat(seat) for seat, name in enumerate(names)}

    def by_side(self) -> dict[str, Sample]:
        names = self.job.game.side_names(len(self.sides))
        return {names[side]: self.seat(self.sides.index(side)) for side in sorted(set(self.sides))}

    @property
    def even_share(self) -> float:
        """What each side would win if all were alike. Games that nobody wins make it less."""
        sides = self.by_side().values()
        return sum(sample.mean for sample in sides) / len(sides)

    def by_order(self) -> list[Sample]:
        """The side that had the first turn, then each other side clockwise."""
        return [self._in_place(place) for place in range(len(set(self.sides)))]

    def when_opening(self, side: int, opens: bool) -> Sample:
        """A side's results in the games where it had the first turn, or where it did not."""
        seat = self.sides.index(side)

        def seats(alike: _Alike) -> list[int]:
            known = alike.opener != NO_OPENER
            return [seat] if known and (self.sides[alike.opener] == side) == opens else []

        return self._wins(seats)

    def entrants(self, chosen: Sequence[int]) -> Sample:
        """The mean result of some entrants, wherever they sat."""
        return self._wins(lambda alike: [alike.entrants.index(entrant) for entrant in chosen])

    def by_bot(self) -> dict[str, Sample]:
        return self._by_name(self.job.bots)

    def by_loadout(self) -> dict[str, Sample]:
        return self._by_name(self.job.loadout_names())

    def _by_name(self, names: Sequence[str]) -> dict[str, Sample]:
        return {
            name: self.entrants([at for at, other in enumerate(names) if other == name])
            for name in dict.fromkeys(names)
        }

    def _in_place(self, place: int) -> Sample:
        def seats(alike: _Alike) -> list[int]:
            if alike.opener == NO_OPENER:
                return []
            clockwise = self.sides[alike.opener :] + self.sides[: alike.opener]
            return [self.sides.index(list(dict.fromkeys(clockwise))[place])]

        return self._wins(seats)

    def _wins(self, seats: Callable[[_Alike], list[int]]) -> Sample:
        sample = Sample()
        for alike in self._alike:
            if chosen := seats(alike):
                sample.add(sum(alike.shares[seat] for seat in chosen) / len(chosen), alike.times)
        return sample

    @cached_property
    def _alike(self) -> list[_Alike]:
        counts: Counter[tuple[int, int, int]] = Counter()
        for (rotation, winners, opener, _, _), times in self.totals.kinds.items():
            counts[rotation, winners, opener] += times
        return [
            _Alike(times, self._shares(winners), self.job.entrants(rotation), opener)
            for (rotation, winners, opener), times in counts.items()
        ]

    def _shares(self, winners: int) -> list[float]:
        seats = [seat for seat in range(len(self.sides)) if winners >> seat & 1]
        return Outcome(seats, [], "", "").shares(self.sides)

    # How games go

    def endings(self) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for (_, _, _, reason, _), times in self.totals.kinds.items():
            counts[reason] += times
        return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))

    def rounds(self, capped: bool | None = None) -> Counter[int]:
        """How many games lasted each number of rounds: all, or those capped or not."""
        counts: Counter[int] = Counter()
        for (_, _, _, reason, rounds), times in self.totals.kinds.items():
            if capped is None or capped == (reason == CAP):
                counts[rounds] += times
        return counts

    def ended_by(self, reason: str, family: int = 1) -> Estimate:
        return stats.share(self.endings().get(reason, 0), self.games, family)

    def unwon(self, family: int = 1) -> Estimate:
        games = sum(alike.times for alike in self._alike if not any(alike.shares))
        return stats.share(games, self.games, family)

    def tied(self, family: int = 1) -> Estimate:
        games = sum(alike.times for alike in self._alike if 0 < max(alike.shares) < 1)
        return stats.share(games, self.games, family)

    def to_json(self) -> Json:
        job, rounds = self.job, self.rounds()
        return {
            "game": job.game.id,
            "games": self.games,
            "seed": int(job.seed) if job.seed.lstrip("-").isdigit() else job.seed,
            "players": job.setup.players,
            "options": job.setup.options.model_dump(mode="json"),
            "seats": [win_rate(self.seat(seat)) for seat in range(job.setup.players)],
            "order": [win_rate(sample) for sample in self.by_order()],
            "bots": dict(_win_rates(self.by_bot())),
            "loadouts": dict(_win_rates(self.by_loadout())),
            "endings": self.endings(),
            "rounds": {
                "median": stats.median(rounds),
                "mean": round(Sample.of(rounds).mean, 6),
                "p90": stats.percentile(rounds, 90),
                "min": min(rounds, default=0),
                "max": max(rounds, default=0),
                "counts": {str(length): rounds[length] for length in sorted(rounds)},
            },
            "decisions": self.totals.decisions,
            "crashes": self.totals.crashed,
            "stopped": self.stopped,
            "seconds": round(self.seconds, 6),
            "compiled": self.totals.compiled and self.games + self.totals.crashed > 0,
            "digest": self.digest,
        }


def first_crashed(simulations: Sequence[Simulation]) -> Simulation | None:
    return next((each for each in simulations if each.totals.crashed), None)


def win_rate(sample: Sample, family: int = 1) -> Json:
    estimate = stats.rate(sample, family)
    return {"win_rate": estimate.value, "interval": estimate.interval}


def _win_rates(samples: dict[str, Sample]) -> Iterator[tuple[str, Json]]:
    return ((name, win_rate(sample)) for name, sample in samples.items())
