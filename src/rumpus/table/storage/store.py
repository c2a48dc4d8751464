"""Tables in SQLite. A step is one appended row, so its cost does not grow with the game."""

import asyncio
import json
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import apsw
from pydantic_core import to_json

from rumpus.engine.events import Json
from rumpus.table import limits
from rumpus.table.aside import aside
from rumpus.table.model import Facts, Message, PlayedMove
from rumpus.table.refusals import DamagedError, StorageError
from rumpus.table.storage import rows
from rumpus.table.storage.database import (
    DAMAGE,
    FILE_NAME,
    connect,
    damaged,
    explained,
    lock,
    refusal,
)
from rumpus.table.storage.schema import migrate

IN_USE = "Open that one, stop it, or choose another folder with --data."
LOG_PAGES = 8000  # the write-ahead log starts over at about 32 MB
LONGEST_LOG_PAGES = 16 * LOG_PAGES
CACHE_KILOBYTES = 16_000  # a move reads three pages that only its own table uses
BRIEF_SECONDS = 0.01
CATCH_UPS = 8
RECEIPTS_PER_TIDY = 200
SHORT_REPLY_BYTES = 300
TRIAL_BYTES = 100_000

CHANGING = "version, restless, updated, deadline, seal, details, checksum"
UPDATE_FACTS = f"UPDATE tables SET ({CHANGING}) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ? AND status = ?"
PUT_FACTS = (
    f"INSERT INTO tables ({CHANGING}, id, status, game, host_key)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    f" ON CONFLICT (id) DO UPDATE SET ({CHANGING}, status) = (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?9)"
)


