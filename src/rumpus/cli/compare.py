"""`rumpus compare`: what a change does."""

from typing import TYPE_CHECKING, Annotated

import typer

from rumpus.cli import flags
from rumpus.cli import lab_console as console
from rumpus.engine.errors import SetupError

if TYPE_CHECKING:
    from rumpus.lab.experiments.comparison import Comparison
    from rumpus.lab.experiments.league import League

Variants = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[VARIANT]...",
        help="A spreadsheet, troop or tuned file, a preset, KEY=VALUE[,KEY=VALUE], or `base` for "
        "no change. The first is the baseline; one alone is compared with `base`.",
    ),
]
Sweeps = Annotated[
    list[str] | None,
    typer.Option(
        "--sweep",
        metavar="KEY=VALUES",
        help="Try each of LOW..HIGH[:STEP] or A,B,C for an option or a sheet.row.column cell. "
        "May be given twice.",
    ),
]
RoundRobin = Annotated[
    bool,
    typer.Option("--round-robin", help="Every --loadout, or every ready troop, meets every other."),
]


def compare(
    game: flags.GameId,
    variants: Variants = None,
    sweeps: Sweeps = None,
    round_robin: RoundRobin = False,
    games: Annotated[
        int | None,
        typer.Option(
            "-n",
            "--games",
            help="Games for each variant, or each pair of troops. "
            "[default: 2000, or fewer where trials of the changed rows give the answer]",
        ),
    ] = None,
    players: flags.Players = None,
    bots: flags.Bots = None,
    seed: flags.Seed = None,
    settings: flags.Settings = None,
    content: flags.ContentPath = None,
    loadouts: flags.Loadouts = None,
    tuned: console.TunedPath = None,
    workers: console.Workers = None,
    scheduler: console.Scheduler = None,
    report: console.ReportPath = None,
    trial_games: console.TrialGames = None,
    pairs: Annotated[
        bool, typer.Option("--pairs", help="Try each changed card together with every other.")
    ] = False,
    as_json: flags.AsJson = False,
) -> None:
    """Compare options, decks or troops, and see what really differs."""
    from rumpus.lab import outputs
    from rumpus.lab.designs.design import USUAL_GAMES, pick_seed
    from rumpus.lab.designs.variants import read_knobs, read_variants
    from rumpus.lab.experiments import comparison, league
    from rumpus.lab.figures.pairs import check_variants

    base = console.read_design(game, players, settings, content, loadouts, bots, tuned)
    if sum(map(bool, [variants, sweeps, round_robin])) != 1:
        raise SetupError(
            "Say what to compare in one way: variants such as KEY=VALUE or my-deck.xlsx, "
            "or --sweep KEY=LOW..HIGH, or --round-robin."
        )
    check_variants(pairs, variants)
    outputs.REPORT.check(report)
    each = USUAL_GAMES if games is None else games
    result: Comparison | League
    with console.running(workers, scheduler) as runner:
        if variants:
            designs = read_variants(base, variants)
            result = comparison.compare(runner, designs, games, seed, trial_games, pairs)
        elif sweeps:
            knobs = read_knobs(base, sweeps)
            result = comparison.sweep(runner, base, knobs, each, pick_seed(seed))
        else:
            result = league.round_robin(runner, base, each, pick_seed(seed))
    if not as_json:
        console.say(f"{base.game.title}: seed {result.seed}")
        if isinstance(result, league.League):
            _show_league(result)
        else:
            _show(result)
            _show_scores(result)
    console.conclude(result, report, as_json)


def _show_rows(comparison: "Comparison") -> None:
    for at, causes in comparison.causes.items():
        noun = "score" if comparison.variants[at].job.game.played_for == "score" else "win rate"
        table = [[f"Changed in {comparison.names[at]}", "Games", f"Points of {noun}", "Interval"]]
        for effect in (effect for effect in causes.effects if effect.changed):
            name, best = f"  {effect.trial.item}{', as it was' * effect.gone}", effect.best
            table.append(
                [name, f"{best.games:,}", effect.gauge.points(best.value), effect.gauge.span(best)]
            )
        table += [[f"  {row.label}", "", "not tried", ""] for row, _ in causes.untried]
        console.say("")
        console.say_table(table)


def _show(comparison: "Comparison") -> None:
    _show_rows(comparison)
    for metric in comparison.metrics:
        gaps = {gap.variant: gap for gap in comparison.gaps if gap.metric is metric}
        table = [
            [metric.label, "Games", "Value", "95% interval", "Difference", "Interval", "Detectable"]
        ]
        for at, variant in enumerate(comparison.variants):
            figure = metric.read(variant, 1)
            row = [f"  {comparison.names[at]}", f"{figure.games:,}"]
            row += [metric.show(figure.value), metric.span(figure)]
            if gap := gaps.get(at):
                row += [metric.gap(gap.difference.value), metric.gap_span(gap.difference)]
                row += [metric.gap(gap.detectable, signed=False)]
            table.append([*row, "", "", ""][: len(table[0])])
        console.say("")
        console.say_table(table)


def _show_scores(comparison: "Comparison") -> None:
    from rumpus.lab.figures import words

    if scores := comparison.scores():
        table = [["Mean scores", *scores]]
        for at, name in enumerate(comparison.names):
            figures = [row[at] for row in scores.values()]
            cells = [
                f"{words.number(each.value)} ({words.number_span(each)})" if each.games else ""
                for each in figures
            ]
            table.append([f"  {name}", *cells])
        console.say("")
        console.say_table(table)


def _show_league(league: "League") -> None:
    from rumpus.lab.figures import words

    ranking = league.ranking
    places = [f"v {place + 1}" for place in range(len(ranking))]
    table = [["", "Games", "Win rate", "Interval", *places]]
    for place, entrant in enumerate(ranking, 1):
        rate = league.rate(entrant)
        row = [f"{place} {league.names[entrant]}", f"{rate.games:,}", words.percent(rate.value)]
        matches = [
            f"{league.rate(entrant, rival).value:.0%}" * (rival != entrant) for rival in ranking
        ]
        table.append([*row, words.rate_span(rate), *matches])
    console.say("")
    console.say_table(table)
