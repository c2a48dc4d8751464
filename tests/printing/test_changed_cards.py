"""One row as its card, and a print of only the cards that changed."""

import io
import random
from contextlib import suppress
from xml.etree import ElementTree

import pytest
from pydantic import ValidationError
from pypdf import PdfReader

from rumpus.content import export_content
from rumpus.contract import Game, SetupError
from rumpus.engine.registry import get_game
from rumpus.printing import make_pdf
from rumpus.printing.swaps import changed_pieces
from tests.commands import run
from tests.pictures import LOVE, PICTURED, RED_PICTURE, deck

GUNS = get_game("monkey-guns")
AWKWARD = '<b>&"\x00 #let'
FIRST, SECOND = LOVE.content()["actions"][:2]


def words(svg):
    return " ".join(ElementTree.fromstring(svg).itertext())


def swaps(game, before, after, **options):
    setups = (game.setup(options=options, content=content) for content in (before, after))
    cards, chart = changed_pieces(game, *setups)
    return {piece.row[1]: piece.copies for piece in cards.pieces}, list(chart.rows)


def test_a_rows_picture_is_the_card_that_is_printed():
    setup = LOVE.setup(content=PICTURED)
    faces = {one.row: one.face for part in LOVE.printables(setup) for one in part.pieces}
    for sheet in LOVE.sheets:
        for row in setup.content[sheet.name]:
            assert LOVE.row_picture(setup, sheet.name, row) == faces[sheet.name, row[sheet.key]]
    assert RED_PICTURE in faces["monkeys", "Rick"]


@pytest.mark.parametrize(
    "cells",
    [
        {"colour": "red"},
        {"colour": "red", "target": "rival"},
        {"colour": "red", "effect": ["lose 1 monkey"]},
        {"colour": "red", "target": "you", "penalty": "roll", "roll": 3},
        {"colour": "red", "when": "each turn", "if": "you have 3 monkeys"},
        {"colour": "pink"},
        {"colour": "pink", "turns": "back", "effect": ["lose 1 monkey"]},
        {"colour": "alarm", "target": "rival"},
    ],
)
def test_an_unfinished_card_is_drawn(cells):
    row = LOVE.sheets[1].row(name="Draft", **cells).model_dump(mode="json")
    assert "Draft" in words(LOVE.row_picture(LOVE.setup(), "actions", row))
    assert "None" not in LOVE.row_text(LOVE.setup(), "actions", row)


def test_every_row_of_the_wargame_has_a_card_and_a_users_text_stays_text():
    setup = GUNS.setup()
    for sheet in GUNS.sheets:
        for row in setup.content[sheet.name]:
            assert row["name"] in words(GUNS.row_picture(setup, sheet.name, row))
        for draw in (GUNS.row_picture, lambda *given: Game.row_picture(GUNS, *given)):
            assert '<b>&"' in words(draw(setup, sheet.name, {**row, "name": AWKWARD}))


def test_a_weapon_that_is_in_no_set_up_has_its_own_figures():
    cells = {"name": "Pea", "damage": 7, "rof": 1.5, "range": "medium", "size": 3, "cost": 19}
    row = GUNS.sheets[1].row(**cells, blast=2).model_dump(mode="json")
    card = words(GUNS.row_picture(GUNS.setup(), "weapons", row))
    for part in ("19 scrap", "7 Damage", "1.5 Rate of Fire", "within 24", "Blast 2"):
        assert part in card
    assert (
        GUNS.row_text(GUNS.setup(), "weapons", row) == "Damage 7, RoF 1.5, medium range, blast 2."
    )


def test_the_default_card_lists_the_cells_that_are_filled_in():
    row = {"name": "Zed", "feed": 0, "against": ["A", "B"], "amount": None, "is_shy": True}
    row |= {"is_bold": False, "flavour": "Hm", "picture": RED_PICTURE, "origin": "user"}
    card = Game.row_picture(LOVE, LOVE.setup(), "monkeys", row)
    assert words(card) == "Zed Feed: 0 Against: A, B Is shy Flavour: Hm"
    assert RED_PICTURE in card
    assert Game.row_text(LOVE, LOVE.setup(), "monkeys", row) == "Feed: 0. Against: A, B. Is shy."


def test_new_and_changed_cards_are_printed_and_of_more_copies_only_the_extra():
    after = deck(
        monkeys={0: {"name": "Zed"}},
        actions={0: {"copies": FIRST["copies"] + 2}, 1: {"flavour": "New words"}},
    )
    printed, rows = swaps(LOVE, None, after)
    assert printed == {"Zed": 1, FIRST["name"]: 2, SECOND["name"]: SECOND["copies"]}
    assert rows == [
        ("Zed", "Monkeys", "", "1"),
        (FIRST["name"], "Actions", "", "2"),
        (SECOND["name"], "Actions", str(SECOND["copies"]), str(SECOND["copies"])),
        ("Rick", "Monkeys", "1", ""),
    ]
    printed, rows = swaps(LOVE, after, None)
    assert printed == {"Rick": 1, SECOND["name"]: SECOND["copies"]}
    assert (FIRST["name"], "Actions", "2", "") in rows


def test_a_friendly_deck_needs_half_of_the_extra_copies():
    after = deck(actions={0: {"copies": FIRST["copies"] + 4}})
    assert swaps(LOVE, None, after, friendly=True)[0] == {FIRST["name"]: 2}


def test_a_changed_mount_reprints_its_vehicle_too():
    mount, *others = GUNS.content()["mounts"]
    printed, _ = swaps(GUNS, None, {"mounts": [{**mount, "shots": 9}, *others]})
    assert printed == {mount["name"]: 1, mount["vehicle"]: 1}


@pytest.mark.parametrize(
    ("game", "flags", "cause"),
    [
        (LOVE, {}, "No card differs"),
        (GUNS, {"roster": True}, "not both"),
        (get_game("pirate-party"), {}, "has no spreadsheets"),
    ],
)
def test_a_print_of_changes_that_cannot_be_made_says_why(game, flags, cause):
    with pytest.raises(SetupError, match=cause):
        make_pdf(game, game.setup(), since={}, **flags)


def test_the_command_prints_a_changed_card_with_its_picture(tmp_path):
    export_content(LOVE, deck(monkeys={0: {"picture": RED_PICTURE}}), tmp_path / "deck.xlsx")
    done = run(
        "print monkey-love --content deck.xlsx --changed-since ours --no-backs", cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr
    opening, cards = PdfReader(io.BytesIO((tmp_path / "monkey-love.pdf").read_bytes())).pages
    assert "Cards to swap" in opening.extract_text()
    assert cards.extract_text().count("Your own card") == 1
    assert [one.image.size for one in cards.images] == [(80, 60)]


@pytest.mark.parametrize("game", [LOVE, GUNS], ids=lambda game: game.id)
def test_any_mixture_of_rows_that_is_valid_alone_is_drawn(game):
    chance, setup, drawn = random.Random(3), game.setup(), 0
    for sheet in list(game.sheets) * 60:
        rows = setup.content[sheet.name]
        cells = {column: chance.choice([row[column] for row in rows]) for column in rows[0]}
        with suppress(ValidationError):
            row = sheet.row(**cells).model_dump(mode="json")
            assert words(game.row_picture(setup, sheet.name, row))
            assert "None" not in game.row_text(setup, sheet.name, row)
            drawn += 1
    assert drawn > 100
