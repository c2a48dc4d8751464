"""Turns a file that a designer chose into a picture for a row. The server keeps nothing."""

from fastapi import APIRouter, Request
from pydantic import Base64Bytes, Field, ValidationError

from rumpus.content.pictures import make_picture
from rumpus.engine.events import Json
from rumpus.table.refusals import RefusalError
from rumpus.web.access import chores
from rumpus.web.bodies import Body

router = APIRouter(tags=["Games"])


class PictureBody(Body):
    data: Base64Bytes = Field(description="A PNG, JPEG or WebP file.")


BODY = {"content": {"application/json": {"schema": PictureBody.model_json_schema()}}}


@router.post("/pictures", openapi_extra={"requestBody": {**BODY, "required": True}})
async def prepare_picture(request: Request) -> Json:
    """The file as a `picture`: the value of a column whose format is `picture`."""
    return {"picture": await chores(request).run(read_picture, await request.body())}


def read_picture(body: bytes) -> str:
    """The body is megabytes long, so even its JSON is read in the worker."""
    try:
        return make_picture(PictureBody.model_validate_json(body).data)
    except ValidationError:
        raise RefusalError('Send {"data": ...}, with the file in Base64.') from None
