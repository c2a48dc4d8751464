"""Carries out one run for the lab page, at low priority and with a core left for the tables."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from rumpus.engine.errors import RumpusError
from rumpus.engine.registry import get_game
from rumpus.lab.designs.design import USUAL_GAMES, Design, pick_seed
from rumpus.lab.designs.variants import read_knobs, unused
from rumpus.lab.experiments import building, comparison, league, pricing, tuning
from rumpus.lab.experiments.results import Result
from rumpus.lab.experiments.study import study
from rumpus.lab.running.runner import Runner
from rumpus.lab.running.workers import all_cores
from rumpus.processes import dismissed
from rumpus.web.lab.runs import ORDER, ROWS, Order, Run, read_run

PROGRESS_SECONDS = 0.3


def carry_out(runner: Runner, order: Order, rows: Path | None) -> Result:
    game, seed, games = get_game(order.game), pick_seed(order.seed), order.games or USUAL_GAMES
    designs: dict[str, Design] = {}
    for each in order.versions:
        bots = [order.bot] if order.bot else []
        base = Design(game, each.players, each.options, each.content, each.loadouts, bots)
        designs[unused(each.name, designs)] = base
    if order.kind == "report":
        return study(runner, base, games, seed, rows=rows)
    if order.kind == "pairs":
        return study(runner, base, games, seed, trial_games=0, pairs=True)
    if order.kind == "compare":
        return comparison.compare(runner, designs, order.games, order.seed)
    if order.kind == "price":
        return pricing.price(runner, base, order.item, seed, order.games)
    if order.kind == "build":
        return building.build(runner, base, seed, order.games)
    if order.kind == "round-robin":
        return league.round_robin(runner, base, games, seed)
    knobs = read_knobs(base, order.knobs)
    if order.kind == "sweep":
        return comparison.sweep(runner, base, knobs, games, seed)
    return tuning.tune(runner, base, knobs, order.targets, games, order.tries, seed)


class _ReadyError(Exception):
    """An experiment has found nothing wrong with its question."""


class _Rehearsal(Runner):
    def expect(self, stage: str, games: int) -> NoReturn:
        raise _ReadyError

    def run(self, *_: object, **__: object) -> NoReturn:
        raise _ReadyError


def rehearse(order: Order) -> None:
    """Carry out an order as far as its first game, so that it meets every check that a run does."""
    with suppress(_ReadyError):
        carry_out(_Rehearsal(1), order, None)


def work(run: Run, folder: Path) -> None:
    order = Order.model_validate_json((folder / ORDER).read_bytes())
    saved = 0.0

    def progress(stage: str, done: int, total: int) -> None:
        nonlocal saved
        runner.stopped |= dismissed.is_set()
        if stage != run.stage or time.monotonic() - saved >= PROGRESS_SECONDS:
            saved = time.monotonic()
            run.stage, run.done, run.total = stage, done, total
            run.share, run.time_left = runner.progress.share, runner.progress.time_left
            run.figures = list(runner.progress.figures.items())
            run.save(folder)

    runner: Runner = Runner(max(1, all_cores() - 1), progress=progress)
    with runner:
        result = carry_out(runner, order, folder / ROWS)
    runner.tell("Writing the report")

    from rumpus.web.lab.publishing import publish  # its charts are slow to load, so games go first

    publish(result, get_game(order.game), order, run, folder)
    run.status = "stopped" if result.stopped else "done"


def main(folder: Path) -> None:
    run = read_run(folder)
    assert run
    try:
        work(run, folder)
    except RumpusError as error:
        run.status, run.error = "failed", str(error)
    except Exception as error:
        run.status, run.error = "failed", f"The lab failed: {error!r}. The server's log has more."
        raise
    finally:
        run.time_left, run.figures = "", []
        run.save(folder)
