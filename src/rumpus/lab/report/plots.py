"""Charts with two axes, drawn by Matplotlib as SVG that takes its colours from the page."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle
from math import ceil, isfinite
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from rumpus.lab import stats
from rumpus.lab.stats import Estimate

MOST_BINS = 40
MOST_TICKS = 9
LONGEST_TICK = 14
MARKERS = "osD^vPX*"

# Stand-ins, each swapped for a CSS variable so that one drawing suits light and dark.
INK, LINE = "#000001", "#000002"
SERIES = [f"#00001{at}" for at in range(6)]
VARIABLES = {INK: "muted", LINE: "line"} | {each: f"series-{at}" for at, each in enumerate(SERIES)}
STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "rumpus",
    "text.parse_math": False,
    "font.size": 10,
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": LINE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "grid.color": LINE,
    "xtick.color": INK,
    "ytick.color": INK,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "legend.frameon": False,
}


def histogram(series: Mapping[str, Mapping[int, int]], x_label: str) -> str:
    """Stacked shares of all the games, with the interval of each bar's whole height."""
    values = [value for counts in series.values() for value in counts]
    games = sum(sum(counts.values()) for counts in series.values())
    width = ceil((max(values) - min(values) + 1) / MOST_BINS)
    starts = range(min(values), max(values) + 1, width)
    middles = [start + (width - 1) / 2 for start in starts]
    below = [0] * len(starts)
    with _axes(x_label, "Share of games", percent=True) as axes:
        for (name, counts), colour in zip(series.items(), SERIES, strict=False):
            added = [sum(counts.get(at, 0) for at in range(low, low + width)) for low in starts]
            heights, bottoms = ([times / games for times in each] for each in (added, below))
            axes.bar(middles, heights, 0.85 * width, bottoms, color=colour, label=name)
            below = [old + new for old, new in zip(below, added, strict=True)]
        shares = [stats.share(times, games) for times in below]
        axes.vlines(middles, [s.low for s in shares], [s.high for s in shares], INK, linewidth=1)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        if len(series) > 1:
            axes.figure.legend(loc="outside upper center", ncols=len(series))
        return _svg(axes)


def lines(
    places: Sequence[Any],
    series: Mapping[str, Sequence[Estimate]],
    x_label: str,
    y_label: str,
    *,
    percent: bool,
    reference: float | None = None,
) -> str:
    """Estimates with their intervals. Places that are not numbers are not joined up."""
    numeric = all(type(place) in (int, float) for place in places)
    xs = list(places if numeric else range(len(places)))
    nudge = (max(xs) - min(xs)) / max(len(xs) - 1, 1) * min(0.07, 0.4 / len(series))
    looks = zip(series.items(), cycle(SERIES), cycle(MARKERS))
    with _axes(x_label, y_label, percent=percent) as axes:
        for at, ((name, estimates), colour, marker) in enumerate(looks):
            shift = nudge * (at - (len(series) - 1) / 2)
            known = {x + shift: e for x, e in zip(xs, estimates, strict=True) if e.games}
            along = sorted(known)
            style = f"{marker}{'-' if numeric else ''}"
            heights = [known[x].value for x in along]
            axes.plot(along, heights, style, color=colour, label=name, markersize=4.5)
            bound = {x: e for x, e in known.items() if isfinite(e.reach)}
            lows, highs = [e.low for e in bound.values()], [e.high for e in bound.values()]
            axes.vlines(list(bound), lows, highs, colour, linewidth=1.2)
        if reference is not None:
            axes.axhline(reference, color=INK, linewidth=0.8, linestyle="--")
        if not numeric:
            labels = [str(place)[:LONGEST_TICK] for place in places]
            axes.set_xticks(xs, labels, rotation=30 if len(xs) > 4 else 0)
            axes.margins(x=0.15)
        elif len(xs) <= MOST_TICKS:
            axes.set_xticks(xs)
        elif all(type(x) is int for x in xs):
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        if len(series) > 1:
            axes.figure.legend(loc="outside upper center", ncols=min(len(series), 3))
        return _svg(axes)


@contextmanager
def _axes(x_label: str, y_label: str, *, percent: bool) -> Iterator[Axes]:
    with matplotlib.rc_context(STYLE), warnings.catch_warnings():
        # The browser draws the text, so a letter that Matplotlib's font lacks is no loss.
        warnings.filterwarnings("ignore", "Glyph|constrained_layout")
        axes = Figure(figsize=(5, 2.9), layout="constrained").subplots()
        axes.set(xlabel=x_label, ylabel=y_label)
        if percent:
            axes.yaxis.set_major_formatter(FuncFormatter(lambda y, _: f"{round(y * 100, 3):g}%"))
        yield axes


def _svg(axes: Axes) -> str:
    text, figure = io.StringIO(), axes.figure
    assert isinstance(figure, Figure)
    figure.savefig(text, format="svg", transparent=True)
    svg = text.getvalue()
    svg = svg[svg.index("<svg") :]
    # Inside a page, its style sheet would leak out and its ids would clash with other plots'.
    svg = re.sub(r"<metadata>.*?</metadata>|<style.*?</style>", "", svg, flags=re.DOTALL)
    svg = re.sub(r'<g id="[^"]*"', "<g", svg)
    svg = re.sub(r'style="[^"]*"', _restyle, svg)
    return re.sub(r"\s+", " ", svg)


def _restyle(found: re.Match[str]) -> str:
    style = re.sub(r"font-family: [^;\"]*;? ?", "", found[0])
    for colour, name in VARIABLES.items():
        style = style.replace(colour, f"var(--{name})")
    return style
