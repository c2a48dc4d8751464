"""The server itself: its health, its limits, and QR codes for its links."""

from importlib.metadata import version

import segno
from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from rumpus.content.pictures import MOST_FILE_BYTES
from rumpus.engine.compiled import ENGINE_IS_COMPILED
from rumpus.engine.events import Json
from rumpus.table import limits
from rumpus.table.aside import aside
from rumpus.table.refusals import TooLargeError
from rumpus.web.access import Token, as_json, is_owner, manager_of, spend
from rumpus.web.bodies import TextBody

router = APIRouter(tags=["Server"])

VERSION = version("rumpus")
LONGEST_LINK = 300


@router.get("/health")
async def health(request: Request, response: Response) -> Json:
    """200 while the server can store moves, and otherwise 503 with the cause as `status`."""
    manager = manager_of(request)
    fault = manager.store.fault()
    response.status_code = 503 if fault else 200
    return {
        "status": fault or "ok",
        "version": VERSION,
        "compiled": ENGINE_IS_COMPILED,
        "tables": len(manager.tables),
        "connections": request.app.state.connections,
    }


@router.get("/server")
async def server(request: Request, token: Token) -> Json:
    """When it `started`, its pace, limits and `address`, and whether you are its `owner`."""
    manager = manager_of(request)
    return {
        "version": VERSION,
        "started": request.app.state.started,
        "pace": manager.pace,
        "address": request.app.state.addresses.shared,
        "owner": is_owner(request, token),
        "limits": {
            "name_length": limits.NAME_LENGTH,
            "chat_length": limits.CHAT_LENGTH,
            "body_bytes": limits.BODY_BYTES,
            "upload_bytes": limits.UPLOAD_BYTES,
            "picture_bytes": MOST_FILE_BYTES,
            "tables_in_play": manager.most,
        },
    }


@router.api_route("/openapi.json", methods=["GET", "HEAD"], include_in_schema=False)
async def openapi(request: Request) -> Response:
    return as_json(to_json(await aside(request.app.openapi)))


@router.post("/qr")
async def qr_code(request: Request, body: TextBody) -> Json:
    """A link as a QR code. It is posted, since a private link holds a token."""
    spend(request, limits.HEAVY)
    if len(body.text.encode()) > LONGEST_LINK:
        raise TooLargeError(f"A QR code here holds at most {LONGEST_LINK} bytes.")
    # Trying all eight masks would hold up the tables eight times as long.
    code = segno.make_qr(body.text, error="m", mask=2)
    return {"image": code.svg_data_uri(scale=6, dark="#000", light="#fff")}
