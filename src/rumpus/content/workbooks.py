"""Reads .xlsx and .ods workbooks.

A small file can describe a vast sheet, so each is measured before anything is built from it.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any
from xml.parsers import expat

from rumpus.content.files import FileError
from rumpus.content.grids import (
    MOST_CELLS,
    MOST_GRIDS,
    MOST_UNPACKED_BYTES,
    Cell,
    Grid,
    Unreadable,
    check_extent,
)

MOST_PARTS = 2_000
MOST_TAGS = 500_000
MOST_BLANKS = 3_000_000
MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
NOT_WORKED_OUT = Unreadable(
    "This formula has no stored result. Open the file in a spreadsheet and save it again."
)
FAILED = Unreadable("This formula gives an error. Mend it, or type the value.")

Block = tuple[int, int, int, int]
"""Merged cells: the first column and row, then the last, counting from 1."""


def read_workbook(name: str, data: bytes) -> list[Grid]:
    try:
        parts = _unpack(name, data)
        if "content.xml" in parts:
            return _read_ods(name, parts)
        if any(part.startswith("xl/") for part in parts):
            return _read_xlsx(name, parts)
    except FileError:
        raise
    except Exception as error:  # zip, XML and workbook readers each fail in many ways of their own
        raise FileError(
            f"{name} is damaged ({str(error) or type(error).__name__:.100}). "
            "Open it in a spreadsheet and save it again as .xlsx, .ods or CSV."
        ) from None
    raise FileError(f"{name} is not a workbook. Unpack it, or save it as .xlsx, .ods or CSV.")


def _unpack(name: str, data: bytes) -> dict[str, bytes]:
    """The parts that can hold cells, each read no further than its declared size."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if len(members) > MOST_PARTS or sum(m.file_size for m in members) > MOST_UNPACKED_BYTES:
            raise FileError(
                f"{name} unpacks to more than the limit of {MOST_UNPACKED_BYTES / 1e6:g} MB "
                f"or {MOST_PARTS:,} parts."
            )
        parts = {}
        for member in members:
            if member.filename.endswith((".xml", ".rels", "mimetype")):
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError("it is packed in a way that no spreadsheet uses")
                with archive.open(member) as file:
                    parts[member.filename] = file.read(member.file_size)
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > MOST_TAGS:
        raise FileError(
            f"{name} holds too many cells, counting formatted empty ones: the limit is "
            f"{MOST_CELLS:,}. Copy the tables into a new workbook."
        )
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in parts.values()):
        raise ValueError("it defines XML entities")
    return parts


