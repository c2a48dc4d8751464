"""However a sheet is saved, it reads like the clean file."""

import codecs
import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rumpus.content import read_content, read_upload
from rumpus.content.reading import examine
from rumpus.engine.registry import get_game
from tests.content.kit import (
    PANTRY,
    as_csv,
    as_ods,
    as_workbook,
    as_xlsx,
    edited,
    own_cells,
    saved,
    snacks,
)

CLEAN = PANTRY.content()["snacks"]


def each_cell(rows, pattern, replacement):
    return [[re.sub(f"^(?:{pattern})$", replacement, cell) for cell in row] for row in rows]


def renamed(rows, rename):
    return [[rename(name) for name in rows[0]], *rows[1:]]


def typed(rows):
    """Numbers and yeses as a workbook stores them."""

    def value(cell):
        return float(cell) if re.fullmatch(r"-?\d+(\.\d+)?", cell) else cell == "yes" or cell

    return [[value(cell) for cell in row] for row in rows]


WAYS = {
    "byte-order mark": lambda rows: as_csv(rows, "utf-8-sig"),
    "UTF-16": lambda rows: as_csv(rows, "utf-16"),
    "UTF-16, big-endian": lambda rows: codecs.BOM_UTF16_BE + as_csv(rows, "utf-16-be"),
    "UTF-16 without a mark": lambda rows: as_csv(rows, "utf-16-le"),
    "Excel's Unicode text": lambda rows: as_csv(rows, "utf-16", dialect="excel-tab"),
    "Windows-1252": lambda rows: as_csv(rows, "cp1252"),
    "accents apart": lambda rows: unicodedata.normalize("NFD", as_csv(rows).decode()).encode(),
    "CRLF": lambda rows: as_csv(rows, lineterminator="\r\n"),
    "CR": lambda rows: as_csv(rows, lineterminator="\r"),
    "no last line end": lambda rows: as_csv(rows).rstrip(b"\n"),
    "semicolons": lambda rows: as_csv(rows, delimiter=";"),
    "tabs": lambda rows: as_csv(rows, delimiter="\t"),
    "a sep line": lambda rows: b"sep=;\n" + as_csv(rows, delimiter=";"),
    "all quoted": lambda rows: as_csv(rows, quoting=1),
    "decimal commas": lambda rows: as_csv(each_cell(rows, r"(\d+)\.(\d+)", r"\1,\2")),
    "German Excel": lambda rows: as_csv(
        each_cell(each_cell(rows, r"(\d+)\.(\d+)", r"\1,\2"), "yes", "WAHR"),
        "cp1252",
        delimiter=";",
        lineterminator="\r\n",
    ),
    "header case": lambda rows: as_csv(renamed(rows, str.upper)),
    "header spaces": lambda rows: as_csv(renamed(rows, lambda n: f" {n.replace('_', ' ')} ")),
    "cell spaces": lambda rows: as_csv(each_cell(rows, "(.*)", " \\1\xa0")),
    "reordered columns": lambda rows: as_csv([row[::-1] for row in rows]),
    "an extra column": lambda rows: as_csv([["To do", *row] for row in rows]),
    "an empty first column": lambda rows: as_csv([["", *row] for row in rows]),
    "a note beside the table": lambda rows: as_csv(
        [[*rows[0], "", ""], *([*row, "", "ask Sam"] for row in rows[1:])]
    ),
    "spare separators": lambda rows: as_csv([rows[0], *([*row, "", ""] for row in rows[1:])]),
    "title rows": lambda rows: as_csv([["My deck; draft 3"], ["name", "Sam"], [], *rows]),
    "empty rows": lambda rows: as_csv([rows[0], [], rows[1], [""] * 5, [" "], *rows[2:], [], []]),
    "the header again": lambda rows: as_csv([*rows[:2], rows[0], *rows[2:]]),
    "+1": lambda rows: as_csv(each_cell(rows, r"(\d+)", r"+\1")),
    "1.0": lambda rows: as_csv(each_cell(rows, r"(\d+)", r"\1.0")),
    "a typeset minus": lambda rows: as_csv(each_cell(rows, r"-(\d+)", r"−\1")),
    "TRUE": lambda rows: as_csv(each_cell(rows, "yes", "TRUE")),
    "x": lambda rows: as_csv(each_cell(rows, "yes", "x")),
    "curled apostrophes": lambda rows: as_csv(rows).replace(b"'", "’".encode()),
    "xlsx": lambda rows: as_xlsx({"Sheet1": typed(rows)}),
    "xlsx of text": lambda rows: as_xlsx({"Sheet1": rows}),
    "xlsx with a title": lambda rows: as_xlsx({"Mine": [["Draft"], [], *typed(rows)]}),
    "ods": lambda rows: as_ods({"Sheet1": typed(rows)}),
    "ods with a title": lambda rows: as_ods({"Mine": [["Draft"], [""], *typed(rows)]}),
}


