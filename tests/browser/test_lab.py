"""A designer's afternoon, with no terminal: edit, compare, read, play and print."""

import json
import re

import openpyxl
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import at_rest, look, press, table_at, tap
from tests.browser.legible import assert_legible
from tests.serving import SEED, accepted, bearer

NAME = "Señor Midas"


def add_monkey(path, **cells):
    workbook = openpyxl.load_workbook(path)
    sheet = workbook["monkeys"]
    sheet.append([cells.get(heading.value) for heading in sheet[1]])
    workbook.save(path)


def name_it(page, name):
    page.get_by_role("dialog").get_by_label("Name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()


def seeded(route):
    """The page leaves the seed to chance."""
    order = route.request.post_data_json
    route.continue_(post_data=order and {**order, "seed": SEED})


def open_tab(page, name):
    tap(page, page.get_by_role("tab", name=name))


def test_an_edited_deck_is_compared_with_ours_played_and_printed(own_server, new_page, tmp_path):
    server = own_server
    page, desktop = new_page("phone"), new_page("desktop", color_scheme="dark")
    page.goto(f"{server.url}/lab")
    expect(page.locator("main")).to_contain_text("owner link")
    page.goto(server.owner_link)
    tap(page, page.get_by_role("link", name="Lab"))
    page.get_by_role("combobox", name="Game", exact=True).select_option(
        label="Monkeys Need Love Too"
    )
    spreadsheet = page.get_by_role("group", name="Spreadsheet")
    with page.expect_download() as download:
        tap(page, spreadsheet.get_by_role("button", name="Download"))
    good, bad = tmp_path / "deck.xlsx", tmp_path / "slip.xlsx"
    for path, ability in ((good, "extra_score"), (bad, "extra scor")):
        download.value.save_as(path)
        add_monkey(path, name=NAME, feed=0, ability=ability, amount=5)

    page.allowed.append("status of 422")
    spreadsheet.locator("input[type=file]").set_input_files(bad)
    expect(page.get_by_role("alert")).to_contain_text("Did you mean 'extra_score'")
    spreadsheet.locator("input[type=file]").set_input_files(good)
    expect(page.locator(".notice.good")).to_contain_text("1 row is new")
    press(page, "Save version")
    name_it(page, "Golden deck")
    open_tab(page, "Playtest")
    expect(page.get_by_role("radio", name="Comparison")).to_be_checked()
    page.reload()
    expect(page.get_by_label("Compare with").locator(":checked")).to_have_text("Original")
    page.route("**/lab/runs", seeded)
    press(page, "Run it")
    run = page.locator(".run").first
    expect(run.get_by_role("progressbar")).to_be_visible()
    expect(run).to_have_attribute("data-status", "done")
    expect(run.get_by_role("heading")).to_have_text("Golden deck against Original")
    expect(run).to_contain_text(NAME)
    tap(page, run.get_by_text("What it asked"))
    expect(run.locator("dl")).to_contain_text(f"Golden deck: 4 players; new: {NAME}")
    look(page, "lab")
    assert_legible(page)

    with page.expect_popup() as popup:
        tap(page, run.get_by_role("link", name="Open the report"))
    report = popup.value
    expect(report.locator("body")).to_contain_text("Golden deck")
    report.close()

    desktop.goto(f"{server.url}/lab#owner={server.owner_token}")
    game = desktop.get_by_role("combobox", name="Game", exact=True)
    game.focus()
    game.select_option(label="Monkeys Need Love Too")
    expect(game).to_be_focused()
    open_tab(desktop, "Playtest")
    desktop.get_by_label("Compare with").select_option(label="Golden deck")
    press(desktop, "Run it")
    expect(desktop.get_by_role("alert")).to_contain_text("the same as “Golden deck”")
    expect(desktop.locator(".run").first).to_contain_text(NAME)
    look(desktop, "lab")
    tap(desktop, desktop.get_by_role("radio", name="Tune"))
    press(desktop, "Add a value")
    desktop.get_by_role("combobox", name="Vary").last.select_option(label="Actions: target")
    expect(desktop.get_by_role("checkbox", name="rivals")).to_be_checked()
    desktop.get_by_role("combobox", name="Figure").scroll_into_view_if_needed()
    look(desktop, "lab-tune-asked")

    tap(page, run.get_by_role("button", name="Play it"))
    expect(page.locator(".notice.good")).to_contain_text("Golden deck")
    for seat in (2, 3, 4):
        page.get_by_label(f"Who plays Player {seat}").select_option(label="Bot: easy")
    page.reload()
    expect(page.locator(".notice.good")).to_contain_text("Golden deck")
    press(page, "Start")
    table = table_at(server, page)
    at_rest(page)
    assert accepted(table.call("GET", "/catalog"))["cards"]["senor-midas"]["origin"] == "user"
    press(page, "Menu")
    press(page, "Print and play")
    with page.expect_download() as download:
        press(page, "Download the PDF")
    assert any(NAME in sheet.extract_text() for sheet in PdfReader(download.value.path()).pages)


def ask(server, page, title, question, games):
    """Open the lab at a question. Its run will be seeded, and as short as `games`."""

    def shortened(route):
        order = route.request.post_data_json
        route.continue_(post_data=order and {**order, "seed": SEED, "games": games})

    page.goto(f"{server.url}/lab#owner={server.owner_token}")
    page.route("**/lab/runs", shortened)
    page.get_by_role("combobox", name="Game", exact=True).select_option(label=title)
    open_tab(page, "Playtest")
    tap(page, page.get_by_role("radio", name=question))


def run_it(page):
    with page.expect_response(lambda reply: reply.request.method == "POST" and "runs" in reply.url):
        press(page, "Run it")
    return page.locator(".run").first


def test_a_run_shows_its_time_left_and_its_figures_so_far(own_server, new_page):
    page = new_page("phone")
    ask(own_server, page, "Pirate Party on Ninja Island", "Balance report", 200_000)
    run = run_it(page)
    expect(run).to_contain_text(re.compile(r"about \d.* left"))
    expect(run.get_by_role("listitem").first).to_contain_text(re.compile(r"Wins for .*%"))
    expect(run.get_by_role("listitem").last).to_be_in_viewport()
    look(page, "lab-running")


def test_a_point_of_a_sweep_is_played_with_its_own_values(own_server, new_page):
    page = new_page("phone")
    ask(own_server, page, "Pirate Party on Ninja Island", "Sweep", 20)
    for unsuited in ("Strong pairs", "Fair price", "Strongest build", "Round robin"):
        expect(page.get_by_text(unsuited)).to_be_hidden()
    page.get_by_role("combobox", name="Vary").select_option(label="Ninjas")
    for label, value in (("From", "7"), ("To", "3"), ("In steps of", "4")):
        page.get_by_label(label, exact=True).fill(value)
    press(page, "Run it")
    expect(page.get_by_role("alert")).to_have_text("Ninjas: “From” must be less than “To”.")
    page.get_by_label("To", exact=True).fill("11")
    expect(page.get_by_role("alert")).to_be_hidden()
    run = run_it(page)
    run.get_by_role("combobox", name="Which one").select_option(index=1)
    look(page, "lab-sweep")
    press(page, "Play it")
    press(page, "Start")
    assert accepted(table_at(own_server, page).call("GET", ""))["options"]["ninjas"] == 11


def test_a_tuning_is_picked_renamed_run_again_and_kept_as_a_version(own_server, new_page):
    page = new_page("phone")
    ask(own_server, page, "Monkeys Need Love Too", "Tune", 2)
    page.get_by_role("combobox", name="Vary").select_option(label="Monkeys: feed")
    page.get_by_role("combobox", name="Of which").select_option(index=1)
    monkey = page.get_by_role("combobox", name="Of which").input_value()
    for label, value in (("From", "4"), ("To", "5")):
        page.get_by_label(label, exact=True).fill(value)
    page.get_by_role("combobox", name="Figure").select_option(label="Median length")
    page.get_by_role("combobox", name="Should be").select_option(label="between")
    page.get_by_label("Least", exact=True).fill("6")
    page.get_by_label("Most", exact=True).fill("9")
    page.reload()
    page.get_by_role("group", name="What to aim at").scroll_into_view_if_needed()
    look(page, "lab-tune-asked")
    run = run_it(page)
    expect(run).to_contain_text("Median length between 6 and 9 rounds")
    press(page, "Rename")
    name_it(page, "<i>Hungrier</i>")
    expect(run.get_by_role("heading")).to_have_text("<i>Hungrier</i>")
    tap(page, run.get_by_text("What it asked"))
    expect(run.locator("dl")).to_contain_text(re.compile(f"{monkey}'s? feed: 4 to 5"))
    look(page, "lab-tuned")
    assert_legible(page)
    with page.expect_download() as download:
        tap(page, run.get_by_role("link", name="Save the report"))
    assert download.value.suggested_filename == "i Hungrier i.html"
    assert "between 6 and 9" in download.value.path().read_text("utf-8")

    press(page, "Keep as a version")
    name_it(page, "Tuned deck")
    owner = bearer(own_server.owner_token)
    [listed] = accepted(own_server.api.get("/versions?game=monkey-love", headers=owner))
    kept = accepted(own_server.api.get(f"/versions/{listed['id']}", headers=owner))
    [row] = [row for row in kept["content"]["monkeys"] if row["name"] == monkey]
    assert (kept["name"], row["feed"] in (4, 5)) == ("Tuned deck", True)

    press(page, "Run again")
    expect(page.locator(".run h3")).to_have_text(["<i>Hungrier</i> (2)", "<i>Hungrier</i>"])
    press(page, "Delete this run")
    press(page, "Delete it")
    expect(page.locator(".run h3")).to_have_text(["<i>Hungrier</i> (2)"])


def test_an_item_is_picked_and_priced_and_a_troop_is_built_downloaded_and_played(
    own_server, new_page
):
    page = new_page("phone")
    ask(own_server, page, "Monkeys With Guns", "Fair price", 20)
    item = page.get_by_role("combobox", name="Item")
    item.select_option(item.get_by_role("option", name="Rocket launcher").inner_text())
    page.reload()
    expect(item.locator(":checked")).to_contain_text("Rocket launcher")
    item.scroll_into_view_if_needed()
    look(page, "lab-price-asked")
    run = run_it(page)
    expect(run.get_by_role("heading")).to_have_text("Fair price: Rocket launcher")
    expect(run).to_have_attribute("data-status", "done")
    expect(run.get_by_role("button", name="Play at that price")).to_be_visible()
    look(page, "lab-price")

    page.unroute("**/lab/runs")
    ask(own_server, page, "Monkeys With Guns", "Strongest build", 100_000)
    run_it(page)
    expect(run).to_contain_text("Strongest build")
    expect(run).to_contain_text(re.compile(r"about \d.* left"))
    press(page, "Stop")
    expect(run).to_contain_text("unconfirmed")
    look(page, "lab-build")
    with page.expect_download() as download:
        tap(page, run.get_by_role("link", name="Download the troop"))
    troop = json.loads(download.value.path().read_text("utf-8"))
    assert troop["format"] == "rumpus-troop"
    tap(page, run.get_by_role("button", name="Play it"))
    chosen = page.get_by_role("combobox", name="Troop").first.locator(":checked")
    expect(chosen).to_have_text(troop["name"])