def _repack(parts: dict[str, bytes]) -> io.BytesIO:
    """An archive of just what was measured, so that a reader can find nothing else in it."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return packed


def _check_tabs(name: str, count: int) -> None:
    if count > MOST_GRIDS:
        raise FileError(f"{name} has more than the limit of {MOST_GRIDS} tabs.")


def _read_xlsx(name: str, parts: dict[str, bytes]) -> list[Grid]:
    # Unlike calamine, openpyxl streams rows, and tells a failed formula from an empty cell.
    from openpyxl import load_workbook
    from openpyxl.utils import range_boundaries

    _check_tabs(name, len(re.findall(rb"<(?:\w+:)?sheet ", parts.get("xl/workbook.xml", b""))))
    packed = _repack(parts)
    with warnings.catch_warnings(action="ignore"):
        results, formulas = (
            load_workbook(packed, read_only=True, data_only=computed, keep_links=False)
            for computed in (True, False)
        )
        grids, visited, filled = [], 0, 0
        tab: Any
        for tab in results.worksheets:
            grid = Grid(f"{name}, tab {tab.title}", tab.title)
            source = parts[tab._worksheet_path]
            has_formulas = re.search(rb"<(?:\w+:)?f[ >]", source)
            for number, cells in enumerate(_xlsx_rows(tab, has_formulas and formulas), 1):
                visited += len(cells) + 1
                grid.add(number, cells)
                if visited > MOST_BLANKS or filled + grid.size > MOST_CELLS:
                    raise FileError(f"{name} passes the limit of {MOST_CELLS:,} cells.")
            filled += grid.size
            merged: list[Any] = [range_boundaries(ref.decode()) for ref in MERGED.findall(source)]
            grids.append(_fill_down(grid, merged))
    return grids


def _xlsx_rows(tab: Any, formulas: Any) -> Iterator[list[Cell]]:
    tab.reset_dimensions()  # some programs write the wrong size
    typed = None
    if formulas:
        formulas[tab.title].reset_dimensions()
        typed = formulas[tab.title].iter_rows()
    for row in tab.iter_rows():
        cells: list[Cell] = ["" if cell.value is None else cell.value for cell in row]
        for index, cell in enumerate(next(typed) if typed else ()):
            if cell.data_type == "f" and row[index].value is None and row[index].data_type == "n":
                cells[index] = NOT_WORKED_OUT
        yield cells


def _fill_down(grid: Grid, merged: list[Block]) -> Grid:
    """A cell merged over several rows holds its value for each of them."""
    filled = 0
    for column, first, _, last in merged:
        top = grid.rows.get(first, [])
        if column <= len(top):
            filled += max(last - first, 0)
            check_extent(grid.place, last, column, filled)
            for number in range(first + 1, last + 1):
                if (row := grid.rows.get(number)) is not None:
                    row.extend([""] * (column - len(row)))
                    row[column - 1] = top[column - 1]
    return grid


class _OdsSurvey:
    """Measures an .ods file's tables, and notes the merges and failures that calamine drops."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.tab = ""
        self.merged: dict[str, list[Block]] = {}
        self.failed: dict[str, list[tuple[int, int]]] = {}
        self.row = self.rows = self.column = self.copies = 0
        self.cells = self.characters = 0
        self.widest = self.area = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        def count(key: str) -> int:
            return max(int(attributes.get(key, 1)), 1)

        if tag == "table:table":
            self.tab, self.row, self.rows, self.widest = attributes.get("table:name", ""), 1, 0, 0
            self.merged[self.tab], self.failed[self.tab] = [], []
            self.cells += self.area
            self.area = 0
            _check_tabs(self.name, len(self.merged))
        elif tag == "table:table-row":
            self.row += self.rows
            self.rows, self.column = count("table:number-rows-repeated"), 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            first = self.column + 1
            self.column += count("table:number-columns-repeated")
            self.copies = self.rows * (self.column - first + 1)
            if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                self.widest = max(self.widest, self.column)
                last_row = self.row + self.rows - 1
                self.area = last_row * self.widest
                place = f"{self.name}, tab {self.tab}"
                check_extent(place, last_row, self.column, self.cells + self.area)
                self.text("".join(attributes.values()))
            if attributes.get("calcext:value-type") == "error":
                self.failed[self.tab].append((self.row, first))
            if (span := count("table:number-rows-spanned")) > 1:
                self.merged[self.tab].append((first, self.row, first, self.row + span - 1))
        elif tag == "text:s":
            self.spend(count("text:c"))

    def text(self, text: str) -> None:
        self.spend(len(text.strip()))

    def spend(self, characters: int) -> None:
        self.characters += characters * min(self.copies, MOST_CELLS)
        if self.characters > MOST_UNPACKED_BYTES:
            limit = f"{MOST_UNPACKED_BYTES / 1e6:g} MB"
            raise FileError(f"{self.name} unpacks to more than the limit of {limit}.")

    def end(self, tag: str) -> None:
        if tag in ("table:table-cell", "table:covered-table-cell"):
            self.copies = 0


def _read_ods(name: str, parts: dict[str, bytes]) -> list[Grid]:
    from python_calamine import CalamineWorkbook

    survey = _OdsSurvey(name)
    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = survey.start, survey.end
    parser.CharacterDataHandler = survey.text
    parser.Parse(parts["content.xml"], True)

    wanted = ("mimetype", "META-INF/manifest.xml", "content.xml")
    packed = _repack({part: parts[part] for part in wanted if part in parts})
    packed.seek(0)
    book = CalamineWorkbook.from_filelike(packed)
    grids = []
    for title in book.sheet_names:
        grid = Grid(f"{name}, tab {title}", title)
        table = book.get_sheet_by_name(title).to_python(skip_empty_area=False)
        for number, cells in enumerate(table, 1):
            grid.add(number, list(cells))
        for number, column in survey.failed[title]:
            row = grid.rows.setdefault(number, [])
            row.extend([""] * (column - len(row)))
            row[column - 1] = FAILED
        grids.append(_fill_down(grid, survey.merged[title]))
    return grids
