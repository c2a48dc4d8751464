"""Hands and piles of cards that keep track of who has seen what."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, Generic, final

from rumpus.engine.clues import Clues
from rumpus.engine.copying import Constant, Copyable
from rumpus.engine.dice import C, Card, Dice
from rumpus.engine.errors import suggest

EVERYONE: Final = -1  # an audience has a bit for each seat, and then one for spectators

Name = int | str
Seats = int | Iterable[int] | None


@final
class _Layout(Constant):
    """What never changes in a game. Piles and cards are numbered in the order they were given."""

    def __init__(self, players: int, watchers: dict[Name, int], cards: list[Card]) -> None:
        self.players = players
        self.piles = {name: pile for pile, name in enumerate(watchers)}
        self.watchers = list(watchers.values())
        self.cards = cards
        self.copies: dict[str, list[int]] = {}
        for number, card in enumerate(cards):
            self.copies.setdefault(card.id, []).append(number)

    def pile(self, name: Name) -> int:
        if name not in self.piles:
            hint = suggest(str(name), [str(known) for known in self.piles])
            raise KeyError(f"There is no pile {name!r}. {hint}")
        return self.piles[name]

    def rank(self, card: Card) -> int:
        return self.copies[card.id][0]

    def viewer(self, seat: int | None) -> int:
        if seat is not None and not 0 <= seat < self.players:
            raise ValueError(f"There is no seat {seat}: seats are 0 to {self.players - 1}.")
        return self.players if seat is None else seat

    def audience(self, seats: Seats) -> int:
        if seats is None:
            return 0
        chosen = {seats} if isinstance(seats, int) else set(seats)
        return sum([1 << self.viewer(seat) for seat in chosen])


@final
class _Sighting(Constant):
    """Cards moved, or were shown where they lay. All can count the piles afterwards."""

    def __init__(
        self, cards: list[Card], source: int, target: int, left: int, held: int, audience: int
    ) -> None:
        self.cards, self.audience = cards, audience
        self.source, self.target = source, target
        self.left, self.held = left, held


@final
class Piles(Copyable, Generic[C]):
    """Every card of a game, in hands and named piles. A seat's number names its hand.

    Each keyword makes a face-down pile of those cards, unless it is named in `face_up`, or in
    `owners` with the seats that may always look at it. Whoever can see a pile sees each card that
    enters or leaves it. Everyone knows what each pile began with, how many cards move between
    which piles, and who looks at them.
    """

    def __init__(
        self,
        players: int,
        /,
        *,
        face_up: Iterable[str] = (),
        owners: Mapping[str, Seats] | None = None,
        **piles: Iterable[C],
    ) -> None:
        seating = _Layout(players, {}, [])
        watchers: dict[Name, int] = {seat: 1 << seat for seat in range(players)}
        for name in piles:
            watchers[name] = 0
        for name, seats in (owners or {}).items():
            watchers[name] = seating.audience(seats)
        for name in [face_up] if isinstance(face_up, str) else face_up:
            watchers[name] = EVERYONE
        held: list[list[Any]] = [
            list(piles.get(key, ())) if isinstance(key, str) else [] for key in watchers
        ]
        first: dict[str, Any] = {}  # copies become one object, so that nothing tells them apart
        held = [[first.setdefault(card.id, card) for card in cards] for cards in held]
        self._layout = _Layout(players, watchers, [card for cards in held for card in cards])
        self._piles = [self._tidy(pile, cards) for pile, cards in enumerate(held)]
        places = [1 << pile for pile, cards in enumerate(held) for _ in cards]
        self._clues = [Clues(places)] * (players + 1)
        self._news: list[_Sighting] = []  # read only on demand, so that playouts stay quick
        self._knowers = [EVERYONE] * len(held)  # who, as all can tell, knows the whole of each pile
        # Who was shown how much of what. `redeal` keeps it, which tells conformance it is public.
        self._looks: list[tuple[int, int, int]] = []

    def __getitem__(self, name: Name) -> list[C]:
        """What a pile truly holds: face up in the order of arrival, or else in the order given."""
        return list(self._piles[self._layout.pile(name)])

    def known(self, name: Name, seat: int | None) -> list[C]:
        """The cards that a seat has seen to be in a pile. It is safe to put these in its view."""
        layout = self._layout
        pile, viewer = layout.pile(name), layout.viewer(seat)
        if self._knowers[pile] >> viewer & 1:
            return self[name]
        places = self._read_news()[viewer].places
        cards = [card for clue, card in enumerate(layout.cards) if places[clue] == 1 << pile]
        return self._tidy(pile, cards)

    def draw(
        self,
        source: Name,
        target: Name,
        dice: Dice,
        *,
        face_up: bool = False,
        seen_by: Seats = None,
    ) -> C:
        """Move a random card."""
        cards = self[source]
        if not cards:
            raise ValueError(f"There is no card to draw from {source!r}.")
        return self.move(dice.draw(cards), source, target, face_up=face_up, seen_by=seen_by)

    def deal(self, source: Name, count: int, dice: Dice) -> None:
        """Draw `count` cards for each seat in turn."""
        for seat in range(self._layout.players):
            for _ in range(count):
                self.draw(source, seat, dice)

    def move(
        self,
        card: Card | str,
        source: Name,
        target: Name,
        *,
        face_up: bool = False,
        seen_by: Seats = None,
    ) -> C:
        """Move a card, or one with this id. On its way it may be `face_up`, or `seen_by` seats."""
        start, end = self._layout.pile(source), self._layout.pile(target)
        audience = EVERYONE if face_up else self._layout.audience(seen_by)
        left = self[source]
        moved = _remove(left, card, source)
        self._piles[start] = left
        self._piles[end] = self._tidy(end, [*self._piles[end], moved])
        self._moved([moved], start, end, audience)
        return moved

    def move_all(self, source: Name, target: Name) -> None:
        """Tip one pile into another, as when the discards are shuffled back."""
        start, end = self._layout.pile(source), self._layout.pile(target)
        cards = self._piles[start]
        self._piles[start] = []
        self._piles[end] = self._tidy(end, [*self._piles[end], *cards])
        self._moved(cards, start, end, self._knowers[start])

    def show(self, name: Name, *cards: Card | str, to: Seats = None) -> None:
        """Show these cards of a pile, or else all of it, `to` some seats, or else to everyone."""
        pile, rest = self._layout.pile(name), self[name]
        shown = [_remove(rest, card, name) for card in cards] if cards else rest
        audience = EVERYONE if to is None else self._layout.audience(to)
        self._tell(shown, pile, pile, audience)
        self._looks = [*self._looks, (audience, len(shown), pile)]
        if len(shown) == len(self._piles[pile]):
            self._knowers[pile] |= audience

    def clone(self) -> "Piles[C]":
        twin: Piles[C] = Piles.__new__(Piles)
        twin._layout, twin._clues = self._layout, self._clues
        twin._piles, twin._news = list(self._piles), list(self._news)
        twin._knowers, twin._looks = list(self._knowers), self._looks
        return twin

    def __deepcopy__(self, memo: object) -> "Piles[C]":
        return self.clone()

    # For `imagine` and `disguise`. Each changes these piles, so call it on a clone.

    def redeal(self, seat: int | None, dice: Dice) -> None:
        """Deal afresh all that a seat cannot know, from its clues alone."""
        layout, viewer = self._layout, self._layout.viewer(seat)
        dealt = self._read_news()[viewer].deal([len(cards) for cards in self._piles], dice)
        lying: dict[str, list[int]] = {id: [] for id in layout.copies}
        for pile, clues in enumerate(dealt):
            cards = [layout.cards[clue] for clue in clues]
            for card in cards:
                lying[card.id].append(pile)
            if layout.watchers[pile] != EVERYONE:
                self._piles[pile] = self._tidy(pile, cards)
        public = self._clues[-1].clone()
        for id, piles in lying.items():
            public.admit(layout.copies[id], piles)
        self._retell(viewer, public)

    def swap_unseen(self, seat: int | None, dice: Dice) -> None:
        """Swap pairs of the true cards, wherever the seat could not tell."""
        layout, viewer = self._layout, self._layout.viewer(seat)
        own, public = self._read_news()[viewer], self._clues[-1]
        piles = [list(cards) for cards in self._piles]
        hidden = [
            (pile, index)
            for pile, cards in enumerate(piles)
            if not self._knowers[pile] >> viewer & 1
            for index in range(len(cards))
        ]
        for here, first in hidden * 2:
            there, second = hidden[dice.below(len(hidden))]
            one, other = piles[here][first], piles[there][second]
            if not any(
                clues.rule_out(layout.copies[one.id], here, there)
                or clues.rule_out(layout.copies[other.id], there, here)
                for clues in (own, public)
            ):
                piles[here][first], piles[there][second] = other, one
        self._piles = [self._tidy(pile, cards) for pile, cards in enumerate(piles)]
        self._retell(viewer, public)

    def _retell(self, viewer: int, public: Clues) -> None:
        """The others' memories would betray the true cards, so they get what all know they know."""
        own = self._clues[viewer]
        self._clues = [own if other == viewer else public for other in range(len(self._clues))]
        for pile, cards in enumerate(self._piles):
            if cards and self._knowers[pile] != EVERYONE:
                self._tell(cards, pile, pile, self._knowers[pile] & ~(1 << viewer))

    def _tidy(self, pile: int, cards: list[Any]) -> list[C]:
        """Only a face-up pile has an order, since any other's could hold a secret."""
        if self._layout.watchers[pile] != EVERYONE:
            cards.sort(key=self._layout.rank)
        return cards

    def _moved(self, cards: list[Any], source: int, target: int, audience: int) -> None:
        if cards and source != target:
            audience |= self._layout.watchers[source] | self._layout.watchers[target]
            self._knowers[target] &= audience
            self._knowers[source] &= audience
            if not self._piles[source]:
                self._knowers[source] = EVERYONE
        self._tell(cards, source, target, audience)

    def _tell(self, cards: list[Any], source: int, target: int, audience: int) -> None:
        if cards:
            left, held = len(self._piles[source]), len(self._piles[target])
            self._news.append(_Sighting(cards, source, target, left, held, audience))

    def _read_news(self) -> list[Clues]:
        if self._news:
            self._clues = [clues.clone() for clues in self._clues]  # clones of the piles share them
            for news in self._news:
                cards = [self._layout.copies[card.id] for card in news.cards]
                for viewer, clues in enumerate(self._clues):
                    if news.audience >> viewer & 1:
                        clues.see(cards, news.source, news.target)
                    elif news.source == news.target:
                        continue  # a look that others took tells this viewer nothing
                    else:
                        clues.miss(news.source, news.target)
                    clues.count(news.source, news.left)
                    clues.count(news.target, news.held)
            self._news = []
        return self._clues


def _remove(cards: list[C], card: Card | str, name: Name) -> C:
    id = card if isinstance(card, str) else card.id
    for index, held in enumerate(cards):
        if held.id == id:
            return cards.pop(index)
    raise ValueError(f"There is no card {id!r} in {name!r}.")
