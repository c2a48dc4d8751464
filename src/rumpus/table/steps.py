"""Which moves still count when the table has moved on since their sender last saw it."""

from bisect import bisect_right
from collections.abc import Sequence

from rumpus.engine.state import Move, State
from rumpus.table.model import Step, StepKind

STARTED = 1  # a table's version once its game is set up
FURTHEST_BEHIND = 200


def classify(state: State, move: Move) -> tuple[StepKind, bool]:
    """The kind of step that a move makes, and whether a timed window is open."""
    window = state.window()
    kind: StepKind = "anytime" if move.anytime else "answer" if window else "turn"
    return kind, window is not None and window.timed


def known_at(steps: Sequence[Step], version: int) -> int:
    """How many of these steps stood at an earlier version. Any others known then were undone."""
    return bisect_right(steps, version, key=lambda step: step.version)


def still_counts(steps: Sequence[Step], seen: int, version: int, entry: Step) -> bool:
    """Whether a move that is legal at `version` is what its sender meant at version `seen`."""
    if seen == version:
        return True
    if not max(STARTED, version - FURTHEST_BEHIND) <= seen < version:
        return False
    missed = steps[known_at(steps, seen) :]
    own = [step for step in missed if step.entry["seat"] == entry.entry["seat"] and step.by_hand]
    if any(step.entry["move"] == entry.entry["move"] for step in own):
        return False  # a double tap
    if entry.kind == "anytime" and not own:
        return True  # it answers no decision, so it cannot have missed one
    was_undone = len(missed) < version - seen
    if was_undone or any(step.kind == "turn" for step in missed):
        return False
    if entry.kind == "anytime":
        return True
    if entry.timed:
        return all(step.kind == "anytime" and step.timed for step in missed)
    return not missed[0].timed  # or it was a late answer to a window that has closed
