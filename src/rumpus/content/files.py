"""Reads the files that users hand us, however their editor saved them."""

import errno
import json
import re
from pathlib import Path
from typing import Any

from rumpus.engine.errors import RumpusError

MOST_JSON_BYTES = 32_000_000
WINDOWS = "cp1252"
# Each encoding that the manual names, and its place when a file reads well in several.
ENCODINGS = {"utf_8": 0, "utf_16": 0, WINDOWS: 1, "utf_16_le": 2, "utf_16_be": 2}
MOST_MESS = 3  # a sheet is mostly punctuation, which the usual threshold takes for garbled prose
OPENS_AN_OBJECT = re.compile(rb"[^!-~]{0,200}\{")
NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


class FileError(RumpusError):
    """A file cannot be read or written."""


class NoRoomError(FileError):
    """A file cannot be written because the disk is full."""


def cannot_write(path: Path, error: OSError) -> FileError:
    if error.errno in NO_ROOM:
        return NoRoomError(f"Cannot write {path}: the disk is full.")
    return FileError(f"Cannot write {path}: {error.strerror}.")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise FileError(f"{path} is larger than the limit of {limit / 1e6:g} MB.")
    return data


def decode(data: bytes, name: str) -> tuple[str, str]:
    """A file's text, and the encoding that it was read in."""
    from charset_normalizer import from_bytes

    readings = from_bytes(
        data, cp_isolation=list(ENCODINGS), threshold=MOST_MESS, preemptive_behaviour=False
    )
    if not readings:
        raise FileError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    best = min(readings, key=lambda reading: ENCODINGS[reading.encoding])
    return str(best), best.encoding


def holds_json(name: str, data: bytes) -> bool:
    return name.lower().endswith(".json") or bool(OPENS_AN_OBJECT.match(data))


def parse_json(data: bytes, name: str) -> Any:
    try:
        return json.loads(decode(data, name)[0])
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise FileError(f"{name} is not valid JSON at {place}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise FileError(f"{name} holds a number or a nesting too large to read.") from None


def read_json(path: Path) -> Any:
    return parse_json(read_bytes(path, MOST_JSON_BYTES), str(path))


def write_file(path: Path, data: bytes) -> None:
    """Replace a file whole or not at all."""
    draft = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None
