"""A worker's task: play some of a job's games."""

import time
from collections import Counter
from dataclasses import dataclass

from rumpus.engine.compiled import rules_are_compiled
from rumpus.lab.running import scoring
from rumpus.lab.running.branching import Brancher
from rumpus.lab.running.job import Job
from rumpus.lab.running.rows import format_rows, row
from rumpus.lab.running.totals import MOST_CRASHES_KEPT, Totals
from rumpus.lab.running.watching import Stories


@dataclass
class Batch:
    totals: Totals
    rows: str
    seconds: float


def play_batch(job: Job, start: int, stop: int, with_rows: bool) -> Batch:
    scorer = scoring.Scorer(job.seatings(), job.seed)
    sides = job.game.sides(job.setup.players)
    stories, rows = Stories(), {}

    def observe(played: scoring.Played) -> None:
        stories.watch(job.game, sides, played)
        if with_rows:
            rows[played.number] = row(job, played.number, played)

    began = time.perf_counter()
    seating, branches = scorer.seatings[0], None
    if seating.dealer:
        for_score = job.game.played_for == "score"
        brancher = Brancher(seating, seating.dealer, sides, job.stride, for_score)
        brancher.play(scorer, start, stop)
        branches = brancher.branches
    else:
        scorer.play(start, stop, job.watched, observe if with_rows or start < job.watched else None)
    if with_rows:
        rows.update({number: row(job, number, None) for number, _ in scorer.crashes})
    totals = Totals(
        kinds=Counter(scorer.kinds),
        moments=Counter(scorer.moments()),
        decisions=scorer.decisions,
        digest=scorer.digest,
        longest=scorer.longest if scorer.kinds else None,
        shortest=scorer.shortest if scorer.kinds else None,
        crashed=len(scorer.crashes),
        crashes=scorer.crashes[:MOST_CRASHES_KEPT],
        stories=stories,
        compiled=rules_are_compiled(seating.rules),
        branches=branches,
    )
    text = format_rows(rows[number] for number in sorted(rows))
    return Batch(totals, text, time.perf_counter() - began)
