# rumpus: compiled
"""One WebSocket, driven by the event loop's callbacks, and read by the `websockets` library.

Uvicorn hands each upgraded connection to this in place of the application. Through ASGI a message
passes a queue, two tasks and every middleware, which together cost more than the move in it.
"""

import asyncio
import logging
from collections import deque
from http import HTTPStatus
from struct import pack
from typing import Any, cast

from mypy_extensions import mypyc_attr
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from rumpus.table import limits

CHECK_SECONDS = 15
CLOSE_SECONDS = 10
TEXT_FRAME = 0x81


@mypyc_attr(allow_interpreted_subclasses=True)
class Connection:
    """A subclass says whom it admits and what it does with a message.

    While the other end is not reading, `is_ready` is false and no message is taken from it.
    """

    transport: asyncio.Transport

    def __init__(
        self,
        config: Config,
        server_state: ServerState,
        woken: "dict[Connection, None]",
        **_: object,
    ) -> None:
        """All of a server's connections are given the same `woken`."""
        self._woken = woken
        self.config = config
        self.loop = asyncio.get_running_loop()
        self._everyone: set[Any] = server_state.connections
        self._wire = ServerProtocol(
            max_size=limits.MESSAGE_BYTES, logger=logging.getLogger("uvicorn.error")
        )
        self._parts: list[bytes] = []
        self._inbox: deque[bytes] = deque()
        self._is_congested = self._is_held = self._is_reading_paused = False
        self._silences = 0
        self._timer = self.loop.call_later(CHECK_SECONDS, self._check)
        self._next: asyncio.Handle | None = None

    def admits(self, request: Request) -> bool:
        raise NotImplementedError

    def opened(self) -> None:
        raise NotImplementedError

    def hear(self, message: bytes) -> None:
        raise NotImplementedError

    def news(self) -> list[bytes]:
        """The texts to send, after a `wake` or once the other end reads again. It never raises."""
        raise NotImplementedError

    def ended(self) -> None:
        """Nothing more will be heard or sent. It may be called more than once."""
        raise NotImplementedError

    @property
    def is_ready(self) -> bool:
        return self._wire.state is State.OPEN and not self._is_congested

    def wake(self) -> None:
        """Ask for `news` soon, along with every other socket's."""
        if not self._woken:
            self.loop.call_soon(self._send_news)
        self._woken[self] = None

    def _send_news(self) -> None:
        """All is built before any is written: a write may hand the processor to a proxy."""
        woken = list(self._woken)
        self._woken.clear()
        for one, frames in [(one, b"".join(map(_framed, one.news()))) for one in woken]:
            if frames and not one.transport.is_closing():
                one.transport.write(frames)

    def close(self, code: int, last_words: bytes | None = None) -> None:
        if self._wire.state is State.OPEN:
            if last_words:
                self._wire.send_text(last_words)
            self._wire.send_close(code)
            self._write()
        self._end()

    def hold(self, *, held: bool) -> None:
        """Keep messages waiting, or take them again."""
        self._is_held = held
        self._pace()

    def _write(self) -> None:
        pieces = self._wire.data_to_send()
        if pieces and not self.transport.is_closing():
            self.transport.write(b"".join(pieces))
            if not pieces[-1]:
                self.transport.close()

    def _end(self) -> None:
        self._inbox.clear()
        self._pace()
        self._timer.cancel()
        self._timer = self.loop.call_later(CLOSE_SECONDS, self.transport.abort)
        self.ended()

    def _take(self) -> None:
        self._next = None
        if self._inbox and self.is_ready and not self._is_held:
            self.hear(self._inbox.popleft())
        self._pace()

    def _pace(self) -> None:
        """Messages that came together are taken one at a time, with other tables' between."""
        if self._inbox and self.is_ready and not self._is_held and not self._next:
            self._next = self.loop.call_soon(self._take)
        must_pause = bool(self._inbox) or self._is_congested
        if must_pause != self._is_reading_paused and not self.transport.is_closing():
            self._is_reading_paused = must_pause
            (self.transport.pause_reading if must_pause else self.transport.resume_reading)()

    def _check(self) -> None:
        """A socket is pinged after one silent spell, and dropped after a second."""
        if self._silences > 1 or self._wire.state is not State.OPEN:
            self.transport.abort()
            return
        if self._silences:
            self._wire.send_ping(b"")
            self._write()
        self._silences += 1
        self._timer = self.loop.call_later(CHECK_SECONDS, self._check)

    def _shake_hands(self, request: Request) -> None:
        wire = self._wire
        refused = not self.admits(request)
        wire.send_response(
            wire.reject(HTTPStatus.FORBIDDEN, "") if refused else wire.accept(request)
        )
        if wire.state is State.OPEN:
            self.opened()

    # What the event loop and Uvicorn call

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._everyone.add(self)

    def data_received(self, data: bytes) -> None:
        self._silences = 0
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if isinstance(event, Request):
                self._shake_hands(event)
            elif isinstance(event, Frame) and event.opcode in DATA_OPCODES:
                self._parts.append(bytes(event.data))
                if event.fin:
                    self._inbox.append(b"".join(self._parts))
                    self._parts.clear()
        self._write()
        if self._wire.state is not State.OPEN:
            self._inbox.clear()
            self.ended()
        elif not self._next:
            self._take()

    def eof_received(self) -> None:
        pass

    def pause_writing(self) -> None:
        self._is_congested = True

    def resume_writing(self) -> None:
        self._is_congested = False
        self.wake()
        self._pace()

    def connection_lost(self, exc: Exception | None) -> None:
        self._wire.receive_eof()
        self._timer.cancel()
        self._everyone.discard(self)
        self.ended()

    def retire(self, within: float) -> None:
        """A WebSocket has no way to ask the other end to go elsewhere."""

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self.transport.close()


def _framed(text: bytes) -> bytes:
    """One whole text frame (RFC 6455, 5.2). The library's way takes ten times as long."""
    size = len(text)
    if size < 126:
        return pack("!BB", TEXT_FRAME, size) + text
    if size < 1 << 16:
        return pack("!BBH", TEXT_FRAME, 126, size) + text
    return pack("!BBQ", TEXT_FRAME, 127, size) + text
