# rumpus: compiled
"""A bot that budgets its feeding, aims at the leader, and sounds the alarm when it is ahead."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.policy import Policy
from rumpus.engine.state import Move, State
from rumpus.games.monkey_love.bot import appraisal
from rumpus.games.monkey_love.bot.foresight import answer_worth, play_worth
from rumpus.games.monkey_love.rules import cards, moves
from rumpus.games.monkey_love.rules.action_cards import ChoosePenalty
from rumpus.games.monkey_love.rules.cards import CardMove, PooCard
from rumpus.games.monkey_love.rules.player import BANANAS_PER_THROW, Player
from rumpus.games.monkey_love.rules.position import LovePosition, Played
from rumpus.games.monkey_love.state import LoveState
from rumpus.games.monkey_love.verbs.verb import Pick
from rumpus.games.monkey_love.verbs.worth import (
    BANANA,
    BANANAS_PER_DRAW,
    NEEDED_BANANA,
    monkey_worth,
)

NEVER: Final = -9.0
SPARE_BANANAS: Final = 2  # kept back from peels, on top of the next feeding
PRICE_OF_A_PINK: Final = 0.2
PRICE_OF_AN_ACTION: Final = 0.03
PRICE_OF_KEEPING: Final = 0.2  # a kept card is a draw, and its bananas, given up
PRICE_OF_WAITING: Final = 0.6  # a place in the hand, and the risk that the moment never comes
MANY_ANSWERS: Final = 8  # a pink card that answers more titles will soon find a use
LATE_ROUND: Final = 10  # from now on a shared lead is good enough for the alarm


@final
class LoveHeuristic(Policy):
    def choose(self, state: State, seat: int, moves: list[Move], dice: Dice) -> Move:
        assert isinstance(state, LoveState)
        position = state.position
        me = position.players[seat]
        best, best_score = moves[0], 2 * NEVER
        for move in moves:
            rating = score(position, me, move)
            if rating > best_score:
                best, best_score = move, rating
        return best


def score(position: LovePosition, me: Player, move: Move) -> float:
    """What a move gains, in monkeys. Passing, feeding and ending a step are worth nothing."""
    if isinstance(move, moves.Throw):
        return _throwing(position, me, position.players[move.target])
    if isinstance(move, CardMove):
        return _with_card(position, me, move)
    if isinstance(move, moves.Penalty):
        step = position.steps[-1]
        assert isinstance(step, ChoosePenalty)
        effect, victim = step.card.effects[move.index], position.players[step.victim]
        return appraisal.effect_worth(position, me, effect, position.players[step.actor], victim)
    if move is moves.GO_IN:
        hopeless = me.score() < min(appraisal.best_rival_score(position, me) - 1, 2)
        return 0.5 if hopeless else -0.5
    if move is moves.DISCARD_HAND:
        return -0.01
    return 1.0 if move is moves.BRIBE else 0.0


def _throwing(position: LovePosition, me: Player, target: Player) -> float:
    spare = me.bananas - BANANAS_PER_THROW - me.feed - SPARE_BANANAS
    # Only between turns, when it has just fed or is about to draw, and never at a risk to itself.
    if position.in_turn or spare < 0 or me.throws >= me.safe_throws():
        return NEVER
    price = BANANAS_PER_THROW * BANANA * 2 / (1 + spare / 6)
    return appraisal.throw_worth(position, me, target) - price


def _with_card(position: LovePosition, me: Player, move: CardMove) -> float:
    card = move.card
    own = card.moves
    if move is own.discard:
        return _price_of_keeping(me) - _worth_keeping(me, card)
    if move is own.release:
        saved = NEEDED_BANANA * min(card.feed, max(me.feed - me.bananas, 0))
        return min(saved - monkey_worth(card), -0.01)
    if move is own.pick:
        step = position.steps[-1]
        assert isinstance(step, Pick)
        return step.liking(me, card)
    if card.kind == cards.PINK:
        return answer_worth(position, me, move) - PRICE_OF_A_PINK
    if card.kind == cards.MONKEY:
        return _freeing(position, me, card)
    if card.kind == cards.ALARM:
        lead = me.score() - appraisal.best_rival_score(position, me)
        return 2.0 if lead > 0 or (lead == 0 and position.round >= LATE_ROUND) else -0.5
    is_too_soon = card.effects[0].is_too_soon(position, me) or _is_worth_waiting(position, move)
    if is_too_soon and card.trigger is None:
        return -0.1
    worth = play_worth(position, me, Played(card, me.seat, move.seat))
    return appraisal.despite_seen_pinks(position, me, move, worth) - PRICE_OF_AN_ACTION


def _is_worth_waiting(position: LovePosition, move: CardMove) -> bool:
    """A card that takes more from a richer rival is held, while the game has time to run."""
    later = appraisal.prospect(move.card)
    if later <= 1 or position.false_alarms or position.round >= position.settings.max_rounds:
        return False
    return later - appraisal.best_haul(position, move.card, move.seat) > PRICE_OF_WAITING


def _welcome(monkey: PooCard) -> int:
    return monkey.amount if monkey.ability == cards.WELCOME else 0


def _freeing(position: LovePosition, me: Player, monkey: PooCard) -> float:
    """A monkey comes before an action, which may need it, unless it cannot be fed yet."""
    worth = monkey_worth(monkey) + _welcome(monkey) * BANANA
    if position.settings.friendly:
        worth -= 0.3
    elif _alarm_follows(position, me, monkey):
        return 5.0 + (monkey.amount if monkey.ability == cards.EXTRA_SCORE else 0)
    if not position.must_feed or me.bananas + _welcome(monkey) >= me.feed + monkey.feed:
        return worth + (0.0 if position.settings.friendly else 2.0)
    worst = min([monkey_worth(other) for other in me.monkeys] + [9.0])
    return min(worth - worst - 0.15, 0.01)


def _alarm_follows(position: LovePosition, me: Player, monkey: PooCard) -> bool:
    """Nobody feeds their monkeys once the alarm has gone off."""
    score_after = me.score() + 1 + (monkey.amount if monkey.ability == cards.EXTRA_SCORE else 0)
    for card in me.hand:
        if card.kind == cards.ALARM and card.needs <= len(me.monkeys) + 1:
            leads = score_after > appraisal.best_rival_score(position, me)
            return leads and position.action_plays > 0
    return False


def _price_of_keeping(me: Player) -> float:
    coming = BANANAS_PER_DRAW * (me.hand_size() - len(me.hand)) + me.total(cards.FORAGE)
    short = me.feed + 3 - me.bananas - coming
    return PRICE_OF_KEEPING + 0.06 * max(short, -2)


def _worth_keeping(me: Player, card: PooCard) -> float:
    """The best card of each kind is worth keeping, and each one after it much less."""
    promise, rivals = _promise(me, card), -1
    for other in me.hand:
        if other.kind == card.kind and (other is card or _promise(me, other) > promise):
            rivals += 1
    return promise / (1 + 2 * rivals)


def _promise(me: Player, card: PooCard) -> float:
    if card.kind == cards.MONKEY:
        return 0.4 * monkey_worth(card) + card.index * 1e-6
    if card.kind == cards.ALARM:
        return 0.8 if len(me.monkeys) + 1 >= card.needs else 0.1
    if card.kind == cards.PINK:
        is_versatile = len(card.stops) > MANY_ANSWERS or card.turns != cards.CANCELS
        return 0.1 + 0.1 * is_versatile + 0.05 * min(len(me.monkeys), 4) + card.index * 1e-6
    if card in me.lasting:
        return 0.0
    promise = max([effect.promise(me) for effect in card.effects])
    # One that would take several monkeys at a good moment is worth keeping for it.
    return promise * max(1.0, appraisal.prospect(card))
