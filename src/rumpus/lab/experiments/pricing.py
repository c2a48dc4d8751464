"""Finds what an item should cost: the price at which it is neither a bargain nor a waste."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rumpus.engine.errors import SetupError, suggest
from rumpus.engine.events import Json
from rumpus.engine.sheets import Sheet
from rumpus.lab.designs.design import Design
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.findings.remarks import Remark, mishaps
from rumpus.lab.running.runner import Runner
from rumpus.lab.stats import Estimate


@dataclass(frozen=True)
class Priced:
    """A row that has a price. `cell` names that price as `Design.changed` takes it."""

    sheet: Sheet
    name: str
    price: int

    @property
    def cell(self) -> str:
        return f"{self.sheet.name}.{self.name}.{self.sheet.price}"


def priced_items(design: Design) -> list[Priced]:
    return [
        Priced(sheet, str(row[sheet.key]), row[sheet.price])
        for sheet in design.game.sheets
        if sheet.price
        for row in design.setup.content[sheet.name]
    ]


def find_priced(design: Design, given: str) -> Priced:
    """By its name, or as `sheet.name`, whatever the case."""
    items = priced_items(design)
    for item in items:
        if given.strip().casefold() in (
            item.name.casefold(),
            f"{item.sheet.name}.{item.name}".casefold(),
        ):
            return item
    hint = suggest(given, [item.name for item in items])
    raise SetupError(f"{design.game.title} has nothing priced named {given!r:.80}. {hint}")


@dataclass(frozen=True)
class Pricing:
    """`edges` has what the item did to its owner's win rate at each price that was tried."""

    item: Priced
    fair: int | None
    edges: Mapping[int, Estimate]
    simulations: Sequence[Simulation]
    seed: int
    stopped: bool

    def remarks(self) -> list[Remark]:
        return list(mishaps(self.simulations, self.stopped))

    def to_json(self) -> Json:
        return {"item": self.item.name, "price": self.fair}


def price(
    runner: Runner, design: Design, item: str, seed: int, games: int | None = None
) -> Pricing:
    """`games` is the most to play in all. Without it, play stops once the price is known."""
    raise NotImplementedError
