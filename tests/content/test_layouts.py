"""However a sheet is laid out, it reads as it looks, and whatever is left out is named."""

import io
import zipfile
from pathlib import Path

import pytest
from openpyxl.styles import Font

from rumpus.content import export_workbook, read_upload
from rumpus.content.reading import examine
from rumpus.content.writing import export_csv
from rumpus.engine.registry import get_game
from tests.content.kit import (
    PANTRY,
    as_csv,
    as_ods,
    as_workbook,
    as_xlsx,
    edited,
    faults,
    own_cells,
    refusal,
    saved,
    snacks,
    zipped,
)

SAMPLES = Path(__file__).parent.parent / "samples"
CLEAN = PANTRY.content()["snacks"]
LOVE = get_game("monkey-love")


def read(data, name="a"):
    """The snacks in a file, and the warnings."""
    reading = examine(PANTRY, {name: data})
    return reading.usable(PANTRY)["snacks"], [str(finding) for finding in reading.findings]


def with_row(cells, at=2):
    rows = own_cells()
    rows.insert(at, cells)
    return rows


@pytest.mark.parametrize("save", [as_csv, lambda rows: as_xlsx({"snacks": rows})])
@pytest.mark.parametrize(
    ("cells", "at", "warning"),
    [
        (["Fruit"], 2, "row 3: This row holds only 'Fruit'"),
        ([""] * 8 + ["Ask about figs"], 2, "row 3: This row holds only 'Ask about figs'"),
        (["#Yam", "1", "", "2"], 2, "row 3: '#Yam' is marked as a comment"),
        (["// Yam", "1", "", "2"], 2, "row 3: '// Yam' is marked as a comment"),
        (["Subtotal", "3", "", "1.75"], 3, "row 4: This looks like a row of totals"),
        (["Soft total", "3", "", "1.75"], 3, "row 4: This looks like a row of totals"),
        (["", "1203", "", "13.75"], 4, "row 5: This looks like a row of totals"),
        (["Average:", "401", "", "4.58"], 4, "row 5: This looks like a row of totals"),
    ],
)
def test_a_row_that_is_no_snack_is_left_out_with_a_warning(save, cells, at, warning):
    rows, [given] = read(save(with_row(cells, at)))
    assert rows == CLEAN
    assert warning in given


@pytest.mark.parametrize("name", ["#1 Fan", "Total Recall", "Dim Sum"])
def test_a_name_may_resemble_a_comment_or_a_total(name):
    rows, warnings = read(as_csv(with_row([name, "7", "", "2"], 4)))
    assert (rows[-1]["name"], warnings) == (name, [])


@pytest.mark.parametrize(
    "cells", [["", "", "", "", "FALSE"], ["---"] * 10, ["", "0", "0", "0"], [""] * 9 + ["user"]]
)
def test_a_row_that_says_nothing_is_empty(cells):
    assert read(as_csv(with_row(cells))) == (CLEAN, [])


def test_a_lone_item_of_a_list_is_a_fault_since_it_may_belong_to_the_row_above():
    assert (
        "row 3, column A (name): This cannot be empty" in faults(with_row([""] * 7 + ["ripe"]))[0]
    )


def test_unlabelled_sums_are_not_a_banana_card():
    data = b"value,copies\n1,20\n2,20\n4,20\n7,60\n"
    reading = examine(LOVE, {"bananas.csv": data})
    assert [row["value"] for row in reading.usable(LOVE)["bananas"]] == [1, 2, 4]
    assert [finding.place for finding in reading.findings] == ["bananas.csv, row 5"]


def test_rows_that_were_sorted_above_the_headings_are_not_lost():
    header, *rows = own_cells()
    assert "the table's own: 1, 2. Move the headings" in faults([*rows[:2], header, rows[2]])[0]


@pytest.mark.parametrize("dash", ["-", "–", "—", "--"])
def test_a_dash_in_an_optional_cell_is_empty(dash):
    header, *rows = own_cells()
    assert snacks([header, *([cell or dash for cell in row] for row in rows)]) == CLEAN


