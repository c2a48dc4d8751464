"""Reads an .ods workbook: its values with calamine, and all else about its cells with a survey."""

import io
from itertools import product
from xml.parsers import expat

from rumpus.content.files import FileError
from rumpus.content.grids import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_UNPACKED_BYTES,
    NOT_WORKED_OUT,
    Block,
    Grid,
    Unreadable,
    check_extent,
    check_tabs,
)

CELLS = ("table:table-cell", "table:covered-table-cell")
RESULTS = ("value", "string-value", "boolean-value", "date-value", "time-value")
LINE_THROUGH = ("style:text-line-through-style", "style:text-line-through-type")
FAILED = Unreadable("This formula gives an error. Mend it, or type the value.")

Attributes = dict[str, str]


def read_ods(name: str, content: bytes, packed: io.BytesIO) -> list[Grid]:
    from python_calamine import CalamineWorkbook

    survey = _Survey(name)
    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = survey.start, survey.end
    parser.CharacterDataHandler = survey.text
    parser.Parse(content, True)

    book = CalamineWorkbook.from_filelike(packed)
    for grid in survey.grids:
        table = book.get_sheet_by_name(grid.name).to_python(skip_empty_area=False)
        for number, cells in enumerate(table, 1):
            grid.add(number, list(cells))
        for (number, index), cell in survey.unreadable[grid.name].items():
            grid.put(number, index, cell)
        grid.rows = dict(sorted(grid.rows.items()))
        grid.merge(survey.merged[grid.name])
    return survey.grids


def _count(attributes: Attributes, key: str) -> int:
    return max(int(attributes.get(key, 1)), 1)


def _is_hidden(attributes: Attributes) -> bool:
    return attributes.get("table:visibility", "visible") != "visible"


class _Survey:
    """Measures the tables, and notes what calamine drops: merges, failures and what is hidden."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.grids: list[Grid] = []
        self.merged: dict[str, list[Block]] = {}
        self.unreadable: dict[str, dict[tuple[int, int], Unreadable]] = {}
        self.style = ""
        self.hiding_styles: set[str] = set()
        self.striking_styles: set[str] = set()
        self.row = self.rows = self.column = self.copies = 0
        self.cells = self.characters = 0
        self.widest = self.area = 0
        self.places: list[tuple[int, int]] = []  # of the open cell, if it holds anything
        self.trouble: Unreadable | None = None

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in CELLS:
            self._cell(attributes)
        elif tag == "table:table-row":
            self._row(attributes)
        elif tag == "table:table-column":
            first = self.column
            self.column += _count(attributes, "table:number-columns-repeated")
            if _is_hidden(attributes):
                self.grids[-1].hidden_columns.update(range(first, min(self.column, MOST_COLUMNS)))
        elif tag == "table:table":
            self._table(attributes)
        elif tag == "text:s":
            self._spend(_count(attributes, "text:c"))
        elif tag == "text:p" and self.trouble is NOT_WORKED_OUT:
            self.trouble = None  # its result is text, if only an empty one
        elif tag == "text:span" and attributes.get("text:style-name") in self.striking_styles:
            self.grids[-1].partly_struck.update(self.places)
            self._spend(len(tag))  # so that a flood of these in repeated cells meets the limit
        elif tag == "style:style":
            self.style = attributes.get("style:name", "")
        elif attributes.get("table:display") == "false":
            self.hiding_styles.add(self.style)
        elif any(attributes.get(key, "none") != "none" for key in LINE_THROUGH):
            self.striking_styles.add(self.style)

    def _table(self, attributes: Attributes) -> None:
        title = attributes.get("table:name", "")
        hidden = attributes.get("table:style-name") in self.hiding_styles
        self.grids.append(Grid(f"{self.name}, tab {title}", title, file=self.name, hidden=hidden))
        check_tabs(self.name, len(self.grids))
        self.merged[title], self.unreadable[title] = [], {}
        self.cells += self.area
        self.row, self.rows, self.column, self.widest, self.area = 1, 0, 0, 0, 0

    def _row(self, attributes: Attributes) -> None:
        self.row += self.rows
        self.rows, self.column = _count(attributes, "table:number-rows-repeated"), 0
        if _is_hidden(attributes):
            last = min(self.row + self.rows - 1, MOST_ROWS)
            self.grids[-1].hidden_rows.update(range(self.row, last + 1))

    def _cell(self, attributes: Attributes) -> None:
        grid, index = self.grids[-1], self.column
        self.column += _count(attributes, "table:number-columns-repeated")
        self.copies = self.rows * (self.column - index)
        across = _count(attributes, "table:number-columns-spanned")
        down = _count(attributes, "table:number-rows-spanned")
        if across * down > 1:
            self.merged[grid.name].append(
                (index + 1, self.row, index + across, self.row + down - 1)
            )
        if not any(key.startswith("office:") or key == "table:formula" for key in attributes):
            return
        self.widest = max(self.widest, self.column)
        last_row = self.row + self.rows - 1
        self.area = last_row * self.widest
        check_extent(grid.place, last_row, self.column, self.cells + self.area)
        self.text("".join(attributes.values()))
        self.places = list(product(range(self.row, last_row + 1), range(index, self.column)))
        if attributes.get("table:style-name") in self.striking_styles:
            grid.struck.update(self.places)
        has_result = any(f"office:{kind}" in attributes for kind in RESULTS)
        if attributes.get("calcext:value-type") == "error":
            self.trouble = FAILED
        elif "table:formula" in attributes and not has_result:
            self.trouble = NOT_WORKED_OUT

    def text(self, text: str) -> None:
        self._spend(len(text.strip()))

    def _spend(self, characters: int) -> None:
        self.characters += characters * min(self.copies, MOST_CELLS)
        if self.characters > MOST_UNPACKED_BYTES:
            limit = f"{MOST_UNPACKED_BYTES / 1e6:g} MB"
            raise FileError(f"{self.name} unpacks to more than the limit of {limit}.")

    def end(self, tag: str) -> None:
        if tag in CELLS:
            if self.trouble:
                self.unreadable[self.grids[-1].name] |= dict.fromkeys(self.places, self.trouble)
            self.copies, self.places, self.trouble = 0, [], None
