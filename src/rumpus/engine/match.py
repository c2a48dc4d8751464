"""`Match`: the checked front of a game. It validates moves, says why not, and keeps the record."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy, deepcopy

from rumpus.engine import record as records
from rumpus.engine import telling
from rumpus.engine.chance import Chance, RecordingDice, ScriptedDice
from rumpus.engine.dice import Dice, SeededDice, SystemDice
from rumpus.engine.errors import (
    ChanceError,
    GameOverError,
    IllegalMoveError,
    MalformedMoveError,
    MoveError,
    NotYourTurnError,
    RecordError,
    SetupError,
    UndoError,
    suggest,
)
from rumpus.engine.events import Event, Json, Log
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.engine.registry import get_game
from rumpus.engine.state import PASS, Move, Outcome, Rules, State, Window
from rumpus.engine.wording import address

MOST_KEPT_FOR_UNDO = 32


class Match:
    """One game from set-up to result. Moves are their text forms, and a seat of `None` watches.

    A move that is refused or that fails leaves the match as it was.
    """

    def __init__(
        self,
        game: Game,
        setup: Setup,
        dice: Dice | None = None,
        *,
        names: Sequence[str] | None = None,
        rules: Rules | None = None,
        revision: int | None = None,
    ) -> None:
        self.revision = revision or game.revision
        self.game = game.as_of(self.revision)
        self.setup = setup
        self.dice = dice or SystemDice()
        self.names = list(names or game.seat_names(setup.players))
        self.rules = rules or game.newest.rules_at(self.revision, setup)
        recorder, log = RecordingDice(self.dice), Log()
        self.state = self.rules.start(recorder, log)
        self._setup_chance = recorder.chance
        self._entries: list[Json] = []
        self._events: list[list[Event]] = [log.events]
        self._undoable: dict[int, State] = {}  # by step, with gaps once there are many
        self._declared: Outcome | None = None

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def steps(self) -> int:
        """How many moves have been made."""
        return len(self._entries)

    @property
    def turn(self) -> int | None:
        """The seat that the game waits on, or `None` when it is over."""
        return None if self._declared else self.state.turn()

    @property
    def window(self) -> Window | None:
        window = None if self._declared else self.state.window()
        return window and Window(
            list(window.seats), self.worded(window.about), window.timed, window.sealed
        )

    @property
    def outcome(self) -> Outcome | None:
        end = self._declared or self.state.outcome()
        return end and Outcome(
            list(end.winners), list(end.scores), end.reason, self.worded(end.text)
        )

    # What a seat may know

    def moves(self, seat: int | None) -> list[str]:
        """What a seat may do now, in or out of turn."""
        return [move.text for move in self._legal(seat)]

    def offers(self, seat: int | None) -> list[Json]:
        """The same moves for a page: `move`, `label`, `anytime` if so, and what the game adds."""
        return [] if seat is None else self.describe(self.state, seat, self._legal(seat))

    def answers(self, seat: int) -> list[Json]:
        """How a seat could answer the open window if every seat before it passed."""
        state = self.state_when_asked(seat) if self.state.window() else None
        if state is None:
            return []
        return self.describe(state, seat, [move for move in state.moves(seat) if not move.anytime])

    def state_when_asked(self, seat: int) -> State | None:
        """A copy of the state with the seat awaited: now, or after a window's earlier passes.

        In a sealed window the earlier seats choose anything, since this seat cannot tell what.
        """
        window = None if self._declared else self.state.window()
        awaited = [self.turn] if window is None else window.seats
        if seat not in awaited:
            return None
        state = self.state.clone()
        while (earlier := state.turn()) is not None and earlier != seat:
            answer = PASS
            if window and window.sealed:
                answer = next(move for move in state.moves(earlier) if not move.anytime)
            state.play(earlier, answer, SeededDice(0), None)
        return state

    def describe(self, state: State, seat: int, moves: list[Move]) -> list[Json]:
        return telling.offers(state, moves, self.names, seat)

    def view(self, seat: int | None) -> Json:
        return self.views([seat])[0]

    def views(self, seats: Sequence[int | None]) -> list[Json]:
        """Several viewers' views, which may share their common parts."""
        for seat in seats:
            self._check_seat(seat)
        views = self.game.views(self.state, seats)
        for seat, view in zip(seats, views, strict=True):
            view["prompt"] = address(view["prompt"], self.names, seat)
        return views

    def goal(self, seat: int | None) -> Json:
        """The seat's goal as `text`, and its `progress`."""
        (text, progress), names = self.game.goal_for(self.state, seat), self.names
        return {"text": address(text, names, seat), "progress": address(progress, names, seat)}

    def why_not(self, seat: int, move: str) -> str:
        """Why a move that is not on offer is not, for a player."""
        turn = self.turn
        if turn is None:
            return "The game is over."
        if reason := self.game.why_not(self.state_when_asked(seat) or self.state, seat, move):
            return self.worded(reason, seat)
        if seat != turn and self.state.window() is None:
            return f"Not yet: {self.names[turn]} is to move."
        return f"You cannot do that now. {self.view(seat)['prompt']}"

    def preview(self, seat: int, move: str) -> Json | None:
        return self.state.preview(seat, self.find(seat, move))

    def log(self, seat: int | None, since: int = 0, before: int | None = None) -> list[Json]:
        """A viewer's events from step `since` on. Step 0 is the set-up, and step n is move n."""
        self._check_seat(seat)
        first = max(since, 0)
        return telling.log_lines(self._events[first:before], first, self.names, seat)

    def worded(self, text: str, seat: int | None = None) -> str:
        """A game's text with its `who` and `you` filled in, as this seat reads it."""
        return address(text, self.names, seat)

    # Moving

    def find(self, seat: int, move: str) -> Move:
        """The legal move with this text, or a `MoveError` that says why there is none."""
        if seat is None or not isinstance(move, str):
            raise MalformedMoveError("A move needs a seat number and the move's text.")
        legal = self._legal(seat)
        for candidate in legal:
            if candidate.text == move:
                return candidate
        turn = self.turn
        if turn is None:
            raise GameOverError("The game is over.")
        if seat != turn:
            waiting = (
                "a window is open" if self.state.window() else f"{self.names[turn]} is to move"
            )
            raise NotYourTurnError(f"{self.names[seat]} cannot play {move!r:.80} now: {waiting}.")
        hint = suggest(move, [candidate.text for candidate in legal])
        why = self.game.why_not(self.state, seat, move) or self.view(seat)["prompt"]
        raise IllegalMoveError(f"{move!r:.80} is not legal now. {self.worded(why, seat)} {hint}")

    def play(self, seat: int, move: str, dice: Dice | None = None) -> None:
        """Make a move, with the match's own dice unless others are given."""
        chosen = self.find(seat, move)
        recorder, log = RecordingDice(dice or self.dice), Log()
        after = self.state.clone()
        after.play(seat, chosen, recorder, log)
        if isinstance(dice, ScriptedDice):
            dice.finish()
        if _tells_nothing(recorder.chance, log.events) and after.turn() is not None:
            self._keep_for_undo(self.steps, self.state)
        else:
            self._undoable = {}
        entry = {"seat": seat, "move": chosen.text}
        self._entries.append({**entry, "chance": recorder.chance} if recorder.chance else entry)
        self._events.append(log.events)
        self.state = after

    def can_undo(self, seat: int | None) -> bool:
        return bool(self._undoable) and self._entries[-1]["seat"] == seat

    def undo(self, seat: int) -> None:
        """Take back the seat's last move, if no roll, draw, reveal or other seat has followed."""
        if not self.can_undo(seat):
            raise UndoError(
                "There is nothing to undo: "
                "a move stands once there has been a roll, a draw, a reveal or another seat's move."
            )
        self._entries.pop()
        self._events.pop()
        start, state = self._undoable.popitem()
        for step, entry in enumerate(self._entries[start:], start):
            self._keep_for_undo(step, state)
            state = state.clone()
            redo(state, entry)
        self.state = state

    def _keep_for_undo(self, step: int, state: State) -> None:
        """Of a long run of moves, keep the first position and ever fewer of the older ones."""
        self._undoable[step] = state
        if len(self._undoable) > MOST_KEPT_FOR_UNDO:
            first = min(self._undoable)
            self._undoable = {
                at: self.game.clone_to_keep(kept)
                for at, kept in self._undoable.items()
                if at == first or step - at < 2 * (at & -at)  # the largest power of 2 in `at`
            }

    def bookmark(self) -> Callable[[], None]:
        """A call that comes back to this position, after at most one undo and then any moves."""
        state, undoable, kept = self.state, self._undoable.copy(), max(self.steps - 1, 0)
        entries, events = self._entries[kept:], self._events[kept:]

        def come_back() -> None:
            self.state, self._undoable = state, undoable.copy()
            self._entries[kept:], self._events[kept:] = entries, events

        return come_back

    # Records

    def record(self) -> Json:
        """The whole game as a JSON-ready dict. It holds every secret."""
        return deepcopy(self.shared_record())

    def shared_record(self) -> Json:
        """The record with none of it copied, to be written out at once and left unchanged."""
        return {
            "format": records.FORMAT,
            "version": records.VERSION,
            "game": self.game.id,
            "revision": self.revision,
            "players": self.players,
            "names": self.names,
            "options": self.setup.options.model_dump(mode="json"),
            "content": self.setup.content,
            "loadouts": list(self.setup.loadouts),
            "setup": self._setup_chance,
            "moves": self._entries,
            **({"result": self._declared.as_json()} if self._declared else {}),
        }

    def entries(self, start: int = 0) -> list[Json]:
        """The record's moves from index `start` on, for storing or for `apply`."""
        return self._entries[start:]

    def events(self, since: int = 0) -> list[Event]:
        """Every event from step `since` on, whoever may see it."""
        return [event for step in self._events[since:] for event in step]

    def apply(self, entry: Json) -> None:
        """Replay one of a record's moves, or raise `RecordError` naming the step."""
        try:
            dice = ScriptedDice(entry.get("chance", ()), strict=True)
            self.play(entry["seat"], entry["move"], dice)
        except (MoveError, ChanceError) as error:
            raise RecordError(
                f"The record stops fitting at step {self.steps + 1} "
                f"(seat {entry['seat']}, {entry['move']!r:.80}): {str(error).rstrip('.')}."
            ) from None

    def _resumed(self, state: State, entries: list[Json]) -> "Match":
        """This game at the position that these moves led to, with nothing in its log so far."""
        match = copy(self)
        match.state, match._entries, match._undoable = state, entries, {}
        match._events = [[]] * (len(entries) + 1)
        return match

    def _declare(self, result: records.Result) -> None:
        seats = set(range(self.players))
        if len(result.scores) != self.players or not seats.issuperset(result.winners):
            raise RecordError(f"The record's result does not fit a game of {self.players} seats.")
        self._declared = Outcome(result.winners, result.scores, result.reason, result.text)
        self._undoable = {}

    def _legal(self, seat: int | None) -> list[Move]:
        self._check_seat(seat)
        return [] if seat is None or self.turn is None else self.state.moves(seat)

    def _check_seat(self, seat: object) -> None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.setup.players):
            last = self.players - 1
            raise MalformedMoveError(f"There is no seat {seat!r:.40}: seats are 0 to {last}.")


