"""Hints during a game. They are slow: call this from a worker process."""

from rumpus.bots.names import make_search
from rumpus.engine.dice import SystemDice
from rumpus.engine.errors import MoveError
from rumpus.engine.events import Json
from rumpus.engine.match import Match

CLEAR_LEAD = 2.0  # standard errors
RELIABLE_PLAYOUTS = 20


def hint(match: Match, seat: int, seconds: float = 1.0) -> Json:
    """The search bot's `move` for a seat, its `label`, and the seat's `chance` after it.

    The chance is of winning the game, and means little unless it is `reliable`. `next_best` is the
    best chance of the other moves that were tried as reliably, and `clear_lead` says whether the
    hint beat that move by more than noise. In a game that is `played_for` score, both are expected
    scores. They are `exact` if the position was solved, and `draws` says that they count a draw as
    a shared win.
    """
    state = match.state_when_asked(seat)
    if state is None:
        raise MoveError("There is no hint, because the game is not waiting on you.")
    moves = state.moves(seat)
    window = state.window()
    if window and window.timed:
        moves = [move for move in moves if not move.anytime]
    search = make_search(match.game, match.setup, match.rules, seconds=seconds)
    best, *others = search.think(state, seat, moves, SystemDice(), True)
    exact = best.solution is not None
    tried = [one for one in others if exact or len(one.results) >= RELIABLE_PLAYOUTS]
    rival = max(tried, key=lambda one: one.value(), default=None)
    (offer,) = match.describe(state, seat, [best.move])
    return {
        "move": offer["move"],
        "label": offer["label"],
        "chance": round(best.value(), 3),
        "reliable": exact or (len(best.results) >= RELIABLE_PLAYOUTS and bool(tried or not others)),
        "next_best": None if rival is None else round(rival.value(), 3),
        "clear_lead": rival is not None and best.clearly_beats(rival, CLEAR_LEAD),
        "played_for": match.game.played_for,
        "exact": exact,
        "draws": search.simulator.met_draw and 0 < best.value() < 1,
    }
