# rumpus: compiled
"""The part of the contract that runs at full speed: moves, states and the rules that start them."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from rumpus.engine.copying import Constant, Copyable
from rumpus.engine.dice import Dice
from rumpus.engine.events import Json, Log

CAP: Final = "cap"  # the reason given by any stopping rule that is ours and not the rulebook's


@mypyc_attr(allow_interpreted_subclasses=True)
class Move(Constant):
    """One choice. `text` is its stable name; subclass it to carry typed details.

    An `anytime` move may be made out of turn. It does not answer the pending decision.
    """

    def __init__(self, text: str, anytime: bool = False) -> None:
        self.text = text
        self.anytime = anytime

    def __repr__(self) -> str:
        return f"<{self.text}>"


PASS: Final = Move("pass")


@final
class Window(Copyable):
    """A decision that several seats answer in order, and that passes by default.

    `seats` are still to be asked, the first being `turn()`, and each may `PASS`. `about` says in
    public words what they are answering, and differs when an answer opens a new window. A table
    counts a `timed` window down; in any other it asks the bots and passes for the people.

    Nobody passes in a `sealed` window, and it has no countdown. Each seat makes a choice, which
    must change nothing that another seat sees or may choose until the last is in.
    """

    def __init__(
        self, seats: list[int], about: str, timed: bool = True, sealed: bool = False
    ) -> None:
        self.seats = seats
        self.about = about
        self.timed = timed
        self.sealed = sealed


@final
class Outcome(Copyable):
    """How a game ended: the winning seats, a score for each seat, a short reason and a sentence."""

    def __init__(self, winners: list[int], scores: list[int], reason: str, text: str) -> None:
        self.winners = winners
        self.scores = scores
        self.reason = reason
        self.text = text

    def shares(self, sides: list[int]) -> list[float]:
        """Each seat's credit: 1 for each member of a winning side, shared between tied sides."""
        winning_sides = len({sides[seat] for seat in self.winners})
        return [1 / winning_sides if seat in self.winners else 0.0 for seat in range(len(sides))]

    def as_json(self) -> Json:
        return {
            "winners": self.winners,
            "scores": self.scores,
            "reason": self.reason,
            "text": self.text,
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and self.as_json() == other.as_json()

    def __repr__(self) -> str:
        return f"Outcome(winners={self.winners}, scores={self.scores}, reason={self.reason!r})"


@mypyc_attr(allow_interpreted_subclasses=True)
class State(Copyable):
    """A game in progress. Where a seat may be `None`, that is a spectator."""

    def turn(self) -> int | None:
        """The one seat that the game waits on, or `None` when it is over.

        This depends on public facts only. A decision that everyone can tell is forced should be
        made by the rules without stopping.
        """
        raise NotImplementedError

    def moves(self, seat: int) -> list[Move]:
        """What a seat may do now, in an order that depends on nothing hidden from it.

        Never empty for `turn()`; only `anytime` moves for the rest. Callers leave the list alone,
        so a game may hand out the same one again.
        """
        raise NotImplementedError

    def play(self, seat: int, move: Move, dice: Dice, log: Log | None) -> None:
        """Apply one of `moves(seat)`, unchecked, and run on to the next decision."""
        raise NotImplementedError

    def view(self, seat: int | None) -> Json:
        """Fresh JSON built up from what the seat may know, with a one-line `prompt`."""
        raise NotImplementedError

    def clone(self) -> "State":
        """A cheap, independent copy."""
        raise NotImplementedError

    def outcome(self) -> Outcome | None:
        """The result, once the game is over."""
        raise NotImplementedError

    def round(self) -> int:
        """The round in progress, or the last one played, counting from 1."""
        raise NotImplementedError

    def window(self) -> Window | None:
        """The pending decision, if it is a window."""
        return None

    def describe(self, seat: int, move: Move) -> Json:
        """A legal move's `label` for people, and optionally its `target` on the board."""
        return {"label": move.text[:1].upper() + move.text[1:]}

    def preview(self, seat: int, move: Move) -> Json | None:
        """The reach, sight or odds of a legal move, from the seat's knowledge alone."""
        return None

    def imagine(self, seat: int | None, dice: Dice) -> "State":
        """A copy with all that the seat cannot know dealt afresh. It depends on nothing hidden."""
        return self.clone()

    def evaluate(self) -> list[float] | None:
        """A quick guess at each seat's share of the win, from 0 to 1, if the game has one."""
        return None

    def opener(self) -> int | None:
        """The seat that had the first turn, once that is settled."""
        return 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Rules(Copyable):
    """A game with its players, options, content and loadouts fixed. It starts any number."""

    def start(self, dice: Dice, log: Log | None) -> State:
        """Set up and run on to the first decision."""
        raise NotImplementedError
