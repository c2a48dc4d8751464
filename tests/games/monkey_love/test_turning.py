"""Pink cards that answer any red, and those that turn one."""

from tests.games.monkey_love.kit import GAME, choice, pink, position, red

CARDS = [
    red("theft", "rival", "steal 1 monkey"),
    red("nip", "rival", "steal 1 banana"),
    red("flies", "rivals", "lose 3 bananas"),
    red("feast", "you", "gain 9 bananas"),
    red("pipe", "rival", "knock out", roll=4, backfire=["lose 2 bananas"]),
    pink("no", "Any Red"),
    pink("nuh", "mirror"),
    {**pink("mirror", "any red"), "turns": "back"},
    {**pink("duck", "any red"), "turns": "aside"},
]


def after(move, *answers, **facts):
    game = position(hands=[move.split()[1], *answers], cards=CARDS, **facts)
    game.play(0, move)
    return game


def test_any_red_cancels_every_red_card_and_nothing_else():
    game = after("play feast", "no")
    game.play(1, "cancel no")
    assert game.each("bananas") == [0, 0, 0]
    assert game.view()["discards"] == ["feast", "no"]
    titles = game.position.settings.titles
    answered = {card.id for card in titles if card.can_be_cancelled}
    assert answered == {"dud", "theft", "nip", "flies", "feast", "pipe", "mirror"}


def test_a_card_that_is_named_any_red_wins():
    cards = [red("Any Red", "you", "gain 1 banana"), red("it", "you", "gain 2 bananas")]
    game = position(hands=["it", "no"], cards=[*cards, pink("no", "any red")])
    game.play(0, "play it")
    assert game.each("bananas")[0] == 2


def test_whoever_turns_a_card_back_plays_it_on_its_player():
    game = after("play theft 1", "mirror", freed=["m1 m2", "m3"])
    game.play(1, "cancel mirror")
    game.pass_all()
    assert game.told()[-1] == "Bo turns theft on Ann."
    game.pass_all()
    game.play(1, "pick m2")
    assert game.each("monkeys") == [["m1"], ["m3", "m2"], []]
    assert game.view()["discards"] == ["mirror", "theft"]
    assert (game.turn, game.step) == (0, "play")


def test_they_make_its_roll_and_suffer_its_backfire():
    game = after("play pipe 1", "mirror", bananas=[1, 1])
    game.play(1, "cancel mirror")
    game.pass_all()
    game.pass_all(dice=[3])
    assert game.each("bananas") == [1, 0, 0]


def test_a_card_for_each_rival_falls_on_one_player_once_turned():
    game = after("play flies", "mirror", bananas=[1, 1, 1])
    game.play(1, "cancel mirror")
    game.pass_all()
    game.pass_all()
    assert game.each("bananas") == [0, 1, 1]


def test_a_card_is_turned_aside_on_anyone_else():
    game = after("play nip 1", "duck", bananas=[0, 1, 1])
    assert game.moves(1) == ["pass", "cancel duck 0", "cancel duck 2"]
    assert game.offer(1, "cancel duck 2")["target"] == {"kind": "cancel", "card": "duck", "seat": 2}
    game.play(1, "cancel duck 2")
    game.pass_all()
    game.pass_all()
    assert game.each("bananas") == [0, 2, 0]


def test_a_turned_card_can_be_turned_again_but_not_by_who_holds_it():
    game = position(hands=["nip mirror", "mirror duck"], bananas=[1, 1], cards=CARDS)
    game.play(0, "play nip 1")
    game.play(1, "cancel mirror")
    game.pass_all()
    game.play(2, "pass")
    game.play(0, "cancel mirror")
    game.pass_all()
    game.pass_all()
    assert game.each("bananas") == [2, 0, 0]

    game = position(hands=["nip mirror"], bananas=[0, 1], cards=CARDS)
    game.play(0, "play nip 1")
    game.play(1, "pass")
    game.play(2, "pass")
    assert game.moves(0) == ["pass"]
    assert "your own" in GAME.why_not(game.state, 0, "cancel mirror")


def test_a_cancelled_turn_leaves_the_card_as_it_was():
    game = after("play nip 1", "mirror", "nuh", bananas=[0, 1])
    game.play(1, "cancel mirror")
    game.play(2, "cancel nuh")
    game.pass_all()
    assert game.each("bananas") == [1, 0, 0]


def test_a_card_turned_on_someone_with_nothing_to_lose_is_spent():
    game = after("play theft 1", "mirror", freed=["", "m1"])
    game.play(1, "cancel mirror")
    game.pass_all()
    game.pass_all()
    assert game.each("monkeys") == [[], ["m1"], []]
    assert game.told()[-1] == "theft comes to nothing."


def test_a_card_played_on_yourself_cannot_be_turned():
    game = after("play feast", "mirror")
    assert game.moves(1) == ["pass"]
    assert "played on a rival" in GAME.why_not(game.state, 1, "cancel mirror")


def test_the_bot_answers_a_theft_but_not_a_trifle():
    for answer in ("no", "mirror"):
        assert choice(after("play theft 1", answer, freed=["", "m1"])) == f"cancel {answer}"
        assert choice(after("play nip 1", answer, bananas=[9, 9])) == "pass"


def test_the_bot_would_rather_turn_than_cancel_and_turns_on_the_leader():
    assert choice(after("play theft 1", "no mirror", freed=["m2", "m1"])) == "cancel mirror"
    assert choice(after("play theft 1", "duck", freed=["m2", "m1", "m3 m4"])) == "cancel duck 2"


def test_the_bot_cancels_a_turn_that_would_rob_it():
    game = position(hands=["theft nuh", "mirror"], freed=["m1", "m2"], cards=CARDS)
    game.play(0, "play theft 1")
    game.play(1, "cancel mirror")
    game.play(2, "pass")
    assert choice(game) == "cancel nuh"
