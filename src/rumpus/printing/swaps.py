"""What to print, and what to take out, to bring a printed prototype up to date."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rumpus.engine.errors import SetupError
from rumpus.engine.events import Json
from rumpus.engine.extras import Chart, Piece, Printable, Setup
from rumpus.engine.game import Game


def changed_pieces(game: Game, before: Setup, after: Setup) -> tuple[Printable, Chart]:
    """Pieces are compared as drawn, so a row whose card looks the same costs no paper."""
    old, new = _count(game, before), _count(game, _with_earlier_origins(game, before, after))
    added, removed = new - old, old - new
    if not added and not removed:
        raise SetupError("No card differs between these two versions, so there is none to print.")
    pieces = [replace(piece, copies=copies) for piece, copies in added.items()]
    out, into = _by_row(removed), _by_row(added)
    rows = [
        (str(key), sheet.capitalize(), str(out[sheet, key] or ""), str(into[sheet, key] or ""))
        for sheet, key in into | out
    ]
    chart = Chart("Cards to swap", ("Card", "Kind", "Take out", "Put in"), rows)
    return Printable("New and changed cards", pieces), chart


def _with_earlier_origins(game: Game, before: Setup, after: Setup) -> Setup:
    """More copies make a row the user's own, which is no reason to reprint the copies they have."""
    content = {}
    for sheet in game.sheets:
        old = {row[sheet.key]: row for row in before.content[sheet.name]}
        content[sheet.name] = [
            _if_only_recounted(old.get(row[sheet.key]), row) for row in after.content[sheet.name]
        ]
    return replace(after, content=content)


def _if_only_recounted(old: Json | None, new: Json) -> Json:
    if old is None or "origin" not in old or "copies" not in old:
        return new
    kept = {**new, "origin": old["origin"]}
    return kept if {**kept, "copies": old["copies"]} == old else new


def _count(game: Game, setup: Setup) -> Counter[Piece]:
    counted: Counter[Piece] = Counter()
    for piece in _row_pieces(game, setup):
        counted[replace(piece, copies=1)] += piece.copies
    return counted


def _row_pieces(game: Game, setup: Setup) -> Iterator[Piece]:
    """A game whose pieces do not name their rows has a card printed for each row instead."""
    pieces = [piece for part in game.printables(setup) for piece in part.pieces if piece.row]
    yield from pieces
    for sheet in () if pieces else game.sheets:
        for row in setup.content[sheet.name]:
            if face := game.row_picture(setup, sheet.name, row):
                yield Piece(face, copies=row.get("copies", 1), row=(sheet.name, row[sheet.key]))


def _by_row(pieces: Counter[Piece]) -> Counter[tuple[str, str | int]]:
    rows: Counter[tuple[str, str | int]] = Counter()
    for piece, copies in pieces.items():
        assert piece.row
        rows[piece.row] += copies
    return rows
