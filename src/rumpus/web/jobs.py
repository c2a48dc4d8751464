"""Work on what users send, done in a worker process so that no file can stall the tables."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from pydantic_core import to_json

from rumpus.content import export_workbook
from rumpus.content.files import FileError, holds_json, parse_json
from rumpus.content.reading import examine
from rumpus.content.tally import tally_against_own
from rumpus.engine.errors import FaultsError, SetupError, suggest
from rumpus.engine.events import Json
from rumpus.engine.extras import LoadoutCheck, Setup
from rumpus.engine.game import Game
from rumpus.engine.record import FORMAT as RECORD_FORMAT
from rumpus.engine.registry import get_game

NOTHING_READ: Json = dict.fromkeys(
    ("players", "options", "content", "loadouts", "changed", "summary", "sheets")
)


def encode(reply: object) -> bytes:
    """A reply that may be large is made JSON where it is worked out, and not on the event loop."""
    return to_json(reply, inf_nan_mode="null")


def make_setup(
    game_id: str,
    players: int | None,
    options: Json | None,
    content: Json | None,
    loadouts: Sequence[Any] | None,
) -> Setup:
    return get_game(game_id).setup(players, options, content or None, loadouts)


def catalog(game_id: str, setup: Setup) -> bytes:
    return encode(get_game(game_id).catalog(setup))


def ready_loadouts(game_id: str, options: Json | None, content: Json | None) -> bytes:
    game = get_game(game_id)
    resolved, rows = game.resolve_options(options), game.resolve_content(content or None)
    return encode(game.ready_loadouts(resolved, rows))


def check_loadout(
    game_id: str, revision: int, loadout: object, options: Json | None, content: Json | None
) -> LoadoutCheck:
    """Judge a loadout, or the ready one of that name."""
    game = get_game(game_id).as_of(revision)
    resolved, rows = game.resolve_options(options), game.resolve_content(content or None)
    if isinstance(loadout, str) and game.loadout_noun:
        ready = game.ready_loadouts(resolved, rows)
        if loadout not in ready:
            hint = suggest(loadout, ready)
            raise SetupError(f"There is no ready {game.loadout_noun} {loadout!r:.80}. {hint}")
        loadout = ready[loadout]
    return game.check_loadout(loadout, resolved, rows)


def report_on_loadout(
    game_id: str, loadout: object, options: Json | None, content: Json | None
) -> bytes:
    revision = get_game(game_id).revision
    return encode(asdict(check_loadout(game_id, revision, loadout, options, content)))


def legal(game: Game, check: LoadoutCheck) -> Json:
    if check.errors or check.loadout is None:
        raise FaultsError(f"This {game.loadout_noun or 'loadout'} is not legal:", check.errors)
    return check.loadout


def read_files(
    game_id: str, files: dict[str, bytes], options: Json | None, content: Json | None
) -> bytes:
    """Spreadsheets, one loadout or one result of tuning, told apart by what the files hold."""
    game = get_game(game_id)
    documents = [name for name, data in files.items() if holds_json(name, data)]
    if not documents:
        reading = examine(game, files)
        rows = reading.usable(game)
        changed = sum(row.get("origin") == "user" for sheet in rows.values() for row in sheet)
        found = {"content": rows, "changed": changed, "summary": tally_against_own(game, rows)}
        return _read("content", {**found, "sheets": list(reading.sources)}, reading.findings)
    name = documents[0]
    if len(files) > 1:
        raise FileError(f"Upload {name} by itself, and any other files after it.")
    data = parse_json(files[name], name)
    label = data.get("format") if isinstance(data, dict) else None
    if label == RECORD_FORMAT:
        raise FileError(f"{name} is the record of a game. Open it as a replay instead.")

    from rumpus.lab.designs.reading import TUNED_FORMAT, read_tuned

    if game.loadout_noun and label != TUNED_FORMAT:
        check = check_loadout(game_id, game.revision, data, options, content)
        return _read("loadout", {"loadouts": [legal(game, check)]}, check.findings)
    tuned = read_tuned(game, data, name)
    setup = tuned.setup
    found = {
        "players": tuned.players,
        "options": dict(tuned.options),
        "content": tuned.content and setup.content,
        "loadouts": list(setup.loadouts) if tuned.loadouts else None,
    }
    return _read("tuned", found, ())


def read_document(name: str, data: bytes) -> bytes:
    return encode(parse_json(data, name))


def _read(kind: str, found: Json, findings: Sequence[Any]) -> bytes:
    return encode({"kind": kind, **NOTHING_READ, **found, "findings": list(map(asdict, findings))})


def own_workbook(game_id: str) -> bytes:
    game = get_game(game_id)
    return export_workbook(game, game.content())


def print_pdf(
    game_id: str,
    revision: int,
    setup: Setup,
    paper: str,
    backs: bool,
    roster: bool,
    since: Json | None = None,
) -> bytes:
    from rumpus.printing import make_pdf

    game = get_game(game_id).as_of(revision)
    return make_pdf(game, setup, paper, backs=backs, roster=roster, since=since)
