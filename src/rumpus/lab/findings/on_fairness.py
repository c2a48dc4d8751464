"""Remarks on whether sides, seats, the order of play and loadouts are even.

They follow what the game is played for. A claim needs an interval that is widened for all `CHECKS`.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from math import sqrt

from rumpus.lab import stats
from rumpus.lab.figures import metrics, words
from rumpus.lab.figures.levers import Symptom
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.yardsticks import SCORE, WINS
from rumpus.lab.findings.on_levers import complaint
from rumpus.lab.findings.remarks import CHECKS, FEW, NOTICEABLE, Remark
from rumpus.lab.stats import Sample

Reader = Callable[[Simulation], Mapping[str, Sample]]


def fairness(simulation: Simulation) -> Iterator[Remark]:
    for remark in _fairness(simulation.aim):
        yield replace(remark, section="scores") if simulation.aim.yardstick is SCORE else remark


def _fairness(simulation: Simulation) -> Iterator[Remark]:
    job, stick = simulation.job, simulation.yardstick
    if job.game.has_roles:
        yield from _uneven(simulation, Simulation.by_side, "The sides are evenly matched.")
        yield from _opening(simulation)
    else:
        yield from _uneven(simulation, _by_place, "The order of play is fair.")
        if not simulation.has_opener:
            yield from _uneven(simulation, Simulation.by_side, "The seats are evenly matched.")
        elif simulation.seats_tell_more:
            seats = _uneven(simulation, Simulation.by_side, "")
            yield from (remark for remark in seats if remark.weight)
    noun = job.game.loadout_noun
    yield from _uneven(simulation, Simulation.by_loadout, f"The {noun}s are evenly matched.")
    if len(bots := simulation.by_bot()) > 1:
        figures = "; ".join(f"{name} {stick.said(sample)}" for name, sample in bots.items())
        caution = "Bots do not change roles, so this tilts the sides." * job.game.has_roles
        detail = f"Their {stick.noun}s, for each seat: {figures}. {caution}".strip()
        yield Remark("note", "The seats have different bots.", detail + _draws(simulation), "wins")


def _by_place(simulation: Simulation) -> dict[str, Sample]:
    places = enumerate(simulation.by_order())
    return {f"Whoever plays {words.ordinal(place)}": sample for place, sample in places}


def _draws(simulation: Simulation) -> str:
    if simulation.yardstick is SCORE or not simulation.has_unwon_draws:
        return ""
    return f" Draws are {words.percent(simulation.drawn().value)} of games."


def _uneven(simulation: Simulation, read: Reader, if_even: str) -> Iterator[Remark]:
    samples, stick = read(simulation), simulation.yardstick
    if len(samples) < 2 or not all(sample.count for sample in samples.values()):
        return
    even, stake = simulation.even_share, simulation.stake
    # A game's scores may rise and fall together, so each is set against that game's average.
    judged, mark = (read(simulation.leads), 0.0) if stick is SCORE else (samples, even)
    gaps = {name: stick.estimate(sample, CHECKS).beyond(mark) for name, sample in judged.items()}
    # Of two sides that are equally far from even, name the stronger.
    name = max(gaps, key=lambda name: max(gaps[name], -gaps[name] * 0.8))
    games, share = f"{samples[name].count:,} games", stick.show(even)
    fair = "the average score" if stick is SCORE else "an even share"
    if gaps[name]:
        weight = abs(gaps[name]) / stake * sqrt(len(samples) / 2)
        size = "a slight" if weight < NOTICEABLE else "an" if gaps[name] > 0 else "a"
        edge = "edge" if gaps[name] > 0 else "handicap"
        has = "have" if name.endswith("s") else "has"
        detail = (
            f"{words.opening(fair)} is {share}, and {'their' if stick is SCORE else 'the'} "
            f"{stick.noun} is {stick.said(samples[name])} in {games}.{_draws(simulation)}"
        )
        symptom = Symptom(metrics.win_rate(name, read), is_win_rate=True)
        if stick is SCORE:
            symptom = Symptom(metrics.lead(name, read))
        yield complaint(weight, f"{name} {has} {size} {edge}.", detail, "wins", symptom)
        return
    figures = [stick.estimate(sample) for sample in judged.values()]
    most = max(max(each.high - mark, mark - each.low) for each in figures)
    within = words.number(most) if stick is SCORE else f"{words.points(most, signed=False)} points"
    detail = (
        f"No detectable difference in {games}: each is within {within} of {fair}, {share}."
        f"{_draws(simulation)}"
    )
    # Chips add up over a session, so even a small lean in score is not called fair.
    leans = stick is SCORE and any(each.beyond(mark) for each in figures)
    if most <= FEW * stake and not leans:
        yield Remark("fine", if_even, detail, "wins")
    else:
        question = f"More games are needed to tell if {if_even[:1].lower()}{if_even[1:]}"
        yield Remark("note", question, detail, "wins")


def _opening(simulation: Simulation) -> Iterator[Remark]:
    """Where roles differ, the first turn is judged within one role."""
    first, later = (simulation.when_opening(simulation.sides[0], opens) for opens in (True, False))
    if not first.count or not later.count:
        return
    stick, stake = simulation.yardstick, simulation.stake
    gap = stats.difference(stick.estimate(first, CHECKS), stick.estimate(later, CHECKS))
    detail = (
        f"The {words.whose(next(iter(simulation.by_side())))} {stick.noun} is "
        f"{stick.said(first)} when going first, and {stick.said(later)} when not."
    )
    if beyond := gap.beyond(0):
        headline = f"Going first {'helps' if beyond > 0 else 'hurts'}."
        worth = metrics.FIRST_TURN if stick is WINS else metrics.FIRST_TURN_SCORE
        detail += f" So it is worth {worth.amount(worth.read(simulation, 1).value)}."
        yield complaint(abs(beyond) / stake / 2, headline, detail, "wins", Symptom(worth))
    elif stats.difference(stick.estimate(first), stick.estimate(later)).reach <= 2 * FEW * stake:
        yield Remark("fine", "Going first makes no detectable difference.", detail, "wins")
    else:
        yield Remark("note", "More games are needed to tell if going first helps.", detail, "wins")
