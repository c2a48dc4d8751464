# rumpus: compiled
"""The search for where a move can go, and by what way. Most of a battle's time is spent here."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from rumpus.engine.copying import Copyable
from rumpus.games.monkey_guns.rules.geometry import NOWHERE, ONWARD, Grid

BARRED: Final = 0
OUT_OF_REACH: Final = 1 << 20
# An entry in a queue is one number: its place, and from these bits up, its way and its successor.
CAME: Final = 16
NEXT: Final = 24
USUAL_REACH: Final = 1024


@final
class Reach(Copyable):
    """Where one move can go: `squares`, cheapest first, and the length of path `spent` on each."""

    def __init__(self, squares: vec[i64], spent: vec[i64]) -> None:
        self.squares = squares
        self.spent = spent


@final
class Going(Copyable):
    """A map as one gait finds it.

    `costs` has each step's, at `square * grid.steps.count + way`. `uneven` is 0 for a place whose
    neighbours all have the same height and pace as itself.
    """

    def __init__(self, grid: Grid, costs: bytes, uneven: bytes) -> None:
        self.grid = grid
        self.costs = costs
        self.uneven = uneven
        self._unreached = vec[i64]([OUT_OF_REACH] * grid.size)

    def cost(self, square: int, way: int) -> int:
        return self.costs[square * self.grid.steps.count + way]

    def flood(
        self, starts: list[int], most: int, blocked: list[int], goal: int = NOWHERE, near: int = 0
    ) -> Reach:
        """Dijkstra's search, with a queue for each cost: of places, each with the way it came.

        No shortest path turns sharply on even ground, so from there only the ways onward are tried.
        With a `goal`, the result is whole only for the places that are `near` it.
        """
        grid, costs, uneven = self.grid, self.costs, self._uneven_near(blocked)
        ways, has_goal = grid.steps.onward, goal != NOWHERE
        strides, rows = grid.stride_table, grid.stride_rows
        count: i64 = grid.steps.count
        inch: i64 = grid.steps.inch
        limit: i64 = most
        spent = self._unreached[:]
        for square in blocked + starts:
            spent[square] = 0
        # Entry n is the head of the queue for cost n. Each entry leads to the next of its queue.
        entries, tails = vec[i64](capacity=2 * USUAL_REACH), vec[i64](capacity=limit + 1)
        for cost in range(limit + 1):
            entries, tails = append(entries, 0), append(tails, cost)
        for square in starts:
            entries[tails[0]] += len(entries) << NEXT
            tails[0] = len(entries)
            entries = append(entries, count << CAME | square)
        reached = vec[i64](capacity=USUAL_REACH)
        for cost in range(limit + 1):
            # A distance is rounded, so it may overstate the path that is left by an inch.
            furthest: i64 = (limit - cost) // inch + near + 1
            entry: i64 = entries[cost]
            while entry >> NEXT:
                entry = entries[entry >> NEXT]
                here: i64 = entry & (1 << CAME) - 1
                came: i64 = entry >> CAME & 255
                if spent[here] != cost:
                    continue
                if has_goal and grid.distance(here, goal) > furthest:
                    continue
                reached = append(reached, here)
                may_turn = came == count or uneven[here] != 0
                first: i64 = 0 if may_turn else count + ONWARD * came
                last: i64 = count if may_turn else first + ONWARD
                row: i64 = rows[here]
                for tried in range(first, last):
                    way: i64 = ways[tried]
                    step: i64 = costs[here * count + way]
                    total: i64 = cost + step
                    if step == BARRED or total > limit:
                        continue
                    onto: i64 = here + strides[row + way]
                    if total < spent[onto]:
                        spent[onto] = total
                        entries[tails[total]] += len(entries) << NEXT
                        tails[total] = len(entries)
                        entries = append(entries, way << CAME | onto)
        for square in blocked:
            spent[square] = OUT_OF_REACH
        return Reach(reached, spent)

    def _uneven_near(self, blocked: list[int]) -> bytes:
        if not blocked:
            return self.uneven
        uneven = bytearray(self.uneven)
        for square in blocked:
            for stride in self.grid.strides(square):
                if 0 <= square + stride < self.grid.size:
                    uneven[square + stride] = 1
        return bytes(uneven)

    def route(self, reach: Reach, goal: int) -> list[int]:
        """A cheapest way to a square in reach, both ends included, as straight as may be."""
        grid, spent = self.grid, reach.spent
        route = [goal]
        while spent[route[-1]]:
            here = route[-1]
            for back in grid.ways_toward(here, reach.squares[0]):
                before = grid.neighbour(here, back)
                if before != NOWHERE:
                    step = self.cost(before, grid.steps.back[back])
                    if step != BARRED and spent[before] + step == spent[here]:
                        route.append(before)
                        break
        route.reverse()
        return route
