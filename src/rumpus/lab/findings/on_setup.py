"""Turns one set-up's figures into remarks.

A remark claims something only if its interval, widened for all the `CHECKS`, clears the threshold.
The sentence then gives the plain 95% interval, which is the one in the charts.
"""

from collections.abc import Callable, Iterator, Mapping
from math import ceil, sqrt

from rumpus.engine.state import CAP
from rumpus.lab import stats
from rumpus.lab.figures import metrics, words
from rumpus.lab.figures.levers import Symptom
from rumpus.lab.figures.metrics import Metric
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.skill import Skill
from rumpus.lab.findings.on_levers import Complaint, complaint
from rumpus.lab.findings.remarks import NOTICEABLE, Remark
from rumpus.lab.running.watching import HALFWAY
from rumpus.lab.stats import Estimate, Sample

CHECKS = 24  # more than the remarks below can make with six seats
LONG_TAIL = 3  # times the median
RUNAWAY = 0.85
FEW = 0.05


def said(rate: Estimate) -> str:
    return f"{words.percent(rate.value)} ({words.rate_span(rate)})"


def remarks(simulation: Simulation) -> list[Remark]:
    kinds = (fairness, length, endings, drama) if simulation.games else ()
    return [remark for kind in kinds for remark in kind(simulation)]


def fairness(simulation: Simulation) -> Iterator[Remark]:
    job = simulation.job
    if job.game.has_roles:
        yield from _uneven(simulation, Simulation.by_side, "The sides are evenly matched.")
        yield from _opening(simulation)
    else:
        yield from _uneven(simulation, _by_place, "The order of play is fair.")
        if seats_tell_more(simulation):
            seats = _uneven(simulation, Simulation.by_side, "")
            yield from (remark for remark in seats if remark.weight)
    noun = job.game.loadout_noun
    yield from _uneven(simulation, Simulation.by_loadout, f"The {noun}s are evenly matched.")
    if len(bots := simulation.by_bot()) > 1:
        rates = "; ".join(f"{name} {said(stats.rate(sample))}" for name, sample in bots.items())
        caution = "Bots do not change roles, so this tilts the sides." * job.game.has_roles
        detail = f"Their win rates, for each seat: {rates}. {caution}".strip()
        yield Remark("note", "The seats have different bots.", detail, "wins")


def seats_tell_more(simulation: Simulation) -> bool:
    """Whether the seats differ from the order of play, as they do if the opener varies."""
    return list(simulation.by_side().values()) != simulation.by_order()


def _by_place(simulation: Simulation) -> dict[str, Sample]:
    places = enumerate(simulation.by_order())
    return {f"Whoever plays {words.ordinal(place)}": sample for place, sample in places}


def _uneven(
    simulation: Simulation, read: Callable[[Simulation], Mapping[str, Sample]], if_even: str
) -> Iterator[Remark]:
    samples = read(simulation)
    if len(samples) < 2 or not all(sample.count for sample in samples.values()):
        return
    even = simulation.even_share
    gaps = {name: stats.rate(sample, CHECKS).beyond(even) for name, sample in samples.items()}
    # Of two sides that are equally far from even, name the stronger.
    name = max(gaps, key=lambda name: max(gaps[name], -gaps[name] * 0.8))
    rate, share = stats.rate(samples[name]), words.percent(even)
    if gaps[name]:
        weight = abs(gaps[name]) * sqrt(len(samples) / 2)
        size = "a slight" if weight < NOTICEABLE else "an" if gaps[name] > 0 else "a"
        edge = "edge" if gaps[name] > 0 else "handicap"
        has = "have" if name.endswith("s") else "has"
        detail = (
            f"An even share is {share}, and the win rate is {said(rate)} in {rate.games:,} games."
        )
        symptom = Symptom(metrics.win_rate(name, read), is_win_rate=True)
        yield complaint(weight, f"{name} {has} {size} {edge}.", detail, "wins", symptom)
        return
    rates = [stats.rate(sample) for sample in samples.values()]
    most = max(max(each.high - even, even - each.low) for each in rates)
    detail = (
        f"No detectable difference in {rate.games:,} games: each is within "
        f"{words.points(most, signed=False)} points of an even share, {share}."
    )
    if most <= FEW:
        yield Remark("fine", if_even, detail, "wins")
    else:
        question = f"More games are needed to tell if {if_even[:1].lower()}{if_even[1:]}"
        yield Remark("note", question, detail, "wins")


def _opening(simulation: Simulation) -> Iterator[Remark]:
    """Where roles differ, the first turn is judged within one role."""
    first, later = (simulation.when_opening(simulation.sides[0], opens) for opens in (True, False))
    if not first.count or not later.count:
        return
    gap = stats.difference(stats.rate(first, CHECKS), stats.rate(later, CHECKS))
    detail = (
        f"The {words.whose(next(iter(simulation.by_side())))} win rate is "
        f"{said(stats.rate(first))} when going first, and {said(stats.rate(later))} when not."
    )
    if beyond := gap.beyond(0):
        headline = f"Going first {'helps' if beyond > 0 else 'hurts'}."
        worth = metrics.FIRST_TURN
        detail += f" So it is worth {worth.amount(worth.read(simulation, 1).value)}."
        yield complaint(abs(beyond) / 2, headline, detail, "wins", Symptom(worth))
    elif stats.difference(stats.rate(first), stats.rate(later)).reach <= 2 * FEW:
        yield Remark("fine", "Going first makes no detectable difference.", detail, "wins")
    else:
        yield Remark("note", "More games are needed to tell if going first helps.", detail, "wins")


def length(simulation: Simulation) -> Iterator[Remark]:
    rounds, games = simulation.rounds(), simulation.games
    middle = stats.median(rounds)
    detail = (
        f"At least eight games in ten last {stats.percentile(rounds, 10)} to "
        f"{stats.percentile(rounds, 90)} rounds, and the longest of {games:,} took {max(rounds)}."
    )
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
    headline, detail = "In some games nobody wins.", "Everyone loses in {}."
    yield from _common(simulation, metrics.UNWON, 1 / 3, headline, detail, "endings")
    detail = "The win is shared in {}."
    yield from _common(simulation, metrics.TIED, 1 / 6, "Ties are common.", detail, "endings")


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
        whose = f" for the {ladder.subject}" if len(skill.ladders) > 1 else ""
        detail = (
            f"Against other {skill.bot} bots, the {skill.bot} bot wins {said(ladder.rate(2))}. "
            f"Random play in its place wins {said(ladder.rate(0))}."
        )
        if gap.low > 0:
            yield Remark("fine", f"Skill pays{whose}.", detail, "skill", gap.low)
        elif gap.high < 2 * FEW:
            headline = f"Luck decides{whose}, or the bot has yet to find a good plan."
            yield Remark("watch", headline, detail, "skill", NOTICEABLE)
        else:
            yield Remark("note", f"Skill has no detectable effect{whose}.", detail, "skill")
