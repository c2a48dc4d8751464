"""Serves a stored report, which holds users' text, apart from the site's storage and routes."""

import json
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html.parser import HTMLParser
from pathlib import Path

from rumpus.lab.report import script
from rumpus.table.refusals import NotFoundError

SCRIPT_TAG = '<script type="module">'


@cache
def policy() -> str:
    digest = b64encode(sha256(script().encode()).digest()).decode()
    return (
        f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'; "
        "img-src data:; sandbox allow-scripts allow-downloads"
    )


def served(path: Path) -> str:
    """With today's script, the only one that the policy allows, whichever release wrote it."""
    page = path.read_text("utf-8", "replace").rsplit(SCRIPT_TAG, 1)[0]
    return f"{page}{SCRIPT_TAG}{script()}</script>\n</body>\n</html>\n"


class _Carried(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.games: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if packed := dict(attrs).get("data-packed"):
            self.games.append(packed)


def record_in(path: Path, place: int) -> bytes:
    """The record of one of the games that a report carries."""
    carried = _Carried()
    carried.feed(path.read_text("utf-8", "replace"))
    if not 0 <= place < len(carried.games):
        raise NotFoundError("This report has no such game.")
    return json.dumps(json.loads(carried.games[place])["record"]).encode()
