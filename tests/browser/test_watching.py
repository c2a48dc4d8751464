"""With pauses and motion switched on, a spectator can follow bots at every game."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import at_rest, look
from tests.serving import Server, accepted


@pytest.fixture(scope="module")
def paced(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("paced"), seed=1, pace=0.15) as running:
        yield running


@pytest.mark.parametrize(
    ("game", "options", "moving"),
    [
        ("pirate-party", {}, ".die"),
        ("monkey-love", {}, ".ml-flight"),
        ("monkey-guns", {"preset": "skirmish"}, ".mg-flash"),
    ],
)
def test_dice_roll_and_things_move_in_view(paced, new_page, game, options, moving):
    page = new_page("phone", color_scheme="dark")
    table = paced.table(game, ["human", "heuristic"], options=options)
    page.goto(table.link())
    at_rest(page)
    accepted(table.call("POST", "/seats/0/bot", 0))
    page.wait_for_selector(f"#board {moving}", state="attached")
    accepted(table.call("POST", "/end", 0))
    page.emulate_media(reduced_motion="reduce")
    expect(page.locator("html")).to_have_attribute("data-still", "")
    page.reload()
    page.get_by_role("button", name="Close").click()
    look(page, f"{game}-dark")
