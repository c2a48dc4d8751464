# rumpus: compiled
"""What a viewer may send on a table's WebSocket after the hello, and what each is answered."""

import time

from fastapi.exceptions import RequestValidationError
from msgspec import DecodeError
from msgspec.json import decode
from pydantic import ValidationError

from rumpus.engine.events import Json
from rumpus.table import limits
from rumpus.table.actions import moves
from rumpus.table.model import Viewer
from rumpus.table.play.table import Table
from rumpus.web.bodies import MoveMessage, UndoMessage
from rumpus.web.errors import explain

# A seat's allowance of moves does not hold these back, so they count as other messages do.
NOT_MOVES = ("invalid", "unauthorized", "forbidden", "too_fast")


def answer(table: Table, viewer: Viewer, text: bytes, meter: limits.Meter) -> Json | None:
    """Raises if the socket has sent too much, which closes it."""
    try:
        message = decode(text)
    except (DecodeError, ValueError, RecursionError):
        message = None
    if not isinstance(message, dict) or message.get("type") not in ("move", "undo"):
        meter.spend(limits.MESSAGES)
        return {"type": "pong", "now": time.time()} if b"ping" in text else None
    request_id = message.get("request_id")
    request_id = request_id if isinstance(request_id, str) else None
    try:
        version = decode(_play(table, viewer, message))["version"]
    except Exception as error:
        refusal = explain(error)
        if refusal["code"] in NOT_MOVES:
            meter.spend(limits.MESSAGES)
        return {"type": "refused", "request_id": request_id, **refusal}
    return {"type": "ack", "request_id": request_id, "version": version}


def _play(table: Table, viewer: Viewer, message: Json) -> bytes:
    try:
        body = (MoveMessage if message["type"] == "move" else UndoMessage).model_validate(message)
    except ValidationError as error:
        faults = [{**fault, "loc": ("body", *fault["loc"])} for fault in error.errors()]
        raise RequestValidationError(faults) from None
    if isinstance(body, MoveMessage):
        return moves.make_move(table, viewer, body.move, body.version, body.request_id, brief=True)
    return moves.undo(table, viewer, body.version, body.request_id, brief=True)
