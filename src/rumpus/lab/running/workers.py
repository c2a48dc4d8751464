"""Where batches are played: in this process, in a pool of processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from typing import Any

from rumpus.engine.errors import RumpusError
from rumpus.lab.running.batch import Batch, play_batch
from rumpus.lab.running.job import Job

MOST_WORKERS = 512
CLUSTER_PATIENCE = 10  # seconds to wait for a scheduler, and then for its first worker


class LabError(RumpusError):
    """The lab cannot do what was asked."""


def all_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # the most that a pool may have on Windows


class Workers:
    """Plays each batch at once, in this process."""

    count = 1
    in_flight = 1
    """How many batches to hand out before waiting for one."""
    losses: tuple[type[BaseException], ...] = ()
    """The errors which mean that a batch died with its worker."""

    def start(self) -> None:
        """Get ready, or get ready again after a loss."""

    def submit(self, job: Job, start: int, stop: int, with_rows: bool) -> Future[Batch]:
        future: Future[Batch] = Future()
        future.set_result(play_batch(job, start, stop, with_rows))
        return future

    def close(self) -> None:
        """Stop at once, whatever is still being played."""


class Pool(Workers):
    losses = (BrokenExecutor,)

    def __init__(self, count: int) -> None:
        self.count = count
        self.in_flight = 2 * count
        self.executor: ProcessPoolExecutor | None = None

    def start(self) -> None:
        self.close()
        # A fork starts at once with the game loaded, but is safe only while there is one thread.
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        context = multiprocessing.get_context("fork" if can_fork else "spawn")
        self.executor = ProcessPoolExecutor(self.count, context, initializer=_become_worker)
        try:
            for ready in [self.executor.submit(int) for _ in range(self.count)]:
                ready.result()
        except BrokenExecutor:
            raise LabError(
                "The worker processes died as they started. In a script, call the lab under "
                '`if __name__ == "__main__":`, or use one worker.'
            ) from None

    def submit(self, job: Job, start: int, stop: int, with_rows: bool) -> Future[Batch]:
        assert self.executor
        try:
            return self.executor.submit(play_batch, job, start, stop, with_rows)
        except BrokenExecutor:
            self.start()
            return self.submit(job, start, stop, with_rows)

    def close(self) -> None:
        if self.executor:
            # Before Python 3.14 there is no public way to end a task that has begun.
            for process in list(self.executor._processes.values()):
                process.kill()
            self.executor.shutdown(cancel_futures=True)
            self.executor = None


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    when_orphaned(lambda: os._exit(1))


def when_orphaned(leave: Callable[[], object]) -> None:
    """Call `leave` if the process that started this one dies."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            leave()

    threading.Thread(target=watch, daemon=True).start()


class Cluster(Workers):
    """Dask itself hands a dead worker's batches to another, and gives up after a few deaths."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise LabError('--scheduler needs Dask: pip install "rumpus[cluster]".') from None
        self.address = address
        self.dask: Any = distributed
        self.losses = (distributed.KilledWorker,)
        self.client: Any = None

    def start(self) -> None:
        try:
            self.client = self.dask.Client(
                self.address, timeout=CLUSTER_PATIENCE, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise LabError(f"No Dask scheduler answers at {self.address}: {error}") from None
        try:
            self.client.wait_for_workers(1, timeout=CLUSTER_PATIENCE)
        except TimeoutError:
            raise LabError(f"The Dask scheduler at {self.address} has no workers.") from None
        self.count = sum(self.client.nthreads().values())
        self.in_flight = 3 * self.count
        self.executor: Executor = self.client.get_executor(pure=False)

    def submit(self, job: Job, start: int, stop: int, with_rows: bool) -> Future[Batch]:
        return self.executor.submit(play_batch, job, start, stop, with_rows)

    def close(self) -> None:
        if self.client:
            self.executor = Executor()
            self.client.close()
            self.client = None


def choose_workers(count: int | None, scheduler: str | None) -> Workers:
    if scheduler:
        if count is not None:
            raise LabError(
                "Give --workers or --scheduler, not both: a cluster has its own workers."
            )
        return Cluster(scheduler)
    count = all_cores() if count is None else count
    if not 1 <= count <= MOST_WORKERS:
        raise LabError(f"The number of workers must be from 1 to {MOST_WORKERS}, not {count}.")
    return Workers() if count == 1 else Pool(count)
