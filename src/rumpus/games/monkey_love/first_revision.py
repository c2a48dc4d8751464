"""The options, presets and sheets of revision 1, which saved games still use."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import create_model

from rumpus.content import bundled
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
    return replace(sheet, row=row, prose=tuple(name for name in sheet.prose if name in columns))


FIRST_SHEETS = tuple(map(_first_sheet, SHEETS))


def first_content(folder: Path) -> Content:
    """Our own deck as it then was. Only the actions have changed since."""
    content: Content = {}
    for sheet in FIRST_SHEETS:
        place = folder / "content" / "revision-1" if sheet.name == "actions" else folder
        content |= bundled(place, [sheet])
    return content
