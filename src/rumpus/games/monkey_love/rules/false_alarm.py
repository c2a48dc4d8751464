# rumpus: compiled
"""False Alarm: play restarts with some players in the lab, some outside and some in jail."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.engine.steps import NO_CHOICES, Step
from rumpus.games.monkey_love.rules.belongings import abandon_monkeys, discard_cards
from rumpus.games.monkey_love.rules.cards import NO_ROCKS
from rumpus.games.monkey_love.rules.knocked_out import discard_lasting
from rumpus.games.monkey_love.rules.moves import BRIBE, GO_IN, STAY
from rumpus.games.monkey_love.rules.player import IN_JAIL, IN_LAB, OUTSIDE, Player
from rumpus.games.monkey_love.rules.position import RESTARTING, LovePosition
from rumpus.games.monkey_love.show import tell

BRIBE_PER_PLAYER: Final = 2


def restart(position: LovePosition, drawer: Player, log: Log | None) -> None:
    """Drawing stops. Once those who are out of the lab have chosen, the drawer takes a turn."""
    position.phase, position.active = RESTARTING, drawer.seat
    position.false_alarms += 1
    position.order, position.steps = [], []
    if log is not None:
        tell.false_alarm(log, drawer.seat)
    for player in position.players:
        player.throws = 0
        if player.place == IN_JAIL:
            _lock_up(position, player, log)
    for places in range(len(position.players) - 1, 0, -1):
        player = position.clockwise(drawer.seat, places)
        if player.place == OUTSIDE:
            position.steps.append(StayOrGoIn(player.seat))
        elif player.place == IN_JAIL:
            position.steps.append(Bribe(player.seat))


def _lock_up(position: LovePosition, player: Player, log: Log | None) -> None:
    abandon_monkeys(position, player, tell.CONFISCATED, log)
    discard_cards(position, player, player.hand.copy(), log)
    discard_lasting(position, player, log)
    if log is not None:
        tell.jailed(log, player.seat, bribe_price(position))


def bribe_price(position: LovePosition) -> int:
    return BRIBE_PER_PLAYER * position.still_in_game()


def go_in(position: LovePosition, player: Player, log: Log | None) -> None:
    player.place = IN_LAB
    if log is not None:
        tell.goes_in(log, player.seat)
    abandon_monkeys(position, player, tell.LEFT_OUTSIDE, log)


def rock_throwers(player: Player) -> int:
    """The player, and each of their monkeys but Rick."""
    return 1 + player.score() - player.total(NO_ROCKS)


def throw_rocks(player: Player, dice: Dice, log: Log | None) -> bool:
    """Whether some roll shows doubles, which sets off the alarm."""
    for thrown in range(rock_throwers(player)):
        one, other = dice.roll(6), dice.roll(6)
        if log is not None:
            tell.rock_roll(log, player.seat, thrown > 0, one, other)
        if one == other:
            return True
    return False


@final
class StayOrGoIn(Step[LovePosition]):
    def __init__(self, escaped: int) -> None:
        self.escaped = escaped

    def seat(self, position: LovePosition) -> int:
        return self.escaped

    def choices(self, position: LovePosition) -> list[Move]:
        return [STAY, GO_IN]

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        if move is GO_IN:
            go_in(position, position.players[self.escaped], log)
        elif log is not None:
            tell.stays_outside(log, self.escaped)


@final
class Bribe(Step[LovePosition]):
    """Offered at the restart, and after Step 1 of each turn in jail."""

    def __init__(self, prisoner: int) -> None:
        self.prisoner = prisoner

    def seat(self, position: LovePosition) -> int:
        return self.prisoner

    def choices(self, position: LovePosition) -> list[Move]:
        can_pay = position.players[self.prisoner].bananas >= bribe_price(position)
        return [BRIBE, STAY] if can_pay else NO_CHOICES

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        player, price = position.players[self.prisoner], bribe_price(position)
        if move is BRIBE:
            player.bananas -= price
            player.place = IN_LAB
            if log is not None:
                tell.bribes(log, player.seat, price)
        elif log is not None:
            tell.stays_in_jail(log, player.seat)
