"""Lab runs started from the page."""

import json
import shutil

import pytest

from rumpus.engine.registry import get_game
from rumpus.table import limits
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


def finished(server, run):
    wait_until(lambda: accepted(owner(server, "GET", f"/{run['id']}"))["files"])
    return accepted(owner(server, "GET", f"/{run['id']}"))


def test_no_run_is_dropped_to_make_room(tmp_path):
    sample = json.loads((SAMPLES / "lab-run-v1.json").read_text("utf-8"))
    for number in range(40):
        folder = tmp_path / "data" / "lab" / f"old{number}"
        folder.mkdir(parents=True)
        (folder / "run.json").write_text(json.dumps({**sample, "id": folder.name}))
    with Server(tmp_path) as server:
        accepted(owner(server, "POST", body={"kind": "report", "game": "snatch", "games": 1}))
        runs = accepted(owner(server, "GET"))
        assert refusal(owner(server, "POST", "/old0/again")) == (404, "not_found")
    assert len(runs) == 41
    assert all(run["name"] for run in runs)


def test_a_run_is_named_renamed_described_and_run_again(own_server):
    server = own_server
    order = {"kind": "tune", "game": "pirate-party", "games": 2, "tries": 1, "seed": SEED}
    order |= {"knobs": ["ninjas, guards"], "targets": ["pirates win 60% of the time"]}
    order["versions"] = [{"name": "Crowded", "players": 3, "options": {"ninjas": 11}}]
    run = accepted(owner(server, "POST", body=order))
    path = f"/{run['id']}"
    assert run["name"] == "Tuning: Ninjas and Guards"
    accepted(owner(server, "PATCH", path, {"name": " <b>Señor</b> "}))
    assert refusal(owner(server, "PATCH", path, {"name": " "})) == (422, "invalid")
    assert finished(server, run)["name"] == "<b>Señor</b>", "its own progress leaves the name be"

    asked = accepted(owner(server, "GET", f"{path}/question"))
    assert dict(asked)["Version"] == "Crowded: 3 players; Ninjas: 11"
    assert dict(asked)["Target"] == "pirates win 60% of the time"
    again = accepted(owner(server, "POST", f"{path}/again"))
    assert again["name"] == "<b>Señor</b> (2)"
    assert accepted(owner(server, "GET", f"/{again['id']}/question")) == asked
    for method, tail in (("GET", ""), ("PATCH", ""), ("GET", "/question"), ("POST", "/again")):
        reply = server.api.request(method, f"/lab/runs{path}{tail}", json={"name": "Mine"})
        assert refusal(reply) == (401, "unauthorized")
    assert refusal(server.api.post(f"/lab/runs{path}/replays/99")) == (404, "not_found")


TUNE = {"kind": "tune", "game": "pirate-party", "knobs": ["ninjas"], "targets": ["pirates=50%"]}


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({**TUNE, "knobs": ["ninjas, gards"]}, "Did you mean 'guards'"),
        ({**TUNE, "knobs": ["ninjas=-9..-1"]}, "'ninjas' cannot be -"),
        ({**TUNE, "knobs": ["ninjas", "ninjas"]}, "only once"),
        ({**TUNE, "targets": ["pirates lose 60%"]}, "no figure 'pirates lose'"),
        ({**TUNE, "kind": "sweep", "knobs": ["ninjas=-1,4"]}, "'ninjas' cannot be -1"),
        ({"kind": "compare", "game": "pirate-party"}, "needs 2"),
        ({"kind": "round-robin", "game": "pirate-party"}, "two seats"),
        ({"kind": "build", "game": "monkey-love"}, "nothing to build"),
        ({"kind": "price", "game": "monkey-guns", "item": "Rocket lancher"}, "Rocket launcher"),
        ({"kind": "report", "game": "monkey-guns", "versions": [{"loadouts": ["Nil"]}]}, "Nil"),
        ({"kind": "report", "game": "snatch", "versions": [{"colour": 1}]}, "versions.0.colour"),
    ],
)
def test_a_wrong_question_is_refused_before_it_is_queued_whatever_its_size(server, order, cause):
    before = accepted(owner(server, "GET"))
    headers = {**bearer(server.owner_token), "Content-Type": "application/json"}
    for padding in ("", " " * limits.BODY_BYTES):
        reply = server.api.post("/lab/runs", content=padding + json.dumps(order), headers=headers)
        assert refusal(reply) == (422, "invalid")
        assert cause in reply.json()["detail"]
    assert len(accepted(owner(server, "GET"))) == len(before)


def test_a_run_of_a_saved_version_outlasts_that_version(own_server):
    server, headers = own_server, bearer(own_server.owner_token)
    version = {"game": "pirate-party", "name": "Crowded", "options": {"ninjas": 11}}
    kept = accepted(server.api.post("/versions", json=version, headers=headers))["id"]
    order = {"kind": "compare", "game": "pirate-party", "games": 1}
    order["versions"] = [{"name": "Ours"}, {"saved": kept}]
    for wrong in ({"game": "snatch"}, {"versions": [{}, {"saved": kept, "players": 2}]}):
        assert refusal(owner(server, "POST", body=order | wrong)) == (422, "invalid")
    run = accepted(owner(server, "POST", body=order))
    accepted(server.api.delete(f"/versions/{kept}", headers=headers))
    assert refusal(owner(server, "POST", body=order)) == (404, "not_found")
    again = accepted(owner(server, "POST", f"/{run['id']}/again"))
    assert again["name"] == "Crowded against Ours (2)"
    assert "Ninjas: 11" in dict(accepted(owner(server, "GET", f"/{again['id']}/question")))["After"]
