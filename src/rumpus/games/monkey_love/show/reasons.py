"""Why a move is not on offer. The rules have refused it already, and this only finds the words."""

from rumpus.contract import PASS, who, you, your
from rumpus.games.monkey_love.rules import cards, moves
from rumpus.games.monkey_love.rules.aiming import AIMS
from rumpus.games.monkey_love.rules.banana_peels import declared_by
from rumpus.games.monkey_love.rules.cards import PooCard
from rumpus.games.monkey_love.rules.false_alarm import bribe_price
from rumpus.games.monkey_love.rules.flinging_poo import Discard, FeedMonkeys, Play
from rumpus.games.monkey_love.rules.player import (
    BANANAS_PER_THROW,
    GONE,
    IN_JAIL,
    OUTSIDE,
    Player,
)
from rumpus.games.monkey_love.rules.position import FLINGING_POO, LovePosition
from rumpus.games.monkey_love.rules.reach import meets_its_if, reaches, roll_needed
from rumpus.games.monkey_love.show.prompts import prompt
from rumpus.games.monkey_love.show.words import count, listed, named, sentence

PLACES = {OUTSIDE: "outside the lab", IN_JAIL: "in jail", GONE: "out of the game"}
NEVER_TURNED = (cards.YOU, cards.EVERYONE)
VERBS = {"throw", "free", "play", "cancel", "release", "pick", "discard", "penalty", PASS.text}
VERBS |= {move.text for move in (moves.DONE, moves.FEED, moves.END_TURN, moves.DISCARD_HAND)}
VERBS |= {move.text for move in (moves.STAY, moves.GO_IN, moves.BRIBE, moves.ROCKS)}


def why_not(position: LovePosition, seat: int, move: str) -> str | None:
    """A verb with no card, such as "cancel", asks why no card will do."""
    verb, *rest = move.split(" ")
    if verb not in VERBS:
        return None
    player = position.players[seat]
    card = next((one for one in position.settings.titles if [one.id] == rest[:1]), None)
    aimed = next((one for one in position.players if [str(one.seat)] == rest[-1:]), None)
    if verb == "throw":
        reason = _throwing(position, player, aimed)
    elif card and verb in ("free", "play", "cancel", "discard") and card not in player.hand:
        reason = f"{named(card.name)} is not in your hand."
    elif verb == "cancel" or (verb == "play" and card and card.kind == cards.PINK):
        reason = _unable(player) or _cancelling(position, player, card)
    elif verb in ("free", "play"):
        reason = _playing(position, player, card, aimed if len(rest) > 1 else None)
    else:
        reason = _otherwise(position, player, verb, card)
    return reason or f"Not now. {prompt(position, seat)}"


def _absent(player: Player) -> str:
    return "" if player.in_lab() else f"{you(player.seat, 'is')} {PLACES[player.place]}"


def _unable(player: Player) -> str:
    if not player.in_lab():
        return f"{_absent(player)}, and can do that only in the lab."
    return "" if player.conscious() else "You are knocked out until you have missed a turn."


def _is_at(position: LovePosition, player: Player, step: type) -> bool:
    return isinstance(position.steps[-1], step) and position.active == player.seat


def _throwing(position: LovePosition, player: Player, target: Player | None) -> str:
    if position.phase != FLINGING_POO:
        return "Peels are thrown only before the alarm."
    if unable := _unable(player):
        return unable
    if player.overdosed:
        return "You have had too much potassium, and throw no more until you wake."
    if target is None or target is player:
        return "Peels are thrown at a rival."
    if not target.in_lab():
        return f"{_absent(target)}, where no peel can reach."
    if not target.may_be_thrown_at(position.settings.piling_on):
        why = "has just woken, and gets a turn first"
        return f"{who(target.seat)} {why if target.protected else 'has been hit already'}."
    left = max(0, player.bananas - BANANAS_PER_THROW * declared_by(position, player))
    return f"A throw needs {BANANAS_PER_THROW} bananas; you have {left} left."


def _cancelling(position: LovePosition, player: Player, card: PooCard | None) -> str:
    if card and card.kind != cards.PINK:
        return "Only a pink card can cancel."
    if not (position.chain and position.steps[-1].window(position)):
        return "A pink card waits in your hand until someone plays a card that it names."
    played = position.chain[-1].card
    if card is None:
        return sentence(f"You need a pink card that names {named(played.name)}")
    if card.turns != cards.CANCELS:
        return _turning(position, player, card)
    if played.index in card.stops:
        return ""
    return sentence(f"{named(card.name)} does not cancel {named(played.name)}")


def _turning(position: LovePosition, player: Player, pink: PooCard) -> str:
    red = position.chain[-1]
    if red.card.kind != cards.RED or red.card.trigger or red.card.target in NEVER_TURNED:
        return "Only a red card that is played on a rival can be turned."
    if red.card.index not in pink.stops:
        return sentence(f"{named(pink.name)} does not turn {named(red.card.name)}")
    if red.seat == player.seat:
        return "You cannot turn your own card."
    if pink.turns == cards.TURNS_BACK:
        return ""
    return "Tap the player to turn it on: a rival in the lab, whom it is not aimed at already."


