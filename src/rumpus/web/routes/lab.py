"""The lab page's runs. Only the owner starts them; a finished run's files open by its secret id."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.responses import FileResponse

from rumpus.engine.registry import get_game
from rumpus.table.actions.seating import choose_bot
from rumpus.table.refusals import NotFoundError
from rumpus.web import jobs
from rumpus.web.access import TheGame, checks, require_owner
from rumpus.web.bodies import SetupBody
from rumpus.web.bulky import BulkyRoute
from rumpus.web.lab.questions import Questions, questions_for
from rumpus.web.lab.queue import Queue
from rumpus.web.lab.runs import REPORT, Order, Run
from rumpus.web.replies import Done

router = APIRouter(prefix="/lab", tags=["Lab"], route_class=BulkyRoute)
OWNER = [Depends(require_owner)]
RunId = Annotated[str, Path(alias="id")]

# A report holds users' text and its own script, so it runs apart from this site's storage.
REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; "
    "sandbox allow-scripts allow-downloads"
)


def _queue(request: Request) -> Queue:
    queue: Queue = request.app.state.lab
    return queue


@router.post("/questions/{game}", dependencies=OWNER)
async def list_questions(request: Request, game: TheGame, body: SetupBody) -> Questions:
    """The `kinds` of run that suit a set-up, and the items in it that are `priced`."""
    return await checks(request).run(
        questions_for, game.id, body.players, body.options, body.content
    )


@router.get("/runs", dependencies=OWNER)
async def list_runs(request: Request) -> list[Run]:
    """Newest first."""
    return _queue(request).runs()


@router.post("/runs", dependencies=OWNER)
async def start_run(request: Request, order: Order) -> Run:
    game = get_game(order.game)
    if order.bot is not None:
        order.bot = choose_bot(game, order.bot)  # so that no name from the network is imported
    for version in order.versions:
        await checks(request).run(
            jobs.make_setup, game.id, version.players, version.options, version.content, None
        )
    return _queue(request).add(order)


@router.post("/runs/{id}/stop", dependencies=OWNER)
async def stop_run(request: Request, run_id: RunId) -> Done:
    """A run that has begun reports the games that it finished."""
    _queue(request).stop(_queue(request).find(run_id))
    return Done()


@router.delete("/runs/{id}", dependencies=OWNER)
async def delete_run(request: Request, run_id: RunId) -> Done:
    await _queue(request).remove(_queue(request).find(run_id))
    return Done()


@router.get("/runs/{id}/{name}", response_class=Response)
async def run_file(request: Request, run_id: RunId, name: str) -> Response:
    """One of a finished run's `files`."""
    queue = _queue(request)
    run = queue.find(run_id)
    path = queue.runs_folder / run.id / name
    if name not in run.files or not path.is_file():
        raise NotFoundError(f"This run has no file {name!r:.80}.")
    if name == REPORT:
        return FileResponse(path, headers={"Content-Security-Policy": REPORT_POLICY})
    return FileResponse(path, filename=f"{run.game}-{name}")
