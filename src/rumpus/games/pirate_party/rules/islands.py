# rumpus: compiled
"""Set-up: three islands of sticky notes, in shapes drawn by lot.

Hexes are numbered 0 to 17 across the islands and named A1 to C8. A layout gives each in turn as
`q, r, pink`, in axial coordinates within its own island.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from rumpus.engine.copying import Copyable
from rumpus.engine.dice import Dice
from rumpus.engine.errors import ChanceError

SIZES: Final = [4, 6, 8]
LETTERS: Final = "ABC"
HEXES: Final = 18
HEXES_OF: Final = [vec[i64](range(0, 4)), vec[i64](range(4, 10)), vec[i64](range(10, 18))]
ISLAND_OF: Final = bytes([island for island, size in enumerate(SIZES) for _ in range(size)])
HEX_NAMES: Final = [f"{LETTERS[i]}{n + 1}" for i, size in enumerate(SIZES) for n in range(size)]
# Every group that one island's hexes can make. Add a bit for each to the island's empty group.
GROUPS: Final = [
    vec[i64]([hex for hex in hexes if (bits >> (hex - hexes[0])) & 1])
    for hexes in HEXES_OF
    for bits in range(1 << len(hexes))
]
EMPTY_GROUP: Final = [number for number, group in enumerate(GROUPS) if len(group) == 0]
MOST_PINK: Final = 2
REACH: Final = 7  # no hex of an eight-hex island is farther from its first
ROW: Final = 16  # while an island grows, a place is one number: its q in rows, and then its r
FIRST_PLACE: Final = REACH * ROW + REACH
WAYS: Final = [ROW, ROW - 1, -1, -ROW, 1 - ROW, 1]


@final
class Hex(Copyable):
    def __init__(self, q: i64, r: i64, pink: bool, around: i64) -> None:
        self.q = q
        self.r = r
        self.pink = pink
        self.around = around  # which of the `GROUPS` its neighbours are

    @property
    def neighbours(self) -> vec[i64]:
        return GROUPS[self.around]

    def distance(self, other: "Hex") -> i64:
        """In hexes as the gull flies."""
        dq, dr = self.q - other.q, self.r - other.r
        return (abs(dq) + abs(dr) + abs(dq + dr)) >> 1


def draw_layout(dice: Dice) -> list[int]:
    layout: list[int] = []
    for size in SIZES:
        start = len(layout)
        for place in _grow_island(size, dice):
            layout.append(place // ROW - REACH)
            layout.append(place % ROW - REACH)
            layout.append(0)
        for _ in range(dice.roll(MOST_PINK)):
            layout[start + dice.below(size) * 3 + 2] = 1
    return layout


def _grow_island(size: i64, dice: Dice) -> vec[i64]:
    """Stick one note at a time beside a random earlier one."""
    places = vec[i64]([FIRST_PLACE], capacity=size)
    while len(places) < size:
        lot: i64 = dice.below(len(places) * 6)
        place = places[lot // 6] + WAYS[lot % 6]
        if place not in places:
            places = append(places, place)
    return places


def lay_out(layout: list[int]) -> vec[Hex]:
    """The hexes of a layout, which may come from a record and so is checked."""
    if len(layout) != HEXES * 3:
        raise ChanceError(f"the islands must have {HEXES} hexes")
    hexes = vec[Hex](capacity=HEXES)
    for island, numbers in enumerate(HEXES_OF):
        first, alone, pinks = numbers[0], EMPTY_GROUP[island], 0
        for number in numbers:
            q, r, pink = layout[number * 3], layout[number * 3 + 1], layout[number * 3 + 2]
            if abs(q) > REACH or abs(r) > REACH or not 0 <= pink <= 1:
                raise ChanceError(f"hex {HEX_NAMES[number]} is not a possible one")
            hex = Hex(q, r, pink == 1, alone)
            hexes = append(hexes, hex)
            _join(hexes, first, number)
            if number > first and hex.around == alone:
                raise ChanceError(f"hex {HEX_NAMES[number]} is not joined to its island")
            pinks += pink
        if not 1 <= pinks <= MOST_PINK:
            raise ChanceError("each island must have one or two pink hexes")
    return hexes


def steps_from(hexes: vec[Hex], start: int) -> list[int]:
    """How long a walk it is to each hex. Those of other islands count as `HEXES` away."""
    steps = [HEXES] * HEXES
    steps[start] = 0
    reached = [start]
    for hex in reached:
        for neighbour in hexes[hex].neighbours:
            if steps[neighbour] == HEXES:
                steps[neighbour] = steps[hex] + 1
                reached.append(neighbour)
    return steps


def _join(hexes: vec[Hex], first: i64, number: i64) -> None:
    new = hexes[number]
    for earlier in range(first, number):
        old = hexes[earlier]
        distance = new.distance(old)
        if distance == 0:
            raise ChanceError(f"hex {HEX_NAMES[number]} lies on another")
        touches = i64(distance == 1)
        new.around += touches << (earlier - first)
        old.around += touches << (number - first)
