# rumpus: compiled
"""The board of squares.

Moves are measured in half squares: a diagonal step is three halves, so a path rounded down pays
1, 2, 1, 2 for its diagonals.
"""

from typing import Final, final

from mypy_extensions import i64

from rumpus.games.monkey_guns.rules.geometry.grid import NOWHERE, Grid, Steps, Words

COMPASS: Final = [
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
]
ACROSS: Final = [0, 1, 1, 1, 0, -1, -1, -1]
DOWN: Final = [-1, -1, 0, 1, 1, 1, 0, -1]
EIGHT_WAYS: Final = list(zip(ACROSS, DOWN, strict=True))


def span(across: i64, down: i64) -> i64:
    """The longer side plus half the shorter, rounded down."""
    across = -across if across < 0 else across
    down = -down if down < 0 else down
    return max(across + (down >> 1), down + (across >> 1))


class Lattice(Grid):
    """Places in straight rows and columns, with eight facings."""

    def _eighth_toward(self, start: int, goal: int) -> int:
        across = self._xs[goal] - self._xs[start]
        down = self._ys[goal] - self._ys[start]
        if across == 0:
            return 0 if down < 0 else 4
        if down == 0:
            return 2 if across > 0 else 6
        if across > 0:
            return 1 if down < 0 else 3
        return 7 if down < 0 else 5

    def bearing(self, start: int, goal: int) -> int:
        across = self._xs[goal] - self._xs[start]
        down = self._ys[goal] - self._ys[start]
        # 5/12 is just over the tangent of 22.5 degrees.
        if 12 * abs(across) < 5 * abs(down):
            return 0 if down < 0 else 4
        if 12 * abs(down) < 5 * abs(across):
            return 2 if across > 0 else 6
        return self._eighth_toward(start, goal)

    def in_arc(self, origin: int, facing: int, target: int) -> bool:
        across = self._xs[target] - self._xs[origin]
        down = self._ys[target] - self._ys[origin]
        ahead = across * ACROSS[facing] + down * DOWN[facing]
        aside = across * DOWN[facing] - down * ACROSS[facing]
        return ahead > 0 and -ahead <= aside <= ahead


@final
class Squares(Lattice):
    def __init__(self, width: int, length: int) -> None:
        steps = Steps(EIGHT_WAYS, [2, 3] * 4, 2, list(range(8)), [0, 2, 4, 6])
        super().__init__(Words("squares", "square", "square", COMPASS), steps, width, length, 1, 0)

    def distance(self, one: int, other: int) -> int:
        xs, ys = self._xs, self._ys
        return span(i64(xs[one]) - i64(xs[other]), i64(ys[one]) - i64(ys[other]))

    def _disc(self, radius: int) -> list[tuple[int, int]]:
        sides = range(-radius, radius + 1)
        ranked = sorted([(int(span(x, y)), x * x + y * y, y, x) for x in sides for y in sides])
        return [(x, y) for far, _, y, x in ranked if far <= radius]

    def is_spaced(self, one: int, other: int) -> bool:
        return (self._xs[one] - self._xs[other]) & 1 == 0 and (
            self._ys[one] - self._ys[other]
        ) & 1 == 0

    def budget(self, speed: int) -> int:
        return 2 * speed + 1

    def paid(self, spent: int) -> int:
        return spent // 2

    def step_toward(self, start: int, goal: int) -> int:
        return self._eighth_toward(start, goal)

    def ways_toward(self, start: int, goal: int) -> list[int]:
        ahead = self.bearing(start, goal)
        return [self.turned(ahead, veer) for veer in (0, 1, -1, 2, -2, 3, -3, 4)]

    def sees(self, heights: bytes, one: int, other: int) -> bool:
        """The line crosses one square in each row or column on the way, or two where it runs
        exactly between them, and any of those that reaches the line blocks it.
        """
        across: i64 = self._xs[other] - self._xs[one]
        down: i64 = self._ys[other] - self._ys[one]
        width: i64 = self.width
        forward: i64 = -1 if across < 0 else 1
        sideways: i64 = -width if down < 0 else width
        steps: i64 = -across if across < 0 else across
        slips: i64 = -down if down < 0 else down
        if slips > steps:
            steps, slips, forward, sideways = slips, steps, sideways, forward
        # The line's height is kept multiplied by `steps`, so that it stays whole.
        rise: i64 = heights[other] - heights[one]
        line: i64 = heights[one] + 1
        line *= steps
        square: i64 = one
        lean: i64 = 0
        left: i64 = steps - 1
        while left > 0:
            left -= 1
            square += forward
            line += rise
            lean += 2 * slips
            if lean > steps:
                lean -= 2 * steps
                square += sideways
            height: i64 = heights[square]
            if lean == steps and heights[square + sideways] > height:
                height = heights[square + sideways]
            if height * steps >= line:
                return False
        return True

    def screens(self, viewer: int, target: int) -> tuple[int, int]:
        across = self._xs[viewer] - self._xs[target]
        down = self._ys[viewer] - self._ys[target]
        forward = -1 if across < 0 else 1
        sideways = -self.width if down < 0 else self.width
        steps, slips = abs(across), abs(down)
        if slips > steps:
            steps, slips, forward, sideways = slips, steps, sideways, forward
        if steps < 2:
            return NOWHERE, NOWHERE
        straight = target + forward
        slanted = straight + sideways
        return (
            straight if 2 * slips <= steps else slanted,
            straight if 2 * slips < steps else slanted,
        )
