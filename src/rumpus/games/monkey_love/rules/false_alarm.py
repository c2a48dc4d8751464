# rumpus: compiled
"""False Alarm: play restarts with some players in the lab, some outside and some in jail."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log, who
from rumpus.engine.state import Move
from rumpus.games.monkey_love.rules.belongings import abandon_monkeys, discard_cards
from rumpus.games.monkey_love.rules.cards import NO_ROCKS
from rumpus.games.monkey_love.rules.moves import BRIBE, GO_IN, STAY
from rumpus.games.monkey_love.rules.player import IN_JAIL, IN_LAB, OUTSIDE, Player
from rumpus.games.monkey_love.rules.position import NO_CHOICES, RESTARTING, Position, Step, count

BRIBE_PER_PLAYER: Final = 2


def restart(position: Position, drawer: Player, log: Log | None) -> None:
    """Drawing stops. Once those who are out of the lab have chosen, the drawer takes a turn."""
    position.phase, position.active = RESTARTING, drawer.seat
    position.false_alarms += 1
    position.order, position.steps = [], []
    if log is not None:
        text = f"False alarm! Play goes on in the lab, starting with {who(drawer.seat)}."
        log.add("false-alarm", text, {"seat": drawer.seat})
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


def _lock_up(position: Position, player: Player, log: Log | None) -> None:
    abandon_monkeys(position, player, " to the guards", log)
    discard_cards(position, player, player.hand.copy(), log)
    if log is not None:
        price = count(bribe_price(position), "banana")
        text = f"{who(player.seat)} is in jail, and the jailers want {price}."
        log.add("jail", text, {"seat": player.seat})


def bribe_price(position: Position) -> int:
    return BRIBE_PER_PLAYER * position.still_in_game()


def go_in(position: Position, player: Player, log: Log | None) -> None:
    player.place = IN_LAB
    if log is not None:
        log.add("go-in", f"{who(player.seat)} goes back into the lab.", {"seat": player.seat})
    abandon_monkeys(position, player, ", who wanders off into the city", log)


def rock_throwers(player: Player) -> int:
    """The player, and each of their monkeys but Rick."""
    return 1 + player.score() - player.total(NO_ROCKS)


def throw_rocks(player: Player, dice: Dice, log: Log | None) -> bool:
    """Whether some roll shows doubles, which sets off the alarm."""
    for thrown in range(rock_throwers(player)):
        one, other = dice.roll(6), dice.roll(6)
        if log is not None:
            thrower = f"One of {who(player.seat)}'s monkeys" if thrown else who(player.seat)
            result = "doubles, and a window breaks" if one == other else "a miss"
            data = {"seat": player.seat, "dice": [one, other], "why": "rocks"}
            log.add("roll", f"{thrower} throws a rock, {one} and {other}: {result}.", data)
        if one == other:
            return True
    return False


@final
class StayOrGoIn(Step):
    def __init__(self, escaped: int) -> None:
        self.escaped = escaped

    def seat(self, position: Position) -> int:
        return self.escaped

    def choices(self, position: Position) -> list[Move]:
        return [STAY, GO_IN]

    def choose(self, position: Position, move: Move, dice: Dice, log: Log | None) -> None:
        if move is GO_IN:
            go_in(position, position.players[self.escaped], log)
        elif log is not None:
            log.add("stay", f"{who(self.escaped)} stays outside.", {"seat": self.escaped})

    def name(self) -> str:
        return "outside"

    def prompt(self, position: Position) -> str:
        return "stay outside with the monkeys, or go back in without them"


@final
class Bribe(Step):
    """Offered at the restart, and after Step 1 of each turn in jail."""

    def __init__(self, prisoner: int) -> None:
        self.prisoner = prisoner

    def seat(self, position: Position) -> int:
        return self.prisoner

    def choices(self, position: Position) -> list[Move]:
        can_pay = position.players[self.prisoner].bananas >= bribe_price(position)
        return [BRIBE, STAY] if can_pay else NO_CHOICES

    def choose(self, position: Position, move: Move, dice: Dice, log: Log | None) -> None:
        player, price = position.players[self.prisoner], bribe_price(position)
        if move is BRIBE:
            player.bananas -= price
            player.place = IN_LAB
            if log is not None:
                text = f"{who(player.seat)} bribes the jailers with {price} bananas."
                log.add("bribe", text, {"seat": player.seat, "cost": price})
        elif log is not None:
            log.add("wait", f"{who(player.seat)} stays in jail.", {"seat": player.seat})

    def name(self) -> str:
        return "jail"

    def prompt(self, position: Position) -> str:
        return "bribe the jailers, or stay in jail"
