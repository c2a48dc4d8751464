"""Who is asking, and about what: the dependencies that routes share."""

import re
from typing import Annotated, NamedTuple
from urllib.parse import quote

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from rumpus.engine.errors import UnknownGameError
from rumpus.engine.game import Game
from rumpus.engine.registry import get_game
from rumpus.table import limits, tokens
from rumpus.table.actions.seating import check_in
from rumpus.table.hosting.manager import TableManager
from rumpus.table.model import Viewer
from rumpus.table.play.table import Table
from rumpus.table.refusals import NotFoundError, UnauthorizedError
from rumpus.table.workers.pools import Pool

TableId = Annotated[str, Path(alias="id")]


class BearerToken(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        # Other schemes belong to a proxy in front, such as one that asks for a password.
        return token.strip() or None if scheme.lower() == "bearer" else None


bearer = BearerToken(description="A seat's token, the host's or the owner's. Spectators need none.")
Token = Annotated[str | None, Depends(bearer)]


class Visit(NamedTuple):
    table: Table
    viewer: Viewer


def manager_of(connection: HTTPConnection) -> TableManager:
    manager: TableManager = connection.app.state.manager
    return manager


def is_owner(request: Request, token: str | None) -> bool:
    """Only the token says so: behind a proxy, everyone seems to be on this machine."""
    return token is not None and tokens.matches(tokens.digest(token), request.app.state.owner_key)


async def require_owner(request: Request, token: Token) -> None:
    if not is_owner(request, token):
        raise UnauthorizedError(
            "This needs the owner link, which `rumpus serve` prints each time that it starts."
        )


def spend(request: Request, rate: limits.Rate) -> None:
    """Count a request against its sender's address."""
    request.app.state.meter.spend(rate, request.client and request.client.host)


def checks(request: Request) -> Pool:
    spend(request, limits.CHECKS)
    return manager_of(request).workers.checks.admit()


def chores(request: Request) -> Pool:
    spend(request, limits.HEAVY)
    return manager_of(request).workers.chores.admit()


async def find_game(game: str) -> Game:
    try:
        return get_game(game)
    except UnknownGameError as error:
        raise NotFoundError(str(error)) from None


async def find_table(request: Request, table_id: TableId) -> Table:
    return await manager_of(request).get(table_id)


async def find_visit(request: Request, table_id: TableId, token: Token) -> Visit:
    table = await manager_of(request).get(table_id)
    viewer = table.facts.viewer(token)
    check_in(table, viewer)
    return Visit(table, viewer)


TheGame = Annotated[Game, Depends(find_game)]
TheTable = Annotated[Table, Depends(find_table)]
TheVisit = Annotated[Visit, Depends(find_visit)]


def as_json(data: bytes) -> Response:
    return Response(data, media_type="application/json")


def as_download(data: bytes, name: str, media_type: str) -> Response:
    """`name` may be a user's text."""
    encoded = quote(re.sub(r'[\\/:*?"<>|]', "-", name))
    filename = f'filename="{name}"' if encoded == name else f"filename*=utf-8''{encoded}"
    disposition = f"attachment; {filename}"
    return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})
