"""The lab's draft and its Versions tab."""

import openpyxl
from playwright.sync_api import expect
from pypdf import PdfReader

from rumpus.engine.registry import get_game
from tests.browser.driving import look, press, table_at, tap
from tests.browser.legible import assert_legible
from tests.serving import accepted, wait_until
from tests.web.test_versions import GAME, names, owner, save, with_monkeys

MIDAS = {"name": "<b>Midas</b>", "feed": 0, "ability": "extra_score", "amount": 5}
PIRATES = "Pirate Party on Ninja Island"


def open_lab(server, page, title, tab):
    page.goto(f"{server.url}/lab#owner={server.owner_token}")
    page.get_by_role("combobox", name="Game", exact=True).select_option(label=title)
    tap(page, page.get_by_role("tab", name=tab))


def use(page, version, action):
    card = page.get_by_role("article", name=version, exact=True)
    tap(page, card.get_by_role("button", name=action, exact=True))


def bar(page):
    return page.get_by_role("region", name="Your draft")


def choose_players(page, count):
    page.get_by_role("combobox", name="Players").select_option(label=str(count))


def kept_players(server):
    return accepted(owner(server, "GET", "/drafts/pirate-party"))["players"]


def test_any_version_is_set_against_another_printed_downloaded_and_played(own_server, new_page):
    server, page = own_server, new_page("phone")
    accepted(save(server, "One", content=with_monkeys(MIDAS)))
    fates = get_game(GAME).content()["fates"]
    content = {**with_monkeys({**MIDAS, "feed": 4}), "fates": fates[:-3]}
    two = accepted(save(server, "Two", players=3, content=content))
    open_lab(server, page, "Monkeys Need Love Too", "Versions")
    expect(page.get_by_role("article").get_by_role("heading")).to_have_text(
        ["Two", "One", "Original"]
    )
    look(page, "versions")
    assert_legible(page)

    use(page, "Two", "Differences")
    shown = page.get_by_role("dialog")
    expect(shown).to_contain_text("1 row is changed and 3 are deleted; 1 setting differs.")
    expect(shown.get_by_role("row", name="Feed").get_by_role("cell")).to_have_text(["0", "4"])
    expect(shown.get_by_role("img", name=f"{MIDAS['name']} in Two")).to_be_visible()
    look(page, "differences")
    press(page, "Close")

    use(page, "Two", "Print changes")
    with page.expect_download() as download:
        press(page, "Download the PDF")
    printed = "".join(sheet.extract_text() for sheet in PdfReader(download.value.path()).pages)
    assert ("Midas" in printed, "Pickles" in printed) == (True, False)
    with page.expect_download() as download:
        use(page, "One", "Download")
    assert download.value.suggested_filename == "One.xlsx"
    with download.value.path().open("rb") as file:
        assert MIDAS["name"] in [
            cell.value for cell in openpyxl.load_workbook(file)["monkeys"]["A"]
        ]

    page.get_by_role("article", name="Two").get_by_label("Against").select_option(label="Original")
    with page.expect_request(
        lambda sent: sent.method == "POST" and sent.url.endswith("/runs")
    ) as run:
        use(page, "Two", "Compare")
    before, after = run.value.post_data_json["versions"]
    assert (before["name"], before["players"], after) == ("Original", 3, {"saved": two["id"]})
    expect(page.get_by_role("button", name="Stop")).to_be_in_viewport()
    press(page, "Stop")

    tap(page, page.get_by_role("tab", name="Versions"))
    use(page, "One", "Invite")
    expect(page.locator(".notice.good")).to_contain_text("Using One")
    page.go_back()
    use(page, "Two", "Play")
    table = table_at(server, page)
    assert len(table.get()["seats"]) == 3
    cards = accepted(table.call("GET", "/catalog"))["cards"].values()
    assert [card["feed"] for card in cards if card["name"] == MIDAS["name"]] == [4]


