"""The lab for programs. Each function returns what its command prints with `--json`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypedDict, Unpack

from rumpus.engine.errors import SetupError
from rumpus.engine.events import Json
from rumpus.engine.game import Game
from rumpus.engine.sheets import Content
from rumpus.lab import outputs
from rumpus.lab.designs.design import USUAL_GAMES, pick_seed
from rumpus.lab.designs.reading import File, make_design
from rumpus.lab.designs.variants import make_knob, vary
from rumpus.lab.experiments import building, comparison, league, pricing, tuning
from rumpus.lab.experiments.results import Result
from rumpus.lab.experiments.study import study
from rumpus.lab.figures.measuring import run_job
from rumpus.lab.figures.pairs import check_variants
from rumpus.lab.figures.simulation import Simulation, first_crashed
from rumpus.lab.running.runner import Runner

Knobs = Mapping[str, Iterable[Any] | str]


class Design(TypedDict, total=False):
    """The set-up, as for `new_match`, with the bots and a file from `tune` to start from."""

    players: int | None
    options: Mapping[str, Any] | None
    content: Content | File | None
    loadouts: Sequence[Json | str | None] | None
    bots: str | Sequence[str] | None
    tuned: File | None


def simulate(
    game: str | Game,
    games: int = 2000,
    *,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    report: File | None = None,
    trial_games: int | None = None,
    csv: File | None = None,
    pairs: bool = False,
    **design: Unpack[Design],
) -> Json:
    """Have bots play many games. With a `report` or `pairs`, it has `findings` and `effects` too.

    `pairs` looks for cards that are far stronger together than apart.
    """
    base, seed, rows = make_design(game, **design), pick_seed(seed), _writable(csv, outputs.ROWS)
    page = _writable(report, outputs.REPORT)
    with Runner(workers, scheduler) as runner:
        if page is None and not pairs:
            simulation = run_job(runner, base.job(games, seed), rows)
            return simulation.to_json() | _crash([simulation])
        result = study(runner, base, games, seed, trial_games, rows, pairs)
    return _conclude(result, page)


def compare(
    game: str | Game,
    variants: Mapping[str, Mapping[str, Any]] | None = None,
    *,
    sweep: Knobs | None = None,
    round_robin: bool = False,
    games: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    report: File | None = None,
    trial_games: int | None = None,
    pairs: bool = False,
    **design: Unpack[Design],
) -> Json:
    """Compare named variants with the first, sweep one or two keys, or hold a round robin.

    A variant maps options, `sheet.row.column` cells, `players`, `content`, `loadout` or `bots`
    to their new values. Without `games`, the run is sized to the question. With `pairs`, each
    changed card is tried together with every other.
    """
    if sum(map(bool, [variants, sweep, round_robin])) != 1:
        raise SetupError("Give just one of variants, sweep and round_robin.")
    check_variants(pairs, variants)
    base, page = make_design(game, **design), _writable(report, outputs.REPORT)
    each = USUAL_GAMES if games is None else games
    result: Result
    with Runner(workers, scheduler) as runner:
        if variants:
            designs = {name: vary(base, changes) for name, changes in variants.items()}
            result = comparison.compare(runner, designs, games, seed, trial_games, pairs)
        elif sweep:
            knobs = [make_knob(base, key, values) for key, values in sweep.items()]
            result = comparison.sweep(runner, base, knobs, each, pick_seed(seed))
        else:
            result = league.round_robin(runner, base, each, pick_seed(seed))
    return _conclude(result, page)


def tune(
    game: str | Game,
    vary: Knobs,
    targets: Sequence[str] | str,
    *,
    games: int = 500,
    tries: int = 40,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    report: File | None = None,
    output: File | None = None,
    **design: Unpack[Design],
) -> Json:
    """Search the values in `vary` toward targets such as "pirates win 50%"."""
    base = make_design(game, **design)
    page, file = _writable(report, outputs.REPORT), _writable(output, outputs.TUNED)
    knobs = [make_knob(base, key, values) for key, values in vary.items()]
    aims = [targets] if isinstance(targets, str) else targets
    with Runner(workers, scheduler) as runner:
        result = tuning.tune(runner, base, knobs, aims, games, tries, pick_seed(seed))
    if file:
        result.save(file)
    return _conclude(result, page)


def price(
    game: str | Game,
    item: str,
    *,
    games: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    report: File | None = None,
    **design: Unpack[Design],
) -> Json:
    """What a weapon, unit or card should cost. `games` is the most to play in all."""
    base, page = make_design(game, **design), _writable(report, outputs.REPORT)
    with Runner(workers, scheduler) as runner:
        result = pricing.price(runner, base, item, pick_seed(seed), games)
    return _conclude(result, page)


def build(
    game: str | Game,
    *,
    games: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    report: File | None = None,
    output: File | None = None,
    **design: Unpack[Design],
) -> Json:
    """The strongest legal `loadout` that can be found in at most `games`, and what it `leans_on`.

    It is built to beat the `loadouts` given, or else the ready ones.
    """
    base = make_design(game, **design)
    page, file = _writable(report, outputs.REPORT), _writable(output, outputs.BUILT)
    with Runner(workers, scheduler) as runner:
        result = building.build(runner, base, pick_seed(seed), games)
    if file:
        result.save(file)
    return _conclude(result, page)


def _writable(file: File | None, kind: outputs.Output) -> Path | None:
    path = None if file is None else Path(file)
    kind.check(path)
    return path


def _conclude(result: Result, page: Path | None) -> Json:
    if page:
        from rumpus.lab.report.page import write_report

        write_report(page, result)
    return result.to_json() | _crash(result.simulations)


def _crash(simulations: Sequence[Simulation]) -> Json:
    crashed = first_crashed(simulations)
    return {"crash": asdict(crashed.crash)} if crashed and crashed.crash else {}
