"""The `rumpus` command."""

import io
import sys

import typer

from rumpus.cli import (
    build,
    check,
    compare,
    export,
    games,
    new,
    odds,
    play,
    price,
    prints,
    replay,
    serve,
    sim,
    tune,
    upkeep,
)
from rumpus.engine.errors import RumpusError

app = typer.Typer(
    help="An online table and a playtest lab. With no command, starts the table.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(games.games)
app.command()(play.play)
app.command()(replay.replay)
app.command()(sim.sim)
app.command()(compare.compare)
app.command()(tune.tune)
app.command()(price.price)
app.command()(build.build)
app.command(context_settings=odds.CONTEXT)(odds.odds)
app.command()(export.export)
app.command()(check.check)
app.command("print")(prints.print_game)
app.command()(new.new)
app.command()(upkeep.backup)
app.command()(upkeep.clear)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # its encoding may lack a dash, or a card's name
        sys.stdout.reconfigure(errors="replace")
    try:
        app(sys.argv[1:] or ["serve"], prog_name="rumpus")
    except RumpusError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
