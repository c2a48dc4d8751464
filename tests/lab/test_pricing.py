"""`price` names the price that puts an item in line, with an interval that holds."""

import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rumpus
from rumpus.lab import stats
from rumpus.lab.designs.reading import make_design
from rumpus.lab.experiments import pricing
from rumpus.lab.experiments.playable import playable
from rumpus.lab.figures import fair_price
from rumpus.lab.figures.evidence import Evidence, play_trials
from rumpus.lab.figures.peers import FAIR
from rumpus.lab.report.page import render
from rumpus.lab.running.runner import Runner
from rumpus.lab.stats import Estimate, Sample
from tests.commands import result, run
from tests.fixtures.bazaar import DEAREST, Bazaar


def price(item, seed=1, **more):
    return rumpus.price(Bazaar(), item, seed=seed, **{"workers": 1, **more})


def sabre_at(cost):
    return make_design(Bazaar()).changed({"blades.Sabre.cost": cost}).setup.content


def test_a_bargain_is_no_finding_at_the_price_named():
    def verdict(cost):
        variants = {"ours": {}, "new": {"blades.Sabre.cost": cost}}
        return rumpus.compare(Bazaar(), variants, seed=2, workers=1)["findings"][0]["headline"]

    assert verdict(5) == "Sabre is far too good for its price."
    quote = price("sabre", content=sabre_at(5))
    assert quote["findings"][0]["headline"] == "Sabre should cost 20 coins, not 5."
    assert (quote["cell"], quote["current"], quote["price"]) == ("blades.Sabre.cost", 5, 20)
    assert 18 < quote["interval"][0] < 20 < quote["interval"][1] < 22
    assert sum(edge["games"] for edge in quote["edges"]) <= pricing.GAMES * 1.1
    assert verdict(quote["price"]) == "Sabre is not detectably out of line."


def test_an_item_too_dear_to_try_is_priced_all_the_same():
    assert price("blades.Dirk")["price"] == 4


@pytest.mark.parametrize(
    ("item", "bound", "named", "headline"),
    [
        ("Bent spoon", "lowest", 0, "Bent spoon is a poor buy even at 0 coins."),
        ("Excalibur", "highest", DEAREST, "Excalibur is too good even at 60 coins."),
    ],
)
def test_it_says_when_no_price_is_fair_and_stops_early(item, bound, named, headline):
    quote = price(item)
    assert (quote["bound"], quote["price"]) == (bound, named)
    assert quote["findings"][0]["headline"] == headline
    assert sum(edge["games"] for edge in quote["edges"]) < 0.7 * pricing.GAMES


def test_a_price_that_does_nothing_is_not_called_fair():
    class Free(Bazaar):
        def rules(self, setup):
            return super().rules(replace(setup, content=sabre_at(20)))

    quote = rumpus.price(Free(), "Sabre", seed=1, games=1000, workers=1)
    assert quote["interval"] == [0, None]
    assert quote["findings"][0]["headline"].endswith("but that is far from sure.")


class Curve:
    """Draws from a known edge, with no games."""

    def __init__(self, edge_at, seed):
        self.edge_at, self.random = edge_at, random.Random(seed)

    def play(self, orders, stage):
        even = Sample.of_hits(10**12, 2 * 10**12)
        return [Evidence(Sample.of_hits(self.wins(*order), order[1]), even) for order in orders]

    def wins(self, price, games):
        chance = 0.5 + min(max(self.edge_at(price), -0.45), 0.45)
        spread = (games * chance * (1 - chance)) ** 0.5
        return min(max(round(self.random.gauss(games * chance, spread)), 0), games)

    def toward(self, start, wanted):
        return min(max(wanted, 0), 1000)

    def usual(self, family=1):
        return FAIR


@pytest.mark.parametrize(
    ("worth", "edge_at"),
    [
        (12.4, lambda price: 0.03 * (12.4 - price)),
        (110, lambda price: 0.003 * (110 - price)),
        (25, lambda price: 0.3 * (25 / max(price, 10) - 1)),  # a fixed purse buys fewer
        (70, lambda price: 0.003 * (70 - price) * (2 if price < 62 else 1)),  # two, then one
    ],
)
def test_the_interval_holds_at_its_stated_rate_whatever_the_curve(worth, edge_at):
    misses = vague = 0
    for seed in range(100):
        search = fair_price.FairPrice(Curve(edge_at, seed), 5000, lambda *_: None)
        search.find(3)
        misses += bool(search.worth.beyond(worth))
        vague += search.worth.reach > worth / 4
    assert misses <= 10  # of 100 at 5%, there are more only one time in 90
    assert vague <= 7


def around(value, reach):
    return Estimate(value, value - reach, value + reach, 1)


def test_the_error_of_the_mark_counts_in_full_at_every_price():
    # The effect falls by 0.01 a coin, and is 0.04 at 16.
    found = fair_price.crossing({10: around(0.1, 0), 30: around(-0.1, 0)}, around(0.04, 0.02))
    assert found.value == pytest.approx(16)
    assert 10 < found.low <= 14 < 18 <= found.high < 22


