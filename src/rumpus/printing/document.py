"""Gathers a game's rules and printables as data, and has Typst set them.

The template is fixed and the data reaches it as JSON, so no text is ever read as Typst markup.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rumpus.content.cells import plain_text
from rumpus.content.reading import require_sheets
from rumpus.content.tally import tally_against_own
from rumpus.engine.errors import RumpusError, SetupError, suggest
from rumpus.engine.events import Json
from rumpus.engine.extras import Printable, Setup
from rumpus.engine.game import Game
from rumpus.engine.options import describe_options
from rumpus.engine.sheets import Content
from rumpus.printing.charts import fit_charts, is_wide
from rumpus.printing.fonts import can_print, font_paths
from rumpus.printing.layout import PAPERS, Paper, Spot, lay_out
from rumpus.printing.swaps import changed_pieces

TEMPLATE = Path(__file__).with_name("template.typ")
TEXT_MARGIN = 16
MOST_PIECES = 3_000
NO_FONT = (
    "Check before you print: some of your letters or emoji show as empty boxes, because the "
    "computer that runs Rumpus has no font with them. Install one, such as a Noto font."
)


class PrintError(RumpusError):
    """A game's pictures cannot be printed."""


def make_pdf(
    game: Game,
    setup: Setup,
    paper: str = "a4",
    *,
    backs: bool = True,
    roster: bool = False,
    since: Content | None = None,
) -> bytes:
    """The rules, charts and pieces of a game, or its `roster` alone, on `a4` or `letter` paper.

    With `since`, only the cards that differ from that content's. For the game's own, give `{}`.
    """
    import typst

    size = PAPERS.get(paper.lower())
    if size is None:
        raise SetupError(f"There is no paper {paper!r:.40}. {suggest(paper.lower(), PAPERS)}")
    document = _document(game, setup, size, backs, roster, since)
    is_whole = can_print(json.dumps(document, ensure_ascii=False))
    data = json.dumps({**document, "warning": None if is_whole else NO_FONT})
    try:
        pdf = typst.compile(str(TEMPLATE), font_paths=font_paths(), sys_inputs={"data": data})
    except typst.TypstError as error:
        raise PrintError(f"{game.title} cannot be printed: {error.message}") from None
    assert isinstance(pdf, bytes)
    return pdf


def _document(
    game: Game, setup: Setup, paper: Paper, backs: bool, roster: bool, since: Content | None
) -> Json:
    _check_count(game.count_pieces(setup) or 0)
    swaps = []
    if since is None:
        printables = [part for part in game.printables(setup) if part.is_roster or not roster]
    elif roster:
        raise SetupError("Print either the roster or the changed cards, not both at once.")
    else:
        cards, chart = changed_pieces(game, _earlier(game, setup, since), setup)
        printables, swaps = [cards], [chart]
    if roster and not printables:
        raise SetupError(f"{game.title} has no roster to print.")
    rules = [] if roster or swaps else game.rules_text(setup.options)
    if not printables and not rules:
        raise SetupError(f"{game.title} has no rules text and no pieces to print.")
    _check_count(sum(piece.copies for printable in printables for piece in printable.pieces))
    pictures: dict[str, int] = {}
    parts = [_part(printable, paper, backs, pictures) for printable in printables]
    return {
        "title": game.title,
        "blurb": game.blurb,
        "credit": game.credit,
        "paper": paper._asdict(),
        "margin": TEXT_MARGIN,
        "setup": _setup_lines(game, setup),
        "has_opening": not roster,
        "swaps": fit_charts(swaps, paper.width - 2 * TEXT_MARGIN),
        "rules": rules,
        "parts": parts,
        "pictures": list(pictures),
        "duplex": any(leaf["backs"] for part in parts for leaf in part["leaves"]),
    }


def _earlier(game: Game, setup: Setup, content: Content) -> Setup:
    """It has the ready loadouts, since today's may need rows that it lacks."""
    require_sheets(game)
    earlier = game.setup(setup.players, setup.options.model_dump(mode="json"), content or None)
    _check_count(game.count_pieces(earlier) or 0)
    return earlier


def _check_count(count: int) -> None:
    if count > MOST_PIECES:
        raise SetupError(f"That is {count:,} pieces, and the limit for print is {MOST_PIECES:,}.")


def _setup_lines(game: Game, setup: Setup) -> list[str]:
    """What sets this copy apart, so that two prototypes are not mistaken for each other."""
    values = setup.options.model_dump(mode="json")
    usual = game.resolve_options().model_dump(mode="json")
    changed = [
        f"{option['title']}: {_spoken(option, values[option['name']])}"
        for option in describe_options(game.options)
        if values[option["name"]] != usual[option["name"]]
    ]
    lines = [f"Options: {'; '.join(changed)}." if changed else "The standard options."]
    if setup.content != game.content():
        lines.append(f"Your own content: {tally_against_own(game, setup.content)}.")
    return lines


def _spoken(option: Json, value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if option["seat"] and isinstance(value, int):
        return f"seat {value + 1}"
    return plain_text(option["words"].get(str(value), str(value)))


def _part(printable: Printable, paper: Paper, backs: bool, pictures: dict[str, int]) -> Json:
    def spots(placed: Sequence[Spot]) -> list[Json]:
        return [
            {**vars(spot), "picture": pictures.setdefault(spot.picture, len(pictures))}
            for spot in placed
        ]

    pieces = [piece if backs else replace(piece, back=None) for piece in printable.pieces]
    sideways = any(is_wide(chart, paper.width - 2 * TEXT_MARGIN) for chart in printable.charts)
    room = (paper.height if sideways else paper.width) - 2 * TEXT_MARGIN
    return {
        "title": plain_text(printable.title),
        "sideways": sideways,
        "one_page": printable.is_roster,
        "charts": fit_charts(printable.charts, room),
        "leaves": [
            {"faces": spots(leaf.faces), "backs": spots(leaf.backs), "marks": leaf.marks}
            for leaf in lay_out(pieces, paper)
        ],
    }
