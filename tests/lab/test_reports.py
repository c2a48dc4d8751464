"""Every figure in every kind of report is worked out again from the rows of its games."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from math import ceil
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rumpus.lab import stats
from rumpus.lab.designs.reading import make_design
from rumpus.lab.designs.variants import read_knob
from rumpus.lab.experiments import comparison, league, tuning
from rumpus.lab.experiments.playable import playable
from rumpus.lab.experiments.study import study
from rumpus.lab.figures import levers, words
from rumpus.lab.report.page import render
from rumpus.lab.running.scoring import play_game
from tests.lab.reading import Figure, Recorder, check, less, mean, rate, rows_of, tables

SKIRMISH = {"preset": "skirmish", "max_rounds": 2}


def wins(row):
    return [float(row[key]) for key in row if key.startswith("win_")]


def seat(rows, at):
    return rate(wins(row)[at] for row in rows)


def lengths(rows):
    return sorted(int(row["rounds"]) for row in rows)


FIGURES = {
    "Pirates' win rate": lambda rows: seat(rows, 1),
    "Win rate: Hex Master": lambda rows: seat(rows, 0),
    "First player's win rate": lambda rows: rate(wins(row)[int(row["opener"])] for row in rows),
    "Average length": lambda rows: mean(lengths(rows)),
    "Games over within 1 round": lambda rows: rate(each <= 1 for each in lengths(rows)),
    "Games cut short by the round limit": lambda rows: rate(r["ending"] == "cap" for r in rows),
    "Games that nobody wins": lambda rows: rate(not any(wins(row)) for row in rows),
    "Games with a shared win": lambda rows: rate(0 < max(wins(row)) < 1 for row in rows),
}


def watched(job):
    """What the rows lack: each game's counts, and the leader as each round began."""
    sides, seatings = job.game.sides(job.setup.players), job.seatings()
    for number, row in enumerate(rows_of(job)):
        played = play_game(seatings[number % len(seatings)], job.seed, number, True)
        leaders = []
        for chances in played.standings:
            best, second = sorted({sides.index(s) for s in sides}, key=lambda s: -chances[s])[:2]
            leaders.append(best if chances[best] - chances[second] >= 0.01 else None)
        yield row, list(job.game.measures(played.state, played.log.events)), leaders


