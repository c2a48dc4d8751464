"""The set-up, the four steps, and the two adjustments."""

from collections import Counter

import pytest

from rumpus.contract import ScriptedDice, SetupError
from tests.games.monkey_love.kit import GAME, Duds, Table, discard_all_but, position, red, rules

TIP = red("tip", "you", "gain 2 bananas")


def test_everyone_draws_to_five_and_keeps_the_bananas_that_turn_up():
    draws = ["m1", "bananas-4", "m2", "m3", "bananas-1", "m4", "m5"]
    game = Table(rules(2).start(ScriptedDice(draws, Duds()), None))
    assert game.hand(0) == ["m1", "m2", "m3", "m4", "m5"]
    assert game.each("bananas") == [5, 0]
    assert game.each("cards") == [5, 5]


def test_the_player_who_last_ate_a_banana_starts_or_else_lots_are_drawn():
    assert rules(4, first=2).start(Duds(), None).turn() == 2
    assert rules(4, first=None).start(ScriptedDice([4], Duds()), None).turn() == 3
    with pytest.raises(SetupError, match="0 to 2, not 3"):
        rules(3, first=3)


@pytest.mark.parametrize("players", [1, 7])
def test_two_to_six_can_play(players):
    with pytest.raises(SetupError, match="2 to 6"):
        rules(players)


def test_play_goes_clockwise_and_a_round_is_a_turn_each():
    game, seen = position(), []
    for _ in range(4):
        seen.append((game.turn, game.state.round()))
        game.finish_turn()
    assert seen == [(0, 1), (1, 1), (2, 1), (0, 2)]


def test_only_hands_are_secret():
    game = position(bananas=[3], hands=["m1"], freed=["m2"])
    assert game.view(1)["players"][0] == game.view(0)["players"][0]
    assert game.view()["hand"] is None
    assert "m1" not in str(game.view(1)) + str(game.view())


@pytest.mark.parametrize("order", [["free m1", "play tip"], ["play tip", "free m1"]])
def test_one_monkey_and_one_action_in_either_order(order):
    game = position(bananas=[1], hands=["m1 m2 tip tip"], cards=[{**TIP, "copies": 2}])
    game.play(0, order[0])
    assert [move for move in game.moves() if move[:4] == order[0][:4]] == []
    game.play(0, order[1])
    assert game.step == "feed"


def test_the_friendly_game_allows_a_monkey_or_an_action():
    for move in ("free m1", "play tip"):
        game = position(bananas=[1], hands=["m1 tip"], cards=[{**TIP, "copies": 2}], friendly=True)
        game.play(0, move)
        assert game.step != "play"


def test_in_the_friendly_game_one_more_monkey_makes_two():
    coat = red("coat", "you", "play 1 monkey", copies=2)
    game = position(bananas=[3], hands=["coat m1 m2 m3"], cards=[coat], friendly=True)
    for move in ("play coat", "free m1", "free m2"):
        game.play(0, move)
    assert game.step == "feed"


@pytest.mark.parametrize(("friendly", "word"), [(False, "and"), (True, "or")])
def test_the_quick_reference_follows_the_friendly_option(friendly, word):
    reference = dict(GAME.catalog(GAME.setup(options={"friendly": friendly}))["reference"])
    assert f"one monkey {word} one action" in reference["Step 2"]


def test_the_friendly_game_removes_half_the_red_cards_evenly():
    def reds(friendly):
        cards = GAME.catalog(GAME.setup(options={"friendly": friendly}))["cards"].values()
        return {card["id"]: card["copies"] for card in cards if card["kind"] == "red"}

    full, halved = reds(False), reds(True)
    assert (sum(full.values()), sum(halved.values())) == (34, 17)
    assert all(abs(2 * halved[name] - full[name]) <= 1 for name in full)


def test_feeding_costs_the_sum_with_the_new_monkey_included():
    game = position(bananas=[5], hands=["m1"], freed=["big1"])
    game.play(0, "free m1")
    game.play(0, "done")
    game.play(0, "feed")
    assert game.each("bananas")[0] == 5 - 3 - 1


def test_any_affordable_subset_may_be_fed_and_the_rest_are_discarded():
    game = position(bananas=[1], freed=["m1 big1 m2"])
    game.play(0, "done")
    assert game.moves() == ["release m1", "release big1", "release m2"]
    game.play(0, "release big1")
    game.play(0, "release m1")
    game.play(0, "feed")
    assert game.each("monkeys")[0] == ["m2"]
    assert game.view()["discards"] == ["big1", "m1"]


def test_a_lone_monkey_that_cannot_be_fed_goes_without_asking():
    game = position(freed=["m1"])
    game.play(0, "done")
    assert (game.step, game.each("monkeys")[0]) == ("discard", [])


def test_freeing_a_monkey_that_cannot_be_fed_carries_a_warning():
    game = position(bananas=[2], hands=["m1 big1"])
    assert "warning" not in game.offer(0, "free m1")
    assert "would eat 3, and you have 2" in game.offer(0, "free big1")["warning"]


def test_any_cards_may_be_discarded_and_the_next_turn_draws_back_up():
    game = position(2, hands=["m1 m2"])
    game.play(0, "done")
    game.play(0, "discard m1")
    game.play(0, "end")
    game.finish_turn(["bananas-3", "m7"])
    assert game.hand(0) == ["dud", "dud", "dud", "m2", "m7"]
    assert game.each("bananas")[0] == 3


def test_the_whole_hand_may_be_discarded():
    game = position()
    game.play(0, "done")
    game.play(0, "discard-hand")
    assert (game.turn, game.each("cards")[0], len(game.view()["discards"])) == (1, 0, 5)


def test_an_empty_deck_is_remade_from_the_discards_and_all_sixty_banana_cards():
    game = position(2)
    game.play(0, "done")
    game.play(0, "discard-hand")
    discard_all_but(game, ["m1"])
    waiting = len(game.position.discards)
    game.finish_turn(["m1", "m2", "m3", "m4", "m5"])
    assert game.view()["discards"] == []
    assert game.view()["deck"] == waiting + 60 - 4


def test_with_only_bananas_left_to_draw_the_hand_stays_short():
    game = position(2)
    game.play(0, "done")
    game.play(0, "discard-hand")
    discard_all_but(game, ["m1", "bananas-5"])
    game.players[1].hand += game.position.discards
    game.position.discards = []
    game.finish_turn(["m1"])
    assert (game.hand(0), game.each("bananas")[0]) == (["m1"], 0)


def test_our_deck_has_the_counts_of_the_box():
    cards = GAME.catalog(GAME.setup())["cards"].values()
    counts = Counter()
    for card in cards:
        counts[card["kind"]] += card["copies"]
    assert counts == {"monkey": 40, "red": 34, "pink": 12, "alarm": 4, "fate": 22, "banana": 60}
    assert sum(bool(card.get("ability")) for card in cards) == 21
    assert sum(card["kind"] == "red" for card in cards) >= 14
    assert {"No Coco, No!!!", "Roller Skates", "Rick", "False Alarm"} <= {c["name"] for c in cards}