def test_none_is_empty_except_as_text():
    row = snacks(edited((3, "keeps", "N/A"), (3, "bonus", "none"), (3, "flavour", "None")))[1]
    assert (row["keeps"], row["bonus"], row["flavour"]) == (None, 0, "None")


def test_a_dash_is_refused_where_nought_and_empty_differ():
    assert "could mean 0, but an empty cell here means 1" in faults(edited((3, "copies", "-")))[0]


@pytest.mark.parametrize("text", ["02-Jan", "Jan-02", "01/02/2026", "2026-01-02"])
def test_a_date_that_was_saved_as_text_is_named(text):
    assert "has made this a date" in faults(edited((3, "weight", text)))[0]


def test_fractions():
    rows = snacks(edited((2, "weight", "1/4"), (3, "weight", "½")))
    assert [row["weight"] for row in rows[:2]] == [0.25, 0.5]
    assert "does not fit here" in faults(edited((2, "weight", "1½")))[0]


@pytest.mark.parametrize("text", ["#Yam", "// Yam", "-", "—", "Total"])
def test_an_exported_row_is_never_taken_for_something_else(text):
    own = PANTRY.content()
    new = {**CLEAN[1], "name": text, "flavour": text, "taste": "sweet", "origin": "user"}
    content = {**own, "snacks": [*CLEAN, new]}
    for data in (export_csv(PANTRY.sheets[0], content["snacks"]), export_workbook(PANTRY, content)):
        assert read(data) == (content["snacks"], [])


def test_a_name_like_a_comment_that_the_first_release_exported_is_kept():
    rows, [warning] = read(as_csv(with_row(["#Yam", "1", "", "2", *[""] * 5, "user"], 4)))
    assert rows[-1]["name"] == "#Yam"
    assert "'#Yam' is read as a name" in warning


def test_lines_part_a_list_and_flavour_keeps_them():
    assert snacks(edited((2, "tags", "soft\r\ndear"))) == CLEAN
    rows = own_cells("monkeys", LOVE)
    rows[1][rows[0].index("flavour")] = "Roses are red \r\nBananas are not"
    content = read_upload(LOVE, {"monkeys.csv": as_csv(rows)})
    assert content["monkeys"][0]["flavour"] == "Roses are red\nBananas are not"
    assert read_upload(LOVE, {"a.xlsx": export_workbook(LOVE, content)}) == content


@pytest.mark.parametrize(("column", "heading"), [("copies", "Qty"), ("flavour", "Flavor text")])
def test_another_word_for_a_column(column, heading):
    rows, [warning] = read(as_csv(edited((1, column, heading))))
    assert rows == CLEAN
    assert warning.endswith(f"{heading!r} is read as {column!r}.")


def test_a_column_under_an_unknown_heading_or_none_is_missed_aloud():
    for heading in ("In the box", ""):
        _, [ignored, missing] = read(as_csv(edited((1, "copies", heading))))
        assert ignored.startswith("a, row 1, column B")
        assert missing.endswith("so count as empty: copies (which means 1).")


def test_a_missing_column_is_mentioned_only_if_it_changes_one_of_our_rows():
    header, *rows = [row[:7] + row[8:] for row in own_cells()]
    assert read(as_csv([header, *rows]))[1][0].endswith("count as empty: tags.")
    mine = [[f"My {row[0]}", *row[1:]] for row in (rows[0], rows[2])]
    assert read(as_csv([header, rows[1], *mine]))[1] == []


def test_text_merged_across_columns_belongs_to_the_first():
    book = as_workbook({"snacks": own_cells()})
    book["snacks"].merge_cells("H4:I4")
    rows, [warning] = read(saved(book))
    assert rows == CLEAN
    assert "row 4, column I (flavour): This is merged with 'tags'" in warning


def test_what_a_merged_cell_covers_is_not_read():
    heading = (
        '<table:table-cell table:number-columns-spanned="4" office:value-type="string">'
        "<text:p>Fruit</text:p></table:table-cell>"
    )
    covered = '<table:covered-table-cell office:value-type="float" office:value="3"/>'
    assert read(as_ods({"snacks": with_row([heading, *[covered] * 3])}))[0] == CLEAN


