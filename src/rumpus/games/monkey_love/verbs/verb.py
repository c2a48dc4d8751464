# rumpus: compiled
"""What every verb provides. A verb is a class, and an effect on a card is one of its instances."""

from typing import ClassVar, Final

from rumpus.engine.copying import Copyable
from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.steps import Step
from rumpus.games.monkey_love.rules.cards import ALL, BANANAS, CARDS, D6, HALF, MONKEYS, PooCard
from rumpus.games.monkey_love.rules.player import Player
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.show.words import count
from rumpus.games.monkey_love.verbs.people import Person
from rumpus.games.monkey_love.verbs.worth import CARD

NUMBER: Final = ("N",)
ANY_AMOUNT: Final = ("N", "half", "all", "d6")
NOUNS: Final = {BANANAS: "banana", MONKEYS: "monkey", CARDS: "card"}


class Verb(Copyable):
    forms: ClassVar[dict[str, str]] = {}
    """Each way to write it in a sheet, with `{}` for the amount, and a line on what that does."""
    amounts: ClassVar[tuple[str, ...]] = ()
    parts: ClassVar[tuple[str, ...]] = ()
    """What a verb of this family must define. `deck/vocabulary.py` refuses one that does not."""

    def __init__(self, amount: int, thing: int, text: str) -> None:
        self.amount = amount
        self.thing = thing
        self.text = text
        self.words = self.as_an_order(text)

    def as_an_order(self, text: str) -> str:
        """What the one whom it befalls is told to do."""
        return text

    def quantity(self, whose: str) -> str:
        noun = NOUNS[self.thing]
        if self.amount in (HALF, ALL):
            return f"{'half' if self.amount == HALF else 'all'} {whose} {noun}s"
        return f"a die's worth of {noun}s" if self.amount == D6 else count(self.amount, noun)


class Effect(Verb):
    """What a red card does to a `victim`, on behalf of an `actor`.

    The actor need not be the one whose turn it is, and may be the victim.
    """

    parts: ClassVar[tuple[str, ...]] = ("forms", "matters", "happen", "clause", "why_not", "worth")
    targets: ClassVar[tuple[str, ...]] = ("you", "rival", "rivals", "everyone")
    """Whom it makes sense on. Here `rival` stands for every way of aiming at one other player."""
    comes_last: ClassVar[bool] = False
    """It waits for the card's other effects, so a sheet must list it after them."""

    def __init__(self, amount: int, thing: int, text: str) -> None:
        super().__init__(amount, thing, text)
        self.skips_unconscious = True  # in a swap that could do them good

    # The rule

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        """Whether it has anything to work on. Only public facts decide this."""
        raise NotImplementedError

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        raise NotImplementedError

    def suits_hand(self, holder: Player) -> bool:
        """Whether the rest of its holder's hand gives it a use, which only they can tell."""
        return True

    def takes_more(self, other: "Effect", victim: Player) -> bool:
        """Whether both take the same kind of thing from the unconscious, and this takes more."""
        return False

    # The words

    def clause(self, actor: Person, victim: Person) -> str:
        """Its part of a card's rules text."""
        raise NotImplementedError

    def why_not(self, position: LovePosition, card: PooCard, actor: Player, victim: Player) -> str:
        """For a card that opens with this effect, and would not matter to the victim."""
        raise NotImplementedError

    def why_on_nobody(self, actor: Player) -> str:
        """What the actor lacks, if that is why."""
        return ""

    # The worth, in monkeys

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        """What it does for the victim and for the actor, going by what `viewer` knows."""
        raise NotImplementedError

    def promise(self, holder: Player) -> float:
        """What it is worth to keep a card with it in the hand."""
        return CARD

    def haul(self, monkeys: int) -> float:
        """How many of so many monkeys it can expect to take."""
        return 0.0

    def is_too_soon(self, position: LovePosition, holder: Player) -> bool:
        return False


class FateEffect(Verb):
    """What a fate does to the one who draws it."""

    parts: ClassVar[tuple[str, ...]] = ("forms", "happen", "clause")
    is_ending: ClassVar[bool] = False
    """It says what becomes of the drawer. A fate with no ending lets them escape."""
    stops_the_drawing: ClassVar[bool] = False

    def happen(self, position: LovePosition, drawer: Player, dice: Dice, log: Log | None) -> None:
        raise NotImplementedError

    def clause(self, drawer: Person) -> str:
        raise NotImplementedError

    def toll(self, kept: int) -> int:
        """The most monkeys that it can have cost a player who kept so many."""
        return 0


class Pick(Step[LovePosition]):
    """A verb has someone pick a card that lies face up."""

    def doing(self) -> str:
        """What the others are told that the picker is doing."""
        return "choosing a monkey"

    def task(self, position: LovePosition) -> str:
        """What the picker is asked."""
        raise NotImplementedError

    def label(self, position: LovePosition, name: str) -> str:
        raise NotImplementedError

    def liking(self, picker: Player, card: PooCard) -> float:
        raise NotImplementedError
