# rumpus: compiled
"""A live table: a match, its seats and its chat, changed only in ways that are stored first.

Everything here runs on the event loop without awaiting, so no viewer can be shown half a change.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from rumpus.engine.dice import Dice
from rumpus.engine.events import Json
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.engine.match import Match
from rumpus.engine.state import PASS, Move
from rumpus.table import limits, logs
from rumpus.table.model import Facts, Message, MoveKind, PlayedMove, Viewer
from rumpus.table.play.dice import game_dice
from rumpus.table.play.results import without_resigners
from rumpus.table.play.shared_rules import SharedRules, share
from rumpus.table.play.staleness import STARTED, classify
from rumpus.table.play.windows import Ballot, needs_ballot, passes_unasked
from rumpus.table.refusals import ConflictError, NotFoundError
from rumpus.table.storage.store import Store

RETURN_SECONDS = 15  # for pages to find a restarted server
WATCHED_SECONDS = 300  # how long a spectator who polls is taken to be looking
CHANGING = (
    *("facts", "setup", "match", "chat", "ballot", "deadline", "waiting_since", "furthest"),
    *("overtaken", "shared", "shown", "last_seen"),
)
_read_changing = attrgetter(*CHANGING)


class Watcher:
    """An open connection. It is woken after each change, and soon after reads the table."""

    def __init__(self, viewer: Viewer, wake: Callable[[], None]) -> None:
        self.viewer = viewer
        self.wake = wake
        self.dismissed: Exception | None = None

    def dismiss(self, why: Exception) -> None:
        self.dismissed = why
        self.wake()


class Sight:
    """One seat's part of a position. `board` has its view and goal.

    Kept as JSON, they are small and give the garbage collector nothing to look through.
    """

    def __init__(self, position: Json, board: bytes, offers: bytes) -> None:
        self.position = position
        self.board = board
        self.offers = offers


class Table:
    def __init__(
        self, store: Store, game: Game, facts: Facts, setup: Setup, seed: str | None = None
    ) -> None:
        self.store = store
        self.seed = seed
        self.dice: Callable[[int], Dice] = partial(game_dice, seed)
        """The dice for each step of the game."""
        self.game = game
        self.facts = facts
        self.setup = setup
        self.match: Match | None = None
        self.history: list[PlayedMove] = []
        self.chat: tuple[Message, ...] = ()
        self.ballot: Ballot | None = None
        self.deadline: float | None = None
        self.waiting_since = time.time()
        self.furthest = 0
        self.overtaken: tuple[int, tuple[int, ...]] = (0, ())
        """A version, and the seats whose answers came after another's when it was reached."""

        self.options = setup.options.model_dump(mode="json")
        self.roles = game.seat_names(setup.players)
        self.sights: dict[int | None, Sight] = {}
        self.room: tuple[object, bytes] = (None, b"")
        self.large_catalog: tuple[Setup | None, bytes] = (None, b"")
        self.shared: SharedRules | None = None
        """In a lobby they are made beforehand, so that the start holds up no other table."""
        self.watchers: set[Watcher] = set()
        self.meter = limits.Meter()
        self.trouble: str | None = None
        self.closed = False
        self.review: asyncio.Task[Json] | None = None
        self.on_change: Callable[[], None] = lambda: None
        self.opened = self.used = self.shown = time.monotonic()
        self.last_seen: dict[Viewer, float] = {}

    @property
    def id(self) -> str:
        return self.facts.id

    @property
    def bots(self) -> list[str | None]:
        """The bot that moves for each seat now, or `None` where a person does."""
        return [seat.played_by for seat in self.facts.seats]

    @property
    def people(self) -> int:
        return [seat.bot for seat in self.facts.seats].count(None)

    @property
    def private(self) -> bool:
        """Whether one person plays unwatched, so that a pause can tell nobody anything."""
        if self.people != 1:
            return False
        looked = self.last_seen.get(Viewer())
        return (looked is None or time.monotonic() - looked > WATCHED_SECONDS) and all(
            watcher.viewer != Viewer() for watcher in self.watchers
        )

    def in_play(self) -> Match:
        if self.match is None:
            raise ConflictError("The game has not started: a seat is still free.")
        if self.facts.status == "over":
            raise ConflictError("The game is over.")
        return self.match

    # Changing

    @contextmanager
    def change(self) -> Iterator[None]:
        """Store all that the block does and then tell everyone, or leave the table as it was."""
        if self.closed:
            raise NotFoundError("This table has been deleted.")
        before, count, last = _read_changing(self), len(self.history), self.history[-1:]
        status = self.facts.status
        come_back = self.match and self.match.bookmark()
        self.facts = replace(self.facts)
        try:
            with self.store.transaction():
                yield
                self.facts.updated = time.time()
                self.store.save(self.facts)
        except BaseException:
            for name, value in zip(CHANGING, before, strict=True):
                setattr(self, name, value)
            self.sights = {}
            self.history[count - len(last) :] = last
            if come_back:
                come_back()
            raise
        if status != self.facts.status:
            logs.note(f"table_{self.facts.status}", self.id, game=self.game.id)
        self.trouble = None
        self.wake()
        self.on_change()

    @contextmanager
    def answering(self, ballot: Ballot, seat: int, move: str | None) -> Iterator[None]:
        """Give or withdraw a private answer. No fact changes, and no other seat is woken."""
        before = ballot.answers
        others = {other: text for other, text in before.items() if other != seat}
        ballot.answers = others if move is None else {**others, seat: move}
        try:
            with self.store.transaction():
                self.store.save_answers(self.id, ballot.answers)
                yield
        except BaseException:
            ballot.answers = before
            raise
        self.wake(seat)
        self.on_change()

    def wake(self, seat: int | None = None) -> None:
        for watcher in self.watchers:
            if seat is None or watcher.viewer.seat == seat:
                watcher.wake()

    def say(self, text: str, seat: int | None = None, name: str | None = None) -> None:
        message = Message(self.chat[-1].id + 1 if self.chat else 1, seat, name, text, time.time())
        self.store.add_message(self.id, message)
        self.chat = (*self.chat, message)[-limits.CHAT_KEPT :]

    def reseat(self, number: int, **changes: Any) -> None:
        seats = list(self.facts.seats)
        seats[number] = replace(seats[number], **changes)
        self.facts.seats = tuple(seats)

    def choose_setup(self, setup: Setup) -> None:
        self.setup = setup
        chosen = {"options": self.options, "content": setup.content, "loadouts": setup.loadouts}
        self.store.save_opening(self.id, {**chosen, "revision": self.game.revision})

    def record(self) -> Json:
        """The game so far, with all its secrets."""
        names = [seat.name for seat in self.facts.seats]
        moves = [played.entry for played in self.history]
        return {**self.store.opening(self.id), "names": names, "moves": moves}

    # The course of the game. Each of these is called within `change`, and followed by `settle`.

    def play(self, seat: int, move: Move, *, by_hand: bool) -> None:
        match = self.in_play()
        kind, timed = classify(match.state, move)
        match.dice = self.dice(match.steps + 1)
        match.play(seat, move.text)
        self._add(match.entries(-1)[0], kind, timed, by_hand)

    def apply(self, played: PlayedMove) -> None:
        """Take a step that a worker has made, with the dice that it rolled."""
        self.in_play().apply(played.entry)
        self._add(played.entry, played.kind, played.timed, played.by_hand)

    def _add(self, entry: Json, kind: MoveKind, timed: bool, by_hand: bool) -> None:
        self._advance()
        played = PlayedMove(self.facts.version, entry, kind, timed, by_hand)
        self.history.append(played)
        self.store.add_move(self.facts, len(self.history), played)
        for event in self.in_play().events(len(self.history)):
            if event.is_seen_by(None):
                self.shown = time.monotonic()

    def take_back(self, seat: int) -> None:
        self.in_play().undo(seat)
        self.history.pop()
        self._advance()
        self.store.remove_move(self.facts, len(self.history) + 1)

    def _advance(self) -> None:
        self.facts.version += 1
        self.sights = {}

    def close_ballot(self, ballot: Ballot) -> None:
        """Apply the answers in seat order, until one of them changes the question."""
        match, bots = self.in_play(), self.bots
        waiting = dict(ballot.answers)
        for place, seat in enumerate(ballot.seats):
            if not ballot.is_for(match.window, place):
                break
            text = waiting.pop(seat, ballot.bot_answers.get(seat) if bots[seat] else None)
            move = next((move for move in match.state.moves(seat) if move.text == text), PASS)
            self.play(seat, move, by_hand=False)
        self._drop_ballot()
        late = tuple(seat for seat, text in waiting.items() if text != PASS.text)
        self.settle()
        self.overtaken = (self.facts.version, late)

    def _drop_ballot(self) -> None:
        if self.ballot and self.ballot.answers:
            self.store.save_answers(self.id, {})
        self.ballot = None

    def finish(self, winners: list[int], scores: list[int], reason: str, text: str) -> None:
        self._drop_ballot()
        self.facts.outcome = {"winners": winners, "scores": scores, "reason": reason, "text": text}
        self.facts.status, self.facts.awaited, self.facts.restless = "over", (), False
        self.deadline = self.facts.deadline = None

    def stop(self, winners: list[int], reason: str, text: str) -> None:
        """End the game short of what its rules call an end."""
        self._advance()
        self.finish(
            winners, [int(seat in winners) for seat in range(len(self.roles))], reason, text
        )

    def settle(self) -> None:
        """Do all that needs no thought: start, pass for those who are not asked, and finish."""
        if self.facts.status == "lobby" and not any(
            seat.open or seat.expected for seat in self.facts.seats
        ):
            self._start()
        if self.match is None or self.facts.status != "playing":
            return
        match = self.match
        if self.ballot and not self.ballot.is_for(match.window):
            self._drop_ballot()
        while (seat := match.turn) is not None and self._passes_unasked(match, seat):
            self.play(seat, PASS, by_hand=False)
        if end := match.outcome:
            end = without_resigners(end, self.facts.seats, self.game.sides(match.players))
            self.finish(end.winners, end.scores, end.reason, end.text)
        else:
            self.await_next(match)

    def _start(self) -> None:
        names = [seat.name for seat in self.facts.seats]
        if self.shared is None or self.shared.setup != self.setup:
            self.shared = share(self.game, self.setup)
        self.setup = self.shared.setup
        self.match = self.shared.start(self.game, self.dice(0), names)
        self.store.save_opening(self.id, self.match.shared_record())
        self.facts.status = "playing"
        self.shown = time.monotonic()
        self.last_seen = {}  # everyone looks at a lobby as a spectator before joining it
        self._advance()

    def _passes_unasked(self, match: Match, seat: int) -> bool:
        if self.ballot or match.state.window() is None or self.facts.seats[seat].played_by:
            return False
        return passes_unasked(match.state, seat, private=self.private)

    def await_next(self, match: Match) -> None:
        """Note whom the game now waits for, and start their clock."""
        window, bots, settings = match.window, self.bots, self.facts.settings
        is_new = False
        if window and window.timed:
            awaited = tuple(window.seats)
            if self.ballot is None and needs_ballot(window, bots, self.people):
                seconds = None if window.sealed else settings.window_seconds
                closes = time.time() + seconds if seconds else None
                self.ballot = Ballot(
                    window.about, window.seats, self.facts.version, closes, window.sealed
                )
                self.sights, is_new = {}, True
        else:
            awaited = () if match.turn is None else (match.turn,)
        # Neither undoing and redoing a move nor moving out of turn wins a player more time.
        has_gone_on = len(self.history) > self.furthest and self.history[-1].kind != "anytime"
        if is_new or has_gone_on or awaited != self.facts.awaited:
            self.waiting_since = time.time()
        self.furthest = max(self.furthest, len(self.history))
        self.facts.awaited = awaited

        on_clock = self.ballot is not None and self.ballot.deadline is not None
        on_bot = self.ballot is None and bots[awaited[0]] is not None
        self.deadline = None
        if settings.turn_seconds and not on_clock and not on_bot:
            self.deadline = self.waiting_since + settings.turn_seconds
        self.facts.deadline = self.ballot.deadline if self.ballot and on_clock else self.deadline
        self.facts.restless = bool(on_clock or on_bot or self.deadline)

    def resume(self, match: Match) -> None:
        """Take up a stored game. Its clock runs on, unless it ran out while nobody could move."""
        deadline = self.facts.deadline
        self.await_next(match)
        if deadline and self.facts.deadline and deadline > self.store.opened + RETURN_SECONDS:
            self.facts.deadline = deadline
            if self.deadline:
                self.waiting_since -= self.deadline - deadline
                self.deadline = deadline
            elif self.ballot:
                self.ballot.deadline = deadline
        if self.ballot:
            # Out-of-turn moves may have landed since the window opened.
            self.ballot.opened = next(
                (played.version for played in reversed(self.history) if played.kind != "anytime"),
                STARTED,
            )
            self.ballot.answers = self.store.answers(self.id)
