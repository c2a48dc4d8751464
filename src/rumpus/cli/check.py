"""`rumpus check`: validates content or a loadout, and shows it as it was understood."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rumpus.cli.flags import (
    AsJson,
    ContentPath,
    GameId,
    Loadouts,
    Settings,
    print_json,
    read_loadout,
    read_settings,
)
from rumpus.engine.errors import FaultsError, Finding, SetupError, suggest

if TYPE_CHECKING:
    from rumpus.content.reading import Reading
    from rumpus.engine.extras import LoadoutCheck
    from rumpus.engine.game import Game
    from rumpus.engine.options import Options
    from rumpus.engine.sheets import Content


def check(
    game_id: GameId,
    path: Annotated[
        str | None,
        typer.Argument(
            metavar="[PATH]",
            help="Content (a folder, a workbook or one sheet), or a troop's file or name. "
            "Without it, the game's own content.",
        ),
    ] = None,
    content: ContentPath = None,
    loadouts: Loadouts = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Check your spreadsheets or a troop, and list every fault."""
    from rumpus.engine.registry import get_game

    game = get_game(game_id)
    options = game.resolve_options(read_settings(settings))
    given = list(loadouts or ())
    if path is not None and _is_loadout(game, path):
        given.insert(0, path)
    elif path is not None:
        if content is not None:
            raise SetupError("Give the content once: as PATH or with --content, not both.")
        content = Path(path)
    if given:
        _check_loadouts(game, given, options, content, as_json)
    else:
        _check_content(game, content, as_json)


def _is_loadout(game: "Game", given: str) -> bool:
    """A JSON file, whatever it is called, or a bare name that no file has."""
    from rumpus.content.files import holds_json, read_bytes
    from rumpus.content.grids import MOST_BYTES

    path = Path(given)
    if game.loadout_noun is None or path.is_dir():
        return False
    if path.suffix.lower() == ".json":
        return True
    if path.is_file():
        return holds_json(given, read_bytes(path, MOST_BYTES))
    return not path.suffix and len(path.parts) == 1


def _check_content(game: "Game", path: Path | None, as_json: bool) -> None:
    from rumpus.content.reading import Reading, examine, files_at, require_sheets

    require_sheets(game)
    if path is None:
        reading = Reading(game.content(), game.check_content(game.content()), {})
    else:
        reading = examine(game, files_at(path))
    ok = all(finding.severity != "error" for finding in reading.findings)
    if as_json:
        understood = reading.content if ok else None
        print_json({"ok": ok, "content": understood, "findings": _as_json(reading.findings)})
    else:
        _warn(reading.findings)
    reading.usable(game)
    if not as_json:
        for line in _describe(game, reading):
            print(line)
        print(f"This content can be used for {game.title}.")


def _describe(game: "Game", reading: "Reading") -> list[str]:
    """For each sheet, where it came from and how it differs from the game's own."""
    lines = []
    for sheet in game.sheets:
        rows = {row[sheet.key]: row for row in reading.content[sheet.name]}
        own = {row[sheet.key]: row for row in game.content()[sheet.name]}
        source = reading.sources.get(sheet.name)
        count = f"{len(rows)} row{'' if len(rows) == 1 else 's'}"
        lines.append(
            f"{sheet.name}: {count}" + (f" from {source}" if source else ", the game's own")
        )
        differences = {
            "new": [key for key in rows if key not in own],
            "changed": [key for key in rows if key in own and rows[key] != own[key]],
            "removed": [key for key in own if key not in rows],
        }
        for kind, keys in differences.items():
            if keys:
                more = f" and {len(keys) - 8} more" if len(keys) > 8 else ""
                lines.append(f"  {kind}: {', '.join(map(str, keys[:8]))}{more}")
    return lines


def _check_loadouts(
    game: "Game", given: list[str], options: "Options", path: Path | None, as_json: bool
) -> None:
    from rumpus.content import read_content

    if game.loadout_noun is None:
        raise SetupError(f"{game.title} takes no loadouts.")
    content = game.content() if path is None else read_content(game, path)
    checks = [(name, _judge(game, name, options, content)) for name in given]
    if as_json:
        reports = [
            {
                "ok": not check.errors,
                "loadout": check.loadout,
                "summary": check.summary,
                "findings": _as_json(check.findings),
            }
            for _, check in checks
        ]
        print_json(reports[0] if len(reports) == 1 else reports)
    else:
        for name, check in checks:
            _warn(check.findings)
            if not check.errors:
                print(f"{name} is a legal {game.loadout_noun}.")
                for line in check.summary.get("lines", ()):
                    print(f"  {line}")
    faults = [
        str(FaultsError(f"{name} is not a legal {game.loadout_noun}:", check.errors))
        for name, check in checks
        if check.errors
    ]
    if faults:
        raise SetupError("\n".join(faults))


def _judge(game: "Game", given: str, options: "Options", content: "Content") -> "LoadoutCheck":
    loadout = read_loadout(game, given)
    if isinstance(loadout, str):
        ready = game.ready_loadouts(options, content)
        if loadout not in ready:
            raise SetupError(
                f"There is no file, folder or ready {game.loadout_noun} {loadout!r:.80}. "
                f"{suggest(loadout, ready)}"
            )
        loadout = ready[loadout]
    return game.check_loadout(loadout, options, content)


def _warn(findings: Sequence[Finding]) -> None:
    for finding in findings:
        if finding.severity == "warning":
            print(f"Warning: {finding}", file=sys.stderr)


def _as_json(findings: Sequence[Finding]) -> list[dict[str, Any]]:
    return [asdict(finding) for finding in findings]
