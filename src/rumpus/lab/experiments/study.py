"""A study: one set-up looked at from every side, for a report."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rumpus.engine.events import Json
from rumpus.lab.designs.changes import changes_from_own
from rumpus.lab.designs.design import Design
from rumpus.lab.figures.item_effects import Causes, Inquiry
from rumpus.lab.figures.levers import Levers, announce_levers, find_levers
from rumpus.lab.figures.measuring import run_job
from rumpus.lab.figures.pairs import Pairs, PairSearch, check_pairs
from rumpus.lab.figures.player_counts import COUNTING, other_counts, play_counts
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.skill import Skill, announce_skill, measure_skill
from rumpus.lab.findings import on_cooperation, on_levers, on_pairs, on_setup
from rumpus.lab.findings.on_items import verdicts
from rumpus.lab.findings.remarks import Remark, mishaps, worst_first
from rumpus.lab.running.runner import Runner

MOST_WATCHED = 10_000


@dataclass(frozen=True)
class Study:
    main: Simulation
    skill: Skill
    causes: Causes
    seed: int
    stopped: bool
    levers: Levers = field(default_factory=Levers)
    pairs: Pairs = field(default_factory=Pairs)
    other_counts: Sequence[Simulation] = ()

    @property
    def player_counts(self) -> list[Simulation]:
        """The main run and, in a game played together, one for each other number of players."""
        played = [each for each in (self.main, *self.other_counts) if each.games]
        return sorted(played, key=lambda each: len(each.sides))

    @property
    def simulations(self) -> list[Simulation]:
        return [
            self.main,
            *self.other_counts,
            *self.skill.simulations,
            *self.causes.simulations,
            *self.levers.simulations,
            *self.pairs.simulations,
        ]

    def remarks(self) -> list[Remark]:
        remarks = list(mishaps(self.simulations, self.stopped))
        if self.main.games:
            remarks += on_levers.with_levers(on_setup.remarks(self.main), self.levers)
            remarks += on_cooperation.by_player_count(self.player_counts)
            remarks += on_setup.skill_and_luck(self.skill)
            remarks += verdicts(self.causes, len(set(self.main.sides)))
            remarks += on_pairs.combinations(self.pairs, len(set(self.main.sides)))
        return worst_first(remarks)

    def to_json(self) -> Json:
        return {
            **self.main.to_json(),
            "stopped": self.stopped,
            "findings": [remark.to_json() for remark in self.remarks()],
            "player_counts": [
                {"players": len(each.sides), "games": each.games, **each.overall()}
                for each in self.player_counts
                if each.job.is_cooperative
            ],
            "levers": [lever.to_json() for lever in self.levers.confirmed],
            "changes": [change.to_json() for change in self.causes.changes],
            "effects": [effect.to_json() for effect in self.causes.effects],
            "pairs": [pair.to_json() for pair in self.pairs.confirmed],
        }


def study(
    runner: Runner,
    design: Design,
    games: int,
    seed: int,
    trial_games: int | None = None,
    rows: Path | None = None,
    pairs: bool = False,
) -> Study:
    job = design.job(games, seed, MOST_WATCHED)
    changes, search = changes_from_own(design), None
    if pairs:
        check_pairs(job)
        search = PairSearch(job, changes.reworked)
        search.announce(runner)
    inquiry = Inquiry(job, changes, trial_games)
    inquiry.announce(runner)
    others = other_counts(design, job)
    if others:
        runner.expect(COUNTING, sum(each.games for each in others))
    announce_skill(runner, job)
    announce_levers(runner, 0 if trial_games == 0 else games)
    main = run_job(runner, job, rows)
    if not main.games:
        return Study(main, Skill(), Causes(), seed, runner.stopped)
    counts = play_counts(runner, others)
    skill = measure_skill(runner, job)
    causes = inquiry.answer(runner)
    symptoms = on_levers.symptoms(on_setup.remarks(main)) if trial_games != 0 else []
    levers = find_levers(runner, design, main, symptoms)
    found = search.answer(runner) if search else Pairs()
    return Study(main, skill, causes, seed, runner.stopped, levers, found, counts)
