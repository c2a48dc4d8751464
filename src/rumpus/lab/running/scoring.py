# rumpus: compiled
"""Plays numbered games and counts their results."""

from collections.abc import Callable
from hashlib import blake2b
from typing import Final, final

from rumpus.engine.dealing import Dealer
from rumpus.engine.dice import Dice, SeededDice
from rumpus.engine.events import Log
from rumpus.engine.playout import play_out
from rumpus.engine.policy import Policy
from rumpus.engine.state import Move, Outcome, Rules, State

NO_OPENER: Final = -1
ONE: Final = -1

Kind = tuple[int, int, int, str, int]
"""Games that count alike: rotation, winning seats as bits, opening seat, reason and rounds."""
Length = tuple[int, int, int]
"""Rounds, decisions, and the game's number."""
Moment = tuple[int, int, int, int]
"""Rotation, opening seat, and two seats whose scores are multiplied. The seat `ONE` scores 1.

Sums of these give the mean and the spread of any mix of seats' scores, in a fixed space.
"""


def game_dice(seed: str, number: int) -> Dice:
    """Each game has its own dice, so no result depends on which worker plays it, or when."""
    return SeededDice(f"{seed}/{number}")


def bot_dice(seed: str, number: int) -> Dice:
    return SeededDice(f"{seed}/{number}/bots")


@final
class Seating:
    """One rotation of bots and loadouts through the seats.

    With `renew`, every game gets new bots, so that one with a memory cannot carry it over.
    """

    def __init__(self, rules: Rules, make: Callable[[], list[Policy]], renew: bool) -> None:
        self.rules = rules
        self.make = make
        self.renew = renew
        self.kept = make()
        self.dealer: Dealer | None = None

    def policies(self) -> list[Policy]:
        return self.make() if self.renew else self.kept


@final
class Played:
    """A finished game. If it was watched, `standings` has the chances as each round began."""

    def __init__(self, number: int, state: State, outcome: Outcome, decisions: int) -> None:
        self.number = number
        self.state = state
        self.outcome = outcome
        self.decisions = decisions
        self.log: Log | None = None
        self.standings: list[list[float]] | None = None


@final
class Standings:
    """Notes the chances as each round begins."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.round = 0
        self.chances: list[list[float]] = []

    def note(self, seat: int, move: Move) -> None:
        if self.state.round() != self.round:
            self.round = self.state.round()
            if (chances := self.state.evaluate()) is not None:
                self.chances.append(list(chances))


def outcome_of(state: State) -> Outcome:
    outcome = state.outcome()
    if outcome is None:
        raise RuntimeError("The game waits on nobody, but it has no outcome.")
    return outcome


def play_game(seating: Seating, seed: str, number: int, watch: bool) -> Played:
    dice, own_dice = game_dice(seed, number), bot_dice(seed, number)
    policies, log = seating.policies(), Log() if watch else None
    state = seating.rules.start(dice, log)
    standings = Standings(state)
    note = standings.note if watch else None
    decisions = play_out(state, policies, dice, own_dice, log, before_move=note)
    played = Played(number, state, outcome_of(state), decisions)
    if watch:
        played.log, played.standings = log, standings.chances
    return played


@final
class Scorer:
    """Plays a range of games and keeps whole-number counts, which add up alike in any order."""

    def __init__(self, seatings: list[Seating], seed: str) -> None:
        self.seatings = seatings
        self.seed = seed
        self.kinds: dict[Kind, int] = {}
        self.products: dict[tuple[int, int], list[int]] = {}
        self.decisions = 0
        self.digest = 0
        self.longest: Length = (-1, -1, -1)
        self.shortest: Length = (-1, -1, -1)
        self.crashes: list[tuple[int, str]] = []

    def play(
        self, start: int, stop: int, watch_below: int, observe: Callable[[Played], None] | None
    ) -> None:
        for number in range(start, stop):
            rotation = number % len(self.seatings)
            try:
                played = play_game(self.seatings[rotation], self.seed, number, number < watch_below)
                if observe is not None:
                    observe(played)
                self.count(played, rotation)
            except Exception as error:
                self.crash(number, error)

    def crash(self, number: int, error: Exception) -> None:
        self.crashes.append((number, f"{type(error).__name__}: {error}"))

    def _multiply(self, rotation: int, opener: int, scores: list[int]) -> None:
        factors = [1, *scores]
        size = len(factors)
        if size != len(self.seatings[rotation].kept) + 1:
            return  # a game that keeps no score
        sums = self.products.get((rotation, opener))
        if sums is None:
            sums = self.products[rotation, opener] = [0] * (size * size)
        for first in range(size):
            for second in range(first, size):
                sums[first * size + second] += factors[first] * factors[second]

    def moments(self) -> dict[Moment, int]:
        """Each pair of seats comes once, the lower first."""
        moments: dict[Moment, int] = {}
        for (rotation, opener), sums in self.products.items():
            size = len(self.seatings[rotation].kept) + 1
            for first in range(size):
                for second in range(first, size):
                    moments[rotation, opener, first - 1, second - 1] = sums[first * size + second]
        return moments

    def count(self, played: Played, rotation: int) -> None:
        outcome, rounds, opener = played.outcome, played.state.round(), played.state.opener()
        winners = 0
        for seat in outcome.winners:
            winners |= 1 << seat
        kind = (rotation, winners, NO_OPENER if opener is None else opener, outcome.reason, rounds)
        self.kinds[kind] = self.kinds.get(kind, 0) + 1
        self.decisions += played.decisions
        self._multiply(rotation, kind[2], outcome.scores)

        scores = " ".join([str(score) for score in outcome.scores])
        text = f"{played.number} {winners} {outcome.reason} {rounds} {played.decisions} {scores}"
        self.digest += int.from_bytes(blake2b(text.encode(), digest_size=16).digest(), "big")

        length = (rounds, played.decisions, played.number)
        if rounds >= self.longest[0] and length > self.longest:
            self.longest = length
        if self.shortest[0] < 0 or (rounds <= self.shortest[0] and length < self.shortest):
            self.shortest = length
