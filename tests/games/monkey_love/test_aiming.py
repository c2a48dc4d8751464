"""Whom a red card is played on, and its "if"."""

import pytest

from rumpus.games.monkey_love.rules.conditions import if_phrases, read_if
from rumpus.games.monkey_love.rules.player import OUTSIDE
from tests.games.monkey_love.kit import GAME, choice, monkey, position, red

TOPPLE = red("it", "leader", "lose 1 monkey")


def plays(game):
    game.state.ask_again()
    return [move for move in game.moves(0) if move.startswith("play it")]


def holding(card, *others, players=4, **facts):
    return position(players, hands=["it"], cards=[card, *others], **facts)


def test_the_leader_loses_a_monkey_of_their_choice():
    game = holding(TOPPLE, freed=["m1", "m2", "m3 m4", ""])
    assert plays(game) == ["play it 2"]
    assert "the leader" in GAME.why_not(game.state, 0, "play it 1")
    game.play(0, "play it 2")
    game.play(2, "pick m4")
    assert game.each("monkeys") == [["m1"], ["m2"], ["m3"], []]


def test_the_player_breaks_a_tie_and_may_be_the_leader():
    assert plays(holding(TOPPLE, freed=["m1", "m2", "", "m3"])) == [
        "play it 1",
        "play it 3",
        "play it",
    ]
    game = holding(TOPPLE, freed=["m1"])
    assert "yourself" in game.offer(0, "play it")["warning"]
    game.play(0, "play it")
    assert game.each("score") == [0, 0, 0, 0]


def test_the_leader_is_whoever_scores_most_in_the_lab():
    game = holding(TOPPLE, monkey("two", "extra_score", 2), freed=["", "two", "m1 m2", "m3"])
    assert plays(game) == ["play it 1"]
    game.players[1].place = OUTSIDE
    assert plays(game) == ["play it 2"]


def test_an_immune_leader_does_not_pass_the_card_on():
    shield = monkey("shield", "immune", against=["any red"])
    assert plays(holding(TOPPLE, shield, freed=["", "shield m1", "m2"])) == []


def test_nobody_steals_from_themselves():
    assert plays(holding(red("it", "leader", "steal 2 bananas"), bananas=[5], freed=["m1"])) == []


def test_the_last_is_whoever_has_fewest():
    game = holding(red("it", "last", "gain 5 bananas"), freed=["", "m1", "m2", "m3"])
    game.play(0, "play it")
    assert game.each("bananas") == [5, 0, 0, 0]


@pytest.mark.parametrize(
    ("target", "all_in", "one_away"),
    [("left", [1], [2]), ("right", [3], [3]), ("neighbour", [1, 3], [2, 3])],
)
def test_neighbours_are_the_nearest_in_the_lab(target, all_in, one_away):
    game = holding(red("it", target, "knock out"))
    assert plays(game) == [f"play it {seat}" for seat in all_in]
    game.players[1].place = OUTSIDE
    assert plays(game) == [f"play it {seat}" for seat in one_away]


def test_of_two_players_each_has_one_neighbour():
    assert plays(holding(red("it", "neighbour", "knock out"), players=2)) == ["play it 1"]


def test_the_bot_topples_a_rival_and_never_itself():
    assert choice(holding(TOPPLE, bananas=[9], freed=["m1", "m2 m3"])) == "play it 1"
    assert choice(holding(TOPPLE, bananas=[9], freed=["m1 m4", "m2 m3"])) == "play it 1"
    assert choice(holding(TOPPLE, bananas=[9], freed=["m1 m2", "m3"])) == "done"


def conditional(target, test, effect, *otherwise, **cells):
    return red("it", target, effect, otherwise=list(otherwise), **{"if": test}, **cells)


def test_a_card_whose_if_fails_is_not_offered():
    card = conditional("you", "you have 2 monkeys", "gain 5 bananas")
    game = holding(card, freed=["m1"])
    assert plays(game) == []
    assert "2 monkeys or more" in GAME.why_not(game.state, 0, "play it")
    assert plays(holding(card, freed=["m1 m2 m3"])) == ["play it"]


def test_each_target_is_tested_and_otherwise_needs_no_roll():
    card = conditional(
        "rivals", "target has fewer than 5 bananas", "gain 1 banana", "lose 2 bananas", roll=4
    )
    game = holding(card, bananas=[0, 4, 5, 0])
    game.play(0, "play it", dice=[4, 3])
    assert game.each("bananas") == [0, 5, 3, 0]


def test_the_if_is_settled_before_any_target_is_struck():
    game = holding(
        conditional("rivals", "you have no bananas", "steal 1 banana"), bananas=[0, 1, 1]
    )
    game.play(0, "play it")
    assert game.each("bananas") == [2, 0, 0, 0]


def test_a_hand_is_counted_without_the_card_that_is_played():
    assert plays(holding(conditional("you", "you have 5 cards", "gain 1 banana"))) == []
    game = holding(conditional("you", "you have fewer than 5 cards", "gain 1 banana"))
    game.play(0, "play it")
    assert game.each("bananas")[0] == 1


def test_the_bot_weighs_the_branch_that_would_happen():
    card = conditional(
        "rival", "target has more monkeys than you", "lose 1 monkey", "gain 9 bananas"
    )
    assert choice(holding(card, bananas=[9], freed=["m1", "m2", "m3 m4"])) == "play it 2"
    assert choice(holding(card, bananas=[9], freed=["m1 m5", "m2", "m3 m4"])) == "done"


@pytest.mark.parametrize(
    ("text", "holds_for"),
    [
        ("You have 2 monkeys.", [2, 3, 4]),
        ("if you have at least 2 monkey", [2, 3, 4]),
        ("you have 2+ cards", [2, 3, 4]),
        ("you have more than 2 bananas", [3, 4]),
        ("you have less than 2 bananas", [0, 1]),
        ("you have 2 or fewer bananas", [0, 1, 2]),
        ("you have at most 0 bananas", [0]),
        ("you have 0 cards", [0]),
        ("you have no cards", [0]),
        ("the target has 3 monkeys", [0, 1, 2, 3, 4]),
        ("target has more monkeys than you", [0, 1, 2]),
        ("target has fewer monkeys than you", [4]),
    ],
)
def test_an_if_means_what_it_says_and_is_stored_as_the_same(text, holds_for):
    for condition in (read_if(text), read_if(str(read_if(text)))):
        assert [yours for yours in range(5) if condition.holds(yours, 3)] == holds_for


@pytest.mark.parametrize(
    "text",
    [
        "you have exactly 3 monkeys",
        "you have 3 monkeys and 2 cards",
        "you have more cards than you",
        "you have fewer than 0 cards",
        "you have 300 bananas",
        "you have -3 bananas",
        "you have {} cards",
        "3 monkeys",
    ],
)
def test_an_if_that_is_not_understood_is_never_guessed_at(text):
    with pytest.raises(ValueError, match=r"is not a condition|tests nothing"):
        read_if(text)


def test_every_phrase_that_the_editor_offers_is_read_as_it_is():
    texts = [phrase["form"].format(3) for phrase in if_phrases()]
    assert [str(read_if(text)) for text in texts] == texts
