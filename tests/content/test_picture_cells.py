"""Pictures on their way into spreadsheets and back."""

import io

import pytest
from openpyxl import Workbook
from openpyxl.drawing.image import Image
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor

from rumpus.content import export_content, picture_cells, read_content, read_upload
from rumpus.content.files import FileError
from rumpus.content.reading import examine, files_at
from rumpus.contract import SetupError
from tests.commands import SAMPLES
from tests.pictures import BLUE, LOVE, PICTURED, RED, RED_PICTURE, plain, shows

NAMES = ["Ada", "Bo", "Cy", "Di"]


def sheet(*pictures):
    cells = [*pictures, "", "", "", ""]
    lines = [f"{name},1,{cell}" for name, cell in zip(NAMES, cells, strict=False)]
    return "\n".join(["name,feed,picture", *lines]).encode()


def workbook(*images):
    """The headings are in row 2, so Ada's picture belongs in C3."""
    book, file = Workbook(), io.BytesIO()
    book.active.title = "monkeys"
    for row in [["My deck"], ["name", "feed", "picture"], *([name, 1] for name in NAMES)]:
        book.active.append(row)
    for colour, anchor in images:
        book.active.add_image(Image(io.BytesIO(plain(colour))), anchor)
    book.save(file)
    return examine(LOVE, {"deck.xlsx": file.getvalue()})


def between(first, last, down):
    return TwoCellAnchor(
        "twoCell", AnchorMarker(2, 0, first - 1), AnchorMarker(3, 0, last - 1, down)
    )


def colours(content):
    return [
        row["picture"] and next(one for one in (RED, BLUE) if shows(row["picture"], one))
        for row in content["monkeys"]
    ]


def said(reading):
    return [f"{one.severity}: {one}" for one in reading.findings if "missing" not in one.message]


@pytest.mark.parametrize("name", ["deck.xlsx", "folder"])
def test_pictures_come_back_exactly_as_they_went(tmp_path, name):
    export_content(LOVE, PICTURED, tmp_path / name)
    reading = examine(LOVE, files_at(tmp_path / name))
    assert (reading.content, reading.findings) == (PICTURED, [])


def test_an_exported_folder_can_be_uploaded_and_alike_names_keep_their_own_pictures(tmp_path):
    monkeys = [{**row, "name": "猿" * (at + 1)} for at, row in enumerate(PICTURED["monkeys"])]
    content = LOVE.resolve_content({"monkeys": monkeys})
    files = export_content(LOVE, content, tmp_path)
    assert read_upload(LOVE, {file.name: file.read_bytes() for file in files}) == content


@pytest.mark.parametrize("name", ["libreoffice.xlsx", "libreoffice.ods", "placed-in-cell.xlsx"])
def test_pictures_are_found_as_other_programs_save_them(name):
    reading = examine(LOVE, files_at(SAMPLES / "pictures" / name))
    assert colours(reading.content) == [RED, None, BLUE, None]
    assert said(reading) == []


def test_a_cell_names_a_file_beside_its_spreadsheet(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "a.webp").write_bytes(plain(RED, "WEBP"))
    (tmp_path / "b.PNG").write_bytes(plain(BLUE))
    (tmp_path / "monkeys.csv").write_bytes(sheet("art\\a.webp", "-", "b.PNG"))
    for path in (tmp_path, tmp_path / "monkeys.csv"):
        assert colours(read_content(LOVE, path)) == [RED, None, BLUE, None]


def test_a_sheet_reaches_no_file_outside_its_folder_and_an_upload_none_at_all(tmp_path):
    (tmp_path / "deck").mkdir()
    (tmp_path / "a.png").write_bytes(plain(RED))
    (tmp_path / "deck" / "monkeys.csv").write_bytes(sheet("../a.png"))
    with pytest.raises(SetupError, match="outside the spreadsheet's folder"):
        read_content(LOVE, tmp_path / "deck")
    with pytest.raises(SetupError, match="was not uploaded"):
        read_upload(LOVE, {str(tmp_path / "monkeys.csv"): sheet("a.png")})


def test_each_faulty_cell_is_named_once():
    files = {"monkeys.csv": sheet("a cat", "b.png", "art/C.png"), "b.png": b"no", "c.png": b""}
    faults = said(examine(LOVE, files))
    causes = ["'a cat' is not a picture", "b.png is not a PNG", "art/C.png is not a PNG"]
    assert len(faults) == len(causes)
    for number, (fault, cause) in enumerate(zip(faults, causes, strict=True), 2):
        assert f"row {number}" in fault
        assert cause in fault


def test_pictures_alone_are_not_a_deck():
    with pytest.raises(FileError, match="A picture is not a spreadsheet"):
        read_upload(LOVE, {"a.png": plain(RED)})


def test_the_work_for_one_upload_is_limited_and_a_shared_picture_counts_once(monkeypatch):
    monkeypatch.setattr(picture_cells, "MOST_PIXELS_AT_ONCE", 80 * 60)
    files = {"a.png": plain(RED), "b.png": plain(BLUE)}
    content = read_upload(LOVE, {"monkeys.csv": sheet("a.png", "a.png"), **files})
    assert content["monkeys"][1]["picture"] == RED_PICTURE
    with pytest.raises(SetupError, match="pixels in all"):
        read_upload(LOVE, {"monkeys.csv": sheet("a.png", "b.png"), **files})


def test_a_logo_and_the_picture_of_a_deleted_row_are_passed_over():
    reading = workbook((BLUE, "C1"), (BLUE, between(4, 4, 0)), (RED, between(4, 5, 0)))
    assert colours(reading.content) == [None, RED, None, None]
    assert said(reading) == []


@pytest.mark.parametrize(
    ("images", "words"),
    [
        ([(RED, "E3")], "warning: deck.xlsx, tab monkeys: The picture at E3 is ignored"),
        ([(RED, "C9")], "The picture at C9 is ignored"),
        ([(RED, between(3, 4, 90_000))], "reaches row 4, and counts as row 3's"),
        ([(RED, "C3"), (BLUE, "C3")], "2 pictures start in this cell"),
    ],
)
def test_a_picture_whose_card_is_in_doubt_is_reported(images, words):
    [finding] = said(workbook(*images))
    assert words in finding
