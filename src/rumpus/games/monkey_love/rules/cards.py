# rumpus: compiled
"""The cards, and the moves that are made with them. All copies of a card are one object."""

from typing import TYPE_CHECKING, Final, final

from rumpus.engine.copying import Copyable
from rumpus.engine.dice import Card
from rumpus.engine.state import Move
from rumpus.games.monkey_love.rules.conditions import Condition
from rumpus.games.monkey_love.rules.triggers import Trigger

if TYPE_CHECKING:  # a verb acts on players, who hold cards
    from rumpus.games.monkey_love.verbs.verb import Effect, FateEffect

NONE: Final = -1
MOST_PLAYERS: Final = 6

# Kinds of card in the Flinging Poo deck
MONKEY: Final = 0
RED: Final = 1
PINK: Final = 2
ALARM: Final = 3
BANANA: Final = 4

# Whom a red card is played on. `aiming` has these, and the rest.
YOU: Final = 0
RIVAL: Final = 1
RIVALS: Final = 2
EVERYONE: Final = 3

# What a pink card does to the card that it answers
CANCELS: Final = 0
TURNS_BACK: Final = 1
TURNS_ASIDE: Final = 2

# Which of its effects a red card has
EVERY_EFFECT: Final = 0
PENALTY_ROLL: Final = 1
PENALTY_CHOICE: Final = 2

# What an effect works on
BANANAS: Final = 0
MONKEYS: Final = 1
CARDS: Final = 2

# Amounts that are not a plain number
HALF: Final = -1
ALL: Final = -2
D6: Final = -3

# Monkeys' abilities
NO_ROCKS: Final = 0
EXTRA_DRAW: Final = 1
FORAGE: Final = 2
WELCOME: Final = 3
PICKPOCKET: Final = 4
IMMUNE: Final = 5
LOYAL: Final = 6
GRIP: Final = 7
LUCKY: Final = 8
GUARD: Final = 9
IRON_STOMACH: Final = 10
QUIET: Final = 11
ALIBI: Final = 12
EXTRA_SCORE: Final = 13

# When a fate has its main effect
ALWAYS: Final = 0
FIRST: Final = 1
LAST: Final = 2
NOBODY_CAUGHT: Final = 3
SOMEONE_ESCAPED: Final = 4
HAS_BANANAS: Final = 5
HAS_MONKEYS: Final = 6


@final
class PooCard(Card):
    """A card of the Flinging Poo deck. Its kind decides which of the other facts it has."""

    def __init__(self, id: str, index: int, name: str, kind: int) -> None:
        super().__init__(id)
        self.index = index
        self.name = name
        self.kind = kind
        self.value = 0
        self.feed = 0
        self.ability = NONE
        self.amount = 0
        self.stays = False  # no red card can take it
        self.target = YOU
        self.needs = 0
        self.target_needs = 0
        self.roll = 0
        self.penalty = EVERY_EFFECT
        self.weighs_losses = True  # to find its worst penalty
        self.effects: list[Effect] = []
        self.backfire: list[Effect] = []
        self.condition: Condition | None = None
        self.otherwise: list[Effect] = []
        self.trigger: Trigger | None = None  # with one, it stays in play
        self.turns = CANCELS
        self.stops: set[int] = set()  # the cards that it cancels or is immune to, by index
        self.can_be_cancelled = False
        self.moves = CardMoves(self)


@final
class Fate(Card):
    def __init__(self, id: str, name: str, when: int, amount: int) -> None:
        super().__init__(id)
        self.name = name
        self.when = when
        self.amount = amount
        self.effects: list[FateEffect] = []
        self.otherwise: list[FateEffect] = []

    def may_be_false_alarm(self) -> bool:
        return any(effect.stops_the_drawing for effect in self.effects + self.otherwise)


@final
class CardMove(Move):
    """A move with a card. `seat` is the rival that it is played or turned on, if any."""

    def __init__(self, verb: str, card: PooCard, seat: int = NONE) -> None:
        super().__init__(f"{verb} {card.id}" if seat == NONE else f"{verb} {card.id} {seat}")
        self.verb = verb
        self.card = card
        self.seat = seat


@final
class CardMoves(Copyable):
    """Made once for each card, so that listing moves makes nothing new."""

    def __init__(self, card: PooCard) -> None:
        self.play = CardMove("free" if card.kind == MONKEY else "play", card)
        self.play_on = [CardMove("play", card, seat) for seat in range(MOST_PLAYERS)]
        self.cancel = CardMove("cancel", card)
        pink = card.kind == PINK
        self.turn_on = [CardMove("cancel", card, seat) for seat in range(MOST_PLAYERS * pink)]
        self.release = CardMove("release", card)
        self.pick = CardMove("pick", card)
        self.discard = CardMove("discard", card)
