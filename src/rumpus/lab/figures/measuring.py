"""One plain run of a job, with its rows if they are wanted."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rumpus.content.files import cannot_write
from rumpus.lab import outputs
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.so_far import show_so_far
from rumpus.lab.running.job import Job
from rumpus.lab.running.rows import RowWriter
from rumpus.lab.running.runner import Runner

PLAYING = "Playing games"


def run_job(runner: Runner, job: Job, rows: Path | None = None) -> Simulation:
    if rows is None:
        return run_jobs(runner, [job], PLAYING, [""])[0]
    job.seatings()  # a wrong bot must not cost the user the file that is there
    outputs.ROWS.check(rows)
    try:
        # The byte-order mark is how Excel knows that the file is UTF-8.
        with rows.open("w", encoding="utf-8-sig", newline="") as file:
            so_far = partial(show_so_far, runner, [job], [""])
            [totals] = runner.run([job], PLAYING, RowWriter(file, job), so_far)
    except OSError as error:
        raise cannot_write(rows, error) from None
    return Simulation(job, totals, runner.seconds)


def run_jobs(
    runner: Runner, jobs: list[Job], stage: str, names: Sequence[str] = ()
) -> list[Simulation]:
    """Jobs that have `names` show their figures as they come."""
    totals = runner.run(jobs, stage, so_far=partial(show_so_far, runner, jobs, names))
    return [Simulation(*pair, runner.seconds) for pair in zip(jobs, totals, strict=True)]
