"""What differs between two versions of a game, cell by cell, in a designer's words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from rumpus.content.tally import tally
from rumpus.engine.events import Json
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.engine.options import describe_options
from rumpus.engine.pictures import FORMAT as PICTURE
from rumpus.engine.registry import get_game
from rumpus.engine.sheets import Sheet
from rumpus.lab.designs.changes import Change, changes_between
from rumpus.lab.designs.design import Design
from rumpus.table.refusals import RefusalError
from rumpus.web.versions import saved

OURS, DRAFT = "ours", "draft"
MOST_DRAWN = 24


class Cell(BaseModel):
    """Both values are words, or `data:` URIs if it `is_picture`. An empty cell is ""."""

    title: str
    before: str
    after: str
    is_picture: bool = False


class Row(BaseModel):
    sheet: str
    name: str
    change: Literal["new", "changed", "renamed", "deleted"]
    cells: list[Cell] = Field(description="Of a new or deleted row, all that are filled in.")
    notes: Sequence[str]
    before: str | None = Field(
        default=None, description=f"The card as SVG, in the first {MOST_DRAWN}."
    )
    after: str | None = None


class Differences(BaseModel):
    summary: str
    settings: list[Cell] = Field(description="The players, options and loadouts.")
    rows: list[Row]


def find(
    folder: Path,
    game_id: str,
    sides: tuple[str, str],
    players: int | None,
    options: Json | None,
    content: Json | None,
    loadouts: Sequence[Any] | None,
) -> bytes:
    """Each side is a version's id, `OURS`, or `DRAFT` for the set-up that is given here."""
    game = get_game(game_id)

    def design(side: str) -> Design:
        if side == DRAFT:
            return Design(game, players, options or {}, content or None, loadouts or ())
        if side == OURS:
            return Design(game, options=next((one.options for one in game.presets.values()), {}))
        version = saved.read(folder, side)
        if version.game != game.id:
            raise RefusalError(f"“{version.name}” is not a version of {game.title}.")
        return Design(game, version.players, version.options, version.content, version.loadouts)

    return between(*map(design, sides)).model_dump_json().encode()


def between(old: Design, new: Design) -> Differences:
    game = old.game
    # A loadout that a new price has made illegal is no reason to hide the new price.
    before, after = replace(old, loadouts=()).setup, replace(new, loadouts=()).setup
    settings = [*_settings(game, before, after), *_loadouts(old, new)]
    rows = list(_rows(game, before, after))
    count = len(settings)
    parts = [tally(row.change for row in rows)] if rows else []
    parts += [f"{count} setting{' differs' if count == 1 else 's differ'}"] if count else []
    summary = "; ".join(parts) or "Nothing differs"
    return Differences(summary=f"{summary}.", settings=settings, rows=rows)


def _settings(game: Game, before: Setup, after: Setup) -> Iterator[Cell]:
    if before.players != after.players:
        yield Cell(title="Players", before=str(before.players), after=str(after.players))
    old, new = (setup.options.model_dump(mode="json") for setup in (before, after))
    for option in describe_options(game.options):
        was, now = old[option["name"]], new[option["name"]]
        if was != now:
            words = _option(game, before, option, was), _option(game, after, option, now)
            yield Cell(title=option["title"], before=words[0], after=words[1])


def _option(game: Game, setup: Setup, option: Json, value: Any) -> str:
    if option["seat"] and value in range(setup.players):
        return game.seat_names(setup.players)[int(value)]
    return str(option["words"].get(str(value), _words(value)))


def _loadouts(old: Design, new: Design) -> Iterator[Cell]:
    """Those that were chosen. The ready ones follow the rows, which are listed anyway."""
    game = old.game
    for seat, role in enumerate(game.seat_names(new.players or game.default_players)):
        was, now = (_chosen(design.loadouts, seat) for design in (old, new))
        if was != now:
            before, after = _loadout_name(was), _loadout_name(now)
            after += " (altered)" if before == after else ""
            yield Cell(title=f"{role}'s {game.loadout_noun}", before=before, after=after)


def _chosen(loadouts: Sequence[Json | str | None], seat: int) -> Json | str | None:
    return loadouts[seat % len(loadouts)] if loadouts else None


def _loadout_name(loadout: Json | str | None) -> str:
    if isinstance(loadout, dict):
        return str(loadout.get("name") or "your own")
    return loadout or "the usual one"


def _rows(game: Game, before: Setup, after: Setup) -> Iterator[Row]:
    changes = changes_between(game, before, after).rows
    drawn = 0
    for sheet in game.sheets:
        columns = sheet.row.model_json_schema()["properties"]
        own = [change for change in changes if change.sheet is sheet]
        for change, was, now in _paired(sheet, own, before, after):
            kind = "renamed" if change.kind == "new" and was else change.kind
            cells = list(_cells(sheet, columns, was, now))
            row = Row(
                sheet=sheet.name, name=change.label, change=kind, cells=cells, notes=change.notes
            )
            if (drawn := drawn + 1) <= MOST_DRAWN:
                row.before = game.row_picture(before, sheet.name, was) if was else None
                row.after = game.row_picture(after, sheet.name, now) if now else None
            yield row


def _paired(
    sheet: Sheet, changes: Sequence[Change], before: Setup, after: Setup
) -> Iterator[tuple[Change, Json, Json]]:
    """Each change with its old and new row. A new row just like a deleted one was renamed."""
    old, new = (
        {str(row[sheet.key]): row for row in setup.content[sheet.name]} for setup in (before, after)
    )

    def nameless(row: Json) -> str:
        return repr([value for column, value in row.items() if column not in (sheet.key, "origin")])

    deleted = {change.name: change for change in changes if change.kind == "deleted"}
    alike: dict[str, list[str]] = {}
    for name in deleted:
        alike.setdefault(nameless(old[name]), []).append(name)
    for change in changes:
        if change.kind == "changed":
            yield change, old[change.name], new[change.name]
        elif change.kind == "new":
            names = alike.get(nameless(new[change.name]))
            yield change, old[deleted.pop(names.pop(0)).name] if names else {}, new[change.name]
    for name, change in deleted.items():
        yield change, old[name], {}


def _cells(sheet: Sheet, columns: Json, was: Json, now: Json) -> Iterator[Cell]:
    for column, schema in columns.items():
        if column == "origin" or was.get(column) == now.get(column):
            continue
        is_usual = "default" in schema and (was or now).get(column) == schema["default"]
        if not (was and now) and (is_usual or column == sheet.key):
            continue
        before, after = _words(was.get(column)), _words(now.get(column))
        if before != after:
            title = column.replace("_", " ").capitalize()
            is_picture = schema.get("format") == PICTURE
            yield Cell(title=title, before=before, after=after, is_picture=is_picture)


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return "; ".join(map(_words, value))
    return "" if value is None else str(value)
