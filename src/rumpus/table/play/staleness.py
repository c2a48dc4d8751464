# rumpus: compiled
"""Which moves still count when the table has moved on since their sender last saw it."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter

from rumpus.engine.state import Move, State
from rumpus.table.model import MoveKind, PlayedMove

STARTED = 1  # a table's version once its game is set up
FURTHEST_BEHIND = 200
_VERSION = attrgetter("version")


def classify(state: State, move: Move) -> tuple[MoveKind, bool]:
    """The kind of a move, and whether a timed window is open."""
    window = state.window()
    kind: MoveKind = "anytime" if move.anytime else "answer" if window else "turn"
    return kind, window is not None and window.timed


def known_at(history: Sequence[PlayedMove], version: int) -> int:
    """How many of these moves stood at an earlier version. Any others known then were undone."""
    # Each move has a version of its own, so only the last few can be later.
    least = len(history) - max(history[-1].version - version, 0) if history else 0
    return bisect_right(history, version, max(least, 0), key=_VERSION)


def still_counts(history: Sequence[PlayedMove], seen: int, version: int, sent: PlayedMove) -> bool:
    """Whether a move that is legal at `version` is what its sender meant at version `seen`."""
    if seen == version:
        return True
    if not max(STARTED, version - FURTHEST_BEHIND) <= seen < version:
        return False
    missed = history[known_at(history, seen) :]
    own = [
        played for played in missed if played.entry["seat"] == sent.entry["seat"] and played.by_hand
    ]
    if any(played.entry["move"] == sent.entry["move"] for played in own):
        return False  # a double tap
    if sent.kind == "anytime" and not own:
        return True  # it answers no decision, so it cannot have missed one
    was_undone = len(missed) < version - seen
    if was_undone or any(played.kind == "turn" for played in missed):
        return False
    if sent.kind == "anytime":
        return True
    if sent.timed:
        return all(played.kind == "anytime" and played.timed for played in missed)
    return not missed[0].timed  # or it was a late answer to a window that has closed
