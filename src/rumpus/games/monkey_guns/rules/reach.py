# rumpus: compiled
"""Where a figure can go in one move. Friends can be passed through, and enemies cannot."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rumpus.engine.state import Move
from rumpus.games.monkey_guns.rules.board import FLIES
from rumpus.games.monkey_guns.rules.geometry import NOWHERE
from rumpus.games.monkey_guns.rules.paths import BARRED, OUT_OF_REACH, Reach
from rumpus.games.monkey_guns.rules.pieces import Figure, Unit
from rumpus.games.monkey_guns.rules.position import Battle

NEAR_LEADER: Final = 6


def reach(battle: Battle, figure: Figure, start: int, goal: int = NOWHERE) -> Reach:
    """Given the `goal` of its unit, only the places near that are sure to be found."""
    side, speed, gait = battle.units[figure.unit].side, figure.speed(), figure.body.gait
    known, size = battle.reaches[side], battle.grid.size
    whole = ((speed * 2 * FLIES + gait) * size + start) * (size + 1)
    key = whole if whole in known else whole + goal - NOWHERE
    found = known.get(key)
    if found is None:
        blocked = []
        for enemy in battle.armies[1 - side]:
            if enemy.on_board():
                for other in enemy.figures:
                    if battle.grid.distance(start, other.square) <= speed + 1:
                        blocked.append(other.square)
                        blocked.extend(battle.grid.overlapping(other.square))
        found = known[key] = battle.board.going(gait).flood(
            [start], battle.grid.budget(speed), blocked, goal, NEAR_LEADER
        )
    return found


def squares_in_reach(battle: Battle, figure: Figure, start: int) -> vec[i64]:
    """Taken or not. Before the battle, a figure may go anywhere in its side's zone."""
    if battle.deploying:
        return vec[i64](battle.settings.zones[battle.units[figure.unit].side].squares)
    return reach(battle, figure, start).squares


def can_reach(battle: Battle, figure: Figure, square: int, goal: int = NOWHERE) -> bool:
    """Giving the `goal` of its unit only shortens the search."""
    if battle.deploying:
        return battle.settings.zones[battle.units[figure.unit].side].has(square)
    if battle.grid.distance(figure.square, square) > figure.speed():
        return False
    if can_walk_straight(battle, figure, square):
        return True
    if goal != NOWHERE and battle.grid.distance(square, goal) > NEAR_LEADER:
        goal = NOWHERE
    return reach(battle, figure, figure.square, goal).spent[square] != OUT_OF_REACH


def can_walk_straight(battle: Battle, figure: Figure, goal: int) -> bool:
    """Most squares in reach are found this way, without a search."""
    grid, going = battle.grid, battle.board.going(figure.body.gait)
    side = battle.units[figure.unit].side
    left = grid.budget(figure.speed())
    square = figure.square
    while square != goal:
        direction = grid.step_toward(square, goal)
        cost = going.cost(square, direction)
        if cost == BARRED or cost > left:
            return False
        left -= cost
        square += grid.stride_table[grid.stride_rows[square] + direction]
        if battle.bases[square]:
            for unit in battle.standing_on(square):
                if battle.units[unit].side != side:
                    return False
    return True


def destinations(battle: Battle, unit: Unit) -> list[int]:
    """Where the leader or the vehicle may end a move. It may stay, to regroup or to turn."""
    leader = unit.figures[0]
    squares = squares_in_reach(battle, leader, leader.square)
    return [square for square in squares if battle.has_room(square, leader.square)]


def moves_to_destinations(battle: Battle, unit: Unit) -> list[Move]:
    """One for each of the `destinations`, without a list of those, which is slow to make."""
    leader, settings = unit.figures[0], battle.settings
    squares = squares_in_reach(battle, leader, leader.square)
    return [settings.to(square) for square in squares if battle.has_room(square, leader.square)]


def route(battle: Battle, figure: Figure, goal: int) -> list[int]:
    return battle.board.going(figure.body.gait).route(reach(battle, figure, figure.square), goal)


def cost_to(battle: Battle, figure: Figure, goal: int) -> int:
    """How much of its Speed a figure spends to get there."""
    return battle.grid.paid(reach(battle, figure, figure.square).spent[goal])
