# rumpus: compiled
"""What each seat plays for: a share of the win, or its score."""

from typing import final

from rumpus.engine.copying import Copyable
from rumpus.engine.game import Game
from rumpus.engine.state import CAP, Outcome


@final
class Payoffs(Copyable):
    """Values a game's outcomes, for search, hints, reviews and the environments' rewards."""

    def __init__(self, game: Game, players: int) -> None:
        self.sides: list[int] = list(game.sides(players))
        self.side_count = len(set(self.sides))
        self.for_score = game.played_for == "score"
        self.is_cooperative = self.side_count == 1
        self.lost_by_all: list[str] = [CAP, *game.lost_by_all]

    def of(self, outcome: Outcome) -> list[float]:
        """Each seat's score, or else its share of the win. The sides share a draw equally."""
        if self.for_score:
            return [float(score) for score in outcome.scores]
        if not outcome.winners and self.is_draw(outcome):
            return [1 / self.side_count] * len(self.sides)
        return outcome.shares(self.sides)

    def kind(self, outcome: Outcome) -> str:
        """How a result is best told: by its `score`, `together`, as a `draw`, or as a `contest`."""
        if self.for_score:
            return "score"
        if self.is_cooperative:
            return "together"
        return "draw" if self.is_draw(outcome) else "contest"

    def is_draw(self, outcome: Outcome) -> bool:
        """Two sides or more have all won, or none has and the game does not call that a loss."""
        if self.is_cooperative:
            return False
        if not outcome.winners:
            return outcome.reason not in self.lost_by_all
        return len({self.sides[seat] for seat in outcome.winners}) == self.side_count
