"""The owner's named versions of each game, and the draft that they are working on."""

import asyncio
from collections.abc import Callable
from pathlib import Path as FilePath
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Path, Request, Response
from pydantic import BaseModel, Field, StrictInt

from rumpus.table.storage.database import DRAFTS_FOLDER, VERSIONS_FOLDER
from rumpus.web.access import (
    TheGame,
    as_download,
    as_json,
    checks,
    chores,
    manager_of,
    require_owner,
)
from rumpus.web.bodies import Body, SetupBody
from rumpus.web.bulky import BulkyRoute
from rumpus.web.replies import Done
from rumpus.web.routes.games import WORKBOOK
from rumpus.web.versions import differences, drafts, saved

router = APIRouter(tags=["Versions"], route_class=BulkyRoute, dependencies=[Depends(require_owner)])
VersionId = Annotated[str, Path(alias="id")]
Result = TypeVar("Result")
SIDE = "A version's id, `ours`, or `draft` for the set-up in this body."


class NameBody(Body):
    name: saved.Name


class VersionBody(SetupBody):
    game: str = Field(max_length=100)
    name: saved.Name


class DraftBody(SetupBody):
    edits: StrictInt = Field(description="The draft's `edits` when you last fetched or kept it.")
    writer: str = Field(min_length=1, max_length=100, description="Any name for your page.")
    base: str | None = Field(None, max_length=100)


class DifferencesBody(SetupBody):
    before: str = Field(max_length=100, description=SIDE)
    after: str = Field(max_length=100, description=SIDE)


class Kept(BaseModel):
    edits: int


def _folder(request: Request) -> FilePath:
    return manager_of(request).store.path.parent / VERSIONS_FOLDER


def _draft_file(request: Request, game: TheGame) -> FilePath:
    return manager_of(request).store.path.parent / DRAFTS_FOLDER / f"{game.id}.json"


async def _in_turn(request: Request, job: Callable[..., Result], *arguments: Any) -> Result:
    """One at a time, since each of these reads what another may be about to replace."""
    turn: asyncio.Lock = request.app.state.versions_turn
    async with turn:
        return await checks(request).run(job, *arguments)


@router.get("/versions")
async def list_versions(request: Request, game: str | None = None) -> list[saved.Listed]:
    """Newest first, of one `game` or of all."""
    return await _in_turn(request, saved.listing, _folder(request), game)


@router.post("/versions", response_model=saved.SavedVersion)
async def save_version(request: Request, body: VersionBody) -> Response:
    """Keep a set-up that has no faults, under a name that none of the game's versions has."""
    setup = (body.players, body.options, body.content, body.loadouts)
    return as_json(
        await _in_turn(request, saved.add, _folder(request), body.game, body.name, *setup)
    )


@router.get("/versions/{id}", response_model=saved.SavedVersion)
async def get_version(request: Request, version_id: VersionId) -> Response:
    return as_json(await checks(request).run(saved.as_json, _folder(request), version_id))


@router.patch("/versions/{id}")
async def rename_version(request: Request, version_id: VersionId, body: NameBody) -> saved.Listed:
    """Nothing else in a version ever changes."""
    return await _in_turn(request, saved.rename, _folder(request), version_id, body.name)


@router.delete("/versions/{id}")
async def delete_version(request: Request, version_id: VersionId) -> Done:
    await _in_turn(request, saved.delete, _folder(request), version_id)
    return Done()


@router.get("/versions/{id}/content.xlsx", response_class=Response)
async def download_version(request: Request, version_id: VersionId) -> Response:
    """A version's sheets, as a workbook."""
    name, data = await chores(request).run(saved.workbook, _folder(request), version_id)
    return as_download(data, f"{name}.xlsx", WORKBOOK)


@router.get("/versions/{id}/setup.json", response_class=Response)
async def download_setup(request: Request, version_id: VersionId) -> Response:
    """A version with its options and loadouts, as a file for `--tuned`."""
    name, data = await chores(request).run(saved.as_tuned, _folder(request), version_id)
    return as_download(data, f"{name}.json", "application/json")


@router.post("/games/{game}/differences", response_model=differences.Differences)
async def find_differences(request: Request, game: TheGame, body: DifferencesBody) -> Response:
    """What differs between two versions, cell by cell."""
    sides = (body.before, body.after)
    setup = (body.players, body.options, body.content, body.loadouts)
    return as_json(
        await checks(request).run(differences.find, _folder(request), game.id, sides, *setup)
    )


@router.get("/drafts/{game}", response_model=drafts.Fetched)
async def get_draft(request: Request, game: TheGame) -> Response:
    return as_json(await _in_turn(request, drafts.fetch, _draft_file(request, game)))


@router.put("/drafts/{game}")
async def keep_draft(request: Request, game: TheGame, body: DraftBody) -> Kept:
    """Keep a set-up unchecked. It is a `conflict` if another `writer` has kept one meanwhile."""
    path = _draft_file(request, game)
    setup = (body.players, body.options, body.content, body.loadouts)
    edits = await _in_turn(request, drafts.keep, path, body.edits, body.writer, body.base, *setup)
    return Kept(edits=edits)
