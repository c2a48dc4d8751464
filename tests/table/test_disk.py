"""The store and its disk: only a full one is called full, and a move writes little to it."""

import asyncio
import errno
from contextlib import closing
from pathlib import Path

import apsw
import pytest

from rumpus.table.refusals import StorageError
from rumpus.table.storage.database import DataError
from rumpus.table.storage.store import Store
from rumpus.web.errors import refuse
from rumpus.web.lab.orders import accept
from rumpus.web.lab.queue import Queue
from rumpus.web.lab.runs import Order
from tests.table.kit import play, snatch

ORDER = Order(kind="report", game="pirate-party", games=1)


def test_a_store_that_opens_on_a_full_disk_knows_it_and_knows_when_there_is_room(
    tmp_path, monkeypatch
):
    Store(tmp_path).close()
    with closing(apsw.Connection(str(tmp_path / "tables.sqlite"))) as db:
        db.execute("VACUUM")
    monkeypatch.setattr(apsw, "connection_hooks", [lambda db: db.pragma("max_page_count", 1)])
    with closing(Store(tmp_path)) as store:
        assert store.fault() == "disk_full"
        store.db.pragma("max_page_count", 10_000)
        assert store.fault() is None


def test_a_database_that_cannot_be_written_is_not_called_a_full_disk(store):
    table = snatch(store)
    store.db.pragma("query_only", True)
    with pytest.raises(StorageError, match="readonly") as caught:
        play(table, 0, "fold")
    assert (refuse(caught.value).status_code, store.fault()) == (503, "storage_failed")
    assert "full" not in str(caught.value)


@pytest.mark.parametrize(
    ("number", "status"), [(errno.ENOSPC, 507), (errno.EDQUOT, 507), (errno.EACCES, 503)]
)
def test_a_lab_run_that_cannot_be_saved_is_refused_with_its_cause(
    tmp_path, monkeypatch, number, status
):
    def fail(*_):
        raise OSError(number, "No")

    monkeypatch.setattr(Path, "write_bytes", fail)
    with pytest.raises(StorageError) as caught:
        asyncio.run(Queue(tmp_path).add(accept(ORDER)))
    assert (refuse(caught.value).status_code, list(tmp_path.iterdir())) == (status, [])


@pytest.mark.parametrize("version", ["3.40.1", "3.51.2"])
def test_an_sqlite_that_can_lose_commits_is_refused(tmp_path, monkeypatch, version):
    monkeypatch.setattr(apsw, "sqlite_lib_version", lambda: version)
    with pytest.raises(DataError, match=f"SQLite {version}"):
        Store(tmp_path)


def test_a_move_writes_two_pages_and_a_flush_forces_them_through_the_drives_cache(store):
    table = snatch(store)
    asyncio.run(store.flush_aside())
    play(table, 0, "fold")
    assert store.flush()[0] == 2
    pragmas = ("fullfsync", "checkpoint_fullfsync", "synchronous")
    assert [store._flusher.pragma(name) for name in pragmas] == [1, 1, 2]
