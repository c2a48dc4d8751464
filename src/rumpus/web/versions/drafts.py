"""Each game's draft on disk, faults and all. It may hold megabytes, so this runs in a worker."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from rumpus.engine.events import Json
from rumpus.table import tokens
from rumpus.table.refusals import ConflictError, StorageError
from rumpus.web.versions import disk


class KeptDraft(BaseModel):
    """The stored format."""

    format: Literal["rumpus-draft"] = "rumpus-draft"
    version: Literal[1] = 1
    edits: int = Field(
        default=0, description="How many times it has been kept. With 0, there is none."
    )
    writer: str = Field(default="", description="The page that kept it last.")
    base: str | None = Field(default=None, description="The id of the version that it came from.")
    players: int | None = None
    options: Json | None = None
    content: Json | None = None
    loadouts: list[Any] | None = None


class Fetched(KeptDraft):
    fault: str = Field(default="", description="Why the draft that was kept could not be read.")


def fetch(path: Path) -> bytes:
    return _read(path).model_dump_json().encode()


def keep(
    path: Path,
    edits: int,
    writer: str,
    base: str | None,
    players: int | None,
    options: Json | None,
    content: Json | None,
    loadouts: Sequence[Any] | None,
) -> int:
    """Replace the draft that a page saw after so many `edits`, but never another page's work."""
    old = _read(path)
    if old.edits not in (0, edits) and old.writer != writer:
        raise ConflictError("This draft has been changed in another window.")
    new = KeptDraft(
        edits=old.edits + 1,
        writer=writer,
        base=base,
        players=players,
        options=options,
        content=content,
        loadouts=list(loadouts or ()),
    )
    disk.write(path, new)
    return new.edits


def _read(path: Path) -> Fetched:
    """A file that makes no sense is put aside, so that the next draft does not replace it."""
    try:
        return Fetched.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return Fetched()
    except OSError as error:
        raise StorageError(disk.why_unreadable(path, error)) from None
    except ValidationError:
        aside = path.replace(path.with_suffix(f".{tokens.new_id()}.unread"))
        return Fetched(fault=f"Your last draft could not be read. Its file is now {aside}.")
