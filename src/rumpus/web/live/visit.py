# rumpus: compiled
"""A viewer's stay at a table, from their hello until the socket closes.

Nothing is queued for a viewer. They are woken, and then sent the table as it stands, so a slow
phone costs no memory and holds up nobody.
"""

import asyncio
import re
import time
from typing import Any
from urllib.parse import unquote

from pydantic import ValidationError
from websockets.http11 import Request

from rumpus.table import limits
from rumpus.table.actions import seating
from rumpus.table.play.encoding import encode
from rumpus.table.play.long_logs import Backlog, backlog
from rumpus.table.play.snapshots import room, snapshot
from rumpus.table.play.table import Table, Watcher
from rumpus.table.refusals import ForbiddenError, FullError, NotFoundError, RefusalError
from rumpus.web.bodies import Hello
from rumpus.web.errors import STATUS, explain
from rumpus.web.live.connection import Connection
from rumpus.web.live.messages import answer

PATH = re.compile("/api/v1/tables/([^/]+)/live")
HELLO_SECONDS = 30
CLOSE_CODES = 4000  # plus the refusal's HTTP status
NO_HELLO = 'The first message should be a token, or {"token": TOKEN, "since": VERSION}.'


class Visit(Connection):
    table: Table
    _replies: list[bytes]
    watcher: Watcher | None = None
    _waiting: asyncio.TimerHandle | asyncio.Task[None] | None = None
    """For the hello, and then for the table to open."""
    _earlier: Backlog | None = None
    _is_counted = False
    _is_due = False

    @property
    def state(self) -> Any:
        return self.config.app.state  # type: ignore[union-attr]

    def admits(self, request: Request) -> bool:
        found = PATH.fullmatch(unquote(request.path.partition("?")[0]))
        headers = {name.lower(): value for name, value in request.headers.raw_items()}
        try:
            self.state.addresses.check(headers.get("host", ""), headers.get("origin"))
        except ForbiddenError:
            return False
        self._table_id = found[1] if found else ""
        return found is not None

    def opened(self) -> None:
        self.state.connections += 1
        self._is_counted = True
        self._waiting = self.loop.call_later(HELLO_SECONDS, self._refuse, RefusalError(NO_HELLO))
        if self.state.connections > limits.CONNECTIONS:
            most = limits.CONNECTIONS
            self._refuse(FullError(f"This server is at its limit of {most:,} connections."))

    def hear(self, message: bytes) -> None:
        try:
            if self.watcher is None:
                self._greet(_read_hello(message.decode(errors="replace").strip()))
            elif self.watcher.dismissed:
                raise self.watcher.dismissed
            elif reply := answer(self.table, self.watcher.viewer, message, self._meter):
                self._replies.append(encode(reply))
                self.wake()
        except Exception as error:
            self._refuse(error)

    def news(self) -> list[bytes]:
        try:
            if self.watcher and self.watcher.dismissed:
                raise self.watcher.dismissed
            if self.watcher and self.is_ready:
                replies, self._replies = self._replies, []
                return self._update(self.watcher) + replies
        except Exception as error:
            self._refuse(error)
        return []

    def ended(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        if self._is_counted:
            self.state.connections -= 1
        if self.watcher:
            seating.depart(self.table, self.watcher)
        self._waiting, self._is_counted, self.watcher = None, False, None

    def _greet(self, hello: Hello) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._since, self._chat_after = hello.since, hello.chat_after or 0
        self._is_lean, self._room = hello.lean, b""
        self._meter = limits.Meter()
        self._replies = []
        self.hold(held=True)
        self._waiting = self.loop.create_task(self._arrive(hello.token))

    async def _arrive(self, token: str | None) -> None:
        try:
            self.table = table = await self.state.manager.get(self._table_id)
            self._earlier = await backlog(table, table.facts.viewer(token).seat, self._since)
            if table.closed:
                raise NotFoundError("This table has been deleted.")
            self.watcher = seating.arrive(table, table.facts.viewer(token), self._changed)
        except Exception as error:
            self._refuse(error)
        self._waiting = None
        self.hold(held=False)

    def _changed(self) -> None:
        self._is_due = True
        self.wake()

    def _update(self, watcher: Watcher) -> list[bytes]:
        """The table as it stands, if it has changed since it was last sent."""
        if not self._is_due:
            return []
        table, since, chat_after = self.table, self._since, self._chat_after
        self._is_due, self._since = False, table.facts.version
        self._chat_after = table.chat[-1].id if table.chat else 0
        earlier, self._earlier = self._earlier, None
        held, self._room = self._room, room(table)
        lean = self._is_lean and held == self._room
        opening = b'"type":"table","now":%b,' % encode(time.time())
        viewer = watcher.viewer
        return [snapshot(table, viewer, since, chat_after, earlier, opening=opening, lean=lean)]

    def _refuse(self, error: Exception) -> None:
        refusal = explain(error)
        self.close(CLOSE_CODES + STATUS[refusal["code"]], encode({"type": "error", **refusal}))


def _read_hello(text: str) -> Hello:
    try:
        if text.startswith("{"):
            return Hello.model_validate_json(text)
        return Hello(token=None if text == "null" else text.strip('"'))
    except ValidationError:
        raise RefusalError(NO_HELLO) from None
