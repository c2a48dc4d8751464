"""Reads the variants of a comparison, and the knobs that a sweep or a tuning turns."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, islice
from math import isfinite
from pathlib import Path
from typing import Any

from rumpus.content import read_content
from rumpus.content.files import read_json
from rumpus.engine.errors import SetupError, suggest
from rumpus.engine.options import describe_options
from rumpus.lab.designs.design import Design
from rumpus.lab.designs.reading import TUNED_FORMAT, read_tuned

BASE = "base"
MOST_VALUES = 1000
FLOAT_STEPS = 10
NUMBER = r"[-+]?\d+(?:\.\d+)?"
RANGE = re.compile(rf"({NUMBER})\s*(?:\.\.|[-–]|to)\s*({NUMBER})(?:\s*:\s*({NUMBER}))?")
NUMBERS = re.compile(rf"\s*(?:{RANGE.pattern}|{NUMBER}(?:\s*,\s*{NUMBER})*)")
BETWEEN_KNOBS = re.compile(r"(\s*,\s*(?:and\s+)?|\s+and\s+)")


def read_variants(base: Design, given: Sequence[str]) -> dict[str, Design]:
    """The designs to compare, by name. A lone variant is compared with `base` itself."""
    designs: dict[str, Design] = {}
    for text in [BASE, *given] if len(given) == 1 else given:
        name = Path(text).name or text if _exists(text) else text
        designs[unused(name, designs)] = base if text == BASE else read_variant(base, text)
    return designs


def unused(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name} ({copy})" for copy in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def read_variant(base: Design, given: str) -> Design:
    """A file, the name of a preset or a ready loadout, or `KEY=VALUE,KEY=VALUE`."""
    if _exists(given):
        return _from_file(base, Path(given))
    if "=" in given:
        pairs = [part.partition("=") for part in re.split(r",(?=[^,=]*=)", given)]
        return vary(base, {key.strip(): value.strip() for key, _, value in pairs})
    ready = base.game.ready_loadouts(base.setup.options, base.setup.content)
    if given in base.game.presets or given in ready:
        return vary(base, {"preset" if given in base.game.presets else "loadout": given})
    names = [*base.game.presets, *ready]
    raise SetupError(
        f"{given!r:.120} is not a file, a preset or KEY=VALUE. "
        f"{suggest(given, names) if names else ''}".strip()
    )


def _exists(name: str) -> bool:
    try:
        return bool(name) and Path(name).exists()
    except OSError:
        return False


def _from_file(base: Design, path: Path) -> Design:
    if path.suffix.lower() != ".json":
        return vary(base, {"content": path})
    data = read_json(path)
    if base.game.loadout_noun and isinstance(data, dict) and data.get("format") != TUNED_FORMAT:
        return vary(base, {"loadout": data})
    return replace(read_tuned(base.game, data, str(path)), bots=base.bots)


def vary(base: Design, changes: Mapping[str, Any]) -> Design:
    """As `Design.changed`, with `content`, `bots`, and `loadout` for the first entrant's."""
    rest, design = dict(changes), base
    if "content" in rest:
        content = rest.pop("content")
        rows = content if isinstance(content, dict) else read_content(base.game, Path(content))
        design = replace(design, content=rows)
    if "bots" in rest:
        bots = rest.pop("bots")
        design = replace(design, bots=bots.split(",") if isinstance(bots, str) else bots)
    loadout = rest.pop("loadout", None)
    design = design.changed(rest)
    if loadout is not None:
        if isinstance(loadout, Path) or (isinstance(loadout, str) and _exists(loadout)):
            loadout = read_json(Path(loadout))
        # A new loadout is judged as it stands. Only those that it meets may be refitted.
        design.game.setup(design.players, design.options, design.content, [loadout])
        others = list(design.loadouts or [None])
        others = others[1:] if len(others) > 1 else others * (design.setup.players - 1)
        design = replace(design, loadouts=[loadout, *others])
    return design


@dataclass(frozen=True)
class Knob:
    """An option or a cell, and the values to try. `ordered` ones are rising numbers."""

    key: str
    values: Sequence[Any]
    ordered: bool = False

    def current(self, design: Design) -> Any:
        if "." in self.key:
            cell = design.cell(self.key)
            return design.setup.content[cell.sheet.name][cell.row][cell.column]
        options = design.setup.options.model_dump(mode="json")
        return options.get(self.key, design.setup.players if self.key == "players" else None)


