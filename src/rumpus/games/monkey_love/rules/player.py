# rumpus: compiled
"""One player: their bananas, their hand, their monkeys, and the state that they are in."""

from typing import Final, final

from mypy_extensions import i64

from rumpus.engine.copying import Copyable
from rumpus.games.monkey_love.rules.cards import (
    EXTRA_DRAW,
    EXTRA_SCORE,
    IMMUNE,
    IRON_STOMACH,
    MOST_PLAYERS,
    Fate,
    PooCard,
)

HAND_SIZE: Final = 5
BANANAS_PER_THROW: Final = 2
SAFE_THROWS: Final = 6

IN_LAB: Final = 0
OUTSIDE: Final = 1
IN_JAIL: Final = 2
GONE: Final = 3

AWAKE: Final = 0
DAZED: Final = 1  # hit during their own turn, and conscious until it ends
OUT: Final = 2

SPECTATOR: Final = MOST_PLAYERS
EVERYBODY: Final = (2 << SPECTATOR) - 1


@final
class Glimpse(Copyable):
    """A card that was seen going into a hand, and who still knows it is there, as bits by seat."""

    def __init__(self, card: PooCard, viewers: int) -> None:
        self.card = card
        self.viewers = viewers


NO_GLIMPSES: Final[list[Glimpse]] = []
NO_CARDS: Final[list[PooCard]] = []


@final
class Player(Copyable):
    def __init__(self, seat: int, hand: list[PooCard], monkeys: list[PooCard]) -> None:
        self.seat = seat
        self.hand = hand
        self.monkeys = monkeys
        self.glimpses = NO_GLIMPSES  # replaced and never changed, since clones share it
        self.lasting = NO_CARDS  # the red cards that stay in front of them, shared likewise
        self.bananas = 0
        self.feed = 0
        self.gifts = 0  # the abilities of their monkeys, as bits
        self.found = 0
        self.place = IN_LAB
        self.state = AWAKE
        self.overdosed = False
        self.protected = False
        self.knockouts = 0
        self.throws = 0
        self.fate: Fate | None = None
        self.destiny: Fate | None = None  # in the lab, what their next fate turns out to be

    def clone(self) -> "Player":
        twin = Player(self.seat, self.hand.copy(), self.monkeys.copy())
        twin.glimpses = self.glimpses
        twin.lasting = self.lasting
        twin.bananas = self.bananas
        twin.feed = self.feed
        twin.gifts = self.gifts
        twin.found = self.found
        twin.place = self.place
        twin.state = self.state
        twin.overdosed = self.overdosed
        twin.protected = self.protected
        twin.knockouts = self.knockouts
        twin.throws = self.throws
        twin.fate = self.fate
        twin.destiny = self.destiny
        return twin

    def in_lab(self) -> bool:
        return self.place == IN_LAB

    def conscious(self) -> bool:
        return self.state != OUT

    def may_throw_peels(self) -> bool:
        able = self.in_lab() and self.conscious() and not self.overdosed
        return able and self.bananas >= BANANAS_PER_THROW

    def may_be_thrown_at(self, piling_on: bool) -> bool:
        standing = self.conscious() if piling_on else self.state == AWAKE
        return self.in_lab() and standing and not self.protected

    def may_cancel(self) -> bool:
        return self.in_lab() and self.conscious() and len(self.hand) > 0

    # Monkeys

    def add_monkey(self, monkey: PooCard) -> None:
        self.monkeys.append(monkey)
        self._count_monkeys()

    def remove_monkey(self, monkey: PooCard) -> None:
        take_out(self.monkeys, monkey)
        self._count_monkeys()

    def _count_monkeys(self) -> None:
        self.feed = self.gifts = 0
        for monkey in self.monkeys:
            self.feed += monkey.feed
            if monkey.ability >= 0:
                self.gifts |= 1 << monkey.ability

    def has(self, ability: int) -> bool:
        return self.gifts != 0 and (self.gifts >> ability) & 1 == 1

    def total(self, ability: int) -> int:
        """The amounts of an ability, added up over their monkeys."""
        total = 0
        if self.has(ability):
            for monkey in self.monkeys:
                if monkey.ability == ability:
                    total += monkey.amount
        return total

    def best(self, ability: int) -> int:
        return max([monkey.amount for monkey in self.monkeys if monkey.ability == ability] + [0])

    def is_immune_to(self, card: PooCard) -> bool:
        return self.has(IMMUNE) and any(card.index in monkey.stops for monkey in self.monkeys)

    def loose_monkeys(self) -> int:
        """How many a red card could take."""
        loose = 0
        for monkey in self.monkeys:
            loose += not monkey.stays
        return loose

    def score(self) -> int:
        return len(self.monkeys) + self.found + self.total(EXTRA_SCORE)

    def hand_size(self) -> int:
        return HAND_SIZE + self.total(EXTRA_DRAW)

    def safe_throws(self) -> int:
        return SAFE_THROWS + self.total(IRON_STOMACH)

    # The hand, and what others know of it

    def take_in_view(self, card: PooCard, viewers: int) -> None:
        self.hand.append(card)
        self.glimpses = [*self.glimpses, Glimpse(card, viewers)]

    def show(self, card: PooCard) -> None:
        """Take a card out of the hand for all to see."""
        take_out(self.hand, card)
        if self.glimpses:
            self.seen_to_leave(card, EVERYBODY)

    def seen_to_leave(self, card: PooCard, witnesses: int) -> None:
        """Anyone but the witnesses cannot tell which card left, and is no longer sure of any."""
        kept, waiting = [], witnesses
        for glimpse in self.glimpses:
            viewers = glimpse.viewers & witnesses
            if glimpse.card is card:
                viewers, waiting = viewers & ~waiting, waiting & ~viewers
            if viewers:
                kept.append(Glimpse(glimpse.card, viewers))
        self.glimpses = kept

    def known_to(self, viewer: int) -> list[PooCard]:
        return [glimpse.card for glimpse in self.glimpses if (glimpse.viewers >> viewer) & 1]


def take_out(cards: list[PooCard], card: PooCard) -> None:
    """`list.remove`, by identity, which compiles to far less."""
    last = len(cards) - 1
    place = 0
    while cards[place] is not card:
        place += 1
    while place < last:
        cards[place] = cards[place + 1]
        place += 1
    cards.pop()


def is_first_copy(cards: list[PooCard], place: i64) -> bool:
    card = cards[place]
    return all(cards[earlier] is not card for earlier in range(place))
