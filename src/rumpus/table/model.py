"""The plain facts of a table, as they are stored."""

from typing import Literal, NamedTuple

from msgspec import Struct

from rumpus.engine.events import Json
from rumpus.table import tokens
from rumpus.table.refusals import UnauthorizedError

Status = Literal["lobby", "playing", "over"]
MoveKind = Literal["turn", "answer", "anytime"]


class Seat(Struct, frozen=True):
    """A seat for a person, unless it has a `bot`. `key` is the digest of the person's token."""

    name: str
    bot: str | None = None
    key: str | None = None
    host: bool = False
    stand_in: str | None = None
    resigned: bool = False
    expected: bool = False
    """The seat is kept at a rematch for a person who has not come yet."""

    @property
    def open(self) -> bool:
        return self.bot is None and self.key is None

    @property
    def played_by(self) -> str | None:
        """The bot that moves for this seat now, if any."""
        return self.bot or self.stand_in


class Settings(Struct, frozen=True):
    """A window closes once all who are asked have answered, or after any `window_seconds`."""

    hints: bool = True
    turn_seconds: float | None = None
    window_seconds: float | None = 5


class Viewer(NamedTuple):
    seat: int | None = None
    host: bool = False


class Facts(Struct, gc=False):
    """All that is known of a table without replaying its game. A shallow copy is independent."""

    id: str
    game: str
    host_key: str | None
    seats: tuple[Seat, ...]
    settings: Settings
    status: Status = "lobby"
    version: int = 0
    awaited: tuple[int, ...] = ()
    outcome: Json | None = None
    rematch: str | None = None
    restless: bool = False
    """A bot or a clock will move this table on, so a restarted server must open it unasked."""
    updated: float = 0
    deadline: float | None = None
    """When the turn's clock or the window's runs out."""
    seal: int = 0
    """The store's checksum of the steps."""

    def viewer(self, token: str | None) -> Viewer:
        """Whom a token speaks for. Anyone without one is a spectator."""
        if not token:
            return Viewer()
        key = tokens.digest(token)
        for number, seat in enumerate(self.seats):
            if tokens.matches(key, seat.key):
                return Viewer(number, seat.host)
        if tokens.matches(key, self.host_key):
            return Viewer(None, host=True)
        raise UnauthorizedError(
            "This token has no seat at this table. The seat may have been freed."
        )


class PlayedMove(Struct, frozen=True, gc=False):
    """One of the record's entries, with how it came about.

    `version` is the table's once it was made, and `timed` says that a timed window was open.
    """

    version: int
    entry: Json
    kind: MoveKind
    timed: bool
    by_hand: bool


class Message(NamedTuple):
    """A line of chat, or with no name a notice from the table."""

    id: int
    seat: int | None
    name: str | None
    text: str
    at: float
