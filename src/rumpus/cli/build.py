"""`rumpus build`: looks for the strongest legal troop, or whatever else a player brings."""

import sys
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli import flags
from rumpus.cli import lab_console as console

Output = Annotated[
    Path | None,
    typer.Option(
        "-o",
        "--output",
        metavar="FILE",
        help="Where the troop goes. [default: built-GAME-SEED.json]",
    ),
]
Games = Annotated[
    int | None,
    typer.Option("-n", "--games", help="The most games to play in all. [default: 24000]"),
]
Rivals = Annotated[
    list[str] | None,
    typer.Option(
        "--loadout",
        metavar="FILE",
        help="A troop to beat: a file or a ready troop's name. May be repeated. "
        "[default: every ready troop]",
    ),
]


def build(
    game: flags.GameId,
    output: Output = None,
    games: Games = None,
    players: flags.Players = None,
    bots: flags.Bots = None,
    seed: flags.Seed = None,
    settings: flags.Settings = None,
    content: flags.ContentPath = None,
    rivals: Rivals = None,
    tuned: console.TunedPath = None,
    workers: console.Workers = None,
    scheduler: console.Scheduler = None,
    report: console.ReportPath = None,
    as_json: flags.AsJson = False,
) -> None:
    """Search for the strongest legal troop, and say what it leans on."""
    from rumpus.lab import outputs
    from rumpus.lab.designs.design import pick_seed
    from rumpus.lab.experiments import building

    base = console.read_design(game, players, settings, content, rivals, bots, tuned)
    seed = pick_seed(seed)
    output = output or Path(f"built-{game}-{seed}.json")
    outputs.BUILT.check(output)
    outputs.REPORT.check(report)
    with console.running(workers, scheduler) as runner:
        result = building.build(runner, base, seed, games)
    result.save(output)
    if not as_json:
        console.say(f"{base.game.title}: seed {seed}\n")
        for heading, fact in result.described.items():
            console.say(textwrap.fill(f"{heading}: {fact}", 100, subsequent_indent="    "))
    print(
        f"Wrote {output}. Use it with --loadout, or open it as you choose a {result.noun}.",
        file=sys.stderr,
    )
    console.conclude(result, report, as_json)