class Store:
    """One data folder, held against other servers until it is closed or the process dies.

    A commit is handed to the operating system at once, so it survives a crash of the server.
    `flush` then forces it to the disk, in a thread, so that no table waits for the disk.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        with ExitStack() as stack, explained(f"use {folder} for data"):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(closing(lock(folder, IN_USE)))
            self.db = stack.enter_context(closing(connect(self.path)))
            migrate(self.db, self.path)
            self.db.pragma("journal_mode", "WAL")
            self.db.pragma("synchronous", "NORMAL")
            self.db.pragma("cache_size", -CACHE_KILOBYTES)
            self.db.wal_autocheckpoint(LONGEST_LOG_PAGES)
            self._flusher = stack.enter_context(closing(connect(self.path)))
            self._resources = stack.pop_all()
        self.opened = time.time()
        self._fault: str | None = None
        self._try_writing()

    def close(self) -> None:
        self._resources.close()

    def flush(self) -> tuple[int, float]:
        """Gives the length of the write-ahead log in pages, and the seconds that this took."""
        began = time.monotonic()
        _, pages, _ = self._flusher.execute("PRAGMA wal_checkpoint(PASSIVE)").get
        return pages, time.monotonic() - began

    async def flush_aside(self) -> None:
        """The log can start over only if no write lands during a flush, and so under steady play
        one must hold up the tables. It does that only straight after one that was brief.
        """
        for _ in range(CATCH_UPS):
            pages, seconds = await asyncio.to_thread(self.flush)
            if pages <= LOG_PAGES:
                return
            if seconds < BRIEF_SECONDS:
                self.flush()
                return

    def fault(self) -> str | None:
        """Why nothing can be stored, as a refusal's code. It clears even if nobody moves."""
        if self._fault:
            self._try_writing()
        return self._fault

    def _try_writing(self) -> None:
        with suppress(StorageError, DamagedError), self.transaction():
            self.db.execute("INSERT INTO openings VALUES (NULL, zeroblob(?), 0)", (TRIAL_BYTES,))
            self.db.execute("DELETE FROM openings WHERE table_id IS NULL")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            self.db.execute("BEGIN IMMEDIATE")
            yield
            self.db.execute("COMMIT")
            self._fault = None
        except apsw.Error as error:
            why = refusal(error, self.db)
            if isinstance(why, StorageError):
                self._fault = why.code
            raise why from error
        finally:
            if self.db.in_transaction:
                self.db.execute("ROLLBACK")

    @contextmanager
    def _reading(self, table: str | None = None) -> Iterator[None]:
        try:
            yield
        except (*DAMAGE, ValueError, TypeError, zlib.error) as error:
            raise damaged(table, error) from error
        except apsw.Error as error:
            raise refusal(error, self.db) from error

    def _all(self, query: str, *values: Any) -> list[Any]:
        return self.db.execute(query, values).fetchall()

    # Tables

    def save(self, facts: Facts) -> None:
        details = rows.details_of(facts)
        values = (
            *(facts.version, facts.restless, facts.updated, facts.deadline, facts.seal, details),
            *(rows.facts_checksum(facts, details), facts.id, facts.status),
        )
        # Setting the status, even to what it is, would write a page of its index for each move.
        self.db.execute(UPDATE_FACTS, values)
        if not self.db.changes():
            self.db.execute(PUT_FACTS, (*values, facts.game, facts.host_key))

    def facts(self, table: str) -> Facts | None:
        query = f"SELECT {', '.join(rows.COLUMNS)}, details, checksum FROM tables WHERE id = ?"
        with self._reading(table):
            found = self._all(query, table)
            return rows.read_facts(found[0]) if found else None

    def host_keys(self, table: str) -> list[str]:
        query = "SELECT host_key, CAST(details AS BLOB) FROM tables WHERE id = ?"
        with self._reading(table):
            return [key for row in self._all(query, table) for key in rows.host_keys(*row)]

    def delete(self, table: str) -> None:
        self.db.execute("DELETE FROM tables WHERE id = ?", (table,))

    def restless(self) -> list[tuple[str, float]]:
        """Each with its deadline, or 0."""
        query = (
            "SELECT id, CAST(coalesce(deadline, 0) AS REAL) FROM tables"
            " WHERE restless ORDER BY updated DESC"
        )
        with self._reading():
            return self._all(query)

    def count_in_play(self) -> int:
        query = "SELECT count(*) FROM tables WHERE status != 'over' AND updated > ?"
        with self._reading():
            return int(self.db.execute(query, (time.time() - limits.IN_PLAY_SECONDS,)).get)

    # Games

    def save_opening(self, table: str, record: Json) -> None:
        """Keep a record with no moves in it. In the lobby it has only what was chosen."""
        text = to_json(record).decode()
        values = (table, text, rows.checksum([text]))
        self.db.execute("REPLACE INTO openings VALUES (?, ?, ?)", values)

    def opening(self, table: str) -> Json:
        with self._reading(table):
            found = self._all("SELECT record, checksum FROM openings WHERE table_id = ?", table)
            if not found or rows.checksum(found[0][:1]) != found[0][1]:
                raise ValueError("The opening is missing, or is not the one that was saved.")
            return dict(json.loads(found[0][0]))

    def add_move(self, facts: Facts, number: int, played: PlayedMove) -> None:
        """This changes the facts' seal, as `remove_move` does, so save them afterwards."""
        row = rows.step_row(number, played)
        self.db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", (facts.id, *row))
        facts.seal += rows.checksum(row)

    def remove_move(self, facts: Facts, number: int) -> None:
        query = f"DELETE FROM steps WHERE table_id = ? AND number = ? RETURNING {rows.STEP}"
        with self._reading(facts.id):
            [row] = self._all(query, facts.id, number)
        facts.seal -= rows.checksum(row)

    async def history(self, facts: Facts) -> list[PlayedMove]:
        query = f"SELECT {rows.STEP} FROM steps WHERE table_id = ? ORDER BY number"
        with self._reading(facts.id):
            return await aside(rows.read_steps, self._all(query, facts.id), facts.seal)

    def save_answers(self, table: str, answers: dict[int, str]) -> None:
        """Replace the private answers to a table's open window."""
        self.db.execute("DELETE FROM answers WHERE table_id = ?", (table,))
        values = [(table, seat, move) for seat, move in answers.items()]
        self.db.executemany("INSERT INTO answers VALUES (?, ?, ?)", values)

    def answers(self, table: str) -> dict[int, str]:
        with self._reading(table):
            return dict(self._all("SELECT seat, move FROM answers WHERE table_id = ?", table))

    # Replies, kept so that a repeated request gets the first one again

    def add_receipt(self, table: str, seat: int, request_id: str, reply: bytes) -> bool:
        """False if the request has one already."""
        kept = reply.decode() if len(reply) <= SHORT_REPLY_BYTES else zlib.compress(reply, 1)
        values = (table, seat, request_id, time.time(), kept)
        self.db.execute("INSERT OR IGNORE INTO receipts VALUES (?, ?, ?, ?, ?)", values)
        return bool(self.db.changes())

    def receipt(self, table: str, seat: int, request_id: str) -> bytes | None:
        query = "SELECT reply FROM receipts WHERE (table_id, seat, request_id) = (?, ?, ?)"
        with self._reading(table):
            for (kept,) in self._all(query, table, seat, request_id):
                return kept.encode() if isinstance(kept, str) else zlib.decompress(kept)
        return None

    # Chat

    def add_message(self, table: str, message: Message) -> None:
        self.db.execute("INSERT INTO chat VALUES (?, ?, ?, ?, ?, ?)", (table, *message))
        oldest = message.id - limits.CHAT_KEPT
        self.db.execute("DELETE FROM chat WHERE table_id = ? AND id <= ?", (table, oldest))

    def messages(self, table: str) -> tuple[Message, ...]:
        query = "SELECT id, seat, name, text, at FROM chat WHERE table_id = ? ORDER BY id"
        with self._reading(table):
            return rows.CHAT.validate_python(self._all(query, table))

    # Housekeeping

    def drop_old_receipts(self) -> int:
        """Only the oldest few are looked at, so that this never holds up play."""
        self.db.execute(
            "DELETE FROM receipts WHERE rowid < (SELECT min(rowid) FROM receipts) + ?"
            " AND (at < ? OR rowid <= (SELECT max(rowid) FROM receipts) - ?)",
            (RECEIPTS_PER_TIDY, time.time() - limits.RECEIPT_SECONDS, limits.RECEIPTS_KEPT),
        )
        return self.db.changes()

    def old_uploads(self) -> list[str]:
        """The uploaded records, which have no host, that are past their time or their number."""
        found = self._all(
            "SELECT id, CAST(updated AS REAL) FROM tables WHERE host_key IS NULL ORDER BY 2 DESC"
        )
        oldest = time.time() - limits.UPLOAD_SECONDS
        return [
            table
            for rank, (table, updated) in enumerate(found)
            if rank >= limits.UPLOADED_RECORDS or updated < oldest
        ]
