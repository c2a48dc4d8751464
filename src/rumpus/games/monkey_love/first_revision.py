"""The options, presets and sheets of revision 1, which saved games still use."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import create_model

from rumpus.contract import Content, Sheet, fixed
from rumpus.games.monkey_love import options
from rumpus.games.monkey_love.sheets import SHEETS, Row

LATER_COLUMNS = {
    "monkeys": ("picture",),
    "actions": ("picture", "turns", "when", "if", "otherwise"),
    "fates": ("picture",),
    "bananas": (),
}


class FirstOptions(options.LoveOptions):
    alarm: Literal["earned"] = fixed("earned")
    piling_on: Literal[False] = fixed(False)


FIRST_PRESETS = {name: options.PRESETS[name] for name in ("standard", "friendly", "chaos")}


def _first_sheet(sheet: Sheet) -> Sheet:
    """Its rows lack the later columns, whose defaults are the behaviour of revision 1."""
    columns: dict[str, Any] = {
        name: (field.annotation, field)
        for name, field in sheet.row.model_fields.items()
        if name not in LATER_COLUMNS[sheet.name]
    }
    row = create_model(f"First{sheet.row.__name__}", __base__=Row, **columns)
    return replace(sheet, row=row, prose=[name for name in sheet.prose if name in columns])


FIRST_SHEETS = tuple(map(_first_sheet, SHEETS))


def first_content(content: Content) -> Content:
    """Our own deck, less the cards that the first columns cannot describe."""
    later = [name for name in LATER_COLUMNS["actions"] if name != "picture"]
    gone = {row["name"] for row in content["actions"] if any(row[name] for name in later)}
    kept = {**content, "actions": [row for row in content["actions"] if row["name"] not in gone]}
    first = {
        sheet.name: [
            {name: row[name] for name in sheet.row.model_fields} for row in kept[sheet.name]
        ]
        for sheet in FIRST_SHEETS
    }
    for sheet, column in (("actions", "cancels"), ("monkeys", "against")):
        for row in first[sheet]:
            row[column] = [name for name in row[column] if name not in gone]
    return first
