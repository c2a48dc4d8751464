# rumpus: compiled
"""What the bot needs in an ambush: a map to pick, a way out, and whom to stop first."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from rumpus.engine.copying import Copyable
from rumpus.games.monkey_guns.bot.harm import SCRAP
from rumpus.games.monkey_guns.rules.board import OPEN
from rumpus.games.monkey_guns.rules.leaving import at_exit
from rumpus.games.monkey_guns.rules.paths import OUT_OF_REACH
from rumpus.games.monkey_guns.rules.pieces import Unit
from rumpus.games.monkey_guns.rules.position import Battle
from rumpus.games.monkey_guns.rules.scenarios.ambush import IN_DOUBT, Ambush, scrap_escaped

# Percentages of a unit's scrap: for each move nearer an exit, and for standing in one.
A_MOVE_NEARER: Final = 80
AT_THE_EXIT: Final = 80
URGENCY: Final = 50  # the percentage added to harm done to a unit that could leave next turn


@final
class Flight(Copyable):
    """A defending unit's way out, by the ground that it can cross."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        leader, grid = unit.figures[0], battle.grid
        exits = battle.settings.exits[unit.side]
        self.ways = battle.board.ways_to(exits, leader.body.gait)
        self.move = grid.budget(leader.speed())
        scrap = unit.scrap() + sum([rider.scrap() for rider in battle.passengers(unit)])
        is_trapped = self.ways.spent[leader.square] == OUT_OF_REACH
        self.worth = 0 if is_trapped else scrap * SCRAP
        self.exits = exits.squares

    def pull(self, square: int) -> int:
        spent = self.ways.spent[square]
        if spent == 0:
            return self.worth * AT_THE_EXIT // 100
        return -(self.worth * A_MOVE_NEARER * min(spent, 20 * self.move) // (100 * self.move))

    def furthest(self, battle: Battle, squares: vec[i64]) -> int:
        """The first of the free squares that are nearest an exit."""
        best = squares[0]
        for square in squares:
            if self.ways.spent[square] < self.ways.spent[best] and battle.is_free(square):
                best = square
        return best


def harm_that_counts(battle: Battle, enemy: Unit, harm: int) -> int:
    """Harm matters little to a platoon whose fate is settled, and most to one about to leave."""
    ambush = battle.settings.scenario
    if not isinstance(ambush, Ambush) or enemy.side != ambush.defender:
        return harm
    if ambush.fates(battle)[enemy.platoon] != IN_DOUBT:
        return harm // 2
    return harm + harm * URGENCY // 100 if at_exit(battle, enemy) and not enemy.pinned else harm


def likes_the_map(battle: Battle) -> bool:
    """The attacker wants the defender to start with no more shelter than the map has at large."""
    board, zone = battle.board, battle.settings.zones[1 - battle.side].squares
    bare = [board.ground[at] == OPEN and not board.heights[at] for at in range(battle.grid.size)]
    return len([at for at in zone if bare[at]]) * len(bare) >= bare.count(True) * len(zone)


def defenders_lead(battle: Battle, ambush: Ambush) -> float:
    """The scrap that should get away, less the scrap that must, as a share of all."""
    army, brought = battle.armies[ambush.defender], battle.settings.scrap[ambush.defender]
    hopes = 100 * scrap_escaped(army)
    for unit in army:
        if unit.alive():
            hopes += unit.scrap() * (30 if unit.pinned else 75 if at_exit(battle, unit) else 45)
    return (hopes - battle.settings.escape_percent * brought) / max(100 * brought, 1)
