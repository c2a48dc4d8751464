"""Finds the price at which an item's edge is nothing, supposing only that dearer is never better.

A search brackets that price and closes in on it. Nothing is claimed from the search. The item is
then played on fresh seeds at the price found, which shows what edge is left, and at a price on
either side, which shows what a point of edge is worth.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import copysign, floor, inf, sqrt
from typing import Protocol

from rumpus.lab import stats
from rumpus.lab.figures.evidence import Evidence
from rumpus.lab.sequential import Looks
from rumpus.lab.stats import Estimate

SEARCH = "Searching for the price"
CONFIRM = "Confirming the price on fresh seeds"

# Parts of all the games:
STEP = 0.02  # at each price on the way to a bracket
ROUNDS = ((0.02, 0.02), (0.04, 0.02), (0.08, 0))  # at the best guess, and on each side of it
MOST_SEARCHING = 0.45
FLANK = 0.15  # of the confirming games, on each side
FLANK_EDGE = 0.12  # far enough out to show a slope, and near enough for it to be straight


class Market(Protocol):
    """An item that can be tried at any price."""

    def play(self, orders: Sequence[tuple[int, int]], stage: str) -> list[Evidence]:
        """Fresh games at each (price, games). There are none once the run is stopped."""

    def toward(self, start: int, wanted: int) -> int:
        """The price nearest `wanted` that can be tried. `start` can be."""

    def edge(self, evidence: Evidence, family: float = 1) -> Estimate:
        """How much more the item does than it should."""


@dataclass
class FairPrice:
    """`worth` is the price with no edge. It may be outside the prices allowed, or unbounded.

    `confirmed` has the price found by the search, then one below and one above it.
    """

    market: Market
    searched: dict[int, Evidence] = field(default_factory=dict)
    confirmed: list[tuple[int, Evidence]] = field(default_factory=list)
    worth: Estimate | None = None

    def find(self, start: int, games: int, tell: Callable[[str, int], None]) -> None:
        """Play about `games` at most. `tell` is told how many a stage still expects."""
        tell(SEARCH, round(games * MOST_SEARCHING / 1.5))
        tell(CONFIRM, round(games * (1 - MOST_SEARCHING / 1.5)))
        self._bracket(start, games)
        for centre, flank in ROUNDS if self.searched else ():
            self._search(self._orders(games * centre, games * flank))
        if self.searched:
            spent = sum(evidence.games for evidence in self.searched.values())
            self._confirm(round(max(games - spent, games * (1 - MOST_SEARCHING))), tell)

    @property
    def guess(self) -> int:
        return self._price_for(0)

    def _search(self, orders: Sequence[tuple[int, int]]) -> bool:
        found = self.market.play(orders, SEARCH)
        for (price, _), evidence in zip(orders, found, strict=True):
            if evidence.games:
                self.searched[price] = self.searched.get(price, Evidence()) + evidence
        return all(evidence.games for evidence in found)

    def _bracket(self, start: int, games: int) -> None:
        """Step down until the item is clearly too good, and up until it is clearly poor."""
        each = _whole(games * STEP)
        if not self._search([(start, each)]):
            return
        for way in (-1, 1):
            price, step = start, max(1, start // 3)
            while self.market.edge(self.searched[price]).beyond(0) * way >= 0:
                last, price = price, self.market.toward(price, price + way * step)
                if price == last or not self._search([(price, each)]):
                    break
                step *= 2

    def _falling(self) -> list[tuple[int, float]]:
        """The edges by price, smoothed so that they never rise."""
        runs: list[tuple[list[int], int, float]] = []
        for price, evidence in sorted(self.searched.items()):
            prices, games, edge = [price], evidence.games, self.market.edge(evidence).value
            while runs and runs[-1][2] < edge:
                lower, weight, other = runs.pop()
                edge = (edge * games + other * weight) / (games + weight)
                prices, games = lower + prices, games + weight
            runs.append((prices, games, edge))
        return [(price, edge) for prices, _, edge in runs for price in prices]

    def _price_for(self, wanted: float) -> int:
        edges = self._falling()
        cheap = [point for point in edges if point[1] > wanted]
        if not cheap or len(cheap) == len(edges):
            return cheap[-1][0] if cheap else edges[0][0]
        (low, above), (high, below) = cheap[-1], edges[len(cheap)]
        return self.market.toward(
            low, nearest(low + (high - low) * (above - wanted) / (above - below))
        )

    def _orders(self, centre: float, flank: float) -> list[tuple[int, int]]:
        """Where the edge levels off short of `FLANK_EDGE`, a flank stops short of the level."""
        edges, guess = self._falling(), self.guess
        low = self._price_for(min(FLANK_EDGE, edges[0][1] * 3 / 4))
        high = self._price_for(max(-FLANK_EDGE, edges[-1][1] * 3 / 4))
        flanks = [min(low, guess - 1), max(high, guess + 1)] if flank else []
        sides = [(self.market.toward(guess, price), _whole(flank)) for price in flanks]
        return [(guess, _whole(centre)), *sides]

    def _confirm(self, games: int, tell: Callable[[str, int], None]) -> None:
        prices = [price for price, _ in self._orders(1, 1)]
        totals = [Evidence() for _ in prices]
        looks = Looks(games, first=max(games // 4, 1), clear=self._is_settled)
        while looks.more:
            tell(CONFIRM, looks.expected)
            sizes = [_whole(looks.more * part) for part in (1 - 2 * FLANK, FLANK, FLANK)]
            found = self.market.play(list(zip(prices, sizes, strict=True)), CONFIRM)
            if not all(evidence.games for evidence in found):
                return
            totals = [old + new for old, new in zip(totals, found, strict=True)]
            self.confirmed = list(zip(prices, totals, strict=True))
            self.worth = looks.see(self._worth)

    def _worth(self, family: float) -> Estimate:
        (price, centre), (low, cheap), (high, dear) = self.confirmed
        fall = stats.difference(cheap.effect(family), dear.effect(family))
        level = self.market.edge(centre, family)
        return ratio(level, fall.scaled(1 / max(high - low, 1))).shifted(price)

    def _is_settled(self, worth: Estimate) -> bool:
        """More games would name the same whole price."""
        price = self.confirmed[0][0]
        return all(
            self.market.toward(price, price + way) == price or (end - price) * way <= 0.5
            for way, end in ((-1, worth.low), (1, worth.high))
        )


def ratio(level: Estimate, slope: Estimate) -> Estimate:
    """Fieller's interval for one estimate over an independent one that cannot truly be negative."""
    value = level.value / slope.value if slope.value > 0 else copysign(inf, level.value)
    sure = slope.value**2 - slope.reach**2
    clear = level.value**2 - level.reach**2
    both = level.value * slope.value
    if slope.value > slope.reach:
        half = sqrt(max(both**2 - sure * clear, 0))
        return Estimate(value, (both - half) / sure, (both + half) / sure, level.games)
    if clear <= 0:
        return Estimate(value, -inf, inf, level.games)
    # The slope may be as good as flat, so only the nearer end is known.
    toward = copysign(1, level.value)
    steep = abs(level.value) * slope.value + sqrt(both**2 - sure * clear)
    near = toward * clear / steep if steep > 0 else 0.0
    return Estimate(value, min(near, toward * inf), max(near, toward * inf), level.games)


def nearest(price: float) -> int:
    return floor(price + 0.5)


def _whole(games: float) -> int:
    return max(2, round(games))
