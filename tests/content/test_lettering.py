from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rumpus.content.cells import plain_text
from rumpus.content.lettering import Paragraph, escape, text_box, text_width


def lines(svg):
    """Each line's text, size and baseline."""
    return [
        (line.text, float(line.get("font-size")), float(line.get("y")))
        for line in ElementTree.fromstring(svg)
    ]


def test_widths_are_those_of_helvetica():
    assert text_width("Mi é", 1000) == pytest.approx(833 + 222 + 278 + 556, abs=1)
    assert text_width("i", 1000, bold=True) == pytest.approx(278, abs=1)


def test_text_wraps_before_it_shrinks():
    drawn = lines(text_box("one two six", 0, 0, 36, 99, 10))
    assert [(text, size) for text, size, _ in drawn] == [("one two", 10), ("six", 10)]


def test_a_long_word_shrinks_before_it_breaks():
    [(text, size, _)] = lines(text_box("Orangutan", 0, 0, 36, 99, 10))
    assert text == "Orangutan"
    assert 7 < size < 8  # it is 4.73 letter heights wide


def test_paragraphs_keep_their_own_style():
    svg = text_box([Paragraph("Rule", bold=True), Paragraph("Joke", scale=0.5)], 0, 0, 99, 99, 10)
    first, second = ElementTree.fromstring(svg)
    assert (first.get("font-weight"), second.get("font-weight")) == ("bold", None)
    assert second.get("font-size") == "5"


@given(st.text(max_size=300), st.integers(5, 80), st.integers(5, 80))
def test_any_text_stays_text_and_stays_whole_inside_its_box(text, width, height):
    drawn = lines(text_box(text, 0, 0, width, height, 6))
    assert "".join(line for line, *_ in drawn).replace(" ", "") == plain_text(text).replace(" ", "")
    for line, size, baseline in drawn:
        assert text_width(line, size) <= width * 1.001
        assert 0.7 * size <= baseline <= height


def test_escaped_text_is_safe_in_an_attribute():
    text = '"><script>&\0'
    assert ElementTree.fromstring(f'<g id="{escape(text)}"/>').get("id") == '"><script>&'


def set_lines(text, width, **style):
    return list(ElementTree.fromstring(text_box(text, 0, 0, width, 500, 10, **style)))


@pytest.mark.parametrize(
    "text",
    [
        "きょうはとてもいいてんきなので、みんなで「バナナ」をたべにいきましょう。",
        "วันนี้อากาศดีมากเราไปกินกล้วยกันเถอะ",
    ],
)
def test_text_without_spaces_wraps_at_its_full_size_and_keeps_its_marks(text):
    for width in range(50, 150, 10):
        lines = set_lines(text, width)
        assert {line.get("font-size") for line in lines} == {"10"}
        assert "".join(line.text for line in lines) == text
        assert not any(line.text[0] in "、。」ょัี้ิ" or line.text[-1] in "「เไ" for line in lines)


def test_every_line_of_right_to_left_text_starts_on_the_right():
    lines = set_lines("הוא אוכל 3 bananas ביום, וזה הרבה!", 50, align="start")
    assert len(lines) > 2
    for line in lines:
        assert (line.text[0], line.text[-1]) == ("\u202b", "\u202c")
        assert (line.get("x"), line.get("text-anchor")) == ("50", "end")
    assert set_lines("Smells of בושם!", 500)[0].text == "Smells of בושם!"


def test_a_line_break_is_kept_only_where_that_is_asked():
    verse = "Roses are red\r\nBananas are not"
    kept = set_lines([Paragraph(verse, keeps_lines=True)], 500)
    assert [line.text for line in kept] == ["Roses are red", "Bananas are not"]
    assert [line.text for line in set_lines(verse, 500)] == ["Roses are red Bananas are not"]


def test_a_line_that_nearly_fills_its_box_keeps_its_length_in_a_wider_font():
    length = text_width("Banana Tax", 10)
    assert f'textLength="{length:.4g}"' in text_box("Banana Tax", 0, 0, length + 1, 20, 10)
    assert "textLength" not in text_box("Banana Tax", 0, 0, 2 * length, 20, 10)
