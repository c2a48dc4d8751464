# rumpus: compiled
"""Makes a map that is the same from both ends, and reads one back from a record.

A stored map is the square of each point in the top half, then that half's squares in runs:
a count, and `3 * height + ground`.
"""

from typing import Final, final

from rumpus.engine.copying import Copyable
from rumpus.engine.dice import Dice
from rumpus.engine.errors import ChanceError
from rumpus.games.monkey_guns.rules.board import GROUNDS, HIGHEST, OPEN, ROUGH, WATER, Board, Point
from rumpus.games.monkey_guns.rules.geometry import NOWHERE, Grid

SQUARES_PER_HILL: Final = 1500
SQUARES_PER_POND: Final = 1500
STREET: Final = 2
GROUND_OF: Final = bytes([cell % GROUNDS for cell in range(256)])
HEIGHT_OF: Final = bytes([cell // GROUNDS for cell in range(256)])


@final
class Terrain(Copyable):
    """A kind of map. Each pair is of percentages of the board: the rule's, and those drawn."""

    def __init__(self, allowed: tuple[int, int], drawn: tuple[int, int], per_wall: int) -> None:
        self.least, self.most = allowed
        self.drawn = drawn
        self.squares_per_wall = per_wall


PLAINS: Final = Terrain((25, 100), (28, 28), 260)
FOREST: Final = Terrain((50, 100), (55, 70), 700)
RUINS: Final = Terrain((50, 90), (55, 75), 700)
TERRAINS: Final = {"plains": PLAINS, "forest": FOREST, "ruins": RUINS}


def lay_out(grid: Grid, points: int, dice: Dice, kind: str = "plains") -> Board:
    drawn = dice.generate(lambda dice: Sketch(grid.cells(), dice).draw(points, TERRAINS[kind]))
    return read_map(grid, points, drawn, kind)


def read_map(places: Grid, points: int, numbers: list[int], kind: str = "plains") -> Board:
    grid = places.cells()
    pairs, half = points // 2, (grid.size + 1) // 2
    sites, counts, kinds = numbers[:pairs], numbers[pairs::2], numbers[pairs + 1 :: 2]
    if len(counts) != len(kinds) or sum(counts) != half or min(counts) < 1:
        raise ChanceError("the map does not fill the board")
    if min(kinds) < 0 or max(kinds) >= GROUNDS * (HIGHEST + 1):
        raise ChanceError("the map has ground of no known kind")
    third = {grid.square(column, grid.length // 3) for column in range(grid.width)}
    if len(third.intersection(sites)) < pairs:
        raise ChanceError("the map's points are not a third of the way from each end")
    cells = b"".join([bytes([cell]) * count for count, cell in zip(counts, kinds, strict=True)])
    cells += cells[: grid.size - half][::-1]
    terrain, share = TERRAINS[kind], 100 * (len(cells) - cells.count(0))
    if 4 * share < 100 * len(cells):
        raise ChanceError("less than a quarter of the map is terrain")
    if not terrain.least * len(cells) <= share <= terrain.most * len(cells):
        raise ChanceError(f"a map of {kind} is {terrain.least}% to {terrain.most}% terrain")
    centres = [places.middle()] if points % 2 else []
    for site in sites:
        centres += [[places.on_cell(site)], [places.on_cell(grid.mirror(site))]]
    ground, heights = cells.translate(GROUND_OF), cells.translate(HEIGHT_OF)
    return Board(places, ground, heights, [Point(places, centre) for centre in centres])


@final
class Sketch(Copyable):
    """A map being drawn. Every stroke is also made at the other end."""

    def __init__(self, grid: Grid, dice: Dice) -> None:
        self.grid = grid
        self.dice = dice
        self.cells = [0] * grid.size
        self.kept_clear = [False] * grid.size
        self.terrain = 0

    def draw(self, points: int, kind: Terrain) -> list[int]:
        grid = self.grid
        sites = self.sites(points // 2)
        for site in sites + grid.middle():
            for square in grid.around(site, 1):
                self.kept_clear[square] = self.kept_clear[grid.mirror(square)] = True
        if kind is RUINS:
            self.town()
        else:
            for _ in range(self.count(SQUARES_PER_HILL)):
                self.hill()
        for _ in range(self.count(SQUARES_PER_POND)):
            self.patch(self.anywhere(), WATER, False)
        for _ in range(self.count(kind.squares_per_wall)):
            self.wall()
        percent = self.between(kind.drawn[0], kind.drawn[1])
        while 100 * self.terrain < percent * grid.size:
            self.patch(self.anywhere(), ROUGH, kind is not RUINS)
        return sites + self.runs()

    def sites(self, pairs: int) -> list[int]:
        """One in each equal strip of the width. A lone one keeps off the centre line."""
        grid = self.grid
        strips = max(pairs, 2)
        first = self.dice.below(2) if pairs == 1 else 0
        columns = [
            (2 * (first + strip) + 1) * grid.width // (2 * strips) + self.dice.below(5) - 2
            for strip in range(pairs)
        ]
        return [grid.square(column, grid.length // 3) for column in columns]

    def count(self, squares_each: int) -> int:
        """How many of a feature to draw, rounded up or down by lot."""
        return (self.grid.size + self.dice.below(squares_each)) // squares_each

    def between(self, least: int, most: int) -> int:
        return least if least == most else least + self.dice.below(most - least + 1)

    def anywhere(self) -> int:
        return self.dice.below(self.grid.size)

    def nearby(self, square: int, most: int) -> int:
        squares = self.grid.around(square, most)
        return squares[self.dice.below(len(squares))]

    def paint(self, square: int, ground: int, height: int) -> None:
        if square == NOWHERE or self.kept_clear[square]:
            return
        twin = self.grid.mirror(square)
        if self.cells[square] == 0:
            self.terrain += 1 if twin == square else 2
        self.cells[square] = self.cells[twin] = GROUNDS * height + ground

    def height(self, square: int) -> int:
        return self.cells[square] // GROUNDS

    def hill(self) -> None:
        """Two overlapping cones, a level for every two squares from the foot."""
        peak = self.anywhere()
        for summit in (peak, self.nearby(peak, 2)):
            radius = 2 + self.dice.below(3)
            for square in self.grid.around(summit, radius):
                height = 1 + (radius - self.grid.distance(summit, square)) // 2
                self.paint(square, OPEN, max(height, self.height(square)))

    def patch(self, centre: int, ground: int, climbs: bool) -> None:
        """A wood, a pond or a heap of rubble: a few overlapping discs."""
        for _ in range(2 + self.dice.below(2)):
            for square in self.grid.around(centre, 1 + self.dice.below(2)):
                height = self.height(square)
                if self.cells[square] % GROUNDS == OPEN and (climbs or height == 0):
                    self.paint(square, ground, height)
            centre = self.nearby(centre, 3)

    def wall(self) -> None:
        """A straight wall or the corner of a ruin, now and then with a tower at its end."""
        square = self.anywhere()
        ways = self.grid.steps.square_on
        direction = self.dice.below(len(ways))
        height = 1 + self.dice.below(2)
        if self.dice.below(8) == 0:
            self.paint(square, OPEN, HIGHEST)
        for _ in range(1 + self.dice.below(2)):
            for _ in range(2 + self.dice.below(3)):
                if self.cells[square] == 0:
                    self.paint(square, OPEN, height)
                square = self.grid.neighbour(square, ways[direction])
                if square == NOWHERE:
                    return
            direction = (direction + 1) % len(ways)

    def runs(self) -> list[int]:
        runs: list[int] = []
        for cell in self.cells[: (self.grid.size + 1) // 2]:
            if runs and runs[-1] == cell:
                runs[-2] += 1
            else:
                runs += [1, cell]
        return runs

    def town(self) -> None:
        """Rows of houses with streets between, as far as the middle."""
        top, half = self.between(0, STREET), self.grid.length // 2
        while top + 4 < half:
            bottom = min(top + self.between(5, 8), half - 1)
            left = self.between(0, STREET)
            while left + 4 < self.grid.width:
                right = min(left + self.between(5, 9), self.grid.width)
                if self.dice.below(6):
                    self.house(list(range(left, right)), list(range(top, bottom)))
                left = right + STREET
            top = bottom + STREET

    def house(self, xs: list[int], ys: list[int]) -> None:
        """A floor of rubble, and two or three walls, so that a vehicle is never shut in."""
        grid = self.grid
        for y in ys:
            for x in xs:
                self.paint(grid.square(x, y), ROUGH, 0)
        walls = [[grid.square(x, y) for x in xs] for y in (ys[0], ys[-1])]
        walls += [[grid.square(x, y) for y in ys] for x in (xs[0], xs[-1])]
        for _ in range(self.between(1, 2)):
            walls.pop(self.dice.below(len(walls)))
        height = self.between(1, 2)
        for wall in walls:
            breach = self.dice.below(len(wall))
            for square in wall[:breach] + wall[breach + self.between(1, 3) :]:
                self.paint(square, OPEN, height)