def _playing(
    position: LovePosition, player: Player, card: PooCard | None, aimed: Player | None
) -> str:
    if position.phase != FLINGING_POO:
        return "No card is played once the alarm has gone off."
    if unable := _unable(player):
        return unable
    if position.active != player.seat:
        return f"It is {your(position.active)} turn. You can play that on your own."
    if position.chain:
        return sentence(f"First see what comes of {named(position.chain[-1].card.name)}")
    if _is_at(position, player, FeedMonkeys) or _is_at(position, player, Discard):
        return "You have finished playing cards for this turn."
    if not _is_at(position, player, Play):
        return ""
    if card is None:
        return "Tap a card in your hand first."
    if not (position.monkey_plays if card.kind == cards.MONKEY else position.action_plays):
        return _play_used(position, card)
    if len(player.monkeys) < card.needs:
        needs = f"{named(card.name)} needs {count(card.needs, 'monkey')}"
        instead = " It is played instead of a red card." * (card.kind == cards.ALARM)
        return f"{needs}; you have {_cards_of(player)}.{instead}"
    return _aiming(position, player, card, aimed) if card.kind == cards.RED else ""


def _play_used(position: LovePosition, card: PooCard) -> str:
    if position.settings.friendly:
        return "The friendly game allows one monkey, red card or alarm a turn."
    if card.kind == cards.MONKEY:
        return "You have freed a monkey this turn."
    if card.kind == cards.ALARM:
        return "The alarm uses the turn's one red-card play, and you have had yours."
    return "You have had this turn's one red-card play, which the alarm uses too."


def _cards_of(player: Player) -> str:
    """A monkey that scores as two is still one card."""
    held = len(player.monkeys)
    if not player.has(cards.EXTRA_SCORE):
        return str(held)
    return f"{held}, as the power of {_gifted(player, cards.EXTRA_SCORE)} does not count here"


def _gifted(player: Player, ability: int) -> str:
    return listed([named(one.name) for one in player.monkeys if one.ability == ability])


def _aiming(position: LovePosition, player: Player, card: PooCard, aimed: Player | None) -> str:
    if card.trigger is not None:
        is_there = card in player.lasting
        return "You have one in play already." if is_there else "It is played in front of you."
    aim = AIMS[card.target]
    if aimed and not aim.at_one:
        return f"{named(card.name)} is not played on one rival."
    candidates = aim.candidates(position, player)
    rivals = [one for one in candidates if one is not player]
    if aimed is player:
        is_for_them = player in candidates and not aim.spares_player
        return "To play it on yourself, pick nobody." if is_for_them else "Play it on a rival."
    if aimed and aimed.in_lab() and aimed not in candidates:
        return f"It is played on {aim.whom}, and {who(aimed.seat)} is not."
    if aimed:
        return _out_of_reach(position, card, player, aimed)
    if not candidates:
        return "No rival is in the lab."
    if aim.at_one and card.target != cards.RIVAL and len(candidates) == 1:
        only = candidates[0]
        if only is player and not reaches(position, card, player, only):
            return f"You are {aim.whom}, and it would do nothing to you."
        if not reaches(position, card, player, only):
            return f"It is played on {aim.whom}. {_out_of_reach(position, card, player, only)}"
    if card.target == cards.YOU:
        if reaches(position, card, player, player):
            return "You have no monkey in your hand to free with it."
        return _out_of_reach(position, card, player, player)
    if any(reaches(position, card, player, rival) for rival in rivals):
        return "Tap the rival to play it on."
    if all(len(rival.monkeys) < card.target_needs for rival in rivals):
        return (
            f"{named(card.name)} needs a rival with {count(card.target_needs, 'monkey')}; none has."
        )
    if lack := card.effects[0].why_on_nobody(player):
        return lack
    likeliest = max(rivals, key=lambda rival: len(rival.monkeys))
    return f"It would work on no rival. {_out_of_reach(position, card, player, likeliest)}"


def _out_of_reach(position: LovePosition, card: PooCard, player: Player, victim: Player) -> str:
    has = you(victim.seat, "has")
    if not victim.in_lab():
        return f"{_absent(victim)}, where no card can reach."
    if len(victim.monkeys) < card.target_needs:
        needed_monkeys = count(card.target_needs, "monkey")
        return f"It needs a player with {needed_monkeys}; {has} {_cards_of(victim)}."
    if victim is not player and victim.is_immune_to(card):
        shield = next(monkey for monkey in victim.monkeys if card.index in monkey.stops)
        return f"{named(shield.name)} has a power that keeps {who(victim.seat)} safe from it."
    if card.condition and not meets_its_if(position, card, player, victim):
        if card.otherwise:
            return card.otherwise[0].why_not(position, card, player, victim)
        tested = victim if card.condition.of_target else player
        return f"It works only if {you(tested.seat, 'has')} {card.condition.wanted()}."
    if (needed := roll_needed(card, player, victim)) > 6:
        guards = f"{your(victim.seat)} {_gifted(victim, cards.GUARD)}"
        return f"With {guards} on guard, you would need a {needed} on one die."
    return card.effects[0].why_not(position, card, player, victim)


def _otherwise(position: LovePosition, player: Player, verb: str, card: PooCard | None) -> str:
    if verb == "feed" and _is_at(position, player, FeedMonkeys):
        return f"Your monkeys eat {count(player.feed, 'banana')}; you have {player.bananas}."
    if verb == "bribe" and player.place == IN_JAIL and player.bananas < bribe_price(position):
        return f"The bribe is {bribe_price(position)} bananas; you have {player.bananas}."
    if verb in ("discard", "discard-hand"):
        if _is_at(position, player, Discard):
            return "Tap the cards that you do not want first."
        return "You discard at the end of your own turn."
    if verb in ("pick", "release") and card is None:
        return "Tap a monkey first."
    if verb == "pick" and card and card.stays and position.chain:
        return f"{named(card.name)} has a power: no red card can take or swap them."
    return ""
