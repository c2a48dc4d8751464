"""Who sits where: joining, leaving, stand-ins, and the host's powers."""

import dataclasses
import re
import time
from collections.abc import Callable
from math import inf
from typing import Any

from msgspec.structs import asdict, replace

from rumpus.bots.names import bot_names, default_bot, levels
from rumpus.engine.errors import SetupError, suggest
from rumpus.engine.events import Json
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.table import limits, notices, tokens
from rumpus.table.actions.text import bot_name, clean, clean_name
from rumpus.table.model import Seat, Viewer
from rumpus.table.play.table import Table, Watcher
from rumpus.table.refusals import (
    ConflictError,
    ForbiddenError,
    FullError,
    NotFoundError,
    UnauthorizedError,
)

AWAY_SECONDS = 10  # longer than a reload takes
PATIENCE_SECONDS = 120


def choose_bot(game: Game, name: str) -> str:
    """A built-in bot, by its name or its level. No name from the network is ever imported."""
    by_level, known = levels(game), bot_names(game)
    if name in known or re.fullmatch(r"search:[1-9][0-9]{0,5}", name):
        return name
    if name in by_level:
        return by_level[name]
    hint = suggest(name, ["human", *known, *by_level])
    raise SetupError(f"A seat of {game.title} cannot be {name!r:.80}. {hint}")


def require_host(viewer: Viewer) -> None:
    if not viewer.host:
        require_member(viewer)
        raise ForbiddenError("Only the host can do that.")


def require_member(viewer: Viewer) -> None:
    if viewer == Viewer():
        raise UnauthorizedError("Spectators cannot do that. It needs a seat's token or the host's.")


# Coming and going


def join(
    table: Table,
    viewer: Viewer,
    name: str,
    number: int | None,
    loadout: Json | None = None,
    *,
    shared: bool = False,
) -> tuple[int, str]:
    """Seat a person with a loadout that has been checked, and give the seat's number and token.

    A seat that the host takes has the host's powers. A device that is `shared` with another seat
    cannot be passed round against a countdown, so windows then wait for all.
    """
    number = _open_seat(table, number)
    name = clean_name(name, _other_names(table, number))
    setup = table.setup if loadout is None else with_loadout(table, number, loadout)
    table.meter.spend(limits.SEATING, viewer)
    token = tokens.new_token()
    with table.change():
        if setup is not table.setup:
            table.choose_setup(setup)
        table.reseat(number, name=name, key=tokens.digest(token), host=viewer.host, stand_in=None)
        if shared:
            table.facts.settings = replace(table.facts.settings, window_seconds=None)
        if table.match:
            table.say(notices.TAKES_OVER.of(name))
        table.waiting_since = time.time() if _is_awaited(table, number) else table.waiting_since
        table.settle()
    if table.match:
        table.match.names[number], table.sights = name, {}
    return number, token


def with_loadout(table: Table, number: int | None, loadout: Json) -> Setup:
    """The set-up once someone has brought this to an open seat."""
    number = _open_seat(table, number)
    if table.match:
        raise ConflictError("The game has started, so this seat keeps what it began with.")
    loadouts = list(table.setup.loadouts)
    loadouts[number] = loadout
    setup = dataclasses.replace(table.setup, loadouts=loadouts)
    table.game.check_setup(setup)
    return setup


def _open_seat(table: Table, number: int | None) -> int:
    _require_unfinished(table)
    if number is None:
        number = next((place for place, seat in enumerate(table.facts.seats) if seat.open), None)
        if number is None:
            raise ConflictError("Every seat is taken. You can watch, or ask the host to free one.")
    if not _seat(table, number).open:
        raise ConflictError(f"That seat is taken by {table.facts.seats[number].name}.")
    return number


def free(table: Table, viewer: Viewer, number: int) -> None:
    """Open a seat to whoever joins next. Its token stops working."""
    if viewer.seat != number:
        require_host(viewer)
    _require_unfinished(table)
    seat = _seat(table, number)
    if seat.open:
        return
    with table.change():
        if table.match:
            table.say(f"{seat.name}'s seat is free for someone to join.")
            table.reseat(number, bot=None, key=None, host=False, resigned=False)
            table.reseat(number, stand_in=seat.played_by)
        else:
            table.reseat(number, **asdict(Seat(table.roles[number])))
        table.settle()
    for watcher in table.watchers:
        if watcher.viewer.seat == number:
            watcher.dismiss(UnauthorizedError("Your seat has been freed."))


def check_in(table: Table, viewer: Viewer) -> None:
    """Note that someone for whom a rematch waits has come."""
    if viewer.seat is not None and table.facts.seats[viewer.seat].expected:
        with table.change():
            table.reseat(viewer.seat, expected=False)
            table.settle()


def arrive(table: Table, viewer: Viewer, wake: Callable[[], None] = lambda: None) -> Watcher:
    most = limits.SPECTATORS if viewer == Viewer() else limits.SOCKETS_PER_SEAT
    if sum(watcher.viewer == viewer for watcher in table.watchers) >= most:
        kind = "spectators" if viewer == Viewer() else "connections to one seat"
        raise FullError(f"A table takes at most {most} {kind}.")
    check_in(table, viewer)
    watcher = Watcher(viewer, wake)
    table.watchers.add(watcher)
    table.wake()
    return watcher


