"""A game's sheets, for the editor. Nothing is kept: each request brings its own rows."""

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictInt

from rumpus.engine.events import Json
from rumpus.table.aside import aside
from rumpus.web import editing
from rumpus.web.access import TheGame, as_download, as_json, checks, chores
from rumpus.web.bodies import Choices
from rumpus.web.bulky import BulkyRoute
from rumpus.web.routes.games import WORKBOOK

router = APIRouter(tags=["Sheets"], route_class=BulkyRoute)

MOST_PICTURES = 24


class RowsBody(Choices):
    sheet: str = Field(max_length=100)
    rows: list[StrictInt] = Field(max_length=MOST_PICTURES, description="Counted from 0.")


@router.get("/games/{game}/sheets", response_model=Json)
async def sheet_forms(game: TheGame) -> Response:
    """Each sheet's form, and the game's own `content`."""
    return as_json(await aside(editing.forms, game))


@router.post("/games/{game}/sheets/check", response_model=Json)
async def check_sheets(request: Request, game: TheGame, body: Choices) -> Response:
    """The `findings` in some content, whether or not it can be used."""
    return as_json(await checks(request).run(editing.faults, game.id, body.content))


@router.post("/games/{game}/sheets/pictures", response_model=Json)
async def draw_rows(request: Request, game: TheGame, body: RowsBody) -> Response:
    """For each of `rows`, its `picture` as SVG and its rules `text`, or null if it is at fault."""
    drawn = await checks(request).run(
        editing.pictures, game.id, body.sheet, body.rows, body.options, body.content
    )
    return as_json(drawn)


@router.post("/games/{game}/sheets/workbook", response_class=Response)
async def download_sheets(request: Request, game: TheGame, body: Choices) -> Response:
    """Some content, as a workbook to edit."""
    data = await chores(request).run(editing.workbook, game.id, body.content)
    return as_download(data, f"{game.id}.xlsx", WORKBOOK)
