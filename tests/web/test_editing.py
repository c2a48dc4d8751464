"""What the editor is told of rows as they are typed."""

import io
import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rumpus.engine.errors import SetupError
from rumpus.engine.registry import get_game
from rumpus.web import editing
from tests.serving import accepted

GAMES = ("monkey-love", "monkey-guns")


def edited(game, sheet, changes):
    """The game's own sheet, with cells changed by row index."""
    rows = get_game(game).content()[sheet]
    return {sheet: [{**row, **changes.get(index, {})} for index, row in enumerate(rows)]}


def faults(game, content):
    found = json.loads(editing.faults(game, content))["findings"]
    return {tuple(one["path"]): one["message"] for one in found if one["severity"] == "error"}


def fields(game):
    sheets = json.loads(editing.forms(get_game(game)))["sheets"]
    return {sheet["name"]: {one["name"]: one for one in sheet["fields"]} for sheet in sheets}


@pytest.mark.parametrize("game", GAMES)
def test_a_form_refers_only_to_what_exists_and_hides_no_cell_of_ours(game):
    forms = fields(game)
    for name, form in forms.items():
        assert "origin" not in form
        for column, field in form.items():
            assert field["names"] in (None, *forms)
            for row in get_game(game).content()[name]:
                is_shown = all(row[other] in values for other, values in field["needs"].items())
                assert is_shown or row[column] == field["default"], (name, row, column)


def test_every_phrase_that_is_offered_is_read():
    tried = 0
    for sheet in get_game("monkey-love").sheets:
        row = get_game("monkey-love").content()[sheet.name][0]
        for column, field in fields("monkey-love")[sheet.name].items():
            for phrase in field["phrases"]:
                for amount in phrase["amounts"] or [""]:
                    text = phrase["form"].replace("{}", amount.replace("N", "1"))
                    sheet.row.model_validate({**row, column: [text] if field["list"] else text})
                    tried += 1
    assert tried > 50
    assert fields("monkey-love")["actions"]["effect"]["phrases"]


@pytest.mark.parametrize(
    ("sheet", "column", "typed", "message"),
    [
        ("weapons", "damage", 21, "This takes a whole number from 0 to 20."),
        ("weapons", "damage", None, "This takes a whole number from 0 to 20."),
        ("weapons", "damage", 1.5, "This takes a whole number from 0 to 20."),
        ("weapons", "name", "  ", "This cannot be empty."),
        ("weapons", "note", "x" * 301, "This has 301 characters, and there is room for 300."),
        ("gear", "slots", 0.3, "This takes a number from 0 to 2, in steps of 0.5."),
    ],
)
def test_a_fault_is_in_a_designers_words(sheet, column, typed, message):
    found = faults("monkey-guns", edited("monkey-guns", sheet, {0: {column: typed}}))
    assert found[sheet, 0, column] == message


def test_a_faulty_row_neither_hides_nor_moves_the_faults_of_others():
    content = edited("monkey-guns", "primates", {0: {"speed": 0}, 2: {"weapon": "Spoon"}})
    assert set(faults("monkey-guns", content)) == {
        ("primates", 0, "speed"),
        ("primates", 2, "weapon"),
    }


def test_rows_that_name_a_faulty_row_are_not_blamed():
    weapons = [row["name"] for row in get_game("monkey-guns").content()["weapons"]]
    baboons = weapons.index("Assault rifle")
    content = edited("monkey-guns", "weapons", {baboons: {"cost": -1}})
    assert set(faults("monkey-guns", content)) == {("weapons", baboons, "cost")}


@given(data=st.data(), game=st.sampled_from(GAMES))
def test_a_fault_is_shown_exactly_when_the_game_would_refuse_and_any_row_is_drawn(data, game):
    sheet = data.draw(st.sampled_from(list(fields(game))))
    rows = get_game(game).content()[sheet]
    index = data.draw(st.integers(0, len(rows) - 1))
    column = data.draw(st.sampled_from(list(fields(game)[sheet])))
    values = [None, "", "x", 0, -1, 2.5, 1000, [], *(row[column] for row in rows)]
    content = edited(game, sheet, {index: {column: data.draw(st.sampled_from(values))}})
    found = faults(game, content)
    try:
        get_game(game).resolve_content(content)
    except SetupError:
        assert found
    else:
        assert not found
    [drawn] = json.loads(editing.pictures(game, sheet, [index], None, content))["rows"]
    assert drawn["picture"].startswith("<svg") if drawn else found


def test_rows_are_drawn_by_their_place_among_faulty_ones(server):
    content = edited("monkey-guns", "weapons", {0: {"damage": 99}, 1: {"name": "<Peashooter>"}})
    body = {"sheet": "weapons", "rows": [0, 1, 500], "content": content}
    rows = accepted(server.api.post("/games/monkey-guns/sheets/pictures", json=body))["rows"]
    assert (rows[0], rows[2]) == (None, None)
    assert "&lt;Peashooter&gt;" in rows[1]["picture"]


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("pictures", {"sheet": "weapon", "rows": [0]}, "Did you mean 'weapons'"),
        ("pictures", {"sheet": "weapons", "rows": [0] * 25}, "24"),
        ("check", {"content": {"weapons": 3}}, "list of rows"),
        ("check", {"content": {"spoons": []}}, "no sheet 'spoons'"),
        ("workbook", {"content": {"weapons": [{"name": "Spoon"}]}}, "damage"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(server, path, body, cause):
    reply = server.api.post(f"/games/monkey-guns/sheets/{path}", json=body)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


def test_a_deck_that_is_not_yet_playable_can_be_downloaded(server):
    content = {"fates": get_game("monkey-love").content()["fates"][:1]}
    assert faults("monkey-love", content)
    reply = server.api.post("/games/monkey-love/sheets/workbook", json={"content": content})
    names = openpyxl.load_workbook(io.BytesIO(reply.content))["fates"]["A"]
    assert [cell.value for cell in names if cell.value] == ["name", content["fates"][0]["name"]]
