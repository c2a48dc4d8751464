# rumpus: compiled
"""What one viewer can tell of where the cards lie, from what they have watched and nothing else."""

from typing import final

from rumpus.engine.copying import Copyable
from rumpus.engine.dice import Dice


@final
class Clues(Copyable):
    """For each card, the piles that it may be in, with a bit for each pile.

    Copies of a card cannot be told apart, so a clue belongs to no copy in particular: there is
    always some way to give each copy a clue of its own that is true. `copies` lists the clues of
    one kind of card.
    """

    def __init__(self, places: list[int]) -> None:
        self.places = places

    def clone(self) -> "Clues":
        return Clues(list(self.places))

    def miss(self, source: int, target: int) -> None:
        """Some card went from one pile to another, face down."""
        for clue, places in enumerate(self.places):
            if places >> source & 1:
                self.places[clue] = places | 1 << target

    def see(self, cards: list[list[int]], source: int, target: int) -> None:
        """These cards, each given by its `copies`, were in one pile and are now in the other."""
        seen = [self._take(copies, source) for copies in cards]
        for clue in seen:
            self.places[clue] = 1 << target

    def count(self, pile: int, size: int) -> None:
        """A pile that the known cards fill holds no others."""
        alone = 1 << pile
        if self.places.count(alone) == size:
            for clue, places in enumerate(self.places):
                if places != alone:
                    self.places[clue] = places & ~alone

    def _take(self, copies: list[int], pile: int) -> int:
        fitting = [clue for clue in copies if self.places[clue] >> pile & 1]
        taken = self._narrowest(fitting)
        for clue in fitting:  # it may have been any of them, so each now stands in for `taken`
            self.places[clue] |= self.places[taken]
        self.places[taken] = 0
        return taken

    def _narrowest(self, clues: list[int]) -> int:
        best = clues[0]
        for clue in clues:
            if self.places[clue].bit_count() < self.places[best].bit_count():
                best = clue
        return best

    def admit(self, copies: list[int], piles: list[int]) -> None:
        """Loosen the clues, where they need it, so that the copies may lie in these piles."""
        free, unplaced = list(copies), []
        for pile in piles:
            if fitting := [clue for clue in free if self.places[clue] >> pile & 1]:
                free.remove(self._narrowest(fitting))
            else:
                unplaced.append(pile)
        for pile in unplaced:
            self.places[free.pop()] |= 1 << pile

    def rule_out(self, copies: list[int], source: int, target: int) -> bool:
        """Whether a copy in one pile might be known not to be in the other."""
        for clue in copies:
            if self.places[clue] >> source & 1 and not self.places[clue] >> target & 1:
                return True
        return False

    def deal(self, sizes: list[int], dice: Dice) -> list[list[int]]:
        """The clues in each pile, in a random deal that fits them all."""
        piles: list[list[int]] = [[] for _ in sizes]
        order: list[tuple[int, int, int]] = []
        for clue, places in enumerate(self.places):
            if places.bit_count() == 1:  # so that no dice are needed where nothing is hidden
                piles[places.bit_length() - 1].append(clue)
            else:
                order.append((places.bit_count(), dice.below(1 << 30), clue))
        for _, _, clue in sorted(order):
            self._place(clue, piles, sizes, dice, set())
        return piles

    def _place(
        self, clue: int, piles: list[list[int]], sizes: list[int], dice: Dice, tried: set[int]
    ) -> bool:
        """Put a card in any free place that fits, or else move another on to make room."""
        fitting = [
            pile
            for pile in range(len(sizes))
            if self.places[clue] >> pile & 1 and pile not in tried
        ]
        if room := sum([sizes[pile] - len(piles[pile]) for pile in fitting]):
            place = dice.below(room)
            for pile in fitting:
                place -= sizes[pile] - len(piles[pile])
                if place < 0:
                    piles[pile].append(clue)
                    return True
        tried.update(fitting)
        for pile in fitting:
            for index, other in enumerate(piles[pile]):
                if self._place(other, piles, sizes, dice, tried):
                    piles[pile][index] = clue
                    return True
        return False
