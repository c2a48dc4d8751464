"""What every request goes through first: its host, origin and size, and the reply's headers."""

import asyncio

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rumpus.table import limits
from rumpus.table.refusals import RefusalError, TooLargeError
from rumpus.web.addresses import Addresses
from rumpus.web.errors import refuse

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
DEFAULT_HEADERS = {
    b"content-security-policy": POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
    b"cache-control": b"no-store",
}
TAKE_PICTURES = ("/api/v1/pictures", "/print", "/lab/runs", "/differences")
TAKE_FILES = (
    "/api/v1/versions",
    "/api/v1/drafts/",
    "/api/v1/games/",
    "/api/v1/lab",
    "/api/v1/records",
)
BODY_SECONDS = 120


class Guard:
    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self.app = app
        self.addresses = addresses

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._serve if scope["type"] == "http" else self.app)(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = False

        async def send_with_headers(message: Message) -> None:
            nonlocal has_begun
            if message["type"] == "http.response.start":
                has_begun = True
                own = list(message.get("headers", ()))
                named = {name for name, _ in own}
                rest = [pair for pair in DEFAULT_HEADERS.items() if pair[0] not in named]
                message["headers"] = own + rest
            await send(message)

        try:
            headers = dict(scope["headers"])
            self._check_sender(headers)
            body = await _read_body(receive, headers, _most_bytes(scope["path"]))
            unread: list[Message] = [{"type": "http.request", "body": body}]

            async def receive_again() -> Message:
                return unread.pop() if unread else await receive()

            await self.app(scope, receive_again, send_with_headers)
        except ClientDisconnect:
            return
        except Exception as error:
            if has_begun:
                raise
            await refuse(error)(scope, receive, send_with_headers)

    def _check_sender(self, headers: dict[bytes, bytes]) -> None:
        origin = headers.get(b"origin")
        self.addresses.check(
            headers.get(b"host", b"").decode("latin-1"),
            None if origin is None else origin.decode("latin-1"),
        )


def _most_bytes(path: str) -> int:
    if path.endswith(TAKE_PICTURES):
        return limits.PICTURES_BYTES
    takes_files = path == "/api/v1/tables" or path.startswith(TAKE_FILES)
    return limits.UPLOAD_BYTES if takes_files else limits.BODY_BYTES


async def _read_body(receive: Receive, headers: dict[bytes, bytes], most: int) -> bytes:
    """A body that is declared too large is refused unread, and any other as soon as it is."""
    declared, body = int(headers.get(b"content-length", 0)), bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while max(declared, len(body)) <= most:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise ClientDisconnect
                body += message.get("body", b"")
                if not message.get("more_body") and len(body) <= most:
                    return bytes(body)
    except TimeoutError:
        raise RefusalError(f"The request took over {BODY_SECONDS} seconds to arrive.") from None
    size = f"{most / 1e6:g} MB" if most >= 1e6 else f"{most // 1000} kB"
    raise TooLargeError(f"This request is larger than the limit of {size}.")
