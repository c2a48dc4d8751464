"""Every button, link and fold of a report, under the policy that the server sends with it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import look
from tests.released.corpus import stored_server
from tests.serving import SEED, accepted, bearer, wait_until

VERSIONS = [{"name": "Ours"}, {"name": "Crowded", "options": {"ninjas": 11}}]
ORDERS = {
    "report": {"game": "snatch"},
    "compare": {"game": "pirate-party", "versions": VERSIONS},
    "sweep": {"game": "pirate-party", "knobs": ["ninjas=7,11"]},
    "tune": {"game": "pirate-party", "knobs": ["ninjas=7,11"], "targets": ["pirates=60%"]},
}


def report_of(server, run_id=None):
    def found():
        runs = accepted(server.api.get("/lab/runs", headers=bearer(server.owner_token)))
        return next(run for run in runs if run_id in (None, run["id"]))

    wait_until(lambda: found()["files"])
    return f"{server.url}/api/v1/lab/runs/{found()['id']}/report.html"


def read(page, button):
    button.tap()
    story = page.get_by_role("dialog")
    expect(story).to_contain_text("Result")
    story.get_by_role("button", name="Close").tap()
    expect(story).to_be_hidden()


def save(page, button):
    with page.expect_download() as download:
        button.tap()
    assert json.loads(download.value.path().read_text("utf-8"))["format"] == "rumpus-record"


def watch(page, button):
    carried = json.loads(button.locator("..").get_attribute("data-packed"))["record"]
    button.tap()
    page.wait_for_url(re.compile("/replay/"))
    expect(page.get_by_role("slider").first).to_be_visible()
    record = page.request.get(page.url.replace("/replay/", "/api/v1/tables/") + "/record").json()
    assert [step["move"] for step in record["moves"]] == [step["move"] for step in carried["moves"]]
    page.go_back()
    expect(page.locator("#findings")).to_be_visible()


PRESSES = {"Read the replay": read, "Save the record": save, "Watch on the board": watch}


def press_everything(page, address):
    """Gives the words on the buttons. One that this test does not know fails it."""
    page.goto(address)
    assert page.evaluate("origin") == "null", "a report cannot read the site's tokens"
    assert page.locator("dialog button").all_text_contents() == ["Close"]
    for fold in page.locator("summary").all():
        fold.tap()
        expect(fold.locator("..")).to_have_attribute("open", "")
    links = page.locator("a").all()
    assert links
    for link in links:
        link.tap()
        expect(page.locator(f"{link.get_attribute('href')} > h2")).to_be_in_viewport()
    buttons = page.locator("button:not(dialog *)")
    pressed = buttons.all_text_contents()
    for button, words in zip(buttons.all(), pressed, strict=True):
        PRESSES[words](page, button)
    return {*pressed}


@pytest.mark.parametrize("kind", ORDERS)
def test_everything_in_a_served_report_can_be_pressed(server, new_page, kind):
    order = {"kind": kind, "games": 4, "seed": SEED, **ORDERS[kind]}
    run = accepted(server.api.post("/lab/runs", json=order, headers=bearer(server.owner_token)))
    page = new_page("phone", reduced_motion="reduce")
    pressed = press_everything(page, report_of(server, run["id"]))
    if kind in ("report", "compare"):
        assert pressed == {*PRESSES}
        page.get_by_role("button", name="Read the replay").first.tap()
        look(page, f"report-{kind}")


def test_so_can_everything_in_a_report_that_the_first_release_stored(tmp_path, new_page):
    with stored_server(tmp_path) as server:
        press_everything(new_page("phone", reduced_motion="reduce"), report_of(server))
