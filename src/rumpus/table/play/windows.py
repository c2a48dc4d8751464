"""How a table runs a window.

Where several people play, the answers to a timed window are collected in private, on a ballot.
So are sealed choices, but with no countdown, since there is no passing.
Any other window is answered one seat after another, like ordinary turns.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rumpus.engine.state import PASS, State, Window


@dataclass
class Ballot:
    """The answers so far. Nothing that another viewer is sent may depend on them.

    It closes once every person has answered, or at its `deadline`. Only people's answers are
    stored, since bots can simply be asked again.
    """

    about: str
    seats: list[int]
    opened: int
    deadline: float | None
    sealed: bool = False
    answers: dict[int, str] = field(default_factory=dict)
    bot_answers: dict[int, str] = field(default_factory=dict)

    def is_for(self, window: Window | None, answered: int = 0) -> bool:
        """Whether this is still the window that was asked about, after some seats' answers."""
        return (
            window is not None
            and window.about == self.about
            and window.seats == self.seats[answered:]
        )


def needs_ballot(window: Window, bots: Sequence[str | None], people: int) -> bool:
    return window.timed and people > 1 and any(bots[seat] is None for seat in window.seats)


def passes_unasked(state: State, seat: int, *, private: bool) -> bool:
    """Whether the table passes for the person on turn.

    In a timed window, not stopping would show that they hold no answer. So it takes a `private`
    table, where there is nobody to show it to.
    """
    window = state.window()
    if window is None or window.sealed:
        return False
    if not window.timed:
        return True
    return private and all(move.anytime or move.text == PASS.text for move in state.moves(seat))
