"""The sections of a report on a built loadout."""

from rumpus.lab import stats
from rumpus.lab.experiments.built import Build
from rumpus.lab.figures import words
from rumpus.lab.report.blocks import Bar, Bars, Entry, Facts, Section, Table, rate_entry


def sections(build: Build) -> list[Section]:
    roster = Facts(f"The best of {build.tried:,} tried", build.described)
    found = Section("loadout", f"The {build.noun}", [roster])
    return [found, _matches(build), _parts(build)] if build.confirmed else [found]


def _matches(build: Build) -> Section:
    rates = {rival: build.against(rival) for rival in build.matches}
    bars = [Bar("All rivals", stats.rate(build.record), tone="strong")] * (len(rates) > 1)
    bars += [Bar(rival, rates[rival]) for rival in sorted(rates, key=lambda it: rates[it].value)]
    intro = (
        f"These games were played after the {build.noun} was chosen, so they owe nothing to its "
        "luck in the search. The rivals' intervals are widened to hold together 95 times in 100."
    )
    chart = Bars("Its win rate against each rival", bars, reference=build.even)
    return Section("matches", "On fresh seeds", [chart], intro)


def _parts(build: Build) -> Section:
    bars = [
        Bar(part, build.worth(part), tone="strong" * (part in build.leans_on))
        for part in build.measured
    ]
    rows = [
        [
            Entry(part),
            Entry(
                words.listed([*build.substitutes[part].instead]) or "Nothing new",
                f"best of {build.substitutes[part].tried}",
            ),
            rate_entry(build.without(part)),
        ]
        for part in build.measured
    ]
    blocks: list[Bars | Table] = [
        Bars(
            "Points of win rate that each adds", bars, words.points, words.points_span, 0, "", None
        ),
        Table("The substitutes", ["Without", "It takes", "And wins"], rows),
    ]
    intro = (
        "Each part was taken away in turn, and what it cost was spent in several other ways. The "
        "best of those then played the same rivals on fresh seeds. A better substitute may exist."
    )
    return Section("parts", "What it leans on", blocks if bars else [], intro)
