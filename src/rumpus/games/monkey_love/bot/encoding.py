# rumpus: compiled
"""The game in numbers, for learning. Seats are counted clockwise from the observer."""

from collections.abc import Sequence
from typing import Final

from librt.vecs import vec
from mypy_extensions import mypyc_attr

from rumpus.engine.extras import Encoding
from rumpus.engine.numbers import Numbers, zeros
from rumpus.engine.state import PASS, Move, State
from rumpus.games.monkey_love.rules import cards, moves
from rumpus.games.monkey_love.rules.aiming import AIMS
from rumpus.games.monkey_love.rules.cards import CardMove, PooCard
from rumpus.games.monkey_love.rules.decisions import DECISIONS
from rumpus.games.monkey_love.rules.player import DAZED, OUT, Player
from rumpus.games.monkey_love.rules.position import LovePosition, Settings
from rumpus.games.monkey_love.state import LoveState
from rumpus.games.monkey_love.verbs.hands import LookAtHand, TakeFromDiscards
from rumpus.games.monkey_love.verbs.passing import PassHands

STEPS: Final = ("peels", "play", "cancel", "penalty", "pick", "feed", "discard", "outside", "jail")
PLAIN = (
    *(PASS, moves.DONE, moves.FEED, moves.END_TURN, moves.DISCARD_HAND),
    *(moves.STAY, moves.GO_IN, moves.BRIBE, moves.ROCKS, *moves.PENALTIES),
)
PLAYER_FACTS: Final = 15
TABLE_FACTS = len(STEPS) + 6


@mypyc_attr(native_class=False)
class LoveEncoding(Encoding):
    """The hand, the card being played, the discards, and each player's monkeys and standing.

    After those come the cards seen in rivals' hands, the cards that stay in play, and who holds a
    turned card. Each takes room only if the deck has such cards, so that an agent trained on a deck
    without them keeps its spaces.
    """

    def __init__(self, settings: Settings) -> None:
        self.players = settings.players
        self.titles = [card for card in settings.titles if card.kind != cards.BANANA]
        self.monkeys = [card for card in self.titles if card.kind == cards.MONKEY]
        every: list[Move] = [*PLAIN, *moves.THROWS[1 : self.players]]
        for card in self.titles:
            every += _moves_with(card, self.players)
        verbs = {
            type(effect)
            for card in self.titles
            for effect in (*card.effects, *card.otherwise, *card.backfire)
        }
        self.salvages = TakeFromDiscards in verbs
        if self.salvages:
            every += [card.moves.pick for card in self.titles if card.kind != cards.MONKEY]
        self.shows_hands = bool(verbs & {LookAtHand, PassHands, TakeFromDiscards})
        self.lasting = [card.index for card in self.titles if card.trigger is not None]
        self.changes_actor = bool(self.lasting) or any(
            card.turns != cards.CANCELS for card in self.titles
        )
        self.indexes = {move.text: index for index, move in enumerate(every)}
        self.actions = len(every)
        per_player = PLAYER_FACTS + len(self.monkeys) + len(self.lasting) + self.changes_actor
        piles = 3 + (self.players - 1) * self.shows_hands
        self.size = TABLE_FACTS + self.salvages + piles * len(self.titles)
        self.size += self.players * per_player
        self._blank = zeros(self.size)

    def action(self, state: State, seat: int, move: Move) -> int:
        if isinstance(move, moves.Throw):
            move = moves.THROWS[(move.target - seat) % self.players]
        elif isinstance(move, CardMove) and move.seat != cards.NONE:
            own = move.card.moves
            aimed = own.turn_on if move.card.kind == cards.PINK else own.play_on
            move = aimed[(move.seat - seat) % self.players]
        return self.indexes[move.text]

    def observe(self, state: State, seat: int) -> Sequence[float]:
        return list(self.packed(state, seat))

    def packed(self, state: State, seat: int) -> vec[float]:
        assert isinstance(state, LoveState)
        position, numbers = state.position, Numbers(self._blank)
        titles, monkeys = len(self.titles), len(self.monkeys)
        step = None if position.outcome else DECISIONS[type(position.steps[-1])]
        for name in STEPS:
            numbers.flag(step == name)
        numbers.share(position.round, position.settings.max_rounds)
        numbers.share(len(position.deck), len(position.settings.deck))
        numbers.share(position.monkey_plays, 2)
        numbers.share(position.action_plays, 1)
        numbers.share(position.false_alarms, 2)
        numbers.flag(len(position.chain) % 2 == 1)
        _count(numbers, titles, position.players[seat].hand, 2)
        _count(numbers, titles, [played.card for played in position.chain], 1)
        _count(numbers, titles, position.discards, 4)
        aimed_at = position.chain[0].target if position.chain else cards.NONE
        for places in range(self.players):
            player = position.clockwise(seat, places)
            numbers.flag(player.seat == position.active)
            numbers.flag(player.seat == aimed_at)
            _standing(numbers, player)
            _count(numbers, monkeys, player.monkeys, 1)
        if self.salvages:
            numbers.flag(step == "salvage")
        self._as_the_deck_needs(numbers, position, seat)
        return numbers.values

    def _as_the_deck_needs(self, numbers: Numbers, position: LovePosition, seat: int) -> None:
        actor = position.chain[0].seat if position.chain else cards.NONE
        for places in range(self.players):
            player = position.clockwise(seat, places)
            if places and self.shows_hands:
                _count(numbers, len(self.titles), player.known_to(seat), 2)
            for index in self.lasting:
                numbers.flag(any(card.index == index for card in player.lasting))
            if self.changes_actor:
                numbers.flag(player.seat == actor)


def _moves_with(card: PooCard, players: int) -> list[Move]:
    own = card.moves
    if card.kind == cards.MONKEY:
        return [own.play, own.release, own.pick, own.discard]
    if card.kind == cards.PINK:
        is_aimed = card.turns == cards.TURNS_ASIDE
        return [*(own.turn_on[1:players] if is_aimed else [own.cancel]), own.discard]
    aim = AIMS[card.target]
    if card.trigger is not None or not aim.at_one:
        return [own.play, own.discard]
    return [*own.play_on[1:players], *[own.play] * (not aim.spares_player), own.discard]


def _count(numbers: Numbers, titles: int, held: list[PooCard], most: int) -> None:
    first = numbers.skip(titles)
    for card in held:
        place = first + card.index
        numbers.values[place] = min(numbers.values[place] + 1 / most, 1.0)


def _standing(numbers: Numbers, player: Player) -> None:
    for place in range(4):
        numbers.flag(player.place == place)
    numbers.flag(player.state == DAZED)
    numbers.flag(player.state == OUT)
    numbers.flag(player.bananas >= player.feed)
    numbers.share(player.bananas, 30)
    numbers.share(player.feed, 20)
    numbers.share(player.score(), 8)
    numbers.share(len(player.hand), 8)
    numbers.share(player.throws, player.safe_throws())
    numbers.share(player.knockouts, 3)
