"""Decides which of a game's sheets each tab or file holds, and which are the designer's own."""

from collections.abc import Sequence

from rumpus.content.columns import columns_of, fold
from rumpus.content.grids import Grid, is_blank
from rumpus.content.headers import Header, find_header
from rumpus.engine.errors import Finding
from rumpus.engine.sheets import Sheet

HELP_TAB = "Help"


def sheets_named(sheets: Sequence[Sheet], grid: Grid) -> list[Sheet]:
    """The sheets that a name such as `cards`, `cards (2)` or `My deck - Cards` points to."""
    name = fold(grid.name)
    exact = [sheet for sheet in sheets if fold(sheet.name) == name]
    return exact or [sheet for sheet in sheets if fold(sheet.name) in name]


def assign(
    sheets: Sequence[Sheet], grids: list[Grid], findings: list[Finding]
) -> dict[str, Header]:
    """The grid for each sheet that is given."""
    grids = [grid for grid in grids if not (grid.is_tab and grid.name == HELP_TAB)]
    alone = sum(bool(grid.rows) for grid in grids) == 1
    claims: dict[str, list[Header]] = {sheet.name: [] for sheet in sheets}
    strangers = []
    for grid in grids:
        fits, named = _recognise(sheets, grid, alone), sheets_named(sheets, grid)
        is_named = bool(named) and fold(grid.name) == fold(named[0].name)
        if fits and grid.hidden and not is_named:
            findings.append(_warning("This tab is hidden, so it is ignored.", grid))
        elif len(fits) > 1:
            either = " or ".join(header.sheet.name for header in fits)
            findings.append(Finding(f"This could be {either}. Name it after one.", (), grid.place))
        elif fits:
            claims[fits[0].sheet.name].append(fits[0])
        elif is_named:
            findings.append(no_header(grid, named[0]))
        elif grid.rows:
            strangers.append(grid)
    headers = {name: _choose(rivals, findings) for name, rivals in claims.items() if rivals}
    for header in headers.values():
        findings += _caveats(header, alone)
    names = ", ".join(claims)
    if headers or any(finding.severity == "error" for finding in findings):
        message = f"This is none of the sheets ({names}), so it is ignored."
        findings += [_warning(message, grid) for grid in strangers]
    else:
        message = (
            f"No row names the columns of any of this game's sheets ({names}). "
            "Start from the game's own workbook, which the Lab and `rumpus export` give you."
        )
        findings.append(Finding(message, (), "; ".join(grid.place for grid in strangers)))
    return headers


def no_header(grid: Grid, sheet: Sheet) -> Finding:
    names = ", ".join(column.name for column in columns_of(sheet))
    message = f"No row names the columns. Put these names above the table: {names}."
    return Finding(message, (sheet.name,), grid.place)


def _warning(message: str, grid: Grid) -> Finding:
    return Finding(message, (), grid.place, severity="warning")


def _has_its_name(header: Header) -> bool:
    return fold(header.grid.name) == fold(header.sheet.name)


def _mentions_its_name(header: Header) -> bool:
    return fold(header.sheet.name) in fold(header.grid.name)


def _has_most_columns(header: Header) -> bool:
    return 2 * len(header.positions) > len(columns_of(header.sheet))


def _is_whole(header: Header) -> bool:
    return all(c.name in header.positions for c in columns_of(header.sheet) if c.required)


def _is_plausible(header: Header, alone: bool) -> bool:
    """Among other tabs, a few shared headings may only be notes about the cards."""
    if _has_its_name(header) or _has_most_columns(header):
        return True
    found = len(header.positions)
    if alone:
        return _mentions_its_name(header) or (_is_whole(header) and found > 1)
    foreign = sum(not is_blank(cell) for cell in header.grid.rows[header.number]) - found
    if _mentions_its_name(header):
        return found > foreign + 1
    return _is_whole(header) and found > max(foreign, 2)


def _recognise(sheets: Sequence[Sheet], grid: Grid, alone: bool) -> list[Header]:
    """The sheets that fit a grid best: by its columns, and then by its name."""
    named = sheets_named(sheets, grid)
    scores = [
        ((len(header.positions), sheet in named, _is_whole(header)), header)
        for sheet in sheets
        if (header := find_header(sheet, grid)) and _is_plausible(header, alone)
    ]
    best = max((score for score, _ in scores), default=None)
    return [header for score, header in scores if score == best]


def _standing(header: Header) -> tuple[bool, ...]:
    shown = not header.grid.hidden and (_has_its_name(header) or _has_most_columns(header))
    return shown, _has_its_name(header), _mentions_its_name(header)


def _choose(rivals: list[Header], findings: list[Finding]) -> Header:
    """In one workbook, the tab that is shown and named for a sheet is it. Files do not give way."""
    best = max(rivals, key=_standing)
    name, place = best.sheet.name, best.grid.place
    for other in rivals:
        if other is best:
            continue
        gives_way = other.grid.file == best.grid.file or not any(_standing(other))
        if gives_way and _standing(other) < _standing(best):
            findings.append(_warning(f"This is ignored: {name} are read from {place}.", other.grid))
        else:
            message = f"This holds {name}, and so does {place}. Keep only one."
            findings.append(Finding(message, (name,), other.grid.place))
    return best


def _caveats(header: Header, alone: bool) -> list[Finding]:
    grid, messages = header.grid, [header.grid.caveat]
    if grid.hidden:
        messages.append("This tab is hidden, and is read all the same.")
    if grid.is_tab and not alone and not _has_its_name(header):
        messages.append(f"This tab is read as {header.sheet.name}, whose columns it has.")
    return [_warning(message, grid) for message in messages if message]
