"""The seeded dice are fair and independent. Each bound is a chi-squared quantile at 1 in 10,000."""

from collections import Counter
from itertools import pairwise

import pytest

from rumpus.contract import Card, ChanceError, ScriptedDice, SeededDice
from rumpus.engine.dice import MULTIPLIER

BOUNDS = {5: 25.7, 11: 37.4, 35: 74.9}


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values()) + expected * (
        cells - len(counts)
    )


@pytest.mark.parametrize("sides", [6, 12])
def test_every_face_is_equally_likely(sides):
    dice = SeededDice(1)
    rolls = Counter(dice.roll(sides) for _ in range(60_000))
    assert set(rolls) == set(range(1, sides + 1))
    assert chi_squared(rolls, sides) < BOUNDS[sides - 1]


@pytest.mark.parametrize("lag", [1, 2, 7])
def test_a_roll_tells_nothing_of_a_later_one(lag):
    dice = SeededDice(2)
    rolls = [dice.roll(6) for _ in range(72_000)]
    pairs = Counter((rolls[at], rolls[at + lag]) for at in range(0, len(rolls) - lag, lag + 1))
    assert chi_squared(pairs, 36) < BOUNDS[35]


def test_neighbouring_seeds_are_unrelated():
    firsts = [SeededDice(seed).roll(6) for seed in range(14_400)]
    assert chi_squared(Counter(list(pairwise(firsts))[::2]), 36) < BOUNDS[35]


def test_split_dice_are_unrelated_to_each_other():
    source = SeededDice(4)
    pairs = Counter((source.split().roll(6), source.split().roll(6)) for _ in range(7200))
    assert chi_squared(pairs, 36) < BOUNDS[35]


def test_the_generator_stays_where_compiled_and_pure_integers_agree():
    assert MULTIPLIER * (2**32 - 1) + MULTIPLIER < 2**63


def test_a_draw_takes_any_card_and_leaves_the_rest():
    dice, drawn = SeededDice(3), Counter()
    for _ in range(6000):
        pile = [Card(name) for name in "abcdef"]
        card = dice.draw(pile)
        drawn[card.id] += 1
        assert sorted(one.id for one in [card, *pile]) == list("abcdef")
    assert chi_squared(drawn, 6) < BOUNDS[5]


@pytest.mark.parametrize(
    ("script", "said"), [([7], "cannot show 7"), ([], "none is given"), ([{"d8": 1}], "a d6")]
)
def test_scripted_dice_refuse_what_the_rules_did_not_ask_for(script, said):
    with pytest.raises(ChanceError, match=said):
        ScriptedDice(script).roll(6)
