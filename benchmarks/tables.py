"""500 tables of four people playing the card game on one `rumpus serve`, over loopback.

Each seat has a WebSocket. Moves are sent on a fixed schedule, and each is timed from when it was
due until all four seats have the update, so a server that falls behind cannot hide it.

Usage: python benchmarks/tables.py [SECONDS]
"""

import asyncio
import gc
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from contextlib import AsyncExitStack
from typing import Any

import psutil
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

TABLES, SEATS, MOVES_A_SECOND = 500, 4, 250
WINDOW_SECONDS = 1
LONG_GAME = 3000


class Table:
    def __init__(self, port: int) -> None:
        self.port, self.path = port, ""
        self.tokens: list[str] = []
        self.seen: list[dict[str, Any]] = [{"version": 0, "turn": None}] * SEATS
        self.changed = asyncio.Event()
        self.line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: object, token: str = "") -> dict[str, Any]:
        """A bare HTTP client, since a full one would take the server's share of a small machine."""
        self.line = reader, writer = self.line or await asyncio.open_connection(
            "127.0.0.1", self.port
        )
        data = json.dumps(body)
        writer.write(
            f"POST /api/v1/tables{self.path}{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(data)}\r\n\r\n{data}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        reply = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        assert head.startswith(b"http/1.1 200"), reply
        return dict(from_json(reply))

    async def open(self, stack: AsyncExitStack, rounds: int = 30) -> None:
        body = {
            "game": "monkey-love",
            "seats": ["human"] * SEATS,
            "options": {"max_rounds": rounds},
        }
        self.path = (
            "/"
            + (await self.post("", {**body, "settings": {"window_seconds": WINDOW_SECONDS}}))["id"]
        )
        for seat in range(SEATS):
            self.tokens.append((await self.post("/join", {"name": f"Seat {seat}"}))["token"])
        for seat, token in enumerate(self.tokens):
            url = f"ws://127.0.0.1:{self.port}/api/v1/tables{self.path}/live"
            socket = await stack.enter_async_context(connect(url, proxy=None, ping_interval=None))
            await socket.send(token)
            stack.callback(asyncio.create_task(self.listen(seat, socket)).cancel)
        await self.reach(1)

    async def listen(self, seat: int, socket: ClientConnection) -> None:
        async for message in socket:
            self.seen[seat] = from_json(message)
            self.changed.set()

    async def reach(self, version: int) -> None:
        while min(seen["version"] for seen in self.seen) < version:
            self.changed.clear()
            await self.changed.wait()

    def is_ready(self) -> bool:
        return self.seen[0]["turn"] is not None and len({s["version"] for s in self.seen}) == 1

    async def move(self, due: float, kinds: tuple[str, ...] = ()) -> float:
        seat = self.seen[0]["turn"]
        offers = [offer for offer in self.seen[seat]["moves"] if not offer.get("anytime")]
        offer = random.choice([one for one in offers if one["target"]["kind"] in kinds] or offers)
        body = {
            "move": offer["move"],
            "version": self.seen[seat]["version"],
            "request_id": str(due),
        }
        await self.reach((await self.post("/moves", body, self.tokens[seat]))["version"])
        return time.perf_counter() - due


async def load(tables: list[Table], seconds: float) -> list[float]:
    free, moves = deque(tables), []

    async def move(table: Table, due: float) -> float:
        taken = await table.move(due)
        free.append(table)
        return taken

    start = time.perf_counter()
    for number in range(int(seconds * MOVES_A_SECOND)):
        due = start + number / MOVES_A_SECOND
        await asyncio.sleep(max(due - time.perf_counter(), 0))
        while not (free and free[0].is_ready()):
            free.rotate(-1)
            await asyncio.sleep(0)
        moves.append(asyncio.create_task(move(free.popleft(), due)))
    return await asyncio.gather(*moves)


async def long_game(port: int, stack: AsyncExitStack) -> None:
    table, times = Table(port), []
    await table.open(stack, rounds=200)
    while table.is_ready() and len(times) < LONG_GAME:
        times.append(await table.move(time.perf_counter(), ("done", "end", "discard-hand")))
    early, late = (1000 * statistics.median(part) for part in (times[50:250], times[-200:]))
    print(f"One game of {len(times):,} moves: {early:.1f} ms a move at first, {late:.1f} ms last.")


async def measure(port: int, server: psutil.Process, seconds: float) -> None:
    async with AsyncExitStack() as stack:
        await long_game(port, stack)
        tables = [Table(port) for _ in range(TABLES)]
        for table in tables:
            await table.open(stack)
        gc.disable()  # the pauses of this process are not the server's
        before = sum(server.cpu_times()[:2])
        times = await load(tables, seconds)
        busy = (sum(server.cpu_times()[:2]) - before) / seconds
        memory = sum(one.memory_info().rss for one in [server, *server.children()])
        cuts = [1000 * cut for cut in statistics.quantiles(times, n=100)]
        print(
            f"{TABLES} tables, {TABLES * SEATS:,} sockets, {len(times):,} moves in {seconds:g} s."
        )
        print(
            f"Move to all four updates: median {cuts[49]:.1f} ms, "
            f"99th percentile {cuts[98]:.1f} ms (target 100)."
        )
        print(f"Server: {memory / 1e6:.0f} MB (target 1,000), {busy:.0%} of one core.")


def main() -> None:
    own = psutil.Process()
    own.rlimit(psutil.RLIMIT_NOFILE, (own.rlimit(psutil.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--no-browser", "--port", "0", "--data", folder]
        command = [sys.executable, "-m", "rumpus", "serve", *flags]
        with psutil.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                port = int(server.stdout.readline().strip().rstrip("/").rpartition(":")[2])
                uvloop.run(measure(port, server, float(sys.argv[1]) if sys.argv[1:] else 60))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
