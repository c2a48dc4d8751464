"""The sections of a report on what an item should cost."""

from collections.abc import Mapping

from rumpus.lab.experiments.pricing import Pricing
from rumpus.lab.figures.gauge import Gauge
from rumpus.lab.findings.on_price import SECTION
from rumpus.lab.report import plots
from rumpus.lab.report.blocks import Bar, Bars, Block, Entry, Facts, Plot, Section, Table
from rumpus.lab.stats import Estimate

EDGE = "Its edge, in points of {}"


def sections(pricing: Pricing) -> list[Section]:
    quote, item, gauge = pricing.quote, pricing.quote.item, pricing.quote.gauge
    facts = {"It costs": quote.amount(item.price)}
    if quote.fair is not None:
        facts["Nearest to fair" if quote.worth else "Best guess"] = quote.amount(quote.fair)
        if quote.worth and not quote.bound:
            facts["Its worth"] = quote.span
        facts["To try it"] = f"{item.cell}={quote.fair}"
    blocks: list[Block] = [Facts(item.name, facts)]
    if pricing.confirmed:
        rows = [Bar(quote.amount(price), edge) for price, edge in pricing.confirmed.items()]
        note = "The dashed line is a fair buy. To its right, the price is too low."
        title = f"{EDGE.format(gauge.noun)}, on fresh seeds"
        blocks.append(Bars(title, rows, gauge.points, gauge.span, 0, note, None))
    caution = "These games only chose which prices to confirm."
    search = (
        [_plot(pricing.searched, item.sheet.currency, gauge)] if len(pricing.searched) > 1 else []
    )
    return [
        Section(SECTION, "The price", blocks, quote.meaning),
        Section("search", "The search", search, caution),
    ]


def _plot(edges: Mapping[int, Estimate], currency: str, gauge: Gauge) -> Plot:
    axis = f"Price, in {currency}" if currency else "Price"
    title = EDGE.format(gauge.noun)
    points = {title: [edge.scaled(gauge.in_points) for edge in edges.values()]}
    rows = [
        [
            Entry(f"{price:,}"),
            Entry(gauge.points(edge.value), gauge.span(edge)),
            Entry(f"{edge.games:,}"),
        ]
        for price, edge in edges.items()
    ]
    return Plot(
        "Its edge at each price",
        plots.lines(
            list(edges), points, axis, f"Points of {gauge.noun}", percent=False, reference=0
        ),
        Table("", [axis, title, "Games"], rows),
    )
