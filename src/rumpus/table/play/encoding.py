"""JSON for what is sent at every move, where msgspec takes a quarter of Pydantic's time."""

from msgspec import Raw, Struct
from msgspec.json import Encoder
from pydantic_core import to_jsonable_python

encode = Encoder(enc_hook=to_jsonable_python).encode


class Own(Struct, gc=False):
    """The part of a snapshot that is made for each viewer at each change."""

    round: int | None
    turn: int | None
    window: object
    status: str
    version: int
    seat: int | None
    host: bool
    awaited: tuple[int, ...]
    deadline: float | None
    moves: Raw
    can_undo: bool
    outcome: object
    result: object
    log: object
    log_from: int
    chat: object
    notice: str | None
