from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rumpus.contract import Piece, SetupError
from rumpus.printing.layout import PAPERS, lay_out

CLOSE = 1e-6
papers = st.sampled_from(list(PAPERS.values()))
kinds = st.lists(
    st.tuples(st.integers(15, 190), st.integers(15, 260), st.integers(0, 12)), max_size=5
)


@pytest.mark.parametrize(("paper", "top"), [("a4", 15), ("letter", 6.35)])
def test_nine_poker_cards_fill_a_page_upright_and_centred(paper, top):
    full, rest = lay_out([Piece("card", copies=10)], PAPERS[paper])
    assert (len(full.faces), len(rest.faces)) == (9, 1)
    first = full.faces[0]
    assert (first.width, first.height, first.turn) == (63.5, 88.9, 0)
    assert (first.x, first.y) == pytest.approx(((PAPERS[paper].width - 190.5) / 2, top))


@given(kinds, papers)
def test_every_copy_is_placed_once_with_its_own_back_behind_it(kinds, paper):
    pieces = [Piece(f"{n}", w, h, f"back {n}", copies) for n, (w, h, copies) in enumerate(kinds)]
    leaves = lay_out(pieces, paper)
    placed = Counter(face.picture for leaf in leaves for face in leaf.faces)
    assert placed == Counter({piece.face: piece.copies for piece in pieces})
    for leaf in leaves:
        for face, back in zip(leaf.faces, leaf.backs, strict=True):
            assert back.picture == f"back {face.picture}"
            assert (back.y, back.width, back.height) == (face.y, face.width, face.height)
            assert back.x + back.width == pytest.approx(paper.width - face.x)
            assert back.turn == -face.turn


@given(kinds, papers)
def test_pieces_stay_apart_and_inside_the_margin_with_a_mark_at_each_cut(kinds, paper):
    for leaf in lay_out([Piece("", w, h, copies=copies) for w, h, copies in kinds], paper):
        boxes = [(f.x, f.y, f.x + f.width, f.y + f.height) for f in leaf.faces]
        for a, b in combinations(boxes, 2):
            assert min(a[2] - b[0], b[2] - a[0], a[3] - b[1], b[3] - a[1]) < CLOSE
        upright = {round(x, 3) for x, _, end, _ in leaf.marks if x == end}
        level = {round(y, 3) for _, y, _, end in leaf.marks if y == end}
        for left, top, right, bottom in boxes:
            assert min(left, top, paper.width - right, paper.height - bottom) > 6.3 - CLOSE
            assert {round(left, 3), round(right, 3)} <= upright
            assert {round(top, 3), round(bottom, 3)} <= level


def test_a_piece_is_turned_if_it_must_be_and_refused_if_that_is_not_enough():
    assert lay_out([Piece("map", 250, 150)], PAPERS["a4"])[0].faces[0].turn == 90
    with pytest.raises(SetupError, match="250 by 200 mm does not fit on A4"):
        lay_out([Piece("map", 250, 200)], PAPERS["a4"])
