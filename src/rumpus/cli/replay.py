"""`rumpus replay`."""

from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli.flags import AsJson, print_json


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game record.")],
    seat: Annotated[
        int | None, typer.Option(help="Tell it as this seat saw it, not as a spectator did.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check a record against the rules, and tell its game."""
    from rumpus.api import load_match
    from rumpus.content.files import read_json

    match = load_match(read_json(file))
    log, outcome = match.log(seat), match.outcome
    if as_json:
        ending = outcome and outcome.as_json()
        print_json({"game": match.game.id, "steps": match.steps, "log": log, "outcome": ending})
        return
    print(f"{match.game.title}: {', '.join(match.names)}")
    for entry in log:
        print(f"{entry['step']:5}  {entry['text']}")
    print(outcome.text if outcome else f"The game is not over. {match.view(seat)['prompt']}")
