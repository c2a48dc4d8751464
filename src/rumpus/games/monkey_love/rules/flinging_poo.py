# rumpus: compiled
"""The Flinging Poo phase: whose turn it is, and the four steps of a turn."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import CAP, Move
from rumpus.engine.steps import NO_CHOICES, Step
from rumpus.games.monkey_love.rules import belongings, cards
from rumpus.games.monkey_love.rules.action_cards import lay_down
from rumpus.games.monkey_love.rules.banana_peels import PEEL_WINDOWS
from rumpus.games.monkey_love.rules.cards import CardMove, PooCard
from rumpus.games.monkey_love.rules.false_alarm import Bribe, bribe_price, go_in, throw_rocks
from rumpus.games.monkey_love.rules.knocked_out import pass_out, wake
from rumpus.games.monkey_love.rules.moves import DISCARD_HAND, DONE, END_TURN, FEED, GO_IN, ROCKS
from rumpus.games.monkey_love.rules.player import (
    DAZED,
    GONE,
    IN_JAIL,
    OUTSIDE,
    Player,
    is_first_copy,
)
from rumpus.games.monkey_love.rules.position import NONE_ACTED, LovePosition
from rumpus.games.monkey_love.rules.reach import add_plays
from rumpus.games.monkey_love.rules.to_the_trees import sound_alarm
from rumpus.games.monkey_love.rules.triggers import EACH_TURN, RIVAL_FREES, YOU_FREE
from rumpus.games.monkey_love.show import tell


def open_turn(position: LovePosition) -> None:
    position.steps = [NEXT_PLAYER, START_TURN, PEEL_WINDOWS[0]]


@final
class StartTurn(Step[LovePosition]):
    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        player, steps = position.player(), position.steps
        player.throws = 0
        position.acted = NONE_ACTED
        if player.place == GONE:
            return
        if log is not None:
            tell.turn(log, player, position.round)
        if not player.conscious():
            wake(position, player)
            return
        position.in_turn = position.must_feed = True
        position.monkey_plays = position.action_plays = 1
        steps.append(FINISH_TURN)
        if player.place == OUTSIDE:
            steps.append(ROCKS_OR_GO_IN)
        else:
            _four_steps(position)


def _four_steps(position: LovePosition) -> None:
    steps = position.steps
    steps.append(DISCARD)
    steps.append(FEED_MONKEYS)
    steps.append(PLAY)
    if position.player().place == IN_JAIL:
        steps.append(Bribe(position.active))
    steps.append(DRAW_UP)


@final
class RocksOrGoIn(Step[LovePosition]):
    """The turn of a player who stayed outside after a False Alarm."""

    def choices(self, position: LovePosition) -> list[Move]:
        return [ROCKS, GO_IN]

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        if move is GO_IN:
            go_in(position, position.player(), log)
            _four_steps(position)
        elif throw_rocks(position.player(), dice, log):
            sound_alarm(position, position.active, "rocks", log)


@final
class DrawUp(Step[LovePosition]):
    """Step 1."""

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        player = position.player()
        if player.gifts:
            _monkeys_provide(position, player, log)
        belongings.draw(position, player, player.hand_size() - len(player.hand), dice, log)
        position.stir(player, EACH_TURN)
        if log is not None and player.place == IN_JAIL and player.bananas < bribe_price(position):
            tell.cannot_bribe(log, player.seat, bribe_price(position))


def _monkeys_provide(position: LovePosition, player: Player, log: Log | None) -> None:
    for monkey in player.monkeys:
        if monkey.ability == cards.FORAGE:
            belongings.move_bananas(None, player, monkey.amount, monkey.name, log)
        elif monkey.ability == cards.PICKPOCKET and (mark := _richest_rival(position, player)):
            amount = min(monkey.amount, mark.bananas)
            belongings.move_bananas(mark, player, amount, monkey.name, log)


def _richest_rival(position: LovePosition, player: Player) -> Player | None:
    richest, most = None, 0
    for places in range(1, len(position.players)):
        rival = position.clockwise(player.seat, places)
        if rival.in_lab() and rival.bananas > most:
            richest, most = rival, rival.bananas
    return richest


@final
class Play(Step[LovePosition]):
    """Step 2."""

    def choices(self, position: LovePosition) -> list[Move]:
        player = position.player()
        hand = player.hand
        if not (hand and player.in_lab() and (position.monkey_plays or position.action_plays)):
            return NO_CHOICES
        moves: list[Move] = [DONE]
        for place, card in enumerate(hand):
            if card.kind == cards.MONKEY:
                if position.monkey_plays:
                    moves.append(card.moves.play)
            elif card.kind != cards.PINK and position.action_plays and is_first_copy(hand, place):
                add_plays(position, card, player, moves)
        return moves

    def always_asks(self) -> bool:
        return True

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        if not isinstance(move, CardMove):
            return
        position.steps.append(self)
        if move.card.kind == cards.MONKEY:
            position.monkey_plays -= 1
            if position.settings.friendly:
                position.action_plays = 0
            _free(position, position.player(), move.card, log)
        else:
            position.action_plays -= 1
            if position.settings.friendly:
                position.monkey_plays = 0
            lay_down(position, position.player(), move, log)


def _free(position: LovePosition, player: Player, monkey: PooCard, log: Log | None) -> None:
    player.show(monkey)
    player.add_monkey(monkey)
    if log is not None:
        tell.freed(log, player.seat, monkey)
    if monkey.ability == cards.WELCOME:
        belongings.move_bananas(None, player, monkey.amount, monkey.name, log)
    for places in range(len(position.players)):
        position.stir(position.clockwise(player.seat, places), RIVAL_FREES if places else YOU_FREE)


@final
class FeedMonkeys(Step[LovePosition]):
    """Step 3. Monkeys are let go one at a time, and then the rest are fed."""

    def choices(self, position: LovePosition) -> list[Move]:
        player = position.player()
        if not player.monkeys or not position.must_feed:
            return NO_CHOICES
        moves: list[Move] = [FEED] if player.bananas >= player.feed else []
        for monkey in player.monkeys:
            moves.append(monkey.moves.release)
        return moves

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        if log is not None and not position.must_feed:
            tell.no_feeding(log, position.active)

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        player = position.player()
        if isinstance(move, CardMove):
            belongings.discard_monkey(position, player, move.card, tell.UNFED, log)
            position.steps.append(self)
            return
        player.bananas -= player.feed
        if log is not None:
            tell.fed(log, player)


@final
class Discard(Step[LovePosition]):
    """Step 4."""

    def choices(self, position: LovePosition) -> list[Move]:
        hand = position.player().hand
        if not hand:
            return NO_CHOICES
        moves: list[Move] = [END_TURN]
        for place, card in enumerate(hand):
            if is_first_copy(hand, place):
                moves.append(card.moves.discard)
        if len(hand) > 1:
            moves.append(DISCARD_HAND)
        return moves

    def always_asks(self) -> bool:
        return True

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        player = position.player()
        if isinstance(move, CardMove):
            belongings.discard_cards(position, player, [move.card], log)
            position.steps.append(self)
        elif move is DISCARD_HAND:
            belongings.discard_cards(position, player, player.hand.copy(), log)


@final
class FinishTurn(Step[LovePosition]):
    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        player = position.player()
        position.in_turn = player.protected = False
        if player.state == DAZED:
            pass_out(position, player, log)


@final
class NextPlayer(Step[LovePosition]):
    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        position.active = position.clockwise(position.active, 1).seat
        if position.active == position.opener:
            if position.round >= position.settings.max_rounds:
                sound_alarm(position, position.active, CAP, log)
                return
            position.round += 1
        if position.player().place == GONE:
            position.steps.append(self)
        else:
            open_turn(position)


START_TURN: Final = StartTurn()
ROCKS_OR_GO_IN: Final = RocksOrGoIn()
DRAW_UP: Final = DrawUp()
PLAY: Final = Play()
FEED_MONKEYS: Final = FeedMonkeys()
DISCARD: Final = Discard()
FINISH_TURN: Final = FinishTurn()
NEXT_PLAYER: Final = NextPlayer()
