"""The figures that are shown while games are still being played."""

from collections.abc import Sequence

from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.yardsticks import SCORE
from rumpus.lab.running.job import Job
from rumpus.lab.running.progress import MOST_FIGURES
from rumpus.lab.running.runner import Runner
from rumpus.lab.running.totals import Totals
from rumpus.lab.stats import Sample


def show_so_far(
    runner: Runner, jobs: Sequence[Job], names: Sequence[str], totals: Sequence[Totals]
) -> None:
    """Who wins each named job, and how soon. A job that is alone has the name ""."""
    for name, job, total in zip(names[:MOST_FIGURES], jobs, totals, strict=False):
        if not total.games:
            continue
        simulation = Simulation(job, total).aim
        (who, results), stick = _contender(simulation), simulation.yardstick
        label = f"{'Score' if stick is SCORE else 'Wins'} for {who}"
        figures = {label: stick.said(results)} if results.count else {}
        figures["Rounds"] = f"{Sample.of(simulation.rounds()).mean:,.1f}"
        if name:
            figures = {name: ", ".join(f"{a[0].lower()}{a[1:]} {b}" for a, b in figures.items())}
        for label, figure in figures.items():
            runner.show(label, figure)


def _contender(simulation: Simulation) -> tuple[str, Sample]:
    """Whoever a designer would watch: a side, a loadout or bot that differs, or the opener."""
    if simulation.job.is_cooperative:
        return "the players", simulation.everyone()
    if simulation.job.game.has_roles or not simulation.has_opener:
        return next(iter(simulation.by_side().items()))
    for rivals in (simulation.by_loadout(), simulation.by_bot()):
        if len(rivals) > 1:
            return next(iter(rivals.items()))
    return "the first player", simulation.by_order()[0]
