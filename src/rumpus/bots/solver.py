# rumpus: compiled
"""Exact values for a position with nothing hidden and few enough futures to try them all.

Each seat takes what is best for itself, and every roll and draw counts by its odds. While the game
looks like a duel, in which one side's gain is the other's loss, alpha-beta pruning applies.
"""

import math
import time
from typing import Final, final

from rumpus.engine.copying import Copyable
from rumpus.engine.dice import Dice, SeededDice
from rumpus.engine.payoffs import Payoffs
from rumpus.engine.state import Move, State

PROBES: Final = 12  # random games, from which the size of the whole tree is judged
PRUNED: Final = 0.75  # alpha-beta visits about this power of a duel's lines of play
DEEPEST: Final = 100  # moves, well within Python's stack
MOST_ROLLS: Final = 64  # in one move, since "roll again on a 1" has no last future
CLOSE: Final = 1e-9  # values this near are equal, but for rounding


class UnsolvableError(Exception):
    """There are too many futures, or something is hidden."""


class NoDuelError(Exception):
    """An outcome was found in which one side's gain is not the other's loss."""


@final
class EveryRoll(Dice):
    """Gives each way that one move's rolls can fall in turn, as an odometer does."""

    def __init__(self) -> None:
        self.results: list[int] = []
        self.counts: list[int] = []
        self.rolled = 0
        self.odds = 1.0

    def below(self, count: int) -> int:
        if count == 1:
            return 0
        if self.rolled == MOST_ROLLS:
            raise UnsolvableError
        if self.rolled == len(self.results):
            self.results.append(0)
            self.counts.append(count)
        self.rolled += 1
        self.odds /= count
        return self.results[self.rolled - 1]

    def turn_on(self) -> bool:
        """Move to the next way, if there is one."""
        while self.results and self.results[-1] == self.counts[-1] - 1:
            self.results.pop()
            self.counts.pop()
        if not self.results:
            return False
        self.results[-1] += 1
        self.rolled, self.odds = 0, 1.0
        return True


@final
class CountingDice(Dice):
    """Rolls at random, and multiplies up the ways that its rolls could have fallen."""

    def __init__(self, source: Dice) -> None:
        self.source = source
        self.ways = 1.0

    def below(self, count: int) -> int:
        self.ways *= count
        return self.source.below(count)


@final
class NoDice(Dice):
    """For `imagine`, which needs chance only if the seat does not know something."""

    def below(self, count: int) -> int:
        if count > 1:
            raise UnsolvableError
        return 0


NO_DICE: Final = NoDice()


@final
class Solution(Copyable):
    """What a move is worth to its seat with best play, and how many positions showed that."""

    def __init__(self, value: float, positions: int) -> None:
        self.value = value
        self.positions = positions


