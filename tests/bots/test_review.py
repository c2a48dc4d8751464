"""A review keeps to its time whatever a game's moves cost, and says what it had time for."""

from types import SimpleNamespace

import pytest

import rumpus
from rumpus.bots import review as reviews
from rumpus.engine import timeline
from rumpus.games.monkey_love.bot.guide import LoveGuide
from tests.engine.test_timeline import random_record

MOVES = 120


@pytest.fixture(scope="module")
def record():
    return random_record("monkey-love", MOVES, players=4)


@pytest.fixture
def reviewed(record, monkeypatch):
    """Reviews by a clock that only moves and playouts advance, by as much as is given."""

    def reviewed(move, playout):
        clock, redo, simulator = [0.0], timeline.redo, reviews.Simulator

        def costing(seconds, job):
            def timed(*arguments):
                clock[0] += seconds
                return job(*arguments)

            return timed

        def slow_simulator(guide, *more):
            seconds = max(playout * guide.depth / LoveGuide().depth, 0.01)
            real = simulator(guide, *more)
            timed = costing(seconds, real.final_shares)
            return SimpleNamespace(final_shares=timed, spread=real.spread, met_draw=False)

        monkeypatch.setattr(reviews, "time", SimpleNamespace(perf_counter=lambda: clock[0]))
        monkeypatch.setattr(reviews, "Simulator", slow_simulator)
        monkeypatch.setattr(timeline, "redo", costing(move, redo))
        found = reviews.review(record, seconds=8)
        assert clock[0] <= 8
        return found["sampled"], [point["step"] for point in found["points"]]

    return reviewed


def test_slow_playouts_are_spent_on_fewer_positions(reviewed):
    sampled, steps = reviewed(move=0, playout=0.01)
    assert sampled["finished"]
    assert sampled["playouts"][0] >= 8
    assert (steps[-1], sampled["steps"]) == (MOVES, MOVES)
    assert 21 <= len(steps) < 61


def test_slower_playouts_are_cut_shorter(reviewed):
    sampled, steps = reviewed(move=0, playout=0.025)
    assert (sampled["finished"], steps[-1]) == (True, MOVES)
    assert sampled["playouts"][0] >= 8


def test_with_no_time_for_playouts_the_whole_game_is_charted_by_its_own_guess(reviewed):
    sampled, steps = reviewed(move=0, playout=0.3)
    assert sampled["playouts"] == [0, 0]
    assert set(range(0, MOVES + 1, 2)) <= set(steps)


def test_a_game_too_long_to_read_is_charted_as_far_as_it_was_read(reviewed):
    sampled, steps = reviewed(move=0.1, playout=0.3)
    assert sampled["steps"] == MOVES
    assert 40 <= steps[-1] < 80


def test_a_game_with_no_moves_has_one_point():
    found = reviews.review(rumpus.new_match("pirate-party", seed=1).record(), seconds=1e-9)
    assert ([point["step"] for point in found["points"]], found["swings"]) == ([0], [])


def test_deploying_is_no_advantage_in_the_guess_at_a_battle_of_like_troops():
    assert rumpus.new_match("monkey-guns", seed=1).state.evaluate() == [0.5, 0.5]
