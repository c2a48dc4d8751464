"""Sizes a chart's columns and type to the page."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rumpus.content.cells import plain_text
from rumpus.content.lettering import from_the_right, runs_leftwards, text_width
from rumpus.engine.events import Json
from rumpus.engine.extras import Chart

TYPE_SIZE = 8.5
PADDING = 1.1  # on the two sides of a cell together, in letter heights
LONGEST_WORD = 16  # the template may break a longer one anywhere
POINTS_PER_MM = 72 / 25.4
FIGURE = re.compile(r"[-+−–]?[\d.,/]*%?|[-–—]")


def fit_charts(charts: Sequence[Chart], millimetres: float) -> list[Json]:
    """Charts for the template. Those with the same headings are sized as one, to line up."""
    alike: dict[tuple[str, ...], Chart] = {}
    for chart in charts:
        above = alike.get(tuple(chart.columns), replace(chart, rows=()))
        alike[tuple(chart.columns)] = replace(chart, rows=[*above.rows, *chart.rows])
    styles = {columns: _style(whole, millimetres) for columns, whole in alike.items()}
    return [
        {
            "title": _directed(plain_text(chart.title)),
            "note": plain_text(chart.note),
            "columns": [plain_text(column) for column in chart.columns],
            "rows": [list(map(_directed, row)) for row in _cells(chart)],
            **styles[tuple(chart.columns)],
        }
        for chart in charts
    ]


def _directed(text: str) -> str:
    return from_the_right(text) if runs_leftwards(text) else text


def _style(chart: Chart, millimetres: float) -> Json:
    """The column widths, and the largest type at which no word leaves its column."""
    rows = _cells(chart)
    least, most = _needs(chart)
    room = millimetres * POINTS_PER_MM
    size = min(TYPE_SIZE, room / sum(least))
    spare = room / size - sum(least)
    if sum(most) * size <= room:
        widths = most
    else:
        # Short columns are kept on one line first, and long ones share what is left.
        widths = list(least)
        order = sorted(range(len(least)), key=lambda index: most[index] - least[index])
        for place, index in enumerate(order):
            extra = min(most[index] - least[index], spare / (len(order) - place))
            widths[index] += extra
            spare -= extra
    return {
        "size": size,
        "widths": widths,
        "figures": [all(FIGURE.fullmatch(row[i]) for row in rows) for i in range(len(widths))],
    }


def is_wide(chart: Chart, millimetres: float) -> bool:
    """Whether it would be cramped on a page this wide."""
    least, most = _needs(chart)
    comfortable = sum(max(a, min(b, 8)) for a, b in zip(least, most, strict=True))
    return comfortable * TYPE_SIZE > millimetres * POINTS_PER_MM


def _cells(chart: Chart) -> list[list[str]]:
    width = len(chart.columns)
    return [[plain_text(cell) for cell in row] + [""] * (width - len(row)) for row in chart.rows]


def _needs(chart: Chart) -> tuple[list[float], list[float]]:
    """Each column's width for its longest word and for its longest cell, in letter heights."""
    least, most = [], []
    for column in zip(chart.columns, *_cells(chart), strict=True):
        words = {word[:LONGEST_WORD] for cell in column for word in cell.split()}
        least.append(PADDING + max((text_width(word, 1, bold=True) for word in words), default=0))
        most.append(PADDING + max(text_width(cell, 1, bold=True) for cell in set(column)))
    return least, most
