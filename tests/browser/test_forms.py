"""The pages around a table can be read on a phone, and their forms lose nothing."""

import json

from playwright.sync_api import expect

from tests.browser.driving import look, press, table_at, tap
from tests.browser.legible import assert_legible


def test_the_front_page_the_forms_and_the_rules_fit_a_phone(server, new_page):
    page = new_page("phone")
    page.goto(server.url)
    expect(page.locator(".games")).to_be_visible()
    assert_legible(page)
    for game in ("pirate-party", "monkey-love", "monkey-guns"):
        page.goto(f"{server.url}/new/{game}")
        expect(page.get_by_role("button", name="Start")).to_be_in_viewport(ratio=1)
        assert_legible(page)
        page.goto(f"{server.url}/games/{game}/rules")
        expect(page.locator(".rules")).to_be_attached()
        assert_legible(page)


def test_a_games_card_starts_any_of_its_presets(server, new_page):
    page = new_page("phone")
    page.goto(server.url)
    more = page.locator('[data-game="pirate-party"]').get_by_text("5 more ways to play")
    more.scroll_into_view_if_needed()
    look(page, "card")
    tap(page, more)
    look(page, "ways-to-play")
    tap(page, page.get_by_role("button", name="Expedition"))
    assert table_at(server, page).get(1)["options"]["expedition"]


def test_only_options_changed_by_hand_are_counted_and_badges_are_explained(server, new_page):
    page = new_page("phone")
    page.goto(f"{server.url}/new/pirate-party")
    tap(page, page.get_by_text("Expedition").first)
    page.locator("[name=first]").select_option(label="Our own coins")
    expect(page.locator("summary .chip")).to_be_hidden()
    tap(page, page.get_by_text("All options"))
    expect(page.get_by_text("Added by Rumpus, not by the game's makers")).to_be_visible()
    page.locator("[name=landing]").select_option(label="On any islands")
    expect(page.locator("summary .chip")).to_have_text("1 changed")
    page.locator("[name=ninjas]").scroll_into_view_if_needed()
    look(page, "changed-by-hand")


def test_the_set_up_form_keeps_its_values_and_the_rules_show_them(server, new_page, tmp_path):
    ready = server.api.post("/games/monkey-guns/loadouts", json={"options": {"preset": "skirmish"}})
    troop = tmp_path / "troop.json"
    troop.write_text(json.dumps({**ready.json()["gorilla-guard"], "name": "From a file"}))
    page = new_page("phone")
    page.goto(f"{server.url}/new/monkey-guns")
    page.get_by_role("textbox", name="Name").fill("Ada")
    page.get_by_label("Who plays").last.select_option(label="Bot: easy")
    page.locator(".seat-row input[type=file]").first.set_input_files(troop)
    expect(page.get_by_label("Troop").first).to_contain_text("From a file")
    tap(page, page.get_by_text("All options"))
    page.locator("[name=drift]").select_option(label="Round down")
    page.locator("[name=max_rounds]").fill("37")
    page.reload()
    press(page, "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("round 37")
    press(page, "Close")
    tap(page, page.get_by_role("link", name="Back"))
    expect(page.locator(".games")).to_be_visible()
    page.go_back()

    # A value that is refused is kept too, and must not lock the form.
    page.allowed.append("status of 4")
    tap(page, page.get_by_text("All options"))
    page.locator("[name=width]").fill("2")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("must be a whole number from 24 to 96.")
    look(page, "refused-option")
    tap(page, page.get_by_text("All options"))
    page.locator("[name=width]").fill("32")
    look(page, "setup")
    press(page, "Start")
    seen = table_at(server, page).get(0)
    assert (seen["options"]["max_rounds"], seen["options"]["drift"]) == (37, "example")
    assert (seen["seats"][0]["name"], seen["seats"][1]["bot"]) == ("Ada", "casual")
    assert seen["view"]["sides"][0]["troop"] == "From a file"


def test_the_lab_keeps_a_form_for_each_game(own_server, new_page):
    server, page = own_server, new_page("phone")  # the server keeps the draft
    page.goto(f"{server.url}/lab#owner={server.owner_token}")
    game = page.get_by_role("combobox", name="Game", exact=True)
    game.select_option(label="Pirate Party on Ninja Island")
    page.get_by_role("tab", name="Playtest").tap()
    page.get_by_label("Ninja swarm").check()
    page.get_by_label("Sweep").check()
    page.get_by_role("spinbutton", name="From").fill("1")
    game.select_option(label="Monkeys With Guns")
    expect(page.get_by_label("Balance report")).to_be_checked()
    page.get_by_text("Options and troops").tap()
    expect(page.get_by_label("Troop").first).to_be_visible()
    assert_legible(page)
    page.reload()
    game.select_option(label="Pirate Party on Ninja Island")
    expect(page.get_by_role("spinbutton", name="From")).to_have_value("1")
    expect(page.get_by_label("Sweep")).to_be_checked()
    press(page, "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("9 ninjas")
