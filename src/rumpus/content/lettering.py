"""Text for SVG pictures: escaped, wrapped and shrunk until it fits its box.

It is set in Liberation Sans, which ships with Rumpus for print. A browser without that font uses
Arial or Helvetica, whose letters have the same widths, so the lines break in the same places.
"""

import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from rumpus.content.cells import plain_text

__all__ = ["FONT", "Paragraph", "escape", "text_box", "text_width"]

FONT = "'Liberation Sans', Arial, Helvetica, sans-serif"
FONT_FOLDER = Path(__file__).parent / "fonts"
CAPITAL_HEIGHT = 0.7
PARAGRAPH_GAP = 0.4
SHRINK = 0.95
LONG_LINE = 0.8  # of its box
# Letters that the font lacks come from another, so they are given room to spare.
UNKNOWN_WIDTH = 1.0
EMOJI_WIDTH = 1.3
# Chinese, Japanese, Thai, Lao, Khmer and Burmese are written without spaces.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uff00-\uff9f\U00020000-\U0003ffff"
BETWEEN_UNSPACED = re.compile(f"(?<=[{UNSPACED}])(?=.)|(?<=.)(?=[{UNSPACED}])")
NEVER_FIRST = "ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々ะาำๆ"
NEVER_LAST = "เแโใไ"


@dataclass(frozen=True)
class Paragraph:
    """Text with a style of its own. `scale` is its size beside the rest of the box.

    A line break in it is only a space, unless it `keeps_lines`.
    """

    text: str
    bold: bool = False
    italic: bool = False
    scale: float = 1
    fill: str | None = None
    keeps_lines: bool = False


class Line(NamedTuple):
    text: str
    paragraph: Paragraph
    baseline: float
    leftwards: bool


def escape(text: object) -> str:
    """Any text, made safe between SVG tags or inside an attribute's quotes."""
    return html.escape(plain_text(str(text)))


def text_width(text: str, size: float, bold: bool = False, italic: bool = False) -> float:
    """The width of one line, in the units of `size`."""
    widths = _widths(bold, italic)
    return size * sum(widths.get(letter) or _guess_width(letter) for letter in text)


def text_box(
    text: str | Sequence[Paragraph],
    x: float,
    y: float,
    width: float,
    height: float,
    size: float,
    *,
    bold: bool = False,
    italic: bool = False,
    fill: str = "#000",
    align: Literal["start", "middle", "end"] = "middle",
    valign: Literal["top", "middle", "bottom"] = "middle",
    leading: float = 1.2,
) -> str:
    """SVG for text inside the box whose top left corner is `x`, `y`.

    The letters are `size` high, or as much smaller as it takes. No text is ever left out.
    """
    if min(width, height, size) <= 0:
        raise ValueError("A text box needs a width, a height and a size above zero.")
    given = [Paragraph(text, bold, italic)] if isinstance(text, str) else text
    size, lines, used = _fit(given, width, height, size, leading)
    top = y + (height - used) * {"top": 0, "middle": 0.5, "bottom": 1}[valign]
    drawn = []
    for line, paragraph, baseline, leftwards in lines:
        style = ' font-weight="bold"' * paragraph.bold + ' font-style="italic"' * paragraph.italic
        side = {"start": "end", "end": "start"}.get(align, align) if leftwards else align
        anchor = x + width * {"start": 0, "middle": 0.5, "end": 1}[side]
        style += f' text-anchor="{side}"' * (side != align)
        style += _held_in(line, paragraph, size, width)
        drawn.append(
            f'<text x="{anchor:.6g}" y="{top + baseline:.6g}" '
            f'font-size="{size * paragraph.scale:.4g}" fill="{escape(paragraph.fill or fill)}"'
            f"{style}>{html.escape(from_the_right(line) if leftwards else line)}</text>"
        )
    return f'<g font-family="{FONT}" text-anchor="{align}">{"".join(drawn)}</g>'


