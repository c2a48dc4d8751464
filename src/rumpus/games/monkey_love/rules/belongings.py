# rumpus: compiled
"""Bananas, monkeys and cards changing hands, and the deck that they come from."""

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.games.monkey_love.rules.cards import ALL, BANANA, D6, HALF, PooCard
from rumpus.games.monkey_love.rules.player import EVERYBODY, Glimpse, Player
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.show import tell
from rumpus.games.monkey_love.verbs.verb import Verb


def half(owned: int) -> int:
    """A half rounds down, but a lone banana or monkey is lost."""
    return 1 if owned == 1 else owned // 2


def share(effect: Verb, owned: int, player: Player, dice: Dice, log: Log | None) -> int:
    """How many of `owned` things an effect's amount comes to."""
    if effect.amount == HALF:
        return half(owned)
    return owned if effect.amount == ALL else min(rolled(effect, player, dice, log), owned)


def most_lost(effect: Verb, owned: int) -> int:
    """The same, when any die counts as a 6."""
    if effect.amount == HALF:
        return half(owned)
    return (
        owned if effect.amount == ALL else min(6 if effect.amount == D6 else effect.amount, owned)
    )


def rolled(effect: Verb, player: Player, dice: Dice, log: Log | None) -> int:
    if effect.amount != D6:
        return effect.amount
    if not player.conscious():
        if log is not None:
            tell.worst_amount(log, player.seat)
        return 6
    face = dice.roll(6)
    if log is not None:
        tell.amount_roll(log, player.seat, face, effect)
    return face


def draw(position: LovePosition, player: Player, wanted: int, dice: Dice, log: Log | None) -> None:
    """Draw so many cards. A banana goes into the backpack, and another card is drawn for it."""
    held = len(player.hand)
    values: list[int] = []
    while len(player.hand) < held + wanted and (position.cards_in_deck or position.discards):
        if not position.deck:
            _remake_deck(position, log)
        card = dice.draw(position.deck)
        if card.kind == BANANA:
            player.bananas += card.value
            if log is not None:
                values.append(card.value)
        else:
            player.hand.append(card)
            position.cards_in_deck -= 1
    if log is not None and wanted > 0:
        tell.drew(log, player.seat, player.hand[held:], values, wanted)


def _remake_deck(position: LovePosition, log: Log | None) -> None:
    position.cards_in_deck = len(position.discards)
    position.deck = position.discards + position.settings.bananas
    position.discards = []
    if log is not None:
        tell.reshuffled(log)


def move_bananas(
    giver: Player | None, taker: Player | None, amount: int, why: str, log: Log | None
) -> None:
    """`None` is the supply. `why` is a swap, or the name of the taker's monkey that did it."""
    if giver is not None:
        giver.bananas -= amount
    if taker is not None:
        taker.bananas += amount
    if log is not None:
        tell.bananas_moved(log, giver, taker, amount, why)


def discard_monkey(
    position: LovePosition, owner: Player, monkey: PooCard, why: str, log: Log | None
) -> None:
    owner.remove_monkey(monkey)
    position.discards.append(monkey)
    if log is not None:
        tell.monkey_lost(log, owner.seat, monkey, why)


def hand_over_monkey(owner: Player, taker: Player, monkey: PooCard, log: Log | None) -> None:
    owner.remove_monkey(monkey)
    taker.add_monkey(monkey)
    if log is not None:
        tell.monkey_taken(log, owner.seat, taker.seat, monkey)


def return_monkey(owner: Player, monkey: PooCard, log: Log | None) -> None:
    owner.remove_monkey(monkey)
    owner.take_in_view(monkey, EVERYBODY)
    if log is not None:
        tell.monkey_returned(log, owner.seat, monkey)


def discard_cards(
    position: LovePosition, player: Player, cards: list[PooCard], log: Log | None
) -> None:
    for card in cards:
        player.show(card)
        position.discards.append(card)
    if log is not None and cards:
        tell.discarded(log, player.seat, cards)


def random_cards(player: Player, wanted: int, dice: Dice) -> list[PooCard]:
    """Cards picked blind from a hand. They are still in it."""
    fan = player.hand.copy()
    return fan if wanted == len(fan) else [dice.draw(fan) for _ in range(wanted)]


def steal_cards(victim: Player, thief: Player, cards: list[PooCard], log: Log | None) -> None:
    for card in cards:
        victim.hand.remove(card)
        victim.seen_to_leave(card, 1 << thief.seat)
        thief.take_in_view(card, 1 << victim.seat)
    if log is not None:
        tell.cards_stolen(log, victim.seat, thief.seat, cards)


def in_order(cards: list[PooCard]) -> list[PooCard]:
    return sorted(cards, key=lambda card: card.index)


def learn_hand(owner: Player, viewer: int) -> None:
    """The viewer now knows every card of this hand, in place of whatever they knew of it."""
    bit = 1 << viewer
    others = [Glimpse(one.card, one.viewers & ~bit) for one in owner.glimpses if one.viewers != bit]
    owner.glimpses = others + [Glimpse(card, bit) for card in in_order(owner.hand)]


def pass_hands(givers: list[Player], takers: list[Player]) -> None:
    """All at once. What anyone knew of a hand goes with it, and its giver knows all of it."""
    for giver in givers:
        learn_hand(giver, giver.seat)
    parcels = [(in_order(giver.hand), giver.glimpses) for giver in givers]
    for at, taker in enumerate(takers):
        taker.hand, taker.glimpses = parcels[at]


def abandon_monkeys(position: LovePosition, player: Player, why: str, log: Log | None) -> None:
    for monkey in player.monkeys.copy():
        discard_monkey(position, player, monkey, why, log)
    player.found = 0
