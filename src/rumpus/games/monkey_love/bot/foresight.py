# rumpus: compiled
"""What a card is worth beyond the moment: one that stays in play, and one that answers another."""

from typing import Final

from rumpus.games.monkey_love.bot.appraisal import card_worth
from rumpus.games.monkey_love.rules.aiming import AIMS
from rumpus.games.monkey_love.rules.cards import CANCELS, NONE, CardMove
from rumpus.games.monkey_love.rules.lasting_cards import aimed_by_itself
from rumpus.games.monkey_love.rules.player import Player
from rumpus.games.monkey_love.rules.position import LovePosition, Played
from rumpus.games.monkey_love.rules.turning import turned

USUAL_ROUNDS: Final = 9
LONGEST_STAY: Final = 4  # in rounds, since its owner is knocked out sooner or later


def play_worth(position: LovePosition, me: Player, play: Played) -> float:
    """A card that stays in play is worth what it would do now, as often as it is likely to."""
    card, player = play.card, position.players[play.seat]
    trigger = card.trigger
    if trigger is None:
        return card_worth(position, me, card, player, play.target)
    target = aimed_by_itself(position, card, player)
    if target == NONE and AIMS[card.target].at_one:
        return 0.0
    return card_worth(position, me, card, player, target) * trigger.rate * _rounds_left(position)


def _rounds_left(position: LovePosition) -> int:
    likely = min(max(USUAL_ROUNDS - position.round, 2), LONGEST_STAY)
    return min(likely, position.settings.max_rounds - position.round)


def answer_worth(position: LovePosition, me: Player, move: CardMove) -> float:
    """What a pink card changes, if nobody answers after it."""
    answered = [*position.chain, Played(move.card, me.seat, move.seat)]
    return _outcome(position, me, answered) - _outcome(position, me, position.chain.copy())


def _outcome(position: LovePosition, me: Player, chain: list[Played]) -> float:
    while len(chain) > 1:
        pink, beneath = chain.pop(), chain.pop()
        if pink.card.turns != CANCELS:
            chain.append(turned(beneath, pink))
    return play_worth(position, me, chain[0]) if chain else 0.0
