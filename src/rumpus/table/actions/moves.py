# rumpus: compiled
"""People's moves and undos. Each is stored together with its reply, and counts only once.

The reply is the mover's snapshot. A `brief` one, for a socket, holds only the table's version.
"""

from pydantic_core import from_json

from rumpus.engine.errors import IllegalMoveError, UndoError, suggest
from rumpus.engine.match import Match
from rumpus.engine.state import Move
from rumpus.table import limits
from rumpus.table.model import PlayedMove, Viewer
from rumpus.table.play.snapshots import can_undo, offers, snapshot
from rumpus.table.play.staleness import classify, still_counts
from rumpus.table.play.table import Table
from rumpus.table.refusals import ConflictError, ForbiddenError, StaleError, UnauthorizedError

MOVED_ON = "The game moved on before this arrived, so it was not played. Choose again."


def own_seat(viewer: Viewer) -> int:
    if viewer.seat is not None:
        return viewer.seat
    if viewer.host:
        raise ForbiddenError("The host's token has no seat. Use the token that joining gave you.")
    raise UnauthorizedError("This needs a seat's token, sent as `Authorization: Bearer TOKEN`.")


def in_charge(table: Table, seat: int) -> Match:
    """The match, if this seat's person is the one who moves for it."""
    match = table.in_play()
    if table.facts.seats[seat].resigned:
        raise ConflictError("You have resigned from this game.")
    if table.facts.seats[seat].stand_in:
        raise ConflictError("A bot is playing your seat. Take it back first.")
    return match


def make_move(
    table: Table,
    viewer: Viewer,
    text: str,
    seen: int,
    request_id: str | None,
    *,
    brief: bool = False,
) -> bytes:
    request = Request(table, viewer, seen, request_id, brief)
    try:
        return _move(table, request, text)
    except Exception as error:
        return request.first_reply(error)


def undo(
    table: Table, viewer: Viewer, seen: int, request_id: str | None, *, brief: bool = False
) -> bytes:
    request = Request(table, viewer, seen, request_id, brief)
    try:
        return _undo(table, request)
    except Exception as error:
        return request.first_reply(error)


class Request:
    """A repeat is rare, so none is looked for until it fails, at the latest on being stored."""

    def __init__(
        self, table: Table, viewer: Viewer, seen: int, request_id: str | None, brief: bool
    ) -> None:
        self.table, self.viewer, self.seat = table, viewer, own_seat(viewer)
        self.seen, self.id, self.brief = seen, request_id, brief
        table.meter.spend(limits.MOVES, self.seat)

    def reply(self) -> bytes:
        table = self.table
        reply = b'{"version":%d}' % table.facts.version if self.brief else self._snapshot()
        if self.id and not table.store.add_receipt(table.id, self.seat, self.id, reply):
            raise ConflictError("This request has been answered already.")
        return reply

    def first_reply(self, failure: Exception) -> bytes:
        reply = self.table.store.receipt(self.table.id, self.seat, self.id) if self.id else None
        if reply is None:
            raise failure
        was_brief = "id" not in from_json(reply)
        return self._snapshot() if was_brief and not self.brief else reply

    def _snapshot(self) -> bytes:
        return snapshot(self.table, self.viewer, self.seen, chat_after=None)


def _move(table: Table, request: Request, text: str) -> bytes:
    seat, seen = request.seat, request.seen
    match, ballot = in_charge(table, seat), table.ballot
    move = find_move(table, seat, text, seen)
    if seen != table.facts.version:
        played = PlayedMove(seen, {"seat": seat, "move": text}, *classify(match.state, move), True)
        if not still_counts(table.history, seen, table.facts.version, played):
            raise StaleError(MOVED_ON)
    if ballot and not move.anytime:
        if seen < ballot.opened:
            raise StaleError(MOVED_ON)
        with table.answering(ballot, seat, text):
            return request.reply()
    with table.change():
        table.play(seat, move, by_hand=True)
        table.settle()
        return request.reply()


def _undo(table: Table, request: Request) -> bytes:
    seat, seen = request.seat, request.seen
    in_charge(table, seat)
    ballot = table.ballot
    if ballot and seat in ballot.answers and ballot.opened <= seen <= table.facts.version:
        with table.answering(ballot, seat, None):
            return request.reply()
    if not can_undo(table, seat):
        raise UndoError(
            "There is nothing to undo: "
            "a move stands once there has been a roll, a draw, a reveal or another seat's move."
        )
    if seen != table.facts.version:
        raise StaleError("The game moved on before this arrived, so nothing was undone.")
    with table.change():
        table.take_back(seat)
        table.settle()
        return request.reply()


def find_move(table: Table, seat: int, text: str, seen: int | None = None) -> Move:
    """One of the seat's offers, or a refusal that tells it nothing it could not already see."""
    if table.ballot is None:
        for move in table.in_play().state.moves(seat):
            if move.text == text:
                return move
    offered = offers(table, seat)
    for offer in offered:
        if offer["move"] == text:
            return Move(text, bool(offer.get("anytime")))
    if seen is not None and seen != table.facts.version:
        raise StaleError(MOVED_ON)
    if table.ballot is None:
        return table.in_play().find(seat, text)
    if seat in table.ballot.answers:
        raise ConflictError("You have already answered. Undo that to answer differently.")
    hint = suggest(text, [offer["move"] for offer in offered])
    raise IllegalMoveError(f"{text!r:.80} is not open to you in this window. {hint}")


def why_not(table: Table, viewer: Viewer, text: str) -> str:
    seat = own_seat(viewer)
    table.meter.spend(limits.MOVES, seat)
    match = in_charge(table, seat)
    if table.ballot and seat in table.ballot.answers:
        return "You have answered. The others are still deciding."
    return match.why_not(seat, text)