def test_an_edge_that_fades_at_a_far_higher_price_does_not_make_that_price_fair():
    # The edge falls from 0.1 at 10 to -0.1 at 20, so it is nothing at 15.
    effects = {10: around(0.1, 0.02), 20: around(-0.1, 0.02), 90: around(0.01, 0.05)}
    found = fair_price.crossing(effects, FAIR)
    assert found.value == pytest.approx(15)
    assert found.high < 20


EFFECTS = st.builds(around, st.floats(-1, 1), st.floats(0.01, 1))


@given(st.dictionaries(st.integers(0, 100), EFFECTS, min_size=1, max_size=3))
def test_a_price_that_was_played_and_may_be_fair_is_in_the_interval(effects):
    found = fair_price.crossing(effects, FAIR)
    assert min(effects) <= found.value <= max(effects)
    assert found.low - 1e-6 <= found.value <= found.high + 1e-6
    for price, effect in sorted(effects.items()):
        if effect.high < 0 and price > min(effects):
            break
        if effect.low < -1e-6 and effect.high > 1e-6:
            assert found.low <= price <= found.high


def test_a_duel_shares_out_its_games_and_needs_no_control():
    design = make_design(Bazaar())
    [sabre], [spoon] = (design.game.trials_of(design.setup, [x]) for x in ("Sabre", "Bent spoon"))
    mixed = replace(sabre, duels=[(sabre.treated, 0.25), (spoon.treated, 0.75)])
    with Runner(1) as runner:
        [evidence], played = play_trials(runner, design.job(1, 1), [mixed], 1201, "", "")
    assert [each.games for each in played] == [300, 901]
    assert not evidence.effect().beyond(0.25 * 0.02 + 0.75 * -0.22)
    assert evidence.effect().reach == pytest.approx(stats.rate(evidence.treated).reach, rel=1e-3)


def stopped_at(stage, games):
    def listen(now, done, total):
        runner.stopped |= now == stage and done >= games

    with Runner(1, None, listen) as runner:
        return pricing.price(runner, make_design(Bazaar()), "Sabre", 1)


@pytest.mark.parametrize(
    ("stage", "headline"),
    [
        (fair_price.SEARCH, "Sabre has no price yet."),
        (fair_price.CONFIRM, "Sabre may be worth about"),
    ],
)
def test_a_stopped_run_claims_no_interval(stage, headline):
    stopped = stopped_at(stage, 0)
    found = stopped.to_json()
    assert (found["stopped"], found["confirmed"], found["interval"]) == (True, False, [None, None])
    assert found["findings"][1]["headline"].startswith(headline)
    assert "on fresh seeds" not in render(stopped)


def test_a_seed_repeats_on_any_number_of_workers():
    assert price("Sabre", games=500) == price("Sabre", games=500, workers=2)
    assert price("Sabre", games=500) != price("Sabre", 2, games=500)


def test_the_report_keeps_a_name_as_text_and_the_new_price_can_be_played():
    name = "<b>St. Elmo</b>"
    design = make_design(Bazaar(), content={"blades": [{"name": name, "worth": 9, "cost": 1}]})
    with Runner(1) as runner:
        found = pricing.price(runner, design, name, 1)
    page = render(found)
    assert (name in page, "&lt;b&gt;St. Elmo&lt;/b&gt; should cost 9 coins" in page) == (
        False,
        True,
    )
    [setup] = playable(found).values()
    assert setup.content["blades"][0]["cost"] == 9


@pytest.mark.parametrize(
    ("game", "item", "more", "message"),
    [
        ("monkey-guns", "rokket", {}, "named 'rokket'.*Rocket launcher"),
        ("monkey-guns", "Tank turret", {}, "among the mounts, which have no price"),
        ("monkey-guns", "Discipline", {"options": {"preset": "skirmish"}}, "Try other options"),
        ("monkey-guns", "Tank", {"games": 0}, "number of games"),
        ("pirate-party", "ninjas", {}, "Nothing in Pirate Party.* has a price"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(game, item, more, message):
    with pytest.raises(rumpus.SetupError, match=message):
        rumpus.price(game, item, workers=1, **more)


def test_a_name_on_two_sheets_must_be_told_apart():
    content = make_design("monkey-guns").changed({"weapons.Mortar.name": "Tank"}).setup.content
    with pytest.raises(rumpus.SetupError, match=r"'weapons\.Tank' or 'vehicles\.Tank'"):
        rumpus.price("monkey-guns", "Tank", content=content, workers=1)


def test_the_command_prices_a_monkey_by_its_feed():
    quote = result("price monkey-love jitters -n 200 --seed 1 --workers 1")
    assert (quote["cell"], quote["current"]) == ("monkeys.Jitters.feed", 5)
    assert 0 <= quote["price"] <= 50
    refused = run("price monkey-love Jiters")
    assert (refused.returncode, "Jitters" in refused.stderr) == (2, True)
