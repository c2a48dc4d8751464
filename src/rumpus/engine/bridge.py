# rumpus: compiled
"""Joins a game's own classes, which derive from none of Rumpus's, to the contract.

mypyc lays a subclass out in memory after its base, so a compiled subclass of `State` would suit
only one build of Rumpus. A class with the same methods and no base suits any.
"""

from copy import copy
from typing import Any, TypeVar, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Json, Log
from rumpus.engine.policy import Policy
from rumpus.engine.state import Move, Outcome, Rules, State, Window

T = TypeVar("T")


@final
class BridgedState(State):
    """Holds an object with the methods of `State`. Those that have a default may be left out."""

    def __init__(self, own: Any) -> None:
        self._hold(own)

    def _hold(self, own: Any) -> None:
        self.own: Any = own
        # A playout calls these three at every move, so they are looked up only once.
        kind: Any = type(own)
        self._turn: Any = kind.turn
        self._moves: Any = kind.moves
        self._play: Any = kind.play

    def __getstate__(self) -> dict[str, Any]:
        return {"own": self.own}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._hold(state["own"])

    def __copy__(self) -> "BridgedState":
        return BridgedState(copy(self.own))

    def turn(self) -> int | None:
        seat: int | None = self._turn(self.own)
        return seat

    def moves(self, seat: int) -> list[Move]:
        moves: list[Move] = self._moves(self.own, seat)
        return moves

    def play(self, seat: int, move: Move, dice: Dice, log: Log | None) -> None:
        self._play(self.own, seat, move, dice, log)

    def view(self, seat: int | None) -> Json:
        view: Json = self.own.view(seat)
        return view

    def clone(self) -> State:
        return BridgedState(self.own.clone())

    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self.own.outcome()
        return outcome

    def round(self) -> int:
        number: int = self.own.round()
        return number

    def window(self) -> Window | None:
        return self.own.window() if self._has("window") else super().window()

    def describe(self, seat: int, move: Move) -> Json:
        if not self._has("describe"):
            return super().describe(seat, move)
        described: Json = self.own.describe(seat, move)
        return described

    def preview(self, seat: int, move: Move) -> Json | None:
        return self.own.preview(seat, move) if self._has("preview") else super().preview(seat, move)

    def imagine(self, seat: int | None, dice: Dice) -> State:
        return BridgedState(self.own.imagine(seat, dice)) if self._has("imagine") else self.clone()

    def evaluate(self) -> list[float] | None:
        return self.own.evaluate() if self._has("evaluate") else super().evaluate()

    def opener(self) -> int | None:
        return self.own.opener() if self._has("opener") else super().opener()

    def _has(self, method: str) -> bool:
        """A game's state may well keep a number called `opener`, which is no method."""
        return callable(getattr(self.own, method, None))


@final
class BridgedRules(Rules):
    """Holds an object whose `start` returns a state of the game's own class."""

    def __init__(self, own: Any) -> None:
        self.own = own

    def start(self, dice: Dice, log: Log | None) -> State:
        return BridgedState(self.own.start(dice, log))


@final
class BridgedPolicy(Policy):
    """Holds an object whose `choose` takes a state of the game's own class."""

    def __init__(self, own: Any) -> None:
        self.own = own

    def choose(self, state: State, seat: int, moves: list[Move], dice: Dice) -> Move:
        if not isinstance(state, BridgedState):
            raise TypeError("A BridgedPolicy plays only games that BridgedRules start.")
        move: Move = self.own.choose(state.own, seat, moves, dice)
        return move


def own(state: State, kind: type[T]) -> T:
    """The game's own state, of class `kind`, inside one that `BridgedRules` started."""
    found: object = state.own if isinstance(state, BridgedState) else state
    if not isinstance(found, kind):
        raise TypeError(f"This state is of class {type(found).__name__}, not {kind.__name__}.")
    return found
