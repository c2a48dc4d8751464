"""Checks that nothing a viewer gets depends on what they cannot know."""

import json
from collections.abc import Iterator

from rumpus.conformance.echo import EchoDice
from rumpus.conformance.facts import (
    everything,
    flow,
    known_to,
    named,
    played,
    require,
    require_same,
    seen_by,
    viewer,
    viewers,
)
from rumpus.conformance.likeness import alike
from rumpus.engine.chance import RecordingDice
from rumpus.engine.dice import Dice, SeededDice
from rumpus.engine.events import Event, Json
from rumpus.engine.extras import Encoding
from rumpus.engine.game import Game
from rumpus.engine.match import Match
from rumpus.engine.policy import Policy
from rumpus.engine.state import Move, State

QUESTIONS_ASKED = 4


class Variety:
    """Whether `disguise` and `imagine` have been seen to do anything."""

    def __init__(self) -> None:
        self.at_all: set[str] = set()
        self.in_a_view: set[str] = set()
        self.some_seat_has_a_secret = False

    def note(self, method: str, one: State, other: State, players: int) -> None:
        if method not in self.in_a_view and not alike(one, other):
            self.at_all.add(method)
            if everything(one, players) != everything(other, players):
                self.in_a_view.add(method)

    def check(self) -> None:
        """A card that lies face down for all shows in no view, and is a secret all the same."""
        varied = self.in_a_view if self.some_seat_has_a_secret else self.at_all
        require("disguise" in varied, "disguise never alters anything")
        require("imagine" in varied, "imagine never varies")