def test_a_name_merged_over_two_rows():
    book = as_workbook({"snacks": with_row(["", "1", "", "2"])})
    book["snacks"].merge_cells("A2:A3")
    assert "is merged over several rows. Put all of it in row 2" in refusal({"a": saved(book)})


def test_a_struck_cell_in_a_row_that_stands():
    book = as_workbook({"snacks": own_cells()})
    book["snacks"]["C2"].font = Font(strike=True)
    rows, [warning] = read(saved(book))
    assert rows == CLEAN
    assert "row 2, column C (bonus): This is struck through, and is read" in warning


@pytest.mark.parametrize("title", ["Playtests", "Notes on snacks"])
@pytest.mark.parametrize("sheet", ["snacks", "meals"])
def test_a_tab_of_notes_is_not_a_sheet_because_two_columns_match(title, sheet):
    notes = [["Name", "Weight", "Comment"], ["Fig", 9, "too heavy"]]
    rows, [warning] = read(as_xlsx({title: notes, sheet: own_cells(sheet)}))
    assert rows == CLEAN
    assert warning.startswith(f"a, tab {title}: This is none of the sheets")


def test_a_copy_of_a_tab_gives_way_to_the_one_that_has_the_name():
    rows, warnings = read(as_xlsx({"snacks (2)": edited((2, "bonus", "9")), "snacks": own_cells()}))
    assert rows == CLEAN
    assert warnings == ["a, tab snacks (2): This is ignored: snacks are read from a, tab snacks."]
    assert "Keep only one" in refusal({"a": as_xlsx({"May": own_cells(), "June": own_cells()})})


def test_a_hidden_tab_is_read_only_if_it_has_the_name_and_none_is_shown():
    mine = edited((2, "bonus", "9"))
    for other, bonus in (({"meals": own_cells("meals")}, 9), ({"New": own_cells()}, 1)):
        book = as_workbook({**other, "snacks": mine})
        book["snacks"].sheet_state = "hidden"
        rows, warnings = read(saved(book))
        assert rows[0]["bonus"] == bonus
        assert warnings[0].startswith("a, tab snacks: ")


def test_an_ods_formula_with_no_stored_result():
    cell = '<table:table-cell table:formula="of:=2+2" table:number-columns-repeated="2"/>'
    message = refusal({"a.ods": as_ods({"snacks": with_row(["Yam", cell, 1.0])})})
    assert message.count("This formula has no stored result") == 2


def test_the_nought_that_a_script_stores_for_a_formula_is_no_result():
    with zipfile.ZipFile(io.BytesIO(as_xlsx({"snacks": edited((3, "copies", "=2+2"))}))) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    tab = "xl/worksheets/sheet1.xml"
    before, after = parts[tab].split("</f>")
    parts[tab] = f"{before}</f><v>0</v>{after[after.index('</c>') :]}"
    assert "(copies): This formula has no stored result" in refusal({"a.xlsx": zipped(parts)})


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_workbook_that_libreoffice_saved(suffix):
    """It has formulas, merges, comments on cells, and hidden and struck parts."""
    rows, warnings = read((SAMPLES / f"libreoffice.{suffix}").read_bytes())
    assert [tuple(row.values())[:-1] for row in rows] == [
        ("Fig", 2 * 3, 0, 0.5, True, "salty", 3, ["soft", "dear"], "Zoë’s 猿"),
        ("Yam", 2, 0, 1 / 4, False, "salty", None, [], "Big" + "gish"),
        ("Nut", 4, 2, 2, False, "sweet", None, [], ""),
        ("Oat", 5, 5, 7, False, "sweet", None, [], ""),
    ]
    assert [warning.partition(":")[0].removeprefix("a, tab ") for warning in warnings] == [
        "Old snacks",
        "Playtests",
        "snacks, row 2, column G",
        "snacks, row 2, column B",
        "snacks, row 3",
        "snacks, row 4, column H (tags)",
        "snacks, row 6",
        "snacks, row 10",
        "snacks",
    ]
    assert "Words here are struck through" in warnings[5]
    assert "Hidden or filtered rows are read all the same: 7." in warnings[-1]
