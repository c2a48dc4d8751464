"""The figures on single parts, pairs, prices and builds, worked out again one game at a time."""

from collections import Counter
from statistics import median

from rumpus.engine.registry import get_game
from rumpus.lab.designs.reading import make_design
from rumpus.lab.experiments import building, comparison, pricing
from rumpus.lab.figures import item_effects, pairs
from rumpus.lab.report.page import render
from rumpus.lab.running.batch import play_batch
from tests.fixtures.joust import Joust
from tests.lab.reading import Figure, Recorder, check, less, rate, rows_of, tables

CARDS, WAR = "monkey-love", "monkey-guns"
SKIRMISH = {"preset": "skirmish", "max_rounds": 2}
CHANGED = "What you changed, in points of win rate"


def only(shown, *sections):
    return {place: each for place, each in shown.items() if place[0] in sections}


def entrant(jobs):
    """The first loadout's win rate. It moves on one seat with each game."""
    return rate(float(row[f"win_{int(row['game']) % 2}"]) for row in rows_of(*jobs))


def edge(jobs):
    """Against its equal, which makes half of all the wins an even share."""
    even = rate((float(row["win_0"]) + float(row["win_1"])) / 2 for row in rows_of(*jobs))
    return less(entrant(jobs), even)


def branched(jobs, *gifts):
    """Each game without the gifts, with the branches in which a seat got them."""
    return [
        play_batch(job, number, number + 1, False).totals.branches
        for job in jobs
        if job.trial.gifts == gifts
        for number in range(job.games)
    ]


def gain(games, of="wins", scale=100):
    branches = sum(getattr(game, of).branches for game in games)
    return Figure(scale * sum(getattr(game, of).sums.mean for game in games) / branches, branches)


def plays(games):
    swings = list(sum((game.swings for game in games), Counter()).elements())
    rounds = list(sum((game.used_in for game in games), Counter()).elements())
    held = sum(game.held for game in games)
    if swings:
        yield "Swing", Figure(sum(swings) / len(swings), len(swings))
        yield "Biggest swing", Figure(max(swings), len(swings))
    if rounds:
        yield "Usual round", Figure(median(rounds), len(rounds))
        yield "Played when held", Figure(100 * len(rounds) / held, held)
        yield "Rounds added", gain(games, "rounds", 1)


def red(name, target, effect):
    return {"name": name, "colour": "red", "copies": 2, "target": target, "effect": [effect]}


def test_new_cards_come_first_with_their_plays_their_peers_and_their_pair(monkeypatch):
    monkeypatch.setattr(pairs, "FEWEST_GAMES", 20)
    new = [red("Piper", "rival", "steal all monkeys"), red("Mugger", "rival", "steal 3 bananas")]
    own = get_game(CARDS).content()["actions"]
    designs = {
        name: make_design(CARDS, 2, content={"actions": rows})
        for name, rows in (("Before", own), ("After", own + new))
    }
    with Recorder() as runner:
        result = comparison.compare(runner, designs, 4, 1, trial_games=4)
    expected, [group] = {}, {effect.trial.group for effect in result.causes[1].effects}
    for stage, title in ((item_effects.CONFIRM, "a changed"), (item_effects.SCREEN, "each")):
        for trial in {job.trial.item: job.trial for job in runner.of(stage)}.values():
            games = branched(runner.of(stage), *trial.gifts)
            expected["causes", f"{group}, in points of win rate", trial.item, ""] = gain(games)
            if stage == item_effects.CONFIRM:
                expected["causes", CHANGED, trial.item, ""] = gain(games)
            for column, figure in plays(games):
                expected["causes", f"One play of {title} card", trial.item, column] = figure
    [(a, b)] = [pair.items for pair in result.pairs[1].confirmed]
    arms = {"Together": (a, b), "The first alone": (a,), "The second alone": (b,)}
    gains = {key: gain(branched(runner.of(pairs.CONFIRMING), *two)) for key, two in arms.items()}
    for column, figure in gains.items():
        expected["pairs", "Points of win rate for holding", f"{a} + {b}", column] = figure
    together, first, second = gains.values()
    extra = less(less(together, first), second)
    expected["pairs", "Points that the pairing adds", f"{a} + {b}", ""] = extra
    shown = tables(result)
    assert next(iter(shown))[:2] == ("causes", CHANGED)
    check(only(shown, "causes", "pairs"), expected)
    page = render(result)
    assert "<h2>What you changed, worst first</h2>" in page
    trunks = sum(each.games for each in result.simulations)
    branches = sum(figure.games for place, figure in expected.items() if group in place[1])
    branches += sum(figure.games for figure in gains.values())
    assert f"<span>{trunks + branches:,} games in all" in page


def test_a_card_that_bots_never_play_has_a_reason_and_no_figure(monkeypatch):
    monkeypatch.setattr(item_effects, "CONFIRMING", 40)
    own = get_game(CARDS).content()["actions"]
    designs = {
        name: make_design(CARDS, 2, content={"actions": rows})
        for name, rows in (("a", own), ("b", [*own, red("Own Goal", "you", "lose 3 bananas")]))
    }
    with Recorder() as runner:
        result = comparison.compare(runner, designs, 2, 1, trial_games=2)
    assert "<dt>Own Goal</dt><dd>A blind spot" in render(result)
    assert not [place for place in tables(result) if place[2] == "Own Goal"]


def test_a_changed_weapon_is_shown_beside_what_it_was():
    base = make_design(WAR, options=SKIRMISH)
    designs = {"a": base, "b": base.changed({"weapons.Rocket launcher.damage": 9})}
    with Recorder() as runner:
        result = comparison.compare(runner, designs, 2, 1, trial_games=3)
    stages = {"": item_effects.CONFIRM, ", as it was": item_effects.LOOK_BACK}
    expected = {
        ("causes", CHANGED, f"Rocket launcher{when}", ""): edge(runner.of(stage))
        for when, stage in stages.items()
        if runner.of(stage)
    }
    check(only(tables(result), "causes"), expected)


def test_a_price():
    with Recorder() as runner:
        result = pricing.price(runner, make_design(WAR, options=SKIRMISH), "Rocket launcher", 1, 40)

    def at(price, fresh):
        return [
            job
            for stage, job in runner.jobs
            if ("Confirm" in stage) == fresh
            for row in job.setup.content["weapons"]
            if (row["name"], row["cost"]) == ("Rocket launcher", price)
        ]

    title, expected = "Its edge, in points of win rate", {}
    for price in result.confirmed:
        expected["price", f"{title}, on fresh seeds", f"{price} scrap", ""] = edge(at(price, True))
    for price in result.searched if len(result.searched) > 1 else ():
        figure, place = edge(at(price, False)), ("search", "Its edge at each price", str(price))
        expected |= {(*place, title): figure, (*place, "Games"): Figure(figure.games, 0)}
    assert expected
    check(tables(result), expected)


def test_a_build():
    with Recorder() as runner:
        result = building.build(runner, make_design(Joust()), 1, 1500)
    fresh = runner.of(building.CONFIRMING)
    title, whole = "Its win rate against each rival", entrant(fresh)
    expected = {("matches", title, "All rivals", ""): whole}
    for job in fresh:
        expected["matches", title, job.loadout_names()[1], ""] = entrant([job])
    for part, substitute in result.substitutes.items():
        without = entrant([match.job for match in substitute.matches])
        expected["parts", "Points of win rate that each adds", part, ""] = less(whole, without)
        expected["parts", "The substitutes", part, "And wins"] = without
    assert result.substitutes
    check(
        {place: each for place, each in tables(result).items() if place[3] != "It takes"}, expected
    )
