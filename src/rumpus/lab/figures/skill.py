"""Skill against luck: how a side's win rate moves when it, or its rivals, play at random."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rumpus.bots.names import bot_names, default_bot
from rumpus.lab import stats
from rumpus.lab.figures.measuring import run_jobs
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import Runner
from rumpus.lab.stats import Estimate, Sample

WEIGHING = "Weighing skill against luck"
QUICK_SEARCH = "search:30"
FEWEST_GAMES = 40
MOST_GAMES = 5000
RUNGS = (
    # What the subject does, with the percentage of random moves by it and by its rivals.
    ("Plays at random", 100, 0),
    ("Plays one move in five at random", 20, 0),
    ("Plays as well as the rest", 0, 0),
    ("Faces rivals who play at random", 0, 100),
)


@dataclass(frozen=True)
class Ladder:
    """One subject's results on each of `RUNGS`."""

    subject: str
    rungs: Sequence[Sample]

    def rate(self, rung: int, family: int = 1) -> Estimate:
        return stats.rate(self.rungs[rung], family)


@dataclass(frozen=True)
class Skill:
    bot: str = ""
    ladders: Sequence[Ladder] = ()
    simulations: Sequence[Simulation] = ()


def announce_skill(runner: Runner, job: Job) -> None:
    runner.expect(WEIGHING, len(RUNGS) * _games_a_rung(job))


def _games_a_rung(job: Job) -> int:
    return max(FEWEST_GAMES, min(job.games // 4, MOST_GAMES))


def measure_skill(runner: Runner, job: Job) -> Skill:
    bot = _skilled_bot(job)
    if bot is None or runner.stopped:
        return Skill()
    seats = range(job.setup.players)
    subjects = {"One player": [0]}
    if job.game.has_roles:
        sides, names = job.game.sides(len(seats)), job.game.side_names(len(seats))
        subjects = {
            names[side]: [s for s in seats if sides[s] == side] for side in sorted({*sides})
        }
    setup = job.setup
    if not job.game.has_roles:
        setup = replace(setup, loadouts=list(setup.loadouts[:1]) * len(seats))

    def errs(subject: list[int], own: int, rivals: int) -> tuple[int, ...]:
        return tuple(own if seat in subject else rivals for seat in seats)

    games = _games_a_rung(job)
    plans = dict.fromkeys(errs(each, *rung[1:]) for each in subjects.values() for rung in RUNGS)
    jobs = [
        Job(job.game, setup, (bot,) * len(seats), f"{job.seed}/skill{at}", games, errs=plan)
        for at, plan in enumerate(plans)
    ]
    played = dict(zip(plans, run_jobs(runner, jobs, WEIGHING), strict=True))
    ladders = [
        Ladder(name, [played[errs(subject, *rung[1:])].entrants(subject) for rung in RUNGS])
        for name, subject in subjects.items()
    ]
    whole = [ladder for ladder in ladders if all(rung.count for rung in ladder.rungs)]
    return Skill(bot, whole, list(played.values()))


def _skilled_bot(job: Job) -> str | None:
    for bot in (*job.bots, default_bot(job.game)):
        if bot != "random":
            return bot
    return QUICK_SEARCH if "search" in bot_names(job.game) else None
