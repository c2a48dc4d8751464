"""How a game ends, what each viewer is told, and what its record keeps."""

import json

import pytest

from rumpus.engine.errors import GameOverError, RecordError
from rumpus.engine.match import load
from rumpus.engine.state import Outcome
from rumpus.table.actions import ending, replays
from rumpus.table.model import Seat, Viewer
from rumpus.table.play.results import without_resigners
from rumpus.table.play.snapshots import snapshot
from tests.table.kit import HOST, play, snatch


@pytest.mark.parametrize(
    ("sides", "by_the_rules", "winners"),
    [
        ([0, 1, 2], [0], [2]),
        ([0, 0, 1], [0, 1], [1]),
        ([0, 1, 1], [0], [1, 2]),
        ([0, 1, 2], [1], [1]),
    ],
    ids=["the runner-up", "a partner", "the other side", "a rival"],
)
def test_a_resigner_never_wins(sides, by_the_rules, winners):
    seats = [Seat("Ada", resigned=True), Seat("Ben"), Seat("Cy")]
    end = Outcome(by_the_rules, [9, 2, 5], "points", "Time is up.")
    assert without_resigners(end, seats, sides).winners == winners


def test_a_resigner_is_told_so_and_the_record_keeps_the_result(store):
    table = snatch(store)
    play(table, 0, "fold")
    ending.resign(table, Viewer(2))
    ending.resign(table, Viewer(0))
    told = json.loads(snapshot(table, Viewer(2), None))["result"]
    assert told == {"text": "Ada resigned. You resigned.", "lines": [], "kind": "contest"}
    record = replays.finished_record(table)
    match = load(record)
    assert (match.outcome.winners, match.outcome.reason, match.turn) == ([1], "resigned", None)
    assert match.record() == record
    with pytest.raises(GameOverError):
        match.play(1, "fold")
    assert replays.read_upload(json.dumps(record).encode())[1] == table.facts.outcome


def test_a_game_ended_before_its_first_move_keeps_a_result_that_must_fit(store):
    table = snatch(store)
    ending.end(table, HOST)
    record = replays.finished_record(table)
    assert (load(record).outcome.winners, load(record).outcome.reason) == ([], "ended")
    with pytest.raises(RecordError, match="result does not fit"):
        load({**record, "result": {**record["result"], "winners": [3]}})
