"""A designer's own pictures. Each is made a small JPEG, and kept in its row as a `data:` URI."""

import base64
import html
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field

from rumpus.engine.pictures import FORMAT

PREFIX = "data:image/jpeg;base64,"
MOST_FILE_BYTES = 10_000_000
LONGEST = 120_000  # characters: more than any that `make_picture` makes


def make_picture(data: bytes, name: str = "This file") -> str:
    """A PNG, JPEG or WebP file as a `Picture`, or else a `FileError`."""
    from rumpus.content.jpegs import make_jpeg

    return as_picture(make_jpeg(data, name))


def as_picture(jpeg: bytes) -> str:
    return PREFIX + base64.b64encode(jpeg).decode()


def as_jpeg(picture: str) -> bytes:
    return base64.b64decode(picture.removeprefix(PREFIX), validate=True)


@lru_cache(maxsize=128)  # an editor sends the same pictures again with each change
def _is_picture(text: str) -> bool:
    from rumpus.content.jpegs import is_ready

    try:
        return text.startswith(PREFIX) and is_ready(as_jpeg(text))
    except ValueError:
        return False


def _checked(text: str | None) -> str | None:
    if text and (len(text) > LONGEST or not _is_picture(text)):
        raise ValueError(
            "This is not a picture that Rumpus has prepared. Choose the file in the editor. "
            "A program can send it to POST /api/v1/pictures."
        )
    return text or None


Picture = Annotated[
    str | None,
    AfterValidator(_checked),
    Field(
        description="Your own picture: a PNG, JPEG or WebP file.",
        json_schema_extra={"format": FORMAT},
    ),
]
"""The type of an optional column: `picture: Picture = None`."""


def picture_box(picture: str, x: float, y: float, width: float, height: float) -> str:
    """SVG for a picture that fills a box, with what is left over cropped from both sides."""
    return (
        f'<image x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" '
        f'preserveAspectRatio="xMidYMid slice" href="{html.escape(picture)}"/>'
    )
