"""What an item should cost, in a designer's words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import isfinite
from typing import Literal

from rumpus.lab.designs.prices import Priced
from rumpus.lab.figures import words
from rumpus.lab.figures.gauge import Gauge
from rumpus.lab.figures.peers import Mark
from rumpus.lab.findings.remarks import Level, Remark
from rumpus.lab.stats import Estimate

SECTION = "price"
VAGUE = 3  # any range narrower than this on each side is still of use


@dataclass(frozen=True)
class Quote:
    """`fair` is the whole price to give an item, and `worth` the exact one, if it was confirmed.

    `checked` is the price that was played most on fresh seeds, with the item's edge there.
    """

    item: Priced
    mark: Mark
    fair: int | None = None
    worth: Estimate | None = None
    checked: tuple[int, Estimate] | None = None
    is_lowest: bool = False
    is_highest: bool = False
    gauge: Gauge = field(default_factory=Gauge)

    @property
    def bound(self) -> Literal["lowest", "highest"] | None:
        """Whether its worth is surely beyond the prices that can be tried."""
        if self.worth and self.fair is not None:
            if self.is_lowest and self.worth.high < self.fair:
                return "lowest"
            if self.is_highest and self.worth.low > self.fair:
                return "highest"
        return None

    @property
    def is_vague(self) -> bool:
        """Whether the price could as well be nothing, or double."""
        low, high = self.interval
        return low is None or high is None or high - low > 2 * max(self.fair or 0, VAGUE)

    @property
    def interval(self) -> list[float | None]:
        """No lower than the lowest price allowed. An end that is not known is `None`."""
        if self.worth is None:
            return [None, None]
        ends = [max(end, self.item.limits[0]) for end in (self.worth.low, self.worth.high)]
        return [round(end, 2) if isfinite(end) else None for end in ends]

    @property
    def span(self) -> str:
        low, high = (
            end if end is None else f"{end:,.1f}".removesuffix(".0") for end in self.interval
        )
        return f"at least {low}" if high is None else f"between {low} and {high}"

    def amount(self, price: int | None) -> str:
        currency = self.item.sheet.currency
        return f"{price:,} {currency.removesuffix('s') if price == 1 else currency}".strip()

    @property
    def meaning(self) -> str:
        if self.mark.trial.cost is not None:
            return "At a fair price, it wins as often as what a player would usually buy instead."
        peers = self.mark.trial.group.lower()
        return f"At a fair price, it helps its owner as much as the other {peers} do on average."


def remarks_on(quote: Quote) -> Iterator[Remark]:
    if quote.fair is None:
        yield Remark("note", f"{quote.item.name} has no price yet.", "No game of it finished.")
        return
    level, headline, detail = _answer(quote)
    if quote.checked:
        price, edge = quote.checked
        detail += (
            f" At {quote.amount(price)} its edge over a fair buy was "
            f"{quote.gauge.points(edge.value)} points of {quote.gauge.noun} "
            f"({quote.gauge.span(edge)}), "
            f"in {words.count(edge.games, 'fresh game')}."
        )
    yield Remark(level, headline, detail, SECTION)
    how = f"{quote.mark.trial.how} {quote.meaning}".strip()
    yield Remark("note", "How it was tried.", how, SECTION)


def _answer(quote: Quote) -> tuple[Level, str, str]:
    name, now, worth = quote.item.name, quote.item.price, quote.worth
    fair, today = quote.amount(quote.fair), f"It costs {quote.amount(now)} now."
    if worth is None:
        return "note", f"{name} may be worth about {fair}.", f"That is not confirmed. {today}"
    if quote.bound == "lowest":
        return (
            "watch",
            f"{name} is a poor buy even at {fair}.",
            f"{today} No price can mend it, so make it stronger.",
        )
    if quote.bound == "highest":
        return (
            "problem",
            f"{name} is too good even at {fair}.",
            f"{today} No higher price can be tried in this set-up, so make it weaker.",
        )
    if quote.is_vague:
        known = (
            f"Its fair price is {quote.span}."
            if quote.interval != [quote.item.limits[0], None]
            else ""
        )
        return (
            "change" if worth.beyond(now) else "note",
            f"{name} may be worth about {fair}, but that is far from sure.",
            f"{known} {today} Its price does too little for so few games to pin it down.".strip(),
        )
    detail = f"Its fair price is {quote.span}."
    if quote.fair == now:
        return "fine", f"{name} should cost {fair}, as it does.", detail
    if not worth.beyond(now):
        return (
            "fine",
            f"{name} should cost about {fair}.",
            f"{detail} {today[:-1]}, which may be right.",
        )
    return "change", f"{name} should cost {fair}, not {now:,}.", detail
