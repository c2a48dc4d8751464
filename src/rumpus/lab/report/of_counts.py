"""The section of a report that holds the game's own counts."""

from dataclasses import replace

from rumpus.lab import stats
from rumpus.lab.figures import words
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.figures.yardsticks import SCORE
from rumpus.lab.report.blocks import NOTHING, Entry, Section, Table, number_entry, rate_entry
from rumpus.lab.running.watching import FLOW, SKIPPED, Stories
from rumpus.lab.stats import Sample

MOST_ROWS_UNFOLDED = 12

Key = tuple[str, str, str]


def section(simulation: Simulation) -> Section:
    stories, stick = simulation.totals.stories, simulation.aim.yardstick
    keys = sorted(
        (key for key in stories.amounts if key[:2] != (FLOW, SKIPPED)),
        key=lambda key: [words.in_order(part) for part in key],
    )
    blocks = []
    for group in dict.fromkeys(key[0] for key in keys):
        items = dict.fromkeys(item for each, item, _ in keys if each == group)
        measures = sorted({measure for each, _, measure in keys if each == group})
        columns = ["", *map(words.opening, measures)]
        counts, wins = (
            [
                [Entry(item), *(read(stories, (group, item, measure)) for measure in measures)]
                for item in items
            ]
            for read in (_mean, _score if stick is SCORE else _wins)
        )
        long = len(items) > MOST_ROWS_UNFOLDED
        blocks.append(Table(f"{group}: in an average game", columns, counts, folded=long))
        if any(entry != NOTHING for row in wins for entry in row[1:]):
            title = f"{group}: {stick.noun} when it happened"
            blocks.append(Table(title, columns, wins, folded=True))
    intro = (
        f"Counts for all players together, from {words.count(stories.games, 'game')}. "
        f"A {stick.noun} here is that of the players whom the count is about, in the games where "
        "they had any. It shows no cause: whatever winners happen to use looks strong."
    )
    return Section("measures", "What happens in a game", blocks, intro)


def _mean(stories: Stories, key: Key) -> Entry:
    if key not in stories.amounts:
        return NOTHING
    sample = stories.amounts[key]
    mean = stats.average(sample.among(stories.games))
    return number_entry(replace(mean, low=max(mean.low, 0)) if sample.total > 0 else mean)


def _score(stories: Stories, key: Key) -> Entry:
    group, item, measure = key
    sample = stories.users.get((group, f"{item}: {measure}"))
    return number_entry(stats.average(sample)) if sample else NOTHING


def _wins(stories: Stories, key: Key) -> Entry:
    """Each measure has its own, since the one who frees a monkey is not the one who loses it."""
    group, item, measure = key
    sample = stories.users.get((group, f"{item}: {measure}"), Sample())
    everyone_always = not sample.spread and 0 < sample.mean < 1
    return NOTHING if everyone_always else rate_entry(stats.rate(sample))
