"""The sections of a report on one set-up."""

from collections.abc import Iterator, Mapping
from functools import partial

from rumpus.engine.state import CAP
from rumpus.lab import stats
from rumpus.lab.experiments.study import Study
from rumpus.lab.figures import words
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.skill import Skill, rungs
from rumpus.lab.figures.yardsticks import RESULTS
from rumpus.lab.report import of_counts, of_levers, of_parts, of_results, plots, replays
from rumpus.lab.report.blocks import (
    Bar,
    Bars,
    Block,
    Entry,
    Facts,
    Plot,
    Section,
    Table,
    measured,
    rate_entry,
    rates,
)
from rumpus.lab.running.watching import FLOW, HALFWAY, SKIPPED, STAGES, Stories
from rumpus.lab.stats import Estimate, Sample

numbers = partial(Bars, show=words.number, span=words.number_span, limits=None)


def sections(study: Study) -> list[Section]:
    main = study.main
    if not main.games:
        return []
    parts = [of_parts.section({"": study.causes}), of_parts.pairs({"": study.pairs})]
    whole = [
        of_levers.section(study.levers),
        *of_results.sections(main, study.player_counts),
        Section("length", "Length", list(_length(main))),
        Section("endings", "How games end", list(_endings(main))),
        Section("flow", "Leads and setbacks", list(_flow(main.totals.stories))),
        _skill(study.skill),
    ]
    first = [*parts, *whole] if study.causes.changes else [*whole, *parts]
    return [*first, of_counts.section(main), replays.odd_games(main)]


def _length(simulation: Simulation) -> Iterator[Block]:
    rounds, games = simulation.rounds(), simulation.games
    series = {"Played to the end": simulation.rounds(capped=False)}
    if capped := simulation.rounds(capped=True):
        series["Cut short"] = capped
    decisions = words.number(simulation.totals.decisions / games)
    choices = f"In an average game, the players have a choice of moves {decisions} times."
    if len(rounds) == 1:
        yield Facts("Rounds in a game", {"Every game": words.count(min(rounds), "round")}, choices)
        return
    yield Plot(
        "Rounds in a game",
        plots.histogram(series, "Rounds"),
        _counts("Rounds", rounds),
        f"The shortest of {games:,} took {min(rounds)}, and the longest {max(rounds)}.",
    )
    marks = {"1 in 10": 10, "Half": 50, "9 in 10": 90, "99 in 100": 99}
    rows = [Bar(f"{name} end within", stats.quantile(rounds, at)) for name, at in marks.items()]
    yield numbers(
        "Short and long games, in rounds",
        [*rows, Bar("Average", stats.average(Sample.of(rounds)))],
        limits=(0, max(*rounds, 1)),
        note=choices,
    )


def _counts(heading: str, counts: Mapping[int, int]) -> Table:
    games = sum(counts.values())
    rows = [[Entry(str(at)), rate_entry(stats.share(counts[at], games))] for at in sorted(counts)]
    return Table("", [heading, "Share of games"], rows)


def _endings(simulation: Simulation) -> Iterator[Block]:
    rows = [
        Bar(words.opening(words.ending(reason)), simulation.ended_by(reason))
        for reason in simulation.endings()
        if reason != CAP
    ]
    rows.append(Bar("Cut short by the round limit", simulation.ended_by(CAP), tone="apart"))
    note = "A round limit is a house rule. It stops a game that has not ended by itself."
    yield Bars("By reason", rows, note=note)
    if simulation.job.game.played_for == "score":
        return
    if not simulation.job.is_cooperative:
        yield Bars("By result", [Bar(*result) for result in _results(simulation).items()])
    elif losses := simulation.endings(only_unwon=True):
        lost = sum(losses.values())
        ways = [
            Bar(words.opening(words.ending(reason)), stats.share(times, lost))
            for reason, times in losses.items()
        ]
        yield Bars(
            "How the game is lost", ways, note="Each is a share of the games that were lost."
        )


def _results(simulation: Simulation) -> dict[str, Estimate]:
    games, tied, unwon = simulation.games, simulation.tied(), simulation.unwon()
    outright = stats.share(round(games * (1 - tied.value - unwon.value)), games)
    others = {
        "The win is shared": simulation.shared_by_some(),
        "A draw": simulation.drawn(),
        "Nobody wins": simulation.lost_by_all(),
    }
    return {"One side wins": outright} | {name: each for name, each in others.items() if each.value}


def _flow(stories: Stories) -> Iterator[Block]:
    if not (
        stories.wipe_outs.count or stories.lead_changes or (FLOW, SKIPPED, "") in stories.amounts
    ):
        return
    skips = stories.amounts.get((FLOW, SKIPPED, ""), Sample())
    rows = rates(
        {
            "A player is wiped out": Sample.of_hits(stories.wipe_outs.count, stories.games),
            "A player is out by halfway": stories.wipe_outs.among(stories.games),
            "A turn is skipped": Sample.of_hits(skips.count, stories.games),
        }
    )
    yield Bars("Share of games in which", rows)
    if rows := rates({"The leader loses": stories.comebacks}):
        note = "Of the games that had one leader halfway through, and one winner."
        yield Bars("Comebacks from halfway", rows, note=note)
    means = {
        "Skipped turns": skips.among(stories.games),
        "Lead changes": Sample.of(stories.lead_changes),
    }
    bars = [Bar(name, stats.average(sample)) for name, sample in means.items() if sample.count]
    yield numbers("In an average game", bars, reference=0)
    if stories.leaders.get(HALFWAY):
        held = [stats.rate(stories.leaders.get(stage, Sample())) for stage in STAGES]
        axes = ("Percent of the way through the game", "Leader's win rate")
        table = [[Entry(f"{at}%"), rate_entry(rate)] for at, rate in zip(STAGES, held, strict=True)]
        yield Plot(
            "How safe a lead is",
            plots.lines(STAGES, {"": held}, *axes, percent=True),
            Table("", axes, table),
            "The leader is the side that the game's own estimate favours as a round begins. "
            "A game that is level then is left out. In a short one, several marks share a round.",
        )
    if stories.lead_changes:
        yield Plot(
            "Lead changes in a game",
            plots.histogram({"": stories.lead_changes}, "Lead changes"),
            _counts("Lead changes", stories.lead_changes),
            f"From {words.count(stories.lead_changes.total(), 'game')}.",
        )


def _skill(skill: Skill) -> Section:
    names, blocks = [rung[0] for rung in rungs(skill.is_cooperative)], []
    for ladder in skill.ladders:
        stick, samples = ladder.yardstick, dict(zip(names, ladder.rungs, strict=True))
        level = "with no move at random" if skill.is_cooperative else "when all play equally well"
        note = f"The dashed line is the {stick.noun} {level}."
        note += " A draw counts as a shared win." * (stick is RESULTS)
        title = f"{ladder.subject}: {stick.noun}"
        blocks.append(measured(title, stick, samples, ladder.rate(2).value, note))
    chosen = "some of its moves are made" if skill.is_cooperative else "some are made to choose"
    intro = (
        f"Every seat has the {skill.bot} bot, and {chosen} at random. "
        "The further apart the marks, the more skill counts. In a game of pure luck they line up."
    )
    return Section("skill", "Skill against luck", blocks, intro)
