# rumpus: compiled
"""What cards and their effects are worth to a player, in monkeys. It reads no card's name."""

from typing import Final

from rumpus.games.monkey_love.rules import cards
from rumpus.games.monkey_love.rules.action_cards import roll_needed, victims, worst_penalty
from rumpus.games.monkey_love.rules.belongings import half
from rumpus.games.monkey_love.rules.cards import Effect, PooCard
from rumpus.games.monkey_love.rules.effects import owned, would_matter
from rumpus.games.monkey_love.rules.player import GONE, IN_JAIL, Player
from rumpus.games.monkey_love.rules.position import LovePosition

BANANA: Final = 0.04
NEEDED_BANANA: Final = 0.12
UPKEEP: Final = 0.13  # for each banana that a monkey eats each turn
BANANAS_PER_DRAW: Final = 2
CARD: Final = 0.1
TURN: Final = 0.7
SMALL_ABILITY: Final = 0.08
BEHIND: Final = 0.35  # how much less a rival matters for each monkey that they trail the leader by
GOOD_MONKEYS: Final = 4  # what a rival has at a good moment to rob them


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


def best_rival_score(position: LovePosition, player: Player) -> int:
    best = 0
    for rival in position.players:
        if rival is not player and rival.place != GONE and rival.place != IN_JAIL:
            best = max(best, rival.score())
    return best


def concern(position: LovePosition, me: Player, other: Player) -> float:
    """What a monkey gained by `other` is worth to `me`."""
    if other is me:
        return 1.0
    lead = best_rival_score(position, me) - other.score()
    players = len(position.players)
    # Between equals, the one who plays sooner. Without this a tie would go by seat number.
    later = (other.seat - me.seat) % players * 1e-3
    return -(0.35 + 0.65 / (players - 1)) / (1 + BEHIND * max(lead, 0) + later)


def _amount(effect: Effect, have: int) -> float:
    if effect.amount == cards.HALF:
        return half(have)
    if effect.amount == cards.ALL:
        return have
    return min(3.5 if effect.amount == cards.D6 else float(effect.amount), float(have))


def _loose_worth(player: Player, best: bool) -> float:
    worths = [monkey_worth(one) for one in player.monkeys if not one.stays]
    return max(worths) if best else min(worths)


def changes(effect: Effect, player: Player, victim: Player) -> tuple[float, float]:
    """What an effect does for the victim, and for the card's player."""
    verb = effect.verb
    if not would_matter(effect, player, victim):
        return 0.0, 0.0
    if verb == cards.GAIN:
        return bananas_worth(victim, _amount(effect, 99)), 0.0
    if verb == cards.DRAW:
        return effect.amount * (CARD + BANANA * BANANAS_PER_DRAW), 0.0
    if verb == cards.KNOCK_OUT:
        return -TURN, 0.0
    if verb == cards.SKIP_FEEDING:
        return -bananas_worth(victim, -victim.feed), 0.0
    if verb == cards.PLAY_MORE:
        return 0.8 * effect.amount, 0.0
    if verb == cards.SWAP and effect.thing == cards.BANANAS:
        gap = victim.bananas - player.bananas
        return bananas_worth(victim, -gap), bananas_worth(player, gap)
    if verb == cards.SWAP:
        edge = _loose_worth(victim, True) - _loose_worth(player, False)
        return -edge, edge
    amount, steals = _amount(effect, owned(effect, victim)), verb == cards.STEAL
    if effect.thing == cards.BANANAS:
        return bananas_worth(victim, -amount), bananas_worth(player, amount) * steals
    if effect.thing == cards.CARDS:  # a lost card is redrawn, with bananas
        return -amount * CARD / 2, amount * CARD * steals
    worth = amount * _loose_worth(victim, steals)
    return -worth * (0.7 if verb == cards.RETURN else 1.0), worth * steals


def effect_worth(position: LovePosition, me: Player, effect: Effect, victim: Player) -> float:
    player = position.player()
    theirs, players = changes(effect, player, victim)
    return theirs * concern(position, me, victim) + players * concern(position, me, player)


def card_worth(position: LovePosition, me: Player, card: PooCard, target: int) -> float:
    """What `me` can expect from a red card or the alarm, played by the one whose turn it is."""
    player = position.player()
    if card.kind == cards.ALARM:
        lead = me.score() - best_rival_score(position, me)
        return 2.0 * lead if lead else (0.1 if me is player else -0.1)
    worth = 0.0
    for victim in victims(position, card, player, target):
        chance = (7 - roll_needed(card, player, victim)) / 6
        worth += chance * _penalty_worth(position, me, card, victim)
        for effect in card.backfire:
            worth += (1 - chance) * effect_worth(position, me, effect, player)
    return worth


def haul(card: PooCard, monkeys: int, roll: int) -> float:
    """How many of so many monkeys a red card can expect to take, if it needs that roll."""
    taken = 0.0
    for effect in card.effects:
        if effect.thing == cards.MONKEYS and effect.verb != cards.PLAY_MORE:
            taken = max(taken, _amount(effect, monkeys))
    return taken * (7 - max(roll, 1)) / 6


def prospect(card: PooCard) -> float:
    """Its haul at a good moment."""
    return haul(card, GOOD_MONKEYS, card.roll)


def best_haul(position: LovePosition, card: PooCard, target: int) -> float:
    """Its haul now, from the victim who would lose most."""
    player, best = position.player(), 0.0
    for victim in victims(position, card, player, target):
        best = max(best, haul(card, victim.loose_monkeys(), roll_needed(card, player, victim)))
    return best


def _penalty_worth(position: LovePosition, me: Player, card: PooCard, victim: Player) -> float:
    player = position.player()
    if card.penalty == cards.PENALTY_CHOICE:
        judge = victim if victim.conscious() else player
        best, worth = -99.0, 0.0
        for effect in card.effects:
            liking = effect_worth(position, judge, effect, victim)
            if would_matter(effect, player, victim) and liking > best:
                best, worth = liking, effect_worth(position, me, effect, victim)
        return worth
    if card.penalty == cards.PENALTY_ROLL and not victim.conscious():
        return effect_worth(position, me, worst_penalty(card, player, victim), victim)
    total = 0.0
    for effect in card.effects:
        total += effect_worth(position, me, effect, victim)
    return total / len(card.effects) if card.penalty == cards.PENALTY_ROLL else total


def throw_worth(position: LovePosition, me: Player, target: Player) -> float:
    """A rival with no monkeys is left alone, and one close to ending the game matters most."""
    threat = 1.0 + 0.5 * max(0, target.score() - 2) if target.monkeys else 0.0
    return -concern(position, me, target) * TURN * threat / 6
