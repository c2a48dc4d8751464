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

from rumpus.content.drawings import with_drawings
from rumpus.content.files import FileError
from rumpus.content.grids import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_UNPACKED_BYTES,
    NOT_WORKED_OUT,
    Cell,
    Grid,
    check_tabs,
)
from rumpus.content.ods import read_ods

MOST_PARTS = 2_000
MOST_TAGS = 500_000
MOST_BLANKS = 3_000_000
ODS_PARTS = ("mimetype", "META-INF/manifest.xml", "content.xml")


def read_workbook(name: str, data: bytes) -> list[Grid]:
    try:
        parts = _unpack(name, data)
        if "content.xml" in parts:
            packed = _repack({part: parts[part] for part in ODS_PARTS if part in parts})
            return with_drawings(read_ods(name, parts["content.xml"], packed), data, parts)
        if any(part.startswith("xl/") for part in parts):
            return with_drawings(_read_xlsx(name, parts), data, parts)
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
    packed.seek(0)
    return packed


def _read_xlsx(name: str, parts: dict[str, bytes]) -> list[Grid]:
    # Unlike calamine, openpyxl streams rows, and tells a failed formula from an empty cell.
    from openpyxl import load_workbook

    outline = parts.get("xl/workbook.xml", b"")
    check_tabs(name, len(re.findall(rb"<(?:\w+:)?sheet ", outline)))
    # A program that cannot calculate stores 0 for every formula, and asks whoever opens it to.
    zero_is_unknown = bool(re.search(rb'fullCalcOnLoad="(1|true)"', outline))
    packed = _repack(parts)
    with warnings.catch_warnings(action="ignore"):
        results, formulas = (
            load_workbook(
                packed, read_only=True, data_only=computed, keep_links=False, rich_text=True
            )
            for computed in (True, False)
        )
        grids, visited, filled = [], 0, 0
        tab: Any
        for tab in results.worksheets:
            grid = Grid(f"{name}, tab {tab.title}", tab.title, file=name)
            grid.hidden = tab.sheet_state != "visible"
            source = parts[tab._worksheet_path]
            has_formulas = re.search(rb"<(?:\w+:)?f[ >]", source)
            rows = _xlsx_rows(tab, has_formulas and formulas, zero_is_unknown, grid)
            for number, cells in enumerate(rows, 1):
                visited += len(cells) + 1
                grid.add(number, cells)
                if visited > MOST_BLANKS or filled + grid.size > MOST_CELLS:
                    raise FileError(f"{name} passes the limit of {MOST_CELLS:,} cells.")
            filled += grid.size
            _note_layout(grid, source)
            grids.append(grid)
    return grids


def _xlsx_rows(tab: Any, formulas: Any, zero_is_unknown: bool, grid: Grid) -> Iterator[list[Cell]]:
    tab.reset_dimensions()  # some programs write the wrong size
    typed = None
    if formulas:
        formulas[tab.title].reset_dimensions()
        typed = formulas[tab.title].iter_rows()
    for row in tab.iter_rows():
        cells = [_xlsx_value(cell, grid) for cell in row]
        for index, cell in enumerate(next(typed) if typed else ()):
            result = row[index]
            unknown = result.value is None or (zero_is_unknown and result.value == 0)
            if cell.data_type == "f" and result.data_type == "n" and unknown:
                cells[index] = NOT_WORKED_OUT
        yield cells


def _xlsx_value(cell: Any, grid: Grid) -> Cell:
    """What a cell holds. `grid` learns whether it is struck through."""
    value: Cell | list[Any] | None = cell.value
    if value is None:
        return ""
    place = (cell.row, cell.column - 1)
    if cell.font.strike:
        grid.struck.add(place)
    if not isinstance(value, list):
        return value
    if any(not isinstance(run, str) and run.font.strike for run in value):
        grid.partly_struck.add(place)
    return "".join(map(str, value))


def _note_layout(grid: Grid, source: bytes) -> None:
    """The merges and the hidden rows and columns, which openpyxl skips when it streams."""
    from openpyxl.utils import range_boundaries

    merged: list[Any] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        kind, hidden = tag.rpartition(":")[2], attributes.get("hidden") in ("1", "true")
        if kind == "mergeCell" and all(block := range_boundaries(attributes["ref"])):
            merged.append(block)
        elif kind == "row" and hidden and "r" in attributes:
            grid.hidden_rows.add(int(attributes["r"]))
        elif kind == "col" and hidden:
            first, last = max(int(attributes["min"]), 1), min(int(attributes["max"]), MOST_COLUMNS)
            grid.hidden_columns.update(range(first - 1, last))

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.Parse(source, True)
    grid.merge(merged)
