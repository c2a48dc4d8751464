"""`rumpus sim`: bots play many games."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rumpus.cli import flags
from rumpus.cli import lab_console as console

if TYPE_CHECKING:
    from rumpus.lab.figures.simulation import Simulation


def sim(
    game: flags.GameId,
    games: Annotated[int, typer.Option("-n", "--games", help="How many games.")] = 2000,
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
        bool, typer.Option("--pairs", help="Look for cards that are far stronger together.")
    ] = False,
    rows: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE.csv", help="Write a row for each game.")
    ] = None,
    as_json: flags.AsJson = False,
) -> None:
    """Have bots play many games, and see who wins and how."""
    from rumpus.lab import outputs
    from rumpus.lab.designs.design import pick_seed
    from rumpus.lab.figures.measuring import run_job

    design = console.read_design(game, players, settings, content, loadouts, bots, tuned)
    if report or pairs:
        from rumpus.lab.experiments.study import study

        outputs.REPORT.check(report)
        with console.running(workers, scheduler) as runner:
            result = study(runner, design, games, pick_seed(seed), trial_games, rows, pairs)
        if not as_json:
            show(result.main)
        console.conclude(result, report, as_json)
        return
    with console.running(workers, scheduler) as runner:
        simulation = run_job(runner, design.job(games, pick_seed(seed)), rows)
    if as_json:
        flags.print_json(simulation.to_json())
    else:
        show(simulation)
    console.finish([simulation], runner.stopped)


def _results(simulation: "Simulation") -> list[list[str]]:
    """What the game is played for comes first."""
    from rumpus.lab.figures import words
    from rumpus.lab.figures.simulation import Simulation

    runs = [simulation, simulation.scores] if simulation.has_scores else [simulation]
    if simulation.job.game.played_for == "score":
        runs = [simulation.scores, *[simulation] * (simulation.unwon().value < 1)]
    groups = [Simulation.by_team]
    if not simulation.job.is_cooperative:
        groups += [Simulation.by_turn, Simulation.by_bot, Simulation.by_loadout]
    table = [[""]]
    for run in runs:
        table[0] += [words.opening(run.yardstick.noun), "95% interval"]
    for group in groups:
        names = [name for name, sample in group(simulation).items() if sample.count]
        if len(names) < 2 and group is not Simulation.by_team:
            continue
        for name in names:
            table.append([name])
            for run in runs:
                figure = run.yardstick.estimate(group(run)[name])
                table[-1] += [run.yardstick.show(figure.value), run.yardstick.span(figure)]
        table.append([""] * len(table[0]))
    return table


def show(simulation: "Simulation") -> None:
    from rumpus.lab import stats
    from rumpus.lab.figures import words

    job, games = simulation.job, simulation.games
    bots = job.bots if len(set(job.bots)) > 1 else job.bots[:1]
    console.say(
        f"{job.game.title}: {words.count(games, 'game')}, "
        f"{words.count(job.setup.players, 'seat')}, bots {','.join(bots)}, seed {job.seed}"
    )
    if not games:
        return
    console.say("")
    console.say_table(_results(simulation))
    if (drawn := simulation.drawn()).value and job.game.played_for == "win":
        console.say(f"Draws: {words.percent(drawn.value)} ({words.rate_span(drawn)})")
    rounds = simulation.rounds()
    console.say(
        f"Rounds: median {stats.median(rounds)}, 9 in 10 within {stats.percentile(rounds, 90)}, "
        f"shortest {min(rounds)}, longest {max(rounds)}"
    )
    endings = [
        f"{words.ending(reason)} {words.percent(times / games)}"
        for reason, times in simulation.endings().items()
    ]
    console.say(f"Endings: {', '.join(endings)}")
    seconds = max(simulation.seconds, 1e-6)
    console.say(
        f"Speed: {seconds:.2f} s, {words.number(games / seconds)} games and "
        f"{simulation.totals.decisions / seconds:,.0f} decisions a second, "
        f"{'compiled' if simulation.totals.compiled else 'pure Python'}"
    )
    console.say(f"Digest: {simulation.digest}")
