"""States whose secrets are all in `Piles` or sealed choices, so that a game writes no secrecy."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Self

from rumpus.engine.copying import Constant
from rumpus.engine.dice import Dice
from rumpus.engine.events import Log, who
from rumpus.engine.options import Options
from rumpus.engine.piles import Piles
from rumpus.engine.state import Move, Rules, State, Window

PLAIN = frozenset({int, float, bool, str, type(None), range})
UNCHANGING = (Constant, Rules, Options)


class CardState(State):
    """Keeps its hidden cards in `Piles`, and gets `clone`, `imagine` and the game's `disguise`.

    Every other attribute is taken to be public. Clones share cards, moves, rules and options.
    """

    def clone(self) -> Self:
        return self._clone({})

    def imagine(self, seat: int | None, dice: Dice) -> Self:
        twin, all_piles = self._clone_with_piles()
        for piles in all_piles:
            piles.redeal(seat, dice)
        return twin

    def disguised(self, seat: int | None, dice: Dice) -> Self:
        """What `Game.disguise` gives."""
        twin, all_piles = self._clone_with_piles()
        for piles in all_piles:
            piles.swap_unseen(seat, dice)
        return twin

    def _clone(self, copies: dict[int, Any]) -> Self:
        twin: Self = type(self).__new__(type(self))
        copies[id(self)] = twin
        vars(twin).update({name: _copy(value, copies) for name, value in vars(self).items()})
        return twin

    def _clone_with_piles(self) -> tuple[Self, list[Piles[Any]]]:
        copies: dict[int, Any] = {}
        twin = self._clone(copies)
        return twin, [copy for copy in copies.values() if isinstance(copy, Piles)]


def _copy(value: Any, copies: dict[int, Any]) -> Any:
    """`deepcopy`, but quick for lists and dicts, and sharing what never changes."""
    kind = type(value)
    if kind in PLAIN or isinstance(value, UNCHANGING):
        return value
    if id(value) not in copies:
        if kind is list:
            copies[id(value)] = [_copy(item, copies) for item in value]
        elif kind is dict:
            copies[id(value)] = {key: _copy(item, copies) for key, item in value.items()}
        elif kind is tuple:
            copies[id(value)] = tuple([_copy(item, copies) for item in value])
        else:
            copies[id(value)] = value.clone() if kind is Piles else deepcopy(value, copies)
    return copies[id(value)]


class SealedState(CardState):
    """Seats choose at the same time, and nobody learns another's choice until all are in.

    Write `choosers`, `choices` and `resolve` in place of `turn`, `moves` and `play`. Nothing
    changes until `resolve`. With one chooser, it is an ordinary turn.
    """

    _sealed: tuple[Move, ...] = ()  # in the order of `choosers`

    def choosers(self) -> Sequence[int]:
        """The seats that choose now, from public facts only. There are none once the game ends."""
        raise NotImplementedError

    def choices(self, seat: int) -> list[Move]:
        """What one of the `choosers` may choose: at least one move."""
        raise NotImplementedError

    def resolve(self, chosen: dict[int, Move], dice: Dice, log: Log | None) -> None:
        """Carry out every chooser's move, and run on to the next decision."""
        raise NotImplementedError

    def sealed(self, seat: int | None) -> Move | None:
        """The choice that a seat has made while others are awaited. It is for that seat's view."""
        return dict[int | None, Move](zip(self.choosers(), self._sealed, strict=False)).get(seat)

    def turn(self) -> int | None:
        choosers = self.choosers()
        return choosers[len(self._sealed)] if choosers else None

    def moves(self, seat: int) -> list[Move]:
        return self.choices(seat) if seat == self.turn() else []

    def window(self) -> Window | None:
        choosers = self.choosers()
        if len(choosers) < 2:
            return None
        return Window(list(choosers)[len(self._sealed) :], "Choose in secret.", sealed=True)

    def play(self, seat: int, move: Move, dice: Dice, log: Log | None) -> None:
        choosers = self.choosers()
        self._sealed = (*self._sealed, move)
        is_last = len(self._sealed) == len(choosers)
        if log and len(choosers) > 1:
            own = f"You choose in secret: {self.describe(seat, move)['label']}"
            others = f"{who(seat)} has chosen."
            log.add("sealed", f"{own.rstrip('.')}.", only=seat, otherwise=others, reveals=is_last)
        if is_last:
            chosen, self._sealed = dict(zip(choosers, self._sealed, strict=True)), ()
            self.resolve(chosen, dice, log)

    def imagine(self, seat: int | None, dice: Dice) -> Self:
        twin, guesses = super().imagine(seat, dice), []
        for chooser, move in zip(self.choosers(), self._sealed, strict=False):
            choices = [move] if chooser == seat else twin.choices(chooser)
            guesses.append(choices[dice.below(len(choices))])
        twin._sealed = tuple(guesses)
        return twin

    def disguised(self, seat: int | None, dice: Dice) -> Self:
        twin = super().disguised(seat, dice)
        altered = list(self._sealed)
        for place, chooser in enumerate(self.choosers()[: len(altered)]):
            if chooser != seat:
                choices = twin.choices(chooser)
                others = [move for move in choices if move.text != altered[place].text] or choices
                altered[place] = others[dice.below(len(others))]
        twin._sealed = tuple(altered)
        return twin
