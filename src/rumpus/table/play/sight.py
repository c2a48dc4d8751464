# rumpus: compiled
"""What a board is given of one position, alike at a table, in a review and in a lesson."""

from rumpus.engine.events import Json
from rumpus.engine.match import Match


def sight(match: Match, seat: int | None, *, stopped: bool = False) -> Json:
    """One viewer's part of a snapshot."""
    own = {"seat": seat, "view": match.view(seat), "goal": match.goal(seat)}
    return {**progress(match, stopped=stopped), **own}


def progress(match: Match, *, stopped: bool) -> Json:
    """Where the game stands, for everyone. One that was `stopped` early waits on nobody."""
    window = None if stopped else match.window
    timed: Json | None = None
    if window and window.timed:
        timed = {"about": window.about, "deadline": None, "answered": None}
        if window.sealed:
            timed["sealed"] = True
    return {
        "round": match.state.round(),
        # Whose turn it is in a timed window would show who is able to answer.
        "turn": None if stopped or timed else match.turn,
        "window": timed,
    }
