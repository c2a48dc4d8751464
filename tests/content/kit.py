"""Saves rows of cells in the ways that people and their spreadsheets do."""

import csv
import io
import zipfile
from html import escape

import pytest
from openpyxl import Workbook

from rumpus.content import read_upload
from rumpus.engine.errors import RumpusError
from tests.content.pantry import Pantry

PANTRY = Pantry()
ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"


def own_cells(sheet="snacks", game=PANTRY):
    """A fresh copy of a game's own file, as rows of text with the header first."""
    text = (game.folder / "content" / f"{sheet}.csv").read_text("utf-8-sig")
    return list(csv.reader(io.StringIO(text)))


def edited(*changes):
    """The snacks with each `(row number, column name, value)` typed in."""
    rows = own_cells()
    names = list(rows[0])
    for number, name, value in changes:
        rows[number - 1][names.index(name)] = value
    return rows


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append([None if cell == "" else cell for cell in row])
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def as_xlsx(tabs):
    return saved(as_workbook(tabs))


def ods_row(cells, attributes=""):
    def cell(value):
        if value == "":
            return "<table:table-cell/>"
        if isinstance(value, str) and value.startswith("<table:"):
            return value
        if isinstance(value, str):
            kind = 'office:value-type="string"'
        elif isinstance(value, bool):
            kind = f'office:value-type="boolean" office:boolean-value="{str(value).lower()}"'
        else:
            kind = f'office:value-type="float" office:value="{value}"'
        return f"<table:table-cell {kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    return f"<table:table-row {attributes}>{''.join(map(cell, cells))}</table:table-row>"


def as_ods(tabs):
    """A row is a list of cells or its own XML, and a cell is a value or its own XML."""
    tables = "".join(
        f'<table:table table:name="{title}">'
        + "".join(row if isinstance(row, str) else ods_row(row) for row in rows)
        + "</table:table>"
        for title, rows in tabs.items()
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "calcext")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>{tables}"
        "</office:spreadsheet></office:body></office:document-content>"
    )
    manifest = '<manifest:manifest xmlns:manifest="urn:manifest"/>'
    return zipped({"mimetype": ODS_TYPE, "META-INF/manifest.xml": manifest, "content.xml": content})


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def snacks(rows, **dialect):
    """The snacks that these rows give when saved as CSV."""
    return read_upload(PANTRY, {"snacks.csv": as_csv(rows, **dialect)})["snacks"]


def refusal(files, game=PANTRY):
    """What a person is told about these files."""
    with pytest.raises(RumpusError) as caught:
        read_upload(game, files)
    return str(caught.value)


def faults(rows, **dialect):
    """Each fault in these snacks, when saved as CSV."""
    lines = refusal({"snacks.csv": as_csv(rows, **dialect)}).splitlines()
    return [line.strip() for line in lines[1:]]
