"""Dice that write chance down, and dice that read it back.

One piece of chance is written as `{"d6": 4}`, `{"card": "rick"}`, `{"generated": [...]}` or
`{"arranged": [...]}`. A lot among n things is written as a die with n sides.
"""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from rumpus.engine.dice import C, Dice, take
from rumpus.engine.errors import ChanceError

Chance = dict[str, Any]


class RecordingDice(Dice):
    """Passes on what other dice give, and keeps it in `chance`."""

    def __init__(self, source: Dice) -> None:
        self.source = source
        self.chance: list[Chance] = []

    def below(self, count: int) -> int:
        result = self.source.below(count)
        self.chance.append({f"d{count}": result + 1})
        return result

    def draw(self, pile: list[C]) -> C:
        card = self.source.draw(pile)
        self.chance.append({"card": card.id})
        return card

    def generate(self, make: Callable[[Dice], list[int]]) -> list[int]:
        result = self.source.generate(make)
        self.chance.append({"generated": list(result)})
        return result

    def arrange(self, make: Callable[[], list[int]]) -> list[int]:
        result = self.source.arrange(make)
        self.chance.append({"arranged": list(result)})
        return result


class ScriptedDice(Dice):
    """Dice that give what they are told, for tests and replays.

    A script holds recorded chance, or in short a number for a roll and an id for a card. Given
    `then`, those dice take over when the script runs out. An automatic placement that the script
    does not give is worked out afresh, unless `strict`.
    """

    def __init__(
        self,
        script: Iterable[int | str | Chance] = (),
        then: Dice | None = None,
        *,
        strict: bool = False,
    ) -> None:
        self.script = deque(script)
        self.then = then
        self.strict = strict

    def below(self, count: int) -> int:
        if not self.script and self.then:
            return self.then.below(count)
        face = self._next(f"d{count}", f"a roll of a d{count}")
        if type(face) is not int or not 1 <= face <= count:
            raise ChanceError(f"a d{count} cannot show {face!r}")
        return face - 1

    def draw(self, pile: list[C]) -> C:
        if not self.script and self.then:
            return self.then.draw(pile)
        wanted = self._next("card", "a card")
        for index, card in enumerate(pile):
            if card.id == wanted:
                return take(pile, index)
        raise ChanceError(f"the card {wanted!r} is not in the pile")

    def generate(self, make: Callable[[Dice], list[int]]) -> list[int]:
        if self.then and not self._is_next("generated"):
            return self.then.generate(make)
        return self._numbers("generated")

    def arrange(self, make: Callable[[], list[int]]) -> list[int]:
        if not self.strict and not self._is_next("arranged"):
            return make()
        return self._numbers("arranged")

    def finish(self) -> None:
        """Insist that the whole script was used."""
        if self.script:
            raise ChanceError(f"the rules did not call for {self.script[0]!r:.60}")

    def _is_next(self, kind: str) -> bool:
        return bool(self.script) and isinstance(self.script[0], dict) and kind in self.script[0]

    def _next(self, kind: str, wanted: str) -> object:
        if not self.script:
            raise ChanceError(f"the rules call for {wanted}, and none is given")
        item = self.script.popleft()
        if not isinstance(item, dict):
            return item
        if list(item) != [kind]:
            raise ChanceError(f"the rules call for {wanted}, not {item!r:.60}")
        return item[kind]

    def _numbers(self, kind: str) -> list[int]:
        numbers = self._next(kind, f"{kind} numbers")
        if not isinstance(numbers, list) or any(type(number) is not int for number in numbers):
            raise ChanceError(f"the {kind} result is not a list of whole numbers")
        return list(numbers)