def depart(table: Table, watcher: Watcher) -> None:
    table.watchers.discard(watcher)
    table.used = table.last_seen[watcher.viewer] = time.monotonic()
    table.wake()


# Stand-ins


def stand_in(table: Table, viewer: Viewer, number: int, bot: str | None = None) -> None:
    """Have a bot play a person's seat until they take it back, or fill a seat in the lobby."""
    require_member(viewer)
    _require_unfinished(table)
    seat = _seat(table, number)
    chosen = choose_bot(table.game, bot) if bot else default_bot(table.game)
    if seat.played_by:
        return
    _require_frozen(table, viewer, number)
    if table.match is None and not (seat.open or seat.expected):
        raise ConflictError(f"The game has not started. Free {seat.name}'s seat first.")
    table.meter.spend(limits.SEATING, viewer)
    with table.change():
        if table.match or seat.expected:
            table.reseat(number, stand_in=chosen, expected=False)
            table.say(notices.STAND_IN.of(seat.name))
        else:
            table.reseat(number, bot=chosen, name=bot_name(_other_names(table, number)))
        table.settle()


def time_out(table: Table, number: int) -> None:
    with table.change():
        table.reseat(number, stand_in=default_bot(table.game))
        table.say(notices.TIMED_OUT.of(table.facts.seats[number].name))
        table.settle()


def take_back(table: Table, viewer: Viewer, number: int) -> None:
    if viewer.seat != number:
        require_host(viewer)
    table.in_play()
    seat = _seat(table, number)
    if seat.resigned:
        raise ConflictError(f"{seat.name} has resigned, so the bot keeps the seat.")
    if seat.stand_in is None:
        return
    table.meter.spend(limits.SEATING, viewer)
    with table.change():
        table.reseat(number, stand_in=None)
        table.say(notices.BACK.of(seat.name))
        table.waiting_since = time.time() if _is_awaited(table, number) else table.waiting_since
        table.settle()


def stand_in_wait(table: Table, viewer: Viewer, number: int) -> float | None:
    """The seconds until this viewer may put a bot in a seat, if nothing changes. `None` is never.

    One player may do that to another only if the game would otherwise be stuck.
    """
    require_member(viewer)
    _seat(table, number)
    if viewer.host or viewer.seat == number:
        return 0
    wait = _until_gone(table, lambda other: other.host or other.seat == number)
    if _is_awaited(table, number):
        wait = min(wait, table.waiting_since + PATIENCE_SECONDS - time.time())
    return None if wait == inf else max(wait, 0)


def _require_frozen(table: Table, viewer: Viewer, number: int) -> None:
    if stand_in_wait(table, viewer, number) == 0:
        return
    wait = f"or when that seat has kept everyone waiting for {PATIENCE_SECONDS // 60} minutes"
    if _until_gone(table, lambda other: other.host) > 0:
        raise ForbiddenError(f"Ask the host. You can do it once the host is gone, {wait}.")
    name = table.facts.seats[number].name
    raise ForbiddenError(f"{name} is still here. You can do it once they are gone, {wait}.")


def _until_gone(table: Table, is_them: Callable[[Viewer], bool]) -> float:
    if any(is_them(watcher.viewer) for watcher in table.watchers):
        return inf
    seen = [at for viewer, at in table.last_seen.items() if is_them(viewer)]
    return max(seen, default=table.opened) + AWAY_SECONDS - time.monotonic()


def _is_awaited(table: Table, number: int) -> bool:
    return number in table.facts.awaited


# Talk and settings


def chat(table: Table, viewer: Viewer, text: str) -> None:
    require_member(viewer)
    line = clean(text, "chat message", limits.CHAT_LENGTH)
    table.meter.spend(limits.CHAT, viewer)
    name = "Host" if viewer.seat is None else table.facts.seats[viewer.seat].name
    with table.change():
        table.say(line, viewer.seat, name)


def configure(table: Table, viewer: Viewer, changes: dict[str, Any]) -> None:
    require_host(viewer)
    _require_unfinished(table)
    table.meter.spend(limits.SEATING, viewer)
    with table.change():
        table.facts.settings = replace(table.facts.settings, **changes)
        if "turn_seconds" in changes:
            table.waiting_since = time.time()
        table.settle()


def _require_unfinished(table: Table) -> None:
    if table.facts.status == "over":
        raise ConflictError("The game is over.")


def _seat(table: Table, number: int) -> Seat:
    seats = table.facts.seats
    if not 0 <= number < len(seats):
        raise NotFoundError(f"There is no seat {number}: seats are 0 to {len(seats) - 1}.")
    return seats[number]


def _other_names(table: Table, number: int) -> list[str]:
    seats = enumerate(table.facts.seats)
    return [
        seat.name for place, seat in seats if place != number and (table.match or not seat.open)
    ]
