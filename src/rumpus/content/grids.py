"""Cells in rows, whichever kind of file they came from, and the limits on them."""

import datetime
from dataclasses import dataclass, field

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


@dataclass
class Grid:
    """One text file or one tab. `rows` go by the numbers that a spreadsheet shows beside them."""

    place: str
    name: str
    separator: str | None = None
    rows: dict[int, list[Cell]] = field(default_factory=dict)
    size: int = 0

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


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not cell.strip()


def letters(index: int) -> str:
    """A spreadsheet's name for a column: 0 is A and 26 is AA."""
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