def read_knobs(base: Design, given: Iterable[str]) -> list[Knob]:
    """Each text has one knob or several, as in `ninjas, guards` or `ninjas=2,4 and guards=1..3`."""
    knobs = []
    for text in given:
        knob, *rest = BETWEEN_KNOBS.split(text.strip())
        for joint, piece in zip(rest[::2], rest[1::2], strict=True):
            if _begins_another(base, knob, piece):
                knobs.append(knob)
                knob = piece
            else:
                knob += joint + piece
        knobs.append(knob)
    return [read_knob(base, knob) for knob in knobs]


def _begins_another(base: Design, knob: str, piece: str) -> bool:
    """A row's name may hold a comma, and a value may have the name of an option."""
    key, has_values, values = knob.partition("=")
    if not has_values:
        return "." not in key or _is_key(base, key)
    return "=" in piece or (bool(NUMBERS.fullmatch(values)) and _is_key(base, piece))


def _is_key(base: Design, key: str) -> bool:
    try:
        checked_key(base, key.strip())
    except SetupError:
        return False
    return True


def read_knob(base: Design, given: str) -> Knob:
    """`KEY=LOW..HIGH[:STEP]`, `KEY=A,B,C`, or an option's name alone for all that it allows."""
    key, _, values = (part.strip() for part in given.partition("="))
    key = checked_key(base, key)
    if not values:
        return _whole_option(base, key)
    if found := RANGE.fullmatch(values):
        low, high, step = (None if part is None else _plain(part) for part in found.groups())
        return _steps(key, low, high, step)
    if ".." in values:
        raise SetupError(f"A range is LOW..HIGH or LOW..HIGH:STEP, not {values!r:.80}.")
    return make_knob(base, key, dict.fromkeys(_plain(each.strip()) for each in values.split(",")))


def make_knob(base: Design, key: str, values: Iterable[Any] | str) -> Knob:
    """From a program's values, or from text as `read_knob` takes it."""
    if isinstance(values, str):
        return read_knob(base, f"{key}={values}")
    listed = list(islice(values, MOST_VALUES + 1))
    if not 1 <= len(listed) <= MOST_VALUES:
        raise SetupError(f"Give 1 to {MOST_VALUES} values of {key} to try.")
    ordered = all(type(value) in (int, float) for value in listed)
    return Knob(checked_key(base, key), sorted({*listed}) if ordered else listed, ordered)


def checked_key(base: Design, key: str) -> str:
    if "." in key:
        base.cell(key)
        return key
    key, known = key.replace("-", "_"), [*base.game.options.model_fields, "players", "preset"]
    if key not in known:
        raise SetupError(f"There is no option {key!r:.80}. {suggest(key, known)}")
    return key


def _plain(text: str) -> Any:
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    if re.fullmatch(NUMBER, text) and isfinite(float(text)):
        return float(text) if "." in text else int(text)
    return text


def _steps(key: str, low: Any, high: Any, step: Any) -> Knob:
    if step is None:
        step = 1 if type(low) is type(high) is int else (high - low) / FLOAT_STEPS
    if low >= high or step <= 0:
        raise SetupError(f"The range of {key} must run upward, in steps above 0.")
    size = int((high - low) / step + 1e-9) + 1
    if size > MOST_VALUES:
        raise SetupError(
            f"The range of {key} has more than {MOST_VALUES} values. Give LOW..HIGH:STEP."
        )
    return Knob(key, [round(low + at * step, 9) for at in range(size)], ordered=True)


def _whole_option(base: Design, key: str) -> Knob:
    game = base.game
    option = next((each for each in describe_options(game.options) if each["name"] == key), {})
    if option.get("choices") or option.get("type") == "boolean":
        return Knob(key, option["choices"] or [False, True])
    if "minimum" in option and "maximum" in option:
        return _steps(key, option["minimum"], option["maximum"], None)
    if key == "players":
        return Knob(key, range(game.min_players, game.max_players + 1), ordered=True)
    if key == "preset" and game.presets:
        return Knob(key, list(game.presets))
    raise SetupError(f"Say which values of {key} to try, as {key}=LOW..HIGH or {key}=A,B,C.")


def name_point(point: Mapping[str, Any]) -> str:
    return ", ".join(f"{key}={show_value(value)}" for key, value in point.items())


def show_value(value: object) -> str:
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
