# rumpus: compiled
"""The people whom a card's rules text speaks of."""

from typing import Final, final

from rumpus.engine.copying import Copyable

IRREGULAR: Final = {"are": "is", "have": "has", "pass": "passes"}


@final
class Person(Copyable):
    def __init__(self, name: str, whose: str, is_named: bool = False) -> None:
        self.name = name
        self.whose = whose
        self.is_named = is_named

    def does(self, verb: str) -> str:
        return f"{self.name} {IRREGULAR.get(verb, f'{verb}s') if self.is_named else verb}"

    def as_object(self) -> str:
        return "them" if self.name == "they" else self.name


YOU: Final = Person("you", "your")
THEY: Final = Person("they", "their")
# The page puts the players' names in place of these.
HOLDER: Final = Person("{holder}", "their", True)
TARGET: Final = Person("{target}", "their", True)
