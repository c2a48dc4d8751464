"""Hands out jobs in batches and adds up what comes back, through lost workers and Ctrl-C."""

import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from typing import Any, Self

from rumpus.engine.errors import RumpusError
from rumpus.lab.running.batch import Batch
from rumpus.lab.running.job import Job
from rumpus.lab.running.progress import Progress
from rumpus.lab.running.rows import RowWriter, format_rows, row
from rumpus.lab.running.totals import Totals
from rumpus.lab.running.workers import LabError, Workers, choose_workers

BATCH_SECONDS = 0.1
MOST_BATCH_GAMES = 20_000
SMALLEST_PART = 10  # of a full batch: one any smaller costs more to send than it saves
FIGURES_SECONDS = 0.25
SUSPECT = 2  # losses after which a batch is played alone, to see if it is what kills workers
MOST_FATAL_GAMES = 5
KILLS_WORKER = "The game kills the process that plays it."

Listener = Callable[[str, int, int], None]
"""Told the stage in words, the games that the whole run has played, and how many it expects."""


@dataclass
class _Account:
    """A job in progress."""

    job: Job
    totals: Totals
    handed_out: int = 0
    size: int = 0
    """The games in a full batch, once one of this job's has been timed."""


@dataclass
class _Order:
    account: _Account
    start: int
    stop: int
    losses: int = 0


class Runner:
    """Use it in a `with` block. There, Ctrl-C sets `stopped`, and `run` returns what finished."""

    def __init__(
        self,
        workers: int | None = None,
        scheduler: str | None = None,
        progress: Listener | None = None,
    ) -> None:
        self.workers = choose_workers(workers, scheduler)
        self.listener = progress
        self.progress = Progress()
        self.stopped = False
        self.seconds = 0.0
        """How long the last run took, without starting the workers."""
        self._sizes: dict[str, dict[tuple[str, ...], int]] = {}
        """The latest size of a batch, by stage and bots, so that each look starts at speed."""
        self._started = False
        self._old_handler: Any = None

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            self._old_handler = signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        self.workers.close()
        if self._old_handler is not None:
            signal.signal(signal.SIGINT, self._old_handler)

    def _interrupt(self, *_: object) -> None:
        if self.stopped:
            raise KeyboardInterrupt
        self.stopped = True

    def expect(self, stage: str, games: int) -> None:
        """Say that about `games` more will be played under `stage`, now or later.

        Say it early for every stage, and again when the guess changes. `run` counts them off, and
        what a stage did not need is dropped when the next begins.
        """
        self.progress.expect(stage, games)

    def show(self, name: str, figure: str) -> None:
        """Publish a figure so far, such as ("Banana bomb", "+4 points (+1 to +7)")."""
        self.progress.show(name, figure)
        self._report()

    def tell(self, stage: str) -> None:
        """Begin a stage that plays no games."""
        self.progress.begin(stage)
        self._report()

    def _report(self) -> None:
        if self.listener:
            self.listener(self.progress.stage, self.progress.done, self.progress.total)

    def run(
        self,
        jobs: Sequence[Job],
        stage: str,
        rows: RowWriter | None = None,
        so_far: Callable[[list[Totals]], None] | None = None,
    ) -> list[Totals]:
        """Play the jobs side by side, so that a stopped run has a fair part of each.

        `so_far` sees the totals now and then, if anyone is listening, and may `show` figures.
        """
        if jobs:
            jobs[0].seatings()  # a wrong bot is refused here, before any worker starts
        if not self._started:
            self.workers.start()
            self._started = True
        began = shown = time.perf_counter()
        run = _Run(self.workers, jobs, rows, self._sizes.setdefault(stage, {}))
        totals = [account.totals for account in run.accounts]
        total = sum(job.games for job in jobs)
        self.progress.begin(stage, total)
        self._report()
        while (before := run.done) < total and not self.stopped:
            run.hand_out()
            run.collect()
            self.progress.count(run.done - before)
            is_due = run.done == total or time.perf_counter() - shown >= FIGURES_SECONDS
            if so_far and self.listener and is_due:
                so_far(totals)
                shown = time.perf_counter()
            self._report()
        self.seconds = time.perf_counter() - began
        if rows:
            rows.finish()
        return totals


class _Run:
    def __init__(
        self,
        workers: Workers,
        jobs: Sequence[Job],
        rows: RowWriter | None,
        sizes: dict[tuple[str, ...], int],
    ) -> None:
        self.workers = workers
        self.sizes = sizes
        self.rows = rows
        self.accounts = [_Account(job, Totals()) for job in jobs]
        self.waiting = deque(account for account in self.accounts if account.job.games)
        self.again: deque[_Order] = deque()
        self.flying: dict[Future[Batch], _Order] = {}
        self.left = sum(job.games for job in jobs)
        self.done = 0
        self.fatal = 0

    def hand_out(self) -> None:
        while len(self.flying) < self.workers.in_flight and (self.again or self.waiting):
            orders = [*self.flying.values(), *self.again]
            if self.flying and any(order.losses >= SUSPECT for order in orders):
                return
            order = self.again.popleft() if self.again else self._next_order()
            job = order.account.job
            self.flying[self.workers.submit(job, order.start, order.stop, bool(self.rows))] = order

    def _next_order(self) -> _Order:
        account = self.waiting.popleft()
        full = account.size or self.sizes.get(account.job.bots, 1)
        # Batches shrink near the end, so that no worker is left with a long one.
        size = max(1, full // SMALLEST_PART, min(full, self.left // self.workers.in_flight))
        start = account.handed_out
        account.handed_out = stop = min(start + size, account.job.games)
        self.left -= stop - start
        if stop < account.job.games:
            self.waiting.append(account)
        return _Order(account, start, stop)

    def collect(self) -> None:
        finished, _ = wait(self.flying, timeout=0.2, return_when=FIRST_COMPLETED)
        for future in finished:
            order = self.flying.pop(future)
            try:
                batch = future.result()
            except self.workers.losses:
                self._lose(order)
            except RumpusError:
                raise
            except Exception as error:
                raise LabError(
                    f"A worker could not play its games: {error!r}. "
                    "Every worker needs the same Rumpus, game and bots installed."
                ) from error
            else:
                self._keep(order, batch)

    def _keep(self, order: _Order, batch: Batch) -> None:
        account, games = order.account, order.stop - order.start
        account.totals.add(batch.totals)
        fitting = int(games * BATCH_SECONDS / max(batch.seconds, 1e-6))
        # A few games may all have been short ones, so they vouch for only so many.
        trusted = max(16 * games, self.sizes.get(account.job.bots, 1))
        account.size = max(1, min(fitting, trusted, MOST_BATCH_GAMES))
        self.sizes[account.job.bots] = account.size
        self.done += games
        if self.rows:
            self.rows.write(order.start, order.stop, batch.rows)

    def _lose(self, order: _Order) -> None:
        """Play a lost batch again. If it dies even alone, halve it until the culprit is found."""
        account, start, stop = order.account, order.start, order.stop
        if order.losses < SUSPECT:
            self.again.append(_Order(account, start, stop, order.losses + 1))
        elif stop - start > 1:
            middle = (start + stop) // 2
            self.again.append(_Order(account, start, middle, SUSPECT))
            self.again.append(_Order(account, middle, stop, SUSPECT))
        else:
            self.fatal += 1
            if self.fatal > MOST_FATAL_GAMES:
                raise LabError(f"The workers keep dying: {self.fatal} games have each killed one.")
            totals = Totals(crashed=1, crashes=[(start, KILLS_WORKER)])
            self._keep(order, Batch(totals, format_rows([row(account.job, start, None)]), 1))