def test_a_draft_is_undone_saved_reopened_renamed_and_outlives_its_version(own_server, new_page):
    server, page = own_server, new_page("desktop")
    open_lab(server, page, PIRATES, "Playtest")
    expect(page.get_by_role("tab")).to_have_text(["Versions", "Playtest"])
    swarm = page.get_by_label("Ninja swarm")
    swarm.check()
    expect(bar(page)).to_contain_text("Unsaved changes")
    press(page, "Undo")
    expect(swarm).not_to_be_checked()
    expect(bar(page)).to_contain_text("Unchanged")
    page.keyboard.press("Control+Shift+Z")
    page.reload()
    expect(swarm).to_be_checked()

    page.allowed.append("status of 409")
    press(page, "Save version")
    for name in ("Original", "Swarm"):
        page.get_by_role("dialog").get_by_label("Name").fill(name)
        press(page, "Save", exact=True)
        if name == "Original":
            expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(
                "Choose another"
            )
    expect(bar(page)).to_contain_text("SwarmSaved")
    choose_players(page, 5)
    tap(page, page.get_by_role("tab", name="Versions"))
    use(page, "Your draft", "Differences")
    expect(page.get_by_role("dialog", name="against Swarm")).to_contain_text("1 setting differs")
    press(page, "Close")
    look(page, "versions")
    use(page, "Swarm", "Edit")
    press(page, "Open it")
    expect(bar(page)).to_contain_text("SwarmSaved")

    tap(page, page.get_by_role("tab", name="Versions"))
    use(page, "Swarm", "Rename")
    page.get_by_role("dialog").get_by_label("Name").fill("Horde")
    page.keyboard.press("Enter")
    expect(bar(page)).to_contain_text("HordeSaved")
    use(page, "Horde", "Delete")
    press(page, "Delete it")
    expect(page.get_by_role("article").get_by_role("heading")).to_have_text(
        ["Your draft", "Original"]
    )
    assert names(server, "pirate-party") == []
    tap(page, page.get_by_role("tab", name="Playtest"))
    expect(swarm).to_be_checked()


def test_an_open_page_carries_on_through_a_restart_or_says_why_it_cannot(own_server, new_page):
    server, page = own_server, new_page("phone")
    page.allowed += ["ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "status of 401"]
    open_lab(server, page, PIRATES, "Playtest")
    expect(page.get_by_label("Ninja swarm")).to_be_visible()
    server.stop()
    choose_players(page, 5)
    expect(bar(page)).to_contain_text("only in this window")
    expect(page.locator(".presence")).to_contain_text("cannot be reached")
    look(page, "lab-away")
    server.start()
    expect(page.locator(".toast")).to_contain_text("restarted")
    expect(bar(page)).not_to_contain_text("only in this window")
    expect(page.locator(".presence")).to_be_empty()
    assert kept_players(server) == 5

    page.evaluate("localStorage['rumpus.v1.owner'] = '\"one-that-was-revoked\"'")
    expect(page.locator(".presence")).to_contain_text("no longer opens the lab")


def test_two_windows_lose_none_of_each_others_work(own_server, new_page):
    server, page = own_server, new_page("desktop")
    page.allowed.append("status of 409")
    open_lab(server, page, PIRATES, "Playtest")
    expect(page.get_by_label("Ninja swarm")).to_be_visible()
    accepted(owner(server, "PUT", "/drafts/pirate-party", writer="phone", edits=0, players=4))
    choose_players(page, 5)
    expect(page.locator(".toast")).to_contain_text("another window")
    expect(page.get_by_role("combobox", name="Players")).to_have_value("4")
    assert kept_players(server) == 4
    press(page, "Undo")
    wait_until(lambda: kept_players(server) == 5)


def test_a_change_that_a_reload_cuts_off_is_still_kept(own_server, new_page):
    server, page = own_server, new_page("phone")
    open_lab(server, page, PIRATES, "Playtest")
    expect(page.get_by_label("Ninja swarm")).to_be_visible()
    page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
    choose_players(page, 5)
    page.reload()
    expect(page.get_by_role("combobox", name="Players")).to_have_value("5")
    wait_until(lambda: kept_players(server) == 5)
