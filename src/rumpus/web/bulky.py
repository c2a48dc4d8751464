"""Large request bodies are read by a worker process, and the server never opens their bulk."""

import json
import pickle
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError

from rumpus.table import limits
from rumpus.table.refusals import RefusalError
from rumpus.web.access import checks
from rumpus.web.bodies import Choices
from rumpus.web.errors import explain
from rumpus.web.lab.runs import Order

BULK = ("content", "loadouts", "loadout", "versions", "since")


@dataclass(frozen=True)
class Parcel:
    """A pickled value. A worker that is sent the parcel receives the value itself."""

    pickled: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return pickle.loads, (self.pickled,)


class ReadRequest(Request):
    """A request whose body is a model already, which FastAPI does not check again."""

    def __init__(self, request: Request, data: bytes, body: BaseModel) -> None:
        super().__init__(request.scope, request.receive)
        self.data, self.read = data, body

    async def body(self) -> bytes:
        return self.data

    async def json(self) -> BaseModel:
        return self.read


class BulkyRoute(APIRoute):
    """If its `body` is large `Choices` or an `Order`, each `BULK` field arrives as a `Parcel`."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()
        model = get_type_hints(self.endpoint).get("body")
        if not (isinstance(model, type) and issubclass(model, Choices | Order)):
            return handler

        async def handle(request: Request) -> Response:
            data = await request.body()
            if len(data) <= limits.BODY_BYTES:
                return await handler(request)
            body, bulk = await checks(request).run(read_body, model, data)
            parcels = {field: Parcel(pickled) for field, pickled in bulk.items()}
            return await handler(ReadRequest(request, data, body.model_copy(update=parcels)))

        return handle


def read_body(model: type[BaseModel], data: bytes) -> tuple[BaseModel, dict[str, bytes]]:
    """The body without its bulk, and the bulk pickled. A fault reads as it does in a small body."""
    try:
        body = model.model_validate(json.loads(data))
    except ValidationError as error:
        faults = [{**fault, "loc": ("body", *fault["loc"])} for fault in error.errors()]
        raise RefusalError(explain(RequestValidationError(faults))["detail"]) from None
    except (ValueError, RecursionError) as error:
        why = getattr(error, "msg", "it is nested too deeply, or its text is not valid Unicode")
        raise RefusalError(f"The body is not valid JSON: {why}.") from None
    if isinstance(body, Choices) and len(json.dumps(body.options)) > limits.BODY_BYTES:
        raise RefusalError(f"`options` is larger than the limit of {limits.BODY_BYTES // 1000} kB.")
    bulk = {field: pickle.dumps(value) for field, value in body if field in BULK and value}
    return body.model_copy(update=dict.fromkeys(bulk)), bulk
