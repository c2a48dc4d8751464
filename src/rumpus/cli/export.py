"""`rumpus export`: a game's content as spreadsheets to edit."""

from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli.flags import AsJson, ContentPath, GameId, print_json


def export(
    game_id: GameId,
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A folder for CSV files, or a FILE.xlsx.")
    ],
    content: ContentPath = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that are there.")] = False,
    as_json: AsJson = False,
) -> None:
    """Write a game's content as spreadsheets to edit."""
    import shlex

    from rumpus.content import export_content, read_content
    from rumpus.engine.registry import get_game

    game = get_game(game_id)
    rows = game.content() if content is None else read_content(game, content)
    files = export_content(game, rows, path, overwrite=force)
    if as_json:
        print_json({"files": [str(file) for file in files]})
        return
    for file in files:
        print(f"Wrote {file}")
    print(f"Edit it, then run: rumpus check {game.id} {shlex.quote(str(path))}")
