"""The parts that a report is made of. All their text is plain, and the template escapes it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import isfinite
from typing import ClassVar

from rumpus.lab import stats
from rumpus.lab.figures import words
from rumpus.lab.figures.metrics import FIRST_EDGE, Metric
from rumpus.lab.figures.yardsticks import SCORE, Yardstick
from rumpus.lab.stats import Estimate, Sample

LONGEST_SIDE_NOTE = 20  # letters; on a phone, a longer one needs a line of its own
EVEN_LINE = "The dashed line is an even share."


@dataclass(frozen=True)
class Bar:
    """`tone` is `strong` for what differs, `helps`, `past`, or `apart` for the round limit."""

    label: str
    estimate: Estimate
    note: str = ""
    tone: str = ""

    @property
    def is_wordy(self) -> bool:
        return len(self.note) > LONGEST_SIDE_NOTE


@dataclass(frozen=True)
class Bars:
    """Figures with their intervals on one scale: a table that is also a chart."""

    kind: ClassVar[str] = "bars"
    title: str
    rows: Sequence[Bar]
    show: Callable[[float], str] = words.percent
    span: Callable[[Estimate], str] = words.rate_span
    reference: float | None = None
    note: str = ""
    limits: tuple[float, float] | None = (0, 1)
    folded: bool = False

    @property
    def played(self) -> list[Bar]:
        """A row with no games behind it has no figure."""
        return [row for row in self.rows if row.estimate.games]

    @property
    def games(self) -> int:
        """The games behind each row, if that is the same for all, and otherwise 0."""
        counts = {row.estimate.games for row in self.played}
        return counts.pop() if len(counts) == 1 else 0

    @property
    def scale(self) -> tuple[float, float]:
        if self.limits:
            return self.limits
        estimates = [row.estimate for row in self.played]
        ends = [end for each in estimates for end in (each.low, each.value, each.high)]
        ends = [end for end in [*ends, self.reference] if end is not None and isfinite(end)]
        low, high = min(ends, default=0), max(ends, default=1)
        return (low, high) if low < high else (low - 1, high + 1)

    def place(self, value: float) -> str:
        low, high = self.scale
        return f"{100 * min(max((value - low) / (high - low), 0), 1):.1f}%"


@dataclass(frozen=True)
class Entry:
    """A table's cell, with small print under it."""

    text: str
    note: str = ""
    tone: str = ""


NOTHING = Entry("–")


@dataclass(frozen=True)
class Table:
    kind: ClassVar[str] = "table"
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Entry]]
    note: str = ""
    folded: bool = False


@dataclass(frozen=True)
class Plot:
    """`svg` is Matplotlib's. The table gives the same figures to those who cannot see it."""

    kind: ClassVar[str] = "plot"
    title: str
    svg: str
    figures: Table
    note: str = ""


@dataclass(frozen=True)
class Replay:
    """`packed` is the record and its log, as JSON that is safe between single quotes in HTML."""

    kind: ClassVar[str] = "replay"
    title: str
    note: str
    name: str
    packed: str


@dataclass(frozen=True)
class Code:
    kind: ClassVar[str] = "code"
    title: str
    text: str
    note: str = ""


@dataclass(frozen=True)
class Facts:
    kind: ClassVar[str] = "facts"
    title: str
    facts: Mapping[str, str]
    note: str = ""


Block = Bars | Table | Plot | Replay | Code | Facts


@dataclass(frozen=True)
class Section:
    """A remark points to its section by `key`. A section with no blocks is left out."""

    key: str
    title: str
    blocks: Sequence[Block]
    intro: str = ""


def rates(samples: Mapping[str, Sample]) -> list[Bar]:
    return [Bar(name, stats.rate(sample)) for name, sample in samples.items() if sample.count]


def measured(
    title: str,
    stick: Yardstick,
    samples: Mapping[str, Sample],
    reference: float | None = None,
    note: str = "",
) -> Bars:
    rows = [Bar(name, stick.estimate(sample)) for name, sample in samples.items() if sample.count]
    limits = None if stick is SCORE else (0, 1)
    return Bars(title, rows, stick.show, stick.span, reference, note, limits)


def metric_bars(metric: Metric, rows: Sequence[Bar], even: float | None = None) -> Bars:
    if metric is FIRST_EDGE:
        return Bars(f"{metric.label}, in points", rows, metric.gap, metric.gap_span, 0, limits=None)
    if metric.unit:
        title = metric.label + f", in {metric.unit}" * (metric.unit not in metric.label)
        return Bars(title, rows, metric.show, metric.span, 0, limits=None)
    return Bars(metric.label, rows, reference=even, note="" if even is None else EVEN_LINE)


def rate_entry(rate: Estimate, tone: str = "") -> Entry:
    if not rate.games:
        return NOTHING
    note = f"{words.rate_span(rate)}, {words.count(rate.games, 'game')}"
    return Entry(words.percent(rate.value), note, tone)


def number_entry(estimate: Estimate) -> Entry:
    return Entry(words.number(estimate.value), words.number_span(estimate))
