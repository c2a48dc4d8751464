"""Figures in words, the same on the command line and in reports."""

import re
from collections.abc import Sequence
from math import floor, inf, log10

from rumpus.engine.state import CAP
from rumpus.lab.stats import Estimate

MINUS = "−"
HALF_A_STEP = 0.0005  # of a rate that is shown to a tenth of a percent


def percent(value: float) -> str:
    """What happens now and then is never shown as 0.0%, nor what sometimes fails as 100.0%."""
    if 0 < round(value, 9) < HALF_A_STEP:
        return "<0.1%"
    if 0 < round(1 - value, 9) < HALF_A_STEP:
        return ">99.9%"
    return f"{round(value, 9) + 0.0:.1%}".replace("-", MINUS)


def number(value: float, signed: bool = False) -> str:
    """About three significant figures, without an exponent."""
    if abs(value) == inf:
        return "?"
    size = abs(value)
    places = 0 if size >= 100 or size == int(size) else 1 if size >= 10 else 2 if size >= 0.1 else 3
    if 0 < round(size, 9) < 0.001:
        places = 1 - floor(log10(size))
    return f"{value:{'+' if signed else ''}z,.{places}f}".replace("-", MINUS)


def points(value: float, signed: bool = True) -> str:
    """A difference of rates, in percentage points."""
    return f"{round(value * 100, 1) + 0.0:{'+' if signed else ''}.1f}".replace("-", MINUS)


def rate_span(estimate: Estimate) -> str:
    low, high = min(estimate.low, 1 - 2 * HALF_A_STEP), max(estimate.high, 2 * HALF_A_STEP)
    return f"{low * 100:.1f}–{high:.1%}"


def number_span(estimate: Estimate) -> str:
    joint = " to " if estimate.low < 0 else "–"
    return f"{number(estimate.low)}{joint}{number(estimate.high)}"


def points_span(estimate: Estimate) -> str:
    return f"{points(estimate.low)} to {points(estimate.high)}"


def count(amount: float, noun: str) -> str:
    return f"{number(amount)} {noun}{'' if amount == 1 else 's'}"


def counts(amounts: Sequence[int], noun: str) -> str:
    """One count if they are all alike, and otherwise their range: "156 to 205 games"."""
    least, most = min(amounts, default=0), max(amounts, default=0)
    return f"{least:,} to " * (least < most) + count(most, noun)


def ordinal(place: int) -> str:
    """The word for a place counted from 0."""
    words = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
    return words[place] if place < len(words) else f"number {place + 1}"


def ending(reason: str) -> str:
    return "round limit" if reason == CAP else reason.replace("_", " ").replace("-", " ")


def whose(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def opening(text: str) -> str:
    """With a capital, as it opens a sentence or heads a column."""
    return text[:1].upper() + text[1:]


def in_order(name: str) -> str:
    """A key that sorts d8 before d12."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())


def listed(names: list[str], most: int = 5) -> str:
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
