"""`rumpus price`: what a weapon, unit or card should cost."""

from typing import Annotated

import typer

from rumpus.cli import flags
from rumpus.cli import lab_console as console

Item = Annotated[
    str, typer.Argument(metavar="ITEM", help='The name of a row that has a price, in "quotes".')
]
Games = Annotated[
    int | None,
    typer.Option(
        "-n", "--games", help="About the most games to play in all. [default: to suit the item]"
    ),
]


def price(
    game: flags.GameId,
    item: Item,
    games: Games = None,
    players: flags.Players = None,
    bots: flags.Bots = None,
    seed: flags.Seed = None,
    settings: flags.Settings = None,
    content: flags.ContentPath = None,
    loadouts: flags.Loadouts = None,
    tuned: console.TunedPath = None,
    workers: console.Workers = None,
    scheduler: console.Scheduler = None,
    report: console.ReportPath = None,
    as_json: flags.AsJson = False,
) -> None:
    """Find what a weapon, unit or card should cost."""
    from rumpus.lab import outputs
    from rumpus.lab.designs.design import pick_seed
    from rumpus.lab.experiments import pricing

    base = console.read_design(game, players, settings, content, loadouts, bots, tuned)
    seed = pick_seed(seed)
    outputs.REPORT.check(report)
    with console.running(workers, scheduler) as runner:
        result = pricing.price(runner, base, item, seed, games)
    if not as_json:
        console.say(f"{base.game.title}: seed {seed}")
    console.conclude(result, report, as_json)
