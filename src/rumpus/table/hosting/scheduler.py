"""Everything that happens at a table without a person: bots' moves, windows closing, timers."""

import asyncio
import time
from contextlib import suppress
from itertools import count

from rumpus.table import logs
from rumpus.table.actions import seating
from rumpus.table.play.table import Table
from rumpus.table.play.windows import Ballot
from rumpus.table.refusals import DamagedError, StorageError
from rumpus.table.workers import bot_play
from rumpus.table.workers.pools import Pool, Workers

LONGEST_RETRY_SECONDS = 30
MOST_HASTE = 8
SEARCH_MARGIN = 2
STUCK = "The game cannot go on because of a fault in the server. It keeps trying."


class Scheduler:
    """At most one task for a table, begun afresh whenever what the table waits for has changed."""

    def __init__(self, table: Table, workers: Workers, pace: float) -> None:
        self.table = table
        self.workers = workers
        self.pace = pace
        self._task: asyncio.Task[None] | None = None
        self._situation: object = None
        self._failures = 0

    def reschedule(self) -> None:
        table, ballot = self.table, self.table.ballot
        if not (table.facts.restless or ballot):
            self.stop()
            self._situation = None
            return
        complete = ballot is not None and self._all_answered(ballot)
        situation = (table.facts.version, table.bots, table.deadline, complete)
        if situation == self._situation:
            return
        self.stop()
        self._situation, self._failures = situation, 0
        self._task = asyncio.create_task(self._persist())

    def stop(self) -> None:
        if self._task and self._task is not asyncio.current_task():
            self._task.cancel()
        self._task = None

    async def _persist(self) -> None:
        """Try until it works: a disk may get room again, and a worker that died is replaced."""
        for attempt in count():
            try:
                await self._attend()
                return
            except (StorageError, DamagedError) as error:
                logs.note("storage_failed", self.table.id, why=str(error.__cause__))
                self._tell(str(error))
            except Exception as error:
                logs.note("table_fault", self.table.id, error)
                self._failures += 1
                if self._failures > 2:
                    self._tell(STUCK)
            await asyncio.sleep(min(0.1 * 2 ** min(attempt, 10), LONGEST_RETRY_SECONDS))

    def _tell(self, trouble: str) -> None:
        if self.table.trouble != trouble:
            self.table.trouble = trouble
            self.table.wake()

    async def _attend(self) -> None:
        table = self.table
        if table.ballot:
            await self._run_ballot(table.ballot)
        elif table.deadline:
            await _sleep_until(table.deadline)
            seating.time_out(table, table.facts.awaited[0])
        else:
            await self._run_bots()

    def _bots(self) -> list[str | None]:
        """A bot that keeps failing gives way to random moves, so that the game goes on."""
        return [bot and ("random" if self._failures > 1 else bot) for bot in self.table.bots]

    def _pool(self, *bots: str | None) -> Pool:
        return self.workers.deep if any(map(bot_play.searches, bots)) else self.workers.quick

    async def _run_bots(self) -> None:
        table, bots, began = self.table, self._bots(), time.monotonic()
        pool = self._pool(bots[table.facts.awaited[0]])
        orders = bot_play.Orders(
            bots=bots,
            people=table.people,
            private=table.private,
            seed=table.seed,
            paced=self.pace > 0,
            may_search=pool is self.workers.deep,
            haste=min(1 + pool.waiting // len(pool.workers), MOST_HASTE),
        )
        run = await pool.run_on(table, bot_play.play_on, orders)
        ready = table.shown + self.pace if run.loud else 0
        if table.game.has_secrets and not orders.private:
            # A quick reply would show that the bot had no choice.
            ready = max(ready, began + run.allowance)
        if ready > time.monotonic():
            await asyncio.sleep(ready - time.monotonic())
        with table.change():
            for played in run.steps:
                table.apply(played)
            table.settle()

    async def _run_ballot(self, ballot: Ballot) -> None:
        """A ballot closes once all have answered, or else when its time is up."""
        table = self.table
        if any(table.bots):
            with suppress(TimeoutError):
                async with asyncio.timeout(ballot.deadline and ballot.deadline - time.time()):
                    await self._ask_bots(ballot)
        if not self._all_answered(ballot):
            closes = ballot.deadline or table.deadline
            if closes is None:
                return
            await _sleep_until(closes)
            if ballot.sealed:  # there is no passing, so a bot stands in, as on any turn
                seating.time_out(table, self._unanswered(ballot)[0])
                return
        with table.change():
            table.close_ballot(ballot)

    async def _ask_bots(self, ballot: Ballot) -> None:
        table, bots, began = self.table, self._bots(), time.time()
        unasked = {
            seat: bot
            for seat in ballot.seats
            if (bot := bots[seat]) and seat not in ballot.bot_answers
        }
        if unasked:
            pool = self._pool(*unasked.values())
            answers = await pool.run_on(table, bot_play.answer_window, unasked, table.seed)
            searchers = sum(map(bot_play.searches, unasked.values()))
            # A bot with no choice is done at once, so each takes longer than any choice needs.
            await _sleep_until(began + searchers * bot_play.ANSWER_SECONDS * SEARCH_MARGIN)
            ballot.bot_answers.update(answers)

    def _all_answered(self, ballot: Ballot) -> bool:
        return not self._unanswered(ballot)

    def _unanswered(self, ballot: Ballot) -> list[int]:
        bots = self.table.bots
        return [seat for seat in ballot.seats if not bots[seat] and seat not in ballot.answers]


async def _sleep_until(moment: float) -> None:
    while (left := moment - time.time()) > 0:
        await asyncio.sleep(max(left, 0.001))
