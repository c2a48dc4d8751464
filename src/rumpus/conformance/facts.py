"""What can be observed of a state, in forms that compare."""

import json
from collections.abc import Sequence

from rumpus.engine.dice import Dice
from rumpus.engine.events import Event, Json, Log
from rumpus.engine.state import Move, State
from rumpus.engine.wording import address

MOST_PREVIEWS = 6
NAMES = [f"Seat {seat}" for seat in range(100)]


class ConformanceError(AssertionError):
    """A game broke the contract. `record` replays up to the fault, where one could be made."""

    record: Json | None = None


def require(holds: object, fault: str) -> None:
    if not holds:
        raise ConformanceError(fault)


def require_same(one: Json, other: Json, fault: str) -> None:
    """Fail with the name of the first part that differs."""
    for part in one:
        require(one[part] == other[part], f"{fault}: the {part} differs")


def flow(state: State) -> Json:
    """Whom the game waits on. Everyone sees this."""
    window, outcome = state.window(), state.outcome()
    return {
        "turn": state.turn(),
        "window": window and [list(window.seats), window.about, window.timed],
        "round": state.round(),
        "outcome": outcome and [outcome.winners, outcome.scores, outcome.reason, outcome.text],
    }


def known_to(state: State, seat: int | None) -> Json:
    """All that a table would show one viewer, as text so that later changes cannot reach it."""
    facts: Json = {"view": state.view(seat), **flow(state)}
    if seat is not None and state.turn() is not None:
        moves = state.moves(seat)
        sample = moves[:: len(moves) // MOST_PREVIEWS + 1]
        facts["list of moves"] = [move.text for move in moves]
        facts["label of a move"] = [state.describe(seat, move) for move in sample]
        facts["preview of a move"] = [state.preview(seat, move) for move in sample]
    else:
        facts |= dict.fromkeys(("list of moves", "label of a move", "preview of a move"))
    return {part: json.dumps(fact, allow_nan=False) for part, fact in facts.items()}


def everything(state: State, players: int) -> Json:
    return {f"position seen by {viewer(s)}": known_to(state, s) for s in viewers(players)}


def seen_by(events: list[Event], seat: int | None) -> list[tuple[str, str, str]]:
    """Each event's kind, text and data, as one viewer reads them."""
    return [
        (event.kind, address(event.text, NAMES, seat), json.dumps(event.data, allow_nan=False))
        for event in events
        if event.is_seen_by(seat)
    ]


def played(state: State, seat: int, move: Move, dice: Dice) -> tuple[State, list[Event]]:
    after, log = state.clone(), Log()
    after.play(seat, move, dice, log)
    return after, log.events


def named(moves: Sequence[Move], text: str) -> Move | None:
    return next((move for move in moves if move.text == text), None)


def viewer(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"


def viewers(players: int) -> list[int | None]:
    return [*range(players), None]
