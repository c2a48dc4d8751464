"""What to vary and what to aim at, as people say them and as the page's form does."""

from math import inf

import pytest

from rumpus.engine.errors import SetupError
from rumpus.engine.registry import get_game
from rumpus.lab.designs.design import Design
from rumpus.lab.designs.variants import read_knob, read_knobs, show_value
from rumpus.lab.experiments.targets import read_target
from rumpus.lab.figures import metrics
from rumpus.web.lab.dials import dials_of

GAMES = ["pirate-party", "monkey-love", "monkey-guns"]
PIRATES = Design(get_game("pirate-party"))


@pytest.mark.parametrize(
    ("text", "key", "low", "high"),
    [
        ("pirates win 60% of the time", "pirates", 0.6, 0.6),
        ("The Pirates should win about 60 percent of games.", "pirates", 0.6, 0.6),
        ("pirates win half the time", "pirates", 0.5, 0.5),
        ("pirates win at least 40% of the time", "pirates", 0.4, inf),
        ("pirates win no more than 70%", "pirates", -inf, 0.7),
        ("pirates win between 45% and 55%", "pirates", 0.45, 0.55),
        ("the first player wins less than 55%", "first", -inf, 0.55),
        ("games last 6–8 rounds", "median", 6, 8),
        ("average length 7.5 rounds", "mean", 7.5, 7.5),
        ("cap<2%", "cap", -inf, 0.02),
    ],
)
def test_a_target_is_read_as_it_is_said(text, key, low, high):
    target = read_target(PIRATES.job(1, 0), text)
    assert (target.metric.key, target.low, target.high) == (key, low, high)


@pytest.mark.parametrize(
    "text", ["pirates lose 60% of the time", "pirates do not win 60%", "win 60% of the time"]
)
def test_a_word_that_changes_a_target_is_never_passed_over(text):
    with pytest.raises(SetupError, match="no figure"):
        read_target(PIRATES.job(1, 0), text)


@pytest.mark.parametrize("game", GAMES)
def test_every_figure_is_known_by_its_label(game):
    job = Design(get_game(game)).job(1, 0)
    for metric in metrics.tunable(job):
        for relation in ("about", "at least", "at most"):
            text = f"{metric.label} {relation} 9{f' {metric.unit}' if metric.unit else '%'}"
            assert read_target(job, text).metric.key == metric.key


@pytest.mark.parametrize(
    ("text", "each"),
    [
        ("ninjas, guards", ["ninjas", "guards"]),
        ("ninjas and guards", ["ninjas", "guards"]),
        ("ninjas=2,4, guards=1..3", ["ninjas=2,4", "guards=1..3"]),
        ("ninjas=2..4, guards, and players", ["ninjas=2..4", "guards", "players"]),
    ],
)
def test_one_text_may_name_several_knobs(text, each):
    assert read_knobs(PIRATES, [text]) == [read_knob(PIRATES, one) for one in each]


def test_a_comma_in_a_name_or_between_values_starts_no_knob():
    game = get_game("monkey-love")
    monkeys = [*game.content()["monkeys"], {"name": "Tom, Dick and Harry", "feed": 1}]
    design = Design(game, content={"monkeys": monkeys})
    texts = ["monkeys.Tom, Dick and Harry.feed=1,2", "preset=quick,friendly"]
    assert [knob.values for knob in read_knobs(design, texts)] == [[1, 2], ["quick", "friendly"]]


@pytest.mark.parametrize("game", GAMES)
def test_every_dial_that_the_form_offers_is_a_knob_at_its_present_value(game):
    design = Design(get_game(game))
    dials = dials_of(design.game, design.setup)
    assert len({(dial.sheet, dial.name) for dial in dials}) == len(dials) > 5
    for dial in dials:
        row, now = dial.rows[-1] if dial.sheet else ("", dial.now)
        key = f"{dial.sheet}.{row}.{dial.name}" if dial.sheet else dial.name
        values = [value for value, _ in dial.choices] or [1, 2]
        [knob] = read_knobs(design, [f"{key}={','.join(map(show_value, values))}"])
        assert knob.current(design) == now
        assert {*map(str, knob.values)} == {*map(str, values)}
