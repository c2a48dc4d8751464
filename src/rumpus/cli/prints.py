"""`rumpus print`: a game as a PDF to print and cut out."""

from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli.flags import ContentPath, GameId, Loadouts, Players, Settings, read_setup


def print_game(
    game_id: GameId,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="FILE.pdf", help="Where to write it: GAME.pdf."),
    ] = None,
    paper: Annotated[str, typer.Option("--paper", metavar="SIZE", help="a4 or letter.")] = "a4",
    no_backs: Annotated[
        bool, typer.Option("--no-backs", help="Leave out the backs, to print on one side.")
    ] = False,
    roster: Annotated[
        bool, typer.Option("--roster", help="Print only the roster of each loadout.")
    ] = False,
    changed_since: Annotated[
        str | None,
        typer.Option(
            "--changed-since",
            metavar="PATH|ours",
            help="Print only the cards that differ from these spreadsheets, or from ours.",
        ),
    ] = None,
    players: Players = None,
    settings: Settings = None,
    content: ContentPath = None,
    loadouts: Loadouts = None,
) -> None:
    """Make a PDF of a game's rules, cards and pieces."""
    from rumpus.content.files import FileError, write_file
    from rumpus.engine.registry import get_game
    from rumpus.printing import make_pdf

    game = get_game(game_id)
    path = output or Path(f"{game.id}.pdf")
    if path.suffix.lower() != ".pdf":
        raise FileError(f"Cannot print to {path}. Name a file that ends in .pdf.")
    setup = read_setup(game, players, settings, content, loadouts)
    since = None
    if changed_since is not None:
        earlier = None if changed_since == "ours" else Path(changed_since)
        since = read_setup(game, players, settings, earlier).content
    write_file(path, make_pdf(game, setup, paper, backs=not no_backs, roster=roster, since=since))
    print(f"Wrote {path}")
