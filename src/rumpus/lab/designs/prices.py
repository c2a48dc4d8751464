"""The rows of a design that have a price."""

from dataclasses import dataclass
from difflib import get_close_matches

from rumpus.engine.errors import SetupError, suggest
from rumpus.engine.sheets import Sheet
from rumpus.lab.designs.design import Design

DEAREST = 1_000_000


@dataclass(frozen=True)
class Priced:
    sheet: Sheet
    name: str
    price: int

    @property
    def cell(self) -> str:
        """Its price, as `Design.changed` names it."""
        return f"{self.sheet.name}.{self.name}.{self.sheet.price}"

    @property
    def limits(self) -> tuple[int, int]:
        """The lowest and highest prices that its sheet allows."""
        column = self.sheet.row.model_json_schema()["properties"][self.sheet.price]
        return column.get("minimum", 0), column.get("maximum", DEAREST)


def priced_items(design: Design) -> list[Priced]:
    return [
        Priced(sheet, str(row[sheet.key]), row[sheet.price])
        for sheet in design.game.sheets
        if sheet.price
        for row in design.setup.content[sheet.name]
    ]


def find_priced(design: Design, given: str) -> Priced:
    """By its name, or as `sheet.name`, whatever the case."""
    game, items, wanted = design.game, priced_items(design), str(given).strip()
    if not items:
        raise SetupError(
            f"Nothing in {game.title} has a price. To try other numbers, use compare or tune."
        )
    for fold in (str, str.casefold):
        found = [
            item
            for item in items
            if fold(wanted) in (fold(item.name), fold(f"{item.sheet.name}.{item.name}"))
        ]
        if len(found) == 1:
            return found[0]
        if found:
            either = " or ".join(f"'{item.sheet.name}.{item.name}'" for item in found)
            raise SetupError(f"More than one row is named {wanted!r}. Say {either}.")
    priced = ", ".join(dict.fromkeys(item.sheet.name for item in items))
    for sheet in game.sheets:
        for row in design.setup.content[sheet.name]:
            if str(row[sheet.key]).casefold() == wanted.casefold():
                raise SetupError(
                    f"{row[sheet.key]} is among the {sheet.name}, which have no price. "
                    f"Name one of these instead: {priced}."
                )
    names = [item.name for item in items]
    alike = [
        name
        for name in names
        if get_close_matches(wanted[:80].casefold(), name.casefold().split(), cutoff=0.8)
    ]
    hint = suggest(wanted, alike or names)
    raise SetupError(f"{game.title} has nothing with a price named {wanted!r:.80}. {hint}")
