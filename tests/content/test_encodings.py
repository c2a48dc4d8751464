"""Short files give a decoder least to go on."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rumpus.content.files import decode, parse_json
from rumpus.content.reading import examine
from tests.content.kit import PANTRY, as_csv, edited, own_cells

NAMES = ["Zoë", "€5", "It’s", "ñ", "É", "½", "“x”…—", "!!!???###", "ÀÉÎÕÜ àéîõü"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_short_sheet_in_each_encoding_that_the_manual_names(encoding):
    for name in NAMES:
        for text in (f"name,feed\n{name}x,1\n", "name;feed\r\n" + f"{name};;;;1\r\n" * 9):
            assert decode(text.encode(encoding), "a")[0] == text


@given(st.text(max_size=30), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_unicode_is_never_taken_for_anything_else(name, encoding):
    troop = {"format": "rumpus-troop", "version": 1, "name": name}
    assert parse_json(json.dumps(troop, ensure_ascii=False).encode(encoding), "a") == troop


def warnings(data):
    return [finding.message for finding in examine(PANTRY, {"snacks.csv": data}).findings]


def test_a_file_in_another_code_page_shows_how_it_was_read():
    rows = edited((2, "name", "Банан"), (2, "flavour", ""))
    assert warnings(as_csv(rows, "cp1251")) == [
        "This file is not Unicode, so it is read as Windows-1252, which gives 'Áàíàí'. "
        "If that looks wrong, save it as CSV UTF-8."
    ]
    assert warnings(as_csv(rows)) == []


def test_letters_that_were_spoilt_before_the_file_was_saved():
    [lost] = warnings(as_csv(edited((2, "name", "?????"), (2, "flavour", "What???"))))
    assert "letters that were lost" in lost
    assert warnings(as_csv(edited((2, "name", "Pie"), (2, "flavour", "What???")))) == []
    twice = as_csv(own_cells()).decode("cp1252").encode()
    assert "'CrÃ¨me brÃ»lÃ©e' looks garbled" in warnings(twice)[0]
