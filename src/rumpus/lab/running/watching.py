"""The detail kept from watched games: who led when, and each game's own measures."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rumpus.engine.extras import Tally
from rumpus.engine.game import Game
from rumpus.lab.running.scoring import Played
from rumpus.lab.stats import Sample

FLOW = "Flow"
SKIPPED = "Skipped turns"
WIPED_OUT = "Wiped out"
STAGES = (10, 20, 30, 40, 50, 60, 70, 80, 90)  # percent of the way through a game
HALFWAY = 50
CLEAR_LEAD = 0.01  # chances closer than this are level


@dataclass
class Stories:
    """Every sample has one value for a game, since the seats of one game are not independent."""

    games: int = 0
    amounts: defaultdict[tuple[str, str, str], Sample] = field(
        default_factory=lambda: defaultdict(Sample)
    )
    """By group, item and measure: the total, in each game that had any."""
    users: defaultdict[tuple[str, str], Sample] = field(default_factory=lambda: defaultdict(Sample))
    """By group and `item: measure`: the mean result of the seats that had a count for it."""
    leaders: defaultdict[int, Sample] = field(default_factory=lambda: defaultdict(Sample))
    """By stage: the result of the side that led then."""
    lead_changes: Counter[int] = field(default_factory=Counter)
    comebacks: Sample = field(default_factory=Sample)
    """In games with one winning side and a leader halfway: whether the leader was overtaken."""
    wipe_outs: Sample = field(default_factory=Sample)
    """In games where a seat was put out: whether one was out before half the game was played."""
    comeback: tuple[float, int] | None = None
    """The lowest chance that a winner ever had, and that game's number."""

    def add(self, other: "Stories") -> None:
        self.games += other.games
        for measure, sample in other.amounts.items():
            self.amounts[measure].merge(sample)
        for item, sample in other.users.items():
            self.users[item].merge(sample)
        for stage, sample in other.leaders.items():
            self.leaders[stage].merge(sample)
        self.lead_changes.update(other.lead_changes)
        self.comebacks.merge(other.comebacks)
        self.wipe_outs.merge(other.wipe_outs)
        self.comeback = min(filter(None, [self.comeback, other.comeback]), default=None)

    def watch(self, game: Game, sides: list[int], played: Played) -> None:
        if played.log is None:
            return
        tallies = list(game.measures(played.state, played.log.events))
        shares = played.outcome.shares(sides)
        self.games += 1
        results = played.outcome.scores if game.played_for == "score" else shares
        self._count(tallies, results, played.state.round())
        if played.standings and len(set(sides)) > 1:
            self._follow(played.number, played.standings, sides, shares)

    def _count(self, tallies: Iterable[Tally], results: Sequence[float], rounds: int) -> None:
        amounts: defaultdict[tuple[str, str, str], float] = defaultdict(float)
        seats: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
        out_in = []
        for group, item, measure, seat, amount in tallies:
            if group == FLOW and item == WIPED_OUT:
                out_in.append(amount)
                continue
            amounts[group, item, "" if (group, item) == (FLOW, SKIPPED) else measure] += amount
            if amount:
                seats[group, f"{item}: {measure}"].add(seat)
        for key, amount in amounts.items():
            self.amounts[key].add(amount)
        for used, by in seats.items():
            self.users[used].add(sum(results[seat] for seat in sorted(by)) / len(by))
        if out_in:
            self.wipe_outs.add(2 * min(out_in) <= rounds)

    def _follow(
        self, number: int, standings: list[list[float]], sides: list[int], shares: list[float]
    ) -> None:
        seats = [sides.index(side) for side in sorted(set(sides))]
        leaders = [_leader(chances, seats) for chances in standings]
        winner = next((seat for seat in seats if shares[seat] == 1), None)
        for stage in STAGES:
            leader = leaders[len(leaders) * stage // 100]
            if leader is not None:
                self.leaders[stage].add(shares[leader])
                if stage == HALFWAY and winner is not None:
                    self.comebacks.add(leader != winner)
        in_turn = [seat for seat in [*leaders, winner] if seat is not None]
        self.lead_changes[sum(old != new for old, new in pairwise(in_turn))] += 1
        if winner is not None:
            lowest = (round(min(chances[winner] for chances in standings), 6), number)
            self.comeback = min(self.comeback or lowest, lowest)


def _leader(chances: list[float], seats: list[int]) -> int | None:
    first, *rest = sorted(seats, key=lambda seat: -chances[seat])
    return first if rest and chances[first] - chances[rest[0]] >= CLEAR_LEAD else None
