"""Writes a game's content for a designer to edit."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from rumpus.content.cells import guard, write_cell
from rumpus.content.columns import columns_of
from rumpus.content.files import FileError, read_bytes, write_file
from rumpus.content.grids import MOST_BYTES
from rumpus.content.picture_cells import file_pictures
from rumpus.content.reading import SUFFIXES, require_sheets
from rumpus.engine.events import Json
from rumpus.engine.game import Game
from rumpus.engine.sheets import Content, Sheet


def export_content(
    game: Game, content: Content, path: Path | str, overwrite: bool = False
) -> list[Path]:
    """Write one .xlsx file, or a folder of CSV files. Returns the files.

    Without `overwrite`, nothing at all is written if that would change a file that is there.
    """
    require_sheets(game)
    path = Path(path)
    if path.suffix.lower() == ".xlsx":
        files = {path: export_workbook(game, content)}
    elif path.suffix.lower() in SUFFIXES or path.is_file():
        raise FileError(f"Cannot export to {path}. Name a folder, or a file that ends in .xlsx.")
    else:
        rows, pictures = file_pictures(game.sheets, content)
        files = {
            path / f"{sheet.name}.csv": export_csv(sheet, rows[sheet.name]) for sheet in game.sheets
        }
        files |= {path / name: data for name, data in pictures.items()}
    if not overwrite:
        kept = [
            str(file)
            for file, data in files.items()
            if file.exists() and read_bytes(file, MOST_BYTES) != data
        ]
        if kept:
            raise FileError(
                f"Nothing was written, because it would replace {', '.join(kept)}, which may "
                "hold your edits. Choose another path, or add --force."
            )
    for file, data in files.items():
        write_file(file, data)
    return list(files)


def export_csv(sheet: Sheet, rows: Sequence[Json]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles accents."""
    columns = columns_of(sheet)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(column.name for column in columns)
    for row in rows:
        cells = [write_cell(column, row[column.name]) for column in columns]
        writer.writerow(guard(cell) if isinstance(cell, str) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig")


def export_workbook(game: Game, content: Content) -> bytes:
    """An .xlsx file with a tab for each sheet, and one of help."""
    from rumpus.content.editable import editable_workbook

    require_sheets(game)
    return editable_workbook(game, content)
