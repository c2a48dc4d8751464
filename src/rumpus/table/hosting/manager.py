"""All of a server's tables: it makes them, opens them from storage, and puts idle ones away."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import apsw
from msgspec.structs import replace

from rumpus.engine.chance import ScriptedDice
from rumpus.engine.errors import RumpusError
from rumpus.engine.events import Json
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.engine.registry import get_game
from rumpus.table import limits, logs, tokens
from rumpus.table.actions import replays, seating
from rumpus.table.actions.text import bot_name
from rumpus.table.aside import aside, in_slices
from rumpus.table.hosting.garbage_collection import collect_garbage
from rumpus.table.hosting.scheduler import Scheduler
from rumpus.table.model import Facts, PlayedMove, Seat, Settings, Viewer
from rumpus.table.play.shared_rules import SharedRules, share
from rumpus.table.play.snapshots import summarize
from rumpus.table.play.staleness import STARTED
from rumpus.table.play.table import Table
from rumpus.table.refusals import (
    ConflictError,
    DamagedError,
    ForbiddenError,
    FullError,
    NotFoundError,
    StorageError,
)
from rumpus.table.storage.database import damaged
from rumpus.table.storage.store import Store
from rumpus.table.workers.pools import Workers

IDLE_SECONDS = 300
FLUSH_SECONDS = 1
SWEEP_SECONDS = 30
STEPS_AT_ONCE = 500


class TableManager:
    def __init__(
        self, store: Store, pace: float, most: int = limits.TABLES_IN_PLAY, seed: str | None = None
    ) -> None:
        self.seed = seed
        self.store = store
        self.pace = pace
        self.most = most
        self.workers = Workers()
        self.tables: dict[str, Table] = {}
        self._schedulers: dict[str, Scheduler] = {}
        self._opening: dict[str, asyncio.Task[Table]] = {}
        self._alarms: dict[str, float] = {}
        """When each table that is out of memory must be moved on."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator["TableManager"]:
        stopping = asyncio.Event()
        flusher = asyncio.create_task(self._flush_until(stopping))
        keeper = asyncio.create_task(self._keep_house())
        collecting = asyncio.create_task(collect_garbage(self.store.db.total_changes, self.tables))
        try:
            yield self
        finally:
            stopping.set()
            for task in (keeper, collecting, *self._opening.values()):
                task.cancel()
            for table in list(self.tables.values()):
                self._put_away(table)
            await self.workers.close()
            await flusher

    # Making tables

    def create(
        self,
        game: Game,
        setup: Setup,
        kinds: Sequence[str],
        settings: Settings,
        shared: SharedRules | None = None,
    ) -> tuple[Table, str]:
        """A new table and its host's token. Each of `kinds` is `human`, a bot or a level."""
        seats: list[Seat] = []
        for kind, role in zip(kinds, game.seat_names(setup.players), strict=True):
            if kind == "human":
                seats.append(Seat(role))
            else:
                name = bot_name(seat.name for seat in seats)
                seats.append(Seat(name, seating.choose_bot(game, kind)))
        token = tokens.new_token()
        facts = Facts(tokens.new_id(), game.id, tokens.digest(token), tuple(seats), settings)
        return self._add(game, setup, facts, shared), token

    def rematch(self, table: Table, viewer: Viewer, *, wait: bool = False) -> str:
        """The id of a table with the same set-up and people, whose tokens work there too.

        With `wait`, its game starts only once each of them has come.
        """
        seating.require_member(viewer)
        old = table.facts
        if old.status != "over":
            raise ConflictError("This game is not over yet.")
        if old.rematch and self.store.facts(old.rematch):
            return old.rematch
        seats = tuple(
            replace(seat, stand_in=None, resigned=False, expected=wait and seat.key is not None)
            for seat in old.seats
        )
        facts = Facts(tokens.new_id(), old.game, old.host_key, seats, old.settings)
        self._add(table.game, table.setup, facts, table.shared)
        with table.change():
            table.facts.rematch = facts.id
        return facts.id

    def _add(self, game: Game, setup: Setup, facts: Facts, shared: SharedRules | None) -> Table:
        if self.store.count_in_play() >= self.most:
            raise FullError(
                f"This server is at its limit of {self.most} tables in play. "
                "End or delete one, or try again later."
            )
        table = Table(self.store, game, facts, setup, self.seed)
        table.shared = shared
        with table.change():
            self.store.save(facts)
            table.settle()
            if table.match is None:
                table.choose_setup(setup)
        logs.note("table_created", table.id, game=game.id, seats=setup.players)
        return self._activate(table)

    async def upload(self, data: bytes) -> str:
        """Keep a record file as a finished table with no host, and give its id."""
        record, outcome = await self.workers.chores.admit().run(replays.read_upload, data)
        seats = tuple(Seat(name, key="") for name in record["names"])
        facts = Facts(tokens.new_id(), record["game"], None, seats, Settings(), "over")
        facts.outcome, facts.updated = outcome, time.time()
        facts.version = STARTED
        with self.store.transaction():
            self.store.save(facts)
            self.store.save_opening(facts.id, {**record, "moves": []})
        try:
            async for start in in_slices(range(0, len(record["moves"]), STEPS_AT_ONCE)):
                self._add_steps(facts, record["moves"][start : start + STEPS_AT_ONCE])
        except StorageError:
            with suppress(StorageError):  # nobody has its id, and it goes with the old uploads
                self.erase(facts.id)
            raise
        self._drop_old_uploads()
        return facts.id

    def _add_steps(self, facts: Facts, entries: Sequence[Json]) -> None:
        with self.store.transaction():
            for entry in entries:
                facts.version += 1
                played = PlayedMove(facts.version, entry, "turn", timed=False, by_hand=False)
                self.store.add_move(facts, facts.version - STARTED, played)
            self.store.save(facts)

    # Finding tables

    async def get(self, table_id: str) -> Table:
        if table_id not in self.tables:
            if table_id not in self._opening:
                self._opening[table_id] = asyncio.create_task(self._open(self._facts(table_id)))
            await asyncio.shield(self._opening[table_id])
        if (table := self.tables.get(table_id)) is None:
            raise NotFoundError("This table has been deleted.")
        table.used = time.monotonic()
        return table

    def summaries(self, wanted: Sequence[tuple[str, str | None]]) -> Json:
        found, unreadable = [], []
        for table_id, token in wanted:
            try:
                if facts := self.store.facts(table_id):
                    found.append(summarize(facts, token))
            except DamagedError:
                unreadable.append(table_id)
        return {"tables": found, "damaged": list(dict.fromkeys(unreadable))}

    def _facts(self, table_id: str) -> Facts:
        facts = self.store.facts(table_id)
        if facts is None:
            raise NotFoundError("There is no such table. Check the link: it may have been deleted.")
        return facts

    async def _open(self, facts: Facts) -> Table:
        try:
            table = await self._read(facts)
        except (DamagedError, StorageError):
            raise
        except RumpusError as error:
            raise damaged(facts.id, error, "no longer fits the installed game") from error
        except Exception as error:
            raise damaged(facts.id, error) from error
        finally:
            del self._opening[facts.id]
        saved = self._facts(facts.id)  # it may have been deleted meanwhile
        if saved.deadline != table.facts.deadline:
            with suppress(StorageError), self.store.transaction():
                self.store.save(table.facts)
        return self._activate(table)

    async def _read(self, facts: Facts) -> Table:
        opening = self.store.opening(facts.id)
        game = get_game(facts.game).as_of(opening.get("revision", 1))  # older lobbies name none
        chat, history = self.store.messages(facts.id), await self.store.history(facts)
        chosen = (opening["options"], opening["content"] or None, opening["loadouts"])
        shared = await aside(share, game, await aside(game.setup, len(facts.seats), *chosen))
        match = None
        if "setup" in opening:
            script = ScriptedDice(opening["setup"], strict=True)
            names = [seat.name for seat in facts.seats]
            match = shared.start(game, script, names)
            script.finish()
            async for played in in_slices(history):
                match.apply(played.entry)
        table = Table(self.store, game, facts, shared.setup, self.seed)
        table.match, table.history, table.chat, table.shared = match, history, chat, shared
        if match and facts.status == "playing":
            table.resume(match)
        return table

    def _activate(self, table: Table) -> Table:
        scheduler = Scheduler(table, self.workers, self.pace)
        self.tables[table.id], self._schedulers[table.id] = table, scheduler
        table.on_change = scheduler.reschedule
        scheduler.reschedule()
        return table

    # Putting tables away

    def delete(self, table_id: str, token: str | None) -> None:
        """This needs no replay, so a host can delete a table that no longer opens."""
        try:
            seating.require_host(self._facts(table_id).viewer(token))
        except DamagedError:
            given = tokens.digest(token or "")
            if not any(tokens.matches(given, key) for key in self.store.host_keys(table_id)):
                raise ForbiddenError(
                    "This table is damaged. Only the token that it was made with, "
                    "or the server's owner, can delete it."
                ) from None
        self.erase(table_id)

    def erase(self, table_id: str) -> None:
        with self.store.transaction():
            self.store.delete(table_id)
        logs.note("table_deleted", table_id)
        if table := self.tables.get(table_id):
            self._put_away(table)
            for watcher in table.watchers:
                watcher.dismiss(NotFoundError("This table has been deleted."))

    def _put_away(self, table: Table) -> None:
        self._schedulers.pop(table.id).stop()
        del self.tables[table.id]
        self.workers.forget(table.id)
        table.closed, table.on_change = True, lambda: None

    def sweep(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Let go of tables that nobody is at and that wait on no bot and no early deadline."""
        for table in list(self.tables.values()):
            if table.watchers or time.monotonic() - table.used < idle_seconds:
                continue
            if table.deadline and table.deadline > time.time() + 2 * SWEEP_SECONDS:
                self._alarms[table.id] = table.deadline
                self._put_away(table)
            elif not table.facts.restless:
                self._put_away(table)

    async def reopen_due(self, seconds: float = 2 * SWEEP_SECONDS) -> None:
        """Bring back the tables whose turn timers run out within this time."""
        for table_id, deadline in list(self._alarms.items()):
            if deadline <= time.time() + seconds:
                with suppress(StorageError):  # the next sweep tries again
                    with suppress(DamagedError, NotFoundError):
                        await self.get(table_id)
                    self._alarms.pop(table_id, None)

    def _drop_old_uploads(self) -> None:
        for table_id in self.store.old_uploads():
            self.erase(table_id)

    async def _keep_house(self) -> None:
        with suppress(DamagedError, StorageError):
            self._alarms.update(self.store.restless())
        await self.reopen_due(IDLE_SECONDS)  # longer than any window, in which bots must answer
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self.sweep()
            self.workers.retire_idle()
            await self.reopen_due()
            with suppress(StorageError, DamagedError, apsw.Error):
                self._drop_old_uploads()
                while self.store.drop_old_receipts():
                    await asyncio.sleep(0.05)

    async def _flush_until(self, stopping: asyncio.Event) -> None:
        flushed = 0
        while not stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), FLUSH_SECONDS)
            if (changes := self.store.db.total_changes()) != flushed:
                with suppress(apsw.Error):  # a failing disk is reported by the next move
                    await self.store.flush_aside()
                    flushed = changes
