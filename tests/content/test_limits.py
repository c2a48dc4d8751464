"""Content far above a real deck is read, and content beyond the limits is refused unbuilt."""

import pytest

from rumpus.content import read_content
from rumpus.content.files import FileError
from rumpus.content.reading import examine
from tests.content.kit import (
    PANTRY,
    as_csv,
    as_ods,
    as_workbook,
    as_xlsx,
    edited,
    faults,
    ods_row,
    own_cells,
    refusal,
    saved,
    snacks,
    zipped,
)


def rows_down_to(last, weight="1"):
    return own_cells() + [[f"Snack {number}", "", "", weight] for number in range(5, last + 1)]


def test_a_sheet_may_have_5000_rows_and_no_more():
    assert len(snacks(rows_down_to(5000))) == 4999
    assert "uses row 5,001, and the limit is 5,000 rows" in faults(rows_down_to(5001))[0]


def test_a_sheet_may_have_200_columns_and_no_more():
    assert len(snacks([[""] * 190 + row for row in own_cells()])) == 3
    assert "the limit is 200 columns" in faults([[""] * 191 + row for row in own_cells()])[0]


def test_a_cell_may_have_2000_characters_and_no_more():
    assert snacks(edited((2, "flavour", "x" * 2000)))[0]["flavour"] == "x" * 2000
    assert "limit of 2,000 characters" in faults(edited((2, "flavour", "x" * 2001)))[0]
    assert "a cell is far too long" in faults(edited((2, "flavour", "x" * 200_000)))[0]


def test_too_many_bytes(tmp_path):
    assert "limit of 5 MB" in refusal({"a.csv": bytes(3_000_000), "b.csv": bytes(2_000_001)})
    with (tmp_path / "snacks.csv").open("wb") as file:
        file.truncate(5_000_001)
    with pytest.raises(FileError, match=r"snacks\.csv is larger than the limit of 5 MB"):
        read_content(PANTRY, tmp_path)


def test_too_many_cells_in_one_file_or_in_all():
    line = b"1," * 199 + b"1\n"
    assert "limit of 200,000 cells" in refusal({"a.csv": line * 1001})
    assert "limit of 200,000 cells" in refusal({"a.csv": line * 501, "b.csv": line * 500})


def test_too_many_files_or_tabs():
    assert "51 files, and the limit is 50" in refusal({f"{n}.csv": b"a" for n in range(51)})
    for save in (as_xlsx, as_ods):
        assert "limit of 50 tabs" in refusal({"a": save({f"T{n}": [] for n in range(51)})})


def test_empty_rows_below_the_table_do_not_count():
    files = {"a.csv": as_csv(own_cells()) + b",,,,\r\n" * 20_000}
    assert examine(PANTRY, files).usable(PANTRY) == PANTRY.content()
    blank = '<table:table-cell table:number-columns-repeated="16384"/>'
    padding = ods_row([blank], 'table:number-rows-repeated="1048000"')
    files = {"a.ods": as_ods({"snacks": [*own_cells(), padding]})}
    assert examine(PANTRY, files).usable(PANTRY) == PANTRY.content()


def test_a_stray_cell_far_from_the_table():
    book = as_workbook({"snacks": own_cells()})
    book["snacks"]["XFD9000"] = "oops"
    assert "uses row 9,000" in refusal({"a.xlsx": saved(book)})


def test_a_small_ods_file_that_describes_a_vast_sheet():
    vast = ods_row(["x"], 'table:number-rows-repeated="1000000000"')
    assert "the limit is 5,000 rows" in refusal({"a.ods": as_ods({"snacks": [vast]})})
    spaces = (
        '<table:table-cell office:value-type="string">'
        '<text:p><text:s text:c="9000000000"/></text:p></table:table-cell>'
    )
    assert "limit of 20 MB" in refusal({"a.ods": as_ods({"snacks": [[spaces]]})})


@pytest.mark.parametrize(
    ("start", "times", "cause"),
    [
        (" ", 20_000_001, "unpacks to more than the limit of 20 MB"),
        ("<c/>", 500_001, "holds too many cells"),
        ('<!DOCTYPE a [<!ENTITY b "c">]>', 1, "it defines XML entities"),
    ],
)
def test_a_workbook_is_measured_before_it_is_parsed(start, times, cause):
    assert cause in refusal({"a.xlsx": zipped({"xl/workbook.xml": start * times})})


def test_a_flood_of_faults_is_cut_to_200():
    listed = faults(rows_down_to(254, weight="heavy"))
    assert (len(listed), listed[-1]) == (201, "There are 50 more.")
