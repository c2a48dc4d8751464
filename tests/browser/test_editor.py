"""The lab's editor, on our games and on two from outside."""

import os

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.driving import look, press, tap
from tests.browser.editing import fault_at, field, open_editor, pick_sheet, save_version, tile
from tests.browser.legible import assert_legible
from tests.outside.test_tutorial import files_on_the_page
from tests.serving import Server

LOVE, GUNS = "Monkeys Need Love Too", "Monkeys With Guns"
OUTSIDERS = """[rumpus.games]
mango-market = rumpus_mango_market.game:MangoMarket
pantry = tests.content.pantry:Pantry
"""


@pytest.fixture
def outside_server(tmp_path, monkeypatch):
    """It also has the tutorial's game, and one with a column of every kind."""
    files = {
        **files_on_the_page(extras=True),
        "src/outsiders-1.dist-info/METADATA": "Name: outsiders\nVersion: 1\n",
        "src/outsiders-1.dist-info/entry_points.txt": OUTSIDERS,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "src"), prepend=os.pathsep)
    with Server(tmp_path) as running:
        yield running


def upload(page, path):
    page.locator(".spreadsheet input[type=file]").set_input_files(path)


def test_a_weapon_is_changed_renamed_copied_and_deleted_and_each_step_undone(own_server, new_page):
    page = new_page("desktop")
    open_editor(own_server, page, GUNS, "Weapons")
    page.get_by_role("searchbox").fill("ASSAULT rif")
    expect(page.locator(".tile")).to_have_count(1)
    tap(page, tile(page, "Assault rifle"))
    damage = field(page, "Damage").input_value()
    field(page, "Damage").fill("21")
    expect(fault_at(page, "damage")).to_have_text("This takes a whole number from 0 to 20.")
    expect(field(page, "Damage")).to_be_focused()
    look(page, "editor-fault")
    field(page, "Damage").fill("17")
    expect(page.locator(".proof-text")).to_contain_text("17")
    expect(page.locator(".was")).to_have_text(f"Original: {damage}")
    field(page, "Rate of fire").fill("")
    field(page, "Rate of fire").press_sequentially("1.05")
    expect(field(page, "Rate of fire")).to_have_value("1.05")
    press(page, "Undo")
    press(page, "Undo")
    expect(field(page, "Damage")).to_have_value(damage)
    expect(page.locator(".draft-bar")).to_contain_text("Unchanged")

    # On its way, the name is empty, and then that of the Lemur's weapon.
    field(page, "Name").fill("")
    field(page, "Name").press_sequentially("Carbine XL")
    press(page, "Duplicate")
    expect(field(page, "Name")).to_have_value("Carbine XL 2")
    page.go_back()
    page.get_by_role("searchbox").fill("")
    page.get_by_label("Show").select_option(label="Yours")
    expect(page.locator(".tile b")).to_have_text(["Carbine XL", "Carbine XL 2"])
    page.get_by_label("Show").select_option(label="All")
    pick_sheet(page, "Primates")
    for primate, weapon in (("Baboon", "Carbine XL"), ("Lemur", "Carbine")):
        tap(page, tile(page, primate))
        expect(field(page, "Weapon").locator(":checked")).to_have_text(weapon)
        press(page, "All primates")

    pick_sheet(page, "Weapons")
    tap(page, tile(page, "Carbine XL"))
    press(page, "Delete")
    tap(page, page.locator(".faults").get_by_role("button", name="Baboon"))
    expect(fault_at(page, "weapon")).to_contain_text("There is no weapon 'Carbine XL'")
    press(page, "Undo")
    expect(page.locator(".fault, .faults")).to_have_count(0)


def test_a_form_shows_what_applies_and_leaves_no_hidden_fault(own_server, new_page):
    page = new_page("phone")
    open_editor(own_server, page, LOVE, "Actions")
    tap(page, tile(page, "Poo Fling"))
    expect(field(page, "Effect 1: how many").locator(":checked")).to_have_text("half")
    field(page, "Colour").select_option(label="Pink")
    expect(field(page, "Target")).to_have_count(0)
    press(page, "To mend: Cancels")
    expect(fault_at(page, "cancels")).to_be_in_viewport()
    field(page, "Add to Cancels").select_option(label="any red")
    expect(page.locator(".fault")).to_have_count(0)
    look(page, "editor-pink")
    assert_legible(page)
    press(page, "Put the original back")
    expect(page.locator(".draft-bar")).to_contain_text("Unchanged")


