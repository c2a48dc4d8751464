"""What the editor asks of a game's sheets: their forms, their faults and their rows as pictures.

It is given rows as they are being typed, so any of them may be at fault.
"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import cache
from typing import Any

from rumpus.content import export_workbook
from rumpus.content.columns import ORIGIN, Column, columns_of
from rumpus.engine.errors import FaultsError, Finding, SetupError, suggest
from rumpus.engine.events import Json
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.engine.pictures import check_pictures
from rumpus.engine.registry import get_game
from rumpus.engine.sheets import Content, Sheet, check_rows
from rumpus.web.jobs import encode

# How Pydantic begins a message that is meant for a programmer.
TECHNICAL = ("Input should", "String should have", "List should", "Field required")


@cache
def forms(game: Game) -> bytes:
    sheets = [
        {
            **{part: getattr(sheet, part) for part in ("name", "noun", "help", "key")},
            "fields": list(_fields(sheet).values()),
        }
        for sheet in game.sheets
    ]
    return encode({"sheets": sheets, "content": game.content()})


@cache
def _fields(sheet: Sheet) -> dict[str, Json]:
    schemas = sheet.row.model_json_schema(by_alias=False)["properties"]
    return {
        column.name: _field(sheet, column, schemas[column.name])
        for column in columns_of(sheet)
        if column.name != ORIGIN
    }


def _field(sheet: Sheet, column: Column, schema: Json) -> Json:
    said = {key: value for part in reversed(list(_parts(schema))) for key, value in part.items()}
    explained = {str(value): line for value, line in said.get("choices", {}).items()}
    values = column.choices or said.get("choices", ())
    kinds = [kind for kind in ("string", "number", "integer", "boolean") if kind in column.kinds]
    title = sheet.row.model_fields[column.name].title
    return {
        "name": column.name,
        "title": title or column.name.replace("_", " ").strip().capitalize(),
        "help": column.help,
        "kind": "picture" if said.get("format") == "picture" else [*kinds, "string"][0],
        "list": column.is_list,
        "required": column.required,
        "optional": any(part.get("type") == "null" for part in _parts(schema)),
        "default": column.default,
        "prose": column.name in sheet.prose,
        "least": column.least,
        "most": column.most,
        "step": said.get("multipleOf"),
        "longest": said.get("maxLength"),
        "fewest_items": said.get("minItems", 0),
        "most_items": said.get("maxItems"),
        "choices": [{"value": value, "help": explained.get(str(value), "")} for value in values],
        "phrases": [{"amounts": [], "help": "", **one} for one in said.get("phrases", ())],
        "names": said.get("names"),
        "also": said.get("also", ()),
        "needs": said.get("needs", {}),
    }


def _parts(schema: Json) -> Iterator[Json]:
    """A column's schema, and those of the types inside it."""
    yield schema
    for inner in (*schema.get("anyOf", ()), *filter(None, [schema.get("items")])):
        yield from _parts(inner)


class SoundRows:
    """Content without the rows that are at fault by themselves, and those faults."""

    def __init__(self, game: Game, given: Content | None) -> None:
        self.game = game
        self.given = {**game.content(), **(given or {})}
        own, former = game.content(), game.former_content()
        self.content, self.faults = check_rows(game.sheets, self.given, own, former)
        self.faulty = {fault.path[:2] for fault in self.faults}
        if unreadable := [fault for fault in self.faults if len(fault.path) < 2]:
            raise FaultsError(f"This content cannot be used for {game.title}:", unreadable)
        self.places = {
            name: [index for index in range(len(rows)) if (name, index) not in self.faulty]
            for name, rows in self.given.items()
        }
        """Where each row of `content` is in what was given."""
        if self.faults:
            sound = {
                name: [self.given[name][index] for index in places]
                for name, places in self.places.items()
            }
            self.content, _ = check_rows(game.sheets, sound, own, former)

    def faults_together(self) -> Iterator[Finding]:
        """The game's own findings, but for those that a row's absence may have caused."""
        keys = {sheet.name: sheet.key for sheet in self.game.sheets}
        rows = [(name, self.given[str(name)][int(index)]) for name, index in self.faulty]
        absent = {_folded(row.get(keys[str(name)])) for name, row in rows if isinstance(row, dict)}
        too_heavy = check_pictures(self.game.sheets, self.content)
        for finding in [*self.game.check_content(self.content), *too_heavy]:
            match finding.path:
                case (str(name), int(index), *column):
                    cell = self.content[name][index].get(str(column[0])) if column else None
                    named = cell if isinstance(cell, list) else [cell]
                    if absent.isdisjoint(_folded(one) for one in named if one is not None):
                        yield replace(finding, path=(name, self.places[name][index], *column))
                case _ if not self.faults:
                    yield finding


