"""What the lab's commands share: their flags, their runner, and how they end."""

import atexit
import gc
import json
import shlex
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rumpus.cli.flags import print_json, read_loadout, read_settings
from rumpus.cli.progress_display import displayed, printable

if TYPE_CHECKING:
    from rumpus.lab.designs.design import Design
    from rumpus.lab.experiments.results import Result
    from rumpus.lab.figures.simulation import Simulation
    from rumpus.lab.running.runner import Runner

CRASHED = 1
INTERRUPTED = 130

Workers = Annotated[
    int | None, typer.Option("--workers", help="How many processes play. [default: all cores]")
]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="URL", help="Play on the Dask cluster at this address."),
]
ReportPath = Annotated[
    Path | None,
    typer.Option("--report", metavar="FILE.html", help="Write a report, as one HTML file."),
]
TrialGames = Annotated[
    int | None,
    typer.Option(
        "--trial-games",
        min=0,
        help="Games to screen each card, unit or weapon with; 0 skips them. [default: to suit -n]",
    ),
]
TunedPath = Annotated[
    Path | None,
    typer.Option("--tuned", metavar="FILE", help="Start from a result of `rumpus tune`."),
]


def read_design(
    game_id: str,
    players: int | None,
    settings: Sequence[str] | None,
    content: Path | None,
    loadouts: Sequence[str] | None,
    bots: str | None,
    tuned: Path | None,
) -> "Design":
    from rumpus.engine.registry import get_game
    from rumpus.lab.designs.reading import make_design

    game = get_game(game_id)
    chosen = [read_loadout(game, loadout) for loadout in loadouts or ()]
    return make_design(game, players, read_settings(settings), content, chosen, bots, tuned)


def command_line(seed: int) -> str:
    """The command being run, without the flags that change no result."""
    words, skip = ["rumpus"], False
    for word in sys.argv[1:]:
        if not skip and word.partition("=")[0] not in ("--workers", "--scheduler", "--json"):
            words.append(word)
        skip = word in ("--workers", "--scheduler")
    if not any(word.partition("=")[0] == "--seed" for word in words):
        words += ["--seed", str(seed)]
    return shlex.join(words)


@contextmanager
def running(workers: int | None, scheduler: str | None) -> Iterator["Runner"]:
    """A runner that shows its progress on standard error."""
    from rumpus.lab.running.runner import Runner

    atexit.register(gc.freeze)  # or Python's last sweep of the libraries delays every exit
    with displayed() as draw:
        runner: Runner = Runner(workers, scheduler, lambda *_: draw(runner.progress))
        with runner:
            yield runner


def say(text: str) -> None:
    print(printable(text, sys.stdout))


def say_table(rows: Sequence[Sequence[str]]) -> None:
    """Plain aligned columns: the first to the left, the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        cells = [cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True)]
        say("  ".join([first.ljust(widths[0]), *cells]).rstrip())


def conclude(result: "Result", report: Path | None, as_json: bool) -> None:
    """Print the findings or the JSON, write the report if one is wanted, and exit."""
    if as_json:
        print_json(result.to_json())
    else:
        say("")
        for remark in result.remarks():
            text = f"{remark.level.capitalize():9}{remark.headline} {remark.detail}"
            say(textwrap.fill(text, 100, subsequent_indent=" " * 9))
    if report:
        from rumpus.lab.report.page import write_report

        write_report(report, result, command_line(result.seed))
        print(f"Wrote {report}", file=sys.stderr)
    finish(result.simulations, result.stopped)


def finish(simulations: Sequence["Simulation"], stopped: bool) -> None:
    """Save a record of the first crash, and exit with a code that tells how the run went."""
    from rumpus.content.files import write_file

    if stopped:
        print("Stopped early: these results are from the games that finished.", file=sys.stderr)
    crashed = [simulation for simulation in simulations if simulation.totals.crashed]
    if crashed and (crash := crashed[0].crash):
        job, games = crashed[0].job, sum(simulation.totals.crashed for simulation in crashed)
        print(f"{crash.trace}Games that crashed: {games:,}.", file=sys.stderr)
        print(f"The first was game {crash.number}: {crash.error}", file=sys.stderr)
        if crash.record:
            path = Path(f"crash-{job.game.id}-{job.seed.partition('/')[0]}-{crash.number}.json")
            write_file(path, json.dumps(crash.record).encode())
            print(f"To see it again: rumpus replay {path}", file=sys.stderr)
    if stopped or crashed:
        raise typer.Exit(INTERRUPTED if stopped else CRASHED)
