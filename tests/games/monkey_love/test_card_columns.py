"""The columns for aiming, turning, lasting and "if": their rules text, and their faults."""

import pytest

from rumpus.engine.errors import FaultsError
from tests.games.monkey_love.kit import GAME, monkey, pink, red

OURS = GAME.content()
STAYS = "Stays in play until you are knocked out."


def shown(row, *others):
    sheet = "monkeys" if "feed" in row else "actions"
    content = {"actions": [*OURS["actions"], *others]}
    content[sheet] = [*content.get(sheet, OURS[sheet]), row]
    return GAME.catalog(GAME.setup(content=content))["cards"]["it"]


def iffy(row, test):
    return {**row, "if": test}


@pytest.mark.parametrize(
    ("row", "text"),
    [
        (red("it", "leader", "lose 1 monkey"), "The leader: they lose 1 monkey."),
        (pink("it", "any red"), "Cancels any red card."),
        (monkey("it", "immune", against=["Any red"]), "Rivals cannot use any red card on you."),
        (
            {**pink("it", "Poo Fling"), "turns": "back"},
            "Turns Poo Fling back on its player. It counts as played by you.",
        ),
        (
            red("it", "you", "gain 2 bananas", when="each turn"),
            f"{STAYS} On each of your turns, you get 2 bananas.",
        ),
        (
            red("it", "left", "lose 1 monkey", when="you are knocked out"),
            f"{STAYS} As that happens, it acts on the rival on your left: they lose 1 monkey.",
        ),
        (
            iffy(
                red("it", "you", "draw 1 card", otherwise=["gain 1 banana"]), "you have 3 monkeys"
            ),
            "If you have 3 monkeys or more, you draw 1 card. Otherwise you get 1 banana.",
        ),
        (
            iffy(
                red("it", "rival", "knock out", roll=4, backfire=["knock out"]),
                "target has no cards",
            ),
            "Pick a rival: if they have no cards, on a roll of 4+, they are knocked out. "
            "If the roll fails, you are knocked out.",
        ),
    ],
)
def test_the_rules_text_says_what_the_cells_do(row, text):
    assert shown(row)["text"] == text


def test_the_text_names_a_card_that_is_really_called_any_red():
    assert (
        shown(pink("it", "Any Red"), red("Any Red", "rival", "knock out"))["text"]
        == "Cancels Any Red."
    )


def test_a_card_for_each_rival_is_retold_for_when_it_is_turned():
    retold = shown(red("it", "rivals", "lose 3 bananas"))["retold"]
    assert retold["turned"] == "{target} loses 3 bananas."


@pytest.mark.parametrize(
    ("row", "column", "said"),
    [
        (red("it", "rival", "knock out", when="each turn"), "target", "aims by itself"),
        (red("it", "you", "skip feeding", when="a red card hits you"), "effect", "your own turn"),
        (red("it", "you", "knock out", otherwise=["knock out"]), "otherwise", "`if` is empty"),
        (red("it", "you", "knock out", turns="back"), "turns", "means nothing"),
        (red("it", "rival", penalty="roll"), "effect", "needs an effect"),
        (iffy(red("it", "you", "knock out"), "target has more cards than you"), "if", "is you"),
        (iffy(red("it", "you", "knock out"), "it rains"), "if", "not a condition"),
        (
            iffy(red("it", "you", "knock out", otherwise=["steal 1 card"]), "you have no cards"),
            "otherwise",
            "needs the target",
        ),
        ({**pink("it", "Roller Skates"), "turns": "back"}, "cancels", "can be turned"),
        ({**pink("it", "any red"), "when": "each turn"}, "when", "means nothing"),
        (pink("it", "any rde"), "cancels", "Did you mean 'any red'"),
    ],
)
def test_a_wrong_cell_is_one_fault_at_that_cell(row, column, said):
    with pytest.raises(FaultsError) as caught:
        shown(row)
    (fault,) = caught.value.findings
    assert fault.path[2] == column
    assert said in fault.message


def test_revision_1_has_none_of_these_columns():
    columns = GAME.as_of(1).sheets[1].row.model_fields
    assert not {"turns", "when", "if", "otherwise"} & set(columns)
