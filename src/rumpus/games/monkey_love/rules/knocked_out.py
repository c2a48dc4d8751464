# rumpus: compiled
"""Being knocked out, and the Concussion Protocol."""

from typing import Final

from rumpus.engine.events import Log
from rumpus.games.monkey_love.rules.belongings import abandon_monkeys, discard_cards
from rumpus.games.monkey_love.rules.player import AWAKE, DAZED, GONE, NO_CARDS, OUT, Player
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.rules.triggers import KNOCKED_OUT
from rumpus.games.monkey_love.show import tell

CONCUSSIONS: Final = 3


def knock_out(position: LovePosition, player: Player, why: str, log: Log | None) -> None:
    """Out until the end of their next turn. During their own turn, that starts when it ends."""
    if player.state != AWAKE and not position.settings.piling_on:
        return
    player.knockouts += 1
    player.state = DAZED
    in_own_turn = position.in_turn and position.active == player.seat
    if log is not None:
        tell.knocked_out(log, player.seat, in_own_turn, why)
    if not in_own_turn:
        pass_out(position, player, log)


def pass_out(position: LovePosition, player: Player, log: Log | None) -> None:
    player.state = OUT
    position.stir(player, KNOCKED_OUT)
    if position.settings.concussion and player.knockouts >= CONCUSSIONS:
        _send_home(position, player, log)


def wake(position: LovePosition, player: Player) -> None:
    player.state = AWAKE
    player.overdosed = False
    player.protected = position.settings.mercy


def discard_lasting(position: LovePosition, player: Player, log: Log | None) -> None:
    lost, player.lasting = player.lasting, NO_CARDS
    position.discards += lost
    if log is not None and lost:
        tell.expired(log, player.seat, lost)


def _send_home(position: LovePosition, player: Player, log: Log | None) -> None:
    player.place = GONE
    if log is not None:
        tell.sent_home(log, player.seat, position.round)
    abandon_monkeys(position, player, "", log)
    discard_cards(position, player, player.hand.copy(), log)
    discard_lasting(position, player, log)
    lab_is_empty = not any(other.in_lab() for other in position.players)
    position.deserted = lab_is_empty or position.still_in_game() == 1
