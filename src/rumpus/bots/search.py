# rumpus: compiled
"""Information-set Monte Carlo tree search, against the contract alone.

Only the move finally played matters at the root, so its candidates are raced by successive
halving: each round tries them all on one imagined deal with the same dice, and the worse half
drops out at intervals. Below the root, `tree` explores in the usual way. A position
that `solver` can work out needs no race, except among moves that are equally good.
"""

import math
import time
from typing import Final, final

from rumpus.bots.solver import CLOSE, Solution, Solver
from rumpus.bots.tree import Edge, Simulator
from rumpus.engine.copying import Copyable
from rumpus.engine.dice import Dice, SeededDice
from rumpus.engine.payoffs import Payoffs
from rumpus.engine.policy import Guide, Policy
from rumpus.engine.state import Move, State

SEEDS: Final = 1 << 30
SOLVING_MOVES: Final = 40  # that the solver may play for each iteration of the budget
SOLVING_TIME: Final = 0.75  # the share of the clock that it may take


@final
class Candidate(Copyable):
    def __init__(self, seat: int, move: Move) -> None:
        self.move = move
        self.edge = Edge(seat)
        self.results: list[float] = []
        self.solution: Solution | None = None

    def value(self) -> float:
        """The seat's payoff after this move: exact if it was solved, or else the mean."""
        return self.mean() if self.solution is None else self.solution.value

    def positions(self) -> int:
        return 0 if self.solution is None else self.solution.positions

    def mean(self) -> float:
        return self.edge.total / max(self.edge.visits, 1)

    def clearly_beats(self, other: "Candidate", margin: float) -> bool:
        """A paired comparison, over the rounds that both took part in."""
        if self.solution is not None and other.solution is not None:
            return self.value() > other.value() + CLOSE
        rounds = min(len(self.results), len(other.results))
        if rounds < 2:
            return False
        lead, squares = 0.0, 0.0
        for index in range(rounds):
            difference = self.results[index] - other.results[index]
            lead += difference
            squares += difference * difference
        variance = max(squares - lead * lead / rounds, 0.0) / (rounds - 1)
        return lead > margin * math.sqrt(variance * rounds)


@final
class Search(Policy):
    """Runs `iterations` simulations, or fewer if `seconds` is given and runs out.

    If it `solves`, which takes `payoffs`, it first tries to work the position out exactly.
    """

    def __init__(
        self,
        guide: Guide,
        sides: list[int],
        iterations: int,
        seconds: float | None = None,
        payoffs: Payoffs | None = None,
        solves: bool = False,
    ) -> None:
        self.guide = guide
        self.simulator = Simulator(guide, sides, payoffs)
        self.solves = solves
        self.iterations = iterations
        self.seconds = seconds

    def choose(self, state: State, seat: int, moves: list[Move], dice: Dice) -> Move:
        return self.think(state, seat, moves, dice, False)[0].move

    def think(
        self, state: State, seat: int, moves: list[Move], dice: Dice, estimate: bool
    ) -> list[Candidate]:
        """The moves that were weighed, the best first. With `estimate`, even a lone one is."""
        started = time.perf_counter()
        known = state.imagine(seat, dice)  # the true state is not looked at again
        shortlist = self.guide.candidates(known, seat, moves, dice) if len(moves) > 1 else moves
        racing = [Candidate(seat, move) for move in shortlist]
        weighed = racing
        if len(racing) == 1 and not estimate:
            return weighed
        self.simulator.forget()
        seconds = self.seconds
        if self.solves:
            racing = self._best_by_solving(known, seat, weighed, started)
            if seconds is not None:
                now = time.perf_counter()
                started, seconds = now, max(seconds - (now - started), CLOSE)
        chosen = racing[0]
        if len(racing) > 1 or chosen.solution is None:
            chosen = self._race(known, seat, racing, dice, started, seconds)
        return [chosen] + [one for one in weighed if one is not chosen]

    def _best_by_solving(
        self, known: State, seat: int, candidates: list[Candidate], started: float
    ) -> list[Candidate]:
        """Those that are best against best play, or all of them if that is out of reach."""
        payoffs = self.simulator.payoffs
        assert payoffs is not None
        deadline = math.inf if self.seconds is None else started + SOLVING_TIME * self.seconds
        solver = Solver(payoffs, SOLVING_MOVES * self.iterations, deadline)
        solutions = solver.solve(known, seat, [one.move for one in candidates])
        if solutions is None:
            return candidates
        self.simulator.met_draw = solver.met_draw and not payoffs.for_score
        for at, one in enumerate(candidates):
            one.solution = solutions[at]
        most = max([one.value() for one in candidates])
        best = [one for one in candidates if one.value() >= most - CLOSE]
        if not payoffs.for_score and most >= 1 - CLOSE:  # take the plainest win, and do not dawdle
            return [min(best, key=Candidate.positions)]
        return best

    def _race(
        self,
        known: State,
        seat: int,
        racing: list[Candidate],
        dice: Dice,
        started: float,
        seconds: float | None,
    ) -> Candidate:
        guess = racing[0]
        stages = max(1, math.ceil(math.log2(len(racing))))
        stage, done, source = 1, 0, SeededDice(dice.below(SEEDS))
        while (progress := self._progress(done, started, seconds)) < 1:
            if progress * stages >= stage and len(racing) > 2:
                racing = _better_half(racing, guess)
                stage += 1
            luck, bot_dice = source.split(), source.split()
            deal = known.imagine(seat, luck)
            for one in racing:
                result = self.simulator.simulate(
                    deal.clone(), one.edge, one.move, SeededDice(luck), SeededDice(bot_dice)
                )
                one.results.append(result)
                done += 1
                if self._progress(done, started, seconds) >= 1:
                    break
        best = max([one for one in racing if one.results] or racing, key=Candidate.mean)
        if best.solution is not None or not self.simulator.has_guess:
            return best  # the first is no safer than any other
        return best if best.clearly_beats(guess, self.guide.margin) else guess

    def _progress(self, done: int, started: float, seconds: float | None) -> float:
        progress = done / self.iterations
        if seconds is not None and done > 0:
            return max(progress, (time.perf_counter() - started) / seconds)
        return progress


def _better_half(racing: list[Candidate], guess: Candidate) -> list[Candidate]:
    """The guess always stays, as the standard that the winner must beat."""
    rivals = sorted([one for one in racing if one is not guess], key=Candidate.mean, reverse=True)
    return [guess, *rivals[: max(1, len(rivals) // 2)]]
