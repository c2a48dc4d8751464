"""What a seat's results are measured by: its wins, or its score."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt

from rumpus.engine.game import Game
from rumpus.lab import stats
from rumpus.lab.figures import words
from rumpus.lab.stats import Estimate, Sample


@dataclass(frozen=True)
class Yardstick:
    noun: str
    verb: str
    estimate: Callable[..., Estimate]
    """Takes a sample, and perhaps the size of a family."""
    show: Callable[[float], str]
    span: Callable[[Estimate], str]

    def said(self, sample: Sample) -> str:
        figure = self.estimate(sample)
        return f"{self.show(figure.value)} ({self.span(figure)})"


WINS = Yardstick("win rate", "wins", stats.rate, words.percent, words.rate_span)
RESULTS = Yardstick("share of the win", "takes", stats.rate, words.percent, words.rate_span)
"""Wins, with each draw shared equally."""
SCORE = Yardstick("mean score", "scores", stats.average, words.number, words.number_span)


def played_for(game: Game) -> Yardstick:
    return SCORE if game.played_for == "score" else WINS


def stake(scores: Sample) -> float:
    """The gap in score that counts for as much as that between a loss and a win.

    Wins and losses in an even game are two standard deviations apart, so this is too.
    """
    return 2 * sqrt(max(scores.spread, 0) / max(scores.count, 1)) or 1.0
