"""What differs between two versions."""

import io
import json
import random

import pytest
from PIL import Image

from rumpus.content import export_workbook
from rumpus.content.pictures import make_picture
from rumpus.content.tally import tally
from rumpus.engine.registry import get_game
from rumpus.lab.designs.design import Design
from rumpus.web import jobs
from rumpus.web.versions.differences import MOST_DRAWN, between

LOVE = get_game("monkey-love")
MONKEYS = LOVE.content()["monkeys"]


def monkeys(rows):
    return Design(LOVE, content={"monkeys": rows})


def cells(found):
    return {cell.title: (cell.before, cell.after) for cell in found}


def test_each_kind_of_change_is_shown_cell_by_cell():
    ann, bo, cy, di = ({"name": name, "feed": feed} for feed, name in enumerate("ABCD", 1))
    after = [{**ann, "feed": 5}, {**bo, "name": "Bee"}, di]
    found = between(monkeys([*MONKEYS, ann, bo, cy]), monkeys([*after, *MONKEYS]))
    assert found.summary == "1 row is new, 1 is changed, 1 is renamed and 1 is deleted."
    assert [(row.name, row.change, cells(row.cells)) for row in found.rows] == [
        ("A", "changed", {"Feed": ("1", "5")}),
        ("Bee", "renamed", {"Name": ("B", "Bee")}),
        ("D", "new", {"Feed": ("", "4")}),
        ("C", "deleted", {"Feed": ("3", "")}),
    ]
    drawn = [(bool(row.before), bool(row.after)) for row in found.rows]
    assert drawn == [(True, True), (True, True), (False, True), (True, False)]


def test_a_picture_is_shown_as_a_picture():
    Image.new("RGB", (40, 30), "teal").save(file := io.BytesIO(), "PNG")
    picture = make_picture(file.getvalue())
    (row,) = between(Design(LOVE), monkeys([{**MONKEYS[0], "picture": picture}, *MONKEYS[1:]])).rows
    assert [(cell.before, cell.after, cell.is_picture) for cell in row.cells] == [
        ("", picture, True)
    ]


def test_players_options_and_troops_differ_by_their_titles():
    found = between(Design(LOVE, 3), Design(LOVE, 5, {"friendly": True}))
    assert found.summary == "2 settings differ."
    assert list(cells(found.settings).values()) == [("3", "5"), ("no", "yes")]
    guns = get_game("monkey-guns")
    first, second, *_ = guns.ready_loadouts(guns.resolve_options(), guns.content())
    found = between(Design(guns, loadouts=[first]), Design(guns, loadouts=[first, second]))
    assert cells(found.settings) == {f"{guns.seat_names(2)[1]}'s troop": (first, second)}


@pytest.mark.parametrize("seed", range(5))
def test_every_edit_is_found_either_way_round_and_order_is_none(seed):
    lot = random.Random(seed)
    rows = [{"name": f"Monkey {at}", "feed": 1, "flavour": f"Number {at}"} for at in range(60)]
    fates = {row["name"]: lot.choice(["same", "changed", "deleted", "new"]) for row in rows}
    before = [row for row in rows if fates[row["name"]] != "new"]
    after = [
        {**row, "feed": 1 + (fates[row["name"]] == "changed")}
        for row in lot.sample(rows, len(rows))
        if fates[row["name"]] != "deleted"
    ]
    old, new = monkeys(MONKEYS + before), monkeys(MONKEYS + after)
    made = {name: kind for name, kind in fates.items() if kind != "same"}
    found = between(old, new).rows
    assert {row.name: row.change for row in found} == made
    assert sum(bool(row.before or row.after) for row in found) == min(len(made), MOST_DRAWN)
    opposite = {"new": "deleted", "deleted": "new", "changed": "changed"}
    assert {row.name: opposite[row.change] for row in between(new, old).rows} == made
    assert between(new, new).summary == "Nothing differs."


def test_an_upload_counts_its_deleted_rows():
    content = {**LOVE.content(), "fates": LOVE.content()["fates"][:-3]}
    read = jobs.read_files(LOVE.id, {"deck.xlsx": export_workbook(LOVE, content)}, None, None)
    assert json.loads(read)["summary"] == "3 rows are deleted"
    assert tally([]) == "no row differs"
