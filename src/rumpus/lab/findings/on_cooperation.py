"""Remarks on a game played together or alone. How hard it should be is for its designer."""

from collections.abc import Iterator, Sequence

from rumpus.lab import stats
from rumpus.lab.figures import words
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.yardsticks import SCORE, WINS
from rumpus.lab.findings.remarks import NOTICEABLE, Remark

HARDLY = 0.05
FIRST = 3  # a weight that puts a note before the others


def difficulty(simulation: Simulation) -> Iterator[Remark]:
    who, s = ("The player", "s") if len(simulation.sides) == 1 else ("The players", "")
    sample, games = simulation.aim.everyone(), words.count(simulation.games, "game")
    if simulation.aim.yardstick is SCORE:
        headline = f"{who} score{s} {words.number(sample.mean)} on average."
        detail = f"The 95% interval is {SCORE.span(stats.average(sample))}, from {games}."
        yield Remark("note", headline, detail, "scores", FIRST)
        return
    rate, detail = stats.rate(sample), f"The win rate is {WINS.said(sample)} in {games}."
    if rate.high < HARDLY:
        detail += " The game may be too hard, or these bots too weak: try the search bot."
        yield Remark("watch", f"{who} hardly ever win{s}.", detail, "wins", NOTICEABLE)
    elif rate.low > 1 - HARDLY:
        detail += " The game may be too easy."
        yield Remark("watch", f"{who} hardly ever lose{s}.", detail, "wins", NOTICEABLE)
    else:
        headline = f"{who} win{s} {words.percent(rate.value)} of games."
        detail = f"The 95% interval is {WINS.span(rate)}, from {games}."
        yield Remark("note", headline, detail, "wins", FIRST)
    if losses := simulation.endings(only_unwon=True):
        lost = sum(losses.values())
        ways = [
            f"“{words.ending(reason)}” in {words.percent(times / lost)}"
            for reason, times in losses.items()
        ]
        headline = f"The commonest way to lose is “{words.ending(next(iter(losses)))}”."
        detail = f"Of {words.count(lost, 'lost game')}, the ending was {words.listed(ways)}."
        yield Remark("note", headline, detail, "endings", FIRST - 1)


def by_player_count(counts: Sequence[Simulation]) -> Iterator[Remark]:
    if len(counts) < 2:
        return
    stick, pairs = counts[0].aim.yardstick, len(counts) * (len(counts) - 1) // 2
    samples = {words.count(len(each.sides), "player"): each.aim.everyone() for each in counts}
    hardest, *_, easiest = sorted(samples, key=lambda name: samples[name].mean)
    gap = stats.difference(*(stick.estimate(samples[name], pairs) for name in (easiest, hardest)))
    figures = [f"{stick.said(sample)} with {name}" for name, sample in samples.items()]
    detail = f"The {stick.noun} is {words.listed(figures, len(figures))}."
    headline = "The number of players makes no detectable difference."
    if gap.low > 0:
        most, least = ("highest", "lowest") if stick is SCORE else ("easiest", "hardest")
        what = "Scores are" if stick is SCORE else "The game is"
        headline = f"{what} {most} with {easiest}, and {least} with {hardest}."
    yield Remark("note", headline, detail, "scores" if stick is SCORE else "wins", FIRST - 0.5)
