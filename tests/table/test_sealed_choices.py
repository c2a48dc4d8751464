"""Sealed choices at a table: in any order, in private, and with no passing."""

import pytest

from rumpus.engine.errors import IllegalMoveError
from rumpus.table import tokens
from rumpus.table.actions import seating
from rumpus.table.model import Facts, Seat, Settings
from rumpus.table.play.table import Table
from tests.serving import NAMES
from tests.small_games.sealed import SealedBids
from tests.table.kit import SPECTATOR, close_window, play, played, seen_by, undo


@pytest.fixture
def table(store):
    game = SealedBids()
    seats = tuple(map(Seat, game.seat_names(3)))
    facts = Facts(tokens.new_id(), game.id, tokens.digest("host"), seats, Settings())
    table = Table(store, game, facts, game.setup(3, {"lots": 2}), "1")
    with table.change():
        store.save(facts)
        table.choose_setup(table.setup)
    for name in NAMES[:3]:
        seating.join(table, SPECTATOR, name, None)
    return table


def test_everyone_is_asked_at_once_with_no_countdown_and_no_pass(table):
    for seat in range(3):
        seen = seen_by(table, seat)
        assert [offer["move"] for offer in seen["moves"]] == [f"bid {n}" for n in range(5)]
        assert (seen["window"]["sealed"], seen["window"]["deadline"]) == (True, None)
    with pytest.raises(IllegalMoveError):
        play(table, 1, "pass")


def test_a_choice_shows_to_nobody_else_and_may_be_changed_until_all_are_in(table):
    before = [seen_by(table, seat) for seat in (0, 1, None)]
    assert play(table, 2, "bid 4")["window"]["answered"] == "bid 4"
    assert [seen_by(table, seat) for seat in (0, 1, None)] == before
    undo(table, 2)
    for seat, bid in [(2, 3), (0, 1), (1, 0)]:
        play(table, seat, f"bid {bid}")
    close_window(table)
    assert played(table) == [(0, "bid 1"), (1, "bid 0"), (2, "bid 3")]
    seen = seen_by(table, 2)
    assert seen["view"]["summary"] == ["Profits: 0, 0, 1"]  # worth 2, at the second bid of 1
    assert (seen["can_undo"], seen["window"]["answered"], len(seen["moves"])) == (False, None, 5)
