"""The page finds everything that the first release's page kept in a browser."""

import json

from playwright.sync_api import expect

from tests.browser.driving import at_rest, press
from tests.browser.stored import HOSTED, SEATED, released_server
from tests.commands import SAMPLES

KEPT = json.loads((SAMPLES / "browser-v1.json").read_text("utf-8"))
RESTORE = "(kept) => { for (const store in kept) Object.assign(window[store], kept[store]); }"


def test_seats_name_settings_and_troops_are_found_again(tmp_path, new_page):
    page = new_page(locale="en-US")  # where Letter is the usual paper
    with released_server(tmp_path) as server:
        page.goto(server.url)
        page.evaluate(RESTORE, KEPT)
        page.reload()
        expect(page.locator(".my-game")).to_have_count(2)
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        press(page, "Your name and settings")
        expect(page.get_by_placeholder("Your name")).to_have_value("Zoë")
        expect(page.get_by_label("Sound")).not_to_be_checked()
        press(page, "Close")
        press(page, "Print")
        expect(page.get_by_role("button", name="A4")).to_have_attribute("aria-pressed", "true")

        page.goto(f"{server.url}/t/{SEATED['id']}")
        at_rest(page, SEATED["version"])
        expect(page.locator("main")).to_have_attribute("data-seat", "1")
        page.goto(f"{server.url}/t/{HOSTED['id']}")
        press(page, "Menu")
        expect(page.get_by_role("button", name="Delete the table")).to_be_visible()

        page.goto(f"{server.url}/lab")
        game = page.get_by_role("combobox", name="Game", exact=True)
        expect(game).to_have_value("Monkeys With Guns")
        page.get_by_role("tab", name="Playtest").click()
        page.get_by_text("Options and troops").click()
        expect(page.get_by_label("Troop").first).to_contain_text("Yours: Old Guard")

        page.goto(f"{server.url}/games/monkey-guns/builder")
        expect(page.get_by_label("Troop name")).to_have_value("Half done")
        press(page, "Open")
        page.locator(".mg-saved .mg-choice").click()
        expect(page.get_by_role("dialog")).to_contain_text("“Half done” is not saved")
        press(page, "Replace it")
        expect(page.get_by_label("Troop name")).to_have_value("Old Guard")
        expect(page.locator(".mg-meter")).to_contain_text("120 of 200 scrap")
