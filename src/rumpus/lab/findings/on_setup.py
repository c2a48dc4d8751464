"""Turns one set-up's figures into remarks.

A remark claims something only if its interval, widened for all the `CHECKS`, clears the threshold.
The sentence then gives the plain 95% interval, which is the one in the charts.
"""

from collections.abc import Iterator
from math import ceil

from rumpus.engine.state import CAP
from rumpus.lab import stats
from rumpus.lab.figures import metrics, words
from rumpus.lab.figures.levers import Symptom
from rumpus.lab.figures.metrics import Metric
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.skill import Skill
from rumpus.lab.figures.yardsticks import RESULTS
from rumpus.lab.findings.on_cooperation import difficulty
from rumpus.lab.findings.on_fairness import fairness
from rumpus.lab.findings.on_levers import Complaint, complaint
from rumpus.lab.findings.remarks import CHECKS, FEW, NOTICEABLE, Remark
from rumpus.lab.running.watching import HALFWAY
from rumpus.lab.stats import Estimate, Sample

LONG_TAIL = 3  # times the median
RUNAWAY = 0.85


def said(rate: Estimate) -> str:
    return f"{words.percent(rate.value)} ({words.rate_span(rate)})"


def remarks(simulation: Simulation) -> list[Remark]:
    results = difficulty if simulation.job.is_cooperative else fairness
    kinds = (results, length, endings, drama) if simulation.games else ()
    return [remark for kind in kinds for remark in kind(simulation)]


def length(simulation: Simulation) -> Iterator[Remark]:
    rounds, games = simulation.rounds(), simulation.games
    middle = stats.median(rounds)
    detail = (
        f"At least eight games in ten last {stats.percentile(rounds, 10)} to "
        f"{stats.percentile(rounds, 90)} rounds, and the longest of {games:,} took {max(rounds)}."
    )
    if len(rounds) == 1:
        detail = f"So did every one of {words.count(games, 'game')}."
    headline = f"A typical game lasts {words.count(middle, 'round')}."
    yield Remark("note", headline, detail, "length", 1)

    long, soon = max(ceil(LONG_TAIL * middle), 1), int(middle / LONG_TAIL)
    detail = f"{{}} last {words.count(long, 'round')} or more."
    metric = metrics.lasting_at_least(long)
    yield from _common(simulation, metric, 1, "Some games drag on.", detail, "length")
    detail = f"{{}} end within {words.count(soon, 'round')}."
    metric = metrics.ending_within(soon)
    if soon < middle:
        headline = "Some games are over very soon."
        yield from _common(simulation, metric, 1 / 2, headline, detail, "length")


def _common(
    simulation: Simulation, metric: Metric, harm: float, headline: str, detail: str, section: str
) -> Iterator[Remark]:
    """A complaint, if enough games go wrong this way. `harm` is how much of a game it spoils."""
    if (weight := metric.read(simulation, CHECKS).low * harm) >= NOTICEABLE:
        detail = detail.format(f"{said(metric.read(simulation, 1))} of games")
        yield complaint(weight, headline, detail, section, Symptom(metric))


