# rumpus: compiled
"""Where a squad's figures would like to stand, around their leader."""

from typing import Final, final

from rumpus.engine.copying import Copyable
from rumpus.games.monkey_guns.rules.cover import square_has_cover
from rumpus.games.monkey_guns.rules.geometry import NOWHERE
from rumpus.games.monkey_guns.rules.pieces import Unit
from rumpus.games.monkey_guns.rules.position import Battle
from rumpus.games.monkey_guns.rules.reach import NEAR_LEADER

SMALL_ARMS: Final = 3  # the Damage that a figure looks for cover against


@final
class Spots(Copyable):
    """The squares near the leader, best first.

    A squad does as its leader does, and faces the nearest enemy or hides from it. After that comes
    cover, and then room between figures. Sight is dear, so it is traced only as spots are needed.
    """

    def __init__(self, battle: Battle, unit: Unit, goal: int) -> None:
        self._board = battle.board
        self._threat = nearest_threat(battle, unit, goal)
        self._is_exposed = battle.board.sees(goal, self._threat)
        self._untraced = _by_cover_and_room(battle, unit, goal, self._threat)
        self._untraced.reverse()
        self._best: list[int] = []
        self._rest: list[int] = []

    def at(self, rank: int) -> int:
        """Counting from 0. Past the last, it is `NOWHERE`."""
        while rank >= len(self._best) and self._untraced:
            square = self._untraced.pop()
            is_alike = self._board.sees(square, self._threat) == self._is_exposed
            (self._best if is_alike else self._rest).append(square)
        if rank < len(self._best):
            return self._best[rank]
        rank -= len(self._best)
        return self._rest[rank] if rank < len(self._rest) else NOWHERE


def _by_cover_and_room(battle: Battle, unit: Unit, goal: int, threat: int) -> list[int]:
    ranks: list[list[int]] = [[], [], [], []]
    for square in battle.grid.spread(goal, NEAR_LEADER, unit.side == 1):
        rank = 0 if square_has_cover(battle, square, threat, SMALL_ARMS) else 2
        ranks[rank if battle.grid.is_spaced(square, goal) else rank + 1].append(square)
    spots = ranks[0] + ranks[1] + ranks[2] + ranks[3]
    if not battle.deploying:
        for figure in unit.figures:
            if figure.emplacement != NOWHERE and figure.emplacement in spots:
                spots.remove(figure.emplacement)
    return spots


def nearest_threat(battle: Battle, unit: Unit, square: int) -> int:
    """The square of the nearest enemy leader or vehicle. Before the battle, the middle."""
    grid = battle.grid
    threat, least = NOWHERE, grid.size
    if not battle.deploying:
        for enemy in battle.enemies(unit):
            if enemy.on_board() and grid.distance(square, enemy.square()) < least:
                threat, least = enemy.square(), grid.distance(square, enemy.square())
    return grid.middle()[-unit.side] if threat == NOWHERE else threat
