"""`rumpus tune`: searches for settings that meet targets."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli import flags
from rumpus.cli import lab_console as console

Knobs = Annotated[
    list[str] | None,
    typer.Option(
        "--vary",
        metavar="KEY[=VALUES]",
        help="An option or a sheet.row.column cell, with LOW..HIGH[:STEP] or A,B,C. "
        "May be repeated.",
    ),
]
Targets = Annotated[
    list[str] | None,
    typer.Option(
        "--target",
        metavar="AIM",
        help='Such as "pirates win 50%", "median 8 rounds" or "cap under 2%". May be repeated.',
    ),
]
Output = Annotated[
    Path | None,
    typer.Option(
        "-o",
        "--output",
        metavar="FILE",
        help="Where the result goes. [default: tuned-GAME-SEED.json]",
    ),
]


def tune(
    game: flags.GameId,
    knobs: Knobs = None,
    targets: Targets = None,
    output: Output = None,
    games: Annotated[int, typer.Option("-n", "--games", help="Games for each try.")] = 500,
    tries: Annotated[int, typer.Option(help="How many settings to try.")] = 40,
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
    """Search options and content for settings that meet your targets."""
    from rumpus.lab import outputs
    from rumpus.lab.designs.design import pick_seed
    from rumpus.lab.designs.variants import read_knobs
    from rumpus.lab.experiments import tuning

    base = console.read_design(game, players, settings, content, loadouts, bots, tuned)
    turned = read_knobs(base, knobs or ())
    seed = pick_seed(seed)
    output = output or Path(f"tuned-{game}-{seed}.json")
    outputs.TUNED.check(output)
    outputs.REPORT.check(report)
    with console.running(workers, scheduler) as runner:
        result = tuning.tune(runner, base, turned, targets or (), games, tries, seed)
    result.save(output)
    if not as_json:
        console.say(f"{base.game.title}: seed {seed}")
    wrote = f"Wrote {output}{'' if result.is_fresh else ', unconfirmed'}."
    print(f"{wrote} Use it with --tuned, or open it as you set up a table.", file=sys.stderr)
    console.conclude(result, report, as_json)
