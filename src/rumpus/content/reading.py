"""Reads a game's content from a folder, a workbook, one sheet or an upload."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from rumpus.content.columns import columns_of, fold
from rumpus.content.delimited import read_delimited
from rumpus.content.files import FileError, read_bytes
from rumpus.content.grids import MOST_BYTES, MOST_CELLS, MOST_GRIDS, Grid
from rumpus.content.headers import find_header
from rumpus.content.picture_cells import Album, FilesOnDisk
from rumpus.content.rows import SheetReader
from rumpus.content.tabs import assign, no_header, sheets_named
from rumpus.engine.errors import FaultsError, Finding, SetupError
from rumpus.engine.game import Game
from rumpus.engine.pictures import check_pictures
from rumpus.engine.sheets import Content, Sheet, with_former_origins

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
SUFFIXES = (".csv", ".tsv", ".txt", ".xls", ".numbers", *WORKBOOKS)
MOST_FINDINGS = 200
OPENS_JSON = re.compile(rb"[^!-~]{0,200}[{\[]")
OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reading:
    """Content as it was understood, what is wrong with it, and where each sheet came from."""

    content: Content
    findings: Sequence[Finding]
    sources: Mapping[str, str]

    def usable(self, game: Game) -> Content:
        if errors := [finding for finding in self.findings if finding.severity == "error"]:
            raise FaultsError(f"This content cannot be used for {game.title}:", errors)
        return self.content

    def accept(self, game: Game) -> Content:
        """As `usable`, and logs the warnings, which Python prints unless a program takes them."""
        for finding in self.findings:
            if finding.severity == "warning":
                log.warning("Warning: %s", finding)
        return self.usable(game)


def read_content(game: Game, path: Path | str) -> Content:
    """The content at `path`, with the game's own rows for each sheet that is not there."""
    return examine(game, files_at(Path(path))).accept(game)


def read_upload(game: Game, files: Mapping[str, bytes]) -> Content:
    """The content in these files, by name, with the game's own rows for the other sheets."""
    return examine(game, files).accept(game)


def bundled(folder: Path, sheets: Sequence[Sheet]) -> Content:
    """A game's own rows, from `<sheet>.csv` in `folder` or in its `content` folder."""
    return _bundled(folder / "content" if (folder / "content").is_dir() else folder, tuple(sheets))


@cache
def _bundled(folder: Path, sheets: tuple[Sheet, ...]) -> Content:
    content, findings = {}, []
    for sheet in sheets:
        path = folder / f"{sheet.name}.csv"
        grid = read_delimited(str(path), read_bytes(path, MOST_BYTES), _column_names([sheet]))
        if header := find_header(sheet, grid):
            reader = SheetReader(header, None, Album(FilesOnDisk({}, folder)))
            content[sheet.name] = reader.rows
            findings += [finding for finding in reader.findings if finding.severity == "error"]
        else:
            findings.append(no_header(grid, sheet))
    if findings:
        raise FaultsError("The game's own content is faulty:", findings)
    return content


def files_at(path: Path) -> dict[str, bytes]:
    """One file, or the spreadsheets in a folder without editors' lock files and hidden ones."""
    paths = [path]
    if path.is_dir():
        try:
            paths = sorted(
                file
                for file in path.iterdir()
                if file.suffix.lower() in SUFFIXES and not file.name.startswith((".", "~$"))
            )
        except OSError as error:
            raise FileError(f"Cannot read {path}: {error.strerror}.") from None
        if not paths:
            raise FileError(f"{path} holds no CSV, .xlsx or .ods file. `rumpus export` makes them.")
        _check_count(len(paths))
    files = {str(file): read_bytes(file, MOST_BYTES) for file in paths}
    return FilesOnDisk(files, paths[0].parent)


def examine(game: Game, files: Mapping[str, bytes], base: Content | None = None) -> Reading:
    """Read all that can be read, and find every fault. Sheets not given are those of `base`."""
    require_sheets(game)
    own = game.content()
    findings: list[Finding] = []
    album = Album(files)
    headers = assign(game.sheets, list(_grids(game.sheets, album.spreadsheets, findings)), findings)
    all_found = not _has_errors(findings)
    readers = {name: SheetReader(header, own[name], album) for name, header in headers.items()}
    content, former = dict(base or own), game.former_content()
    for name, reader in readers.items():
        content[name] = with_former_origins(reader.sheet, reader.rows, former)
        findings += reader.findings
    if all_found and all(reader.has_sound_headings for reader in readers.values()):
        findings += _check_whole(game, content, readers)
    findings.sort(key=lambda finding: finding.severity != "error")
    if more := findings[MOST_FINDINGS:]:
        last = Finding(f"There are {len(more):,} more.", severity=more[0].severity)
        findings[MOST_FINDINGS:] = [last]
    return Reading(content, findings, {name: header.grid.place for name, header in headers.items()})


