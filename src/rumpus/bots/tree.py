# rumpus: compiled
"""The search tree, and one simulated game through it.

The tree is shared by every imagined deal, so a node is an information set: it is reached by the
moves made and the dice rolled, never by the cards drawn. A move is weighed against the times that
it was available, since other deals may not offer it. Seats that choose in secret at the same time
share a parent, so that none answers what another chose.
"""

import math
import zlib
from typing import Final, final

from rumpus.engine.copying import Copyable
from rumpus.engine.dice import C, Dice, SeededDice
from rumpus.engine.payoffs import Payoffs
from rumpus.engine.playout import NO_LIMIT, play_out
from rumpus.engine.policy import Guide, RandomPolicy
from rumpus.engine.state import Move, State

EXPLORATION: Final = 1.2
TRUST_IN_FIRST: Final = 0.6  # the share of exploring that goes to the guide's best guess
KEY_MODULUS: Final = 1_000_000_007


@final
class KeyedDice(Dice):
    """Keeps a running key of its rolls, so that different rolls lead to different nodes."""

    def __init__(self, source: SeededDice) -> None:
        self.source = source
        self.key = 0

    def below(self, count: int) -> int:
        result = self.source.below(count)
        self.key = (self.key * 31 + result + 1) % KEY_MODULUS
        return result

    def draw(self, pile: list[C]) -> C:
        return self.source.draw(pile)


@final
class Edge(Copyable):
    """One seat's move, with the payoffs that it has brought that seat."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.available = 0
        self.visits = 0
        self.total = 0.0
        self.after: dict[int, dict[str, Edge]] = {}  # nodes, by the rolls and the seat to move


@final
class Simulator(Copyable):
    """Plays for `payoffs`, or without them for `Outcome.shares`."""

    def __init__(self, guide: Guide, sides: list[int], payoffs: Payoffs | None = None) -> None:
        self.guide = guide
        self.sides = sides
        self.payoffs = payoffs
        self.for_score = payoffs is not None and payoffs.for_score
        self.has_guess = type(guide) is not Guide or not isinstance(guide.playout, RandomPolicy)
        self.decisions = 0  # with two or more moves, over all simulations
        self.met_draw = False
        self.before_root = Edge(0)  # the parent of those who choose at the same time as the root
        self.lowest = [math.inf] * len(sides)  # of each seat's scores
        self.highest = [-math.inf] * len(sides)

    def forget(self) -> None:
        """Start on a new decision, so that it does not depend on those before."""
        self.met_draw, self.before_root = False, Edge(0)
        if self.for_score:
            self.lowest, self.highest = [math.inf] * len(self.sides), [-math.inf] * len(self.sides)

    def spread(self, seat: int) -> float:
        """How far apart a seat's payoffs lie, which is the scale on which to judge a difference."""
        if self.for_score and self.highest[seat] > self.lowest[seat]:
            return self.highest[seat] - self.lowest[seat]
        return 1.0

    def simulate(
        self, state: State, root: Edge, move: Move, luck: SeededDice, bot_dice: Dice
    ) -> float:
        """Play `move` on an imagined state, go down the tree, play out, and credit the path."""
        dice = KeyedDice(luck)
        path = [root]
        sealed = _sealed_with(0, move) if _stays_sealed(state) else 0
        parent = self.before_root if sealed else root
        state.play(root.seat, move, dice, None)
        while path[-1].visits >= self.guide.grow_after and (seat := state.turn()) is not None:
            moves = state.moves(seat)
            if len(moves) == 1:
                if sealed and not _stays_sealed(state):
                    dice.key, sealed = sealed, 0
                state.play(seat, moves[0], dice, None)
                continue
            key = dice.key * len(self.sides) + seat
            node = parent.after.get(key)
            if node is None:
                parent.after[key] = {}
                break
            candidates = self.guide.candidates(state, seat, moves, bot_dice)
            trust = TRUST_IN_FIRST if self.has_guess else 0.0
            chosen = _select(node, seat, candidates, trust, EXPLORATION * self.spread(seat))
            path.append(node[chosen.text])
            self.decisions += 1
            if _stays_sealed(state):
                sealed = _sealed_with(sealed, chosen)
            else:
                parent, dice.key, sealed = path[-1], sealed, 0
            state.play(seat, chosen, dice, None)
        shares = self.final_shares(state, luck, bot_dice)
        for edge in path:
            edge.visits += 1
            edge.total += shares[edge.seat]
        return shares[root.seat]

    def final_shares(self, state: State, dice: Dice, bot_dice: Dice) -> list[float]:
        """Each seat's payoff, at the end or where the guide cuts the playout short.

        `State.evaluate` guesses at the win, so a game for score is always played to its end.
        """
        policies, depth = [self.guide.playout] * len(self.sides), self.guide.depth
        limit = NO_LIMIT if depth is None or self.for_score else depth
        self.decisions += play_out(state, policies, dice, bot_dice, most_decisions=limit)
        outcome = state.outcome()
        if outcome is None:
            return state.evaluate() or [1 / max(len(set(self.sides)), 2)] * len(self.sides)
        if self.payoffs is None:
            return outcome.shares(self.sides)
        values = self.payoffs.of(outcome)
        if self.for_score:
            for seat, value in enumerate(values):
                self.lowest[seat] = min(self.lowest[seat], value)
                self.highest[seat] = max(self.highest[seat], value)
        elif not self.met_draw:
            self.met_draw = self.payoffs.is_draw(outcome)
        return values


def _stays_sealed(state: State) -> bool:
    """Whether others are still to choose in ignorance of the next move."""
    window = state.window()
    return window is not None and window.sealed and len(window.seats) > 1


def _sealed_with(key: int, move: Move) -> int:
    """A running key of the sealed choices, which tells nodes apart once they are shown."""
    return (key * 31 + zlib.crc32(move.text.encode())) % KEY_MODULUS + 1


def _select(
    node: dict[str, Edge], seat: int, candidates: list[Move], trust: float, exploration: float
) -> Move:
    """The PUCT rule. An untried move is taken to be as good as the tried ones on average."""
    edges: list[Edge] = []
    visits, total = 0, 0.0
    for move in candidates:
        edge = node.get(move.text)
        if edge is None:
            edge = node[move.text] = Edge(seat)
        edge.available += 1
        visits += edge.visits
        total += edge.total
        edges.append(edge)
    average = total / visits if visits else 0.5
    even_share = (1 - trust) / len(edges)
    best, best_score = 0, -math.inf
    for index, edge in enumerate(edges):
        prior = even_share + (trust if index == 0 else 0.0)
        mean = (edge.total + average) / (edge.visits + 1)
        score = mean + exploration * prior * math.sqrt(edge.available) / (edge.visits + 1)
        if score > best_score:
            best, best_score = index, score
    return candidates[best]
