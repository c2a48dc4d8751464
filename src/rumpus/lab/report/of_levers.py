"""The section of a report on which options ease what was found wrong."""

from rumpus.lab.figures import words
from rumpus.lab.figures.levers import Levers
from rumpus.lab.report.blocks import Bar, Block, Facts, Section, metric_bars


def section(levers: Levers) -> Section:
    blocks: list[Block] = []
    for symptom in dict.fromkeys(lever.symptom for lever in levers.confirmed):
        metric, tried = symptom.metric, levers.tried_for(symptom)
        rows = [Bar("As it stands", metric.read(tried[0].before, 1))]
        for lever in tried:
            note, tone = ("Helps", "helps") if lever.helps else ("No clear help", "")
            rows.append(Bar(f"With {lever.name}", metric.read(lever.after, 1), note, tone))
        even = tried[0].before.even_share if symptom.is_win_rate else None
        blocks.append(metric_bars(metric, rows, even))
    facts = {"Tried": ", ".join(levers.screened), "Games crashed with": ", ".join(levers.crashed)}
    if facts := {name: fact for name, fact in facts.items() if fact}:
        games = min((each.games for each in levers.screened.values()), default=0)
        note = f"Each had {words.count(games, 'game')} at first." if games else ""
        blocks.append(Facts("Every change", facts, note))
    intro = (
        "The lab changed one thing at a time, and played the most promising changes again in fresh "
        "games, which are shown here. A change helps if it clearly moves the figure, and takes at "
        "least a third off what is wrong. Changes that only work together are not found."
    )
    return Section("levers", "What would help", blocks, intro)
