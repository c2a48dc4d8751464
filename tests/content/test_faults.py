"""Whatever is wrong or ambiguous gets a file, a row, a column and a way to mend it."""

import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rumpus.content import read_content, read_upload
from rumpus.content.files import FileError, parse_json
from rumpus.content.reading import examine
from rumpus.engine.errors import RumpusError
from rumpus.engine.registry import get_game
from tests.content.kit import (
    PANTRY,
    as_csv,
    as_ods,
    as_xlsx,
    edited,
    faults,
    own_cells,
    refusal,
    zipped,
)

LETTERS = dict(zip(own_cells()[0], "ABCDEFGHIJ", strict=True))


@pytest.mark.parametrize(
    ("column", "text", "advice"),
    [
        ("copies", "two", "'two' does not fit here. Type a whole number from 0 to 5000."),
        ("copies", "1.5", "'1.5' does not fit here. Type a whole number from 0 to 5000."),
        ("copies", "-1", "-1 is out of range. Type a whole number from 0 to 5000."),
        ("copies", "1,000", "'1,000' can be read in two ways. Type 1000 or 1."),
        ("weight", "1,234", "'1,234' can be read in two ways. Type 1234 or 1.2340."),
        ("weight", "", "This cannot be empty. Type a number."),
        ("weight", "NaN", "'NaN' does not fit here. Type a number."),
        ("weight", "1e999", "'1e999' is too large a number."),
        ("weight", "#DIV/0!", "This formula gives the error #DIV/0!. Mend it, or type the value."),
        ("fresh", "maybe", "'maybe' does not fit here. Type yes or no."),
        ("taste", "slaty", "'slaty' is not one of the choices. Did you mean 'salty'?"),
        ("taste", "?", "'?' is not one of the choices. Choose from: sweet, very_sour, salty."),
        ("name", "x" * 81, "This has 81 characters. Shorten it to 80."),
        (
            "name",
            "Cr\ufffdme",
            "'Cr\ufffdme' has lost a character. Save the file as UTF-8 or .xlsx.",
        ),
    ],
)
def test_a_faulty_cell(column, text, advice):
    place = f"snacks.csv, row 4, column {LETTERS[column]} ({column})"
    assert faults(edited((4, column, text))) == [f"{place}: {advice}"]


def test_a_point_before_three_digits_is_ambiguous_where_commas_may_be_decimal():
    [fault] = faults(edited((2, "weight", "1.234")), delimiter=";")
    assert "can be read in two ways" in fault


def test_every_fault_is_listed_at_once_across_rows_and_files():
    files = {
        "snacks.csv": as_csv(edited((2, "copies", "?"), (2, "taste", "?"), (4, "weight", ""))),
        "meals.csv": b"name,snack\nTea,Fig\nLunch,Fog\n",
    }
    assert [finding.place for finding in examine(PANTRY, files).findings] == [
        "snacks.csv, row 2, column B (copies)",
        "snacks.csv, row 2, column F (taste)",
        "snacks.csv, row 4, column D (weight)",
        "meals.csv, row 3, column B (snack)",
    ]


def test_rows_have_the_numbers_that_a_spreadsheet_shows():
    header, *rows = edited((2, "flavour", "Two\nlines"), (3, "bonus", "?"))
    rows = [["Title"], [""], header, rows[0], [""], *rows[1:]]
    assert "snacks.csv, row 6, column C (bonus)" in refusal({"snacks.csv": as_csv(rows)})
    for save in (as_xlsx, as_ods):
        assert "book, tab Mine, row 6, column C (bonus)" in refusal({"book": save({"Mine": rows})})


def test_a_faulty_new_row_causes_no_false_faults_elsewhere():
    rows = [*own_cells()[:3], ["Yam", "many", "", "1"]]
    files = {"snacks.csv": as_csv(rows), "meals.csv": b"name,snack\nTea,Yam\n"}
    assert [f.place for f in examine(PANTRY, files).findings] == [
        "snacks.csv, row 4, column B (copies)"
    ]


def test_cells_that_do_not_fit_together():
    assert faults(edited((2, "keeps", ""))) == [
        "snacks.csv, row 2: A fresh snack needs a number in keeps."
    ]


def test_content_that_cannot_make_a_game():
    assert faults([row for row in own_cells() if row[0] != "Fig"]) == [
        "The game's own meals, Tea: There is no snack 'Fig'.",
        "snacks.csv: A pantry needs three snacks.",
    ]


def test_a_name_used_twice():
    assert faults(edited((4, "name", "FIG"))) == [
        "snacks.csv, row 4, column A (name): 'FIG' is in row 3 too. Rename or delete one of them."
    ]


@pytest.mark.parametrize(
    ("column", "heading", "advice"),
    [
        ("bonus", "bonsu", "column C: There is no column 'bonsu'. Did you mean 'bonus'?"),
        ("flavour", "Flavr", "column I: There is no column 'Flavr'. Did you mean 'flavour'?"),
        ("weight", "Weight (kg)", "Did you mean 'weight'?"),
        ("bonus", "Copies", "column C: Column B is 'copies' too."),
        ("name", "snack", "The column 'name' is missing."),
        ("weight", "mass", "The column 'weight' is missing. Add it: it takes a number."),
    ],
)
def test_a_faulty_heading_is_reported_once(column, heading, advice):
    [fault] = faults(edited((1, column, heading)))
    assert fault.startswith("snacks.csv, row 1")
    assert advice in fault


