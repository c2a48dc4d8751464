# rumpus: compiled
"""Bananas, monkeys and cards changing hands, and the deck that they come from."""

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log, who
from rumpus.games.monkey_love.rules.cards import ALL, BANANA, D6, HALF, PooCard
from rumpus.games.monkey_love.rules.player import EVERYBODY, Player
from rumpus.games.monkey_love.rules.position import Position, count, listed


def half(owned: int) -> int:
    """A half rounds down, but a lone banana or monkey is lost."""
    return 1 if owned == 1 else owned // 2


def share(amount: int, owned: int, player: Player, dice: Dice, log: Log | None) -> int:
    """How many of `owned` things an effect's amount comes to."""
    if amount == HALF:
        return half(owned)
    return owned if amount == ALL else min(rolled(amount, player, dice, log), owned)


def rolled(amount: int, player: Player, dice: Dice, log: Log | None) -> int:
    if amount != D6:
        return amount
    if not player.conscious():
        if log is not None:
            log.add("worst", f"{who(player.seat)} is out cold, so the die counts as a 6.")
        return 6
    face = dice.roll(6)
    if log is not None:
        data = {"seat": player.seat, "dice": [face], "why": "amount"}
        log.add("roll", f"{who(player.seat)} rolls a {face} for how many.", data)
    return face


def draw(position: Position, player: Player, wanted: int, dice: Dice, log: Log | None) -> None:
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
        _tell_draw(player, player.hand[held:], values, wanted, log)


def _remake_deck(position: Position, log: Log | None) -> None:
    position.cards_in_deck = len(position.discards)
    position.deck = position.discards + position.settings.bananas
    position.discards = []
    if log is not None:
        log.add("reshuffle", "The discards and the banana cards are shuffled into a new deck.")


def _tell_draw(
    player: Player, cards: list[PooCard], values: list[int], wanted: int, log: Log
) -> None:
    seat = player.seat
    finds = f", and finds {count(sum(values), 'banana')}" if values else ""
    short = " The deck has no more cards to give." if len(cards) < wanted else ""
    data = {"seat": seat, "count": len(cards), "bananas": values}
    text = f"{who(seat)} draws {count(len(cards), 'card')}{finds}.{short}"
    log.add("draw", text, data, hidden_from=seat, reveals=bool(values))
    text = f"{who(seat)} draws {names(cards) or 'no cards'}{finds}.{short}"
    log.add("draw", text, {**data, "cards": [card.id for card in cards]}, only=seat, reveals=True)


def names(cards: list[PooCard]) -> str:
    return listed([card.name for card in cards])


def move_bananas(
    giver: Player | None, taker: Player | None, amount: int, why: str, log: Log | None
) -> None:
    """`None` is the supply. `why` names the card behind it."""
    if giver is not None:
        giver.bananas -= amount
    if taker is not None:
        taker.bananas += amount
    if log is None:
        return
    source = None if giver is None else giver.seat
    to = None if taker is None else taker.seat
    bananas = count(amount, "banana")
    if source is not None and to is not None:
        text = f"{who(to)} takes {bananas} from {who(source)}"
    else:
        text = (
            f"{who(to)} gets {bananas}" if to is not None else f"{who(source or 0)} loses {bananas}"
        )
    data = {"from": source, "to": to, "amount": amount}
    log.add("bananas", f"{text} ({why})." if why else f"{text}.", data)


def discard_monkey(
    position: Position, owner: Player, monkey: PooCard, how: str, log: Log | None
) -> None:
    """`how` ends the sentence that begins with the monkey's name."""
    owner.remove_monkey(monkey)
    position.discards.append(monkey)
    if log is not None:
        data = {"from": owner.seat, "to": None, "card": monkey.id, "how": "discard"}
        log.add("monkey-moves", f"{who(owner.seat)} loses {monkey.name}{how}.", data)


def hand_over_monkey(owner: Player, taker: Player, monkey: PooCard, log: Log | None) -> None:
    owner.remove_monkey(monkey)
    taker.add_monkey(monkey)
    if log is not None:
        data = {"from": owner.seat, "to": taker.seat, "card": monkey.id, "how": "steal"}
        text = f"{monkey.name} leaves {who(owner.seat)} for {who(taker.seat)}."
        log.add("monkey-moves", text, data)


def return_monkey(owner: Player, monkey: PooCard, log: Log | None) -> None:
    owner.remove_monkey(monkey)
    owner.take_in_view(monkey, EVERYBODY)
    if log is not None:
        data = {"from": owner.seat, "to": None, "card": monkey.id, "how": "return"}
        log.add("monkey-moves", f"{monkey.name} goes back into {who(owner.seat)}'s hand.", data)


def discard_cards(
    position: Position, player: Player, cards: list[PooCard], log: Log | None
) -> None:
    for card in cards:
        player.show(card)
        position.discards.append(card)
    if log is not None and cards:
        data = {"seat": player.seat, "cards": [card.id for card in cards]}
        log.add("discard", f"{who(player.seat)} discards {names(cards)}.", data, reveals=True)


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
        data = {"from": victim.seat, "to": thief.seat, "count": len(cards)}
        text = f"{who(thief.seat)} takes {count(len(cards), 'card')} from {who(victim.seat)}."
        log.add("cards-move", text, data)
        for seat in (victim.seat, thief.seat):
            log.add("glimpse", f"It is {names(cards)}.", only=seat, reveals=True)


def abandon_monkeys(position: Position, player: Player, how: str, log: Log | None) -> None:
    for monkey in player.monkeys.copy():
        discard_monkey(position, player, monkey, how, log)
    player.found = 0
