"""Takes the lab page's runs one at a time, each in a process of its own."""

import asyncio
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from rumpus.content.files import FileError, NoRoomError, write_file
from rumpus.processes import JobError, WorkerLostError, WorkerProcesses
from rumpus.table import logs
from rumpus.table.refusals import BusyError, DiskFullError, NotFoundError, StorageError
from rumpus.web.lab.orders import Accepted
from rumpus.web.lab.runs import ORDER, Run, discard, numbered, read_run, read_runs

MOST_UNFINISHED = 3
NICENESS = 10
MOST_SECONDS = 30 * 60
GRACE_SECONDS = 120  # for a stopped run to write its report
CLOSING_SECONDS = 3
CUT_OFF = "This run was cut off before it could report."


@dataclass
class _Live:
    task: asyncio.Task[None] = field(init=False)
    started: bool = False
    stop: asyncio.Event = field(default_factory=asyncio.Event)


class Queue:
    def __init__(self, runs_folder: Path) -> None:
        self.runs_folder = runs_folder
        self.live: dict[str, _Live] = {}
        self.turn = asyncio.Lock()
        self._adding = asyncio.Lock()
        self._unsaved: dict[str, str] = {}
        """Why runs failed that could not even save the reason."""

    async def runs(self) -> list[Run]:
        """Newest first. Those in hand are read again, since they may have ended meanwhile."""
        stored = await asyncio.to_thread(read_runs, self.runs_folder)
        fresh = (run if run.is_over else read_run(self.folder(run)) for run in stored)
        return [self._current(run) for run in fresh if run]

    def folder(self, run: Run) -> Path:
        return self.runs_folder / run.id

    def _in_hand(self) -> list[Run]:
        runs = (read_run(self.runs_folder / run_id) for run_id in self.live)
        return [run for run in runs if run and not run.is_over]

    def find(self, run_id: str) -> Run:
        run = read_run(self.runs_folder / run_id) if run_id.isalnum() and run_id.isascii() else None
        if run is None:
            raise NotFoundError("There is no such lab run. Its owner may have deleted it.")
        return self._current(run)

    def _current(self, run: Run) -> Run:
        if run.is_over:
            return run
        if run.id not in self.live:
            run.status, run.error = "failed", self._unsaved.get(run.id, CUT_OFF)
        elif self.live[run.id].stop.is_set():
            run.status = "stopping"
        elif self.live[run.id].started:
            run.status = "running"
        return run

    async def add(self, order: Accepted) -> Run:
        async with self._adding:
            if len(self._in_hand()) >= MOST_UNFINISHED:
                raise BusyError(f"The lab has {MOST_UNFINISHED} runs in hand. Wait, or stop one.")
            run = await asyncio.to_thread(self._store, order)
            with self._storing(run):
                run.save(self.folder(run))
            live = self.live[run.id] = _Live()
            live.task = asyncio.create_task(self._carry_out(run, live))
            live.task.add_done_callback(lambda _: self.live.pop(run.id))
        return run

    def _store(self, order: Accepted) -> Run:
        """Everything but the file that lists it, which must not be seen before the run is live."""
        run = Run(id=secrets.token_hex(16), created=time.time(), **order.summary)
        taken = {other.name for other in read_runs(self.runs_folder) if other.game == run.game}
        with self._storing(run):
            write_file(self.folder(run) / ORDER, order.data)
            run.rename(self.folder(run), numbered(order.name, taken))
        return run

    @contextmanager
    def _storing(self, run: Run) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            discard(self.runs_folder, run)
            raise _refusal(error) from error

    def rename(self, run: Run, name: str) -> None:
        try:
            run.rename(self.folder(run), name)
        except FileError as error:
            raise _refusal(error) from error

    def stop(self, run: Run) -> None:
        """A run that has begun reports what it finished. One that is waiting is dropped."""
        if live := self.live.get(run.id):
            live.stop.set()
            if not live.started:
                live.task.cancel()
                run.status = "stopped"
                with suppress(FileError):  # it is stopped all the same, and is listed as cut off
                    run.save(self.folder(run))

    async def remove(self, run: Run) -> None:
        if live := self.live.get(run.id):
            live.task.cancel()
            await asyncio.wait([live.task])
        discard(self.runs_folder, run)

    async def close(self) -> None:
        for run in self._in_hand():
            self.stop(run)
        if tasks := [live.task for live in self.live.values()]:
            await asyncio.wait(tasks, timeout=CLOSING_SECONDS)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _carry_out(self, run: Run, live: _Live) -> None:
        async with self.turn:
            live.started = True
            worker = WorkerProcesses(1, NICENESS, graceful=True)
            worker.start()
            ended = asyncio.wrap_future(worker.submit(_work, self.folder(run)))
            ended.add_done_callback(lambda _: live.stop.set())
            try:
                with suppress(TimeoutError):
                    await asyncio.wait_for(live.stop.wait(), MOST_SECONDS)
                worker.dismiss()
                await asyncio.wait_for(ended, GRACE_SECONDS)
            except (JobError, FileError, WorkerLostError, TimeoutError) as error:
                logs.note("lab_run_failed", error=error)
                if isinstance(error, FileError):
                    self._unsaved[run.id] = str(error)
            finally:
                ended.cancel()
                worker.kill()


def _refusal(error: FileError) -> StorageError:
    return DiskFullError() if isinstance(error, NoRoomError) else StorageError(str(error))


def _work(folder: Path) -> None:
    from rumpus.web.lab import worker  # only the run's own process loads the lab's libraries

    worker.main(folder)