def endings(simulation: Simulation) -> Iterator[Remark]:
    capped = simulation.ended_by(CAP)
    detail = "The round limit, a house rule, cuts short {}."
    headline = "Some games do not end by themselves."
    if found := [*_common(simulation, metrics.ending(CAP), 2 / 3, headline, detail, "endings")]:
        yield from found
    elif capped.value:
        detail = detail.format(f"{said(capped)} of games")
        if capped.high <= FEW:
            yield Remark("fine", "Nearly every game ends by itself.", detail, "endings")
        else:
            yield Remark("note", "Some games reach the round limit.", detail, "endings")
    elif capped.high <= FEW:
        detail = f"None of {capped.games:,} reached a round limit ({words.rate_span(capped)})."
        yield Remark("fine", "Every game ended by itself.", detail, "endings")
    if simulation.job.is_cooperative or simulation.job.game.played_for == "score":
        return
    headline, detail = "In some games nobody wins.", "Everyone loses in {}."
    yield from _common(
        simulation, metrics.all_lose([simulation]), 1 / 3, headline, detail, "endings"
    )
    has_ties = bool(simulation.shared_by_some().value)
    if has_ties:
        detail = "The win is shared in {}."
        yield from _common(simulation, metrics.TIED, 1 / 6, "Ties are common.", detail, "endings")
    if simulation.has_unwon_draws or not has_ties:
        headline, detail = "Draws are common.", "The result is a draw in {}."
        draws = metrics.DRAWN if simulation.has_unwon_draws else metrics.TIED
        found = [*_common(simulation, draws, 1 / 6, headline, detail, "endings")]
        if not found and (drawn := simulation.drawn()).value:
            detail = detail.format(f"{said(drawn)} of games")
            found = [Remark("note", "Some games are drawn.", detail, "endings")]
        yield from found


def drama(simulation: Simulation) -> Iterator[Remark]:
    stories, players = simulation.totals.stories, simulation.job.setup.players
    headline, detail = "Players are wiped out early.", "A player is out by halfway in {}."
    yield from _common(simulation, metrics.OUT_EARLY, 1 / 5, headline, detail, "flow")
    if (skips := metrics.SKIPS.read(simulation, 1)).value:
        turns = max(Sample.of(simulation.rounds()).mean, 1) * players
        weight = max(skips.low, 0) / turns / 5
        detail = (
            f"Each misses {words.number(skips.value / players)} in an average game, and all "
            f"together {words.number(skips.value)} ({words.number_span(skips)})."
        )
        headline = f"Players {'often' if weight >= NOTICEABLE else 'sometimes'} miss a turn."
        yield complaint(weight, headline, detail, "flow", Symptom(metrics.SKIPS))
    if stories.comebacks.count:
        lead = stats.rate(stories.leaders[HALFWAY])
        changes = Sample.of(stories.lead_changes).mean
        detail = (
            f"The lead changes {words.number(changes)} times in an average game. "
            f"The side that is ahead halfway wins {said(lead)} of the time."
        )
        if (weight := stats.rate(stories.leaders[HALFWAY], CHECKS).low - RUNAWAY) > 0:
            headline = "Games are settled by halfway."
            symptom = Symptom(metrics.LEAD_HELD, is_win_rate=True)
            yield Complaint("watch", headline, detail, "flow", weight, symptom=symptom)
        elif stats.rate(stories.comebacks, CHECKS).low > 1 - RUNAWAY:
            yield Remark("fine", "Comebacks happen.", detail, "flow")


def skill_and_luck(skill: Skill) -> Iterator[Remark]:
    for ladder in skill.ladders:
        family = len(skill.ladders)  # these remarks are a question of their own
        gap = stats.difference(ladder.rate(2, family), ladder.rate(0, family))
        gap, stick = gap.scaled(1 / ladder.stake), ladder.yardstick
        whose = f" for the {ladder.subject}" if len(skill.ladders) > 1 else ""
        skilled, random = (f"{stick.verb} {stick.said(ladder.rungs[at])}" for at in (2, 0))
        rivals = "The" if skill.is_cooperative else f"Against other {skill.bot} bots, the"
        detail = f"{rivals} {skill.bot} bot {skilled}. Random play in its place {random}."
        detail += " A draw counts as a shared win." * (stick is RESULTS)
        if gap.low > 0:
            yield Remark("fine", f"Skill pays{whose}.", detail, "skill", gap.low)
        elif gap.high < 2 * FEW:
            headline = f"Luck decides{whose}, or the bot has yet to find a good plan."
            yield Remark("watch", headline, detail, "skill", NOTICEABLE)
        else:
            yield Remark("note", f"Skill has no detectable effect{whose}.", detail, "skill")
