"""The sections of a report on one set-up."""

from collections.abc import Iterator, Mapping
from functools import partial

from rumpus.engine.state import CAP
from rumpus.lab import stats
from rumpus.lab.experiments.study import Study
from rumpus.lab.figures import words
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.skill import RUNGS, Skill
from rumpus.lab.findings import on_setup
from rumpus.lab.report import of_counts, of_levers, of_parts, plots, replays
from rumpus.lab.report.blocks import (
    EVEN_LINE,
    Bar,
    Bars,
    Block,
    Entry,
    Plot,
    Section,
    Table,
    rate_entry,
    rates,
)
from rumpus.lab.running.watching import FLOW, HALFWAY, SKIPPED, STAGES, Stories
from rumpus.lab.stats import Sample

numbers = partial(Bars, show=words.number, span=words.number_span, limits=None)


def sections(study: Study) -> list[Section]:
    main = study.main
    if not main.games:
        return []
    parts = [of_parts.section({"": study.causes}), of_parts.pairs({"": study.pairs})]
    whole = [
        of_levers.section(study.levers),
        Section("wins", "Who wins", list(_wins(main))),
        Section("length", "Length", list(_length(main))),
        Section("endings", "How games end", list(_endings(main))),
        Section("flow", "Leads and setbacks", list(_flow(main.totals.stories))),
        _skill(study.skill),
    ]
    first = [*parts, *whole] if study.causes.changes else [*whole, *parts]
    return [*first, of_counts.section(main), replays.odd_games(main)]


def _wins(simulation: Simulation) -> Iterator[Block]:
    game = simulation.job.game
    by_side = "By role" if game.has_roles else "By seat"
    even = simulation.even_share
    if game.has_roles or on_setup.seats_tell_more(simulation):
        yield from _shares(by_side, simulation.by_side(), even)
    yield from _shares("By order of play", _order(simulation), even)
    if len(bots := simulation.by_bot()) > 1 and game.has_roles:
        note = "Bots keep their roles, so this mixes the strength of a bot with that of its role."
        yield Bars("By bot", rates(bots), note=note)
    else:
        yield from _shares("By bot, for each seat that it has", bots, even)
    yield from _shares(f"By {game.loadout_noun}", simulation.by_loadout(), even)
    if 0 < simulation.ended_by(CAP).value < 1:
        whole = simulation.uncapped()
        yield from _shares(f"{by_side}, in games not cut short", whole.by_side(), whole.even_share)


def _order(simulation: Simulation) -> dict[str, Sample]:
    """Roles are kept apart, or the one that mostly starts would pass for the first turn."""
    if not simulation.job.game.has_roles:
        places = enumerate(simulation.by_order())
        return {f"Plays {words.ordinal(place)}": sample for place, sample in places}
    return {
        f"{name}, {when}": simulation.when_opening(side, opens)
        for side, name in zip(sorted({*simulation.sides}), simulation.by_side(), strict=True)
        for when, opens in (("going first", True), ("not going first", False))
    }


def _shares(title: str, samples: Mapping[str, Sample], even: float) -> Iterator[Bars]:
    if len(rows := rates(samples)) > 1:
        yield Bars(title, rows, reference=even, note=EVEN_LINE)


def _length(simulation: Simulation) -> Iterator[Block]:
    rounds, games = simulation.rounds(), simulation.games
    series = {"Played to the end": simulation.rounds(capped=False)}
    if capped := simulation.rounds(capped=True):
        series["Cut short"] = capped
    yield Plot(
        "Rounds in a game",
        plots.histogram(series, "Rounds"),
        _counts("Rounds", rounds),
        f"The shortest of {games:,} took {min(rounds)}, and the longest {max(rounds)}.",
    )
    marks = {"1 in 10": 10, "Half": 50, "9 in 10": 90, "99 in 100": 99}
    rows = [Bar(f"{name} end within", stats.quantile(rounds, at)) for name, at in marks.items()]
    decisions = words.number(simulation.totals.decisions / games)
    yield numbers(
        "Short and long games, in rounds",
        [*rows, Bar("Average", stats.average(Sample.of(rounds)))],
        limits=(0, max(*rounds, 1)),
        note=f"In an average game, the players have a choice of moves {decisions} times.",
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
    games, tied, unwon = simulation.games, simulation.tied(), simulation.unwon()
    outright = stats.share(round(games * (1 - tied.value - unwon.value)), games)
    results = {"One side wins": outright, "The win is shared": tied, "Nobody wins": unwon}
    yield Bars("By result", [Bar(*result) for result in results.items()])


def _flow(stories: Stories) -> Iterator[Block]:
    if not stories.games:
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
    blocks = [
        Bars(
            f"{ladder.subject}: win rate",
            [Bar(rung[0], ladder.rate(at)) for at, rung in enumerate(RUNGS)],
            reference=ladder.rate(2).value,
            note="The dashed line is the win rate when all play equally well.",
        )
        for ladder in skill.ladders
    ]
    intro = (
        f"Every seat has the {skill.bot} bot, and some are made to choose at random. "
        "The further apart the marks, the more skill counts. In a game of pure luck they line up."
    )
    return Section("skill", "Skill against luck", blocks, intro)
