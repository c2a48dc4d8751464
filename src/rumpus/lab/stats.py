"""Estimates and their intervals.

A rate has Wilson's interval, a mean Student's, a quantile the exact one from order statistics, and
a difference Newcombe's. `family` is how many intervals must hold at once: each is widened by
Bonferroni's rule, which assumes nothing about how they depend on each other.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil, hypot, inf, sqrt
from statistics import NormalDist

ERROR_RATE = 0.05
POWER = 0.8
UNLIMITED = 10**18  # the games behind a figure that is known, not sampled
UNIT = 720_720  # sums are whole numbers of 1/UNIT, which holds any share of up to 16 sides exactly


@dataclass
class Sample:
    """Count, sum and sum of squares, in whole numbers so that the order of adding is no matter."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, value: float, times: int = 1) -> None:
        units = round(value * UNIT)
        self.count += times
        self.total += units * times
        self.squares += units * units * times

    def merge(self, other: "Sample") -> None:
        self.count += other.count
        self.total += other.total
        self.squares += other.squares

    def among(self, count: int) -> "Sample":
        """The same, with zeros to make up `count` values."""
        return Sample(count, self.total, self.squares)

    @property
    def mean(self) -> float:
        return self.total / (self.count * UNIT) if self.count else 0.0

    @property
    def spread(self) -> float:
        """The sum of squared distances from the mean."""
        if not self.count:
            return 0.0
        return (self.squares * self.count - self.total**2) / (self.count * UNIT**2)

    @classmethod
    def of(cls, counts: Mapping[int, int]) -> "Sample":
        sample = cls()
        for value, times in counts.items():
            sample.add(value, times)
        return sample

    @classmethod
    def of_hits(cls, hits: int, count: int) -> "Sample":
        return cls.of({1: hits, 0: count - hits})


@dataclass(frozen=True)
class Estimate:
    """A figure, its interval, and how many games it rests on."""

    value: float
    low: float
    high: float
    games: int

    def beyond(self, reference: float) -> float:
        """How far the whole interval is above `reference`, or below it if negative; else 0."""
        return max(self.low - reference, 0) + min(self.high - reference, 0)

    @property
    def reach(self) -> float:
        return (self.high - self.low) / 2

    def shifted(self, by: float) -> "Estimate":
        return Estimate(self.value + by, self.low + by, self.high + by, self.games)

    def scaled(self, factor: float) -> "Estimate":
        low, high = sorted([self.low * factor, self.high * factor])
        return Estimate(self.value * factor, low, high, self.games)

    @property
    def interval(self) -> list[float | None]:
        return [None if abs(end) == inf else round(end, 6) for end in (self.low, self.high)]


def critical(family: float = 1) -> float:
    return NormalDist().inv_cdf(1 - ERROR_RATE / (2 * family))


def rate(sample: Sample, family: float = 1) -> Estimate:
    """The mean of results from 0 to 1.

    Shared wins vary less than wins and losses do, so they count as more games. Two imaginary games
    of the greatest variance keep that modest in a small run. With no shares, this is plain Wilson.
    """
    if not sample.count:
        return Estimate(0.0, 0.0, 1.0, 0)
    mean, z = sample.mean, critical(family)
    greatest = mean * (1 - mean)
    games = float(sample.count)
    if greatest > 0:
        games *= greatest * (sample.count + 2) / (sample.spread + 2 * greatest)
    centre = (mean + z * z / (2 * games)) / (1 + z * z / games)
    reach = z * sqrt(greatest / games + z * z / (4 * games * games)) / (1 + z * z / games)
    low, high = max(centre - reach, 0.0), min(centre + reach, 1.0)
    return Estimate(mean, low if mean > 0 else 0.0, high if mean < 1 else 1.0, sample.count)


def share(hits: int, games: int, family: float = 1) -> Estimate:
    return rate(Sample.of_hits(hits, games), family)


def average(sample: Sample, family: float = 1) -> Estimate:
    from scipy.special import stdtrit

    if sample.count < 2:
        return Estimate(sample.mean, -inf, inf, sample.count)
    t = float(stdtrit(sample.count - 1, 1 - ERROR_RATE / (2 * family)))
    reach = t * sqrt(sample.spread / (sample.count - 1) / sample.count)
    return Estimate(sample.mean, sample.mean - reach, sample.mean + reach, sample.count)


def ranked(counts: Mapping[int, int], rank: int) -> int:
    """The value in place `rank`, from 1, when all the counted values are put in order."""
    value = 0
    for value in sorted(counts):
        rank -= counts[value]
        if rank <= 0:
            break
    return value


def median(counts: Mapping[int, int]) -> float:
    games = sum(counts.values())
    twice = ranked(counts, (games + 1) // 2) + ranked(counts, games // 2 + 1)
    return twice / 2 if twice % 2 else twice // 2


def percentile(counts: Mapping[int, int], percent: int) -> float:
    if percent == 50:
        return median(counts)
    return ranked(counts, ceil(sum(counts.values()) * percent / 100))


def quantile(counts: Mapping[int, int], percent: int, family: float = 1) -> Estimate:
    from scipy.special import bdtrik

    games = sum(counts.values())
    if not games:
        return Estimate(0.0, -inf, inf, 0)
    tail, part = ERROR_RATE / (2 * family), percent / 100
    first = ceil(bdtrik(tail, games, part)) if (1 - part) ** games <= tail else 0
    last = ceil(bdtrik(1 - tail, games, part)) + 1
    low = ranked(counts, first) if first >= 1 else -inf
    high = ranked(counts, last) if last <= games else inf
    return Estimate(percentile(counts, percent), low, high, games)


def difference(new: Estimate, old: Estimate) -> Estimate:
    """`new` less `old`, from independent games, at the confidence that both intervals have."""
    value = new.value - old.value
    below = hypot(new.value - new.low, old.high - old.value)
    above = hypot(new.high - new.value, old.value - old.low)
    return Estimate(value, value - below, value + above, min(new.games, old.games))


def detectable(gap: Estimate, family: float = 1) -> float:
    """The smallest true difference that a run like this would detect four times in five."""
    z = critical(family)
    return gap.reach / z * (z + NormalDist().inv_cdf(POWER))
