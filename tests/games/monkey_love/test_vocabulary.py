"""How effects are written, what a slip suggests, and that every verb is whole."""

import pkgutil
import random
import re
from importlib import import_module

import pytest

from rumpus.contract import SeededDice
from rumpus.games.monkey_love import verbs
from rumpus.games.monkey_love.deck.vocabulary import (
    FATE_FORMS,
    RED_FORMS,
    forms_of,
    phrases,
    read_condition,
    read_effect,
    read_phrase,
)
from rumpus.games.monkey_love.show.card_text import texts
from rumpus.games.monkey_love.verbs.verb import Effect, Verb
from tests.games.monkey_love.kit import GAME, discard_all_but, position, red


def spelt_out(forms):
    """Everything that the editor offers, with 2 for any number."""
    return [
        phrase["form"].format(amount.replace("N", "2"))
        for phrase in phrases(forms)
        for amount in phrase["amounts"] or [""]
    ]


def complaint(text, forms=RED_FORMS):
    with pytest.raises(ValueError, match=r"not an effect|wrong amount") as refusal:
        read_phrase(text, forms)
    return str(refusal.value)


def suggestion(text):
    found = re.search(r"Did you mean '(.*)'\?", complaint(text))
    return found and found[1]


@pytest.mark.parametrize("forms", [RED_FORMS, FATE_FORMS])
def test_all_that_the_editor_offers_reads_back_as_itself(forms):
    for text in spelt_out(forms):
        assert str(read_phrase(text, forms)) == text
    for phrase in phrases(forms):
        assert ("{}" in phrase["form"]) == bool(phrase["amounts"])
        assert phrase["help"].endswith(".")


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Take 1 cards  from Discards.", "take 1 card from discards"),
        ("pass 2 monkey RIGHT", "pass 2 monkeys right"),
        ("look_at_hand", "look at hand"),
        ("swap banana", "swap bananas"),
        ("gain +3 banana", "gain 3 bananas"),
    ],
)
def test_case_spacing_and_plurals_do_not_matter(typed, read):
    assert str(read_phrase(typed, RED_FORMS)) == read


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("loose half bananas", "lose half bananas"),
        ("loose all monkies", "lose all monkeys"),
        ("steel d6 banannas", "steal d6 bananas"),
        ("steal half of their bananas", "steal half bananas"),
        ("lose three cards", "lose 3 cards"),
        ("steal a monkey", "steal 1 monkey"),
        ("gain 1d6 bananas", "gain d6 bananas"),
        ("knockout", "knock out"),
        ("pass hand to the rigth", "pass hands right"),
        ("take a monkey from the discard", "take 1 monkey from discards"),
        ("steal 1 card, steal 2 bananas", "steal 1 card|steal 2 bananas"),
        ("gain 6 bananas and draw 1 card", "gain 6 bananas|draw 1 card"),
        ("lose 2 bananas and 1 monkey", "lose 2 bananas|lose 1 monkey"),
        ("draw 1 card, and then knock out", "draw 1 card|knock out"),
        ("loose 1 card; knock out", "lose 1 card|knock out"),
    ],
)
def test_a_suggestion_means_what_was_typed(typed, meant):
    assert suggestion(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "give 2 bananas",
        "pay 1 monkey",
        "take 2 bananas",
        "loose bananas",
        "lose -2 bananas",
        "lose 2d6 bananas",
        "lose 1,000 bananas",
        "lose 1.5 bananas",
        "gain half bananas",
        "steal 2 bananas each turn",
        "do not lose 2 bananas",
        "lose 2 bananas, dance",
        "lose 2 bananas or lose 1 monkey",
        "pass hands",
        "",
    ],
)
def test_there_is_no_suggestion_where_any_would_change_the_meaning(typed):
    assert suggestion(typed) is None


def test_with_no_suggestion_the_forms_that_are_near_are_listed():
    assert "steal N/half/all/d6 bananas" in complaint("take 2 bananas")
    assert "knock out" not in complaint("take 2 bananas")
    assert "`penalty`" in complaint("lose 2 bananas or 1 monkey")
    assert "Did you mean" not in complaint("not caught", FATE_FORMS)


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("7 banannas", "Did you mean '7 bananas'"),
        ("two monkies", "Did you mean '2 monkeys'"),
        ("nobody escaped", "Choose from"),
        ("not last", "Choose from"),
        ("under 5 bananas", "Choose from"),
    ],
)
def test_the_same_holds_for_when_a_fate_befalls(typed, hint):
    with pytest.raises(ValueError, match=hint):
        read_condition(typed)


