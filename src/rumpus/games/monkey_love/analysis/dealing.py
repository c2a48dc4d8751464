# rumpus: compiled
"""How the lab gives a seat a card in mid-play: in place of one that it has just drawn."""

from typing import Final, final

from rumpus.engine.dealing import Dealer
from rumpus.engine.dice import Dice
from rumpus.engine.state import Move, State
from rumpus.games.monkey_love.rules.cards import CardMove, Fate, PooCard
from rumpus.games.monkey_love.rules.flinging_poo import PLAY
from rumpus.games.monkey_love.rules.position import FLINGING_POO, LovePosition
from rumpus.games.monkey_love.state import LoveRules, LoveState

OPENING_HAND: Final = -1


@final
class CardDealer(Dealer):
    """A card is as likely to be met at one draw as at another, the opening hand's included."""

    def __init__(self, rules: LoveRules, gifts: list[PooCard]) -> None:
        super().__init__(rules)
        self.players = rules.settings.players
        self.gifts = gifts
        self.held: list[int] = []  # the size of each hand at the last decision
        self.drawn = 0

    def start(self, dice: Dice) -> State:
        self.held = [OPENING_HAND] * self.players
        return self.rules.start(dice, None)

    def meetings(self, state: State, seat: int) -> int:
        position = _position(state)
        self.drawn = 0
        if position.steps[-1] is PLAY and position.monkey_plays == position.action_plays == 1:
            hand = position.player().hand
            self.drawn = max(len(hand) - max(self.held[seat], 0), 0)
            self.held[seat] = len(hand)
        for player in position.players:
            if self.held[player.seat] != OPENING_HAND:
                self.held[player.seat] = len(player.hand)
        return self.drawn

    def give(self, state: State, seat: int) -> None:
        """Gifts beyond the number of cards drawn are extra."""
        assert isinstance(state, LoveState)
        position = state.position
        player = position.players[seat]
        kept = len(player.hand) - min(self.drawn, len(self.gifts))
        for card in player.hand[kept:]:
            player.show(card)
            position.deck.append(card)
            position.cards_in_deck += 1
        player.hand += self.gifts
        state.ask_again()

    def holds(self, state: State, seat: int) -> bool:
        hand = _position(state).players[seat].hand
        return any(self._is_gift(card) for card in hand)

    def uses(self, move: Move) -> bool:
        if not isinstance(move, CardMove) or not self._is_gift(move.card):
            return False
        own = move.card.moves
        return move is not own.discard and move is not own.release and move is not own.pick

    def _is_gift(self, card: PooCard) -> bool:
        return any(gift is card for gift in self.gifts)

    def is_settled(self, state: State) -> bool:
        return not _position(state).chain

    def scores(self, state: State) -> list[int] | None:
        position = _position(state)
        if position.phase != FLINGING_POO:
            return None
        return [player.score() for player in position.players]


@final
class FateDealer(Dealer):
    """A seat's first fate is settled as the game begins. Nobody knows, so play is the same."""

    def __init__(self, rules: LoveRules, fate: Fate) -> None:
        super().__init__(rules)
        self.fate = fate
        self.met: set[int] = set()

    def start(self, dice: Dice) -> State:
        self.met = set()
        return self.rules.start(dice, None)

    def meetings(self, state: State, seat: int) -> int:
        if seat in self.met:
            return 0
        self.met.add(seat)
        return 1

    def give(self, state: State, seat: int) -> None:
        _position(state).players[seat].destiny = self.fate


def _position(state: State) -> LovePosition:
    assert isinstance(state, LoveState)
    return state.position
