"""The functions that `rumpus` offers to programs."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from rumpus.engine.dice import SeededDice, SystemDice
from rumpus.engine.events import Json
from rumpus.engine.game import Game
from rumpus.engine.match import Match, load
from rumpus.engine.registry import get_game
from rumpus.engine.sheets import Content


def new_match(
    game: str | Game,
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    content: Content | str | PathLike[str] | None = None,
    loadouts: Sequence[Json | str | None] | None = None,
) -> Match:
    """Start a game. Without a seed, chance comes from the operating system.

    `content` is rows by sheet, or the path of a folder, a workbook or one sheet.
    """
    found = get_game(game) if isinstance(game, str) else game
    if isinstance(content, str | PathLike):
        from rumpus.content import read_content

        content = read_content(found, Path(content))
    dice = SystemDice() if seed is None else SeededDice(seed)
    return Match(found, found.setup(players, options, content, loadouts), dice)


def load_match(record: Mapping[str, Any], seed: int | None = None) -> Match:
    """Replay a record, or raise `RecordError`. `seed` serves any moves made after its end."""
    return load(record, dice=None if seed is None else SeededDice(seed))
