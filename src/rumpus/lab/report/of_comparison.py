"""The sections of reports on several set-ups: a comparison, a sweep, a round robin, a tuning."""

from collections.abc import Iterator
from math import isfinite

from rumpus.lab.designs.variants import name_point, show_value
from rumpus.lab.experiments.comparison import Comparison, Gap
from rumpus.lab.experiments.league import League
from rumpus.lab.experiments.tuning import Tuning
from rumpus.lab.figures import metrics, words
from rumpus.lab.figures.metrics import Metric
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.report import of_parts, plots, replays
from rumpus.lab.report.blocks import (
    EVEN_LINE,
    NOTHING,
    Bar,
    Bars,
    Block,
    Entry,
    Plot,
    Section,
    Table,
    metric_bars,
    number_entry,
    rate_entry,
)
from rumpus.lab.stats import Estimate

MOST_TRIES_SHOWN = 30


def sections(comparison: Comparison) -> list[Section]:
    names = comparison.names if len(comparison.names) > 2 else ["", ""]
    found = [
        of_parts.section({names[at]: each for at, each in comparison.causes.items()}),
        of_parts.pairs({names[at]: each for at, each in comparison.pairs.items()}),
    ]
    if comparison.knobs:
        found.append(
            Section("plots", "The sweep", [_plot(comparison, m) for m in comparison.metrics])
        )
    intro = (
        f"How far each figure is above (+) or below ({words.MINUS}) that of "
        f"“{comparison.names[comparison.baseline]}”. A range that crosses the dashed line may be "
        "chance. The ranges are wide enough that if nothing really differs, at most 1 report in 20 "
        "claims that something does."
    )
    found.append(
        Section("differences", "What changes in whole games", list(_differences(comparison)), intro)
    )
    if not comparison.knobs:
        blocks = [_side_by_side(comparison, metric) for metric in comparison.metrics]
        found.append(Section("figures", "Side by side", blocks))
    found.append(Section("scores", "Mean scores", list(_scores(comparison))))
    if not comparison.knobs:
        found.append(replays.odd_games(comparison.variants[-1], f"From {comparison.names[-1]}."))
    return found


def _scores(comparison: Comparison) -> Iterator[Table]:
    if scores := comparison.scores():
        rows = [
            [
                Entry(name),
                *(number_entry(row[at]) if row[at].games else NOTHING for row in scores.values()),
            ]
            for at, name in enumerate(comparison.names)
        ]
        yield Table("In each variant", ["", *scores], rows)


def _differences(comparison: Comparison) -> Iterator[Block]:
    for metric in comparison.metrics:
        gaps = [gap for gap in comparison.gaps if gap.metric is metric]
        if rows := [_gap(comparison.names[gap.variant], gap) for gap in gaps]:
            title = f"{metric.label}: change in {metric.gap_unit}"
            yield Bars(title, rows, metric.gap, metric.gap_span, 0, limits=None)


def _gap(name: str, gap: Gap) -> Bar:
    note = "Higher" if gap.difference.value > 0 else "Lower"
    if not gap.detected:
        note = "No clear difference"
        if gap.detectable > 0 and isfinite(gap.detectable):
            note += f"; under {gap.metric.gap(gap.detectable, signed=False)} could go unseen"
    return Bar(name, gap.difference, note, "strong" if gap.detected else "")


def _side_by_side(comparison: Comparison, metric: Metric) -> Bars:
    read = zip(
        comparison.names, (metric.read(each, 1) for each in comparison.variants), strict=True
    )
    return metric_bars(metric, [Bar(name, estimate) for name, estimate in read])


def _plot(comparison: Comparison, metric: Metric) -> Plot:
    first, *others = comparison.knobs
    estimates = [metric.read(variant, 1) for variant in comparison.variants]
    names = [name_point({knob.key: value}) for knob in others for value in knob.values] or [""]
    series = {name: estimates[at :: len(names)] for at, name in enumerate(names)}
    places = [show_value(value) if type(value) is bool else value for value in first.values]
    games = words.counts([each.games for each in estimates if each.games], "game")
    axis = metric.unit.capitalize() or "Percent"
    rows = [
        [Entry(show_value(value)), *(_entry(metric, line[at]) for line in series.values())]
        for at, value in enumerate(first.values)
    ]
    return Plot(
        metric.label,
        plots.lines(places, series, first.key, axis, percent=not metric.unit),
        Table("", [first.key, *(name or axis for name in names)], rows),
        f"Each mark is from {games}.",
    )


def _entry(metric: Metric, estimate: Estimate, tone: str = "") -> Entry:
    if not estimate.games:
        return NOTHING
    return Entry(
        metric.show(estimate.value),
        f"{metric.span(estimate)}, {words.count(estimate.games, 'game')}",
        tone,
    )


def league_sections(league: League) -> list[Section]:
    even, ranking = league.even, league.ranking
    standings = [
        Bar(league.names[at], league.rate(at), tone="strong" * bool(league.rate(at).beyond(even)))
        for at in ranking
    ]
    everything = league.merged()
    flow = [
        Bar(metric.label, metric.read(everything, 1))
        for metric in (metrics.FIRST, metrics.ending("cap"), *metrics.undecided([everything]))
    ]

    def match(entrant: int, rival: int) -> Entry:
        if entrant == rival:
            return Entry("")
        rate = league.rate(entrant, rival)
        beyond = rate.beyond(even)
        return rate_entry(rate, "more" if beyond > 0 else "less" if beyond else "")

    rows = [[Entry(league.names[at]), *(match(at, rival) for rival in ranking)] for at in ranking]
    intro = (
        "Each pair plays half its games from each seat. The ranges of their win rates are wide "
        "enough that all hold together 95 times in 100."
    )
    columns = ["", *(league.names[at] for at in ranking)]
    blocks = [
        Bars("Win rate against all the others", standings, reference=even, note=EVEN_LINE),
        Bars("All games", flow),
    ]
    return [
        Section("standings", "Standings", blocks, intro),
        Section(
            "matches",
            "Each match",
            [Table("How often the one on the left beats the one above", columns, rows)],
        ),
    ]


def tuning_sections(tuning: Tuning) -> list[Section]:
    def figures(simulation: Simulation) -> list[Entry]:
        return [
            _entry(
                target.metric, target.metric.read(simulation, 1), "more" * target.is_met(simulation)
            )
            for target in tuning.targets
        ]

    columns = ["", *(each.metric.label for each in tuning.targets)]
    confirmed = [
        [Entry("Before"), *figures(tuning.before)],
        [Entry(name_point(tuning.changes)), *figures(tuning.after)],
    ]
    tried = [[Entry(name), *figures(each)] for name, each in tuning.searched.items()]
    aims = words.listed([f"“{target.text}”" for target in tuning.targets], len(tuning.targets))
    if tuning.is_fresh:
        result = Table("In fresh games", columns, confirmed, "A shaded figure meets its target.")
    else:
        note = "The run was stopped before it could be played again, so it may only be lucky."
        result = Table("Unconfirmed: the search's own games", columns, confirmed[1:], note)
    shown = tried[:MOST_TRIES_SHOWN]
    title = f"The best {len(shown)} of {len(tried):,}" if shown != tried else "Best first"
    caution = "The best of many tries are partly lucky, so these figures flatter them."
    return [
        Section("result", "The result", [result], f"The aim was {aims}."),
        Section("search", "The search", [Table(title, columns, shown)], caution),
    ]
