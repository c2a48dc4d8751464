"""Skill against luck: how a side's results move when it, or its rivals, play at random."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rumpus.bots.names import bot_names, default_bot
from rumpus.lab.figures.measuring import run_jobs
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.yardsticks import RESULTS, WINS, Yardstick, played_for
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
RUNGS_TOGETHER = (
    ("Every move at random", 100, 0),
    ("One move in five at random", 20, 0),
    ("No move at random", 0, 0),
)


@dataclass(frozen=True)
class Ladder:
    """One subject's results on each rung. `stake` counts for as much as a whole win."""

    subject: str
    rungs: Sequence[Sample]
    yardstick: Yardstick = WINS
    stake: float = 1.0

    def rate(self, rung: int, family: int = 1) -> Estimate:
        return self.yardstick.estimate(self.rungs[rung], family)


@dataclass(frozen=True)
class Skill:
    bot: str = ""
    ladders: Sequence[Ladder] = ()
    simulations: Sequence[Simulation] = ()
    is_cooperative: bool = False


def announce_skill(runner: Runner, job: Job) -> None:
    runner.expect(WEIGHING, len(rungs(job.is_cooperative)) * _games_a_rung(job))


def rungs(is_cooperative: bool) -> Sequence[tuple[str, int, int]]:
    return RUNGS_TOGETHER if is_cooperative else RUNGS


def _games_a_rung(job: Job) -> int:
    return max(FEWEST_GAMES, min(job.games // 4, MOST_GAMES))


def measure_skill(runner: Runner, job: Job) -> Skill:
    bot = _skilled_bot(job)
    if bot is None or runner.stopped:
        return Skill()
    seats = range(job.setup.players)
    subjects = {"One player": [0]}
    if job.is_cooperative:
        subjects = {"The players" if len(seats) > 1 else "The player": list(seats)}
    elif job.game.has_roles:
        sides, names = job.game.sides(len(seats)), job.game.side_names(len(seats))
        subjects = {
            names[side]: [s for s in seats if sides[s] == side] for side in sorted({*sides})
        }
    setup = job.setup
    if not job.game.has_roles and not job.is_cooperative:
        setup = replace(setup, loadouts=list(setup.loadouts[:1]) * len(seats))

    def errs(subject: list[int], own: int, rivals: int) -> tuple[int, ...]:
        return tuple(own if seat in subject else rivals for seat in seats)

    games, steps = _games_a_rung(job), rungs(job.is_cooperative)
    plans = dict.fromkeys(errs(each, *rung[1:]) for each in subjects.values() for rung in steps)
    jobs = [
        Job(job.game, setup, (bot,) * len(seats), f"{job.seed}/skill{at}", games, errs=plan)
        for at, plan in enumerate(plans)
    ]
    runs, stick = run_jobs(runner, jobs, WEIGHING), played_for(job.game)
    # Good players of a small game mostly draw, and their wins alone would show no skill.
    if stick is WINS and any(run.has_unwon_draws for run in runs):
        stick = RESULTS
    played = {plan: replace(run, yardstick=stick) for plan, run in zip(plans, runs, strict=True)}
    stake = max(run.stake for run in played.values())
    ladders = [
        Ladder(name, [played[errs(who, *rung[1:])].entrants(who) for rung in steps], stick, stake)
        for name, who in subjects.items()
    ]
    whole = [ladder for ladder in ladders if all(rung.count for rung in ladder.rungs)]
    return Skill(bot, whole, runs, job.is_cooperative)


def _skilled_bot(job: Job) -> str | None:
    for bot in (*job.bots, default_bot(job.game)):
        if bot != "random":
            return bot
    return QUICK_SEARCH if "search" in bot_names(job.game) else None
