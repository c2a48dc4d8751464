"""Reads text files of cells parted by commas, semicolons or tabs."""

import codecs
import csv
import io
import re
from collections.abc import Collection
from itertools import islice
from pathlib import PurePath

from rumpus.content.columns import fold
from rumpus.content.files import WINDOWS, FileError, decode
from rumpus.content.grids import HEADER_WITHIN, MOST_COLUMNS, Grid

SEPARATORS = ",;\t"
NOT_ASCII = re.compile(r"\w{0,20}[^\x00-\x7f]+\w{0,20}")
LOST_LETTERS = re.compile(r"(?<![\w?!])\?{3}")
UTF8_MARK = codecs.BOM_UTF8.decode(WINDOWS)
MOST_LINES = 1_048_576  # a spreadsheet can save this many rows of bare separators


def read_delimited(name: str, data: bytes, known: Collection[str]) -> Grid:
    """`known` are folded column names. The separator is the one that brings out most of them."""
    text, encoding = decode(data, name)
    if text.startswith(UTF8_MARK):
        raise FileError(
            f"{name} begins as UTF-8 and goes on in another encoding. Open it, mend any letters "
            "that look wrong, and save it as CSV UTF-8."
        )
    head = list(islice(io.StringIO(text, newline=None), HEADER_WITHIN))
    separator = max(SEPARATORS, key=lambda separator: _names_found(head, separator, known))
    grid = Grid(name, PurePath(name).stem, separator, file=name)
    if encoding == WINDOWS and (word := NOT_ASCII.search(text)):
        grid.caveat = (
            "This file is not Unicode, so it is read as Windows-1252, which gives "
            f"{word[0][:40]!r}. If that looks wrong, save it as CSV UTF-8."
        )
    elif data.isascii() and LOST_LETTERS.search(text):
        grid.caveat = "If ??? stands for letters that were lost in saving, save it as CSV UTF-8."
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
