"""Checks an order and puts it into words. An order can be large, so worker processes do both."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from rumpus.engine.errors import RumpusError, SetupError
from rumpus.engine.events import Json
from rumpus.engine.game import Game
from rumpus.engine.options import describe_options
from rumpus.engine.registry import get_game
from rumpus.lab.designs.changes import changes_from_own
from rumpus.lab.designs.design import Design
from rumpus.lab.designs.variants import read_knobs, show_value
from rumpus.lab.figures import words
from rumpus.table.refusals import NotFoundError
from rumpus.web.lab.runs import ORDER, TITLES, Order, Version, default_name
from rumpus.web.versions import saved

MOST_LISTED = 12


@dataclass(frozen=True)
class Accepted:
    """An order that can be carried out: its file, and the `summary` that its `Run` holds."""

    name: str
    summary: Json
    data: bytes


def accept_new(order: Order, versions_folder: Path) -> Accepted:
    """The run takes its own copy of a saved version, which may be deleted later."""
    versions = [_whole(version, order.game, versions_folder) for version in order.versions]
    return accept(order.model_copy(update={"versions": versions}))


def _whole(version: Version, game_id: str, versions_folder: Path) -> Version:
    if version.saved is None:
        return version
    if version.model_fields_set != {"saved"}:
        raise SetupError("A version is either `saved` or given in full, not both.")
    found = saved.read(versions_folder, version.saved)
    if found.game != get_game(game_id).id:
        raise SetupError(f"“{found.name}” is a version of another game.")
    return Version(**found.model_dump(include={*Version.model_fields}))


def accept(order: Order) -> Accepted:
    from rumpus.web.lab.worker import rehearse  # the server itself never loads the experiments

    rehearse(order)
    names = [version.name for version in order.versions]
    name = order.name or default_name(order.kind, names, _subject(order))
    summary = {**order.model_dump(include={"kind", "game", "item"}), "names": names}
    return Accepted(name, summary, order.model_dump_json(exclude={"name"}).encode())


def repeat(folder: Path, name: str) -> Accepted:
    return accept(_stored(folder).model_copy(update={"name": name}))


def _stored(folder: Path) -> Order:
    try:
        return Order.model_validate_json((folder / ORDER).read_bytes())
    except (OSError, ValidationError):
        raise NotFoundError("This run's question is missing from the data folder.") from None


def _design(game: Game, version: Version) -> Design:
    return Design(game, version.players, version.options, version.content)


def _subject(order: Order) -> str:
    game = get_game(order.game)
    if order.kind == "price":
        sheet, _, name = order.item.partition(".")
        return name if any(sheet == each.name for each in game.sheets) else order.item
    if order.kind in ("sweep", "tune"):
        knobs = read_knobs(_design(game, order.versions[-1]), order.knobs)
        return words.listed([_knob_title(game, knob.key) for knob in knobs], 3)
    return ""


def _knob_title(game: Game, key: str) -> str:
    if "." in key:
        row, _, column = key.partition(".")[2].rpartition(".")
        return f"{words.whose(row)} {column.replace('_', ' ')}"
    titles = {option["name"]: option["title"] for option in describe_options(game.options)}
    return str(titles.get(key, words.opening(key)))


def describe(folder: Path) -> list[tuple[str, str]]:
    order = _stored(folder)
    game = get_game(order.game)
    facts = [("Question", TITLES[order.kind])]
    versions = order.versions if order.kind == "compare" else order.versions[-1:]
    for at, version in enumerate(versions):
        heading = "Version" if len(versions) == 1 else "After" if at else "Before"
        facts.append((heading, f"{version.name}: {'; '.join(_traits(game, version))}"))
    if order.kind == "price":
        facts.append(("Item", _subject(order)))
    if order.kind in ("sweep", "tune"):
        facts += [("Tried", _in_words(game, knob)) for knob in order.knobs]
    if order.kind == "tune":
        facts += [("Target", target) for target in order.targets]
    facts.append(("Games", f"{order.games:,}" if order.games else "To suit the question"))
    facts.append(("Bots", order.bot or "Usual"))
    return facts if order.seed is None else [*facts, ("Seed", str(order.seed))]


def _in_words(game: Game, knob: str) -> str:
    key, _, values = knob.partition("=")
    values = values.replace("..", " to ").replace(":", " in steps of ").replace(",", ", ")
    return f"{_knob_title(game, key.strip())}: {values or 'every value'}"


def _traits(game: Game, version: Version) -> Iterator[str]:
    """How a version differs from the game as it comes."""
    design = _design(game, version)
    try:
        setup, changes = design.setup, changes_from_own(design).rows
    except RumpusError as error:  # a run that failed for this very reason
        yield str(error)
        return
    yield words.count(setup.players, "player")
    chosen, usual = (
        each.model_dump(mode="json") for each in (setup.options, game.resolve_options())
    )
    for option in describe_options(game.options):
        if (value := chosen[option["name"]]) != usual[option["name"]]:
            said = {"true": "yes", "false": "no", **option["words"]}
            yield f"{option['title']}: {said.get(show_value(value), show_value(value))}"
    for kind in ("new", "changed", "deleted"):
        if rows := [change.label for change in changes if change.kind == kind]:
            yield f"{kind}: {words.listed(rows, MOST_LISTED)}"
    named = [each.get("name") if isinstance(each, dict) else each for each in version.loadouts]
    if any(named):
        yield f"{game.loadout_noun}s: {words.listed([str(name) for name in named if name])}"
