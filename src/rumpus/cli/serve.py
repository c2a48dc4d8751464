"""`rumpus serve`: the table, in a browser."""

import math
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli.flags import Data, data_folder
from rumpus.engine.errors import RumpusError

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
SLOWEST_PACE = 30


def serve(
    host: Annotated[
        str | None,
        typer.Option("--host", metavar="H", help="The address to listen on: this machine alone."),
    ] = None,
    port: Annotated[
        int, typer.Option("--port", metavar="P", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on your network join, and show a QR code.")
    ] = False,
    data: Data = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    pace: Annotated[
        float,
        typer.Option(
            "--pace", metavar="SECONDS", help="The pause between bots' moves; 0 for none."
        ),
    ] = 0.7,
    public_url: Annotated[
        str | None,
        typer.Option("--public-url", metavar="URL", help="The address in front of your proxy."),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option("--allow-host", metavar="NAME", help="Another name to answer to."),
    ] = None,
    max_tables: Annotated[
        int, typer.Option("--max-tables", metavar="N", min=1, help="The most tables in play.")
    ] = 1000,
    tables_per_address: Annotated[
        int,
        typer.Option(
            "--tables-per-address",
            metavar="N",
            min=1,
            max=10**9,
            help="How many tables one address may make at once.",
        ),
    ] = 600,
    new_owner_link: Annotated[
        bool, typer.Option("--new-owner-link", help="Revoke the owner link, and print another.")
    ] = False,
) -> None:
    """Start the table and open it in a browser."""
    if not (math.isfinite(pace) and 0 <= pace <= SLOWEST_PACE):
        raise RumpusError(f"--pace takes 0 to {SLOWEST_PACE} seconds, not {pace:g}.")

    from rumpus.engine.registry import installed_games
    from rumpus.table.hosting.manager import TableManager
    from rumpus.table.storage.store import Store
    from rumpus.web import server
    from rumpus.web.addresses import Addresses, is_loopback, lan_address, origin_of
    from rumpus.web.app import create_app
    from rumpus.web.owner import owner_token

    host = host or (EVERYWHERE if lan else LOOPBACK)
    folder = data_folder(data)
    with server.listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        own = {EVERYWHERE: LOOPBACK, "::": "::1"}.get(bound, bound)
        lan_origin = None
        if not is_loopback(bound):
            lan_origin = origin_of(bound if own == bound else lan_address(), port)
        elif lan:
            raise RumpusError(f"--lan cannot open {host} to the network. Leave out --host.")
        addresses = Addresses(public_url, [host, *(allow_host or ())], lan_origin)

        def announce() -> None:
            owner_link = f"{origin_of(own, port)}/#owner={token}"
            _announce(origin_of(own, port), owner_link, addresses.shared, folder)
            if not no_browser:
                _open_browser(owner_link)

        with closing(Store(folder)) as store:
            token = owner_token(folder, new_owner_link)
            manager = TableManager(store, pace, max_tables)
            app = create_app(manager, token, addresses, tables_per_address)
            installed_games()  # importing one takes too long to do between moves
            server.run(app, listener, announce)


def _announce(origin: str, owner_link: str, shared: str | None, folder: Path) -> None:
    import segno

    print(f"Rumpus is running at {origin}/")
    print(f"Owner link, which also opens the lab (keep it to yourself): {owner_link}")
    print(f"Games are kept in {folder}")
    if shared:
        print(f"Friends join at {shared}/")
        with suppress(UnicodeError):  # a terminal that cannot draw it still has the address
            segno.make_qr(f"{shared}/").terminal(sys.stdout, border=2, compact=True)
    else:
        print("Only this machine can join. For phones on your network, add --lan.")
    print("Press Ctrl-C to stop. Games carry on where they were at the next start.", flush=True)


def _open_browser(link: str) -> None:
    import os
    import threading
    import webbrowser

    # With no desktop, Python would start a text browser in this terminal.
    has_desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_INTEROP")))
    if has_desktop or sys.platform != "linux":
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
