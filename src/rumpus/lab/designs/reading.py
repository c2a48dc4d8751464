"""Reads a design from what people have: a game's id, their files, and a result of tuning."""

import logging
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from rumpus.content.files import FileError, read_json
from rumpus.engine.events import Json
from rumpus.engine.game import Game
from rumpus.engine.registry import get_game
from rumpus.engine.sheets import Content
from rumpus.engine.versions import check_version
from rumpus.lab.designs.design import Design

TUNED_FORMAT = "rumpus-tuned"
TUNED_VERSION = 1

File = str | PathLike[str]


def make_design(
    game: str | Game,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    content: Content | File | None = None,
    loadouts: Sequence[Json | str | None] | None = None,
    bots: str | Sequence[str] | None = None,
    tuned: File | None = None,
) -> Design:
    """Whatever is given overrides what the `tuned` file says."""
    found = get_game(game) if isinstance(game, str) else game
    start = read_tuned(found, read_json(Path(tuned)), str(tuned)) if tuned else Design(found)
    if isinstance(content, str | PathLike):
        from rumpus.content.reading import examine, files_at

        base = found.resolve_content(start.content) if start.content else None
        content = examine(found, files_at(Path(content)), base).accept(found)
    if content is not None and start.content:
        _warn_of_lost_tuning(found, start.content, content, str(tuned))
    names = bots.split(",") if isinstance(bots, str) else bots or ()
    return Design(
        found,
        start.players if players is None else players,
        {**start.options, **(options or {})},
        start.content if content is None else content,
        loadouts or start.loadouts,
        [name.strip() for name in names],
    )


def _warn_of_lost_tuning(game: Game, tuned: Content, content: Content, name: str) -> None:
    own, tuning, used = game.content(), game.resolve_content(tuned), game.resolve_content(content)
    for sheet in game.sheets:
        rows = [row for row in tuning[sheet.name] if row not in own[sheet.name]]
        if lost := [str(row[sheet.key]) for row in rows if row not in used[sheet.name]]:
            more = f" and {len(lost) - 8} more" if len(lost) > 8 else ""
            logging.getLogger(__name__).warning(
                f"Warning: The content that you gave wins over {name}, whose changes to these "
                f"{sheet.name} are not used: {', '.join(lost[:8])}{more}."
            )


def read_tuned(game: Game, data: object, name: str) -> Design:
    if not isinstance(data, dict) or data.get("format") != TUNED_FORMAT:
        raise FileError(f'{name} is not from `rumpus tune`: it lacks "format": "{TUNED_FORMAT}".')
    check_version(data.get("version"), TUNED_VERSION, name, FileError)
    if data.get("game") != game.id:
        raise FileError(f"{name} is for the game {data.get('game')!r:.80}, not {game.id!r}.")
    for key, kind in (("players", int), ("options", dict), ("content", dict), ("loadouts", list)):
        if data.get(key) is not None and not isinstance(data[key], kind):
            raise FileError(f"{name} is damaged: its {key} cannot be {data[key]!r:.40}.")
    options, loadouts = data.get("options") or {}, data.get("loadouts") or ()
    return Design(game, data.get("players"), options, data.get("content") or None, loadouts)