def test_the_clean_file_means_what_it_says():
    assert CLEAN[0] == {
        "name": "Crème brûlée",
        "copies": 2,
        "bonus": 1,
        "weight": 0.25,
        "fresh": True,
        "taste": "sweet",
        "keeps": 3,
        "tags": ["soft", "dear"],
        "flavour": 'Crack, then it\'s "gone"; €5',
        "origin": "author",
    }
    assert (CLEAN[2]["bonus"], CLEAN[2]["fresh"], CLEAN[2]["keeps"]) == (0, False, None)


@pytest.mark.parametrize("way", WAYS)
def test_each_way_of_saving_reads_like_the_clean_file(way):
    reading = examine(PANTRY, {"saved": WAYS[way](own_cells())})
    assert reading.sources.keys() == {"snacks"}
    assert reading.usable(PANTRY) == PANTRY.content()


@pytest.mark.parametrize("game_id", ["monkey-love", "monkey-guns"])
def test_each_way_of_saving_suits_every_sheet_of_the_bundled_games(game_id):
    game = get_game(game_id)
    for way, save in WAYS.items():
        files = {f"file {n}": save(own_cells(s.name, game)) for n, s in enumerate(game.sheets)}
        reading = examine(game, files)
        assert len(reading.sources) == len(game.sheets), way
        assert reading.usable(game) == game.content(), way


@given(
    order=st.permutations(range(10)),
    titles=st.integers(0, 5),
    delimiter=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    end=st.sampled_from(["\n", "\r\n"]),
    case=st.sampled_from([str.upper, str.title]),
)
def test_the_ways_combine(order, titles, delimiter, encoding, end, case):
    rows = [[row[index] for index in order] for row in renamed(own_cells(), case)]
    rows = [["Snacks, version 2; mine"]] * titles + rows
    assert snacks(rows, encoding=encoding, delimiter=delimiter, lineterminator=end) == CLEAN


@pytest.mark.parametrize(
    ("column", "text", "value"),
    [
        ("fresh", "No", False),
        ("fresh", "FALSE", False),
        ("fresh", "✓", True),
        ("taste", "Very Sour.", "very_sour"),
        ("copies", "1,200", 1200),
        ("copies", "1 200", 1200),
        ("copies", "１２", 12),
        ("weight", "1.234", 1.234),
        ("weight", "0,125", 0.125),
        ("weight", "1.234,5", 1234.5),
        ("weight", "1,234.5", 1234.5),
        ("weight", "2.5E-1", 0.25),
        ("tags", "a|b |", ["a", "b"]),
        ("flavour", "Two\nlines\tand a tab", "Two lines and a tab"),
        ("flavour", "<b>bold</b>", "<b>bold</b>"),
        ("name", "007", "007"),
        ("name", "猿 🐒", "猿 🐒"),
    ],
)
def test_a_cell_as_people_type_it(column, text, value):
    assert snacks(edited((2, column, text)))[0][column] == value


def test_a_merged_cell_holds_its_value_for_each_row():
    rows = edited((2, "taste", "salty"), (3, "taste", ""))
    book = as_workbook({"snacks": rows})
    book["snacks"].merge_cells("F2:F3")
    rows[1][5] = (
        '<table:table-cell table:number-rows-spanned="2" office:value-type="string">'
        "<text:p>salty</text:p></table:table-cell>"
    )
    rows[2][5] = "<table:covered-table-cell/>"
    for data in (saved(book), as_ods({"snacks": rows})):
        assert read_upload(PANTRY, {"book": data})["snacks"][1]["taste"] == "salty"


def test_totals_and_unknown_columns_and_tabs_are_ignored_with_a_warning():
    rows = [[*row, "Artist"] for row in own_cells()] + [["Total", "1203"]]
    reading = examine(PANTRY, {"a.xlsx": as_xlsx({"snacks": rows, "Ideas": [["More figs"]]})})
    assert reading.usable(PANTRY) == PANTRY.content()
    assert [finding.place for finding in reading.findings] == [
        "a.xlsx, tab Ideas",
        "a.xlsx, tab snacks, row 1, column K",
        "a.xlsx, tab snacks, row 5",
    ]


def test_a_folder_may_hold_lock_files_notes_and_pictures(tmp_path):
    (tmp_path / "My deck - Snacks (2).CSV").write_bytes(as_csv(edited((3, "bonus", "7"))))
    for name in ("~$snacks.xlsx", "._snacks.csv", ".~lock.snacks.csv#", "art.png", "notes.txt"):
        (tmp_path / name).write_bytes(b'"not a sheet')
    content = read_content(PANTRY, tmp_path)
    assert content["snacks"][1]["bonus"] == 7
    assert content["meals"] == PANTRY.content()["meals"]


def test_a_row_that_differs_is_the_users_whatever_its_origin_column_says():
    rows = edited((2, "bonus", "9"), (3, "origin", "rulebook"), (4, "origin", "mine"))
    rows.append(["Yam", "", "", "1", "", "", "", "", "", "rulebook"])
    assert [row["origin"] for row in snacks(rows)] == ["user", "house", "rulebook", "user"]


def test_the_origin_column_may_be_left_out():
    assert snacks([row[:-1] for row in own_cells()]) == CLEAN
