"""The columns of content that hold pictures. `rumpus.content.pictures` makes what goes in them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from hashlib import blake2b

from pydantic import BaseModel

from rumpus.engine.errors import Finding
from rumpus.engine.extras import Setup
from rumpus.engine.sheets import Content, Sheet

FORMAT = "picture"
MOST_BYTES_IN_ALL = 4_000_000  # so that a workbook with them all can be uploaded again


def picture_columns(sheet: Sheet) -> tuple[str, ...]:
    return _columns(sheet.row)


@cache
def _columns(row: type[BaseModel]) -> tuple[str, ...]:
    columns = row.model_json_schema(by_alias=False)["properties"]
    return tuple(name for name, column in columns.items() if column.get("format") == FORMAT)


def in_brief(picture: str | None) -> str | None:
    """What a report says in place of a picture: enough to tell two apart."""
    return picture and f"picture {blake2b(picture.encode(), digest_size=4).hexdigest()}"


def without_pictures(sheets: Sequence[Sheet], setup: Setup) -> Setup:
    """A set-up that plays the same, and is small enough to send to each worker."""
    content = dict(setup.content)
    for sheet in sheets:
        if blank := dict.fromkeys(picture_columns(sheet)):
            content[sheet.name] = [{**row, **blank} for row in content[sheet.name]]
    return setup if content == setup.content else replace(setup, content=content)


def check_pictures(sheets: Sequence[Sheet], content: Content) -> list[Finding]:
    """A fault at the picture that takes them past their limit, if one does."""
    sizes = [
        ((sheet.name, index, column), len(row[column].partition(",")[2]) * 3 // 4)
        for sheet in sheets
        for column in picture_columns(sheet)
        for index, row in enumerate(content.get(sheet.name, ()))
        if row.get(column)
    ]
    total, so_far = sum(size for _, size in sizes), 0
    for count, (path, size) in enumerate(sizes):
        so_far += size
        if so_far > MOST_BYTES_IN_ALL:
            message = (
                f"The {len(sizes)} pictures come to {total / 1e6:.2f} MB, and the limit is "
                f"{MOST_BYTES_IN_ALL / 1e6:g} MB. Remove about {len(sizes) - count}."
            )
            return [Finding(message, path, f"{path[0]}, row {path[1] + 1}, {path[2]}")]
    return []
