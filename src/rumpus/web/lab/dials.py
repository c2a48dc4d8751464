"""What a sweep or a tuning can turn in a set-up, for a form to offer."""

from collections.abc import Iterator

from pydantic import BaseModel, Field

from rumpus.engine.events import Json
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.engine.options import describe_options

Value = bool | int | float | str | None


class Dial(BaseModel):
    """An option, or a column of a `sheet`, whose cells a knob names as `sheet.row.name`.

    It takes one of its `choices`, or if it has none, a number.
    """

    name: str
    title: str
    sheet: str = ""
    now: Value = None
    rows: list[tuple[str, Value]] = Field(default_factory=list, description="Names and values.")
    choices: list[tuple[Value, str]] = Field(default_factory=list, description="Values and words.")
    whole: bool = True
    minimum: float | None = None
    maximum: float | None = None


def dials_of(game: Game, setup: Setup) -> list[Dial]:
    return [*_options(game, setup), *_columns(game, setup)]


def _options(game: Game, setup: Setup) -> Iterator[Dial]:
    now = setup.options.model_dump(mode="json")
    for option in describe_options(game.options):
        if not option["seat"] and (dial := _dial(option)):
            yield dial.model_copy(update={"now": now.get(dial.name)})
    if game.min_players < game.max_players and "players" not in now:
        yield Dial(
            name="players",
            title="Players",
            now=setup.players,
            minimum=game.min_players,
            maximum=game.max_players,
        )


def _columns(game: Game, setup: Setup) -> Iterator[Dial]:
    for sheet in game.sheets:
        for column in describe_options(sheet.row):
            name = column["name"]
            if name not in (sheet.key, "origin", *sheet.prose) and (dial := _dial(column)):
                rows = [(str(row[sheet.key]), row.get(name)) for row in setup.content[sheet.name]]
                if rows:
                    yield dial.model_copy(update={"sheet": sheet.name, "rows": rows})


def _dial(field: Json) -> Dial | None:
    """`None` for free text and lists, whose values cannot be picked."""
    if field["type"] == "boolean":
        choices: list[tuple[Value, str]] = [(False, "No"), (True, "Yes")]
    else:
        values = [value for value in field["choices"] or () if value != ""]
        words = field["words"]
        choices = [(one, words.get(str(one), str(one).replace("_", " "))) for one in values]
    if len(choices) == 1 or not (choices or field["type"] in ("integer", "number")):
        return None
    return Dial(
        name=field["name"],
        title=field["title"],
        choices=choices,
        whole=field["type"] != "number",
        minimum=field.get("minimum"),
        maximum=field.get("maximum"),
    )
