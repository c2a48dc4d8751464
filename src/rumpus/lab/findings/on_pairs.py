"""Remarks on pairs of cards, from confirmed experiments only."""

from collections.abc import Iterator
from math import sqrt

from rumpus.lab.figures.pairs import Pair, Pairs
from rumpus.lab.findings.remarks import NOTICEABLE, SERIOUS, Remark, level_of


def combinations(pairs: Pairs, sides: int) -> Iterator[Remark]:
    strong = [pair for pair in pairs.confirmed if pair.edge]
    for pair in strong:
        weight = pair.edge * sqrt(sides / 2)
        degree = "far " if weight >= SERIOUS else "a little " if weight < NOTICEABLE else ""
        headline = f"{_named(pair)} are {degree}stronger together than apart."
        yield Remark(level_of(weight), headline, _detail(pair), "pairs", weight, pair.changed)
    if strong or not pairs.confirmed:
        return
    best = max(pairs.confirmed, key=lambda pair: pair.extra.high)
    if pairs.screened == 1:
        headline = f"{_named(best)} are not detectably stronger together than apart."
        yield Remark("note", headline, _detail(best), "pairs")
        return
    headline = f"None of the {pairs.screened:,} pairs tried is detectably stronger together."
    detail = f"The likeliest was {_named(best)}. {_detail(best)}"
    if pairs.screened > len(pairs.confirmed):
        detail += (
            f" Only the {len(pairs.confirmed)} most promising pairs were played at length, "
            "so a modest gain could have gone unseen."
        )
    yield Remark("note", headline, detail, "pairs")


def _named(pair: Pair) -> str:
    return " and ".join(pair.items)


def _detail(pair: Pair) -> str:
    gauge = pair.gauge
    first, second, both = (gauge.points(each.value) for each in (*pair.alone, pair.together))
    return (
        f"Holding both moves a player's {gauge.noun} by {both} points, "
        f"and one without the other by {first} and {second}. So the pairing itself is worth "
        f"{gauge.points(pair.extra.value)} ({gauge.span(pair.extra)}), "
        f"in {pair.extra.games:,} fresh games."
    )
