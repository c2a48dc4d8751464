"""What a designer changed in the sheets, row by row."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from rumpus.engine.errors import RumpusError
from rumpus.engine.events import Json
from rumpus.engine.extras import Setup, Trial
from rumpus.engine.game import Game
from rumpus.engine.pictures import in_brief, picture_columns
from rumpus.engine.sheets import Sheet
from rumpus.lab.designs.design import Design


@dataclass(frozen=True)
class Change:
    """`cells` has each changed column's old and new value. `notes` are the game's own."""

    sheet: Sheet
    name: str
    kind: Literal["new", "changed", "deleted"]
    cells: Mapping[str, tuple[Any, Any]]
    notes: Sequence[str] = ()

    @property
    def label(self) -> str:
        """A row that is known by a number needs its sheet to make sense."""
        sheet = self.sheet
        return (
            self.name
            if sheet.key == "name"
            else f"{sheet.name.capitalize()} ({sheet.key} {self.name})"
        )

    @property
    def is_wording(self) -> bool:
        return self.kind == "changed" and all(column in self.sheet.prose for column in self.cells)

    def is_tried_by(self, trial: Trial, game: Game) -> bool:
        """Two sheets may have a row of one name, so a group named for another is not this row's."""
        others = {sheet.name.casefold() for sheet in game.sheets if sheet.name != self.sheet.name}
        return trial.item == self.name and trial.group.casefold() not in others

    def to_json(self) -> Json:
        pictures = picture_columns(self.sheet)
        return {
            "sheet": self.sheet.name,
            "item": self.name,
            "change": self.kind,
            "cells": {
                column: [*map(in_brief, values)] if column in pictures else list(values)
                for column, values in self.cells.items()
            },
            "notes": list(self.notes),
        }


@dataclass(frozen=True)
class Changes:
    """The `rows` in which a set-up differs from the one `before`."""

    before: Setup
    rows: Sequence[Change]

    @property
    def names(self) -> list[str]:
        """The rows that are still there."""
        return [change.name for change in self.rows if change.kind != "deleted"]

    @property
    def reworked(self) -> list[str]:
        """The rows that are still there, and may play differently."""
        return [one.name for one in self.rows if one.kind != "deleted" and not one.is_wording]


def changes_between(game: Game, before: Setup, after: Setup) -> Changes:
    rows = [
        replace(change, notes=game.explain_change(sheet.name, change.name, before, after))
        for sheet in game.sheets
        for change in _in_sheet(sheet, before.content[sheet.name], after.content[sheet.name])
    ]
    return Changes(before, rows)


def changes_from_own(design: Design) -> Changes:
    """How a design's rows differ from the game's own."""
    game, before = design.game, design.setup
    if before.content != game.content():
        before = game.setup()
        # The user's loadouts and options may need rows that only they have.
        for loadouts in ((), design.loadouts):
            with suppress(RumpusError):
                before = replace(design, content=None, loadouts=loadouts, refit=True).setup
    return changes_between(game, before, design.setup)


def _in_sheet(sheet: Sheet, before: Sequence[Json], after: Sequence[Json]) -> Iterator[Change]:
    old = {str(row[sheet.key]): row for row in before}
    for row in after:
        name = str(row[sheet.key])
        if (was := old.pop(name, None)) is None:
            yield Change(sheet, name, "new", {})
        elif cells := {
            column: (was.get(column), value)
            for column, value in row.items()
            if was.get(column) != value and column != "origin"
        }:
            yield Change(sheet, name, "changed", cells)
    for name in old:
        yield Change(sheet, name, "deleted", {})
