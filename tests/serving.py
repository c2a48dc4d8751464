"""A real server in a process of its own, on a loopback port, for tests.

    with Server(tmp_path, seed=1) as server:
        table = server.table("snatch", ["human", "random"])
        table.play(0, "fold")

The process runs this file, which adds routes for seeding games, scripting dice and starting from a
position. `rumpus serve` has none of them. Games are seeded, so that no test passes by luck.
"""

import os
import subprocess
import sys
import time
import uuid
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import httpx

PATIENCE = int(os.environ.get("RUMPUS_PATIENCE", 300))
SEED = int(os.environ.get("RUMPUS_SEED", 0))
PHONE_HOST = "phone.test"
OWNER_TOKEN = "owner-token-for-tests"
NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana")


def wait_until(condition, what="the condition"):
    """Poll until `condition()` is true, and give its value."""
    deadline, pause = time.monotonic() + PATIENCE, 0.005
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(pause)
        pause = min(pause * 1.5, 0.2)
    return value


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def accepted(response):
    assert response.status_code == 200, f"{response.status_code}: {response.text}"
    return response.json()


@dataclass
class Seats:
    """A table, with the tokens of whoever has joined. A seat of `None` is a spectator."""

    server: "Server"
    id: str
    host_token: str
    tokens: dict = field(default_factory=dict)

    def link(self, seat=None):
        url = f"{self.server.url}/t/{self.id}"
        return url if seat is None else f"{url}#seat={self.tokens[seat]}"

    def call(self, method, path, seat=None, **body):
        """A raw response. `seat` may also be "host", for the host's own token."""
        token = self.host_token if seat == "host" else None if seat is None else self.tokens[seat]
        url = f"/tables/{self.id}{path}"
        return self.server.api.request(method, url, json=body or None, headers=bearer(token))

    def join(self, name, seat=None, host=False, **more):
        headers = bearer(self.host_token if host else None)
        body = {"name": name, "seat": seat, **more}
        joined = accepted(
            self.server.api.post(f"/tables/{self.id}/join", json=body, headers=headers)
        )
        self.tokens[joined["seat"]] = joined["token"]
        return joined["seat"]

    def get(self, seat=None):
        return accepted(self.call("GET", "", seat))

    def send(self, seat, move, version=None, request_id=None):
        version = self.get(seat)["version"] if version is None else version
        request_id = request_id or uuid.uuid4().hex
        return self.call("POST", "/moves", seat, move=move, version=version, request_id=request_id)

    def play(self, seat, move):
        return accepted(self.send(seat, move))

    def wait(self, condition, seat=None):
        """The first snapshot for this seat that meets the condition."""
        return wait_until(lambda: condition(seen := self.get(seat)) and seen, "the table")

    def script(self, chance):
        """Fix the next rolls and draws of people's moves, as for `ScriptedDice`."""
        accepted(self.server.api.post(f"/test/tables/{self.id}/script", json=list(chance)))


class Server:
    def __init__(self, folder, seed=SEED, pace=0, max_tables=1000, public_url=None):
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.seed, self.pace = seed, pace
        self.max_tables, self.public_url = max_tables, public_url
        self.owner_token = OWNER_TOKEN
        self.port = 0
        self.process = None
        self.api = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def phone_url(self):
        return f"http://{PHONE_HOST}:{self.port}"

    @property
    def owner_link(self):
        return f"{self.url}/#owner={self.owner_token}"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """Start, on the same port and data as before if there was a before."""
        self.folder.mkdir(parents=True, exist_ok=True)
        settings = (self.data, self.port, self.pace, self.seed, self.max_tables, self.public_url)
        arguments = ["" if setting is None else str(setting) for setting in settings]
        line = self._launch(arguments)
        assert line, f"The server did not start:\n{self.log()}"
        self.port = int(line)
        self.api = httpx.Client(
            base_url=f"{self.url}/api/v1", timeout=PATIENCE, trust_env=False, verify=False
        )
        return self

    def _launch(self, arguments):
        """The first line that the server prints."""
        with (self.folder / "server.log").open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-P", __file__, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        return self.process.stdout.readline()

    def stop(self):
        self._end(subprocess.Popen.terminate)

    def kill(self):
        self._end(subprocess.Popen.kill)

    def _end(self, signal):
        if self.process:
            with self.process:
                signal(self.process)
                self.process.wait(PATIENCE)
            self.process = None
            self.api.close()

    def restart(self):
        self.stop()
        return self.start()

    def log(self):
        return (self.folder / "server.log").read_text()

    def reseed(self, seed):
        """Tables made from now on use this seed, or with `None` the system's randomness."""
        self.seed = seed
        accepted(self.api.post("/test/seed", json={"seed": seed}))

    def age(self, table):
        """Make it a minute since anyone who has left this table was last there."""
        accepted(self.api.post(f"/test/tables/{table.id}/age"))

    def sweep(self):
        """Put away the tables that would be idle if nobody came."""
        accepted(self.api.post("/test/sweep"))

    def hold_searches(self, gate):
        """Searches wait for as long as this folder is there. Call it before any bot has moved."""
        gate.mkdir()
        accepted(self.api.post("/test/gate", json=str(gate)))

    def fill_disk(self, full):
        """SQLite then fails as it does on a full disk, once the file would have to grow."""
        accepted(self.api.post("/test/pages", json=1 if full else 10**9))

    def table(self, game, seats, *, seed=None, join=True, **body):
        """A new table. With `join` it has begun, and its first person is the host."""
        if seed is not None:
            self.reseed(seed)
        made = accepted(self.api.post("/tables", json={"game": game, "seats": seats, **body}))
        return self._seat(made, seats if join else ())

    def table_from(self, record, seats, *, join=True, settings=None):
        """A table whose game will begin where this record ends."""
        body = {"record": record, "seats": seats, "settings": settings or {}}
        made = accepted(self.api.post("/test/tables", json=body))
        return self._seat(made, seats if join else ())

    def _seat(self, made, seats):
        table = Seats(self, made["id"], made["host_token"])
        for seat, kind in enumerate(seats):
            if kind == "human":
                table.join(NAMES[seat], seat, host=not table.tokens)
        return table


