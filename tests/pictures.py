"""Picture files for tests, and a deck that uses them."""

import io
import random

from PIL import Image

from rumpus.content.pictures import as_jpeg, make_picture
from rumpus.engine.registry import get_game

LOVE = get_game("monkey-love")
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def saved(image, kind="PNG", **settings):
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


def plain(colour, kind="PNG", size=(80, 60)):
    return saved(Image.new("RGB", size, colour), kind)


def noise(size):
    return Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))


def opened(picture):
    return Image.open(io.BytesIO(as_jpeg(picture)))


def shows(picture, colour, at=(5, 5)):
    return all(abs(a - b) < 6 for a, b in zip(opened(picture).getpixel(at), colour, strict=True))


def deck(**cells):
    """Our deck, with `sheet={index: cells}` changed."""
    rows = {
        sheet: [{**row, **changed.get(at, {})} for at, row in enumerate(LOVE.content()[sheet])]
        for sheet, changed in cells.items()
    }
    return LOVE.resolve_content(rows)


RED_PICTURE, BLUE_PICTURE = make_picture(plain(RED)), make_picture(plain(BLUE))
PICTURED = deck(
    monkeys={0: {"picture": RED_PICTURE}, 2: {"picture": BLUE_PICTURE}},
    actions={1: {"picture": BLUE_PICTURE}},
    fates={0: {"picture": RED_PICTURE}},
)
