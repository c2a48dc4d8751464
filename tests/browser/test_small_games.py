"""Results, hints and reviews in the words that fit a draw, a score and a game played together."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import small_games
from tests.browser.driving import look, press, tap
from tests.serving import Server, accepted

INSTALLED = Path(*small_games.__path__) / "installed"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", f"{os.environ['PYTHONPATH']}{os.pathsep}{INSTALLED}")
        running = Server(tmp_path_factory.mktemp("small")).start()
    yield running
    running.stop()


def play(table, moves):
    for move in moves.split():
        table.play(table.get()["turn"], move)


def expect_result(page, headline, name):
    expect(page.locator("#result").get_by_role("heading")).to_have_text(headline)
    look(page, f"{name}-result")


def test_a_draw(server, new_page):
    table, page = server.table("noughts", ["human"] * 2), new_page("phone")
    play(table, "b2 a1 c1 a3")
    page.goto(table.link(0))
    press(page, "Hint")
    expect(
        page.get_by_text("counting a draw as a shared win. Any other move loses")
    ).to_be_visible()
    look(page, "noughts-hint")
    play(table, "a2 c2 b1 b3 c3")
    expect_result(page, "A draw", "noughts")
    page.goto(server.url)
    expect(page.locator("#my-games")).to_contain_text("A draw")


def test_a_game_for_score(server, new_page):
    table, page = server.table("kuhn", ["human"] * 2), new_page("phone", color_scheme="dark")
    cards = [table.get(seat)["view"]["cards"][seat] for seat in (0, 1)]
    loser = cards.index(min(cards, key=["jack", "queen", "king"].index))
    play(table, "check bet" if loser == 0 else "bet")
    page.goto(table.link(loser))
    press(page, "Hint")
    expect(page.get_by_text("Expect to score")).to_be_visible()
    look(page, "kuhn-hint")
    play(table, "call")
    expect_result(page, "You scored \N{MINUS SIGN}2", "kuhn")
    tap(page, page.get_by_role("link", name="Review"))
    press(page, "Chances")
    expect(page.get_by_role("heading", name="Expected scores")).to_be_visible()
    look(page, "kuhn-review")


@pytest.mark.parametrize(
    ("players", "rolls", "moves", "headline"),
    [(2, [6, 6], "bridge bridge boat", "You all won"), (1, [1], "bridge", "You lost")],
)
def test_a_game_played_together(server, new_page, players, rolls, moves, headline):
    table, page = server.table("coop", ["human"] * players), new_page("desktop")
    page.goto(table.link(0))
    table.script(rolls)
    play(table, moves)
    expect_result(page, headline, f"coop-{players}")


def test_a_game_that_the_host_ends_is_no_draw(server):
    table = server.table("noughts", ["human"] * 2)
    accepted(table.call("POST", "/end", "host"))
    assert table.get(0)["result"]["kind"] == "contest"
