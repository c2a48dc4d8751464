"""Sealed choices on the page, in a game that has no board of its own."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.driving import look, press
from tests.serving import NAMES, Server


@pytest.fixture(scope="module")
def auctions(tmp_path_factory):
    folder = tmp_path_factory.mktemp("auctions")
    (info := folder / "auctions-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: auctions\nVersion: 1\n")
    entry = "[rumpus.games]\nsealed = tests.small_games.sealed:SealedBids\n"
    (info / "entry_points.txt").write_text(entry)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        with Server(folder) as running:
            yield running


def test_the_last_seat_bids_first_and_changes_its_mind(auctions, new_page):
    table, page = auctions.table("sealed", ["human", "random", "human"]), new_page("phone")
    page.goto(table.link(2))
    expect(page.get_by_role("button", name="Bid 4")).to_be_visible()
    look(page, "sealed-choosing")
    press(page, "Bid 4")
    expect(page.get_by_text("Waiting for the others to choose.").first).to_be_visible()
    look(page, "sealed-waiting")
    press(page, "Undo")
    press(page, "Bid 2")
    table.wait(lambda seen: seen["window"]["answered"] == "bid 2", 2)
    table.play(0, "bid 1")
    told = [line["text"] for line in table.wait(lambda seen: seen["outcome"], 0)["log"]]
    assert {"You bid 1.", f"{NAMES[2]} bids 2."} <= set(told)


def test_one_person_among_bots_is_asked_and_never_passed_for(auctions):
    table = auctions.table("sealed", ["random", "human", "random"])
    table.wait(lambda seen: seen["moves"], 1)
    table.play(1, "bid 2")
    assert table.wait(lambda seen: seen["outcome"], 1)["outcome"]["reason"] == "profit"
