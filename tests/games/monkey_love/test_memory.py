"""What a seat has seen of other hands: how it is learnt, kept, forgotten, and kept secret."""

from collections import Counter

import pytest

from rumpus.conformance import check_play
from rumpus.contract import SeededDice
from rumpus.games.monkey_love.rules.player import EVERYBODY
from tests.games.monkey_love.kit import FATES, GAME, MONKEYS, pink, position, red
from tests.games.monkey_love.test_heuristic import choice

PEEK = red("peek", "rival", "look at hand", copies=2)
PASS = red("pass", "everyone", "pass hands left", copies=2)
PINCH = red("pinch", "rival", "steal 1 card")


def seen(game, viewer, owner):
    return sorted(game.view(viewer)["players"][owner]["seen"])


def after_a_look(hands=("peek", "m1 coco"), cards=(), **more):
    game = position(hands=hands, cards=[PEEK, *cards], **more)
    game.play(0, "play peek 1")
    return game


def test_only_the_looker_sees_the_hand_though_all_know_of_the_look():
    game = after_a_look()
    assert seen(game, 0, 1) == ["coco", "dud", "dud", "dud", "m1"]
    assert seen(game, 2, 1) == seen(game, None, 1) == []
    assert game.told(0)[1:] == ["You look at Bo's hand.", "Bo holds m1, dud, dud, dud and coco."]
    assert game.told(1)[1:] == ["Ann looks at your hand."]
    assert game.told(2)[1:] == ["Ann looks at Bo's hand."]


def test_a_card_is_forgotten_when_it_is_seen_to_leave_and_new_ones_are_unknown():
    game = after_a_look(bananas=[0, 1])
    game.finish_turn()
    game.play(1, "free m1")
    game.play(1, "done")
    game.play(1, "feed")
    game.play(1, "discard dud")
    game.play(1, "end", exact=False)
    assert seen(game, 0, 1) == ["coco", "dud", "dud"]
    for _ in range(2):
        game.finish_turn()
    assert (game.each("cards")[1], seen(game, 0, 1)) == (5, ["coco", "dud", "dud"])


def test_a_second_look_does_not_count_a_card_twice():
    game = after_a_look(["peek peek", "m1 coco"])
    for _ in range(3):
        game.finish_turn()
    game.play(0, "play peek 1")
    assert seen(game, 0, 1) == ["coco", "dud", "dud", "dud", "m1"]


def test_after_a_blind_theft_by_another_no_card_is_sure():
    game = after_a_look(["peek", "m1 coco", "pinch"], [PINCH])
    for _ in range(2):
        game.finish_turn()
    game.play(2, "play pinch 1", dice=["coco"])
    assert seen(game, 0, 1) == seen(game, 0, 2) == []
    assert seen(game, 1, 2) == ["coco"]


def test_a_passed_hand_is_remembered_by_its_giver_and_by_whoever_had_seen_it():
    game = after_a_look(["peek m3", "m1 pass", "m2"], [PASS])
    game.finish_turn()
    game.play(1, "play pass")
    assert seen(game, 0, 1) == ["dud", "dud", "dud", "m3"]
    assert seen(game, 0, 2) == seen(game, 1, 2) == ["dud", "dud", "dud", "m1"]
    assert seen(game, 2, 0) == ["dud", "dud", "dud", "dud", "m2"]
    assert seen(game, 1, 0) == seen(game, 2, 1) == seen(game, None, 2) == []


def test_imagining_keeps_what_the_seat_has_seen_and_nothing_of_what_others_have():
    game, hands = after_a_look(), set()
    for seed in range(10):
        looker, bystander = (game.state.imagine(seat, SeededDice(seed)) for seat in (0, 2))
        assert Counter(looker.view(1)["hand"]) == Counter(game.hand(1))
        assert looker.view(0) == game.view(0)
        assert bystander.view(0)["players"][1]["seen"] == []
        hands.add(tuple(sorted(bystander.view(1)["hand"])))
    assert len(hands) > 5


def test_imagining_does_not_make_a_second_copy_public():
    game = position(hands=["peek"], cards=[PEEK])
    rival = game.players[1]
    rival.take_in_view(rival.hand.pop(), EVERYBODY)
    game.play(0, "play peek 1")
    imagined = game.state.imagine(0, SeededDice(0))
    assert imagined.view(None)["players"][1]["seen"] == ["dud"]
    assert imagined.view(0)["players"][1]["seen"] == ["dud"] * 5


def next_turn(game):
    for _ in game.players:
        game.finish_turn()


def test_the_bot_looks_at_the_leaders_hand_and_not_at_one_that_it_knows():
    game = position(bananas=[0, 0, 1], hands=["peek peek"], freed=["", "", "m1"], cards=[PEEK])
    assert choice(game) == "play peek 2"
    game.play(0, "play peek 2")
    next_turn(game)
    assert choice(game) == "play peek 1"


@pytest.mark.parametrize(("held", "robbed"), [("coco", 1), ("", 2)])
def test_the_bot_robs_a_hand_that_it_has_seen_only_if_it_is_good(held, robbed):
    game = after_a_look(["peek pinch", held], [PINCH])
    next_turn(game)
    assert choice(game) == f"play pinch {robbed}"


@pytest.mark.parametrize(("held", "robbed"), [("no", 2), ("", 1)])
def test_the_bot_does_not_aim_at_a_pink_card_that_it_has_seen(held, robbed):
    cards = [red("theft", "rival", "steal 1 monkey"), pink("no", "theft")]
    game = after_a_look(["peek theft", held], cards, bananas=[0, 1, 1], freed=["", "m1", "m2"])
    next_turn(game)
    assert choice(game) == f"play theft {robbed}"


@pytest.mark.parametrize(("held", "hit"), [("coco", 2), ("", 1)])
def test_the_bot_throws_at_a_rival_whom_it_has_seen_to_hold_the_alarm(held, hit):
    game = position(bananas=[30], hands=["peek", "", held], freed=["", "m1", "m2"], cards=[PEEK])
    for move in ("play peek 2", "done", "end"):
        game.play(0, move)
    assert choice(game) == f"throw {hit}"


@pytest.mark.parametrize("players", [2, 4])
def test_secrecy_holds_in_a_deck_full_of_these_cards(players):
    actions = [
        {**PEEK, "copies": 5},
        {**PASS, "copies": 4},
        {**PINCH, "copies": 4},
        red("stare", "rivals", "look at hand", "lose 1 card", copies=2),
        red("shuffle", "rivals", "pass hands right", "pass 1 monkey left", roll=3, copies=3),
        red("parade", "everyone", "pass 2 monkeys right", copies=2),
        red("dig", "you", "take 2 cards from discards", copies=4),
        red("jumble", "everyone", "take 1 monkey from discards", copies=2),
        red("bath", "rival", "return 1 monkey", "steal all cards", penalty="choice", copies=2),
        pink("no", "peek", "pass", "dig"),
        {"name": "coco", "colour": "alarm", "copies": 3, "needs": 3},
    ]
    content = {"monkeys": MONKEYS, "actions": actions, "fates": FATES}
    check_play(GAME, GAME.setup(players, {}, content), games=2)
