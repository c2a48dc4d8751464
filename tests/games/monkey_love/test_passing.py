"""Hands and monkeys passed round the table, and cards taken from the discards."""

import pytest

from rumpus.contract import SetupError, you
from tests.games.monkey_love.kit import GAME, discard_all_but, monkey, position, red
from tests.games.monkey_love.test_heuristic import choice

HANDS = ["pass m1", "m2", "m3", "m4"]


def passing(effect, target="everyone", **cells):
    return red("pass", target, effect, **cells)


def monkeys_held(game):
    return [
        [card for card in game.hand(seat) if card != "dud"] for seat in range(len(game.players))
    ]


def test_hands_go_left_to_the_next_player_all_at_once():
    game = position(4, hands=HANDS, cards=[passing("pass hands left")])
    game.play(0, "play pass")
    assert monkeys_held(game) == [["m4"], ["m1"], ["m2"], ["m3"]]
    assert game.each("cards") == [5, 4, 5, 5]
    assert game.view()["discards"] == ["pass"]
    assert game.told()[1:] == ["Ann, Bo, Cy and Di pass hands to the left."]
    assert game.told(1)[-1] == "You get m1, dud, dud and dud."


def test_hands_go_right():
    game = position(4, hands=HANDS, cards=[passing("pass hands right")])
    game.play(0, "play pass")
    assert monkeys_held(game) == [["m2"], ["m3"], ["m4"], ["m1"]]


def test_the_unconscious_and_the_immune_are_passed_over():
    cards = [passing("pass hands left"), monkey("proof", "immune", against=["pass"])]
    game = position(4, hands=HANDS, freed=["", "proof"], out=[2], cards=cards)
    game.play(0, "play pass")
    assert monkeys_held(game) == [["m4"], ["m2"], ["m3"], ["m1"]]


def test_only_those_on_whom_the_roll_works_pass_and_one_alone_cannot():
    card = passing("pass hands left", "rivals", roll=4)
    game = position(4, hands=HANDS, cards=[card])
    game.play(0, "play pass", dice=[4, 3, 6])
    assert monkeys_held(game) == [["m1"], ["m4"], ["m3"], ["m2"]]
    game = position(4, hands=HANDS, cards=[card])
    game.play(0, "play pass", dice=[1, 6, 1])
    assert monkeys_held(game) == [["m1"], ["m2"], ["m3"], ["m4"]]
    assert game.told()[-1] == "For Cy, “pass hands left” comes to nothing."


def test_nothing_is_passed_when_nobody_else_is_awake():
    game = position(3, hands=["pass"], out=[1, 2], cards=[passing("pass hands left")])
    assert "play pass" not in game.moves()


def test_passing_comes_after_the_cards_other_effects():
    card = red("pass", "everyone", "return 1 monkey", "pass hands left")
    game = position(3, hands=["pass"], freed=["m1", "m2", "m3"], cards=[card])
    game.play(0, "play pass")
    assert monkeys_held(game) == [["m3"], ["m1"], ["m2"]]


def test_a_card_must_list_passing_last_so_that_its_text_is_true():
    effects = ("pass hands left", "draw 1 card")
    with pytest.raises(SetupError, match="'pass hands left' happens after 'draw 1 card'"):
        position(cards=[red("pass", "everyone", *effects)])
    game = position(hands=["pass"], cards=[red("pass", "everyone", *effects, penalty="roll")])
    assert "play pass" in game.moves()


def test_each_picks_a_monkey_and_none_moves_until_all_have():
    cards = [passing("pass 1 monkey left"), monkey("true", "loyal")]
    game = position(4, hands=["pass"], freed=["m1 m2", "m3 m4", "true", "m5"], cards=cards)
    game.play(0, "play pass")
    assert game.view(0)["prompt"] == f"Choose one of your monkeys to pass to {you(1)}."
    game.play(0, "pick m2")
    assert (game.turn, game.moves()) == (1, ["pick m3", "pick m4"])
    game.play(1, "pick m3")
    assert game.each("monkeys") == [["m1", "m5"], ["m4", "m2"], ["true", "m3"], []]
    assert "You pass m3 to Cy." in game.told(1)
    assert "Bo passes m3 to you." in game.told(2)


def test_whoever_has_too_few_monkeys_passes_them_all():
    game = position(
        3, hands=["pass"], freed=["m1 m2 m3", "m4"], cards=[passing("pass 2 monkeys right")]
    )
    game.play(0, "play pass")
    game.play(0, "pick m1")
    game.play(0, "pick m3")
    assert game.each("monkeys") == [["m2", "m4"], [], ["m1", "m3"]]


def test_the_bot_passes_a_poor_hand_and_keeps_a_good_one():
    card = passing("pass hands left")
    assert choice(position(hands=["pass"], cards=[card])) == "play pass"
    assert (
        choice(position(hands=["pass big1 big2 coco"], freed=["m1", "m2 m3"], cards=[card]))
        == "done"
    )


def test_the_bot_passes_monkeys_when_it_stands_to_gain_and_gives_its_worst():
    card = passing("pass 1 monkey left")
    assert choice(position(hands=["pass"], freed=["", "m1", "m2"], cards=[card])) == "play pass"
    game = position(bananas=[9], hands=["pass"], freed=["m1 big1", "m2"], cards=[card])
    assert choice(game) == "done"
    game.play(0, "play pass")
    assert choice(game) == "pick big1"


# The discards


def with_discards(effect, discards, **more):
    game = position(hands=["dig"], cards=[red("dig", "you", effect)], **more)
    staying = [card.id for card in game.position.deck if not card.value]
    for card in discards.split():
        staying.remove(card)
    discard_all_but(game, staying)
    game.state.ask_again()
    return game


def test_a_player_picks_from_the_discards_in_view_of_all():
    game = with_discards("take 1 card from discards", "m1 dud dud coco")
    game.play(0, "play dig")
    assert sorted(game.moves()) == ["pick coco", "pick dud", "pick m1"]
    assert game.offer(0, "pick coco")["target"] == {"kind": "salvage", "card": "coco"}
    game.play(0, "pick coco")
    assert "coco" in game.hand(0)
    assert sorted(game.view()["discards"]) == ["dig", "dud", "dud", "m1"]
    assert game.each("seen")[0] == ["coco"]
    assert game.told()[-1] == "Ann takes coco from the discards."


def test_nobody_is_asked_when_there_are_too_few_to_pick_from():
    game = with_discards("take 3 monkeys from discards", "m1 m2 coco")
    game.play(0, "play dig")
    assert sorted(game.each("seen")[0]) == ["m1", "m2"]
    assert game.step == "play"


def test_it_cannot_be_played_with_nothing_to_take():
    game = with_discards("take 1 monkey from discards", "coco")
    assert "play dig" not in game.moves()
    assert GAME.why_not(game.state, 0, "play dig") == "There are no monkeys in the discards."


def test_the_bot_takes_the_card_that_it_can_use():
    game = with_discards("take 1 card from discards", "dud big1 m1")
    assert choice(game) == "play dig"
    game.play(0, "play dig")
    assert choice(game) == "pick m1"
    game = with_discards("take 1 card from discards", "m1 coco", freed=["m2 m3 m4 m5"])
    game.play(0, "play dig")
    assert choice(game) == "pick coco"
