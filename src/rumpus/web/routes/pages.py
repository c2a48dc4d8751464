"""The page's files, and each game's."""

from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.staticfiles import StaticFiles

from rumpus.table.refusals import NotFoundError
from rumpus.web.access import TheGame

router = APIRouter(include_in_schema=False)

STATIC = Path(__file__).parents[1] / "static"
DOCUMENTS = (
    "/",
    "/new/{game}",
    "/learn/{game}",
    "/t/{id}",
    "/replay/{id}",
    "/watch/{run}/{place}",
    "/games/{game}/{page}",
    "/lab",
)
# Some Windows machines tell Python that a script is plain text, which browsers will not run.
TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}


@cache
def _files(folder: Path) -> StaticFiles:
    return StaticFiles(directory=folder, check_dir=False)


async def _send(request: Request, folder: Path, path: str) -> Response:
    if "\0" in path:
        raise NotFoundError("There is nothing at this address.")
    response = await _files(folder).get_response(path, request.scope)
    response.headers["Cache-Control"] = "no-cache"
    if kind := TYPES.get(Path(path).suffix):
        response.headers["Content-Type"] = kind
    return response


@router.api_route("/static/{path:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, path: str) -> Response:
    return await _send(request, STATIC, path)


@router.api_route("/games/{game}/static/{path:path}", methods=["GET", "HEAD"])
async def game_file(request: Request, game: TheGame, path: str) -> Response:
    return await _send(request, game.folder / "static", path)


@router.get("/favicon.ico")
async def icon(request: Request) -> Response:
    return await _send(request, STATIC, "logo.svg")


async def document(request: Request) -> Response:
    """One document serves every page: its script reads the address."""
    return await _send(request, STATIC, "index.html")


for _path in DOCUMENTS:
    router.add_api_route(_path, document, methods=["GET", "HEAD"])
