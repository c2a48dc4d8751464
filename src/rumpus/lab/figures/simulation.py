"""The figures of one set-up, read from a run's totals."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from rumpus.engine.events import Json
from rumpus.engine.payoffs import Payoffs
from rumpus.engine.state import CAP, Outcome
from rumpus.lab import stats
from rumpus.lab.figures import words
from rumpus.lab.figures.yardsticks import RESULTS, SCORE, WINS, Yardstick, played_for, stake
from rumpus.lab.running.job import Job
from rumpus.lab.running.records import Crash, first_crash
from rumpus.lab.running.scoring import NO_OPENER, ONE
from rumpus.lab.running.totals import Totals
from rumpus.lab.stats import UNIT, Estimate, Sample

Chooser = Callable[[list[int], int], Sequence[int]]
"""Picks the seats of a game, from the entrant in each seat and the seat that opened."""


@dataclass(frozen=True)
class _Alike:
    """Games that came out alike."""

    times: int
    shares: list[float]
    entrants: list[int]
    opener: int
    is_draw: bool


@dataclass
class Simulation:
    """Seats' results are by `yardstick`: see `scores`, `leads`, `results` and `aim`.

    By wins, each member of a winning side counts 1, and tied sides share.
    """

    job: Job
    totals: Totals
    seconds: float = 0.0
    yardstick: Yardstick = WINS
    less_average: bool = False

    @property
    def scores(self) -> "Simulation":
        return replace(self, yardstick=SCORE)

    @property
    def leads(self) -> "Simulation":
        """By score, less the average of the sides in the same game."""
        return replace(self, yardstick=SCORE, less_average=True)

    @property
    def results(self) -> "Simulation":
        return replace(self, yardstick=RESULTS)

    @property
    def aim(self) -> "Simulation":
        """By what the game is played for."""
        return replace(self, yardstick=played_for(self.job.game))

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

    # How seats do

    def seat(self, seat: int) -> Sample:
        return self._sample(lambda *_: [seat])

    def everyone(self) -> Sample:
        return self._sample(lambda *_: range(len(self.sides)))

    @property
    def has_scores(self) -> bool:
        return any(total for (*_, seat), total in self.totals.moments.items() if seat != ONE)

    @property
    def stake(self) -> float:
        """What counts for as much as a whole win, by this yardstick."""
        if self.yardstick is not SCORE:
            return 1.0
        pooled = Sample()
        for sample in (self if self.job.is_cooperative else self.leads).by_side().values():
            pooled.merge(sample)
        return stake(pooled)

    def by_seat(self) -> dict[str, Sample]:
        names = self.job.game.seat_names(len(self.sides))
        return {name: self.seat(seat) for seat, name in enumerate(names)}

    def by_side(self) -> dict[str, Sample]:
        names = self.job.game.side_names(len(self.sides))
        return {names[side]: self._side(side) for side in sorted(set(self.sides))}

    def by_team(self) -> dict[str, Sample]:
        """As `by_side`, but a lone side need not have been given a name."""
        return {"The players": self.everyone()} if self.job.is_cooperative else self.by_side()

    def _side(self, side: int) -> Sample:
        return self._sample(lambda *_: self._seats_of(side))

    def _seats_of(self, side: int) -> list[int]:
        """A side's score is the mean of its seats'. Any one of them has its wins."""
        seats = [seat for seat, each in enumerate(self.sides) if each == side]
        return seats if self.yardstick is SCORE else seats[:1]

    @property
    def even_share(self) -> float:
        """What each side would get if all were alike. Games with no winner make a win rate less."""
        sides = self.by_side().values()
        return sum(sample.mean for sample in sides) / len(sides)

    def by_order(self) -> list[Sample]:
        """The side that had the first turn, then each other side clockwise."""
        return [self._in_place(place) for place in range(len(set(self.sides)))]

    @property
    def has_opener(self) -> bool:
        return any(alike.opener != NO_OPENER for alike in self._alike)

    @property
    def seats_tell_more(self) -> bool:
        """Whether the seats differ from the order of play, as they do if the opener varies."""
        return list(self.by_side().values()) != self.by_order()

    def by_turn(self) -> dict[str, Sample]:
        """Roles are kept apart, or the one that mostly starts would pass for the first turn."""
        if not self.job.game.has_roles:
            places = enumerate(self.by_order())
            return {f"Plays {words.ordinal(place)}": sample for place, sample in places}
        return {
            f"{name}, {when}": self.when_opening(side, opens)
            for side, name in zip(sorted({*self.sides}), self.by_side(), strict=True)
            for when, opens in (("going first", True), ("not going first", False))
        }

    def when_opening(self, side: int, opens: bool) -> Sample:
        """A side's results in the games where it had the first turn, or where it did not."""

        def seats(_: list[int], opener: int) -> list[int]:
            fits = opener != NO_OPENER and (self.sides[opener] == side) == opens
            return self._seats_of(side) if fits else []

        return self._sample(seats)

    def entrants(self, chosen: Sequence[int]) -> Sample:
        """The mean result of some entrants, wherever they sat."""
        return self._sample(lambda seated, _: [seated.index(entrant) for entrant in chosen])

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
        def seats(_: list[int], opener: int) -> list[int]:
            if opener == NO_OPENER:
                return []
            clockwise = self.sides[opener:] + self.sides[:opener]
            return self._seats_of(list(dict.fromkeys(clockwise))[place])

        return self._sample(seats)

    def _sample(self, seats: Chooser) -> Sample:
        if self.yardstick is SCORE:
            return self._scores(seats)
        sample = Sample()
        for alike in self._alike:
            if chosen := seats(alike.entrants, alike.opener):
                share = sum(alike.shares[seat] for seat in chosen) / len(chosen)
                is_shared = alike.is_draw and self.yardstick is RESULTS
                sample.add(1 / len(set(self.sides)) if is_shared else share, alike.times)
        return sample

    def _scores(self, seats: Chooser) -> Sample:
        sample, moments, sides = Sample(), self.totals.moments, self.sides
        for rotation, opener in {moment[:2] for moment in moments}:
            if not (chosen := seats(self.job.entrants(rotation), opener)):
                continue
            weights = {
                seat: UNIT * (seat in chosen) // len(chosen)
                - UNIT * self.less_average // (len(set(sides)) * sides.count(side))
                for seat, side in enumerate(sides)
            }
            total = sum(moments[rotation, opener, ONE, at] * weights[at] for at in weights)
            squares = sum(
                moments[rotation, opener, min(a, b), max(a, b)] * weights[a] * weights[b]
                for a, b in product(weights, weights)
            )
            sample.merge(Sample(moments[rotation, opener, ONE, ONE], total, squares))
        return sample

    @cached_property
    def _alike(self) -> list[_Alike]:
        counts: Counter[tuple[int, int, int, str]] = Counter()
        for (rotation, winners, opener, reason, _), times in self.totals.kinds.items():
            counts[rotation, winners, opener, reason] += times
        payoffs, found = Payoffs(self.job.game, len(self.sides)), []
        for (rotation, winners, opener, reason), times in counts.items():
            seats = [seat for seat in range(len(self.sides)) if winners >> seat & 1]
            end, seated = Outcome(seats, [], reason, ""), self.job.entrants(rotation)
            found.append(
                _Alike(times, end.shares(self.sides), seated, opener, payoffs.is_draw(end))
            )
        return found

    # How games go

    def endings(self, only_unwon: bool = False) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for (_, winners, _, reason, _), times in self.totals.kinds.items():
            if not (only_unwon and winners):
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
        return self._share(lambda alike: not any(alike.shares), family)

    def tied(self, family: int = 1) -> Estimate:
        return self._share(lambda alike: 0 < max(alike.shares) < 1, family)

    def drawn(self, family: int = 1) -> Estimate:
        """Each draw is also either `unwon` or `tied`."""
        return self._share(lambda alike: alike.is_draw, family)

    def lost_by_all(self, family: int = 1) -> Estimate:
        return self._share(lambda alike: not any(alike.shares) and not alike.is_draw, family)

    def shared_by_some(self, family: int = 1) -> Estimate:
        return self._share(lambda alike: 0 < max(alike.shares) < 1 and not alike.is_draw, family)

    @property
    def has_unwon_draws(self) -> bool:
        """Whether some draws add nothing to any win rate."""
        return any(alike.is_draw and not any(alike.shares) for alike in self._alike)

    def _share(self, counts: Callable[[_Alike], bool], family: int) -> Estimate:
        games = sum(alike.times for alike in self._alike if counts(alike))
        return stats.share(games, self.games, family)

    def overall(self) -> Json:
        return _figures(self.everyone(), self.scores.everyone())

    def to_json(self) -> Json:
        job, rounds, scores, drawn = self.job, self.rounds(), self.scores, self.drawn()
        return {
            "game": job.game.id,
            "games": self.games,
            "seed": int(job.seed) if job.seed.lstrip("-").isdigit() else job.seed,
            "players": job.setup.players,
            "options": job.setup.options.model_dump(mode="json"),
            "played_for": job.game.played_for,
            "cooperative": job.is_cooperative,
            "seats": [_figures(self.seat(at), scores.seat(at)) for at in range(job.setup.players)],
            "order": list(map(_figures, self.by_order(), scores.by_order())),
            "bots": _named_figures(self.by_bot(), scores.by_bot()),
            "loadouts": _named_figures(self.by_loadout(), scores.by_loadout()),
            "draws": {"rate": drawn.value, "interval": drawn.interval},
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


def _figures(wins: Sample, scores: Sample) -> Json:
    score = stats.average(scores)
    mean = score.value if score.games else None
    return {**win_rate(wins), "mean_score": mean, "score_interval": score.interval}


def _named_figures(wins: dict[str, Sample], scores: dict[str, Sample]) -> Json:
    return {name: _figures(wins[name], scores[name]) for name in wins}
