"""Finds the price at which an item's edge is nothing, supposing only that dearer is never better.

A search brackets that price and closes in on it. Nothing is claimed from the search. The item is
then played on fresh seeds at the price found, and less at a price on either side. Between those
three its edge is taken to be nearly straight, and any price at which it may be nothing may be fair.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import floor, inf, isinf, nextafter
from statistics import fmean
from typing import Protocol

from rumpus.lab import stats
from rumpus.lab.figures.evidence import Evidence
from rumpus.lab.sequential import Looks
from rumpus.lab.stats import Estimate

SEARCH = "Searching for the price"
CONFIRM = "Confirming the price on fresh seeds"

# Parts of all the games:
STEP = 0.02  # at each price on the way to a bracket
ROUNDS = (
    (0.02, 0.02),
    (0.04, 0.03),
    (0.05, 0),
    (0.07, 0),
)  # at the best guess, and on each side of it
USUAL_SEARCHING = 0.4
FLANK = 0.15  # of the confirming games, on each side

FLANK_EDGE = 0.14  # far enough out to show a slope, and near enough for it to be straight
NEAR = 0.06  # edges within about this of each other lie on one line
BEND = 0.7  # the part by which the slope at a price may differ from that to the next one played
STRETCHES = 8  # between two confirmed prices, in tracing the interval


class Market(Protocol):
    """An item that can be tried at any price."""

    def play(self, orders: Sequence[tuple[int, int]], stage: str) -> list[Evidence]:
        """Fresh games at each (price, games). There are none once the run is stopped."""

    def toward(self, start: int, wanted: int) -> int:
        """The price nearest `wanted` that can be tried. `start` can be."""

    def usual(self, family: float = 1) -> Estimate:
        """What the item should do to a win rate. Its edge is what it does beyond that."""


def edge_of(evidence: Evidence, market: Market) -> Estimate:
    return stats.difference(evidence.effect(), market.usual())


@dataclass
class FairPrice:
    """`worth` is the price with no edge, from the `confirmed` games alone. It may be unbounded."""

    market: Market
    games: int
    expect: Callable[[str, int], None]
    """Told how many games a stage still expects to play."""
    searched: dict[int, Evidence] = field(default_factory=dict)
    confirmed: dict[int, Evidence] = field(default_factory=dict)
    worth: Estimate | None = None

    def announce(self) -> None:
        self.expect(SEARCH, round(self.games * USUAL_SEARCHING))
        self.expect(CONFIRM, round(self.games * (1 - USUAL_SEARCHING)))

    def find(self, start: int) -> None:
        self._bracket(start)
        if not self.searched:
            return
        for centre, flank in ROUNDS:
            self._play(self._orders(self.games * centre, self.games * flank), SEARCH)
        spent = sum(evidence.games for evidence in self.searched.values())
        self._confirm(max(self.games - spent, self.games // 2, 1))

    @property
    def guess(self) -> int:
        return self._price_for(0)

    def _play(self, orders: Sequence[tuple[int, int]], stage: str) -> bool:
        """Whether every order had games. A look at the confirming ones counts only if so."""
        found = self.market.play(orders, stage)
        is_whole = all(evidence.games for evidence in found)
        totals = self.searched if stage == SEARCH else self.confirmed
        for (price, _), evidence in zip(orders, found, strict=True):
            if evidence.games and (is_whole or stage == SEARCH):
                totals[price] = totals.get(price, Evidence()) + evidence
        return is_whole

    def _bracket(self, start: int) -> None:
        """Step down until the item is surely much too good, and up until it is very poor."""
        each = _whole(self.games * STEP)
        if not self._play([(start, each)], SEARCH):
            return
        for way in (-1, 1):
            price, step = start, max(1, start // 3)
            while edge_of(self.searched[price], self.market).beyond(0) * -way < FLANK_EDGE / 2:
                last, price = price, self.market.toward(price, price + way * step)
                if price == last or not self._play([(price, each)], SEARCH):
                    break
                step *= 2

    def _falling(self) -> list[tuple[int, float]]:
        """The edges by price, smoothed so that they never rise."""
        runs: list[tuple[list[int], int, float]] = []
        for price, evidence in sorted(self.searched.items()):
            prices, games, edge = [price], evidence.games, edge_of(evidence, self.market).value
            while runs and runs[-1][2] < edge:
                lower, weight, other = runs.pop()
                edge = (edge * games + other * weight) / (games + weight)
                prices, games = lower + prices, games + weight
            runs.append((prices, games, edge))
        return [(price, edge) for prices, _, edge in runs for price in prices]

    def _price_for(self, wanted: float) -> int:
        """From a line fitted to the prices whose edge is near the one wanted, and those around."""
        edges = self._falling()
        cheap = [price for price, edge in edges if edge > wanted]
        if not cheap or len(cheap) == len(edges):
            return cheap[-1] if cheap else edges[0][0]
        around = cheap[-1], edges[len(cheap)][0]
        points = [
            (price, edge, self.searched[price].games / (1 + ((edge - wanted) / NEAR) ** 2))
            for price, edge in edges
            if price in around or abs(edge - wanted) < 2 * NEAR
        ]
        prices, values, weights = zip(*points, strict=True)
        price, edge = fmean(prices, weights), fmean(values, weights)
        spread = fmean([(each - price) ** 2 for each in prices], weights)
        slope = fmean([(x - price) * (y - edge) for x, y, _ in points], weights) / spread
        found = price + (wanted - edge) / slope if slope < 0 else price
        return self.market.toward(prices[0], nearest(min(max(found, prices[0]), prices[-1])))

    def _orders(self, centre: float, flank: float) -> list[tuple[int, int]]:
        """Where the edge levels off short of `FLANK_EDGE`, a flank stops short of the level."""
        edges, guess = self._falling(), self.guess
        low = self._price_for(min(FLANK_EDGE, edges[0][1] * 3 / 4))
        high = self._price_for(max(-FLANK_EDGE, edges[-1][1] * 3 / 4))
        if low > edges[0][0]:  # an edge levels off as the price rises, so a far flank misleads
            high = min(high, guess + 2 * max(guess - low, 1))
        flanks = [min(low, guess - 1), max(high, guess + 1)] if flank else []
        sides = [(self.market.toward(guess, price), _whole(flank)) for price in flanks]
        return [(guess, _whole(centre)), *sides]

    def _confirm(self, games: int) -> None:
        prices = [price for price, _ in self._orders(1, 1)]
        looks = Looks(games, first=max(games // 4, 1), clear=self._is_settled)
        while looks.more:
            self.expect(CONFIRM, looks.expected)
            sizes = [_whole(looks.more * part) for part in (1 - 2 * FLANK, FLANK, FLANK)]
            if not self._play(list(zip(prices, sizes, strict=True)), CONFIRM):
                return
            self.worth = worth = looks.see(self._worth)
        # A flank may have been too near to show that the price is no further off.
        ends = ((min(self.searched), worth.low), (max(self.searched), worth.high))
        far = [
            price for price, end in ends if isinf(end) and not min(prices) <= price <= max(prices)
        ]
        if far and self._play([(price, _whole(self.games * STEP * 2)) for price in far], CONFIRM):
            self.worth = self._worth(looks.widening)

    def _worth(self, family: float) -> Estimate:
        effects = {price: evidence.effect(family) for price, evidence in self.confirmed.items()}
        return crossing(effects, self.market.usual(family))

    def _is_settled(self, worth: Estimate) -> bool:
        """More games would name the same whole price."""
        price = nearest(worth.value)
        return all(
            self.market.toward(price, price + way) == price or (end - price) * way <= 0.5
            for way, end in ((-1, worth.low), (1, worth.high))
        )


def crossing(effects: Mapping[int, Estimate], usual: Estimate) -> Estimate:
    """The price at which the effect falls to the usual one. Its value is among those played."""
    prices = sorted(effects)
    line: dict[float, Estimate] = {prices[0]: effects[prices[0]]}
    for low, high in pairwise(prices):
        for part in (step / STRETCHES for step in range(1, STRETCHES + 1)):
            blend = stats.difference(effects[high].scaled(part), effects[low].scaled(part - 1))
            bend = BEND * part * (1 - part) * abs(effects[high].value - effects[low].value)
            line[low + (high - low) * part] = stats.difference(blend, Estimate(0, -bend, bend, 0))
    edges = [(price, stats.difference(effect, usual)) for price, effect in line.items()]
    # Few copies are bought at a far higher price, so an edge may fade there. That is no fair price.
    too_dear = [price for price in prices[1:] if stats.difference(effects[price], usual).high < 0]
    edges = [(price, edge) for price, edge in edges if price <= min(too_dear, default=inf)]

    def first(end: Callable[[Estimate], float]) -> float:
        return _first_fall([(price, end(edge)) for price, edge in edges])

    def last(end: Callable[[Estimate], float]) -> float:
        return -_first_fall([(-price, -end(edge)) for price, edge in reversed(edges)])

    ends = [way(lambda edge: edge.value) for way in (first, last)]
    value = sum(min(max(end, prices[0]), prices[-1]) for end in ends) / 2
    games = max(effect.games for effect in effects.values())
    return Estimate(value, first(lambda edge: edge.low), last(lambda edge: edge.high), games)


def _first_fall(points: Sequence[tuple[float, float]]) -> float:
    """Where a line first falls to zero: anywhere before it starts, or just after it ends."""
    if points[0][1] <= 0:
        return -inf
    for (left, above), (right, below) in pairwise(points):
        if below <= 0:
            return left + (right - left) * above / (above - below)
    return nextafter(points[-1][0], inf)


def nearest(price: float) -> int:
    return floor(price + 0.5)


def _whole(games: float) -> int:
    return max(2, round(games))
