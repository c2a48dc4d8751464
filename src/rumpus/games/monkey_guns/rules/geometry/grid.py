# rumpus: compiled
"""What every board can be asked.

A place where a figure can stand is one number, which the rules call a square on any board. Terrain
lies on cells an inch across. Distances are whole inches, and a square or a hex is one inch.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from rumpus.engine.copying import Copyable

NOWHERE: Final = -1
# The edges of the board.
NORTH: Final = 0
EAST: Final = 1
SOUTH: Final = 2
WEST: Final = 3
ONWARD: Final = 3  # how many ways a path may go on without turning sharply
NONE: Final[list[int]] = []


@final
class Words(Copyable):
    """What the board is called, and its unit of distance, and a place on it."""

    def __init__(self, board: str, unit: str, place: str, compass: list[str]) -> None:
        self.board = board
        self.unit = unit
        self.place = place
        self.compass = compass


@final
class Steps(Copyable):
    """The ways in which a path can go on from a place, and their lengths, `inch` to the inch.

    `headings` gives the facing of each way that has one. Those come first, clockwise. `square_on`
    lists the ways that leave a cell by one of its sides.
    """

    def __init__(
        self,
        ways: list[tuple[int, int]],
        lengths: list[int],
        inch: int,
        headings: list[int],
        square_on: list[int],
    ) -> None:
        self.count = len(ways)
        self.across = [across for across, _ in ways]
        self.down = [down for _, down in ways]
        self.back = [ways.index((-across, -down)) for across, down in ways]
        # Every way, and then for each, itself and the one to either side of it.
        angles = [math.atan2(across, down) for across, down in ways]
        ring = [angles.index(angle) for angle in sorted(angles)]
        self.onward = bytes(range(len(ways))) + b"".join(
            [
                bytes(sorted([ring[(ring.index(way) + veer) % len(ring)] for veer in (-1, 0, 1)]))
                for way in range(len(ways))
            ]
        )
        self.lengths = lengths
        self.inch = inch
        self.headings = headings
        self.square_on = square_on


class Grid(Copyable):
    """`columns` by `rows` places. If `stagger` is 1, odd rows sit half a place to the right, and
    offsets across are counted in halves.
    """

    def __init__(
        self, words: Words, steps: Steps, width: int, length: int, fineness: int, stagger: int
    ) -> None:
        self.words = words
        self.steps = steps
        self.compass = words.compass
        self.quarter = len(words.compass) // 4
        self.width = width
        self.length = length
        self.fineness = fineness  # places to the inch
        self.columns = columns = fineness * (width - 1) + 1
        self.rows = rows = fineness * (length - 1) + 1
        self.density = fineness * fineness  # places to a cell
        self.size = columns * rows
        self._stagger = stagger
        self._xs = bytes(
            [(x << stagger) + (y & stagger) for y in range(rows) for x in range(columns)]
        )
        self._ys = bytes([y for y in range(rows) for _ in range(columns)])
        self._strides = [
            [
                down * columns + ((odd + across) >> stagger)
                for across, down in zip(steps.across, steps.down, strict=True)
            ]
            for odd in (0, stagger)
        ]
        # The strides from any place are those in `stride_table` from its entry in `stride_rows` on.
        self.stride_table = vec[i64](self._strides[0] + self._strides[1])
        self.stride_rows = bytes([(y & 1) * steps.count for y in self._ys])
        self._discs: dict[int, list[tuple[int, int]]] = {}

    def square(self, x: int, y: int) -> int:
        """The place in the middle of the cell in column x and row y."""
        return self.fineness * (y * self.columns + x)

    def cells(self) -> "Grid":
        """The grid that terrain lies on."""
        return self

    def on_cell(self, cell: int) -> int:
        return self.square(cell % self.width, cell // self.width)

    def underfoot(self, ground: bytes, heights: bytes) -> tuple[bytes, bytes]:
        """The ground and height of each place, from those of each cell."""
        return ground, heights

    def at(self, square: int) -> list[int | float]:
        return [square % self.columns, square // self.columns]

    def name(self, square: int) -> str:
        x, y = self.at(square)
        return f"{x},{y}"

    def nearest(self, x: float, y: float) -> int:
        """The place that is `at` these numbers, or most nearly so."""
        column = min(max(round(x * self.fineness), 0), self.columns - 1)
        row = min(max(round(y * self.fineness), 0), self.rows - 1)
        return row * self.columns + column

    def from_edge(self, square: int, edge: int) -> int:
        """Whole inches, rounded up, between an edge and a figure: 0 if it stands against it."""
        if edge in (SOUTH, EAST):
            square = self.mirror(square)
        gap = self._xs[square] >> self._stagger if edge & 1 else self._ys[square]
        return (gap + self.fineness - 1) // self.fineness

    def mirror(self, square: int) -> int:
        """The same place as seen from the other end."""
        return self.size - 1 - square

    def middle(self) -> list[int]:
        """The one, two or four places that meet at the centre."""
        xs = sorted({(self.columns - 1) // 2, self.columns // 2})
        ys = sorted({(self.rows - 1) // 2, self.rows // 2})
        return [y * self.columns + x for y in ys for x in xs]

    def offset(self, start: int, goal: int) -> tuple[float, float]:
        """Inches east and south from one place to another."""
        across, down = self._xs[goal] - self._xs[start], self._ys[goal] - self._ys[start]
        return across / self.fineness, down / self.fineness

    def distance(self, one: int, other: int) -> int:
        raise NotImplementedError

    def touches(self, one: int, other: int) -> bool:
        """Whether figures on two places are beside each other."""
        return self.distance(one, other) == 1

    def overlap(self, one: int, other: int) -> bool:
        """Whether figures on two places would be in each other's way."""
        return one == other

    def overlapping(self, square: int) -> list[int]:
        """The other places that a figure on this one leaves no room on."""
        return NONE

    def apart(self, squares: list[int]) -> list[int]:
        """These places, less each that would overlap one kept before it."""
        return list(dict.fromkeys(squares))

    def shifted(self, square: int, across: i64, down: i64) -> int:
        x: i64 = self._xs[square]
        y: i64 = self._ys[square]
        columns: i64 = self.columns
        stagger: i64 = self._stagger
        x = (x + across) >> stagger
        y += down
        if 0 <= x < columns and 0 <= y < self.rows:
            return y * columns + x
        return NOWHERE

    def neighbour(self, square: int, way: int) -> int:
        return self.shifted(square, self.steps.across[way], self.steps.down[way])

    def beyond(self, layer: bytes, way: int, missing: int) -> bytes:
        """From a byte for each place, that of its neighbour one way, or else `missing`."""
        across, down = self.steps.across[way], self.steps.down[way]
        margin, rows = bytes([missing]) * self.columns, self.in_rows(layer)
        moved = []
        for y in range(self.rows):
            row = rows[y + down] if 0 <= y + down < self.rows else margin
            start = self.columns + (((y & self._stagger) + across) >> self._stagger)
            moved.append((margin + row + margin)[start : start + self.columns])
        return b"".join(moved)

    def in_rows(self, layer: bytes) -> list[bytes]:
        return [layer[at : at + self.columns] for at in range(0, self.size, self.columns)]

    def strides(self, square: int) -> list[int]:
        """What each way adds to a place's number, if it stays on the board."""
        return self._strides[self._ys[square] & 1]

    def around(self, square: int, radius: int, flipped: bool = False) -> list[int]:
        """The places within a radius, nearest first. `flipped` breaks ties from the other end."""
        if radius not in self._discs:
            self._discs[radius] = self._disc(radius)
        return self._laid(square, self._discs[radius], flipped)

    def spread(self, square: int, radius: int, flipped: bool = False) -> list[int]:
        """As many of the places `around` as figures could stand on together."""
        return self.around(square, radius, flipped)

    def beside(self, square: int, flipped: bool = False) -> list[int]:
        """The places that it `touches`, nearest first."""
        return self.around(square, 1, flipped)[1:]

    def _disc(self, radius: int) -> list[tuple[int, int]]:
        raise NotImplementedError

    def _laid(self, square: int, offsets: list[tuple[int, int]], flipped: bool) -> list[int]:
        sign: i64 = -1 if flipped else 1
        squares = []
        for across, down in offsets:
            near = self.shifted(square, sign * across, sign * down)
            if near != NOWHERE:
                squares.append(near)
        return squares

    def is_spaced(self, one: int, other: int) -> bool:
        """Whether two places are on a lattice that leaves a gap between figures."""
        raise NotImplementedError

    def budget(self, speed: int) -> int:
        """The longest path that a Speed pays for."""
        return self.steps.inch * speed

    def paid(self, spent: int) -> int:
        """The least Speed that pays for a path."""
        return (spent + self.steps.inch - 1) // self.steps.inch

    def step_toward(self, start: int, goal: int) -> int:
        """The way of the first step of a shortest walk over open ground."""
        raise NotImplementedError

    def ways_toward(self, start: int, goal: int) -> list[int]:
        """Every way, from the one that points most nearly at a place."""
        east, south = self.offset(start, goal)
        ranked = []
        for way in range(self.steps.count):
            onto = self.neighbour(start, way)
            if onto != NOWHERE:
                x, y = self.offset(start, onto)
                ranked.append((round(-(x * east + y * south) / (x * x + y * y) ** 0.5, 6), way))
        return [way for _, way in sorted(ranked)]

    def turned(self, facing: int, by: int) -> int:
        return (facing + by) % len(self.compass)

    def quarter_turned(self, facing: int, quarters: int) -> int:
        """Clockwise. From 0, this gives the facing toward an edge."""
        return self.turned(facing, quarters * self.quarter)

    def bearing(self, start: int, goal: int) -> int:
        """The facing that points most nearly at a place."""
        raise NotImplementedError

    def in_arc(self, origin: int, facing: int, target: int) -> bool:
        """An arc is 45 degrees to either side of a facing, edges included."""
        raise NotImplementedError

    def sees(self, heights: bytes, one: int, other: int) -> bool:
        """Sight runs from one level above a place to one level above the other."""
        raise NotImplementedError

    def screens(self, viewer: int, target: int) -> tuple[int, int]:
        """The place on the sight line just before the target, twice, or the two that share it."""
        raise NotImplementedError
