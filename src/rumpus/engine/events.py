# rumpus: compiled
"""What happened, as data with an audience. Each viewer's log is rendered from these."""

from collections.abc import Iterable
from typing import Any, Final, final

from rumpus.engine.copying import Copyable

Json = dict[str, Any]
Audience = int | frozenset[int] | None

FIRST_NAME_MARK: Final = 0xF0000  # a private-use plane, which no typed text reaches


def who(seat: int) -> str:
    """Stands for a seat's name in an event, prompt, label or outcome. `Match` fills it in."""
    return chr(FIRST_NAME_MARK + seat)


@final
class Event(Copyable):
    def __init__(
        self,
        kind: str,
        text: str,
        data: Json,
        only: Audience,
        hidden_from: Audience,
        reveals: bool,
    ) -> None:
        self.kind = kind
        self.text = text
        self.data = data
        self.only = only
        self.hidden_from = hidden_from
        self.reveals = reveals

    def is_seen_by(self, seat: int | None) -> bool:
        if self.only is not None:
            return _includes(self.only, seat)
        return self.hidden_from is None or not _includes(self.hidden_from, seat)

    def __repr__(self) -> str:
        return f"<{self.kind}: {self.text}>"


@final
class Log(Copyable):
    """Collects the events of a game."""

    def __init__(self) -> None:
        self.events: list[Event] = []

    def add(
        self,
        kind: str,
        text: str,
        data: Json | None = None,
        *,
        only: int | Iterable[int] | None = None,
        hidden_from: int | Iterable[int] | None = None,
        otherwise: str | None = None,
        reveals: bool = False,
    ) -> None:
        """Everyone sees an event, unless it is `only` for some seats or `hidden_from` some.

        Everyone else reads `otherwise`, if it is given, and gets no `data`.
        Mark it `reveals` if it shows its audience something hidden: no undo goes back past it.
        `data` must be JSON-ready and must not share a list or dict with the state.
        """
        seen_by, unseen_by = _audience(only), _audience(hidden_from)
        if otherwise is not None and seen_by is None and unseen_by is None:
            raise ValueError(f"Nobody would read {otherwise!r}: give `only` or `hidden_from`.")
        self.events.append(Event(kind, text, data or {}, seen_by, unseen_by, reveals))
        if otherwise is not None:
            the_rest = unseen_by if seen_by is None else None
            self.events.append(Event(kind, otherwise, {}, the_rest, seen_by, False))


def _audience(seats: int | Iterable[int] | None) -> Audience:
    return seats if seats is None or isinstance(seats, int) else frozenset(seats)


def _includes(audience: int | frozenset[int], seat: int | None) -> bool:
    return seat == audience if isinstance(audience, int) else seat in audience
