"""The troop builder: a troop is built, saved and taken to a table."""

import base64
import json

from playwright.sync_api import expect

from tests.browser.driving import look, press, table_at, tap
from tests.browser.legible import assert_legible
from tests.commands import SAMPLES


def test_a_troop_is_built_saved_and_taken_to_a_table(server, page):
    page.goto(f"{server.url}/games/monkey-guns/builder")
    expect(page.locator(".mg-meter")).to_contain_text("of 200 scrap")
    look(page, "builder")
    page.get_by_label("Troop name").fill("Ada's <Apes>")
    tap(page, page.locator(".mg-recruit", has_text="Baboon").first)
    expect(page.locator(".mg-meter")).to_contain_text("60 of 200 scrap")
    press(page, "To battle")
    expect(page.get_by_role("dialog")).to_contain_text("Bravo")
    press(page, "Close")
    tap(page, page.locator(".mg-recruit", has_text="Baboon").first)
    expect(page.locator(".mg-meter")).to_contain_text("120 of 200 scrap")
    press(page, "1 warning")
    expect(page.get_by_role("dialog")).to_contain_text("heavy armor")
    press(page, "Close")
    press(page, "Equip all")
    tap(page, page.locator(".mg-picker", has_text="rmor"))
    look(page, "builder-armor")
    assert_legible(page)
    tap(page, page.get_by_role("dialog").get_by_role("button", name="Body armor"))
    expect(page.locator(".mg-meter")).to_contain_text("135 of 200 scrap")
    look(page, "builder-built")
    assert_legible(page)
    press(page, "Save")
    with page.expect_download() as download:
        press(page, "Download")
    saved = download.value.path()
    assert json.loads(saved.read_text("utf-8"))["name"] == "Ada's <Apes>"
    saved.write_text(saved.read_text("utf-8"), "utf-16")  # as Notepad may save it
    press(page, "Full battle")
    expect(page.locator(".mg-meter")).to_contain_text("of 400 scrap")
    page.locator("input[type=file]").set_input_files(saved)
    press(page, "Replace it")
    expect(page.locator(".mg-meter")).to_contain_text("135 of 200 scrap")
    press(page, "To battle")
    table = table_at(server, page)
    assert table.get(0)["view"]["sides"][0]["troop"] == "Ada's <Apes>"


def test_opening_a_troop_asks_only_when_work_would_be_lost(server, new_page):
    page = new_page("phone")
    page.goto(f"{server.url}/games/monkey-guns/builder")
    name = page.get_by_label("Troop name")

    def open_troop(troop):
        press(page, "Open")
        tap(page, page.get_by_role("dialog").get_by_role("button", name=troop).first)

    open_troop("Gorilla Guard")
    expect(name).to_have_value("Gorilla Guard")
    name.fill("Mine")
    page.reload()
    open_troop("Gorilla Guard")
    expect(page.get_by_role("dialog")).to_contain_text("“Mine” is not saved")
    press(page, "Cancel")
    expect(name).to_have_value("Mine")
    press(page, "Save")
    page.reload()
    open_troop("Gorilla Guard")
    expect(name).to_have_value("Gorilla Guard")


def test_a_fault_leads_to_its_place_and_a_link_carries_the_troop(server, new_page):
    page = new_page("phone")
    page.goto(f"{server.url}/games/monkey-guns/builder")
    page.get_by_label("Troop name").fill("Zoë's 🐒 <b>")
    tap(page, page.locator(".mg-recruit", has_text="Baboon").first)
    press(page, "To battle")
    look(page, "builder-faults")
    tap(page, page.get_by_role("dialog").get_by_role("button", name="Bravo").first)
    bravo = page.get_by_role("group", name="Bravo")
    expect(bravo).to_be_focused()
    expect(bravo.get_by_label("Squad name")).to_be_in_viewport()
    look(page, "builder-fault-found")

    press(page, "Share")
    link = page.get_by_label("Link", exact=True).input_value()
    look(page, "builder-share")
    friend = new_page("phone")
    friend.goto(link)
    expect(friend.get_by_label("Troop name")).to_have_value("Zoë's 🐒 <b>")
    expect(friend.locator(".mg-meter")).to_contain_text("60 of 200 scrap")
    look(friend, "builder-shared")
    friend.goto(link[:-30])
    expect(friend.get_by_text("only part of a troop")).to_be_visible()
    expect(friend.locator(".mg-meter")).to_contain_text("60 of 200 scrap")


def test_a_stored_link_opens_and_set_up_offers_its_troop_only_where_it_fits(server, page):
    troop = (SAMPLES / "troop-v1.json").read_bytes()
    packed = base64.urlsafe_b64encode(troop).decode().rstrip("=")
    page.goto(f"{server.url}/games/monkey-guns/builder#troop={packed}")
    name = json.loads(troop)["name"]
    expect(page.get_by_label("Troop name")).to_have_value(name)
    press(page, "Save")
    page.goto(f"{server.url}/new/monkey-guns")
    picker = page.get_by_label("Troop", exact=True).first
    picker.select_option(label=f"Yours: {name}")
    page.get_by_text("Full battle", exact=True).click()
    expect(picker).to_contain_text("1 of yours does not fit")
    expect(picker).not_to_contain_text(name)
