"""One bar covers a whole run, knows how long is left, and shows figures as they come."""

import io
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rumpus.cli.progress_display import Lines
from rumpus.lab.designs.reading import make_design
from rumpus.lab.figures import words
from rumpus.lab.figures.measuring import run_job, run_jobs
from rumpus.lab.running import runner as running
from rumpus.lab.running.progress import Progress
from rumpus.lab.running.runner import Runner


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def started(**stages):
    clock = Clock()
    progress = Progress(clock)
    for stage, games in stages.items():
        progress.expect(stage, games)

    def play(stage, games, seconds):
        progress.begin(stage, games)
        clock.now += seconds
        progress.count(games)

    return progress, play, clock


def test_the_time_left_covers_stages_to_come_each_at_its_own_pace():
    progress, play, _ = started(main=1000, trials=3000)
    assert progress.time_left == ""
    play("main", 500, 5)
    assert (progress.seconds_left, progress.share) == (35, 5 / 40)
    play("main", 500, 5)
    assert (progress.time_left, progress.share) == ("about 30 s left", pytest.approx(10 / 40))
    play("trials", 1000, 100)
    assert (progress.done, progress.total, progress.time_left) == (2000, 4000, "about 3 min left")


def test_games_that_a_stage_did_not_need_are_no_longer_waited_for():
    progress, play, _ = started(looks=10_000, last=200)
    play("looks", 100, 1)
    play("last", 100, 1)
    assert (progress.total, progress.seconds_left) == (300, 1)


STAGES = st.sampled_from("abc")


@given(
    st.lists(st.tuples(STAGES, st.integers(0, 999), st.floats(0, 9), STAGES, st.integers(0, 999)))
)
def test_the_bar_never_goes_back_or_past_its_end_however_the_plan_changes(steps):
    progress, play, _ = started()
    shares = [0]
    for stage, games, seconds, later, guess in steps:
        progress.expect(later, guess)
        play(stage, games, seconds)
        shares.append(progress.share)
        assert progress.done <= progress.total
    assert (shares == sorted(shares), shares[-1] <= 1) == (True, True)


def test_a_pipe_gets_a_line_soon_then_ever_fewer_and_never_waits_over_a_minute():
    progress, play, clock = started(Playing=6000)
    pipe, times = io.TextIOWrapper(io.BytesIO(), "ascii"), []
    lines = Lines(pipe, clock)
    progress.show("Señor\nMidas", "−2 points")
    for _ in range(4800):
        play("Playing", 1, 1 / 8)
        before = pipe.buffer.tell()
        lines.write(progress)
        times += [clock.now] * (pipe.buffer.tell() > before)
    first, *_, last = pipe.buffer.getvalue().decode().splitlines()
    assert first == "Playing: 0%, about 12 min left. So far: Se?or Midas: -2 points"
    assert last == "Playing: 72%, about 3 min left", "544 s of 750, and no figure is repeated"
    assert times[:7] == [1, 2, 4, 8, 16, 32, 64]
    assert {later - earlier for earlier, later in pairwise(times[6:])} == {60}


def test_a_pipe_that_is_closed_does_not_end_the_run():
    class Closed(io.StringIO):
        def write(self, text):
            self.tried = True
            raise BrokenPipeError

    progress, play, clock = started()
    lines = Lines(pipe := Closed(), clock)
    play("Playing", 1, 5)
    lines.write(progress)
    assert pipe.tried


def test_the_figures_so_far_end_as_the_result():
    with Runner(1, progress=lambda *_: None) as runner:
        played = run_job(runner, make_design("pirate-party").job(50, 1))
    side, wins = next(iter(played.by_side().items()))
    assert runner.progress.figures[f"Wins for {side}"].startswith(words.percent(wins.mean))


def test_a_second_look_does_not_start_again_from_one_game(monkeypatch):
    monkeypatch.setattr(running, "BATCH_SECONDS", 1000)
    design, counts = make_design("pirate-party"), []
    with Runner(1, progress=lambda stage, done, total: counts.append(done)) as runner:
        for look in range(2):
            run_jobs(runner, [design.job(40, look)], "Looking")
    assert sorted({*counts}) == [0, 1, 17, 40, 80]
