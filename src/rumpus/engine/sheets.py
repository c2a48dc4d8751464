"""A game's content as the engine sees it: named sheets of JSON rows."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel, ValidationError

from rumpus.engine.errors import Finding, suggest
from rumpus.engine.events import Json

Content = dict[str, list[Json]]

MOST_FAULTS = 1000  # then checking stops, since a few megabytes of rows can hold millions


@dataclass(frozen=True)
class Sheet:
    """One table of content. Each field of `row` is a column, and `key` tells rows apart.

    A row has an `origin` column: `rulebook`, `author`, `house`, or `user` for one that differs
    from the game's own. The game's own rows are in `content/<name>.csv` in its folder.

    `price` is the whole-number column that says what a row costs its owner, in `currency`.
    `prose` names the columns that are only read by people, and make no difference to play.
    `noun` is what the editor calls one row. It makes its form from `row`, and a column's
    `json_schema_extra` may hold `choices`, `phrases`, `names`, `also` and `needs` to shape that.
    """

    name: str
    row: type[BaseModel]
    key: str = "name"
    help: str = ""
    price: str | None = None
    currency: str = ""
    prose: Sequence[str] = ()
    noun: str = "row"


def check_rows(
    sheets: Sequence[Sheet], given: object, own: Content | None, former: Sequence[Content] = ()
) -> tuple[Content, list[Finding]]:
    """Validate JSON content. Returns it with defaults filled in and honest origins, and its faults.

    A sheet that is not given is the game's `own`. With no `own`, origins stay as they are.
    """
    if not isinstance(given, dict):
        return own or {}, [Finding("Content is a mapping from sheet names to lists of rows.")]
    names = [sheet.name for sheet in sheets]
    findings = [
        Finding(f"There is no sheet {name!r:.80}. {suggest(name, names)}")
        for name in given
        if name not in names
    ]
    content = dict(own or {})
    for sheet in sheets:
        if sheet.name in given:
            ours = content.get(sheet.name)
            rows = _check_sheet(sheet, given[sheet.name], ours, findings)
            content[sheet.name] = with_former_origins(sheet, rows, former)
    return content, findings


def _check_sheet(
    sheet: Sheet, rows: object, own: list[Json] | None, findings: list[Finding]
) -> list[Json]:
    if not isinstance(rows, list):
        findings.append(Finding("A sheet is a list of rows.", (sheet.name,), sheet.name))
        return []
    own_by_key = {row[sheet.key]: row for row in own or ()}
    checked: dict[object, Json] = {}
    for index, row in enumerate(rows):
        if len(findings) >= MOST_FAULTS:
            break
        place = f"{sheet.name}, row {index + 1}"
        try:
            clean = sheet.row.model_validate(row).model_dump(mode="json")
        except ValidationError as error:
            for detail in error.errors():
                column = detail["loc"][:1]
                message = detail["msg"].removeprefix("Value error, ")
                where = ", ".join([place, *map(str, column)])
                findings.append(Finding(message, (sheet.name, index, *column), where))
            continue
        key = clean[sheet.key]
        if key in checked:
            path = (sheet.name, index, sheet.key)
            findings.append(Finding(f"{key!r} is used by an earlier row.", path, place))
        checked[key] = clean if own is None else with_true_origin(clean, own_by_key.get(key))
    return list(checked.values())


def with_former_origins(sheet: Sheet, rows: list[Json], former: Sequence[Content]) -> list[Json]:
    """A row as an earlier revision had it is still the game's, and not the user's."""
    earlier = [{old[sheet.key]: old for old in one.get(sheet.name, ())} for one in former]

    def credited(row: Json) -> Json:
        for old in filter(None, (by_key.get(row[sheet.key]) for by_key in earlier)):
            cells = (name for name in row if name != "origin")
            if all(row[name] == old[name] if name in old else not row[name] for name in cells):
                return {**row, "origin": old["origin"]}
        return row

    return [credited(row) if row.get("origin") == "user" else row for row in rows]


def with_true_origin(row: Json, ours: Json | None) -> Json:
    """A row is the user's own unless it equals the game's, whatever its origin column says."""
    if "origin" not in row:
        return row
    if ours is not None and {**row, "origin": ours["origin"]} == ours:
        return dict(ours)
    return {**row, "origin": "user"}
