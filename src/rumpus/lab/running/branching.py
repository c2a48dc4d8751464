# rumpus: compiled
"""Plays games without a card, and from here and there in each, a branch in which a seat met it.

The game that goes on without the card is the control for all its branches. Every seat has about
as many, so the luck of who won that game mostly cancels out. A branch keeps its game's dice, and
stays the same game until the card makes a difference. Where to branch never depends on what
happens later, since that would bias the comparison.
"""

from typing import Final, final

from rumpus.engine.dealing import Dealer
from rumpus.engine.dice import Dice, SeededDice
from rumpus.engine.playout import MOST_MOVES, play_out
from rumpus.engine.policy import Policy
from rumpus.engine.state import Move, Outcome, State
from rumpus.lab.running.branches import Branches
from rumpus.lab.running.scoring import Played, Scorer, Seating, bot_dice, game_dice, outcome_of

OFFSETS: Final = 1 << 20


@final
class Playing:
    """A game that is played one decision at a time."""

    def __init__(self, state: State, policies: list[Policy], dice: Dice, own_dice: Dice) -> None:
        self.state = state
        self.policies = policies
        self.dice = dice
        self.own_dice = own_dice
        self.steps = 0
        self.decisions = 0

    def branch(self, policies: list[Policy]) -> "Playing":
        dice, own_dice = SeededDice(self.dice), SeededDice(self.own_dice)
        return Playing(self.state.clone(), policies, dice, own_dice)

    def choose(self, seat: int) -> Move:
        if self.steps == MOST_MOVES:
            raise RuntimeError(f"The game had not ended after {MOST_MOVES} moves.")
        self.steps += 1
        moves = self.state.moves(seat)
        if len(moves) == 1:
            return moves[0]
        self.decisions += 1
        return self.policies[seat].choose(self.state, seat, moves, self.own_dice)

    def play(self, seat: int, move: Move) -> None:
        self.state.play(seat, move, self.dice, None)

    def finish(self) -> None:
        play_out(self.state, self.policies, self.dice, self.own_dice)


@final
class Branch:
    """What became of one gift. A `round` or a `swing` of -1 is none."""

    def __init__(self, state: State, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.held = False
        self.usable = False
        self.round = -1
        self.swing = -1


@final
class Brancher:
    """Each seat has a branch at every `stride`th of its chances to meet the card."""

    def __init__(
        self,
        seating: Seating,
        dealer: Dealer,
        sides: list[int],
        stride: float,
        for_score: bool = False,
    ) -> None:
        self.for_score = for_score
        self.seating = seating
        self.dealer = dealer
        self.sides = sides
        self.stride = stride
        self.branches = Branches()

    def play(self, scorer: Scorer, start: int, stop: int) -> None:
        """The games without the card are counted by `scorer`, as are any crashes."""
        for number in range(start, stop):
            try:
                scorer.count(self._play_game(scorer.seed, number), 0)
            except Exception as error:
                scorer.crash(number, error)

    def _play_game(self, seed: str, number: int) -> Played:
        dice, own_dice = game_dice(seed, number), bot_dice(seed, number)
        due = [self.stride * own_dice.below(OFFSETS) / OFFSETS] * len(self.sides)
        game = Playing(self.dealer.start(dice), self.seating.policies(), dice, own_dice)
        branches: list[Branch] = []
        while (seat := game.state.turn()) is not None:
            if meetings := self.dealer.meetings(game.state, seat):
                left = due[seat] - meetings
                due[seat] = left % self.stride
                if left < 0:
                    branches.append(self._branch(game.branch(self.seating.policies()), seat))
            game.play(seat, game.choose(seat))
        played = Played(number, game.state, outcome_of(game.state), game.decisions)
        self._count(played, branches)
        return played

    def _branch(self, game: Playing, owner: int) -> Branch:
        dealer, state = self.dealer, game.state
        dealer.give(state, owner)
        branch = Branch(state, owner)
        branch.held = dealer.holds(state, owner)
        while branch.held and branch.round < 0 and (seat := state.turn()) is not None:
            if seat != owner:
                game.play(seat, game.choose(seat))
            elif dealer.holds(state, owner):
                self._watch_owner(game, branch)
            else:
                break
        game.finish()
        return branch

    def _watch_owner(self, game: Playing, branch: Branch) -> None:
        dealer, state, owner = self.dealer, game.state, branch.seat
        branch.usable = branch.usable or any(dealer.uses(move) for move in state.moves(owner))
        chosen = game.choose(owner)
        if not dealer.uses(chosen):
            game.play(owner, chosen)
            return
        branch.round, before = state.round(), dealer.scores(state)
        game.play(owner, chosen)
        while (seat := state.turn()) is not None and not dealer.is_settled(state):
            game.play(seat, game.choose(seat))
        after = dealer.scores(state)
        if before is not None and after is not None:
            branch.swing = abs(self._lead(after, owner) - self._lead(before, owner))

    def _lead(self, scores: list[int], seat: int) -> int:
        rivals = [score for at, score in enumerate(scores) if self.sides[at] != self.sides[seat]]
        return scores[seat] - max(rivals or [0])

    def _results(self, outcome: Outcome) -> list[float]:
        if self.for_score:
            return [float(score) for score in outcome.scores]
        return outcome.shares(self.sides)

    def _count(self, played: Played, branches: list[Branch]) -> None:
        kept, shares = self.branches, self._results(played.outcome)
        wins, rounds = 0.0, 0
        for branch in branches:
            wins += self._results(outcome_of(branch.state))[branch.seat] - shares[branch.seat]
            rounds += branch.state.round() - played.state.round()
        kept.wins.note(wins, len(branches))
        kept.rounds.note(rounds, len(branches))
        for branch in branches:
            kept.held += branch.held
            kept.usable += branch.usable
            if branch.round >= 0:
                kept.used_in[branch.round] += 1
            if branch.swing >= 0:
                kept.swings[branch.swing] += 1
        if played.outcome.winners and played.outcome.scores:
            kept.top_scores.add(played.outcome.scores[played.outcome.winners[0]])


def meetings_in_a_game(dealer: Dealer, policies: list[Policy], number: int) -> int:
    """The chances that all seats have to meet a card, in one of some games kept for asking this."""
    dice = game_dice("meetings", number)
    game = Playing(dealer.start(dice), policies, dice, bot_dice("meetings", number))
    meetings = 0
    while (seat := game.state.turn()) is not None:
        meetings += dealer.meetings(game.state, seat)
        game.play(seat, game.choose(seat))
    return meetings
