# rumpus: compiled
"""The ground: what a step costs, and where a move can go."""

from typing import Final, final

from rumpus.engine.copying import Copyable
from rumpus.games.monkey_guns.rules.firing_arc import Lookouts
from rumpus.games.monkey_guns.rules.geometry import Grid
from rumpus.games.monkey_guns.rules.paths import BARRED, Going, Reach
from rumpus.games.monkey_guns.rules.zones import Zone

OPEN: Final = 0
ROUGH: Final = 1
WATER: Final = 2
HIGHEST: Final = 4
HOLD_RADIUS: Final = 3

# A gait is any of these added together. A primate's is 0.
CLIMBS_FREELY: Final = 1
CANNOT_CLIMB: Final = 2
IGNORES_ROUGH: Final = 4
FLIES: Final = 8

MOST_LOOKOUTS: Final = 32  # a search tries a gun in very many places

# A kind of step is one byte: 16 times the height that it leaves, plus the footing that it finds.
GROUNDS: Final = 3
OFF_THE_BOARD: Final = 15  # any other footing is `GROUNDS * height + ground`


def price(length: int, inch: int, ground: int, rise: int, gait: int) -> int:
    """Water, rough ground and climbing count double, once. A level is an inch to climb."""
    if gait & FLIES:
        return length + (0 if gait & CLIMBS_FREELY else 2 * inch * max(rise, 0))
    slow = ground == WATER or (ground == ROUGH and not gait & IGNORES_ROUGH)
    if rise == 0:
        return 2 * length if slow else length
    if gait & CANNOT_CLIMB:
        return BARRED
    cliff = inch * (abs(rise) - 1)
    if gait & CLIMBS_FREELY:
        return (2 * length if slow else length) + cliff
    return length + max(length, inch) + 2 * cliff


def _prices(length: int, inch: int, gait: int) -> bytes:
    prices = [BARRED] * 256
    for height in range(HIGHEST + 1):
        for footing in range(OFF_THE_BOARD):
            rise = footing // GROUNDS - height
            prices[16 * height + footing] = price(length, inch, footing % GROUNDS, rise, gait)
    return bytes(prices)


def _packed(high: bytes, times: int, low: bytes) -> bytes:
    """`high * times + low` for each place. Read as one long number, a layer is summed at once."""
    return (int.from_bytes(high) * times + int.from_bytes(low)).to_bytes(len(low))


@final
class Point(Copyable):
    """A victory point. The central one lies between places if it must, to favour no end."""

    def __init__(self, grid: Grid, centre: list[int]) -> None:
        self.centre = centre
        self.squares = sorted({near for at in centre for near in grid.around(at, HOLD_RADIUS)})


@final
class Board(Copyable):
    """A map. It never changes, so every copy of a battle shares it and what it has worked out.

    It is made from the ground and heights of its cells, and has those of each place.
    """

    def __init__(self, grid: Grid, ground: bytes, heights: bytes, points: list[Point]) -> None:
        self.grid = grid
        self.cell_ground = ground
        self.cell_heights = heights
        self.ground, self.heights = grid.underfoot(ground, heights)
        self.points = points
        # Bit n of a square's entry is set if it is close enough to hold point n.
        holds = [0] * grid.size
        for number, point in enumerate(points):
            for square in point.squares:
                holds[square] |= 1 << number
        self.holds = bytes(holds)
        self._footings = _packed(self.heights, GROUNDS, self.ground)
        self._kinds_of_step = [
            _packed(self.heights, 16, grid.beyond(self._footings, way, OFF_THE_BOARD))
            for way in range(grid.steps.count)
        ]
        self._goings: dict[int, Going] = {}
        self._ways: dict[tuple[Zone, int], Reach] = {}
        self._sights: dict[int, int] = {}
        self._lookouts: dict[int, Lookouts] = {}

    def ways_to(self, zone: Zone, gait: int) -> Reach:
        """What it costs to get to a zone from each square, if nobody is in the way."""
        if (zone, gait) not in self._ways:
            most = self.grid.budget(2 * self.grid.length)
            self._ways[zone, gait] = self.going(gait).flood(zone.squares, most, [])
        return self._ways[zone, gait]

    def sees(self, one: int, other: int) -> bool:
        return self.grid.sees(self.heights, one, other)

    def sees_from_near(self, origin: int, radius: int, target: int) -> bool:
        """Whether any place within a radius has the target in sight."""
        if self.grid.distance(origin, target) <= radius:
            return True
        key = radius * self.grid.size + origin
        if key not in self._lookouts:
            if len(self._lookouts) == MOST_LOOKOUTS:
                self._lookouts.clear()
            self._lookouts[key] = Lookouts(self.grid, self.heights, origin, radius)
        return self._lookouts[key].see(target)

    def sight_from(self, square: int) -> int:
        """Bit n is set if square n is in sight."""
        if square not in self._sights:
            squares = range(self.grid.size - 1, -1, -1)
            digits = ["1" if self.sees(square, other) else "0" for other in squares]
            self._sights[square] = int("".join(digits), 2)
        return self._sights[square]

    def going(self, gait: int) -> Going:
        if gait not in self._goings:
            self._goings[gait] = Going(self.grid, self._costs(gait), self._uneven(gait))
        return self._goings[gait]

    def _costs(self, gait: int) -> bytes:
        """A board has many steps but few kinds of step, so each kind is priced once."""
        steps = self.grid.steps
        costs = bytearray(self.grid.size * steps.count)
        prices = {length: _prices(length, steps.inch, gait) for length in set(steps.lengths)}
        for way, kinds in enumerate(self._kinds_of_step):
            costs[way :: steps.count] = kinds.translate(prices[steps.lengths[way]])
        return bytes(costs)

    def _uneven(self, gait: int) -> bytes:
        feels = [GROUNDS * (n // GROUNDS) + price(1, 1, n % GROUNDS, 0, gait) for n in range(16)]
        feel = bytes(feels * 16)
        own, differences = int.from_bytes(self._footings.translate(feel)), 0
        for kinds in self._kinds_of_step:
            differences |= own ^ int.from_bytes(kinds.translate(feel))
        return differences.to_bytes(self.grid.size)
