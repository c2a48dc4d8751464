"""What a game declares: its options, rules, art, loadouts and print. None of it is secret."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

from fastapi import APIRouter, Request, Response

from rumpus.bots.names import bot_names, levels
from rumpus.engine.events import Json
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.engine.options import Options, describe_options
from rumpus.engine.registry import installed_games
from rumpus.table import limits
from rumpus.table.aside import aside
from rumpus.table.play.table import Table
from rumpus.table.refusals import NotFoundError, RefusalError
from rumpus.web import jobs
from rumpus.web.access import TheGame, TheTable, as_download, as_json, checks, chores, spend
from rumpus.web.bodies import Choices, File, LoadoutBody, PrintBody, SetupBody, UploadBody
from rumpus.web.bulky import BulkyRoute, Parcel

router = APIRouter(tags=["Games"], route_class=BulkyRoute)

FACTS = (
    *("id", "title", "blurb", "credit", "min_players", "max_players", "default_players"),
    *("has_roles", "has_secrets", "newcomer_seat", "loadout_noun"),
)
# A picture may hold a user's text, so even when opened by itself it can run and load nothing.
ART_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox"
WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
LARGE_CATALOG_BYTES = 100_000


@cache
def describe(game: Game) -> Json:
    static = game.folder / "static"
    counts = range(game.min_players, game.max_players + 1)
    return {
        **{fact: getattr(game, fact) for fact in FACTS},
        "roles": {str(players): game.seat_names(players) for players in counts},
        "options": describe_options(game.options),
        "presets": [
            {"name": name, "title": one.title, "help": one.help, "options": dict(one.options)}
            for name, one in game.presets.items()
        ],
        "bots": bot_names(game),
        "levels": levels(game),
        "sheets": [{"name": sheet.name, "help": sheet.help} for sheet in game.sheets],
        "has_lesson": type(game).lesson is not Game.lesson,
        "pages": dict(game.pages),
        "files": sorted(file.relative_to(static).as_posix() for file in static.rglob("*.*")),
    }


async def check_setup(
    request: Request,
    game: Game,
    players: int | None,
    choices: Choices,
    loadouts: Sequence[Any] | None,
) -> Setup:
    """Options alone are quick to check. Content and loadouts may not be."""
    if not (choices.content or game.loadout_noun or isinstance(loadouts, Parcel)):
        return jobs.make_setup(game.id, players, choices.options, None, loadouts)
    return await checks(request).run(
        jobs.make_setup, game.id, players, choices.options, choices.content, loadouts
    )


@router.get("/games")
async def list_games() -> Json:
    """The installed games, and why any others do not load."""
    games, failures = installed_games()
    return {
        "games": [await aside(describe, game) for game in games],
        "broken": list(map(str, failures)),
    }


@router.get("/games/{game}")
async def get_game(game: TheGame) -> Json:
    """A game's seats, options, presets, bots, sheets, pages and static files."""
    return await aside(describe, game)


@router.post("/games/{game}/setup")
async def try_setup(request: Request, game: TheGame, body: SetupBody) -> Json:
    """Check a set-up without making a table, and give its options resolved."""
    setup = await check_setup(request, game, body.players, body, body.loadouts)
    return {"players": setup.players, "options": setup.options.model_dump(mode="json")}


@router.get("/games/{game}/catalog", response_model=Json)
async def default_catalog(game: TheGame) -> Response:
    """Public facts that never change in a game, such as card texts."""
    return as_json(await aside(_default_catalog, game))


@router.post("/games/{game}/catalog", response_model=Json)
async def catalog(request: Request, game: TheGame, body: SetupBody) -> Response:
    setup = await check_setup(request, game, body.players, body, body.loadouts)
    if body.content:
        return as_json(await checks(request).run(jobs.catalog, game.id, setup))
    return as_json(await aside(jobs.catalog, game.id, setup))


@router.get("/tables/{id}/catalog", response_model=Json)
async def table_catalog(table: TheTable) -> Response:
    return as_json(await aside(_table_catalog, table, table.setup))


@router.get("/games/{game}/rules")
async def default_rules(game: TheGame) -> Json:
    """The rules in words, each with its origin, and the short `how_to` and the `terms`."""
    return _book(game, None)


@router.post("/games/{game}/rules")
async def rules(game: TheGame, body: SetupBody) -> Json:
    return _book(game, game.resolve_options(body.options))


@router.get("/tables/{id}/rules")
async def table_rules(table: TheTable) -> Json:
    return _book(table.game, table.setup.options)


