"""What browser tests do on any page."""

import os
import re
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tests.serving import Seats, wait_until

SHOTS = os.environ.get("RUMPUS_SHOTS")
# Preloading would have axe write styles into the page, which the content security policy refuses.
AXE = {"resultTypes": ["violations"], "preload": False}
AT_REST = """(version) => {
  const table = document.querySelector('main.table')?.dataset;
  return table?.busy === 'false' && Number(table.version) >= version
    && !document.querySelector('[data-asking=true]');
}"""


def look(page, name):
    """Check the page with axe, and save a screenshot if RUMPUS_SHOTS names a folder."""
    if SHOTS:
        page.wait_for_function(
            "() => [...document.images].every((i) => i.complete || i.loading === 'lazy')"
        )
        page.screenshot(path=Path(SHOTS) / f"{name}-{page.size}.png")
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth"), "too wide"
    found = Axe().run(page, options=AXE).response["violations"]
    serious = [
        (fault["id"], [(node["target"], node["failureSummary"]) for node in fault["nodes"][:3]])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]
    assert not serious, f"{name}: {serious}"


def tap(page, locator):
    if page.size == "phone":
        locator.tap()
    else:
        locator.click()


def press(page, name, exact=False):
    tap(page, page.get_by_role("button", name=name, exact=exact).last)


def agree_if_asked(page):
    asking = page.locator("[data-confirm]")
    if asking.count():
        tap(page, asking)


def at_rest(page, version=0):
    page.wait_for_function(AT_REST, arg=version)


def table_at(server, page):
    """The table that a page is at, with the tokens that its browser holds."""
    page.wait_for_url(re.compile("/t/"))
    table_id = page.url.rpartition("/")[2]
    keys = page.evaluate("(id) => JSON.parse(localStorage['rumpus.v1.table.' + id])", table_id)
    tokens = {int(seat): token for seat, token in keys["seats"].items()}
    return Seats(server, table_id, keys["host"], tokens)


def my_turn(page, table, seat):
    """Wait until the page shows a decision for this seat, or the end. Gives the snapshot."""

    def waiting():
        seen = table.get(seat)
        decides = any(not move.get("anytime") for move in seen["moves"])
        return (seen["outcome"] or decides) and seen

    seen = wait_until(waiting, "a turn")
    at_rest(page, seen["version"])
    return seen


def moved_on(table, seat, seen):
    return table.wait(lambda now: now["version"] > seen["version"], seat)
