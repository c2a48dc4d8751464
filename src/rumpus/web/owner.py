"""The owner's token. It is kept in the data folder, so that the owner link outlasts a restart."""

import re
from contextlib import suppress
from pathlib import Path

from rumpus.table import logs, tokens
from rumpus.table.storage.database import OWNER_FILE, explained

WHOLE = re.compile(rb"[\w-]{32}")


def owner_token(folder: Path, renew: bool = False) -> str:
    """The one that is kept, or else a new one. With `renew`, the old one opens nothing again."""
    path = folder / OWNER_FILE
    with explained(f"use {path}"), suppress(FileNotFoundError):
        if not renew and WHOLE.fullmatch(kept := path.read_bytes().strip()):
            return kept.decode()
        path.unlink()
    token = tokens.new_token()
    try:
        path.touch(mode=0o600)
        path.write_text(token, "ascii")
    except OSError as error:  # a server with a full disk still starts, to say so
        logs.note("owner_link_not_kept", error=error)
    return token
