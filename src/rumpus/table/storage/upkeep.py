"""What a host does to a data folder from outside the server: back it up, and clear old tables."""

import shutil
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import apsw

from rumpus.table import limits
from rumpus.table.storage.database import (
    DRAFTS_FOLDER,
    FILE_NAME,
    LAB_FOLDER,
    VERSIONS_FOLDER,
    DataError,
    connect,
    explained,
    lock,
)
from rumpus.table.storage.schema import version_of

# Each is replaced whole, by way of a name that starts with a full stop.
PLAIN_FILES = (f"{LAB_FOLDER}/[!.]*/[!.]*", f"{VERSIONS_FOLDER}/*/[!.]*", f"{DRAFTS_FOLDER}/[!.]*")


class Finished(NamedTuple):
    id: str
    game: str
    updated: float
    moves: int


@contextmanager
def _opened(folder: Path, task: str) -> Iterator[apsw.Connection]:
    """The database as it is, whichever version of Rumpus is serving it."""
    path = folder / FILE_NAME
    with explained(task):
        if not path.is_file():
            raise DataError(f"There is no {FILE_NAME} in {folder}. Name the folder with --data.")
        with closing(connect(path)) as db:
            if not version_of(db, path):
                raise DataError(f"{path} is empty.")
            yield db


def back_up(folder: Path, target: Path) -> int:
    """Copy a data folder, in use or not, wholly or not at all. Gives the number of tables."""
    with _opened(folder, f"back up {folder} to {target}") as db:
        if target.exists():
            raise DataError(f"{target} exists, and was left as it is. Name a new folder.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=target.parent) as scratch:
            draft = Path(scratch).absolute() / "backup"
            draft.mkdir(mode=0o700)
            # This reads one moment. SQLite's backup API starts again at each move.
            db.execute("VACUUM INTO ?", (str(draft / FILE_NAME),))
            with closing(connect(draft / FILE_NAME)) as copy:
                count = int(copy.execute("SELECT count(*) FROM tables").get)
            for file in chain.from_iterable(map(folder.glob, PLAIN_FILES)):
                kept = draft / file.relative_to(folder)
                kept.parent.mkdir(parents=True, exist_ok=True)
                with suppress(FileNotFoundError):  # it was deleted meanwhile
                    shutil.copy2(file, kept)
            draft.rename(target)
    return count


def old_tables(folder: Path, days: int) -> list[Finished]:
    """The finished tables that nobody has changed for this long, oldest first."""
    with _opened(folder, f"read {folder}") as db:
        return _old_tables(db, days)


def clear(folder: Path, days: int) -> list[Finished]:
    """Delete the `old_tables`. A running server may hold one in memory, so it must be stopped."""
    advice = "Stop it first. Nothing was deleted."
    with _opened(folder, f"clear {folder}") as db, closing(lock(folder, advice)), db:
        old = _old_tables(db, days)
        db.executemany("DELETE FROM tables WHERE id = ?", [(table.id,) for table in old])
    return old


def shrink(folder: Path) -> None:
    """Give the room that deleted tables took back to the disk."""
    advice = "The database was not shrunk."
    with _opened(folder, "shrink the database") as db, closing(lock(folder, advice)):
        db.execute("VACUUM")


def _old_tables(db: apsw.Connection, days: int) -> list[Finished]:
    found: list[Any] = db.execute(
        "SELECT id, game, updated, (SELECT count(*) FROM steps WHERE table_id = tables.id)"
        " FROM tables WHERE status = 'over' AND updated BETWEEN 0 AND ? ORDER BY updated",
        (time.time() - days * limits.DAY,),
    ).fetchall()
    return [Finished(*row) for row in found]