class SecrecyCheck:
    """Compares a position with its disguised twin, as one viewer finds them."""

    def __init__(
        self, match: Match, bot: Policy | None, encoding: Encoding | None, variety: Variety
    ) -> None:
        self.match = match
        self.bot = bot
        self.encoding = encoding
        self.variety = variety

    def check(self, seat: int | None, mover: int, move: Move, seed: str) -> None:
        state, game, players = self.match.state, self.match.game, self.match.players
        twin = game.disguise(state, seat, SeededDice(seed))
        imagined = state.imagine(seat, SeededDice(seed))
        game.check_invariants(twin)
        game.check_invariants(imagined)
        if game.has_secrets:
            again = state.imagine(seat, SeededDice(f"{seed} again"))
            self.variety.note("imagine", imagined, again, players)
            self.variety.note("disguise", state.clone(), twin, players)
        elif type(state).imagine is not State.imagine or type(game).disguise is not Game.disguise:
            self._check_nothing_is_hidden({"disguise": twin, "imagine": imagined})
        self._check_position(twin, seat, move, seed)
        if game.has_secrets:
            self._check_imagine(twin, imagined, seat, seed)
            self._check_next_move(twin, seat, mover, move, seed)
        if seat is not None and seat == state.turn() and self.bot:
            picks = {
                self.bot.choose(one, seat, one.moves(seat), SeededDice(seed)).text
                for one in (state, twin, imagined)
            }
            require(len(picks) == 1, f"the heuristic peeks: it picks any of {sorted(picks)}")

    def _check_nothing_is_hidden(self, copies: dict[str, State]) -> None:
        state, players = self.match.state, self.match.players
        for method, copy in copies.items():
            require(
                everything(state, players) == everything(copy, players),
                f"{method} alters something, so the game must declare has_secrets",
            )

    def _check_position(self, twin: State, seat: int | None, move: Move, seed: str) -> None:
        state, game = self.match.state, self.match.game
        tried, abouts = [move.text], []
        if game.has_secrets and seat is not None:
            dice = SeededDice(seed)
            anyones = [m.text for s in range(self.match.players) for m in twin.moves(s)]
            tried += _some(anyones, dice)
            abouts = _abouts(game, state, seat, dice)
        ours, theirs = (self._given(one, seat, tried, abouts) for one in (state, twin))
        require_same(ours, theirs, f"what {viewer(seat)} gets depends on what is hidden from them")

    def _given(self, state: State, seat: int | None, tried: list[str], abouts: list[str]) -> Json:
        """All that a viewer gets, asked for or not."""
        game, everyone = self.match.game, viewers(self.match.players)
        given = known_to(state, seat)
        if game.has_secrets:
            together = game.views(state, everyone)[everyone.index(seat)]
            given["result of views"] = json.dumps([together, game.views(state, [seat])])
        given["goal"] = game.goal_for(state, seat)
        if seat is not None:
            given |= {f"reason against {text!r}": game.why_not(state, seat, text) for text in tried}
            given |= {f"overlay about {text!r}": game.overlay(state, seat, text) for text in abouts}
        if seat is not None and self.encoding:
            given["observation"] = list(self.encoding.observe(state, seat))
            moves = state.moves(seat) if seat == state.turn() else []
            given["action mask"] = [self.encoding.action(state, seat, move) for move in moves]
        return given

    def _check_imagine(self, twin: State, imagined: State, seat: int | None, seed: str) -> None:
        state, players = self.match.state, self.match.players
        changed = f"what {viewer(seat)} gets depends on what imagine takes to be hidden from them"
        require_same(known_to(state, seat), known_to(imagined, seat), changed)
        from_twin = twin.imagine(seat, SeededDice(seed))
        if not alike(imagined, from_twin):
            peeks = f"imagine for {viewer(seat)} depends on what is hidden"
            require_same(everything(imagined, players), everything(from_twin, players), peeks)

    def _check_next_move(
        self, twin: State, seat: int | None, mover: int, move: Move, seed: str
    ) -> None:
        """Until something is revealed, a move goes the same way whatever is hidden.

        How much a reveal may tell is for `TellingCheck` to say.
        """
        twin_move = named(twin.moves(mover), move.text)
        if twin_move is None:
            return
        recorder = RecordingDice(SeededDice(seed))
        after, events = played(self.match.state, mover, move, recorder)
        echo = EchoDice(seed).hears(recorder.chance)
        twin_after, twin_events = played(twin, mover, twin_move, echo)
        if echo.missed_a_card:
            return
        leak = f"after {move.text!r}, what {viewer(seat)} gets depends on what is hidden from them"
        unmarked = f"{leak}, and no event that they see is marked reveals"
        ours, theirs = seen_by(events, seat), seen_by(twin_events, seat)
        is_over = after.turn() is None or twin_after.turn() is None
        reveals = [at for one in (events, twin_events) for at in _reveals(one, seat)]
        if not reveals:
            require(ours == theirs, f"{unmarked}: the log differs")
            require_same(flow(after), flow(twin_after), unmarked)
            if is_over:
                lines = [list(self.match.game.score_lines(one)) for one in (after, twin_after)]
                require(lines[0] == lines[1], f"{unmarked}: the score lines differ")
            else:
                require(after.view(seat) == twin_after.view(seat), f"{unmarked}: the view differs")
        elif not is_over and all(ours[at : at + 1] == theirs[at : at + 1] for at in reveals):
            # What is revealed is the same in both, so it is no reason to stop for other seats.
            asked = [(window := one.window()) and window.seats for one in (after, twin_after)]
            require(asked[0] == asked[1], f"{leak}: the window differs")
            if ours == theirs and _board(after, seat) == _board(twin_after, seat):
                require_same(flow(after), flow(twin_after), leak)


def _reveals(events: list[Event], seat: int | None) -> list[int]:
    seen = [event for event in events if event.is_seen_by(seat)]
    return [at for at, event in enumerate(seen) if event.reveals]


def _board(state: State, seat: int | None) -> Json:
    return {**state.view(seat), "prompt": None}


def _abouts(game: Game, state: State, seat: int, dice: Dice) -> list[str]:
    """What a board might ask `overlay` about: words of its code, and words of the view."""
    code = getattr(game.overlay, "__code__", None)
    spelt = list(_texts(code.co_consts)) if code else []
    moves = [move.text for move in state.moves(seat)]
    return ["", *spelt, *_some([*_texts(state.view(seat)), *moves], dice)]


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str | int):
        yield str(data)
    elif isinstance(data, dict):
        yield from _texts(list(data.items()))
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _texts(item)


def _some(texts: list[str], dice: Dice) -> list[str]:
    return [texts[dice.below(len(texts))] for _ in range(QUESTIONS_ASKED if texts else 0)]