def test_a_slip_of_one_letter_suggests_the_card_as_it_was_or_nothing():
    chance, mended = random.Random(1), 0
    for text in spelt_out(RED_FORMS) * 10:
        at = chance.choice([at for at, letter in enumerate(text) if letter.isalpha()])
        slip = text[:at] + chance.choice(["", "x", text[at] * 2]) + text[at + 1 :]
        try:
            read_phrase(slip, RED_FORMS)
        except ValueError:
            assert suggestion(slip) in (text, None), slip
            mended += suggestion(slip) == text
    assert mended > 200


@pytest.mark.parametrize("lacking", ["forms", "matters", "happen", "clause", "why_not", "worth"])
def test_a_verb_that_lacks_a_part_is_refused(lacking):
    """Compiled classes cannot be derived from here, so the family is a stand-in."""
    family = type("Family", (), {"parts": Effect.parts, **dict.fromkeys(Effect.parts)})
    parts = {part: {"tickle": "Ha."} for part in Effect.parts}
    whole = type("Tickle", (family,), parts)
    assert forms_of(family, family, whole) == {"tickle": whole}
    del parts[lacking]
    with pytest.raises(TypeError, match=f"Tickle has no `{lacking}`"):
        forms_of(family, type("Tickle", (family,), parts))


def test_no_verb_is_left_out_of_the_vocabulary():
    known = {*RED_FORMS.values(), *FATE_FORMS.values()}
    for module in pkgutil.iter_modules(verbs.__path__):
        for one in vars(import_module(f"{verbs.__name__}.{module.name}")).values():
            if isinstance(one, type) and issubclass(one, Verb) and one.forms:
                assert one in known


@pytest.mark.parametrize("text", spelt_out(RED_FORMS))
def test_every_effect_does_something_that_is_told_and_that_the_bot_can_weigh(text):
    effect = read_effect(text, RED_FORMS)
    aim = effect.targets[-1]
    game = position(
        bananas=[1, 9, 9],
        hands=["it m9", "coco"],
        freed=["big1 big2 big3", "m1 m2 m3", "m4"],
        cards=[red("it", aim, text)],
    )
    discard_all_but(game, ["dud"] * 6)
    game.state.ask_again()
    actor, victim = game.players[0], game.players[0 if aim in ("you", "everyone") else 1]
    assert effect.worth(game.position, actor, victim, actor) != (0, 0)
    play = next(move for move in game.state.moves(0) if move.text.startswith("play it"))
    game.state.play(0, play, SeededDice(0), game.log)
    while game.step in ("pick", "salvage"):
        seat, move = game.turn, game.state.moves(game.turn)[0]
        assert game.offer(seat, move.text)["label"]
        assert game.view(seat)["prompt"].startswith("Choose")
        game.state.play(seat, move, SeededDice(0), game.log)
    GAME.check_invariants(game.state)
    assert not any("comes to nothing" in line for line in game.told())
    assert game.position.must_feed == (text != "skip feeding")
    assert len(game.told()) > 1 or text == "skip feeding"


@pytest.mark.parametrize(
    ("row", "printed", "at_you"),
    [
        (
            red("it", "rival", "look at hand"),
            "Pick a rival: you look at their hand.",
            "{holder} looks at your hand.",
        ),
        (
            red("it", "everyone", "pass hands left"),
            "Everyone, including you: they pass their hand to the left.",
            "Everyone, including {holder}: they pass their hand to the left.",
        ),
        (
            red("it", "you", "take 1 monkey from discards"),
            "You pick 1 monkey from the discards for your hand.",
            "{holder} picks 1 monkey from the discards for their hand.",
        ),
    ],
)
def test_the_rules_text(row, printed, at_you):
    actions = GAME.setup(3).content["actions"]
    checked = GAME.setup(3, {}, {"actions": [*actions, row]}).content["actions"][-1]
    words = texts({**checked, "kind": "red"})
    assert (words["text"], words["retold"]["at_you"]) == (printed, at_you)