def move_of(state: State, entry: Json) -> Move:
    text = entry["move"]
    return next(move for move in state.moves(entry["seat"]) if move.text == text)


def redo(state: State, entry: Json) -> None:
    """Make a move that is known to fit, in place and with no log, which is the quickest way."""
    dice = ScriptedDice(entry.get("chance", ()), strict=True)
    state.play(entry["seat"], move_of(state, entry), dice, None)


def _tells_nothing(chance: list[Chance], events: list[Event]) -> bool:
    for event in events:
        if event.reveals:
            return False
    return not chance or all("arranged" in item for item in chance)


def replay(record: object, game: Game | None = None, dice: Dice | None = None) -> Iterator[Match]:
    """Step through a record, giving the same `Match` after the set-up and after each move."""
    data = records.read_record(record)
    game = (game or get_game(data.game)).as_of(data.revision)
    try:
        setup = game.setup(data.players, data.options, data.content or None, data.loadouts)
        script = ScriptedDice(data.setup, strict=True)
        names = data.names if len(data.names or ()) == setup.players else None
        match = Match(game, setup, script, names=names)
        script.finish()
    except (SetupError, ChanceError) as error:
        raise RecordError(f"The record's set-up does not fit: {error}") from None
    match.dice = dice or SystemDice()
    for entry in data.moves:
        yield match
        match.apply({"seat": entry.seat, "move": entry.move, "chance": entry.chance})
    if data.result:
        match._declare(data.result)
    yield match


def load(record: object, game: Game | None = None, dice: Dice | None = None) -> Match:
    """The match at the end of a record, ready to play on."""
    *_, match = replay(record, game, dice)
    return match
