"""Finds which of a game's sheets a grid holds, and where its columns are."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice

from rumpus.content.cells import plain_text
from rumpus.content.columns import ORIGIN, columns_of, fold
from rumpus.content.grids import HEADER_WITHIN, Grid, letters
from rumpus.engine.errors import Finding
from rumpus.engine.sheets import Sheet


@dataclass(frozen=True)
class Header:
    """A grid's row of column names, and the position of each of the sheet's columns in it."""

    sheet: Sheet
    grid: Grid
    number: int
    positions: dict[str, int]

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
    best = None
    for number, cells in islice(grid.rows.items(), HEADER_WITHIN):
        positions: dict[str, int] = {}
        for index, cell in enumerate(cells):
            if name := names.get(fold(cell)):
                positions.setdefault(name, index)
        if len(positions) > (len(best.positions) if best else 0):
            best = Header(sheet, grid, number, positions)
    return best


def sheets_named(sheets: Sequence[Sheet], grid: Grid) -> list[Sheet]:
    """The sheets that a name such as `cards`, `cards (2)` or `My deck - Cards` points to."""
    name = fold(grid.name)
    exact = [sheet for sheet in sheets if fold(sheet.name) == name]
    return exact or [sheet for sheet in sheets if fold(sheet.name) in name]


def recognise(sheets: Sequence[Sheet], grid: Grid) -> list[Header]:
    """The sheets that fit a grid best: by its columns, and then by its name."""
    named = sheets_named(sheets, grid)
    scores = []
    for sheet in sheets:
        if header := find_header(sheet, grid):
            found, columns = len(header.positions), columns_of(sheet)
            whole = all(c.name in header.positions for c in columns if c.required)
            if sheet in named or 2 * found > len(columns) or (whole and found > 1):
                scores.append(((found, sheet in named, whole), header))
    best = max((score for score, _ in scores), default=None)
    return [header for score, header in scores if score == best]


def check_header(header: Header) -> list[Finding]:
    """Columns that are doubled, misspelt, missing or unknown."""
    columns = columns_of(header.sheet)
    present = {fold(name): name for name in header.positions}
    absent = {fold(c.name): c for c in columns if c.name not in header.positions}
    path = (header.sheet.name,)
    findings = []
    for index, cell in enumerate(header.grid.rows[header.number]):
        place, name = f"{header.place(header.number)}, column {letters(index)}", fold(cell)
        if not name or index in header.positions.values():
            continue
        if name in present:
            first = letters(header.positions[present[name]])
            message = f"Column {first} is {present[name]!r} too. Rename or delete one of them."
            findings.append(Finding(message, path, place))
            continue
        unknown = f"There is no column {plain_text(cell)!r:.60}"
        close = get_close_matches(name, absent, n=1, cutoff=0.75)
        if close := close or [known for known in absent if name.startswith(known)]:
            message = f"{unknown}. Did you mean {absent.pop(close[0]).name!r}?"
            findings.append(Finding(message, path, place))
        else:
            findings.append(Finding(f"{unknown}, so it is ignored.", path, place, "", "warning"))
    place = header.place(header.number)
    missing = [column for column in absent.values() if column.name != ORIGIN]
    for column in missing:
        if column.required:
            message = f"The column {column.name!r} is missing. Add it: it takes {column.takes}."
            findings.append(Finding(message, path, place))
    if optional := [column.name for column in missing if not column.required]:
        message = f"These columns are missing, so count as empty: {', '.join(optional)}."
        findings.append(Finding(message, path, place, severity="warning"))
    return findings
