"""Finds games through the `rumpus.games` entry-point group, the bundled ones too."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from rumpus.engine.errors import UnknownGameError, suggest
from rumpus.engine.game import Game

GROUP = "rumpus.games"


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=GROUP)}


def game_ids() -> list[str]:
    """The ids of the installed games. None is imported."""
    return sorted(_entry_points())


@cache
def get_game(game_id: str) -> Game:
    """The installed game with this id, or `UnknownGameError`."""
    entry = _entry_points().get(game_id)
    if entry is None:
        raise UnknownGameError(f"There is no game {game_id!r:.80}. {suggest(game_id, game_ids())}")
    try:
        game = entry.load()()
    except Exception as error:
        raise UnknownGameError(
            f"The game {game_id!r} is installed but does not load from {entry.value}: {error!r}"
        ) from error
    if not isinstance(game, Game) or game.id != game_id:
        raise UnknownGameError(f"{entry.value} is not a Game whose id is {game_id!r}.")
    return game


def installed_games() -> tuple[list[Game], list[UnknownGameError]]:
    """Every game that loads, and why the others do not: one broken package hides no other."""
    games, failures = [], []
    for game_id in game_ids():
        try:
            games.append(get_game(game_id))
        except UnknownGameError as error:
            failures.append(error)
    return games, failures
