"""A designer's afternoon, with no terminal and no file but a picture."""

import base64
import io
import re
from urllib.parse import unquote

from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import at_rest, look, press, table_at, tap
from tests.browser.editing import (
    fault_at,
    field,
    open_editor,
    pick_sheet,
    save_version,
    tile,
    turn_to,
)
from tests.browser.legible import assert_legible
from tests.serving import SEED, accepted

NAME = "Tall Poppy"
COPIES = 100  # half the deck, so that the first hand has one
MAGENTA = (230, 20, 200)


def snapshot():
    file = io.BytesIO()
    Image.new("RGB", (900, 600), MAGENTA).save(file, "PNG")
    return {"name": "poppy.png", "mimeType": "image/png", "buffer": file.getvalue()}


def is_the_snapshot(image):
    middle = image.convert("RGB").getpixel((image.width // 2, image.height // 2))
    return all(abs(seen - meant) < 12 for seen, meant in zip(middle, MAGENTA, strict=True))


def holds_the_snapshot(svg):
    pictures = re.findall(r"data:image/\w+;base64,([\w+/=]+)", unquote(svg))
    return any(is_the_snapshot(Image.open(io.BytesIO(base64.b64decode(one)))) for one in pictures)


def version(page, name):
    return page.get_by_role("article", name=name, exact=True)


def use(page, name, action):
    tap(page, version(page, name).get_by_role("button", name=action, exact=True))


def quick(route):
    order = route.request.post_data_json
    route.continue_(post_data=order and {**order, "seed": SEED, "games": 20, "bot": "random"})


def make_the_card(page):
    press(page, "New card")
    field(page, "Name").fill(NAME)
    expect(fault_at(page, "effect")).to_contain_text("needs an effect")
    field(page, "Copies").fill(str(COPIES))
    field(page, "Target").select_option(label="Leader")
    field(page, "Add to Effect").select_option(label="Lose … monkeys")
    field(page, "Effect 1: number").fill("2")
    expect(page.locator(".proof-text")).to_contain_text(re.compile("leader.* 2 monkeys"))
    look(page, "studio-effect")
    page.locator(".cell-picture input[type=file]").set_input_files(snapshot())
    expect(page.get_by_alt_text("Your picture")).to_be_visible()
    expect(page.locator(".proof")).to_have_attribute("data-current", "")
    assert holds_the_snapshot(page.locator(".proof img").get_attribute("src"))
    expect(page.locator(".proof img")).to_be_in_viewport()
    expect(page.locator(".fault")).to_have_count(0)
    look(page, "studio-picture")
    assert_legible(page)
    press(page, "Done")


def test_a_card_with_a_picture_is_made_compared_played_printed_and_found_after_a_restart(
    own_server, new_page
):
    page = new_page("phone")
    open_editor(own_server, page, "Monkeys Need Love Too", "Monkeys")
    tap(page, tile(page, "Rick"))
    field(page, "Feed").fill("2")
    press(page, "Done")
    save_version(page, "Hungry Rick")
    pick_sheet(page, "Actions")
    make_the_card(page)
    expect(tile(page, NAME)).to_contain_text("New")
    look(page, "studio-gallery")
    save_version(page, "Poppies")

    turn_to(page, "Versions")
    use(page, "Poppies", "Differences")
    differences = page.get_by_role("dialog", name="Poppies against Hungry Rick")
    expect(differences.locator(".difference h4")).to_have_text([f"{NAME} new"])
    expect(differences).to_contain_text("lose 2 monkeys")
    press(page, "Close")
    page.route("**/lab/runs", quick)
    use(page, "Poppies", "Compare")
    run = page.locator(".run").first
    expect(run).to_have_attribute("data-status", "done")
    expect(run).to_contain_text("Hungry Rick")
    page.unroute("**/lab/runs")

    turn_to(page, "Versions")
    use(page, "Poppies", "Print changes")
    with page.expect_download() as download:
        press(page, "Download the PDF")
    sheets = PdfReader(download.value.path()).pages
    text = " ".join(sheet.extract_text() for sheet in sheets)
    assert text.count(NAME) == COPIES + 1  # and once in the list of what to swap
    assert "Rick" not in text
    assert any(is_the_snapshot(one.image) for sheet in sheets[:3] for one in sheet.images)

    use(page, "Poppies", "Play")
    table = table_at(own_server, page)
    at_rest(page)
    assert "tall-poppy" in accepted(table.call("GET", "/catalog"))["cards"]
    held = page.locator('.ml-held-card[data-card="tall-poppy"]').first
    expect(held).to_be_visible()
    art = held.locator("img").first.evaluate("(image) => image.src")
    assert holds_the_snapshot(page.request.get(art).text())
    look(page, "studio-table")

    page.goto(f"{own_server.url}/lab")
    turn_to(page, "Edit")
    with page.expect_response(lambda reply: reply.request.method == "PUT" and reply.ok):
        press(page, "New monkey")
    page.goto("about:blank")
    own_server.restart()

    page.goto(f"{own_server.url}/lab")
    expect(page.locator(".draft-bar")).to_contain_text("From PoppiesUnsaved changes")
    expect(tile(page, "My monkey")).to_have_count(1)
    pick_sheet(page, "Actions")
    tile(page, NAME).scroll_into_view_if_needed()
    assert holds_the_snapshot(tile(page, NAME).locator("img").get_attribute("src"))
    turn_to(page, "Versions")
    names = page.locator(".version h2")
    expect(names).to_have_text(["Your draft", "Poppies", "Hungry Rick", "Original"])
    turn_to(page, "Playtest")
    expect(run).to_have_attribute("data-status", "done")
    expect(run).to_contain_text("Poppies")
    page.goto(table.link())
    expect(held).to_be_visible()
