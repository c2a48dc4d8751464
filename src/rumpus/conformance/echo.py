"""Dice that repeat a game's luck in a position that differs a little."""

from collections.abc import Callable

from rumpus.engine.chance import Chance
from rumpus.engine.dice import C, Dice, SeededDice, take


class EchoDice(Dice):
    """Repeats the chance that it `hears` as far as it fits, but for the one piece to `change`."""

    def __init__(self, seed: str) -> None:
        self.spare = SeededDice(seed)
        self.chance: list[Chance] = []
        self.change: int | None = None
        self.heard = 0
        self.traded: tuple[object, object] = (None, None)  # the real card, and its stand-in
        self.missed_a_card = False

    def hears(self, chance: list[Chance], change: int | None = None) -> "EchoDice":
        self.chance, self.change, self.heard = chance, change, 0
        self.missed_a_card = False
        return self

    def below(self, count: int) -> int:
        face, changes = self._next(f"d{count}")
        if not isinstance(face, int):
            return self.spare.below(count)
        return (face + self.spare.below(count - 1)) % count if changes else face - 1

    def draw(self, pile: list[C]) -> C:
        earlier, changes = self._next("card")
        if changes and (others := [at for at, card in enumerate(pile) if card.id != earlier]):
            card = take(pile, others[self.spare.below(len(others))])
            self.traded = earlier, card.id
            return card
        ids: list[object] = [card.id for card in pile]
        real, stand_in = self.traded
        if earlier in ids:
            return take(pile, ids.index(earlier))
        if self.change is None and earlier == real and stand_in in ids:  # in a later step
            return take(pile, ids.index(stand_in))
        self.missed_a_card = True
        # Where it can, the real card takes its stand-in's place, so that no third card moves.
        return take(pile, ids.index(real)) if real in ids else self.spare.draw(pile)

    def generate(self, make: Callable[[Dice], list[int]]) -> list[int]:
        earlier, changes = self._next("generated")
        return list(earlier) if isinstance(earlier, list) and not changes else make(self.spare)

    def arrange(self, make: Callable[[], list[int]]) -> list[int]:
        self._next("arranged")
        return make()

    def _next(self, kind: str) -> tuple[object, bool]:
        at = self.heard
        if at == len(self.chance) or kind not in self.chance[at]:
            return None, False
        self.heard += 1
        return self.chance[at][kind], at == self.change
