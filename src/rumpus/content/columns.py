"""A sheet's columns, as its row model declares them."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Any

from rumpus.engine.events import Json
from rumpus.engine.pictures import picture_columns
from rumpus.engine.sheets import Sheet

ORIGIN = "origin"
LIST_SEPARATOR = "|"


@dataclass(frozen=True)
class Column:
    """`kinds` are JSON's names for the types that a cell, or each item of a list, may have.

    `meanings` pairs each value or phrase that may be typed with what it does.
    """

    name: str
    kinds: tuple[str, ...]
    help: str = ""
    choices: tuple[Any, ...] = ()
    is_list: bool = False
    required: bool = False
    default: Any = None
    least: float | None = None
    most: float | None = None
    is_prose: bool = False
    is_picture: bool = False
    meanings: tuple[tuple[str, str], ...] = ()

    @property
    def takes(self) -> str:
        """What to type here, in words."""
        if self.is_picture:
            what = "a picture that lies in the cell, or the name of a file beside this one"
        elif self.choices:
            what = "one of: " + ", ".join(str(choice) for choice in self.choices if choice != "")
        elif "string" in self.kinds:
            what = "text"
        elif "boolean" in self.kinds:
            what = "yes or no"
        else:
            what = ("a number" if "number" in self.kinds else "a whole number") + self._span
        return f"a list parted by {LIST_SEPARATOR}, each item {what}" if self.is_list else what

    @property
    def _span(self) -> str:
        if self.least is None:
            return "" if self.most is None else f" up to {self.most:g}"
        return f" from {self.least:g} " + ("up" if self.most is None else f"to {self.most:g}")


@cache
def columns_of(sheet: Sheet) -> tuple[Column, ...]:
    schema = sheet.row.model_json_schema(by_alias=False)
    columns = []
    for name, field in sheet.row.model_fields.items():
        forms = _forms(schema["properties"][name], schema)
        is_list = any(form.get("type") == "array" for form in forms)
        if is_list:
            forms = [item for form in forms for item in _forms(form.get("items", {}), schema)]
        listed = [form.get("enum", [form["const"]] if "const" in form else []) for form in forms]
        required = field.is_required()
        columns.append(
            Column(
                name,
                kinds=tuple(form.get("type", "string") for form in forms),
                help=" ".join((field.description or "").split()),
                choices=tuple(c for choices in listed for c in choices) if all(listed) else (),
                is_list=is_list,
                required=required,
                default=None if required else field.get_default(call_default_factory=True),
                least=forms[0].get("minimum"),
                most=forms[0].get("maximum"),
                is_prose=name in sheet.prose,
                is_picture=name in picture_columns(sheet),
                meanings=_meanings([schema["properties"][name], *forms]),
            )
        )
    return tuple(columns)


def _meanings(forms: list[Json]) -> tuple[tuple[str, str], ...]:
    meanings: dict[str, str] = {}
    for form in forms:
        meanings.update(form.get("choices", {}))
        for phrase in form.get("phrases", ()):
            typed = phrase["form"].replace("{}", "/".join(phrase.get("amounts") or ()))
            meanings[typed] = phrase.get("help", "")
    return tuple(meanings.items())


def _forms(field: Json, schema: Json) -> list[Json]:
    """The types that a field may take, other than nothing."""
    if "$ref" in field:
        return _forms(schema["$defs"][field["$ref"].rpartition("/")[2]], schema)
    if "anyOf" in field:
        return [form for option in field["anyOf"] for form in _forms(option, schema)]
    return [] if field.get("type") == "null" else [field]


def fold(name: object) -> str:
    """A column's or a sheet's name without its case, spaces and punctuation."""
    plain = unicodedata.normalize("NFKC", str(name)[:200]).casefold()
    return "".join(filter(str.isalnum, plain))
