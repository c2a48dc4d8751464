"""A change of all that is hidden, with which the conformance suite looks for leaks."""

from rumpus.contract import Dice
from rumpus.games.monkey_love.rules.cards import BANANA
from rumpus.games.monkey_love.rules.imagination import keep_what_is_seen
from rumpus.games.monkey_love.rules.player import SPECTATOR
from rumpus.games.monkey_love.state import LoveState


def disguise(state: LoveState, seat: int | None, dice: Dice) -> LoveState:
    """Trade each card that the viewer cannot place for another such card."""
    twin = state.clone()
    position, viewer = twin.position, SPECTATOR if seat is None else seat
    slots = [(position.deck, at) for at, card in enumerate(position.deck) if card.kind != BANANA]
    for player in position.players:
        seen = keep_what_is_seen(player, viewer)
        if player.seat == viewer:
            continue
        for at, card in enumerate(player.hand):
            if card in seen:
                seen.remove(card)
            else:
                slots.append((player.hand, at))
    for pile, at in slots:
        other, other_at = slots[dice.below(len(slots))]
        pile[at], other[other_at] = other[other_at], pile[at]
    twin.ask_again()
    return twin
