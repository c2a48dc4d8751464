"""The heuristic bot, on made-up cards whose names tell it nothing."""

from tests.games.monkey_love.kit import choice, pink, position, red

THEFT = red("theft", "rival", "steal 1 monkey")


def test_it_frees_only_a_monkey_that_it_can_feed():
    assert choice(position(bananas=[4], hands=["big2 m1"], freed=["big1"])) == "free m1"
    assert choice(position(bananas=[1], hands=["big2"], freed=["m1"])) == "done"


def test_it_aims_at_the_leader():
    game = position(hands=["theft"], freed=["", "m1", "m2 m3 m4"], cards=[THEFT])
    assert choice(game) == "play theft 2"


def test_it_sounds_the_alarm_only_when_ahead():
    assert choice(position(hands=["coco"], freed=["m1 m2", "m3"])) == "play coco"
    assert choice(position(hands=["coco"], freed=["m1", "m2 m3"])) == "done"


def test_it_cancels_a_theft_but_not_a_trifle():
    for card, answer in ((THEFT, "cancel no"), (red("theft", "rival", "lose 1 banana"), "pass")):
        game = position(
            bananas=[0, 9],
            hands=["theft", "no"],
            freed=["", "m1"],
            cards=[card, pink("no", "theft")],
        )
        game.play(0, "play theft 1")
        assert choice(game) == answer


def test_it_cycles_its_hand_for_bananas_and_keeps_a_cancel():
    game = position(
        bananas=[4], hands=["no"], freed=["m1 m2 m3 m4"], cards=[THEFT, pink("no", "theft")]
    )
    while game.turn == 0:
        game.play(0, choice(game))
    assert game.hand(0) == ["no"]


def test_it_holds_a_card_that_grows_for_a_good_moment():
    heist = red("heist", "rival", "steal all monkeys")

    def facing(monkeys, **options):
        return position(bananas=[9], hands=["heist"], freed=["", monkeys], cards=[heist], **options)

    assert choice(facing("m1 m2 m3 m4")) == "play heist 1"
    assert choice(facing("m1", max_rounds=1)) == "play heist 1", "no better moment will come"
    early = facing("m1")
    assert choice(early) == "done"
    early.play(0, "done")
    early.players[0].bananas = 0  # so that it wants fresh cards
    while (move := choice(early)) != "end":
        early.play(0, move)
    assert early.hand(0) == ["heist"]
