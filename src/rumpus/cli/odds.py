"""`rumpus odds`. Games declare their questions, so their flags are read here, not by Typer."""

import sys
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rumpus.cli.flags import AsJson, GameId, Settings, print_json, read_settings
from rumpus.engine.errors import SetupError, suggest

if TYPE_CHECKING:
    from rumpus.engine.extras import Question

CONTEXT = {"allow_extra_args": True, "ignore_unknown_options": True}
LONGEST_FRACTION_SHOWN = 40


def odds(
    context: typer.Context,
    game_id: GameId,
    name: Annotated[
        str | None,
        typer.Argument(metavar="[QUESTION]", help="Leave it out to list the questions and flags."),
    ] = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Work out exact odds, as in: odds pirate-party fight --levels 0,0,1 --ninjas 2"""
    from rumpus.engine.options import validate
    from rumpus.engine.registry import get_game

    game = get_game(game_id)
    questions = {question.name: question for question in game.questions()}
    if name is None:
        print("\n\n".join(map(_usage, questions.values())) or f"{game.title} has no questions.")
        return
    if name not in questions:
        raise SetupError(f"{game.title} has no question {name!r}. {suggest(name, questions)}")
    question = questions[name]
    asked = validate(question.arguments, _read_flags(question, context.args), "flag")
    answer = question.answer(asked, game.resolve_options(read_settings(settings)))
    sys.set_int_max_str_digits(0)  # a fight with best play can have a very long fraction
    if as_json:
        print_json(_as_text(answer))
    else:
        print("\n".join(_lines(answer, question.labels)))


def _read_flags(question: "Question", words: Sequence[str]) -> dict[str, Any]:
    from rumpus.engine.options import describe_options

    kinds = {spec["name"]: spec["type"] for spec in describe_options(question.arguments)}
    given: dict[str, Any] = {}
    pending = list(words)
    while pending:
        flag, equals, value = pending.pop(0).partition("=")
        key = flag.removeprefix("--").replace("-", "_")
        if not flag.startswith("--") or key not in kinds:
            hint = suggest(flag, map(_flag, kinds))
            raise SetupError(f"The question {question.name!r} takes no {flag!r}. {hint}")
        if not equals and kinds[key] == "boolean":
            value = "true"
        elif not equals:
            if not pending or pending[0].startswith("--"):
                raise SetupError(f"{flag} needs a value.")
            value = pending.pop(0)
        given[key] = [part.strip() for part in value.split(",")] if kinds[key] == "array" else value
    return given


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _usage(question: "Question") -> str:
    fields = question.arguments.model_fields.items()
    flags = [f"  {_flag(name):14}{field.description or ''}" for name, field in fields]
    return "\n".join([f"{question.name}: {question.help}", *flags])


def _as_text(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _as_text(part) for key, part in value.items()}
    return str(value) if isinstance(value, Fraction) else value


def _lines(answer: Mapping[str, Any], labels: Mapping[str, str], indent: str = "") -> list[str]:
    names = {key: indent + labels.get(key, key) for key in answer}
    width = max(map(len, names.values()), default=0)
    lines = []
    for key, value in answer.items():
        if isinstance(value, Mapping):
            lines += [names[key], *_lines(value, labels, indent + "  ")]
        else:
            lines.append(f"{names[key]:{width}}  {_figure(key, value)}")
    return lines


def _figure(key: str, value: object) -> str:
    """A fraction is a chance, unless its key says that it is a mean."""
    if not isinstance(value, Fraction):
        return str(value)
    rounded = f"{float(value):7.3f}" if key.startswith("mean") else f"{float(value):7.2%}"
    return f"{rounded}  {value}" if len(str(value)) <= LONGEST_FRACTION_SHOWN else rounded