@pytest.mark.parametrize("origin", ["house", ""])
def test_a_comma_in_an_unquoted_cell_never_cuts_the_text_short(origin):
    data = as_csv(own_cells()) + f"Yam,,,1,,,,,Big, and dull,{origin}\n".encode()
    assert "row 5: This row runs past the last heading" in refusal({"snacks.csv": data})


def test_a_quotation_mark_that_is_never_closed():
    data = as_csv(own_cells()) + b'"Yam,,,1\nPea,,,1\n'
    assert "snacks.csv, row 5: a cell opens with a quotation mark" in refusal({"snacks.csv": data})


def test_a_stray_byte_in_a_marked_file_is_refused():
    data = as_csv(own_cells(), "utf-8-sig") + "Pâté,,,1\n".encode("cp1252")
    [finding] = examine(PANTRY, {"snacks.csv": data}).findings
    assert finding.message.startswith("snacks.csv begins as UTF-8 and goes on in another encoding.")


@pytest.mark.parametrize(
    ("value", "advice"),
    [
        (datetime.date(2024, 1, 2), "has made this a date or a time"),
        ("=1+1", "This formula has no stored result."),
        ("#REF!", "This formula gives the error #REF!."),
    ],
)
def test_a_workbook_cell_that_holds_no_value(value, advice):
    message = refusal({"a.xlsx": as_xlsx({"snacks": edited((3, "bonus", value))})})
    assert "a.xlsx, tab snacks, row 3, column C (bonus)" in message
    assert advice in message


def test_a_failed_formula_in_an_ods_file_is_not_taken_for_an_empty_cell():
    cell = (
        '<table:table-cell table:formula="of:=1/0" office:value-type="string" '
        'office:string-value="" calcext:value-type="error"/>'
    )
    message = refusal({"a.ods": as_ods({"snacks": edited((3, "bonus", cell))})})
    assert "row 3, column C (bonus): This formula gives an error." in message


@pytest.mark.parametrize(
    ("name", "data", "advice"),
    [
        ("snacks.csv", b" \n", "snacks.csv is empty."),
        ("snacks.csv", as_csv(own_cells()[1:]), "Put these names above the table: name, copies"),
        ("bills.csv", b"date,sum\n1,2\n", "No row names the columns of any of this game's sheets"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a.png"),
        ("a.xls", b"\xd0\xcf\x11\xe0" + bytes(99), "Save it as .xlsx"),
        ("a.xlsx", as_xlsx({"snacks": own_cells()})[:900], "a.xlsx is damaged"),
        ("a.zip", zipped({"snacks.csv": "name"}), "a.zip is not a workbook. Unpack it"),
        ("troop.json", b'{"format": "rumpus-troop"}', "troop.json holds JSON, not a spreadsheet"),
    ],
    ids=range(8),
)
def test_a_file_that_holds_no_sheet(name, data, advice):
    assert advice in refusal({name: data})


def test_two_files_for_one_sheet():
    data = as_csv(own_cells())
    message = refusal({"snacks.csv": data, "snacks copy.csv": data})
    assert "snacks copy.csv: This holds snacks, and so does snacks.csv. Keep only one." in message


def test_an_upload_of_nothing():
    assert "No file was given" in refusal({})


def test_a_path_with_nothing_at_it(tmp_path):
    with pytest.raises(FileError, match=r"Cannot read .*deck\.csv: No such file"):
        read_content(PANTRY, tmp_path / "deck.csv")
    with pytest.raises(FileError, match="holds no CSV"):
        read_content(PANTRY, tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_json_is_read_in_any_encoding(encoding):
    assert parse_json('{"name": "Zoë"}\r\n'.encode(encoding), "a.json") == {"name": "Zoë"}


def test_faulty_json_is_placed():
    with pytest.raises(FileError, match=r"a\.json is not valid JSON at line 2, column 6"):
        parse_json(b'{\n"a": oops}', "a.json")
    with pytest.raises(FileError, match="too large to read"):
        parse_json(b"[" * 1_000_000, "a.json")


FILES = [as_csv(own_cells()), as_xlsx({"snacks": own_cells()}), as_ods({"snacks": own_cells()})]


@given(st.sampled_from(FILES), st.floats(0, 1), st.binary(max_size=8), st.integers(0, 8))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(data, where, junk, lost):
    cut = int(where * len(data))
    try:
        content = read_upload(PANTRY, {"snacks": data[:cut] + junk + data[cut + lost :]})
    except RumpusError:
        return
    assert PANTRY.resolve_content(content) == content


def test_a_nameless_row_hides_no_other_fault():
    files = {
        "snacks.csv": as_csv([*own_cells(), ["", "7", "", "1"]]),
        "meals.csv": b"name,snack\nTea,Fog\n",
    }
    assert [finding.place for finding in examine(PANTRY, files).findings] == [
        "snacks.csv, row 5, column A (name)",
        "meals.csv, row 2, column B (snack)",
    ]


def test_a_faulty_cell_is_not_taken_for_empty_by_the_cell_that_depends_on_it():
    love = get_game("monkey-love")
    rows = own_cells("monkeys", love)
    new = {"name": "Eve", "feed": "2", "ability": "forrage", "amount": "2"}
    rows.append([new.get(column, "") for column in rows[0]])
    [finding] = examine(love, {"monkeys.csv": as_csv(rows)}).findings
    assert finding.message.endswith("Did you mean 'forage'?")
