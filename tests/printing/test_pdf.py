"""Reads finished PDFs back, as a viewer would."""

import io

import pytest
from pypdf import PdfReader

from rumpus.content.lettering import text_box, text_width
from rumpus.contract import Chart, Game, Piece, Printable, SetupError
from rumpus.engine.errors import RumpusError
from rumpus.engine.registry import get_game
from rumpus.printing import make_pdf
from rumpus.printing.charts import fit_charts

MM = 72 / 25.4
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
AWKWARD = ['#panic("no") *a* _b_ $c$ @d', "<b>&amp; = ] \\ // `e`", "Zoë Łódź İñigo Ёж Ωμέγα"]


def printed(game, paper="a4", setup=None, **flags):
    return PdfReader(io.BytesIO(make_pdf(game, setup or game.setup(), paper, **flags))).pages


def game_of(*parts):
    class Sample(Game):
        id, title = "sample", "Sample"

        def printables(self, setup):
            return parts

    return Sample()


def card(text):
    """The text starts 30 mm from the left edge."""
    words = text_box(text, 30, 5, 30, 80, 4, align="start")
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9">{words}</svg>'


def letters(pages):
    return "".join("".join(page.extract_text().split()) for page in pages)


def starts(page):
    """Where each letter of a picture starts, in millimetres from the lower left corner."""
    found = {}

    def note(text, drawing, setting, *_):
        x = setting[4] * drawing[0] + setting[5] * drawing[2] + drawing[4]
        y = setting[4] * drawing[1] + setting[5] * drawing[3] + drawing[5]
        found[text.strip()] = (x / MM, y / MM)

    page.extract_text(visitor_text=note)
    return found


@pytest.mark.parametrize("paper", SIZES)
def test_each_back_is_behind_its_face_on_the_same_leaf(paper):
    faces, backs = "αβγδεζηθικλ", "абвгдежзикл"
    pieces = [Piece(card(face), back=card(back)) for face, back in zip(faces, backs, strict=True)]
    pages = printed(game_of(Printable("Cards", pieces)), paper)
    assert len(pages) == 6  # the opening, its blank back, and two leaves
    for page in pages:
        assert (page.mediabox.width / MM, page.mediabox.height / MM) == pytest.approx(SIZES[paper])
    for number in range(11):
        front = 2 + 2 * (number // 9)
        x, y = starts(pages[front])[faces[number]]
        behind_x, behind_y = starts(pages[front + 1])[backs[number]]
        assert (x - 30) + 63.5 + (behind_x - 30) == pytest.approx(SIZES[paper][0], abs=0.01)
        assert y == pytest.approx(behind_y, abs=0.01)
    first, last = starts(pages[2])[faces[0]], starts(pages[2])[faces[4]]
    assert (last[0] - first[0], first[1] - last[1]) == pytest.approx((63.5, 88.9), abs=0.01)


def test_a_leaf_without_backs_keeps_later_leaves_in_step():
    tokens = Printable("Tokens", [Piece(card("token"))])
    game = game_of(tokens, Printable("Cards", [Piece(card("heads"), back=card("tails"))]))
    pages = printed(game)
    assert ("heads" in letters([pages[4]]), "tails" in letters([pages[5]])) == (True, True)
    one_sided = printed(game, backs=False)
    assert len(one_sided) == 3
    assert "tails" not in letters(one_sided)


def test_markup_and_accents_stay_text_on_cards_and_in_charts():
    pieces = [Piece(card(text)) for text in AWKWARD]
    chart = Chart(AWKWARD[0], ["Name"], [[text] for text in AWKWARD], AWKWARD[1])
    _, chart_page, card_page = printed(game_of(Printable(AWKWARD[0], pieces, [chart])))
    for text in AWKWARD:
        assert text.replace(" ", "") in letters([chart_page])
        assert text.replace(" ", "") in letters([card_page])


def test_a_long_chart_runs_on_under_its_headings_and_loses_nothing():
    rows = [[f"Row{n}.", "W" * 60 * (n == 0), "many words " * 20] for n in range(40)]
    _, *pages = printed(game_of(Printable("List", charts=[Chart("", ["Who", "B", "C"], rows)])))
    assert len(pages) > 1
    assert all("Who" in letters([page]) for page in pages)
    text = letters(pages)
    assert all("".join(row).replace(" ", "") in text for row in rows)
    assert max(x for page in pages for x, _ in starts(page).values()) < 210 - 16


def test_a_wide_chart_turns_the_page_and_shrinks_until_its_words_fit():
    chart = Chart("Wide", ["Marksmanship"] * 20, [["1"] * 20])
    page = printed(game_of(Printable("Stats", charts=[chart])))[1]
    assert page.mediabox.width > page.mediabox.height
    [fitted] = fit_charts([chart], 265)
    assert 20 * text_width("Marksmanship", fitted["size"], bold=True) < 265 * MM


def test_charts_with_the_same_headings_line_up():
    charts = [Chart("", ["Who", "Cost"], [[name, "1"]]) for name in ("Al", "Bartholomew")]
    first, second = fit_charts(charts, 178)
    assert first["widths"] == second["widths"]
    assert first["rows"] == [["Al", "1"]]


@pytest.mark.parametrize(
    ("pieces", "paper", "cause"),
    [
        ([Piece(card("a"))], "legal", "There is no paper 'legal'"),
        ([Piece(card("a"), copies=3001)], "a4", "the limit for print is 3,000"),
        ([Piece("<svg")], "a4", "Sample cannot be printed: .*SVG"),
    ],
)
def test_what_cannot_be_printed_is_refused(pieces, paper, cause):
    with pytest.raises(RumpusError, match=cause):
        printed(game_of(Printable("Cards", pieces)), paper)


def test_a_game_with_nothing_to_print_says_so():
    with pytest.raises(SetupError, match="no rules text and no pieces"):
        printed(game_of())


def test_pirate_party_prints_its_rules_with_the_chosen_options_and_its_pieces():
    game = get_game("pirate-party")
    setup = game.setup(options={"combat": "sum"})
    pages = printed(game, "letter", setup)
    assert "Combat:Totals" in letters(pages[:1])
    rules = letters(pages[:3])
    for section in game.rules_text(setup.options):
        assert all(rule["text"].replace(" ", "")[:40] in rules for rule in section["rules"])
    assert all(role in letters(pages[2:]) for role in ("Captain", "Surgeon", "Cutthroat"))


@pytest.mark.parametrize(
    ("game_id", "sheet"), [("monkey-love", "monkeys"), ("monkey-guns", "primates")]
)
def test_a_users_own_row_is_printed_whole(game_id, sheet):
    game, name = get_game(game_id), "Señor Žluťoučký <b>#1</b> of Łódź"
    rows = game.content()[sheet]
    setup = game.setup(content={sheet: [{**rows[0], "name": name}, *rows]})
    text = letters(printed(game, setup=setup))
    assert "1rowisnew." in text
    for row in setup.content[sheet]:
        assert row["name"].replace(" ", "") in text


@pytest.mark.parametrize(("text", "warned"), [(AWKWARD[2], False), ("\U00012f90", True)])
def test_the_first_page_warns_of_a_letter_that_no_font_has(text, warned):
    pages = printed(game_of(Printable("Cards", [Piece(card(text))])))
    assert ("emptyboxes" in letters(pages[:1])) is warned
