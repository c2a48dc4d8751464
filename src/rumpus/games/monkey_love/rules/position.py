# rumpus: compiled
"""Where everything stands, and the settings that the game is played with."""

from typing import Final, final

from mypy_extensions import i64

from rumpus.engine.copying import Copyable
from rumpus.engine.steps import Position, Step
from rumpus.games.monkey_love.rules.cards import BANANA, NONE, Fate, PooCard
from rumpus.games.monkey_love.rules.player import GONE, Player
from rumpus.games.monkey_love.rules.triggers import Trigger

FLINGING_POO: Final = 0
TO_THE_TREES: Final = 1
RESTARTING: Final = 2
OVER: Final = 3


@final
class Settings(Copyable):
    """The options, and the decks with every copy. `titles` has each card once, by its index."""

    def __init__(
        self, players: int, titles: list[PooCard], deck: list[PooCard], fates: list[Fate]
    ) -> None:
        self.players = players
        self.titles = titles
        self.deck = deck
        self.bananas = [card for card in deck if card.kind == BANANA]
        self.fates = fates
        self.true_fates = [fate for fate in fates if not fate.may_be_false_alarm()]
        self.first = NONE
        self.friendly = False
        self.concussion = False
        self.break_ties = False
        self.mercy = False
        self.piling_on = False
        self.max_rounds = 0
        self.gift: PooCard | None = None


@final
class Played(Copyable):
    """A card on the table that has yet to resolve. Once it is `turned`, `seat` is who turned it.

    A card that `lasts` is acting from its place in front of its owner.
    """

    def __init__(
        self, card: PooCard, seat: int, target: int, turned: bool = False, lasts: bool = False
    ) -> None:
        self.card = card
        self.seat = seat
        self.target = target
        self.turned = turned
        self.lasts = lasts


@final
class Declared(Copyable):
    """A throw that waits for a card to resolve."""

    def __init__(self, seat: int, target: int) -> None:
        self.seat = seat
        self.target = target


@final
class Stirred(Copyable):
    """Something has happened that may set off a seat's cards in play."""

    def __init__(self, seat: int, trigger: Trigger) -> None:
        self.seat = seat
        self.trigger = trigger


NOTHING_STIRRED: Final[list[Stirred]] = []
NONE_ACTED: Final[list[int]] = []


@final
class LovePosition(Position):
    def __init__(
        self,
        settings: Settings,
        players: list[Player],
        deck: list[PooCard],
        steps: "list[Step[LovePosition]]",
    ) -> None:
        super().__init__(steps)
        self.settings = settings
        self.players = players
        self.deck = deck
        self.cards_in_deck = 0  # those that are not bananas
        self.discards: list[PooCard] = []
        self.chain: list[Played] = []
        self.declared: list[Declared] = []
        self.stirred = NOTHING_STIRRED  # replaced and never changed, since clones share it
        self.acted = NONE_ACTED  # which cards in play have acted in this turn, shared likewise
        self.fates: list[Fate] = []
        self.order: list[int] = []  # the seats that have yet to draw a fate
        self.phase = FLINGING_POO
        self.round = 1
        self.opener = 0
        self.active = 0
        self.in_turn = False
        self.monkey_plays = 0
        self.action_plays = 0
        self.must_feed = True
        self.false_alarms = 0
        self.deserted = False
        self.alarm_reason = ""

    def clone(self) -> "LovePosition":
        players = [player.clone() for player in self.players]
        twin = LovePosition(self.settings, players, self.deck.copy(), self.steps.copy())
        twin.cards_in_deck = self.cards_in_deck
        twin.discards = self.discards.copy()
        twin.chain = self.chain.copy()
        twin.declared = self.declared.copy()
        twin.stirred = self.stirred
        twin.acted = self.acted
        twin.fates = self.fates.copy()
        twin.order = self.order.copy()
        twin.phase = self.phase
        twin.round = self.round
        twin.opener = self.opener
        twin.active = self.active
        twin.in_turn = self.in_turn
        twin.monkey_plays = self.monkey_plays
        twin.action_plays = self.action_plays
        twin.must_feed = self.must_feed
        twin.false_alarms = self.false_alarms
        twin.deserted = self.deserted
        twin.alarm_reason = self.alarm_reason
        twin.outcome = self.outcome
        return twin

    def decider(self) -> int:
        return self.active

    def player(self) -> Player:
        """The one whose turn it is, or is about to be."""
        return self.players[self.active]

    def clockwise(self, seat: i64, places: i64) -> Player:
        count: i64 = len(self.players)
        return self.players[seat + places - count * i64(seat + places >= count)]  # quicker than %

    def stir(self, player: Player, trigger: Trigger) -> None:
        if player.lasting:
            self.stirred = [*self.stirred, Stirred(player.seat, trigger)]

    def still_in_game(self) -> int:
        return len([player for player in self.players if player.place != GONE])
