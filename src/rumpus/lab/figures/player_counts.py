"""How a game that is played together goes with each number of players."""

from dataclasses import replace

from rumpus.engine.errors import SetupError
from rumpus.lab.designs.design import Design
from rumpus.lab.figures.measuring import run_jobs
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import Runner

COUNTING = "Trying other numbers of players"
MOST_GAMES = 5000


def other_counts(design: Design, job: Job) -> list[Job]:
    """The first bot and loadout serve every seat. A number that the set-up forbids is left out."""
    game, jobs = design.game, []
    alike = replace(design, bots=design.bots[:1], loadouts=design.loadouts[:1])
    for players in range(game.min_players, game.max_players + 1) if job.is_cooperative else ():
        try:
            other = replace(alike, players=players).job(
                min(job.games, MOST_GAMES), f"{job.seed}/players{players}"
            )
            other.seatings()
        except SetupError:
            continue
        if players != job.setup.players and other.is_cooperative:
            jobs.append(other)
    return jobs


def play_counts(runner: Runner, jobs: list[Job]) -> list[Simulation]:
    return run_jobs(runner, jobs, COUNTING) if jobs and not runner.stopped else []