def _folded(name: object) -> str:
    return str(name).strip().casefold()


def faults(game_id: str, content: Content | None) -> bytes:
    game = get_game(game_id)
    sound = SoundRows(game, content)
    findings = [
        *(_in_plain_words(fault, sound) for fault in sound.faults),
        *sound.faults_together(),
    ]
    return encode({"findings": list(map(asdict, findings))})


def _in_plain_words(fault: Finding, sound: SoundRows) -> Finding:
    name, index, *rest = fault.path
    sheet = _sheet(sound.game, str(name))
    column = next((column for column in columns_of(sheet) if [column.name] == rest), None)
    if not (column and column.name != ORIGIN and fault.message.startswith(TECHNICAL)):
        return fault
    cell: Any = sound.given[sheet.name][int(index)].get(column.name)
    field = _fields(sheet)[column.name]
    if isinstance(cell, str) and len(cell) > (field["longest"] or len(cell)):
        message = f"This has {len(cell)} characters, and there is room for {field['longest']}."
    elif isinstance(cell, list) and len(cell) < field["fewest_items"]:
        message = f"Add at least {field['fewest_items']}."
    elif isinstance(cell, list) and len(cell) > (field["most_items"] or len(cell)):
        message = f"There is room for only {field['most_items']}."
    elif column.takes == "text" and not str(cell or "").strip():
        message = "This cannot be empty."
    elif field["step"]:
        message = f"This takes {column.takes}, in steps of {field['step']:g}."
    elif column.least is None and column.most is None and isinstance(cell, int | float):
        message = fault.message.replace("Input", "This", 1)
    else:
        message = f"This takes {replace(column, is_list=False).takes}."
    return replace(fault, message=message)


def pictures(
    game_id: str, name: str, wanted: Sequence[int], options: Json | None, content: Content | None
) -> bytes:
    """Each wanted row's picture and rules text, or `None` for one that is at fault by itself."""
    game = get_game(game_id)
    sheet, sound = _sheet(game, name), SoundRows(game, content)
    setup = Setup(game.default_players, game.resolve_options(options), sound.content, [])
    rows = dict(zip(sound.places[name], sound.content[name], strict=False))
    return encode({"rows": [_drawn(game, setup, sheet, rows.get(index)) for index in wanted]})


def _drawn(game: Game, setup: Setup, sheet: Sheet, row: Json | None) -> Json | None:
    if row is None:
        return None
    return {
        "picture": game.row_picture(setup, sheet.name, row),
        "text": game.row_text(setup, sheet.name, row),
    }


def workbook(game_id: str, content: Content | None) -> bytes:
    """Rows need not make a game together, so that a deck can be finished in a spreadsheet."""
    game = get_game(game_id)
    sound = SoundRows(game, content)
    if sound.faults:
        found = [_in_plain_words(fault, sound) for fault in sound.faults]
        raise FaultsError("Mend these cells, and then download it:", found)
    return export_workbook(game, sound.content)


def _sheet(game: Game, name: str) -> Sheet:
    sheets = {sheet.name: sheet for sheet in game.sheets}
    if name not in sheets:
        raise SetupError(f"There is no sheet {name!r:.80}. {suggest(name, sheets)}")
    return sheets[name]
