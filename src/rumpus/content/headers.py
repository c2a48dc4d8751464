"""Finds where a sheet's columns are in a grid."""

from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from typing import Literal

from rumpus.content.cells import plain_text, write_cell
from rumpus.content.columns import ORIGIN, Column, columns_of, fold
from rumpus.content.grids import HEADER_WITHIN, MOST_COLUMNS, Cell, Grid, is_blank, letters
from rumpus.engine.errors import Finding
from rumpus.engine.sheets import Sheet

# Other headings that can mean only one thing, in a sheet that has no column under its own name.
SYNONYMS = {
    "name": ("title", "cardname", "cardtitle"),
    "copies": ("qty", "quantity", "count", "numberofcopies", "noofcopies", "howmany"),
    "cost": ("price",),
    "colour": ("color",),
    "flavour": ("flavor", "flavortext", "flavourtext"),
    "armor": ("armour",),
    "defense": ("defence",),
}


@dataclass(frozen=True)
class Header:
    """A grid's row of column names, and the position of each of the sheet's columns in it."""

    sheet: Sheet
    grid: Grid
    number: int
    positions: dict[str, int]

    def cell(self, number: int, column: str) -> Cell:
        return self.grid.cell(number, self.positions[column]) if column in self.positions else ""

    def place(self, number: int, column: object = None) -> str:
        row = f"{self.grid.place}, row {number}"
        if not isinstance(column, str):
            return row
        if column not in self.positions:
            return f"{row}, column {column}"
        return f"{row}, column {letters(self.positions[column])} ({column})"


def find_header(sheet: Sheet, grid: Grid) -> Header | None:
    """The row that names most of the sheet's columns. Titles may stand above it."""
    names = {fold(column.name): column.name for column in columns_of(sheet)}
    others = {
        other: name
        for name in names.values()
        for other in SYNONYMS.get(name, ())
        if other not in names
    }
    best = None
    for number, cells in islice(grid.rows.items(), HEADER_WITHIN):
        positions: dict[str, int] = {}
        headings = list(map(fold, cells))
        for known in (names, others):
            for index, heading in enumerate(headings):
                if heading in known:
                    positions.setdefault(known[heading], index)
        if len(positions) > (len(best.positions) if best else 0):
            best = Header(sheet, grid, number, positions)
    return best


def check_header(header: Header, wanted: Collection[str]) -> list[Finding]:
    """Columns that are doubled, misspelt, missing or unknown.

    An optional column is missed only if it is `wanted`, or may be there under another heading, so
    that a game can gain columns without troubling the sheets that people have.
    """
    grid, headings = header.grid, header.grid.rows[header.number]
    present = {fold(name): name for name in header.positions}
    absent = {fold(c.name): c for c in columns_of(header.sheet) if c.name not in header.positions}
    needed = {name for name, c in absent.items() if c.required or c.default or c.name in wanted}
    findings, has_strangers = [], False

    def note(index: int, message: str, severity: Literal["error", "warning"] = "warning") -> None:
        place = f"{header.place(header.number)}, column {letters(index)}"
        findings.append(Finding(message, (header.sheet.name,), place, severity=severity))

    for name, index in header.positions.items():
        if fold(headings[index]) != fold(name):
            note(index, f"{plain_text(headings[index])!r:.60} is read as {name!r}.")
        if index in grid.hidden_columns:
            note(index, f"The column {name!r} is hidden, and is read all the same.")
    for index, cell in enumerate(headings):
        name, heading = fold(cell), plain_text(cell)
        if not heading or index in header.positions.values():
            continue
        unknown = f"There is no column {heading!r:.60}"
        begun = [each for each in absent if name.startswith(each) and each in needed]
        bracketed = [each for each in absent if fold(heading.partition("(")[0]) == each]
        if name in present:
            first = letters(header.positions[present[name]])
            message = f"Column {first} is {present[name]!r} too. Rename or delete one of them."
            note(index, message, "error")
        elif close := get_close_matches(name, absent, n=1, cutoff=0.75) or bracketed or begun:
            note(index, f"{unknown}. Did you mean {absent.pop(close[0]).name!r}?", "error")
        else:
            has_strangers = True
            note(index, f"{unknown}, so it is ignored.")
    for index in _without_headings(header):
        has_strangers = True
        note(index, "This column has no heading, so it is ignored.")
    missed = [c for name, c in absent.items() if has_strangers or name in needed]
    return findings + _missing(header, [column for column in missed if column.name != ORIGIN])


def _without_headings(header: Header) -> list[int]:
    """The columns that hold something under no heading."""
    grid = header.grid
    filled = {
        index
        for number, cells in grid.rows.items()
        if number > header.number
        for index, cell in enumerate(cells)
        if not is_blank(cell)
    }
    # In a text file, a row that runs past the headings is a fault of its own.
    width = MOST_COLUMNS if grid.is_tab else len(grid.rows[header.number])
    return sorted(i for i in filled if i < width and is_blank(grid.cell(header.number, i)))


def _missing(header: Header, columns: list[Column]) -> list[Finding]:
    path, place = (header.sheet.name,), header.place(header.number)
    findings = [
        Finding(f"The column {c.name!r} is missing. Add it: it takes {c.takes}.", path, place)
        for c in columns
        if c.required
    ]
    optional = [
        f"{c.name} (which means {write_cell(c, c.default)})" if c.default else c.name
        for c in columns
        if not c.required
    ]
    if optional:
        message = f"These columns are missing, so count as empty: {', '.join(optional)}."
        findings.append(Finding(message, path, place, severity="warning"))
    return findings
