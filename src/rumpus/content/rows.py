"""Turns the rows below a header into checked content, noting every fault and where it is."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rumpus.content.cells import TYPEWRITER, CellError, plain_text, read_cell
from rumpus.content.columns import ORIGIN, Column, columns_of, fold
from rumpus.content.grids import Cell, is_blank, letters
from rumpus.content.headers import Header, check_header
from rumpus.content.layout import Layout
from rumpus.content.picture_cells import Album, PictureCells
from rumpus.engine.errors import Finding
from rumpus.engine.events import Json
from rumpus.engine.sheets import with_true_origin

ORIGINS = ("rulebook", "author", "house", "user")


class SheetReader:
    """Reads one sheet. `own` are the game's rows, or `None` when these are the game's rows.

    A faulty row gives way to the game's row of that name, or else is `lost`, so that the rest of
    the content can still be judged as a whole.
    """

    def __init__(self, header: Header, own: Sequence[Json] | None, album: Album) -> None:
        self.header = header
        self.sheet = header.sheet
        self.columns = {column.name: column for column in columns_of(self.sheet)}
        self.own = None if own is None else {row[self.sheet.key]: row for row in own}
        self.own_texts = {
            value.translate(TYPEWRITER): value
            for row in own or ()
            for value in row.values()
            if isinstance(value, str)
        }
        self.rows: list[Json] = []
        self.numbers: list[int] = []
        self.lost: list[str] = []
        self._layout = Layout(header)
        self.findings = check_header(header, self._wanted()) + self._layout.findings
        self.has_sound_headings = all(finding.severity != "error" for finding in self.findings)
        self._pictures = PictureCells(header, album)
        self.findings += self._pictures.findings
        self._first_use: dict[str, int] = {}
        for number in self._layout.numbers:
            self._read_row(number, header.grid.rows[number])

    def _wanted(self) -> set[str]:
        """The columns that the game fills in for any of the rows that are named here."""
        keys = {plain_text(self.header.cell(n, self.sheet.key)) for n in self._layout.numbers}
        ours = [row for key, row in (self.own or {}).items() if str(key) in keys]
        return {name for row in ours for name, value in row.items() if value}

    def _fault(self, number: int, column: object, message: str) -> None:
        where = (column,) if isinstance(column, str) else ()
        path: tuple[str | int, ...] = (self.sheet.name, len(self.rows) + len(self.lost), *where)
        self.findings.append(Finding(message, path, self.header.place(number, column)))

    def _read_row(self, number: int, cells: list[Cell]) -> None:
        faults = len(self.findings)
        given = self._read_cells(number) if self._lines_up(number, cells) else None
        row = None if given is None else self._validate(number, *given)
        key = (row or (given[0] if given else {})).get(self.sheet.key, "")
        first = self._first_use.setdefault(str(key).casefold(), number)
        if key != "" and first != number:
            message = f"{key!r:.60} is in row {first} too. Rename or delete one of them."
            if (number, self.header.positions.get(self.sheet.key)) in self.header.grid.merged_into:
                message = f"{key!r:.60} is merged over several rows. Put all of it in row {first}."
            self._fault(number, self.sheet.key, message)
        ours = self.own.get(key) if self.own else None
        if len(self.findings) > faults or row is None:
            row = ours if first == number else None
        if row is None:
            self.lost.append(str(key))
        else:
            self.rows.append(row if self.own is None else with_true_origin(row, ours))
            self.numbers.append(number)

    def _lines_up(self, number: int, cells: list[Cell]) -> bool:
        """In a text file, a row longer than the header has a separator inside a cell."""
        grid = self.header.grid
        width = len(grid.rows[self.header.number])
        if grid.separator is None or len(cells) <= width:
            return True
        # Spare separators do no harm, unless they are empty cells that were pushed along.
        pushed = fold(self.header.cell(number, ORIGIN)) not in ("", *ORIGINS)
        if all(map(is_blank, cells[width:])) and not pushed:
            return True
        self._fault(
            number,
            None,
            f"This row runs past the last heading, in column {letters(width - 1)}. If a cell "
            f"holds {grid.separator!r}, put that cell in quotation marks.",
        )
        return False

    def _read_cells(self, number: int) -> tuple[Json, set[str]]:
        """The values of the cells that are filled in, and the columns already found at fault."""
        values: Json = {}
        reported = {name for name in self.columns if name not in self.header.positions}
        for name, column in self.columns.items():
            if name == ORIGIN and self.own is not None:
                values[name] = (column.choices or ["user"])[0]  # settled by `with_true_origin`
                continue
            cell = self._layout.cell(number, name)
            try:
                read = partial(self._pictures.read, number) if column.is_picture else read_cell
                value = read(column, cell, self.header.grid.separator)
            except CellError as error:
                self._fault(number, name, str(error))
                reported.add(name)
                values[name] = plain_text(cell)  # left out, other checks would take it for empty
                continue
            if isinstance(value, str):
                # Quotes and dashes that an editor has curled do not make a new card.
                value = self.own_texts.get(value.translate(TYPEWRITER), value)
            if value is not None:
                values[name] = value
        return values, reported

    def _validate(self, number: int, values: Json, reported: set[str]) -> Json | None:
        try:
            return self.sheet.row.model_validate(values).model_dump(mode="json")
        except ValidationError as error:
            has_gaps = any(name in self.header.positions for name in reported)
            for detail in error.errors():
                name = detail["loc"][0] if detail["loc"] else None
                column = self.columns.get(str(name))
                is_known = name in reported and (name in values or detail["type"] == "missing")
                if is_known or (not name and has_gaps):
                    continue
                self._fault(number, name, _explain(column, detail))
            return None


def _explain(column: Column | None, detail: ErrorDetails) -> str:
    reason = detail["msg"].removeprefix("Value error, ").rstrip(".")
    if column is None or detail["type"] == "value_error":
        return reason[:1].upper() + reason[1:] + ("" if reason.endswith("?") else ".")
    if detail["type"] == "missing":
        return f"This cannot be empty. Type {column.takes}."
    value: Any = detail["input"]
    limits = detail.get("ctx", {})
    if detail["type"] == "string_too_long":
        return f"This has {len(value)} characters. Shorten it to {limits['max_length']}."
    if detail["type"] in ("greater_than_equal", "less_than_equal"):
        return f"{plain_text(value)} is out of range. Type {column.takes}."
    return f"{value!r:.60} does not fit here. {reason.replace('Input', 'It')}."
