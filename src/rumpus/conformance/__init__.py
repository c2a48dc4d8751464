"""The conformance suite: random play that checks any game against the contract."""

from rumpus.conformance.facts import ConformanceError
from rumpus.conformance.suite import check_game, check_play, variants

__all__ = ["ConformanceError", "check_game", "check_play", "variants"]
