"""Remarks on single cards, units and weapons: one for each changed row, and any other suspects."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import sqrt
from statistics import median

from rumpus.lab import stats
from rumpus.lab.designs.changes import Change
from rumpus.lab.figures import words
from rumpus.lab.figures.item_effects import Causes, Effect
from rumpus.lab.figures.peers import MARGIN
from rumpus.lab.findings import on_plays
from rumpus.lab.findings.remarks import SERIOUS, Remark, level_of

WEAK = 0.4  # players can leave a weak item alone, but nobody can ignore a strong one
MOST_CHEAPNESS = 3
VAGUE = 0.08  # an interval wider than this is no verdict, and a run of the usual size has none
MOST_CELLS = 4
MOST_LETTERS = 60
SECTION = "causes"


def verdicts(causes: Causes, sides: int) -> Iterator[Remark]:
    effects, is_clear = causes.effects, True
    for effect in effects:
        if effect.change:
            yield _about(effect.change, _verdict(effect, effects, sides))
        plays_as_before = not effect.change or effect.change.is_wording
        suspect = effect.out_of_line or on_plays.finding(effect, effects)
        if causes.others and plays_as_before and suspect:
            is_clear = False
            yield _accusation(effect, effects, sides)
    for change, reason in causes.untried:
        yield _about(change, _untried(change, reason))
    if effects and is_clear and not any(effect.changed or effect.out_of_line for effect in effects):
        yield _all_clear(effects)


def _about(change: Change, remark: Remark) -> Remark:
    detail = " ".join(filter(None, [_what_changed(change), remark.detail, *change.notes]))
    return replace(remark, detail=detail, changed=True)


def _verdict(effect: Effect, effects: Sequence[Effect], sides: int) -> Remark:
    name, detail, excess = effect.trial.item, _detail(effect), effect.excess
    if effect.gone:
        is_deleted = effect.change and effect.change.kind == "deleted"
        state = "is out of the game" if is_deleted else "could be tried only as it was"
        return Remark("note", f"{name} {state}.", detail, SECTION)
    if effect.change and effect.change.is_wording:
        return Remark("note", _as_before(name), detail, SECTION)
    if effect.out_of_line or on_plays.finding(effect, effects):
        return _accusation(effect, effects, sides)
    if excess is None:
        return Remark("note", f"{name} has too few peers to judge by.", detail, SECTION)
    if effect.trial.held:
        unseen = effect.gauge.points(max(abs(excess.low), abs(excess.high)), signed=False)
        mark = "that average" if effect.trial.cost is None else "a fair buy"
        detail += f" It may be up to {unseen} points from {mark}."
    headline, answer = f"{name} is not detectably out of line.", "It looks about right."
    if excess.high - excess.low > VAGUE:
        headline, answer = f"{name} needs more games for a verdict.", "Run it for longer."
    verdict = Remark("note", headline, f"{answer} {detail}", SECTION)
    return on_plays.beside(verdict, effect, effects)


def _untried(change: Change, reason: str) -> Remark:
    name = change.label
    if change.is_wording:
        return Remark("note", _as_before(name), "")
    if change.kind == "deleted":
        return Remark("note", f"{name} is out of the game, with no verdict of its own.", reason)
    return Remark("note", f"{name} has no verdict of its own.", reason)


def _as_before(name: str) -> str:
    return f"{name} plays as before: only its wording changed."


def _all_clear(effects: Sequence[Effect]) -> Remark:
    unseen = MARGIN + median(stats.detectable(each.best, each.family or 1) for each in effects)
    detail = (
        f"Each had at least {words.count(min(each.best.games for each in effects), 'game')}. A gap "
        f"under about {effects[0].gauge.points(unseen, signed=False)} points of "
        f"{effects[0].gauge.noun} could have gone unseen."
    )
    headline = f"None of the {len(effects)} parts tested is detectably out of line."
    return Remark("fine" if unseen <= SERIOUS else "note", headline, detail, SECTION)


def _accusation(effect: Effect, effects: Sequence[Effect], sides: int) -> Remark:
    least = effect.out_of_line
    weight = abs(least) * sqrt(sides / 2) * (_cheapness(effect, effects) if least > 0 else WEAK)
    verdict = Remark(level_of(weight), _headline(effect, weight), _detail(effect), SECTION, weight)
    return on_plays.beside(verdict, effect, effects)


def _cheapness(effect: Effect, effects: Sequence[Effect]) -> float:
    """An edge is worse the less it costs, because a player can buy more of it."""
    if effect.trial.cost is None:
        return 1
    usual = median(each.trial.cost for each in effects if each.trial.cost is not None)
    if effect.trial.cost <= 0:
        return MOST_CHEAPNESS
    return min(sqrt(max(usual / effect.trial.cost, 1)), MOST_CHEAPNESS)


def _headline(effect: Effect, weight: float) -> str:
    trial, strong, much = effect.trial, effect.out_of_line > 0, "far "
    if trial.cost is not None:
        verdict = "too good for its price" if strong else "poor for its price"
        much = "far " if strong else "very "
    elif trial.held:
        verdict = "stronger than its peers" if strong else "weaker than its peers"
    else:
        verdict = f"{'kinder' if strong else 'harsher'} than any of its peers"
    still = effect.before and effect.before.out_of_line * effect.out_of_line > 0
    return f"{trial.item} is {'still ' if still else ''}{much * (weight >= SERIOUS)}{verdict}."


def _detail(effect: Effect) -> str:
    trial, best = effect.trial, effect.best
    cause = "Getting it"
    if trial.cost is not None:
        spent = f"{words.number(trial.cost)} {trial.currency}".strip()
        cause = f"Spending {spent} on it instead of on what a player would usually buy"
    parts = [
        f"{cause} {'used to move' if effect.gone else 'moves'} a player's {effect.gauge.noun} "
        f"by {effect.gauge.points(best.value)} points ({effect.gauge.span(best)}), "
        f"in {words.count(best.games, 'game')}."
    ]
    if each := effect.per_cost:
        gain = words.number(each.value * effect.gauge.in_points, True)
        parts.append(f"That is {gain} for each {trial.currency}.")
    if trial.how:
        parts.append(trial.how)
    if effect.before:
        was = effect.before.best
        parts.append(f"Before, it was {effect.gauge.points(was.value)} ({effect.gauge.span(was)}).")
    if trial.cost is None and not effect.gone and (usual := effect.usual):
        worst, kindest = map(effect.gauge.points, effect.mark.span)
        parts.append(
            f"The average among the {trial.group.lower()} is {effect.gauge.points(usual.value)}."
            if trial.held
            else f"Its peers run from {worst} to {kindest}."
        )
    return " ".join(parts)


def _what_changed(change: Change) -> str:
    if change.kind != "changed":
        did = "added it to" if change.kind == "new" else "deleted it from"
        return f"You {did} the {change.sheet.name}."
    cells = [
        column.replace("_", " ")
        + ("" if column in change.sheet.prose else f" from {_cell(old)} to {_cell(new)}")
        for column, (old, new) in change.cells.items()
    ]
    return f"You changed its {words.listed(cells, MOST_CELLS)}."


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:g}".replace("-", words.MINUS)
    text = "; ".join(map(str, value)) if isinstance(value, list) else str(value or "")
    text = text if len(text) <= MOST_LETTERS else f"{text[: MOST_LETTERS - 1]}…"
    return f"“{text}”" if text else "nothing"
