"""A game's options: typed, each with its help and origin."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, ValidationInfo, field_validator
from pydantic_core import ErrorDetails

from rumpus.engine.errors import OptionError, suggest
from rumpus.engine.events import Json

Origin = Literal["rulebook", "author", "house"]
M = TypeVar("M", bound=BaseModel)
FOR_PAGES = ("seat", "lab", "words", "needs", "upfront", "retired")


class Options(BaseModel):
    """Subclass this, and declare each field with `option`."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @field_validator("*", mode="before")
    @classmethod
    def _read_plainly(cls, value: object, info: ValidationInfo) -> object:
        kind = cls.model_fields[info.field_name or ""].annotation
        if isinstance(value, bool) and kind in (int, float, int | None):
            raise ValueError("it should be a number")
        return value


def option(default: Any, help: str, origin: Origin = "house", **limits: Any) -> Any:
    """One option. `limits` are Pydantic's, such as `ge` and `le`, or a `title` for the page.

    With `seat=True` the value names a seat, and a page offers the players' names. With
    `lab=True` it serves experiments, and a page does not offer it. `words` says how pages and
    print name each value, such as `{"sum": "Totals"}`. A page offers it only while other
    options have the values in `needs`. With `upfront`, true or such values, it is a fact about
    the table: a page asks for it beside the presets, which leave it as it is. A `retired` option
    still works and is saved, but is in no list.
    """
    extra: Json = {key: limits.pop(key) for key in FOR_PAGES if key in limits}
    return Field(default, description=help, json_schema_extra={"origin": origin, **extra}, **limits)


def fixed(value: Any) -> Any:
    """What an option amounted to in a revision that did not have it. It is not offered or saved."""
    return Field(value, exclude=True)


@dataclass(frozen=True)
class Preset:
    """A named bundle of options, chosen with the option `preset`."""

    title: str
    help: str
    options: Mapping[str, Any] = field(default_factory=dict)


def validate(model: type[M], given: Mapping[str, Any], noun: str = "option") -> M:
    """Build a model from what a user gave, or say everything that is wrong with it."""
    try:
        return model.model_validate(dict(given))
    except ValidationError as error:
        faults = [_explain(model, detail, noun) for detail in error.errors()]
        fields = {field["name"]: field for field in describe_options(model)}
        plain = [
            _explain_plainly(fields, detail) or fault
            for detail, fault in zip(error.errors(), faults, strict=True)
        ]
        raise OptionError(" ".join(dict.fromkeys(faults)), " ".join(dict.fromkeys(plain))) from None


def _reason(detail: ErrorDetails) -> str:
    reason = detail["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return reason.rstrip(".")


def _explain(model: type[BaseModel], detail: ErrorDetails, noun: str) -> str:
    reason = _reason(detail)
    if not detail["loc"]:
        return f"{reason[:1].upper()}{reason[1:]}."
    name = str(detail["loc"][0])
    if detail["type"] == "extra_forbidden":
        listed = [about["name"] for about in describe_options(model)]
        return f"There is no {noun} {name!r:.80}. {suggest(name, listed)}"
    if detail["type"] == "missing":
        return f"The {noun} {name!r} is needed."
    return f"The {noun} {name!r} cannot be {detail['input']!r:.80}: {reason}."


def _explain_plainly(fields: Mapping[str, Json], detail: ErrorDetails) -> str | None:
    about = fields.get(str(detail["loc"][0])) if detail["loc"] else None
    if about is None or detail["type"] == "missing":
        return None
    title, kind = f"“{about['title']}”", detail["type"]
    if kind == "literal_error" and about["choices"]:
        choices = [about["words"].get(str(one), str(one)) for one in about["choices"]]
        return f"{title} must be one of: {', '.join(choices)}."
    if kind.endswith("_than_equal") or kind.startswith(("int_", "float_")):
        number = "a whole number" if about["type"] == "integer" else "a number"
        return f"{title} must be {number}{_range(about.get('minimum'), about.get('maximum'))}."
    return f"{title} cannot be {detail['input']!s:.80}: {_reason(detail)}."


def _range(least: float | None, most: float | None) -> str:
    if least is None:
        return "" if most is None else f", {most} or less"
    return f", {least} or more" if most is None else f" from {least} to {most}"


def describe_options(model: type[BaseModel]) -> list[Json]:
    """Each field as JSON: name, title, help, origin, type, default, and its choices or limits."""
    described = []
    for name, schema in model.model_json_schema()["properties"].items():
        if model.model_fields[name].exclude or schema.get("retired"):
            continue
        typed = schema.get("anyOf", [schema])[0]
        limits = {key: typed[key] for key in ("minimum", "maximum") if key in typed}
        described.append(
            {
                "name": name,
                "title": model.model_fields[name].title or name.replace("_", " ").capitalize(),
                "help": schema.get("description", ""),
                "origin": schema.get("origin", "house"),
                "type": typed.get("type", "string"),
                "default": schema.get("default"),
                "optional": "anyOf" in schema,
                "choices": typed.get("enum"),
                "words": schema.get("words", {}),
                "seat": schema.get("seat", False),
                "lab": schema.get("lab", False),
                "needs": schema.get("needs", {}),
                "upfront": schema.get("upfront", False),
                **limits,
            }
        )
    return described
