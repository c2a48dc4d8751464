# rumpus: compiled
"""What a play is worth to a player, in monkeys. It reads no card's name."""

from typing import Final

from rumpus.games.monkey_love.rules import cards
from rumpus.games.monkey_love.rules.action_cards import worst_penalty
from rumpus.games.monkey_love.rules.cards import CardMove, PooCard
from rumpus.games.monkey_love.rules.player import GONE, IN_JAIL, Player
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.rules.reach import meets_its_if, roll_needed, victims
from rumpus.games.monkey_love.verbs.verb import Effect
from rumpus.games.monkey_love.verbs.worth import TURN, is_within_reach

BEHIND: Final = 0.35  # how much less a rival matters for each monkey that they trail the leader by
GOOD_MONKEYS: Final = 4  # what a rival has at a good moment to rob them
IF_CANCELLED: Final = 0.3  # of a play's worth: at least it draws out the pink card
IF_TURNED: Final = -0.5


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


def effect_worth(
    position: LovePosition, me: Player, effect: Effect, actor: Player, victim: Player
) -> float:
    return _liking(position, me, me, effect, actor, victim)


def _liking(
    position: LovePosition, me: Player, judge: Player, effect: Effect, actor: Player, victim: Player
) -> float:
    """What `me` takes an effect to be worth to `judge`, whose secrets `me` does not know."""
    if not effect.matters(position, actor, victim):
        return 0.0
    theirs, actors = effect.worth(position, actor, victim, me)
    return theirs * concern(position, judge, victim) + actors * concern(position, judge, actor)


def card_worth(
    position: LovePosition, me: Player, card: PooCard, player: Player, target: int
) -> float:
    """What `me` can expect from a red card or the alarm, if it acts now for `player`."""
    if card.kind == cards.ALARM:
        lead = me.score() - best_rival_score(position, me)
        return 2.0 * lead if lead else (0.1 if me is player else -0.1)
    worth = 0.0
    for victim in victims(position, card, player, target):
        if not meets_its_if(position, card, player, victim):
            for effect in card.otherwise:
                worth += effect_worth(position, me, effect, player, victim)
            continue
        chance = (7 - roll_needed(card, player, victim)) / 6
        worth += chance * _penalty_worth(position, me, card, player, victim)
        for effect in card.backfire:
            worth += (1 - chance) * effect_worth(position, me, effect, player, player)
    return worth


def despite_seen_pinks(position: LovePosition, me: Player, move: CardMove, worth: float) -> float:
    """What is left of a play's worth, if `me` has seen an answer to it in a victim's hand."""
    share = 1.0
    for rival in position.players:
        if rival is me or not rival.glimpses or not rival.may_cancel():
            continue
        for seen in rival.known_to(me.seat):
            answers = seen.kind == cards.PINK and move.card.index in seen.stops
            if answers and rival in victims(position, move.card, me, move.seat):
                share = min(share, IF_CANCELLED if seen.turns == cards.CANCELS else IF_TURNED)
    return min(worth, worth * share)


def haul(card: PooCard, monkeys: int, roll: int) -> float:
    """How many of so many monkeys a red card can expect to take, if it needs that roll."""
    taken = 0.0
    for effect in card.effects:
        taken = max(taken, effect.haul(monkeys))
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


def _penalty_worth(
    position: LovePosition, me: Player, card: PooCard, player: Player, victim: Player
) -> float:
    if card.penalty == cards.PENALTY_CHOICE:
        judge = victim if victim.conscious() else player
        best, worth = -99.0, 0.0
        for effect in card.effects:
            liking = _liking(position, me, judge, effect, player, victim)
            if effect.matters(position, player, victim) and liking > best:
                best, worth = liking, effect_worth(position, me, effect, player, victim)
        return worth
    if card.penalty == cards.PENALTY_ROLL and not victim.conscious():
        return effect_worth(
            position, me, worst_penalty(position, card, player, victim), player, victim
        )
    total = 0.0
    for effect in card.effects:
        total += effect_worth(position, me, effect, player, victim)
    return total / len(card.effects) if card.penalty == cards.PENALTY_ROLL else total


def throw_worth(position: LovePosition, me: Player, target: Player) -> float:
    """A rival with no monkeys is left alone, and one close to ending the game matters most."""
    threat = 1.0 + 0.5 * max(0, target.score() - 2) if target.monkeys else 0.0
    if target.glimpses and _is_seen_to_have_a_ready_alarm(me, target):
        threat *= 2
    return -concern(position, me, target) * TURN * threat / 6


def _is_seen_to_have_a_ready_alarm(me: Player, rival: Player) -> bool:
    seen = rival.known_to(me.seat)
    return any(card.kind == cards.ALARM and is_within_reach(rival, card) for card in seen)