def overtaken(games):
    halfway = [(wins(row), leaders[len(leaders) // 2]) for row, _, leaders in games]
    return rate(won[at] != 1 for won, at in halfway if at is not None and 1 in won)


def who_wins(job, rows):
    seats, roles = range(job.setup.players), job.game.has_roles
    title, names = "By role" if roles else "By seat", job.game.side_names(len(seats))
    whole = [row for row in rows if row["ending"] != "cap"]
    for at, name in enumerate(names):
        if roles or any(row["opener"] != "0" for row in rows):
            yield title, name, seat(rows, at)
        if len(whole) < len(rows):
            yield f"{title}, in games not cut short", name, seat(whole, at)
        if roles:
            for when, opens in (("going first", True), ("not going first", False)):
                games = [row for row in rows if (min(int(row["opener"]), 1) == at) == opens]
                yield "By order of play", f"{name}, {when}", seat(games, at)
        else:
            won = rate(wins(row)[(int(row["opener"]) + at) % len(seats)] for row in rows)
            yield "By order of play", f"Plays {words.ordinal(at)}", won
    for column, title in (("bot", "By bot, for each seat that it has"), ("loadout", "By troop")):
        names = {rows[0].get(f"{column}_{at}") for at in seats}
        for name in names if len(names) > 1 else ():
            held = ([wins(r)[at] for at in seats if r[f"{column}_{at}"] == name] for r in rows)
            yield title, name, rate(mean(each).value for each in held)


def who_scores(job, rows):
    seats, roles = range(job.setup.players), job.game.has_roles
    sides = job.game.sides(len(seats))

    def score(games, chosen):
        return mean(mean(int(row[f"score_{at}"]) for at in chosen(row)).value for row in games)

    for side, name in enumerate(job.game.side_names(len(seats))):
        own = [at for at in seats if sides[at] == side]
        if roles or any(row["opener"] != "0" for row in rows):
            yield "By role" if roles else "By seat", name, score(rows, lambda _, own=own: own)
        for when, opens in (("going first", True), ("not going first", False)) if roles else ():
            games = [row for row in rows if (int(row["opener"]) in own) == opens]
            yield "By order of play", f"{name}, {when}", score(games, lambda _, own=own: own)
        if not roles:
            scored = score(
                rows, lambda row, place=side: [(int(row["opener"]) + place) % len(seats)]
            )
            yield "By order of play", f"Plays {words.ordinal(side)}", scored
    for column, title in (("bot", "By bot, for each seat that it has"), ("loadout", "By troop")):
        names = {rows[0].get(f"{column}_{at}") for at in seats}
        for name in names if len(names) > 1 else ():
            held = (
                [int(r[f"score_{s}"]) for s in seats if r[f"{column}_{s}"] == name] for r in rows
            )
            yield title, name, mean(mean(each).value for each in held)


def mean_scores(result):
    for name, each in zip(result.names, result.variants, strict=True):
        for title, side, figure in who_scores(each.job, rows_of(each.job)):
            if title != "By order of play":
                yield ("scores", "In each variant", name, side), figure


def length(rows):
    rounds, title = lengths(rows), "Short and long games, in rounds"
    if len(set(rounds)) == 1:
        return
    for each in set(rounds):
        place = "length", "Rounds in a game", str(each), "Share of games"
        yield place, rate(other == each for other in rounds)
    marks = {"1 in 10": 10, "9 in 10": 90, "99 in 100": 99}
    within = {name: rounds[ceil(len(rounds) * at / 100) - 1] for name, at in marks.items()}
    for name, value in {**within, "Half": median(rounds)}.items():
        yield ("length", title, f"{name} end within", ""), Figure(value, len(rows))
    yield ("length", title, "Average", ""), mean(rounds)


def endings(job, rows):
    even = 1 / len(set(job.game.sides(job.setup.players)))
    best = [round(max(wins(row)), 4) for row in rows]
    for reason in {row["ending"] for row in rows} | {"cap"}:
        name = "Cut short by the round limit" if reason == "cap" else reason.capitalize()
        yield ("endings", "By reason", name, ""), rate(row["ending"] == reason for row in rows)
    results = {
        "One side wins": rate(1 in wins(row) for row in rows),
        "The win is shared": rate(round(even, 4) < each < 1 for each in best),
        "A draw": rate(each == round(even, 4) for each in best),
        "Nobody wins": FIGURES["Games that nobody wins"](rows),
    }
    for name, each in results.items():
        if each.value or name == "One side wins":
            yield ("endings", "By result", name, ""), each


def flow(job, games):
    def amounts(tallies, item):
        return [each.amount for each in tallies if each[:2] == ("Flow", item)]

    skips = [sum(amounts(tallies, "Skipped turns")) for _, tallies, _ in games]
    outs = [(amounts(tallies, "Wiped out"), int(row["rounds"])) for row, tallies, _ in games]
    title = "Share of games in which"
    yield title, "A turn is skipped", "", rate(map(bool, skips))
    yield title, "A player is wiped out", "", rate(bool(out) for out, _ in outs)
    early = rate(any(each <= rounds / 2 for each in out) for out, rounds in outs)
    yield title, "A player is out by halfway", "", early
    yield "Comebacks from halfway", "The leader loses", "", overtaken(games)
    changes = []
    for row, _, leaders in games:
        winner = wins(row).index(1) if 1 in wins(row) else None
        in_turn = [at for at in [*leaders, winner] if at is not None]
        changes.append(sum(old != new for old, new in pairwise(in_turn)))
    yield "In an average game", "Skipped turns", "", mean(skips)
    yield "In an average game", "Lead changes", "", mean(changes)
    for each in set(changes):
        share = rate(other == each for other in changes)
        yield "Lead changes in a game", str(each), "Share of games", share
    for stage in range(10, 100, 10):
        led = [(row, leaders[len(leaders) * stage // 100]) for row, _, leaders in games]
        held = rate(wins(row)[at] for row, at in led if at is not None)
        yield "How safe a lead is", f"{stage}%", "Leader's win rate", held


def counts(games):
    totals, results = Counter(), defaultdict(list)
    for row, tallies, _ in games:
        seats = defaultdict(set)
        for group, item, measure, at, amount in (each for each in tallies if each[0] != "Flow"):
            totals[group, item, measure.capitalize()] += amount
            seats[group, item, measure.capitalize()] |= {at} if amount else set()
        for key in filter(seats.get, seats):
            results[key].append(mean(wins(row)[at] for at in seats[key]).value)
    for (group, *cell), total in totals.items():
        yield f"{group}: in an average game", *cell, Figure(total / len(games), len(games))
    for (group, *cell), won in results.items():
        if len({round(each, 4) for each in won}) > 1 or won[0] in (0, 1):
            yield f"{group}: win rate when it happened", *cell, rate(won)


def skill(jobs):
    rungs = {
        "Plays at random": (100, 0),
        "Plays one move in five at random": (20, 0),
        "Plays as well as the rest": (0, 0),
        "Faces rivals who play at random": (0, 100),
    }
    players, roles = jobs[0].setup.players, jobs[0].game.has_roles
    subjects = {"Hex Master": [0], "Pirates": range(1, players)} if roles else {"One player": [0]}
    for subject, own in subjects.items():
        for rung, errs in rungs.items():
            [job] = [j for j in jobs if j.errs == tuple(errs[s not in own] for s in range(players))]
            won = (wins(r)[own[0] if roles else int(r["game"]) % players] for r in rows_of(job))
            yield f"{subject}: win rate", rung, rate(won)


def whole_study(runner):
    job = runner.jobs[0][1]
    games = list(watched(job))
    rows = [row for row, _, _ in games]
    ladders = skill([job for _, job in runner.jobs if job.errs])
    return {
        **{("wins", title, name, ""): figure for title, name, figure in who_wins(job, rows)},
        **{("scores", title, name, ""): figure for title, name, figure in who_scores(job, rows)},
        **dict(length(rows)),
        **dict(endings(job, rows)),
        **{("flow", *place): figure for *place, figure in flow(job, games)},
        **{("measures", *place): figure for *place, figure in counts(games)},
        **{("skill", title, name, ""): figure for title, name, figure in ladders},
    }


@pytest.mark.parametrize(
    ("game", "games", "design"),
    [
        ("pirate-party", 60, {"players": 3}),
        (
            "monkey-love",
            30,
            {"bots": "heuristic,random,random,random", "options": {"max_rounds": 9}},
        ),
        ("monkey-guns", 10, {"options": SKIRMISH, "loadouts": [None, "gorilla-guard"]}),
    ],
)
def test_a_balance_report(game, games, design, monkeypatch):
    monkeypatch.setattr("rumpus.lab.figures.skill.FEWEST_GAMES", 4)
    with Recorder() as runner:
        result = study(runner, make_design(game, **design), games, 1, trial_games=0)
    check(tables(result), whole_study(runner))
    said = re.sub(r"<(style|script).*?</\1>|<[^>]*>", " ", render(result), flags=re.S)
    assert not re.findall(r"our cap|cap of ours|capped|\bn=\d|variant|baseline|seeds", said)


def test_an_island_shows_how_often_the_pirates_won_once_they_reached_it():
    with Recorder() as runner:
        result = study(runner, make_design("pirate-party"), 100, 1, trial_games=0)
    last, games = "Island of the d12 boss", list(watched(result.main.job))
    there = [row for row, tallies, _ in games if any(each.item == last for each in tallies)]
    title = "Pirates, by island: win rate when it happened"
    shown, _ = tables(result)["measures", title, last, "Reached"]
    assert shown == f"{seat(there, 1).value:.1f}%"
    assert seat(there, 1).value > 65


def test_the_levers_of_a_balance_report():
    with Recorder() as runner:
        result = study(runner, make_design("pirate-party", options={"ninjas": 12}), 120, 1)
    now, *changed = runner.of(levers.CONFIRMING)
    shown = {place: each for place, each in tables(result).items() if place[0] == "levers"}
    rows = {"As it stands": rows_of(now)}
    for job in changed:
        [(key, value)] = set(job.setup.options) - set(now.setup.options)
        rows[f"With {key}={str(value).lower()}"] = rows_of(job)
    assert ("levers", "Win rate: Hex Master", "With ninjas=6", "") in shown
    check(shown, {place: FIGURES[place[1]](rows[place[2]]) for place in shown})


def test_an_even_share_is_a_seat_s_however_many_seats_a_bot_has(monkeypatch):
    design = make_design("monkey-love", bots="heuristic,random,random,random")
    monkeypatch.setattr("rumpus.lab.figures.skill.FEWEST_GAMES", 1)
    with Recorder() as runner:
        result = study(runner, design, 8, 1, trial_games=0)
    block = render(result).partition("By bot")[2].partition("</table>")[0]
    even = 100 * sum(sum(wins(row)) for row in rows_of(result.main.job)) / 8 / 4
    assert set(re.findall(r'class="mark" x1="([\d.]+)%', block)) == {f"{even:.1f}"}


def pirate_figures(job):
    rows = rows_of(job)
    found = {name: FIGURES[name](rows) for name in ("Pirates' win rate", "Average length")}
    return found | ({"Halfway leaders who lose": overtaken(watched(job))} if job.watched else {})


def changes(name, new, old):
    for label in new:
        unit = "rounds" if label == "Average length" else "points"
        yield ("differences", f"{label}: change in {unit}", name, ""), less(new[label], old[label])


def test_a_comparison():
    designs = {str(n): make_design("pirate-party", options={"ninjas": n}) for n in (6, 2, 9)}
    with Recorder() as runner:
        result = comparison.compare(runner, designs, 40, 1)
    figures = {
        name: pirate_figures(each.job) for name, each in zip(designs, result.variants, strict=True)
    }
    expected = dict(mean_scores(result))
    for name, new in figures.items():
        expected |= dict(changes(name, new, figures["6"])) if name != "6" else {}
        for label, figure in new.items():
            expected["figures", label.replace("length", "length, in rounds"), name, ""] = figure
    check(tables(result), expected)


def test_a_sweep_and_the_set_ups_that_it_offers():
    base = make_design("pirate-party")
    knobs = [read_knob(base, "ninjas=2,6,9"), read_knob(base, "guards=1,3")]
    with Recorder() as runner:
        result = comparison.sweep(runner, base, knobs, 30, 1)
    jobs = [each.job for each in result.variants]
    figures = {(j.setup.options.ninjas, j.setup.options.guards): pirate_figures(j) for j in jobs}
    expected = dict(mean_scores(result))
    for (ninjas, guards), new in figures.items():
        name = f"ninjas={ninjas}, guards={guards}"
        expected |= dict(changes(name, new, figures[6, 3])) if new is not figures[6, 3] else {}
        for label, figure in new.items():
            expected["plots", label, str(ninjas), f"guards={guards}"] = figure
        options = playable(result)[name].options
        assert (options.ninjas, options.guards) == (ninjas, guards)
    check(tables(result), expected)


def test_a_round_robin():
    troops = ["baboon-line", "chimp-armor", "gorilla-guard"]
    with Recorder() as runner:
        design = make_design("monkey-guns", options=SKIRMISH, loadouts=troops)
        result = league.round_robin(runner, design, 6, 1)
    rows = rows_of(*(job for _, job in runner.jobs))
    met = [
        (row[f"loadout_{at}"], row[f"loadout_{1 - at}"], wins(row)[at])
        for row in rows
        for at in (0, 1)
    ]
    flows = [
        label for label in FIGURES if label.startswith(("First", "Games")) and "1" not in label
    ]
    expected = {("standings", "All games", label, ""): FIGURES[label](rows) for label in flows}
    names = {own for own, _, _ in met}
    for name in names:
        place = "standings", "Win rate against all the others", name, ""
        expected[place] = rate(won for own, _, won in met if own == name)
        for rival in names:
            place = "matches", "How often the one on the left beats the one above", name, rival
            expected[place] = rate(won for *pair, won in met if pair == [name, rival])
    check(tables(result), expected)


@pytest.mark.parametrize("stop_at", [None, tuning.REPLAYING, tuning.CONFIRMING])
def test_a_tuning_calls_fresh_only_what_is(stop_at):
    base = make_design("pirate-party")
    with Recorder(stop_at) as runner:
        knobs = [read_knob(base, "ninjas=0,12")]
        result = tuning.tune(runner, base, knobs, ["pirates win over 60%"], 12, 5, 1)
    column = "Pirates' win rate"
    searched = runner.of(tuning.SEARCHING) + runner.of(tuning.REPLAYING)
    tried = {n: rows_of(*(j for j in searched if j.setup.options.ninjas == n)) for n in (0, 12)}
    expected = {("search", "Best first", f"ninjas={n}", column): seat(tried[n], 1) for n in tried}
    said = " ".join(f"{each.headline} {each.detail}" for each in result.remarks())
    if stop_at:
        title = "Unconfirmed: the search's own games"
        expected["result", title, "ninjas=0", column] = seat(tried[0], 1)
        assert "ninjas=0, unconfirmed" in said
        assert "fresh" not in said + render(result).partition("<main>")[2]
        assert result.to_json()["targets"][0]["before"] is None
    else:
        for name, job in zip(["Before", "ninjas=0"], runner.of(tuning.CONFIRMING), strict=True):
            expected["result", "In fresh games", name, column] = seat(rows_of(job), 1)
        assert "Use ninjas=0." in said
    check(tables(result), expected)
    assert f"<span>{sum(job.games for _, job in runner.jobs)} games in all" in render(result)


@given(st.integers(0, 3), st.integers(3, 10**8))
def test_only_never_is_shown_as_none_and_only_always_as_all(hits, games):
    rare, common = stats.share(hits, games), stats.share(games - hits, games)
    assert (words.percent(rare.value) == "0.0%") == (hits == 0)
    assert (words.percent(common.value) == "100.0%") == (hits == 0)
    assert (float(words.number(rare.value)) == 0) == (hits == 0)
    assert not words.rate_span(rare).endswith("–0.0%")
    assert not words.rate_span(common).startswith("100.0")
