import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from rumpus.content import export_content, export_workbook, read_content, read_upload
from rumpus.content.cells import plain_text
from rumpus.content.files import FileError
from rumpus.content.reading import examine, files_at
from rumpus.content.writing import export_csv
from rumpus.engine.registry import get_game
from tests.content.kit import PANTRY

FORMULAS = ['=HYPERLINK("x")', "+1 Banana", "-2+3", "@SUM(A1)", "'=quoted"]


def with_snacks(*changes):
    own = PANTRY.content()
    new = [{**own["snacks"][1], "origin": "user", **change} for change in changes]
    return {**own, "snacks": own["snacks"] + new}


@pytest.mark.parametrize("name", ["folder", "book.xlsx"])
@pytest.mark.parametrize("game_id", ["pantry", "monkey-love", "monkey-guns"])
def test_an_export_reads_back_unchanged(game_id, name, tmp_path):
    game = PANTRY if game_id == "pantry" else get_game(game_id)
    export_content(game, game.content(), tmp_path / name)
    reading = examine(game, files_at(tmp_path / name))
    assert (reading.content, reading.findings) == (game.content(), [])
    assert len(reading.sources) == len(game.sheets)


@given(
    text=st.text(st.characters(exclude_characters="\ufffd"), max_size=40).map(plain_text),
    weight=st.decimals(-9999, 9999, places=3).map(float),
)
def test_any_text_and_number_survive_both_formats(text, weight):
    content = with_snacks({"name": "Yam", "flavour": text, "weight": weight})
    for data in (export_csv(PANTRY.sheets[0], content["snacks"]), export_workbook(PANTRY, content)):
        assert read_upload(PANTRY, {"snacks": data}) == content


def test_a_name_like_a_formula_is_text_in_csv():
    content = with_snacks(*({"name": name} for name in FORMULAS))
    data = export_csv(PANTRY.sheets[0], content["snacks"])
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert [row[0] for row in rows[4:]] == [f"'{name}" for name in FORMULAS]
    assert rows[2][2] == "-2"
    assert read_upload(PANTRY, {"snacks.csv": data}) == content


def test_a_name_like_a_formula_is_text_in_a_workbook():
    content = with_snacks(*({"name": name} for name in FORMULAS))
    data = export_workbook(PANTRY, content)
    cells = load_workbook(io.BytesIO(data))["snacks"]["A"][4:]
    assert (cells[0].value, {cell.data_type for cell in cells}) == (FORMULAS[0], {"s"})
    assert read_upload(PANTRY, {"a.xlsx": data}) == content


def test_a_workbook_explains_its_columns_and_offers_their_choices():
    book = load_workbook(io.BytesIO(export_workbook(PANTRY, PANTRY.content())))
    assert book.sheetnames == ["snacks", "meals", "Help"]
    tip = "How many there are. Takes a whole number from 0 to 5000. Empty means 1."
    assert book["snacks"]["B1"].comment.text == tip
    rules = {rule.promptTitle: rule for rule in book["snacks"].data_validations.dataValidation}
    assert rules["taste"].formula1 == '"sweet,very_sour,salty"'


def test_an_export_keeps_edits_unless_told_to_overwrite(tmp_path):
    export_content(PANTRY, with_snacks({"name": "Yam"}), tmp_path)
    (tmp_path / "meals.csv").unlink()
    with pytest.raises(FileError, match=r"would replace .*snacks\.csv.*--force"):
        export_content(PANTRY, PANTRY.content(), tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["snacks.csv"]
    assert read_content(PANTRY, tmp_path)["snacks"][-1]["name"] == "Yam"
    export_content(PANTRY, PANTRY.content(), tmp_path, overwrite=True)
    assert read_content(PANTRY, tmp_path) == PANTRY.content()


def test_an_export_to_somewhere_that_cannot_hold_it(tmp_path):
    with pytest.raises(FileError, match=r"Name a folder, or a file that ends in \.xlsx"):
        export_content(PANTRY, PANTRY.content(), tmp_path / "deck.csv")
    (tmp_path / "file").touch()
    with pytest.raises(FileError, match="Cannot write"):
        export_content(PANTRY, PANTRY.content(), tmp_path / "file" / "deck.xlsx")


def test_the_help_tab_says_what_each_ability_and_effect_does_and_needs_no_terminal():
    game = get_game("monkey-love")
    rows = list(load_workbook(io.BytesIO(export_workbook(game, game.content())))["Help"].values)
    meanings = {row[3]: row[2] for row in rows}
    for ability in {row["ability"] for row in game.content()["monkeys"]} - {None}:
        assert len(meanings[ability].split()) > 2
    assert "banana" in meanings["steal N/half/all/d6 bananas"]
    assert "rumpus " not in str(rows)


@pytest.mark.parametrize("name", ["monkey-love", "monkey-love.xlsx"])
def test_a_deck_that_the_first_release_exported_reads_without_a_word(name):
    path = Path(__file__).parent.parent / "samples" / "release-1" / name
    reading = examine(get_game("monkey-love"), files_at(path))
    assert (len(reading.sources), reading.findings) == (4, [])
