# rumpus: compiled
"""Whom a red card can reach, and so the ways in which it may be played."""

from rumpus.engine.state import Move
from rumpus.games.monkey_love.rules import cards
from rumpus.games.monkey_love.rules.aiming import AIMS
from rumpus.games.monkey_love.rules.cards import PooCard
from rumpus.games.monkey_love.rules.player import Player
from rumpus.games.monkey_love.rules.position import LovePosition


def roll_needed(card: PooCard, player: Player, victim: Player) -> int:
    """The least face that succeeds. A roll against the unconscious always does."""
    if card.roll == 0 or not victim.conscious():
        return 1
    guard = 0 if victim is player else victim.total(cards.GUARD)
    return max(1, card.roll + guard - player.total(cards.LUCKY))


def meets_its_if(position: LovePosition, card: PooCard, player: Player, victim: Player) -> bool:
    condition = card.condition
    if condition is None:
        return True
    yours = _owned(player, condition.thing)
    if condition.thing == "card" and not position.chain:
        yours -= 1  # the card itself, which has yet to leave the hand
    return condition.holds(yours, yours if victim is player else _owned(victim, condition.thing))


def _owned(player: Player, thing: str) -> int:
    if thing == "banana":
        return player.bananas
    return len(player.monkeys if thing == "monkey" else player.hand)


def reaches(position: LovePosition, card: PooCard, player: Player, victim: Player) -> bool:
    if not victim.in_lab() or len(victim.monkeys) < card.target_needs:
        return False
    if victim is not player and victim.is_immune_to(card):
        return False
    if card.condition is not None and not meets_its_if(position, card, player, victim):
        return any(effect.matters(position, player, victim) for effect in card.otherwise)
    if card.roll and roll_needed(card, player, victim) > 6:
        return False
    return any(effect.matters(position, player, victim) for effect in card.effects)


def victims(position: LovePosition, card: PooCard, player: Player, target: int) -> list[Player]:
    """Clockwise from the player. A card for one player, with no `target`, is for its own."""
    aim = AIMS[card.target]
    if target != cards.NONE:
        aimed = [position.players[target]]
    else:
        aimed = [player] if aim.at_one else aim.candidates(position, player)
    return [victim for victim in aimed if reaches(position, card, player, victim)]


def add_plays(position: LovePosition, card: PooCard, player: Player, moves: list[Move]) -> None:
    """Add the ways to play a red card or the alarm. A play that cannot succeed is left out."""
    if len(player.monkeys) < card.needs:
        return
    aim, own = AIMS[card.target], card.moves
    if card.kind == cards.ALARM or card.trigger is not None:
        if not (player.lasting and card in player.lasting):
            moves.append(own.play)
    elif aim.at_one:
        for one in aim.candidates(position, player):
            if (one is not player or not aim.spares_player) and reaches(
                position, card, player, one
            ):
                moves.append(own.play if one is player else own.play_on[one.seat])
    elif card.target == cards.YOU:
        if reaches(position, card, player, player) and _suits_hand(position, card, player):
            moves.append(own.play)
    elif any(reaches(position, card, player, one) for one in aim.candidates(position, player)):
        moves.append(own.play)


def _suits_hand(position: LovePosition, card: PooCard, player: Player) -> bool:
    effects = card.effects if meets_its_if(position, card, player, player) else card.otherwise
    return any(effect.suits_hand(player) for effect in effects)
