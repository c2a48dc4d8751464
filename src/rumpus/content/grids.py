"""Cells in rows, whichever kind of file they came from, and the limits on them."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from rumpus.content.files import FileError

MOST_BYTES = 5_000_000
MOST_UNPACKED_BYTES = 20_000_000
MOST_GRIDS = 50
MOST_ROWS = 5_000
MOST_COLUMNS = 200
MOST_CELLS = 200_000
MOST_CHARACTERS = 2_000
HEADER_WITHIN = 30


@dataclass(frozen=True)
class Unreadable:
    """A cell whose value the file does not hold, and why."""

    reason: str


Cell = str | int | float | bool | datetime.date | datetime.time | datetime.timedelta | Unreadable


Block = tuple[int, int, int, int]
"""Merged cells: the first column and row, then the last, counting from 1."""

NOT_WORKED_OUT = Unreadable(
    "This formula has no stored result. Open the file in a spreadsheet, recalculate, and save it."
)


class Drawing(NamedTuple):
    """An image file whose corner is in row `number`, or 0 for none, and which reaches `last`."""

    number: int
    last: int
    across: int
    data: bytes


@dataclass
class Grid:
    """One text file or one tab. `rows` go by the numbers that a spreadsheet shows beside them.

    A cell's place is its row's number and its index in that row. `merged_into` leads from each
    cell that a merge covers to the place of the one that is shown. `caveat` is what its owner
    should know if it is used.
    """

    place: str
    name: str
    separator: str | None = None
    rows: dict[int, list[Cell]] = field(default_factory=dict)
    size: int = 0
    file: str = ""
    caveat: str = ""
    hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    struck: set[tuple[int, int]] = field(default_factory=set)
    partly_struck: set[tuple[int, int]] = field(default_factory=set)
    merged_into: dict[tuple[int, int], tuple[int, int]] = field(default_factory=dict)
    drawings: list[Drawing] = field(default_factory=list)

    @property
    def is_tab(self) -> bool:
        return self.separator is None

    def cell(self, number: int, index: int) -> Cell:
        row = self.rows.get(number, ())
        return row[index] if index < len(row) else ""

    def put(self, number: int, index: int, cell: Cell) -> None:
        row = self.rows.setdefault(number, [])
        row.extend([""] * (index + 1 - len(row)))
        row[index] = cell

    def merge(self, blocks: Iterable[Block]) -> None:
        """A merged cell holds its value for each of its rows, and what it covers is not there."""
        area = 0
        for left, top, right, bottom in blocks:
            shown = self.cell(top, left - 1)
            columns = range(left - 1, min(right, MOST_COLUMNS))
            numbers = range(top, min(bottom, MOST_ROWS) + 1)
            area += max(len(columns), 1) * len(numbers)
            check_extent(self.place, 1, 1, area)
            for number, index in product(filter(self.rows.__contains__, numbers), columns):
                self.put(number, index, shown if index == left - 1 else "")
                if (number, index) != (top, left - 1):
                    self.merged_into[number, index] = (top, left - 1)

    def add(self, number: int, cells: list[Cell]) -> None:
        """Keep a row unless it is empty."""
        width = len(cells)
        while width and is_blank(cells[width - 1]):
            width -= 1
        if width:
            self.size += width
            check_extent(self.place, number, width, self.size)
            self.rows[number] = cells[: MOST_COLUMNS + 1]


def check_extent(place: str, row: int, column: int, cells: int) -> None:
    stray = "Delete any stray cells far from the table."
    if row > MOST_ROWS:
        raise FileError(f"{place} uses row {row:,}, and the limit is {MOST_ROWS:,} rows. {stray}")
    if column > MOST_COLUMNS:
        raise FileError(
            f"{place} uses column {column:,} in row {row}, "
            f"and the limit is {MOST_COLUMNS} columns. {stray}"
        )
    if cells > MOST_CELLS:
        raise FileError(f"{place} passes the limit of {MOST_CELLS:,} cells.")


def check_tabs(name: str, count: int) -> None:
    if count > MOST_GRIDS:
        raise FileError(f"{name} has more than the limit of {MOST_GRIDS} tabs.")


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not cell.strip()


def letters(index: int) -> str:
    """A spreadsheet's name for a column: 0 is A and 26 is AA."""
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
