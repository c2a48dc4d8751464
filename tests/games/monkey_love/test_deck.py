"""The deck as a spreadsheet: its vocabulary, its rules text, and decks that cannot work."""

import csv
import re

import pytest

import rumpus
from rumpus.content import export_content, read_content
from rumpus.engine.errors import FaultsError
from tests.commands import SAMPLES
from tests.games.monkey_love.kit import GAME, fate, monkey, pink, red

OURS = GAME.content()


def text_of(sheet, row):
    cards = GAME.catalog(GAME.setup(content={sheet: [*OURS[sheet], row]}))["cards"]
    return cards["it"]["text"]


@pytest.mark.parametrize(
    ("sheet", "row", "text"),
    [
        ("actions", red("it", "rival", "Steal  +2 Banana"), "Pick a rival: you take 2 bananas."),
        (
            "actions",
            red("it", "rival", "lose half monkeys", needs=1, roll=5, backfire=["knock out"]),
            "Needs 1 monkey. Pick a rival: on a roll of 5+, they lose half their monkeys. "
            "Otherwise you are knocked out.",
        ),
        (
            "actions",
            red("it", "rivals", "lose 1 card", "lose d6 bananas", penalty="roll"),
            "Each rival: they roll. On 1–3, they lose 1 card at random; "
            "on 4–6, they lose a die's worth of bananas.",
        ),
        ("actions", pink("it", "Poo Fling", "Bath Time"), "Cancels Poo Fling or Bath Time."),
        ("monkeys", monkey("it", "forage", 1), "Finds you 1 banana at the start of your turn."),
        (
            "fates",
            fate("it", "lose 2 bananas", when="2 bananas", otherwise=["caught"]),
            "If you have 2 bananas or more, you lose 2 bananas, and you escape. "
            "Otherwise you are caught.",
        ),
    ],
)
def test_rules_text_is_made_from_the_row(sheet, row, text):
    assert text_of(sheet, row) == text


@pytest.mark.parametrize(
    ("sheet", "row", "said"),
    [
        ("actions", red("it", "rival", "steel 2 bananas"), "Did you mean 'steal 2 bananas'"),
        ("actions", red("it", "rival", "gain half bananas"), "takes: 1 to 99, d6"),
        ("actions", red("it", "rival", "steel 1 monkey"), "Did you mean 'steal 1 monkey'"),
        ("actions", red("it", "you", "steal 1 monkey"), "needs the target rival, rivals, leader"),
        ("actions", red("it", None, "knock out"), "needs a target"),
        ("actions", red("it", "rival"), "needs an effect"),
        ("actions", red("it", "rival", "knock out", penalty="roll"), "2, 3 or 6"),
        ("actions", red("it", "rival", "knock out", backfire=["knock out"]), "with a roll"),
        ("actions", pink("it"), "cancels nothing"),
        ("actions", pink("it", "Poo Flung"), "Did you mean 'Poo Fling'"),
        ("monkeys", monkey("it", "forage"), "needs an amount"),
        ("monkeys", monkey("it", "immune"), "Name the red cards"),
        ("fates", fate("it", "escape", "caught"), "cannot be both"),
        ("fates", fate("it", "caught", when="frist"), "Did you mean 'first'"),
    ],
)
def test_a_row_that_cannot_work_is_refused_with_a_suggestion(sheet, row, said):
    with pytest.raises(FaultsError, match=said):
        text_of(sheet, row)


def test_a_deck_that_cannot_work_has_every_reason_listed():
    actions = [row for row in OURS["actions"] if row["colour"] != "alarm"]
    with pytest.raises(FaultsError) as caught:
        GAME.setup(content={"actions": actions, "fates": OURS["fates"][:1], "bananas": []})
    for reason in ("No card sounds the alarm", "6 fates", "no bananas", "no action card 'No Coco"):
        assert reason in str(caught.value)


def test_names_that_differ_only_in_punctuation_or_script_get_ids_of_their_own():
    rows = [monkey(name) for name in ("Rick!", "猿", "サル")]
    cards = GAME.catalog(GAME.setup(content={"monkeys": [*OURS["monkeys"], *rows]}))["cards"]
    assert sum(card["kind"] == "monkey" for card in cards.values()) == 43


def test_a_card_and_a_monkey_added_in_a_spreadsheet_play_by_their_rows(tmp_path):
    export_content(GAME, OURS, tmp_path / "deck")
    added = {
        "actions": {
            "name": "Tax",
            "colour": "red",
            "copies": 9,
            "target": "you",
            "effect": "gain 17 bananas",
        },
        "monkeys": {
            "name": "Santa",
            "feed": 0,
            "ability": "welcome",
            "amount": 23,
            "origin": "rulebook",
        },
    }
    for sheet, row in added.items():
        path = tmp_path / "deck" / f"{sheet}.csv"
        columns = path.read_text("utf-8-sig").splitlines()[0].split(",")
        with path.open("a", newline="") as file:
            csv.DictWriter(file, columns).writerow(row)
    content = read_content(GAME, tmp_path / "deck")
    assert content["monkeys"][-1]["origin"] == "user"

    told = ""
    for seed in range(8):
        match = rumpus.new_match("monkey-love", seed=seed, content=content)
        bot = GAME.heuristic(match.rules)
        while (seat := match.turn) is not None:
            match.play(
                seat, bot.choose(match.state, seat, match.state.moves(seat), match.dice).text
            )
        told += " ".join(entry["text"] for entry in match.log(None))
    assert "gets 17 bananas." in told
    assert re.search(r"gets 23 bananas: the power of Player \d's monkey Santa\.", told)
    assert rumpus.simulate("monkey-love", 20, content=tmp_path / "deck", workers=1)["games"] == 20


def test_print_counts_the_deck_that_is_printed_and_explains_the_change():
    fates = [fate("free", "escape", copies=7), fate("nabbed", "caught", copies=2)]
    setup = GAME.setup(content={"fates": fates, "bananas": [{"value": 2, "copies": 31}]})
    counts = {cards: many for _, cards, many in GAME.printables(setup)[0].charts[1].rows}
    assert (counts["Fates"], counts["Banana cards"]) == ("9", "31")
    set_up = " ".join(rule["text"] for rule in GAME.rules_text()[1]["rules"])
    assert ("ten change cards" in set_up, re.findall(r"\d+", set_up)) == (True, ["1"])  # Step 1


def test_only_the_cards_whose_effects_the_rulebook_gives_are_marked_as_its():
    rows = [row for sheet in GAME.content().values() for row in sheet]
    marked = {row["name"] for row in rows if row["origin"] == "rulebook"}
    assert marked == {"Rick", "False Alarm", "No Coco, No!!!"}


def test_most_of_our_red_cards_need_monkeys_on_one_side_or_the_other():
    reds = [row for row in OURS["actions"] if row["colour"] == "red"]
    needy = [row for row in reds if row.get("needs") or row.get("target_needs")]
    assert sum(row["copies"] for row in needy) > sum(row["copies"] for row in reds) / 2


def test_the_first_revision_keeps_the_deck_that_it_was_released_with():
    released = read_content(GAME, SAMPLES / "release-1" / "monkey-love.xlsx")["actions"]
    kept = GAME.as_of(1).setup().content["actions"]
    facts = ("name", "copies", "effect", "cancels")
    assert [[row[fact] for fact in facts] for row in kept] == [
        [row[fact] for fact in facts] for row in released
    ]
