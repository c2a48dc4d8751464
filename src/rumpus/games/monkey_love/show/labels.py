# rumpus: compiled
"""Each move in words, with its place on the page and any warning that it deserves."""

from typing import Final

from rumpus.engine.events import Json, who
from rumpus.engine.state import PASS, Move
from rumpus.games.monkey_love.rules import cards, moves
from rumpus.games.monkey_love.rules.action_cards import ChoosePenalty
from rumpus.games.monkey_love.rules.aiming import AIMS
from rumpus.games.monkey_love.rules.banana_peels import declared_by
from rumpus.games.monkey_love.rules.cards import CardMove, PooCard
from rumpus.games.monkey_love.rules.decisions import DECISIONS
from rumpus.games.monkey_love.rules.false_alarm import bribe_price, rock_throwers
from rumpus.games.monkey_love.rules.player import BANANAS_PER_THROW, IN_JAIL, Player
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.rules.reach import meets_its_if, roll_needed
from rumpus.games.monkey_love.show.words import count
from rumpus.games.monkey_love.verbs.verb import Pick

NEEDS_NO_HAND: Final = ("penalty", "pick", "salvage")
PLAIN_LABELS: Final = {
    moves.DONE.text: "Play nothing more",
    moves.END_TURN.text: "End your turn",
    moves.DISCARD_HAND.text: "Discard your whole hand",
    moves.GO_IN.text: "Go back in",
}


def describe(position: LovePosition, seat: int, move: Move) -> Json:
    player = position.players[seat]
    if isinstance(move, moves.Throw):
        return _throw(position, player, move.target)
    offer = _worded(position, player, move)
    if DECISIONS[type(position.steps[-1])] in NEEDS_NO_HAND:
        offer["aloud"] = True
    return offer


def _worded(position: LovePosition, player: Player, move: Move) -> Json:
    if isinstance(move, CardMove):
        return _with_card(position, player, move)
    if isinstance(move, moves.Penalty):
        step = position.steps[-1]
        assert isinstance(step, ChoosePenalty)
        words = step.card.effects[move.index].words
        label = words.capitalize() if step.victim == player.seat else f"Make them {words}"
        return _offer(label, kind="penalty")
    if move is moves.FEED:
        label = f"Feed your monkeys {count(player.feed, 'banana')}"
        return _offer(label, kind="feed", cost=player.feed)
    if move is moves.GO_IN and player.score():
        warning = f"You will lose the {count(player.score(), 'monkey')} that you freed."
        return _offer("Go back in", warning, kind="go-in")
    return _offer(_label(position, player, move), kind=move.text)


def _offer(label: str, warning: str = "", **target: object) -> Json:
    offer: Json = {"label": label, "target": target}
    if warning:
        offer["warning"] = warning
    return offer


def _label(position: LovePosition, player: Player, move: Move) -> str:
    match move.text:
        case PASS.text:
            return "Let it happen" if position.chain else "Throw nothing"
        case moves.STAY.text:
            return "Stay in jail" if player.place == IN_JAIL else "Stay outside"
        case moves.BRIBE.text:
            return f"Pay {bribe_price(position)} bananas"
        case moves.ROCKS.text:
            rocks = rock_throwers(player)
            return f"Throw {count(rocks, 'rock')}: {1 - (5 / 6) ** rocks:.0%} to set off the alarm"
    return PLAIN_LABELS[move.text]


def _with_card(position: LovePosition, player: Player, move: CardMove) -> Json:
    card = move.card
    if move.verb == "free":
        return _offer(
            f"Free {card.name}", _hunger(position, player, card), kind="play", card=card.id
        )
    if move.verb == "play":
        return _play(position, player, move)
    if move.verb == "cancel" and card.turns != cards.CANCELS:
        return _turn(position, move)
    if move.verb == "pick":
        step = position.steps[-1]
        assert isinstance(step, Pick)
        label = step.label(position, card.name)
        for owner in position.players:
            if card in owner.monkeys:
                return _offer(label, kind="pick", card=card.id, seat=owner.seat)
        return _offer(label, kind="salvage", card=card.id)
    labels = {"cancel": "Cancel with {}", "release": "Let {} go", "discard": "Discard {}"}
    return _offer(labels[move.verb].format(card.name), kind=move.verb, card=card.id)


def _play(position: LovePosition, player: Player, move: CardMove) -> Json:
    card = move.card
    victim = player if move.seat == cards.NONE else position.players[move.seat]
    target: Json = {} if victim is player else {"seat": victim.seat}
    is_aimed = card.trigger is None and AIMS[card.target].at_one
    has_one_victim = is_aimed or (card.trigger is None and card.target == cards.YOU)
    if card.roll and has_one_victim and meets_its_if(position, card, player, victim):
        target["chance"] = (7 - roll_needed(card, player, victim)) / 6
    label, warning = f"Play {card.name}", ""
    if card.kind == cards.ALARM:
        warning = _behind(position, player)
    elif victim is not player:
        label += f" on {who(victim.seat)}"
    elif is_aimed:
        label += " on yourself"
        warning = f"You count as {AIMS[card.target].whom}, so this plays it on yourself."
    return _offer(label, warning, kind="play", card=card.id, **target)


def _turn(position: LovePosition, move: CardMove) -> Json:
    card = move.card
    if move.seat == cards.NONE:
        label = f"Turn it back on {who(position.chain[-1].seat)} with {card.name}"
        return _offer(label, kind="cancel", card=card.id)
    label = f"Turn it on {who(move.seat)} with {card.name}"
    return _offer(label, kind="cancel", card=card.id, seat=move.seat)


def _behind(position: LovePosition, player: Player) -> str:
    leader = max(position.players, key=Player.score)
    if leader.score() <= player.score():
        return ""
    theirs = count(leader.score(), "monkey")
    return f"The alarm ends the game, and {who(leader.seat)} has {theirs} to your {player.score()}."


def _hunger(position: LovePosition, player: Player, monkey: PooCard) -> str:
    """An action that is still to come may bring bananas, or the alarm, so it is only a warning."""
    feed = player.feed + monkey.feed
    bananas = player.bananas + monkey.amount * (monkey.ability == cards.WELCOME)
    if feed <= bananas or not position.must_feed:
        return ""
    return f"Your monkeys would eat {feed}, and you have {bananas}. Any that go unfed are lost."


def _throw(position: LovePosition, player: Player, target: int) -> Json:
    offer = {"label": f"Throw peels at {who(target)}", "target": {"kind": "throw", "seat": target}}
    coming = declared_by(position, player) + 1
    left, warnings = player.bananas - BANANAS_PER_THROW * coming, []
    if player.throws + coming > player.safe_throws():
        warnings.append(
            "You have no safe throws left. 5 times in 6, another one knocks you out instead."
        )
    if left < player.feed:
        warnings.append(
            f"You would have {count(left, 'banana')}, and your monkeys eat {player.feed}."
        )
    return {**offer, "warning": " ".join(warnings)} if warnings else offer