def test_a_spreadsheet_goes_out_and_in_and_a_refused_one_is_never_claimed(
    own_server, new_page, tmp_path
):
    page, deck, bananas = new_page("phone"), tmp_path / "deck.xlsx", tmp_path / "bananas.csv"
    page.allowed.append("status of 422")
    open_editor(own_server, page, LOVE, "Monkeys")
    press(page, "New monkey")
    press(page, "Done")
    with page.expect_download() as download:
        press(page, "Download")
    download.value.save_as(deck)
    workbook = openpyxl.load_workbook(deck)
    [added] = [cell for cell in workbook["monkeys"]["A"] if cell.value == "My monkey"]
    added.value = "Señor Midas"
    workbook.save(deck)
    upload(page, deck)
    expect(page.locator(".upload-report")).to_contain_text("deck.xlsx is now in the editor")
    bananas.write_text("value,copies\n2,60\n")
    upload(page, bananas)
    expect(page.locator(".upload-report")).to_contain_text("bananas.csv is now in the editor")
    page.get_by_role("searchbox").fill("senor")
    expect(page.locator(".tile")).to_contain_text(["Señor Midas"])

    workbook["monkeys"].cell(added.row, 3, "plenty")
    workbook.save(tmp_path / "slip.xlsx")
    upload(page, tmp_path / "slip.xlsx")
    expect(page.locator(".upload-report")).to_contain_text("slip.xlsx was refused")
    expect(page.locator(".upload-report")).to_contain_text("plenty")
    expect(page.locator(".editor .notice.good")).to_have_count(0)
    look(page, "editor-refused")

    page.goto(f"{own_server.url}/new/monkey-love")
    chooser = page.locator("input[type=file]")
    chooser.set_input_files(deck)
    expect(page.locator("main")).to_contain_text("Using deck.xlsx")
    chooser.set_input_files(tmp_path / "slip.xlsx")
    expect(page.locator("main")).to_contain_text("slip.xlsx was refused, so the game is ours")
    expect(page.locator("main")).not_to_contain_text("Using")
    with page.expect_request("**/api/v1/tables") as asked:
        press(page, "Start")
    assert asked.value.post_data_json["content"] is None


def test_of_600_cards_only_those_in_sight_are_drawn(own_server, new_page, tmp_path):
    page, path = new_page("phone"), tmp_path / "monkeys.csv"
    path.write_text("name,feed\n" + "".join(f"Monkey {n},{n % 9}\n" for n in range(600)))
    open_editor(own_server, page, LOVE, "Monkeys")
    upload(page, path)
    expect(page.locator(".tile")).to_have_count(600)
    tile(page, "Monkey 599").scroll_into_view_if_needed()
    expect(tile(page, "Monkey 599").locator("img")).to_be_visible()
    assert page.locator(".tile img").count() < 60


def test_outside_games_are_edited_from_their_models_alone(outside_server, new_page):
    page = new_page("phone")
    open_editor(outside_server, page, "Mango Market", "Coins")
    press(page, "New coin")
    expect(field(page, "Value")).to_have_value("4")  # the first that is free
    expect(page.locator(".row-form")).to_contain_text("How many are in the bag.")
    field(page, "Value").fill("5")
    expect(fault_at(page, "value")).to_contain_text("is used by")
    field(page, "Value").fill("7")
    field(page, "Copies").fill("3")
    expect(page.get_by_alt_text("7, as it is printed")).to_be_visible()
    look(page, "editor-outside")
    press(page, "Done")
    tap(page, tile(page, "1"))
    press(page, "Delete")
    expect(page.locator(".faults")).to_contain_text("The bag needs at least 30 coins.")
    press(page, "Undo")
    save_version(page, "Sevens")

    open_editor(outside_server, page, "Pantry", "Snacks")
    press(page, "New row")
    field(page, "Fresh").check()
    expect(page.locator(".fault")).to_have_text("A fresh snack needs a number in keeps")
    field(page, "Keeps").fill("2")
    field(page, "Taste").select_option(label="Very sour")
    press(page, "Add to Tags")
    field(page, "Tags 1").fill("<b>zesty</b>")
    expect(page.locator(".proof-text")).to_contain_text("<b>zesty</b>")
    expect(page.locator(".fault")).to_have_count(0)


def test_the_editor_says_when_it_cannot_draw_and_does_not_keep_asking(own_server, new_page):
    page, asked = new_page("phone"), []
    page.allowed.append("ERR_FAILED")
    open_editor(own_server, page, GUNS, "Weapons")
    tap(page, tile(page, "Pistol"))
    expect(page.locator(".proof")).to_have_attribute("data-current", "")
    page.route("**/sheets/pictures", lambda route: (asked.append(1), route.abort()))
    field(page, "Damage").fill("17")
    expect(page.locator(".trouble")).to_contain_text("cannot be reached")
    so_far = len(asked)
    page.wait_for_timeout(600)
    assert len(asked) == so_far
    page.unroute("**/sheets/pictures")
    press(page, "Try again")
    expect(page.locator(".proof-text")).to_contain_text("17")
    expect(page.locator(".trouble")).to_have_count(0)
