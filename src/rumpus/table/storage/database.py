"""Opening the SQLite file, and saying truly why it failed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import apsw

from rumpus.content.files import NO_ROOM
from rumpus.engine.errors import RumpusError
from rumpus.table import logs
from rumpus.table.refusals import DamagedError, DiskFullError, StorageError

FILE_NAME = "tables.sqlite"
LAB_FOLDER = "lab"
VERSIONS_FOLDER = "versions"
DRAFTS_FOLDER = "drafts"
OWNER_FILE = "owner"
# An older one can lose a commit that meets a checkpoint: sqlite.org/wal.html#walresetbug
OLDEST_SQLITE = (3, 51, 3)
BUSY_MILLISECONDS = 1000
DAMAGE = (apsw.CorruptError, apsw.NotADBError, apsw.ConstraintError)


class DataError(RumpusError):
    """The data folder or its database cannot be used."""


def connect(path: Path) -> apsw.Connection:
    found = apsw.sqlite_lib_version()
    if tuple(map(int, found.split("."))) < OLDEST_SQLITE:
        raise DataError(
            f"APSW has SQLite {found} here, which can lose saved moves. Rumpus needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or later: run `pip install --upgrade apsw`."
        )
    db = apsw.Connection(str(path))
    db.set_busy_timeout(BUSY_MILLISECONDS)
    # Without these, macOS leaves what it is told to force to the disk in the drive's cache.
    db.execute("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON; PRAGMA foreign_keys = ON")
    return db


def lock(folder: Path, advice: str) -> apsw.Connection:
    """SQLite's own file lock works on every system, and ends with the process that holds it."""
    held = apsw.Connection(str(folder / "lock"))
    try:
        held.pragma("journal_mode", "OFF")
        held.execute("BEGIN EXCLUSIVE")
    except apsw.BusyError:
        held.close()
        raise DataError(
            f"Another Rumpus server is using the data folder {folder}. {advice}"
        ) from None
    return held


def is_full(error: apsw.Error, db: apsw.Connection | None = None) -> bool:
    """A quota, or no room for the log's index, comes as an I/O error."""
    if isinstance(error, apsw.IOError):
        no_index = vars(error).get("extendedresult") == apsw.SQLITE_IOERR_SHMSIZE
        return no_index or (db is not None and db.system_errno in NO_ROOM)
    return isinstance(error, apsw.FullError)


def refusal(error: apsw.Error, db: apsw.Connection) -> StorageError | DamagedError:
    if is_full(error, db):
        return DiskFullError()
    if isinstance(error, DAMAGE):
        return damaged(None, error)
    return StorageError(
        f"The server could not use its database ({error}), so nothing has changed. "
        "Tell whoever runs it, and then try again."
    )


def damaged(table: str | None, error: Exception, why: str = "is damaged") -> DamagedError:
    """The cause may name a hidden card, so only the server's log has it."""
    logs.note("table_damaged", table, error)
    what = "What the server saved" if table is None else "This table's saved game"
    return DamagedError(f"{what} {why}. The server's log has the details.")


@contextmanager
def explained(task: str) -> Iterator[None]:
    """Word a failure for the host at the terminal. `task` follows "Cannot"."""
    try:
        yield
    except OSError as error:
        raise DataError(f"Cannot {task}: {error.strerror}.") from None
    except apsw.Error as error:
        if is_full(error):
            raise DataError(f"Cannot {task}: the disk is full. Make room on it.") from None
        if isinstance(error, DAMAGE):
            raise DataError(
                f"Cannot {task}: the database is damaged ({error}). Restore it from a backup."
            ) from None
        raise DataError(f"Cannot {task}: {error}.") from None