def _held_in(line: str, style: Paragraph, size: float, room: float) -> str:
    """A long line states its length, so that a browser with only a wider font squeezes it in."""
    length = text_width(line, size * style.scale, style.bold, style.italic)
    is_measured = all(letter in _widths(style.bold, style.italic) for letter in line)
    if length < LONG_LINE * room or not is_measured or runs_leftwards(line):
        return ""
    return f' textLength="{length:.4g}" lengthAdjust="spacingAndGlyphs"'


def _fit(
    paragraphs: Sequence[Paragraph], width: float, height: float, size: float, leading: float
) -> tuple[float, list[Line], float]:
    """The size that fits, the lines, and the height that they take."""
    texts = [(typed, part) for part in paragraphs if (typed := _typed_lines(part))]
    least_for_whole_words = size / 2
    while True:
        lines: list[Line] = []
        used, fits = 0.0, True
        for typed, part in texts:
            em = size * part.scale
            used += PARAGRAPH_GAP * size if lines else 0
            for text in typed:
                leftwards = runs_leftwards(text)
                for line in _wrap(text, part, width / em, size < least_for_whole_words):
                    fits = fits and text_width(line, em, part.bold, part.italic) <= width
                    baseline = used + em * (leading + CAPITAL_HEIGHT) / 2
                    lines.append(Line(line, part, baseline, leftwards))
                    used += em * leading
        if fits and used <= height:
            return size, lines, used
        size *= SHRINK


def _typed_lines(part: Paragraph) -> list[str]:
    lines = part.text.splitlines() if part.keeps_lines else [part.text]
    return list(filter(None, map(plain_text, lines)))


def runs_leftwards(text: str) -> bool:
    """Whether its first letter is of a script such as Hebrew or Arabic."""
    strong = (way for way in map(unicodedata.bidirectional, text) if way in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def from_the_right(text: str) -> str:
    """Unicode's own marks, since Typst ignores SVG's `direction`."""
    return f"\u202b{text}\u202c"


def _wrap(text: str, style: Paragraph, room: float, break_words: bool) -> Iterator[str]:
    line, used = "", 0.0
    for piece in _pieces(text, style, room, break_words):
        if line and used + text_width(piece.rstrip(), 1, style.bold, style.italic) > room:
            yield line.rstrip()
            line, used = "", 0.0
        line += piece
        used += text_width(piece, 1, style.bold, style.italic)
    yield line.rstrip()


def _pieces(text: str, style: Paragraph, room: float, break_words: bool) -> Iterator[str]:
    """The parts between which a line may break: words, or the letters of one that must break."""
    for word in text.split(" "):
        *parts, last = [word] if word.isascii() else _unspaced_parts(word)
        for part in [*parts, f"{last} "]:
            if break_words and text_width(part.rstrip(), 1, style.bold, style.italic) > room:
                yield from part
            else:
                yield part


def _unspaced_parts(word: str) -> list[str]:
    """Marks and punctuation stay with the letter that they belong to."""
    first, *rest = BETWEEN_UNSPACED.split(word)
    parts = [first]
    for part in rest:
        before, after = parts[-1][-1], part[0]
        opens = before in NEVER_LAST or unicodedata.category(before) in ("Ps", "Pi")
        closes = unicodedata.category(after) in ("Mn", "Mc", "Pe", "Pf", "Po")
        if opens or closes or after in NEVER_FIRST:
            parts[-1] += part
        else:
            parts.append(part)
    return parts


def _guess_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    return EMOJI_WIDTH if unicodedata.category(letter) == "So" else UNKNOWN_WIDTH


@cache
def _widths(bold: bool, italic: bool) -> dict[str, float]:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    face = "Bold" * bold + "Italic" * italic or "Regular"
    with TTFont(FONT_FOLDER / f"LiberationSans-{face}.ttf", lazy=True) as font:
        advances, em = font["hmtx"].metrics, font["head"].unitsPerEm
        return {chr(code): advances[glyph][0] / em for code, glyph in font.getBestCmap().items()}
