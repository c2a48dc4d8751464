"""What the lab can be asked about a set-up. It is worked out in a worker process."""

from pydantic import BaseModel

from rumpus.engine.events import Json
from rumpus.engine.game import Game
from rumpus.engine.registry import get_game
from rumpus.web.lab.dials import Dial, dials_of
from rumpus.web.lab.runs import Kind


class PricedItem(BaseModel):
    """An order names it as `sheet.name`."""

    sheet: str
    name: str
    price: int
    currency: str


class Figure(BaseModel):
    """A target names it by its `label`. A rate has no `unit`."""

    label: str
    unit: str


class Questions(BaseModel):
    kinds: list[Kind]
    priced: list[PricedItem]
    dials: list[Dial]
    figures: list[Figure]


def questions_for(
    game_id: str, players: int | None, options: Json | None, content: Json | None
) -> Questions:
    from rumpus.lab.designs.design import Design
    from rumpus.lab.designs.prices import priced_items
    from rumpus.lab.figures import metrics

    game = get_game(game_id)
    design = Design(game, players, options or {}, content or None)
    priced = [
        PricedItem(
            sheet=item.sheet.name, name=item.name, price=item.price, currency=item.sheet.currency
        )
        for item in priced_items(design)
    ]
    suits: dict[Kind, bool] = {
        "report": True,
        "compare": True,
        "pairs": type(game).dealer is not Game.dealer,
        "price": bool(priced),
        "build": game.outfitter(design.setup) is not None,
        "sweep": True,
        "tune": True,
        "round-robin": game.loadout_noun is not None and design.setup.players == 2,
    }
    job = design.job(1, 0)
    figures = [Figure(label=each.label, unit=each.unit) for each in metrics.suggested(job)]
    kinds = [kind for kind in suits if suits[kind]]
    return Questions(kinds=kinds, priced=priced, dials=dials_of(game, job.setup), figures=figures)
