# rumpus: compiled
"""Pink cards that turn a red one. Whoever turns it takes it over, as though they had played it."""

from rumpus.engine.state import Move
from rumpus.games.monkey_love.rules.cards import NONE, TURNS_BACK, PooCard
from rumpus.games.monkey_love.rules.player import Player
from rumpus.games.monkey_love.rules.position import LovePosition, Played


def add_turns(position: LovePosition, pink: PooCard, player: Player, moves: list[Move]) -> None:
    """It may be turned where it will come to nothing, since that still saves its target."""
    red = position.chain[-1]
    if red.seat == player.seat:
        return
    if pink.turns == TURNS_BACK:
        moves.append(pink.moves.cancel)
        return
    for other in position.players:
        if other is not player and other.seat != red.target and other.in_lab():
            moves.append(pink.moves.turn_on[other.seat])


def turned(red: Played, pink: Played) -> Played:
    return Played(red.card, pink.seat, red.seat if pink.target == NONE else pink.target, True)
