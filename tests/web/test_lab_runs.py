"""Lab runs started from the page."""

import shutil

from rumpus.engine.registry import get_game
from rumpus.web.lab.queue import MOST_UNFINISHED
from rumpus.web.lab.runs import MOST_GAMES, Order
from tests.commands import SAMPLES
from tests.serving import SEED, Server, accepted, bearer, wait_until
from tests.web.kit import refusal, snatch

LONG = {"kind": "report", "game": "monkey-love", "games": MOST_GAMES, "seed": SEED}


def owner(server, method, path="", body=None):
    return server.api.request(
        method, f"/lab/runs{path}", json=body, headers=bearer(server.owner_token)
    )


def test_runs_are_for_the_owner_are_limited_and_report_what_finished_when_stopped(own_server):
    server = own_server
    assert refusal(server.api.post("/lab/runs", json=LONG)) == (401, "unauthorized")
    assert refusal(owner(server, "POST", body={**LONG, "games": MOST_GAMES + 1})) == (
        422,
        "invalid",
    )
    first, *waiting = [
        accepted(owner(server, "POST", body=LONG))["id"] for _ in range(MOST_UNFINISHED)
    ]
    assert refusal(owner(server, "POST", body=LONG)) == (503, "busy")
    for run in waiting:
        accepted(owner(server, "DELETE", f"/{run}"))
    wait_until(lambda: owner(server, "GET").json()[0]["done"])
    assert snatch(server).play(0, "fold")["turn"] == 1

    accepted(owner(server, "POST", f"/{first}/stop"))
    wait_until(lambda: owner(server, "GET").json()[0]["status"] == "stopped")
    report = server.api.get(f"/lab/runs/{first}/report.html")
    assert ("stopped" in report.text, "sandbox" in report.headers["content-security-policy"]) == (
        True,
        True,
    )
    assert server.api.get(f"/lab/runs/{first}/order.json").status_code == 404


def test_a_released_run_is_still_listed(tmp_path):
    (tmp_path / "data" / "lab" / "sample").mkdir(parents=True)
    shutil.copy(SAMPLES / "lab-run-v1.json", tmp_path / "data" / "lab" / "sample" / "run.json")
    with Server(tmp_path) as server:
        (run,) = accepted(owner(server, "GET"))
    assert (run["status"], run["findings"][0]["level"]) == ("done", "fine")


def test_each_game_is_offered_its_own_questions_and_a_price_list_follows_the_content(server):
    def questions(game, **setup):
        headers = bearer(server.owner_token)
        return accepted(server.api.post(f"/lab/questions/{game}", json=setup, headers=headers))

    assert refusal(server.api.post("/lab/questions/snatch", json={})) == (401, "unauthorized")
    usual = {"report", "compare", "sweep", "tune"}
    assert {*questions("pirate-party")["kinds"]} == usual
    assert "pairs" in questions("monkey-love")["kinds"]
    weapons = get_game("monkey-guns").content()["weapons"]
    spoon = {**weapons[-1], "name": "Mr. Spoon", "cost": 7}
    found = questions("monkey-guns", content={"weapons": [*weapons, spoon]})
    assert {*found["kinds"]} == usual | {"price", "build", "round-robin"}
    assert {"sheet": "weapons", "name": "Mr. Spoon", "price": 7, "currency": "scrap"} in found[
        "priced"
    ]


def test_a_price_needs_an_item_and_only_the_older_kinds_have_a_usual_number_of_games(server):
    refused = owner(server, "POST", body={"kind": "price", "game": "monkey-guns"})
    assert (refusal(refused), "item" in refused.text) == ((422, "invalid"), True)
    assert [Order(kind=kind, game="any").games for kind in ("report", "build")] == [1000, None]
