# rumpus: compiled
"""Cohesion: where a squad may stand, and where its figures go when only the leader is told.

A record stores these placements, so each has a check that is looser than the way it is made.
"""

from typing import Final

from rumpus.engine.dice import Dice
from rumpus.engine.errors import ChanceError
from rumpus.games.monkey_guns.rules.cover import square_has_cover
from rumpus.games.monkey_guns.rules.geometry import NOWHERE
from rumpus.games.monkey_guns.rules.pieces import Figure, Unit
from rumpus.games.monkey_guns.rules.position import Battle
from rumpus.games.monkey_guns.rules.reach import NEAR_LEADER, can_reach, squares_in_reach
from rumpus.games.monkey_guns.rules.spots import SMALL_ARMS, Spots, nearest_threat

NEAR_SQUADMATE: Final = 2


def standing(battle: Battle, unit: Unit, squares: list[int]) -> list[bool]:
    """Which figures would stand legally: near the leader, near one who does, or at their gun."""
    grid = battle.grid
    legal = []
    for number, square in enumerate(squares):
        at_gun = square == unit.figures[number].emplacement
        near = square != NOWHERE and grid.distance(square, squares[0]) <= NEAR_LEADER
        legal.append(near or (at_gun and square != NOWHERE))
    grew = True
    while grew:
        grew = False
        for number, square in enumerate(squares):
            if not legal[number] and square != NOWHERE and _links(battle, square, squares, legal):
                legal[number] = grew = True
    return legal


def _links(battle: Battle, square: int, squares: list[int], legal: list[bool]) -> bool:
    for number, other in enumerate(squares):
        if legal[number] and battle.grid.distance(square, other) <= NEAR_SQUADMATE:
            return True
    return False


def follow(
    battle: Battle, unit: Unit, goal: int, dice: Dice, foes: list[Figure], fleeing: bool = False
) -> list[int]:
    """Each figure's square when the leader goes to `goal`."""
    if len(unit.figures) == 1:
        return [goal]
    squares = [goal, *dice.arrange(lambda: gather(battle, unit, goal, foes, fleeing)[1:])]
    _check(battle, unit, squares)
    return squares


def gather(battle: Battle, unit: Unit, goal: int, foes: list[Figure], fleeing: bool) -> list[int]:
    """Each takes on one of `foes` if it can, or else the best spot in its reach."""
    squares = [figure.square for figure in unit.figures]
    squares[0] = goal
    if len(squares) == 1:
        return squares
    spots = Spots(battle, unit, goal)
    unmatched = foes.copy()
    _pick_fight(battle, unmatched, goal)
    stragglers = []
    for number in range(1, len(squares)):
        figure = unit.figures[number]
        if figure.at_emplacement() and not fleeing:
            continue
        spot = _beside(battle, figure, unmatched, squares)
        if spot == NOWHERE:
            spot = _first_open(battle, figure, spots, squares)
        if spot == NOWHERE:
            stragglers.append(number)
        else:
            squares[number] = spot
            _pick_fight(battle, unmatched, spot)
    _catch_up(battle, unit, squares, stragglers)
    return squares


def _is_open(battle: Battle, figure: Figure, square: int, squares: list[int]) -> bool:
    """Nobody takes a squadmate's old square, so that every figure can at least stay put."""
    if square == figure.square:
        return True
    if not battle.has_room(square, figure.square):
        return False
    for taken in squares:
        if battle.grid.overlap(taken, square) and taken != figure.square:
            return False
    return True


def _can_take(battle: Battle, figure: Figure, spot: int, squares: list[int]) -> bool:
    return _is_open(battle, figure, spot, squares) and can_reach(battle, figure, spot, squares[0])


def _first_open(battle: Battle, figure: Figure, spots: Spots, squares: list[int]) -> int:
    gun = figure.emplacement
    is_near = gun != NOWHERE and battle.grid.distance(gun, squares[0]) <= NEAR_LEADER
    if is_near and _can_take(battle, figure, gun, squares):
        return gun
    rank = 0
    while (spot := spots.at(rank)) != NOWHERE and not _can_take(battle, figure, spot, squares):
        rank += 1
    return spot


def _beside(battle: Battle, figure: Figure, foes: list[Figure], squares: list[int]) -> int:
    for foe in foes:
        for spot in battle.grid.beside(foe.square, battle.units[figure.unit].side == 0):
            near = battle.grid.distance(spot, squares[0]) <= NEAR_LEADER
            if near and _can_take(battle, figure, spot, squares):
                return spot
    return NOWHERE


def _pick_fight(battle: Battle, foes: list[Figure], square: int) -> None:
    for number, foe in enumerate(foes):
        if battle.grid.touches(square, foe.square):
            foes.pop(number)
            return


