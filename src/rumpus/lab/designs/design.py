"""A design: a game as someone asked for it, before defaults are filled in, so it can be varied."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rumpus.bots.names import default_bot
from rumpus.content.columns import LIST_SEPARATOR
from rumpus.engine.errors import SetupError, suggest
from rumpus.engine.events import Json
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.engine.sheets import Content, Sheet
from rumpus.lab.running.job import Job

USUAL_GAMES = 2000
MOST_GAMES = 10**10


@dataclass(frozen=True)
class Cell:
    """One cell of content, named `sheet.row.column`."""

    sheet: Sheet
    row: int
    column: str


@dataclass(frozen=True)
class Design:
    """With `refit`, a loadout that these costs make illegal is refitted rather than refused."""

    game: Game
    players: int | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    content: Content | None = None
    loadouts: Sequence[Json | str | None] = ()
    bots: Sequence[str] = ()
    refit: bool = False

    @cached_property
    def setup(self) -> Setup:
        game, loadouts = self.game, list(self.loadouts)
        if self.refit:
            options, content = (
                game.resolve_options(self.options),
                game.resolve_content(self.content),
            )
            for seat, given in enumerate(loadouts):
                if isinstance(given, dict) and game.check_loadout(given, options, content).errors:
                    loadouts[seat] = game.refit(given, options, content)
        return game.setup(self.players, self.options, self.content, loadouts)

    @property
    def seat_bots(self) -> tuple[str, ...]:
        seats, bots = self.setup.players, tuple(self.bots or [default_bot(self.game)])
        if len(bots) not in (1, seats):
            raise SetupError(
                f"Give one bot for all seats or one for each of the {seats}, not {len(bots)}."
            )
        return bots if len(bots) == seats else bots * seats

    def job(self, games: int, seed: object, watched: int = 0) -> Job:
        if type(games) is not int or not 1 <= games <= MOST_GAMES:
            raise SetupError(
                f"The number of games must be from 1 to {MOST_GAMES:,}, not {games!r}."
            )
        return Job(self.game, self.setup, self.seat_bots, str(seed), games, watched=watched)

    def changed(self, changes: Mapping[str, Any]) -> "Design":
        """A variant. Each key is an option, `players`, or a cell such as `cards.Rick.cost`."""
        options, content, players = dict(self.options), self.content, self.players
        for key, value in changes.items():
            if "." in key:
                cell = self.cell(key)
                content = dict(content or self.setup.content)
                rows = content[cell.sheet.name] = list(content[cell.sheet.name])
                if isinstance(value, str) and isinstance(rows[cell.row].get(cell.column), list):
                    items = [item.strip() for item in value.split(LIST_SEPARATOR) if item.strip()]
                    rows[cell.row] = {**rows[cell.row], cell.column: items}
                else:
                    rows[cell.row] = {**rows[cell.row], cell.column: value}
            elif key == "players" and key not in self.game.options.model_fields:
                players = int(value) if str(value).isdecimal() else value
            else:
                options[key.replace("-", "_")] = value
        return replace(self, players=players, options=options, content=content, refit=True)

    def cell(self, key: str) -> Cell:
        """Find `sheet.row.column`, whatever its case. The row's name may hold full stops."""
        sheet_name, _, rest = key.partition(".")
        row_name, _, column_name = rest.rpartition(".")
        if not row_name:
            raise SetupError(f"A cell is named sheet.row.column, not {key!r}.")
        sheets = self.game.sheets
        sheet = sheets[_find("sheet", sheet_name, [sheet.name for sheet in sheets])]
        rows = [str(row[sheet.key]) for row in self.setup.content[sheet.name]]
        columns = list(sheet.row.model_fields)
        row = _find(f"row in {sheet.name} named", row_name, rows)
        return Cell(
            sheet, row, columns[_find(f"column in {sheet.name} named", column_name, columns)]
        )


def rows_unlike(game: Game, content: Content, other: Content) -> list[str]:
    """The names of the rows that are new or changed, compared with other content."""
    return [
        str(row[sheet.key])
        for sheet in game.sheets
        for row in content[sheet.name]
        if row not in other[sheet.name]
    ]


def _find(noun: str, name: str, names: list[str]) -> int:
    if name in names:
        return names.index(name)
    folded = [known.casefold() for known in names]
    if name.strip().casefold() not in folded:
        raise SetupError(f"There is no {noun} {name!r:.80}. {suggest(name, names)}")
    return folded.index(name.strip().casefold())


def pick_seed(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed
