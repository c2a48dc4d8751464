"""A picture in a spreadsheet: an image that lies in its cell, or a file that the cell names."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path, PureWindowsPath

from rumpus.content.cells import CellError, plain_text, read_cell
from rumpus.content.columns import Column
from rumpus.content.files import FileError, read_bytes
from rumpus.content.grids import Cell, Drawing, letters
from rumpus.content.headers import Header
from rumpus.content.pictures import MOST_FILE_BYTES, as_jpeg, as_picture
from rumpus.engine.errors import Finding
from rumpus.engine.pictures import picture_columns
from rumpus.engine.sheets import Content, Sheet

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
MOST_PIXELS_AT_ONCE = 300_000_000  # a few seconds' work


class FilesOnDisk(dict[str, bytes]):
    """Spreadsheets whose cells may name pictures in their `folder`. An upload's never may."""

    def __init__(self, files: Mapping[str, bytes], folder: Path) -> None:
        super().__init__(files)
        self.folder = folder


class Album:
    """The pictures that came with some spreadsheets. Each is prepared once, if a cell asks."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.folder = files.folder if isinstance(files, FilesOnDisk) else None
        self.spreadsheets = {n: d for n, d in files.items() if not n.lower().endswith(SUFFIXES)}
        if files and not self.spreadsheets:
            raise FileError(
                f"{next(iter(files))}: A picture is not a spreadsheet. Choose it for a card in the "
                "editor, or together with a spreadsheet that names it."
            )
        self.sent = {_last_part(n): d for n, d in files.items() if n not in self.spreadsheets}
        self._prepared: dict[bytes, str] = {}
        self._pixels_left = MOST_PIXELS_AT_ONCE

    def named(self, name: str) -> str:
        if "://" in name or not name.lower().endswith(SUFFIXES):
            raise FileError(
                f"{name!r:.60} is not a picture. Put the picture itself in this cell, or the name "
                "of a PNG, JPEG or WebP file that is beside the spreadsheet."
            )
        if _last_part(name) in self.sent:
            return self.prepare(self.sent[_last_part(name)], name)
        if self.folder is None:
            raise FileError(f"{name!r:.60} was not uploaded. Choose it with the spreadsheet.")
        path = self.folder / name.replace("\\", "/")
        if not path.resolve().is_relative_to(self.folder.resolve()):
            raise FileError(f"{name!r:.60} is outside the spreadsheet's folder. Copy it there.")
        return self.prepare(read_bytes(path, MOST_FILE_BYTES), name)

    def prepare(self, data: bytes, name: str) -> str:
        """One that Rumpus wrote comes back exactly as it went, so its row has not changed."""
        from rumpus.content import jpegs

        if data not in self._prepared:
            self._pixels_left -= jpegs.count_pixels(data, name)
            if self._pixels_left < 0:
                raise FileError(
                    f"The pictures pass the limit of {MOST_PIXELS_AT_ONCE / 1e6:g} million "
                    "pixels in all. Make them smaller."
                )
            jpeg = data if jpegs.is_ready(data) else jpegs.make_jpeg(data, name)
            self._prepared[data] = as_picture(jpeg)
        return self._prepared[data]


def _last_part(name: str) -> str:
    return plain_text(PureWindowsPath(name).name).casefold()


class PictureCells:
    """Reads one sheet's pictures. `findings` tell of images that may not be where they seem."""

    def __init__(self, header: Header, album: Album) -> None:
        self.header, self.album = header, album
        self.columns = picture_columns(header.sheet)
        self.findings: list[Finding] = []
        self._lying: dict[tuple[int, str], list[bytes]] = defaultdict(list)
        for drawing in header.grid.drawings if self.columns else ():
            self._place(drawing)

    def _place(self, drawing: Drawing) -> None:
        header, (number, last, index, data) = self.header, drawing
        column = next((c for c in self.columns if header.positions.get(c) == index), None)
        corner = f"{letters(index)}{number}"
        if not number:
            self._warn("A picture is tied to no cell, so it is ignored. Anchor it to its cell.")
        elif last <= header.number:
            return  # a logo above the table
        elif column is None or number <= header.number or number not in header.grid.rows:
            self._warn(
                f"The picture at {corner} is ignored. To use it, put its top left corner in its "
                f"row, in a column named {self.columns[0]!r}."
            )
        else:
            self._lying[number, column].append(data)
            if last > number:
                self._warn(
                    f"The picture at {corner} reaches row {last}, and counts as row {number}'s."
                )

    def _warn(self, message: str) -> None:
        path, place = (self.header.sheet.name,), self.header.grid.place
        self.findings.append(Finding(message, path, place, severity="warning"))

    def read(self, number: int, column: Column, cell: Cell, separator: str | None) -> str | None:
        """An image counts before any text, since Excel stores an error beneath one."""
        lying = set(self._lying.get((number, column.name), ()))
        if len(lying) > 1:
            raise CellError(f"{len(lying)} pictures start in this cell. Keep only one here.")
        try:
            if lying:
                return self.album.prepare(lying.pop(), "This image")
            name: str | None = read_cell(column, cell, separator)
            return name and self.album.named(name)
        except FileError as error:
            raise CellError(str(error)) from None


def file_pictures(sheets: Sequence[Sheet], content: Content) -> tuple[Content, dict[str, bytes]]:
    """Content for CSV files, whose picture cells name files, and those files."""
    files: dict[str, bytes] = {}
    named = {sheet.name: [dict(row) for row in content[sheet.name]] for sheet in sheets}
    for sheet in sheets:
        for row in named[sheet.name]:
            for column in filter(row.get, picture_columns(sheet)):
                words = re.findall("[a-z0-9]+", f"{sheet.name} {row[sheet.key]}".lower())
                name = f"{'-'.join(words)}.jpg"
                if name in files:
                    name = f"{'-'.join(words)}_{len(files)}.jpg"
                files[name], row[column] = as_jpeg(row[column]), name
    return named, files
