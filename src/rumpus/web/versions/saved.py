"""Named versions on disk, a file each. They may hold megabytes, so all of this runs in a worker."""

import time
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, ValidationError
from pydantic_core import to_json

from rumpus.content import export_workbook
from rumpus.engine.events import Json
from rumpus.engine.registry import get_game
from rumpus.lab.designs.reading import TUNED_FORMAT, TUNED_VERSION
from rumpus.table import tokens
from rumpus.table.refusals import ConflictError, DamagedError, NotFoundError
from rumpus.web.versions import disk

LONGEST_NAME = 100
KEPT_FOR_US = "original"


def _tidy(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name:
        raise ValueError("a version needs a name")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise ValueError("a name cannot hold control characters")
    return name


Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_tidy)]


class Label(BaseModel):
    """What tells a version from the others."""

    id: str
    game: str
    name: str
    created: float = Field(description="Seconds since 1970.")


class Listed(Label):
    fault: str = Field(default="", description="Why its file cannot be read, if it cannot.")


class SavedVersion(Label):
    """The stored format. Its `content` is whole, so it outlasts changes to the game's own."""

    format: Literal["rumpus-version"] = "rumpus-version"
    version: Literal[1] = 1
    revision: int = Field(description="Of the game's rules, when it was saved.")
    players: int
    options: Json
    content: dict[str, list[Json]] | None
    loadouts: list[Any]


def listing(folder: Path, game_id: str | None) -> list[Listed]:
    """Newest first. A file that cannot be read is listed too, with its fault."""
    paths = [path for path in folder.glob("*/*.json") if _is_id(path.stem)]
    found = [_listed(path) for path in paths if game_id in (None, path.parent.name)]
    return sorted(found, key=lambda one: -one.created)


def add(
    folder: Path,
    game_id: str,
    name: str,
    players: int | None,
    options: Json | None,
    content: Json | None,
    loadouts: Sequence[Any] | None,
) -> bytes:
    game = get_game(game_id)
    setup = game.setup(players, options, content or None, loadouts)
    _check_unused(folder, game.id, name)
    version = SavedVersion(
        id=tokens.new_id(),
        game=game.id,
        name=name,
        created=time.time(),
        revision=game.revision,
        players=setup.players,
        options=options or {},
        content=setup.content or None,
        loadouts=list(loadouts or ()),
    )
    return disk.write(folder / game.id / f"{version.id}.json", version)


def read(folder: Path, version_id: str) -> SavedVersion:
    return _read(_find(folder, version_id))


def as_json(folder: Path, version_id: str) -> bytes:
    return read(folder, version_id).model_dump_json().encode()


def rename(folder: Path, version_id: str, name: str) -> Listed:
    path = _find(folder, version_id)
    version = _read(path)
    _check_unused(folder, version.game, name, version.id)
    disk.write(path, version.model_copy(update={"name": name}))
    return _listed(path)


def delete(folder: Path, version_id: str) -> None:
    disk.remove(_find(folder, version_id))


def workbook(folder: Path, version_id: str) -> tuple[str, bytes]:
    """The version's name, and its sheets."""
    version = read(folder, version_id)
    game = get_game(version.game)
    if not game.sheets:
        raise NotFoundError(f"{game.title} has no spreadsheet.")
    return version.name, export_workbook(game, game.resolve_content(version.content))


def as_tuned(folder: Path, version_id: str) -> tuple[str, bytes]:
    """The version's name, and its set-up in the format that commands and pages take."""
    version = read(folder, version_id)
    parts = version.model_dump(include={"game", "players", "options", "content", "loadouts"})
    tuned = {"format": TUNED_FORMAT, "version": TUNED_VERSION, **parts}
    return version.name, to_json(tuned, indent=1)


def _is_id(text: str) -> bool:
    return text.isascii() and text.isalnum() and len(text) == tokens.ID_LENGTH


def _find(folder: Path, version_id: str) -> Path:
    path = next(folder.glob(f"*/{version_id}.json"), None) if _is_id(version_id) else None
    if path is None:
        raise NotFoundError("There is no such version. It may have been deleted.")
    return path


def _read(path: Path) -> SavedVersion:
    try:
        found = SavedVersion.model_validate_json(path.read_bytes())
    except (OSError, ValidationError) as error:
        raise DamagedError(disk.why_unreadable(path, error)) from None
    return found.model_copy(update={"id": path.stem})


def _listed(path: Path) -> Listed:
    facts = path.stat()
    return _listed_as_of(path, facts.st_mtime_ns, facts.st_ino)


@lru_cache(maxsize=10_000)
def _listed_as_of(path: Path, changed: int, _inode: int) -> Listed:
    try:
        return Listed(**_read(path).model_dump(include={*Label.model_fields}))
    except DamagedError as error:
        name, game = "A version that cannot be read", path.parent.name
        return Listed(id=path.stem, game=game, name=name, created=changed / 1e9, fault=str(error))


def _check_unused(folder: Path, game_id: str, name: str, own_id: str = "") -> None:
    if name.casefold() == KEPT_FOR_US:
        raise ConflictError(f"“{name}” is what the game's own version is called. Choose another.")
    for other in listing(folder, game_id):
        if other.name.casefold() == name.casefold() and other.id != own_id:
            raise ConflictError(f"There is already a version named “{other.name}”. Choose another.")
