"""`rumpus play`."""

from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli.flags import ContentPath, GameId, Loadouts, Players, Seed, Settings, read_setup
from rumpus.engine.errors import SetupError

HUMAN = "human"


def play(
    game_id: GameId,
    players: Players = None,
    seat: Annotated[int | None, typer.Option(help="Your seat, counting from 0.")] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,..",
            help="One bot for all other seats, or one for each seat, with 'human' for people.",
        ),
    ] = None,
    seed: Seed = None,
    settings: Settings = None,
    content: ContentPath = None,
    loadouts: Loadouts = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the record here when you stop.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with the game in this record.")
    ] = None,
) -> None:
    """Play in the terminal."""
    import json

    from rumpus.bots.names import default_bot, make_policy
    from rumpus.cli.terminal import Terminal
    from rumpus.content.files import read_json, write_file
    from rumpus.engine.dice import SeededDice, SystemDice
    from rumpus.engine.match import Match, load
    from rumpus.engine.registry import get_game

    game = get_game(game_id)
    names = [name.strip() for name in (bots or default_bot(game)).split(",")]
    dice = SystemDice() if seed is None else SeededDice(seed)
    if save and save.exists() and save.resolve() != (resume and resume.resolve()):
        raise SetupError(
            f"{save} is already there, and was left as it is. "
            "Go on with a saved game by --resume, or name another file."
        )
    if resume is not None:
        match = load(read_json(resume), dice=dice)
        if match.game.id != game.id:
            raise SetupError(f"{resume} is a game of {match.game.id}, not of {game.id}.")
    else:
        count = players if players is not None or len(names) == 1 else len(names)
        match = Match(game, read_setup(game, count, settings, content, loadouts), dice)
    seated = _seating(names, match.players, game.newcomer_seat if seat is None else seat)
    policies = {
        index: make_policy(name, game, match.setup, match.rules, allow_imports=True)
        for index, name in enumerate(seated)
        if name != HUMAN
    }

    def keep() -> None:
        if path := save or resume:
            write_file(path, json.dumps(match.record()).encode())

    keep()  # so that a place that cannot be written is found before the game, not after it
    try:
        Terminal(
            match, policies, SystemDice() if seed is None else SeededDice(f"bots {seed}")
        ).run()
    finally:
        keep()


def _seating(names: list[str], players: int, seat: int) -> list[str]:
    if len(names) == players:
        return names
    if len(names) != 1:
        raise SetupError(f"--bots takes one name, or one for each of the {players} seats.")
    if not 0 <= seat < players:
        raise SetupError(f"There is no seat {seat}: seats are 0 to {players - 1}.")
    return [HUMAN if index == seat else names[0] for index in range(players)]
