"""Places pieces on sheets of paper. Lengths are in millimetres from the top left corner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

from rumpus.engine.errors import SetupError
from rumpus.engine.extras import Piece

MARGIN = 6.3  # a quarter of an inch: three poker cards then fit the height of Letter
GAP = 12.0
MARK_FROM, MARK_TO = 1.0, 5.0
CROSS = 0.8

Line = tuple[float, float, float, float]


class Paper(NamedTuple):
    title: str
    width: float
    height: float


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}


@dataclass(frozen=True)
class Spot:
    """The box that a picture fills once it is turned clockwise by `turn` degrees."""

    picture: str
    x: float
    y: float
    width: float
    height: float
    turn: int = 0


@dataclass
class Leaf:
    """One sheet of paper: its faces, the backs behind them, and crop marks as x, y, x, y."""

    faces: list[Spot] = field(default_factory=list)
    backs: list[Spot] = field(default_factory=list)
    marks: list[Line] = field(default_factory=list)


@dataclass(frozen=True)
class _Grid:
    """How pieces of one size tile a page. They touch, so that one cut serves two."""

    width: float
    height: float
    turn: int
    across: int
    down: int


def lay_out(pieces: Sequence[Piece], paper: Paper) -> list[Leaf]:
    """Every copy of every piece. Each size has a block of its own, and blocks share a page."""
    leaves: list[Leaf] = []
    y = paper.height
    for waiting in _by_size(pieces):
        grid = _best_grid(waiting[0], len(waiting), paper)
        while waiting:
            rows = int((paper.height - MARGIN - y) // grid.height)
            if rows < 1:
                leaves.append(Leaf())
                rows, y = grid.down, min((paper.height - grid.down * grid.height) / 2, 15)
            block, waiting = waiting[: rows * grid.across], waiting[rows * grid.across :]
            y = _place(leaves[-1], block, grid, y, paper) + GAP
    return leaves


def _by_size(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    sizes: dict[tuple[float, float], list[Piece]] = {}
    for piece in pieces:
        sizes.setdefault((piece.width, piece.height), []).extend([piece] * piece.copies)
    return filter(None, sizes.values())


def _best_grid(piece: Piece, count: int, paper: Paper) -> _Grid:
    """Upright, unless turning the pieces saves a page."""
    room_across, room_down = paper.width - 2 * MARGIN, paper.height - 2 * MARGIN
    ways = [(piece.width, piece.height, 0), (piece.height, piece.width, 90)]
    grids = [
        _Grid(width, height, turn, int(room_across // width), int(room_down // height))
        for width, height, turn in ways
        if 0 < width <= room_across and 0 < height <= room_down
    ]
    if not grids:
        raise SetupError(
            f"A piece of {piece.width:g} by {piece.height:g} mm does not fit on {paper.title}."
        )
    return min(grids, key=lambda grid: -(-count // (grid.across * grid.down)))


def _place(leaf: Leaf, block: list[Piece], grid: _Grid, top: float, paper: Paper) -> float:
    """Add a block with its crop marks, and give its lower edge."""
    left = (paper.width - grid.across * grid.width) / 2
    for index, piece in enumerate(block):
        row, column = divmod(index, grid.across)
        x, y = left + column * grid.width, top + row * grid.height
        face = Spot(piece.face, x, y, grid.width, grid.height, grid.turn)
        leaf.faces.append(face)
        if piece.back is not None:
            # Turning a sheet over on its long edge mirrors left and right.
            behind = paper.width - x - grid.width
            leaf.backs.append(replace(face, picture=piece.back, x=behind, turn=-grid.turn))
    columns, rows = min(len(block), grid.across), -(-len(block) // grid.across)
    xs = [left + column * grid.width for column in range(columns + 1)]
    ys = [top + row * grid.height for row in range(rows + 1)]
    leaf.marks += _crop_marks(xs, ys)
    return ys[-1]


def _crop_marks(xs: list[float], ys: list[float]) -> Iterator[Line]:
    """Marks around a block, and a cross at each corner, which is still there after a first cut."""
    for x in xs:
        yield x, ys[0] - MARK_FROM, x, ys[0] - MARK_TO
        yield x, ys[-1] + MARK_FROM, x, ys[-1] + MARK_TO
    for y in ys:
        yield xs[0] - MARK_FROM, y, xs[0] - MARK_TO, y
        yield xs[-1] + MARK_FROM, y, xs[-1] + MARK_TO, y
    for x, y in product(xs, ys):
        yield x - CROSS, y, x + CROSS, y
        yield x, y - CROSS, x, y + CROSS