@final
class Solver(Copyable):
    """One attempt, of at most `budget` moves played, that ends by the `perf_counter` `deadline`."""

    def __init__(self, payoffs: Payoffs, budget: int, deadline: float = math.inf) -> None:
        self.payoffs = payoffs
        self.budget = budget
        self.deadline = deadline
        self.positions = 0
        self.met_draw = False
        self.is_duel = payoffs.side_count == 2
        self.stake: float | None = None if payoffs.for_score else 1.0  # what a duel divides
        self.least = -math.inf if payoffs.for_score else 0.0

    def solve(self, state: State, seat: int, moves: list[Move]) -> list[Solution] | None:
        """A solution for each move, or `None` if that is out of reach. `state` is not changed."""
        try:
            state.imagine(seat, NO_DICE)
            try:
                return self._solve(state, seat, moves)
            except NoDuelError:
                self.is_duel = False
                return self._solve(state, seat, moves)
        except UnsolvableError:
            return None

    def _check_size(self, state: State, seat: int, moves: list[Move]) -> None:
        """Knuth's estimate, so that a large game loses next to no time here."""
        source, power, total = SeededDice(0), PRUNED if self.is_duel else 1.0, 0.0
        for _ in range(PROBES):
            future, dice, offered, lines = state.clone(), CountingDice(source), moves, 1.0
            mover: int | None = seat
            depth = 0
            while mover is not None:
                future.play(mover, offered[source.below(len(offered))], dice, None)
                lines *= math.pow(len(offered), power)
                depth += 1
                if depth > DEEPEST or total + lines * dice.ways > PROBES * self.budget:
                    raise UnsolvableError
                mover = future.turn()
                if mover is not None:
                    offered = future.moves(mover)
            total += lines * dice.ways
            self._final(future)  # pruning might never reach the outcome that shows it is no duel

    def _solve(self, state: State, seat: int, moves: list[Move]) -> list[Solution]:
        self._check_size(state, seat, moves)
        solutions = []
        for move in moves:
            before = self.positions
            values = self._after(state, seat, move, self.least, self.least, 0)
            solutions.append(Solution(values[seat], self.positions - before))
        return solutions

    def _after(
        self, state: State, seat: int, move: Move, own: float, rival: float, depth: int
    ) -> list[float]:
        """Each seat's value after a move. The mover is sure of `own`, and its foe of `rival`."""
        dice = EveryRoll()
        future = self._played(state, seat, move, dice)
        if not dice.rolled:
            return self._value(future, seat, own, rival, depth + 1)
        expected = [0.0] * len(self.payoffs.sides)
        while True:
            values = self._value(future, seat, self.least, self.least, depth + 1)
            for at, value in enumerate(values):
                expected[at] += dice.odds * value
            if not dice.turn_on():
                return expected
            future = self._played(state, seat, move, dice)

    def _played(self, state: State, seat: int, move: Move, dice: Dice) -> State:
        self.positions += 1
        if self.positions > self.budget or time.perf_counter() > self.deadline:
            raise UnsolvableError
        future = state.clone()
        future.play(seat, move, dice, None)
        return future

    def _value(self, state: State, last: int, own: float, rival: float, depth: int) -> list[float]:
        """Each seat's value of a position that `last` has just moved to."""
        seat = state.turn()
        if seat is None:
            return self._final(state)
        if depth > DEEPEST:
            raise UnsolvableError
        state.imagine(seat, NO_DICE)
        if self.payoffs.sides[seat] != self.payoffs.sides[last]:
            own, rival = rival, own
        best: list[list[float]] = []
        for move in state.moves(seat):
            values = self._after(state, seat, move, own, rival, depth)
            if not best or values[seat] > best[0][seat] + CLOSE:
                best = [values]
                own = max(own, values[seat])
                if self._is_enough(values[seat], rival):
                    break
            elif not self.is_duel and values[seat] >= best[0][seat] - CLOSE:
                best.append(values)
        if len(best) == 1:
            return best[0]
        # A seat with nothing to gain may favour any of the others.
        return [sum([each[at] for each in best]) / len(best) for at in range(len(best[0]))]

    def _is_enough(self, value: float, rival: float) -> bool:
        """Whether the mover's other choices cannot matter."""
        stake = self.stake
        if stake is None:
            return False
        if self.is_duel:
            return value >= stake - rival
        return self.payoffs.is_cooperative and value >= stake

    def _final(self, state: State) -> list[float]:
        outcome = state.outcome()
        assert outcome is not None
        values, sides = self.payoffs.of(outcome), self.payoffs.sides
        self.met_draw = self.met_draw or self.payoffs.is_draw(outcome)
        if self.is_duel:
            foe = 1
            while sides[foe] == sides[0]:
                foe += 1
            stake = self.stake
            if stake is None:
                stake = self.stake = values[0] + values[foe]
            for seat, side in enumerate(sides):
                if values[seat] != (values[0] if side == sides[0] else stake - values[0]):
                    raise NoDuelError
        return values
