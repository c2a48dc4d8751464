# rumpus: compiled
"""What bananas, monkeys and cards are worth to a player, in monkeys. It reads no card's name."""

from typing import Final

from rumpus.games.monkey_love.rules import cards
from rumpus.games.monkey_love.rules.cards import PooCard
from rumpus.games.monkey_love.rules.player import Player

BANANA: Final = 0.04
NEEDED_BANANA: Final = 0.12
UPKEEP: Final = 0.13  # for each banana that a monkey eats each turn
BANANAS_PER_DRAW: Final = 2
CARD: Final = 0.1  # one that has not been seen
TURN: Final = 0.7
SMALL_ABILITY: Final = 0.08
READY_ALARM: Final = 0.6
AVERAGE_ROLL: Final = 3.5


def monkey_worth(monkey: PooCard) -> float:
    ability, amount = monkey.ability, monkey.amount
    worth = 1.25 - UPKEEP * monkey.feed
    if ability == cards.EXTRA_SCORE:
        return worth + amount
    if ability in (cards.FORAGE, cards.PICKPOCKET):
        return worth + UPKEEP * amount
    if ability == cards.EXTRA_DRAW:
        return worth + (UPKEEP * BANANAS_PER_DRAW + CARD / 2) * amount
    if ability in (cards.ALIBI, cards.QUIET, cards.GUARD):
        return worth + SMALL_ABILITY * amount
    return worth + SMALL_ABILITY * (ability > cards.NO_ROCKS and ability != cards.WELCOME)


def bananas_worth(player: Player, change: float) -> float:
    """Bananas count for more while they are needed for the next feeding."""
    before, after = float(player.bananas), player.bananas + change
    needed = min(after, player.feed + 2.0) - min(before, player.feed + 2.0)
    return BANANA * change + (NEEDED_BANANA - BANANA) * needed


def loose_worths(player: Player) -> list[float]:
    """Of each monkey that a red card could take."""
    return [monkey_worth(one) for one in player.monkeys if not one.stays]


def is_within_reach(holder: Player, card: PooCard) -> bool:
    """Whether freeing one more monkey would do for what the card needs."""
    return len(holder.monkeys) + 1 >= card.needs


def held_worth(holder: Player, card: PooCard) -> float:
    """A card in the hand, by how soon its holder could use it."""
    if card.kind == cards.MONKEY:
        return 1.5 * CARD * monkey_worth(card)
    if not is_within_reach(holder, card):
        return CARD / 4
    return READY_ALARM if card.kind == cards.ALARM else CARD


def seen_in_hand(owner: Player, viewer: Player) -> list[PooCard]:
    return owner.hand if owner is viewer else owner.known_to(viewer.seat)


def hand_worth(owner: Player, holder: Player, viewer: Player) -> float:
    """The owner's hand if `holder` had it, as far as `viewer` has seen it."""
    seen = seen_in_hand(owner, viewer)
    worth = CARD * (len(owner.hand) - len(seen))
    for card in seen:
        worth += held_worth(holder, card)
    return round(worth, 9)  # the order of the cards must leave no trace