# The rest runs in the server's process.


def add_levers(app, manager):
    from fastapi import Request

    from rumpus.engine.chance import ScriptedDice
    from rumpus.engine.match import load
    from rumpus.engine.state import Move
    from rumpus.table import limits
    from rumpus.table.actions import seating
    from rumpus.table.model import PlayedMove, Settings
    from rumpus.table.play.dice import game_dice
    from rumpus.table.play.staleness import classify

    @app.post("/api/v1/test/seed", include_in_schema=False)
    async def reseed(request: Request):
        seed = (await request.json())["seed"]
        manager.seed = None if seed is None else str(seed)

    @app.post("/api/v1/test/tables/{id}/script", include_in_schema=False)
    async def script(id: str, request: Request):
        table, dice = await manager.get(id), ScriptedDice(await request.json())

        def scripted(step):
            dice.then = game_dice(table.seed, step)
            return dice

        table.dice = scripted

    @app.post("/api/v1/test/tables/{id}/age", include_in_schema=False)
    async def age(id: str):
        table = await manager.get(id)
        table.opened -= 60
        table.last_seen = {viewer: at - 60 for viewer, at in table.last_seen.items()}

    @app.post("/api/v1/test/sweep", include_in_schema=False)
    async def sweep():
        manager.sweep(0)

    @app.post("/api/v1/test/slow-job", include_in_schema=False)
    async def slow_job(request: Request):
        await manager.workers.chores.run(time.sleep, await request.json())
        return {"asked by": request.client.host}

    @app.post("/api/v1/test/gate", include_in_schema=False)
    async def gate(request: Request):
        from tests.web import held_search

        held_search.install(await request.json())

    @app.post("/api/v1/test/pages", include_in_schema=False)
    async def pages(request: Request):
        manager.store.db.pragma("max_page_count", int(await request.json()))

    @app.post("/api/v1/test/tables", include_in_schema=False)
    async def table_from(request: Request):
        body = await request.json()
        record, kinds = body["record"], body["seats"]
        opening = load({**record, "moves": []})
        lobby = ["human"] * len(kinds)
        table, token = manager.create(
            opening.game, opening.setup, lobby, Settings(**body["settings"])
        )

        usual_dice, usual_on_change = table.dice, table.on_change

        def play_once_started():
            if table.match is None:
                usual_on_change()
                return
            table.dice, table.on_change = usual_dice, usual_on_change
            with table.change():
                for entry in record["moves"][table.match.steps :]:  # the table passes by itself
                    state = table.match.state
                    legal = state.moves(entry["seat"])
                    move = next((one for one in legal if one.text == entry["move"]), Move(""))
                    table.apply(PlayedMove(0, entry, *classify(state, move), by_hand=False))
                table.settle()

        table.dice = lambda _: ScriptedDice(record["setup"], strict=True)
        table.on_change = play_once_started
        for seat, kind in enumerate(kinds):
            if kind != "human":
                seating.stand_in(table, table.facts.viewer(token), seat, kind)
        return {"id": table.id, "host_token": token}

    # Tests that share a server all come from one address.
    limits.HEAVY = limits.HEAVY._replace(burst=10_000)
    limits.CHECKS = limits.CHECKS._replace(burst=10_000)


def end_with_parent():
    """A test run that is killed must leave no server behind."""
    import threading

    def watch():
        os.read(sys.stdin.fileno(), 1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def main(data, port, pace, seed, max_tables, public_url):
    from rumpus.table.hosting.manager import TableManager
    from rumpus.table.storage.store import Store
    from rumpus.web import server
    from rumpus.web.addresses import Addresses
    from rumpus.web.app import create_app

    end_with_parent()
    with server.listen("127.0.0.1", int(port)) as listener, closing(Store(Path(data))) as store:
        manager = TableManager(store, float(pace), int(max_tables), seed or None)
        app = create_app(manager, OWNER_TOKEN, Addresses(public_url or None, [PHONE_HOST]))
        add_levers(app, manager)
        server.run(app, listener, lambda: print(listener.getsockname()[1], flush=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
