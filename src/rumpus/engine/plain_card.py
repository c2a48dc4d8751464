"""A row as a plain card of its cells, for a game that does not draw its own."""

import html
import textwrap

from rumpus.engine.events import Json
from rumpus.engine.pictures import picture_columns
from rumpus.engine.sheets import Sheet

WIDTH, HEIGHT, MARGIN = 200, 280, 14
BANNER, PICTURE_HEIGHT = 48, 110
LETTER_WIDTH, LEADING = 0.6, 1.3  # of a letter's size


def cell_lines(sheet: Sheet, row: Json) -> list[str]:
    """The cells that are filled in, as "Cost: 3", that belong in the words of a card."""
    left_out = (sheet.key, "origin", "copies", *picture_columns(sheet))
    return [
        column.replace("_", " ").capitalize() + ("" if value is True else f": {_words(value)}")
        for column, value in row.items()
        if column not in left_out and value is not False and value not in (None, "", [])
    ]


def plain_card(sheet: Sheet, row: Json) -> str:
    parts = [
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        f'<rect width="{WIDTH}" height="{BANNER}" fill="#27505e"/>',
        _block([str(row[sheet.key])], 10, BANNER - 4, 18, 'fill="#fff" font-weight="bold"'),
    ]
    top = BANNER
    if picture := next(filter(None, map(row.get, picture_columns(sheet))), None):
        parts.append(
            f'<image y="{top}" width="{WIDTH}" height="{PICTURE_HEIGHT}" '
            f'preserveAspectRatio="xMidYMid slice" href="{html.escape(picture)}"/>'
        )
        top += PICTURE_HEIGHT
    parts.append(_block(cell_lines(sheet, row), top + 10, HEIGHT - MARGIN, 14, 'fill="#1d2a30"'))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        f'font-family="Arial, Helvetica, sans-serif">{"".join(parts)}</svg>'
    )


def _words(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _block(texts: list[str], top: float, bottom: float, size: float, style: str) -> str:
    """The texts, wrapped, and as small as it takes to fit."""
    shown = ["".join(one if one.isprintable() else " " for one in text) for text in texts]
    while True:
        letters = int((WIDTH - 2 * MARGIN) / (size * LETTER_WIDTH))
        lines = [line for text in shown for line in textwrap.wrap(text, letters)]
        if len(lines) * size * LEADING <= bottom - top:
            break
        size *= 0.9
    drawn = [
        f'<text x="{MARGIN}" y="{top + size * (1 + index * LEADING):.4g}">'
        f"{html.escape(line)}</text>"
        for index, line in enumerate(lines)
    ]
    return f'<g font-size="{size:.4g}" {style}>{"".join(drawn)}</g>'