def require_sheets(game: Game) -> None:
    if not game.sheets:
        raise SetupError(
            f"{game.title} has no spreadsheets. See `rumpus games {game.id}` for its options."
        )


def _has_errors(findings: Sequence[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def _check_count(files: int) -> None:
    if not files:
        raise FileError("No file was given. Choose CSV files, or an .xlsx or .ods workbook.")
    if files > MOST_GRIDS:
        raise FileError(f"There are {files:,} files, and the limit is {MOST_GRIDS}.")


def _column_names(sheets: Sequence[Sheet]) -> set[str]:
    return {fold(column.name) for sheet in sheets for column in columns_of(sheet)}


def _grids(
    sheets: Sequence[Sheet], files: Mapping[str, bytes], findings: list[Finding]
) -> Iterator[Grid]:
    _check_count(len(files))
    if sum(map(len, files.values())) > MOST_BYTES:
        raise FileError(f"The content is larger than the limit of {MOST_BYTES / 1e6:g} MB.")
    known, cells = _column_names(sheets), 0
    for name, data in files.items():
        try:
            grids = _read_file(name, data, known)
        except FileError as error:
            if (
                len(files) > 1
                and name.lower().endswith(".txt")
                and not _names_a_sheet(name, sheets)
            ):
                continue  # a designer's notes
            findings.append(Finding(str(error)))
            if name.lower().endswith(WORKBOOKS):
                return  # refusing one can take a second, so a pile of them is not tried
            continue
        cells += sum(grid.size for grid in grids)
        if cells > MOST_CELLS:
            raise FileError(f"The content passes the limit of {MOST_CELLS:,} cells.")
        yield from grids


def _names_a_sheet(name: str, sheets: Sequence[Sheet]) -> bool:
    return bool(sheets_named(sheets, Grid(name, Path(name).stem)))


def _read_file(name: str, data: bytes, known: set[str]) -> list[Grid]:
    """Goes by what the file holds, since people rename files."""
    if not data.strip():
        raise FileError(f"{name} is empty.")
    if data.startswith(OLD_OR_LOCKED_WORKBOOK):
        raise FileError(
            f"{name} is an old .xls workbook or has a password. Save it as .xlsx without one."
        )
    if name.lower().endswith(".json") and OPENS_JSON.match(data):
        raise FileError(f"{name} holds JSON, not a spreadsheet. Give a CSV, .xlsx or .ods file.")
    if data.startswith(b"PK\x03\x04"):
        from rumpus.content.workbooks import read_workbook

        return read_workbook(name, data)
    return [read_delimited(name, data, known)]


def _check_whole(game: Game, content: Content, readers: Mapping[str, SheetReader]) -> list[Finding]:
    """The game's own checks, without what may only follow from a row that could not be read."""
    lost = [key for reader in readers.values() for key in reader.lost]
    found = [*game.check_content(content), *check_pictures(game.sheets, content)]
    if lost:
        found = [
            finding
            for finding in found
            if len(finding.path) > 1 and not any(_mentions(finding.message, key) for key in lost)
        ]
    return [replace(finding, place=_locate(game, finding, content, readers)) for finding in found]


def _mentions(message: str, key: str) -> bool:
    return bool(key and key in message and re.search(rf"(?<!\w){re.escape(key)}(?!\w)", message))


def _locate(
    game: Game, finding: Finding, content: Content, readers: Mapping[str, SheetReader]
) -> str:
    name, index, column = (*finding.path, None, None, None)[:3]
    sheet = next((sheet for sheet in game.sheets if sheet.name == name), None)
    if sheet is None:
        return finding.place
    reader = readers.get(sheet.name)
    if reader is None:
        row = f", {content[sheet.name][index][sheet.key]}" if isinstance(index, int) else ""
        return f"The game's own {sheet.name}{row}"
    if isinstance(index, int):
        return reader.header.place(reader.numbers[index], column)
    return reader.header.grid.place
