"""Adds to a complaint about a set-up the change that was measured to ease it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rumpus.lab.figures import words
from rumpus.lab.figures.levers import SHIPPED, Lever, Levers, Symptom
from rumpus.lab.figures.metrics import Metric
from rumpus.lab.findings.remarks import NOTICEABLE, Remark, level_of


@dataclass(frozen=True)
class Complaint(Remark):
    """A remark about one figure, which some option may move."""

    symptom: Symptom | None = None


def complaint(weight: float, headline: str, detail: str, section: str, about: Symptom) -> Remark:
    symptom = about if weight >= NOTICEABLE else None
    return Complaint(level_of(weight), headline, detail, section, weight, symptom=symptom)


def symptoms(remarks: Iterable[Remark]) -> list[Symptom]:
    return [each.symptom for each in remarks if isinstance(each, Complaint) and each.symptom]


def with_levers(remarks: Iterable[Remark], levers: Levers) -> Iterator[Remark]:
    for remark in remarks:
        if isinstance(remark, Complaint) and remark.symptom and levers.screened:
            yield replace(remark, detail=f"{remark.detail} {_advice(remark.symptom, levers)}")
        else:
            yield remark


def _advice(symptom: Symptom, levers: Levers) -> str:
    helping = [lever for lever in levers.tried_for(symptom) if lever.helps]
    if not helping:
        tried = words.count(len(levers.screened), "single change")
        games = words.counts([each.games for each in levers.screened.values()], "game")
        return f"Of {tried}, tried in {games} each, none was found to take a third off it."
    metric, (best, *others) = symptom.metric, helping
    new = metric.read(best.after, 1)
    measured = f"{metric.amount(new.value)} ({metric.span(new)}), in {new.games:,} fresh games"
    if best.name == SHIPPED:
        advice = f"Your changes to the sheets are a cause: without them it is {measured}."
    else:
        advice = f"With {best.name} it is {measured}."
    if effects := [_moved(best, other) for other in best.side_effects]:
        advice += f" That also changes {words.listed(effects)}."
    if harmless := [lever.name for lever in others if not lever.side_effects]:
        advice += f" Another way is {words.listed(harmless)}."
    return advice


def _moved(lever: Lever, metric: Metric) -> str:
    old, new = (metric.read(each, 1).value for each in (lever.before, lever.after))
    return f"“{metric.label}” from {metric.show(old)} to {metric.amount(new)}"
