"""Reads text files of cells parted by commas, semicolons or tabs."""

import csv
import io
import re
from collections.abc import Collection
from itertools import islice
from pathlib import PurePath

from rumpus.content.columns import fold
from rumpus.content.files import FileError, decode
from rumpus.content.grids import HEADER_WITHIN, MOST_COLUMNS, Grid

SEPARATORS = ",;\t"
CODE_FENCE = re.compile(r"^```\w*[ \t]*(?=\r|$)", re.MULTILINE)
MOST_LINES = 1_048_576  # a spreadsheet can save this many rows of bare separators


def read_delimited(name: str, data: bytes, known: Collection[str]) -> Grid:
    """`known` are folded column names. The separator is the one that brings out most of them."""
    # Ctrl-Z ends the files of some old Windows programs.
    text = CODE_FENCE.sub("", decode(data)).rstrip("\x1a")
    head = list(islice(io.StringIO(text, newline=None), HEADER_WITHIN))
    separator = max(SEPARATORS, key=lambda separator: _names_found(head, separator, known))
    grid = Grid(name, PurePath(name).stem, separator)
    lines = io.StringIO(text.replace("\0", ""), newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if number > MOST_LINES:
                raise FileError(f"{name} passes the limit of {MOST_LINES:,} lines.")
            if any(cells):
                grid.add(number, list(cells))
    except csv.Error as error:
        if "field limit" in str(error):
            cause = "a cell is far too long, or a quotation mark is never closed."
        else:
            cause = (
                "a cell opens with a quotation mark and does not end with one. Put the whole "
                'cell in quotation marks, and double those inside it: "say ""ook"" twice".'
            )
        raise FileError(f"{name}, row {number + 1}: {cause}") from None
    return grid


def _names_found(lines: list[str], separator: str, known: Collection[str]) -> int:
    rows = (line.split(separator, MOST_COLUMNS) for line in lines)
    return max((sum(fold(cell) in known for cell in row) for row in rows), default=0)
