"""What a tuning aims at, such as `first=50%`, `median 8 rounds` or `cap under 2%`."""

import re
from dataclasses import dataclass
from math import inf

from rumpus.engine.errors import SetupError, suggest
from rumpus.engine.events import Json
from rumpus.lab.figures import metrics, words
from rumpus.lab.figures.metrics import Metric
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.findings.remarks import Remark
from rumpus.lab.running.job import Job

RATE_TOLERANCE = 0.025
MEAN_TOLERANCE = 0.05  # of the target
FILLER = {
    *("win", "wins", "rate", "round", "rounds", "turns", "length", "long", "game", "games", "time"),
    *("of", "the", "a", "s", "all", "in", "to", "is", "be", "should", "last", "lasts", "takes"),
    *("about", "around", "roughly", "point", "points"),
}
PLAIN_WORDS = {
    r"\b(at least|no (less|fewer) than)\b": ">=",
    r"\b(at most|no more than)\b": "<=",
    r"\b(more than|above)\b": ">",
    r"\b((less|fewer) than|below)\b": "<",
    r"\s*per ?cent\b": "%",
    r"\bbetween\s+([-−]?\d[\d.]*\s*%?)\s+and\b": r"\1 to",
    r"\bhalf(?= (of )?the\b)": "50%",
    "[–−]": "-",
    r"\.$": "",
}
OTHER_NAMES = {
    **{"first-player": "first", "average": "mean", "draw": "draws", "drawn": "draws"},
    **dict.fromkeys(["player", "we", "team"], "players"),
    **dict.fromkeys(["average-score", "players-score", "player-scores", "scores"], "score"),
    **dict.fromkeys(["first-player-score", "first-player-scores"], "first-score"),
}
FORM = re.compile(
    r"(?P<name>.*?)\s*(?P<bound><=?|>=?|=|\bunder\b|\bover\b|\s)\s*"
    r"(?P<low>-?\d+(?:\.\d+)?)\s*(?P<sign>%?)"
    r"(?:\s*(?:\.\.|-|to)\s*(?P<high>-?\d+(?:\.\d+)?)\s*(?P<last>%?))?(?P<rest>[^\d=<>%.,]*)"
)


@dataclass(frozen=True)
class Target:
    text: str
    metric: Metric
    low: float
    high: float

    @property
    def tolerance(self) -> float:
        """A miss of this size counts as much for every target. A single value allows it."""
        aim = self.high if self.high < inf else self.low
        return max(MEAN_TOLERANCE * abs(aim), 0.05) if self.metric.unit else RATE_TOLERANCE

    def miss(self, simulation: Simulation) -> float:
        estimate = self.metric.read(simulation, 1)
        outside = max(self.low - estimate.value, estimate.value - self.high, 0)
        return outside / self.tolerance if estimate.games else inf

    def is_met(self, simulation: Simulation) -> bool:
        return self.miss(simulation) <= (1 if self.low == self.high else 0)

    def verdict(self, before: Simulation, after: Simulation, is_fresh: bool) -> Remark:
        metric, met = self.metric, self.is_met(after)
        new, old = metric.read(after, 1), metric.read(before, 1)
        games = words.count(new.games, "fresh game" if is_fresh else "game")
        detail = f"{metric.label}: {metric.amount(new.value)} ({metric.span(new)}) in {games}"
        detail += f", from {metric.show(old.value)} before." if old.games else "."
        if not is_fresh:
            headline = f"The target “{self.text}” seems {'met' if met else 'missed'}."
            detail += " Those games picked it as the best, so they flatter it."
            return Remark("note", headline, detail, "result")
        slack = self.tolerance if self.low == self.high else 0
        if slack:
            detail += f" Within {metric.gap(slack, signed=False)} {metric.gap_unit} counts as met."
        if any(new.low < bound < new.high for bound in (self.low - slack, self.high + slack)):
            detail += " It is close, so more games could change this verdict."
        headline = f"The target “{self.text}” is {'met' if met else 'missed'}."
        return Remark("fine" if met else "problem", headline, detail, "result")

    def to_json(self, before: Simulation, after: Simulation) -> Json:
        estimate, old = self.metric.read(after, 1), self.metric.read(before, 1)
        return {
            "target": self.text,
            "metric": self.metric.key,
            "before": old.value if old.games else None,
            "value": estimate.value,
            "interval": estimate.interval,
            "games": estimate.games,
            "met": self.is_met(after),
        }


def read_target(job: Job, text: str) -> Target:
    plain = text.strip()
    for said, meant in PLAIN_WORDS.items():
        plain = re.sub(said, meant, plain, flags=re.IGNORECASE)
    found = FORM.fullmatch(plain)
    if not found:
        raise SetupError(f"A target is like first=50%, median=6..8 or cap<2%, not {text!r:.80}.")
    metric = _metric(job, f"{found['name']} {found['rest']}")
    low, high = float(found["low"]), float(found["high"] or found["low"])
    in_percent = bool(found["sign"] or found["last"])
    if in_percent and not metric.unit:
        low, high = low / 100, high / 100
    if low > high or (low < 0 and not metric.signed) or (in_percent if metric.unit else high > 1):
        kind = f"a number of {metric.unit}" if metric.unit else "a rate with its sign, such as 60%"
        raise SetupError(f"The target {text!r:.80} needs {kind}, or a range that runs upward.")
    if found["bound"] in ("<", "<=", "under"):
        low = -inf
    if found["bound"] in (">", ">=", "over"):
        high = inf
    return Target(text, metric, low, high)


def _metric(job: Job, name: str) -> Metric:
    """By its key, or by its label in a report."""
    figures = metrics.tunable(job)
    known = {metric.key: metric for metric in figures}
    said = metrics.slug(name)
    gist = _gist(said) or ("median" if "round" in said else "")
    by_gist = {_gist(title): each for each in figures for title in (each.label, each.key)}
    if not gist and job.is_cooperative and "win" in said:
        gist = metrics.TOGETHER.key
    metric = known.get(said) or (
        gist and (by_gist.get(OTHER_NAMES.get(gist, "")) or by_gist.get(gist))
    )
    if not metric:
        raise SetupError(
            f"There is no figure {name.strip()!r:.80} to aim at. {suggest(gist, known, 20)}"
        )
    return metric


def _gist(name: str) -> str:
    return "-".join(word for word in metrics.slug(name).split("-") if word not in FILLER)
