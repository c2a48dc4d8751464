"""A game as it went, and as it would have gone with one card, roll or choice changed."""

from collections.abc import Iterator
from typing import NamedTuple

from rumpus.conformance.echo import EchoDice
from rumpus.conformance.facts import ConformanceError, named, played, seen_by
from rumpus.engine.chance import Chance
from rumpus.engine.errors import ChanceError
from rumpus.engine.events import Event, Log
from rumpus.engine.match import Match
from rumpus.engine.state import Move, State

MOST_STEPS_KEPT = 1000
MOST_STEPS_FOLLOWED = 100


class Step(NamedTuple):
    """Step 0 is the set-up, which no seat makes. Step n is move n."""

    number: int
    seat: int | None
    move: str
    chance: list[Chance]
    events: list[Event]
    after: State

    def tells_otherwise(self, other: "Step", seat: int | None) -> bool:
        ours, theirs = (
            [(event.kind, event.text, event.data) for event in events if event.is_seen_by(seat)]
            for events in (self.events, other.events)
        )
        return ours != theirs and seen_by(self.events, seat) != seen_by(other.events, seat)

    def verb(self) -> str:
        return self.move.partition(" ")[0]


class Fork(NamedTuple):
    """The one thing to change: a step's piece of chance, or with `None` its move."""

    step: int
    piece: int | None


class StepError(ConformanceError):
    """A fault in a step that has already been played."""

    def __init__(self, match: Match, step: Step, fault: str) -> None:
        super().__init__(fault)
        self.match = match
        self.step = step.number


class History:
    def __init__(self, match: Match) -> None:
        self.match = match
        chance = match.shared_record()["setup"]
        self.steps = [Step(0, None, "", chance, match.events(), self._position())]

    def note_the_last_move(self) -> None:
        number = self.match.steps
        if number <= MOST_STEPS_KEPT:
            (entry,) = self.match.entries(number - 1)
            made = (entry["seat"], entry["move"], entry.get("chance", []))
            self.steps.append(Step(number, *made, self.match.events(number), self._position()))

    def _position(self) -> State:
        return self.match.game.clone_to_keep(self.match.state)

    def forks(self) -> list[Fork]:
        return [
            Fork(step.number, piece)
            for step in self.steps
            for piece in [*([None] if step.number else []), *range(len(step.chance))]
        ]

    def otherwise(self, fork: Fork, dice: EchoDice) -> Iterator[Step]:
        """The steps from the fork on, for as long as the same moves can be made."""
        state = self.steps[max(fork.step - 1, 0)].after
        for real in self.steps[fork.step :][:MOST_STEPS_FOLLOWED]:
            is_first = real.number == fork.step
            move = None
            if real.seat is not None:
                moves = [] if state.turn() is None else state.moves(real.seat)
                if is_first and fork.piece is None:
                    others = [move for move in moves if move.text != real.move]
                    move = others[dice.spare.below(len(others))] if others else None
                else:
                    move = named(moves, real.move)
                if move is None:
                    return
            dice.hears(real.chance, fork.piece if is_first else None)
            step = self.again(real, state, move, dice)
            if step is None:
                return
            yield step
            state = step.after

    def again(self, real: Step, before: State, move: Move | None, dice: EchoDice) -> Step | None:
        try:
            if real.seat is None or move is None:
                log = Log()
                return real._replace(after=self.match.rules.start(dice, log), events=log.events)
            after, events = played(before, real.seat, move, dice)
        except ChanceError:  # what was generated for the real game does not fit this one
            return None
        return real._replace(move=move.text, events=events, after=after)