@router.get("/games/{game}/art/{name:path}", response_class=Response)
async def art(game: TheGame, name: str) -> Response:
    """A picture, as SVG."""
    return await _picture(game, await aside(_default_setup, game), name)


@router.get("/tables/{id}/art/{name:path}", response_class=Response)
async def table_art(table: TheTable, name: str) -> Response:
    return await _picture(table.game, table.setup, name)


@router.post("/games/{game}/loadouts", response_model=Json)
async def ready_loadouts(request: Request, game: TheGame, body: Choices) -> Response:
    """The ready-made loadouts, by name."""
    ready = await checks(request).run(jobs.ready_loadouts, game.id, body.options, body.content)
    return as_json(ready)


@router.post("/games/{game}/loadouts/check", response_model=Json)
async def check_loadout(request: Request, game: TheGame, body: LoadoutBody) -> Response:
    """The `loadout` as understood, its `findings` and a `summary`, whether or not it is legal."""
    check = await checks(request).run(
        jobs.report_on_loadout, game.id, body.loadout, body.options, body.content
    )
    return as_json(check)


@router.post("/documents", response_model=Any)
async def read_document(request: Request, body: File) -> Response:
    """The JSON that a file holds, however its editor saved it, for a page that edits such files."""
    spend(request, limits.HEAVY)
    return as_json(await checks(request).run(jobs.read_document, body.name, body.data))


@router.post("/games/{game}/uploads", response_model=Json)
async def read_files(request: Request, game: TheGame, body: UploadBody) -> Response:
    """Read spreadsheets, a loadout or a result of tuning into the parts of a set-up."""
    files = {file.name: file.data for file in body.files}
    if len(files) < len(body.files):
        raise RefusalError("Two of these files have the same name. Leave one out.")
    spend(request, limits.HEAVY)
    read = await checks(request).run(jobs.read_files, game.id, files, body.options, body.content)
    return as_json(read)


@router.get("/games/{game}/content.xlsx", response_class=Response)
async def download_content(request: Request, game: TheGame) -> Response:
    """The game's own sheets, as a workbook to edit."""
    data = await chores(request).run(jobs.own_workbook, game.id)
    return as_download(data, f"{game.id}.xlsx", WORKBOOK)


@router.post("/games/{game}/print", response_class=Response)
async def print_game(request: Request, game: TheGame, body: PrintBody) -> Response:
    """The rules, cards and pieces as a PDF."""
    setup = await check_setup(request, game, body.players, body, body.loadouts)
    return await _pdf(request, game, setup, body.paper, body.backs, body.roster, body.since)


@router.get("/tables/{id}/print", response_class=Response)
async def print_table(
    request: Request,
    table: TheTable,
    paper: Literal["a4", "letter"] = "a4",
    backs: bool = True,
    roster: bool = False,
) -> Response:
    return await _pdf(request, table.game, table.setup, paper, backs, roster)


@cache
def _default_setup(game: Game) -> Setup:
    return game.setup()


@cache
def _default_catalog(game: Game) -> bytes:
    return jobs.encode(game.catalog(_default_setup(game)))


def _table_catalog(table: Table, setup: Setup) -> bytes:
    """A large one is made once for all of a table's pages. Small ones are not worth the memory."""
    made_for, data = table.large_catalog
    if made_for is not setup:
        data = jobs.encode(table.game.catalog(setup))
        if len(data) > LARGE_CATALOG_BYTES:
            table.large_catalog = (setup, data)
    return data


def _book(game: Game, options: Options | None) -> Json:
    return {
        "sections": game.rules_text(options),
        "how_to": game.text_of("how-to.md", options),
        "terms": game.text_of("terms.md", options),
    }


async def _picture(game: Game, setup: Setup, name: str) -> Response:
    svg = await aside(game.art, setup, name)
    if svg is None:
        raise NotFoundError(f"{game.title} has no picture {name!r:.80}.")
    headers = {"Content-Security-Policy": ART_POLICY, "Cache-Control": "private, max-age=3600"}
    return Response(svg, media_type="image/svg+xml", headers=headers)


async def _pdf(
    request: Request,
    game: Game,
    setup: Setup,
    paper: str,
    backs: bool,
    roster: bool,
    since: Json | None = None,
) -> Response:
    data = await chores(request).run(
        jobs.print_pdf, game.id, game.revision, setup, paper, backs, roster, since
    )
    name = game.id if since is None else f"{game.id}-changes"
    return as_download(data, f"{name}-{paper}.pdf", "application/pdf")
