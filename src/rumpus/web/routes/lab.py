"""The lab page's runs. Only the owner starts them; a finished run's files open by its secret id."""

import asyncio
import pathlib
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.responses import FileResponse, HTMLResponse

from rumpus.engine.registry import get_game
from rumpus.table.actions.seating import choose_bot
from rumpus.table.refusals import NotFoundError
from rumpus.table.storage.database import VERSIONS_FOLDER
from rumpus.web.access import TheGame, checks, chores, manager_of, require_owner
from rumpus.web.bodies import Body, SetupBody
from rumpus.web.bulky import BulkyRoute
from rumpus.web.lab import orders, reports
from rumpus.web.lab.questions import Questions, questions_for
from rumpus.web.lab.queue import Queue
from rumpus.web.lab.runs import REPORT, Name, Order, Run
from rumpus.web.replies import Created, Done

router = APIRouter(prefix="/lab", tags=["Lab"], route_class=BulkyRoute)
OWNER = [Depends(require_owner)]
RunId = Annotated[str, Path(alias="id")]


class Renaming(Body):
    name: Name


def _queue(request: Request) -> Queue:
    queue: Queue = request.app.state.lab
    return queue


@router.post("/questions/{game}", dependencies=OWNER)
async def list_questions(request: Request, game: TheGame, body: SetupBody) -> Questions:
    """The `kinds` of run that suit a set-up, what in it is `priced`, and what a tuning may turn
    (`dials`) and aim at (`figures`).
    """
    return await checks(request).run(
        questions_for, game.id, body.players, body.options, body.content
    )


@router.get("/runs", dependencies=OWNER)
async def list_runs(request: Request) -> list[Run]:
    """Newest first. A run is kept until it is deleted."""
    return await _queue(request).runs()


@router.post("/runs", dependencies=OWNER)
async def start_run(request: Request, body: Order) -> Run:
    """Whatever is wrong with the question is refused here, before the run is queued."""
    game = get_game(body.game)
    if body.bot is not None:
        body.bot = choose_bot(game, body.bot)  # so that no name from the network is imported
    versions = manager_of(request).store.path.parent / VERSIONS_FOLDER
    return await _queue(request).add(await checks(request).run(orders.accept_new, body, versions))


@router.get("/runs/{id}", dependencies=OWNER)
async def show_run(request: Request, run_id: RunId) -> Run:
    return _queue(request).find(run_id)


@router.patch("/runs/{id}", dependencies=OWNER)
async def rename_run(request: Request, run_id: RunId, body: Renaming) -> Run:
    run = _queue(request).find(run_id)
    _queue(request).rename(run, body.name)
    return run


@router.get("/runs/{id}/question", dependencies=OWNER)
async def show_question(request: Request, run_id: RunId) -> list[tuple[str, str]]:
    """What the run asked, as pairs of a heading and its words."""
    queue = _queue(request)
    return await checks(request).run(orders.describe, queue.folder(queue.find(run_id)))


@router.post("/runs/{id}/again", dependencies=OWNER)
async def repeat_run(request: Request, run_id: RunId) -> Run:
    """A new run of the same question, on the same versions."""
    queue = _queue(request)
    run = queue.find(run_id)
    return await queue.add(await checks(request).run(orders.repeat, queue.folder(run), run.name))


@router.post("/runs/{id}/stop", dependencies=OWNER)
async def stop_run(request: Request, run_id: RunId) -> Done:
    """A run that has begun reports the games that it finished."""
    _queue(request).stop(_queue(request).find(run_id))
    return Done()


@router.delete("/runs/{id}", dependencies=OWNER)
async def delete_run(request: Request, run_id: RunId) -> Done:
    await _queue(request).remove(_queue(request).find(run_id))
    return Done()


@router.post("/runs/{id}/replays/{place}")
async def replay_from_report(request: Request, run_id: RunId, place: int) -> Created:
    """Keep one of a report's games, counted from 0, as `POST /records` does."""
    record = await chores(request).run(reports.record_in, _file(request, run_id, REPORT)[1], place)
    return Created(id=await manager_of(request).upload(record))


@router.get("/runs/{id}/{name}", response_class=Response)
async def run_file(request: Request, run_id: RunId, name: str) -> Response:
    """One of a finished run's `files`."""
    run, path = _file(request, run_id, name)
    if name == REPORT:
        page = await asyncio.to_thread(reports.served, path)
        return HTMLResponse(page, headers={"Content-Security-Policy": reports.policy()})
    return FileResponse(path, filename=f"{run.game}-{name}")


def _file(request: Request, run_id: str, name: str) -> tuple[Run, pathlib.Path]:
    run = _queue(request).find(run_id)
    path = _queue(request).folder(run) / name
    if name not in run.files or not path.is_file():
        raise NotFoundError(f"This run has no file {name!r:.80}.")
    return run, path