def _catch_up(battle: Battle, unit: Unit, squares: list[int], stragglers: list[int]) -> None:
    """Stragglers join on where they can, and each who moves may give the others a way to."""
    for number in stragglers:
        squares[number] = NOWHERE
    moved = len(stragglers) > 0
    while moved:
        moved = False
        for number in stragglers:
            if not standing(battle, unit, squares)[number]:
                before, squares[number] = squares[number], NOWHERE
                legal = standing(battle, unit, squares)
                squares[number] = _nearest(battle, unit.figures[number], squares, legal)
                moved = moved or squares[number] != before


def _nearest(battle: Battle, figure: Figure, squares: list[int], legal: list[bool]) -> int:
    """The open square in reach nearest to the leader: a legal one, if there is any."""
    best, least = figure.square, 2 * battle.grid.size
    for square in squares_in_reach(battle, figure, figure.square):
        far = battle.grid.distance(square, squares[0])
        if far < least and _is_open(battle, figure, square, squares):
            if far > NEAR_LEADER and not _links(battle, square, squares, legal):
                far += battle.grid.size
            if far < least:
                best, least = square, far
    return best


def _check(battle: Battle, unit: Unit, squares: list[int]) -> None:
    if (
        len(squares) != len(unit.figures)
        or not 0 <= min(squares) <= max(squares) < battle.grid.size
    ):
        raise ChanceError(f"{unit.id} needs one place on the board for each figure")
    if len(battle.grid.apart(squares)) < len(squares):
        raise ChanceError(f"{unit.id} needs one place for each figure, clear of the others")
    for number in range(1, len(squares)):
        figure, square = unit.figures[number], squares[number]
        vacant = battle.standing_on(square).count(unit.index) == battle.bases[square]
        if not vacant or not can_reach(battle, figure, square, squares[0]):
            raise ChanceError(f"{figure.id} cannot get to the place given for it")
    legal = standing(battle, unit, squares)
    for number, figure in enumerate(unit.figures):
        if not legal[number] and _could_do_better(battle, figure, squares[number], squares, legal):
            raise ChanceError(f"{figure.id} is out of cohesion and could have got nearer")


def _could_do_better(
    battle: Battle, figure: Figure, square: int, squares: list[int], legal: list[bool]
) -> bool:
    grid = battle.grid
    for other in squares_in_reach(battle, figure, figure.square):
        nearer = grid.distance(other, squares[0]) < grid.distance(square, squares[0])
        better = nearer or _links(battle, other, squares, legal)
        if better and _is_open(battle, figure, other, squares):
            return True
    return False


def adjustments(battle: Battle, unit: Unit, number: int, start: int) -> list[int]:
    """Where one figure that set out from `start` may stand instead, stranding no squadmate."""
    figure = unit.figures[number]
    squares = [other.square for other in unit.figures]
    before = standing(battle, unit, squares)
    squares[number] = NOWHERE
    without = standing(battle, unit, squares)
    found = []
    for square in squares_in_reach(battle, figure, start):
        if square == figure.square:
            found.append(square)
        elif battle.has_room(square, figure.square) and (
            square == figure.emplacement
            or battle.grid.distance(square, squares[0]) <= NEAR_LEADER
            or _links(battle, square, squares, without)
        ):
            moved = squares.copy()
            moved[number] = square
            after = standing(battle, unit, moved)
            if all(now or not then for then, now in zip(before, after, strict=True)):
                found.append(square)
    return found


def step_out(battle: Battle, unit: Unit, door: int, dice: Dice) -> list[int]:
    """Squares beside a vehicle for a unit that leaves it, and the next nearest if those run out."""
    grid = battle.grid
    free: list[int] = []
    radius = 0
    while len(free) < len(unit.figures):
        radius += 1
        near = grid.around(door, radius, unit.side == 1)
        free = grid.apart([at for at in near if not grid.overlap(at, door) and battle.is_free(at)])
    squares = dice.arrange(lambda: _sheltered(battle, unit, door, free))
    if not len(squares) == len(set(squares).intersection(free)) == len(unit.figures):
        raise ChanceError(f"{unit.id} must get out onto free ground beside the vehicle")
    return squares


def _sheltered(battle: Battle, unit: Unit, door: int, free: list[int]) -> list[int]:
    threat = nearest_threat(battle, unit, door)
    ranked = []
    for order, square in enumerate(free):
        bare = not square_has_cover(battle, square, threat, SMALL_ARMS)
        ranked.append((battle.grid.distance(door, square), bare, order))
    return [free[order] for _, _, order in sorted(ranked)[: len(unit.figures)]]
