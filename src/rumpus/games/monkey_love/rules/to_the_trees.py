# rumpus: compiled
"""To the Trees: the alarm, the order of drawing, each player's fate, and the winner."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import CAP, Outcome
from rumpus.engine.steps import Step
from rumpus.games.monkey_love.rules import cards
from rumpus.games.monkey_love.rules.cards import Fate
from rumpus.games.monkey_love.rules.knocked_out import pass_out, wake
from rumpus.games.monkey_love.rules.player import DAZED, IN_JAIL, OUTSIDE, Player
from rumpus.games.monkey_love.rules.position import OVER, TO_THE_TREES, LovePosition
from rumpus.games.monkey_love.show import tell
from rumpus.games.monkey_love.verbs.verb import FateEffect

MOST_FALSE_ALARMS: Final = 2


def sound_alarm(position: LovePosition, raiser: int, reason: str, log: Log | None) -> None:
    """The phase ends at once, with no feeding, and throws that were waiting are never made."""
    position.discards += [played.card for played in position.chain]
    position.chain, position.declared, position.steps = [], [], [NEXT_FATE]
    if position.player().state == DAZED:
        pass_out(position, position.player(), log)
    is_final = reason == CAP or position.deserted or position.false_alarms >= MOST_FALSE_ALARMS
    position.fates = (position.settings.true_fates if is_final else position.settings.fates).copy()
    position.phase, position.alarm_reason = TO_THE_TREES, reason
    position.in_turn = position.deserted = False
    position.order = order_of_drawing(position, raiser)
    for player in position.players:
        player.fate = None
    if log is not None:
        tell.alarm(log, raiser, position.order, reason)


def order_of_drawing(position: LovePosition, raiser: int) -> list[int]:
    ranks = []
    for places in range(len(position.players)):
        player = position.clockwise(raiser, places)
        if player.in_lab():
            noise = player.score() - player.total(cards.QUIET)
            late = not player.conscious()
            ranks.append((late, -noise, -player.feed, -player.bananas, places, player.seat))
    return [rank[5] for rank in sorted(ranks)]


@final
class NextFate(Step[LovePosition]):
    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        if not position.order:
            _finish(position, log)
            return
        player = position.players[position.order.pop(0)]
        if not player.conscious():
            wake(position, player)
        fate = dice.draw(position.fates)
        if player.destiny is not None:
            fate, player.destiny = player.destiny, None
        effects = fate.effects if _holds(position, fate, player) else fate.otherwise
        player.fate = fate
        if log is not None:
            tell.fate(log, player.seat, fate)
        position.steps.append(self)
        position.steps.append(GetAway(player.seat))
        for effect in reversed(effects):
            position.steps.append(Befall(effect, player.seat))


def _holds(position: LovePosition, fate: Fate, player: Player) -> bool:
    if fate.when == cards.ALWAYS:
        return True
    if fate.when == cards.HAS_BANANAS:
        return player.bananas >= fate.amount
    if fate.when == cards.HAS_MONKEYS:
        return player.score() >= fate.amount
    if fate.when == cards.LAST:
        return not position.order
    if fate.when == cards.FIRST:
        return all(other.fate is None for other in position.players)
    places = [other.place for other in position.players]
    return IN_JAIL not in places if fate.when == cards.NOBODY_CAUGHT else OUTSIDE in places


@final
class Befall(Step[LovePosition]):
    """One effect of a fate."""

    def __init__(self, effect: FateEffect, drawer: int) -> None:
        self.effect = effect
        self.drawer = drawer

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        self.effect.happen(position, position.players[self.drawer], dice, log)


@final
class GetAway(Step[LovePosition]):
    """Whoever has drawn a fate and is not caught has escaped."""

    def __init__(self, drawer: int) -> None:
        self.drawer = drawer

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        player = position.players[self.drawer]
        if player.in_lab():
            player.place = OUTSIDE
            if log is not None:
                tell.escaped(log, player.seat, player.score())


def _finish(position: LovePosition, log: Log | None) -> None:
    free = [player for player in position.players if player.place == OUTSIDE]
    ranks = [_rank(position, player) for player in free]
    winners = [player.seat for at, player in enumerate(free) if ranks[at] == max(ranks)]
    scores = [player.score() if player.place == OUTSIDE else 0 for player in position.players]
    reason = position.alarm_reason if winners or position.alarm_reason == CAP else "all caught"
    outcome = Outcome(winners, scores, reason, tell.outcome(winners, position.players))
    position.phase, position.outcome = OVER, outcome
    if log is not None:
        tell.game_over(log, outcome)


def _rank(position: LovePosition, player: Player) -> list[int]:
    if position.settings.break_ties:
        return [player.score(), player.feed, player.bananas]
    return [player.score()]


NEXT_FATE: Final = NextFate()
