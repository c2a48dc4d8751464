"""`rumpus backup` and `rumpus clear`: looking after a server's data folder."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli.flags import Data, data_folder


def backup(
    target: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new folder for the copy.")],
    data: Data = None,
) -> None:
    """Copy a server's tables, versions, drafts and lab runs, even while it runs."""
    from rumpus.table.storage import upkeep

    target = target.expanduser()
    count = upkeep.back_up(data_folder(data), target)
    print(f"Saved {_count(count, 'table')}, and any versions, drafts and lab runs, in {target}.")
    print("The owner link is left out: a server on the copy prints a new one.")
    print("To restore, copy that folder and give the copy to `rumpus serve --data`.")


def clear(
    days: Annotated[
        int,
        typer.Option(
            "--older-than", metavar="DAYS", min=0, max=36_500, help="Since a table's last change."
        ),
    ] = 365,
    delete: Annotated[
        bool, typer.Option("--delete", help="Delete them for good. Stop the server first.")
    ] = False,
    data: Data = None,
) -> None:
    """List old finished tables, and with --delete delete them."""
    from rumpus.table.logs import ID_SHOWN
    from rumpus.table.storage import upkeep

    folder = data_folder(data)
    old = upkeep.clear(folder, days) if delete else upkeep.old_tables(folder, days)
    for table in old:
        day = date.fromtimestamp(table.updated)
        print(f"{day}  {table.id[:ID_SHOWN]}  {table.game}, {_count(table.moves, 'move')}")
    which = f"{_count(len(old), 'finished table')} older than {_count(days, 'day')}"
    if not old:
        print(f"No finished table is older than {_count(days, 'day')}.")
    elif delete:
        print(f"Deleted {which}.")
        upkeep.shrink(folder)
    else:
        print(f"Found {which}. Nothing was deleted: for that, stop the server and add --delete.")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
