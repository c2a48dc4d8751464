"""Everything that the first release stored opens whole, and its games go on."""

import json

import pytest

import rumpus
from rumpus.content import read_content
from rumpus.engine.registry import get_game
from tests.commands import SAMPLES
from tests.released import revision_2
from tests.released.corpus import (
    RELEASE_1,
    RESIGNED,
    facts,
    play_on,
    step,
    stored_server,
    stored_tables,
    unpack,
)
from tests.serving import accepted, bearer, wait_until

RECORDS = json.loads(unpack("records.json")) | json.loads(unpack("records.json", revision_2.FOLDER))
TABLES = json.loads((RELEASE_1 / "tables.json").read_text("utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize("name", RECORDS)
def test_a_record_offers_the_same_moves_ends_the_same_and_plays_on_from_halfway(name):
    record = RECORDS[name]["record"]
    assert {"record": record, **facts(record)} == RECORDS[name]
    half = {**record, "moves": record["moves"][: len(record["moves"]) // 2]}
    match = rumpus.load_match(half, seed=1)
    assert match.record() == half
    saved = play_on(match, ["heuristic"]).record()
    assert saved["revision"] == record["revision"]
    assert rumpus.load_match(saved).outcome == match.outcome
    assert match.outcome is not None


@pytest.mark.parametrize("kind", ["", ".xlsx"])
@pytest.mark.parametrize("game", ["monkey-love", "monkey-guns"])
def test_exported_sheets_read_as_the_rows_that_were_exported(game, kind):
    exported = next(one["record"] for one in RECORDS.values() if one["record"]["game"] == game)
    read = read_content(get_game(game), RELEASE_1 / f"{game}{kind}")
    for sheet, rows in exported["content"].items():
        for row, now in zip(rows, read[sheet], strict=True):
            assert {**now, **row, "origin": now["origin"]} == now


def test_the_exported_deck_is_still_credited_to_the_game():
    read = read_content(get_game("monkey-love"), RELEASE_1 / "monkey-love.xlsx")
    assert "user" not in {row["origin"] for rows in read.values() for row in rows}


def test_a_troop_and_a_tuned_deck_are_played():
    troop = json.loads((SAMPLES / "troop-v1.json").read_text("utf-8"))
    battle = rumpus.new_match("monkey-guns", options={"skirmish": True}, loadouts=[troop])
    assert battle.setup.loadouts[0]["name"] == troop["name"]
    tuned = rumpus.simulate("monkey-love", 2, tuned=RELEASE_1 / "tuned.json", seed=1, workers=1)
    assert (tuned["games"], tuned["crashes"]) == (2, 0)


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    with stored_server(tmp_path_factory.mktemp("upgraded")) as server:
        yield server


@pytest.mark.parametrize("kept", TABLES, ids=lambda kept: f"{kept['game']}-{kept['status']}")
def test_a_stored_table_opens_as_it_was_left_and_is_played_to_its_end(upgraded, kept):
    table = next(table for _, table in stored_tables(upgraded) if table.id == kept["id"])
    seen = table.get(0)
    assert (seen["status"], seen["version"]) == (kept["status"], kept["version"])
    assert seen["chat"][-1]["text"] == "Hello"
    if kept["status"] == "lobby":
        table.join("Ben", 1)
        assert step(table).json()["status"] == "playing"
        return
    wait_until(lambda: any(step(table) is None for _ in range(50)) and table.get(0)["outcome"])
    ended = rumpus.load_match(accepted(table.call("GET", "/record", 0))).outcome
    assert ended.winners == (kept["outcome"] or table.get(0)["outcome"])["winners"]


def test_a_resigned_table_opens_with_its_result_its_record_and_its_review(tmp_path):
    with stored_server(tmp_path, RESIGNED) as server:
        stored = list(stored_tables(server, RESIGNED))
        assert [kept["game"] for kept, _ in stored] == ["pirate-party", "monkey-love"]
        for kept, table in stored:
            seen, stayed = table.get(0), max(table.tokens)
            assert (seen["version"], seen["outcome"]) == (kept["version"], kept["outcome"])
            assert [seat["resigned"] for seat in seen["seats"]] == [True] * stayed + [False]
            assert seen["result"]["text"].startswith("You resigned.")
            assert (seen["turn"], seen["window"], seen["moves"]) == (None, None, [])
            match = rumpus.load_match(accepted(table.call("GET", "/record", 0)))
            assert (match.steps, match.outcome.winners) == (kept["moves"], [stayed])
            last = accepted(table.call("GET", "/replay?seat=0", 0))["frames"][-1]
            assert (last["view"], last["result"]) == (seen["view"], seen["result"])


def test_a_stored_lab_run_is_listed_with_its_files(upgraded):
    (run,) = accepted(upgraded.api.get("/lab/runs", headers=bearer(upgraded.owner_token)))
    assert (run["status"], run["kind"]) == ("done", "tune")
    assert "<html" in upgraded.api.get(f"/lab/runs/{run['id']}/report.html").text
    tuned = accepted(upgraded.api.get(f"/lab/runs/{run['id']}/tuned.json"))
    assert list(tuned["changes"]) == ["ninjas"]
