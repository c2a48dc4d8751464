"""The application: its routes, behind the guard."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from rumpus.table import limits, tokens
from rumpus.table.hosting.manager import TableManager
from rumpus.table.storage.database import LAB_FOLDER
from rumpus.web.addresses import Addresses
from rumpus.web.errors import handle_errors
from rumpus.web.guards import Guard
from rumpus.web.lab.queue import Queue
from rumpus.web.replies import Refusal
from rumpus.web.routes import (
    games,
    lab,
    lessons,
    pages,
    pictures,
    records,
    seat_cookie,
    sheets,
    site,
    tables,
    versions,
)

API = "/api/v1"
DESCRIPTION = """\
Make a table, join it, and play. A seat's token goes in `Authorization: Bearer`; without one you
are a spectator.

To be told of each change, open the WebSocket `/api/v1/tables/{id}/live` and send the token as the
first message, or `{"token": TOKEN, "since": VERSION}`. Each message that follows is a `Snapshot`
with only the new log entries. A move may be sent there too, as
`{"type": "move", "move": MOVE, "version": VERSION, "request_id": ID}`, and is answered by an `ack`
or a `refused`.
"""


def create_app(
    manager: TableManager,
    owner_token: str,
    addresses: Addresses,
    tables_per_address: int = limits.NEW_TABLES.burst,
) -> FastAPI:
    lab_queue = Queue(manager.store.path.parent / LAB_FOLDER)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with manager.running():
            yield
            await lab_queue.close()

    app = FastAPI(
        title="Rumpus",
        version=site.VERSION,
        description=DESCRIPTION,
        lifespan=lifespan,
        openapi_url=None,  # `site` serves it, from beside the event loop
        docs_url=None,  # these two pages load their scripts from another site
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": {"model": Refusal, "description": "Refused, and nothing has changed."}},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.manager = manager
    app.state.lab = lab_queue
    app.state.started = time.time()
    app.state.versions_turn = asyncio.Lock()
    app.state.owner_key = tokens.digest(owner_token)
    app.state.addresses = addresses
    app.state.meter = limits.Meter()
    app.state.new_tables = limits.new_tables(tables_per_address)
    app.state.connections = 0

    studio = (sheets, pictures, lab, versions)
    for routes in (tables, games, lessons, records, *studio, site, seat_cookie):
        app.include_router(routes.router, prefix=API)
    app.add_api_route("/health", site.health, include_in_schema=False)
    app.include_router(pages.router)
    handle_errors(app)
    app.add_middleware(Guard, addresses=addresses)
    return app
