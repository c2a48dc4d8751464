"""Red cards that stay in play."""

import random

import pytest

from rumpus.conformance import check_play
from rumpus.contract import SeededDice
from rumpus.games.monkey_love.deck.vocabulary import RED_FORMS, phrases
from rumpus.games.monkey_love.rules.aiming import AIMS
from rumpus.games.monkey_love.rules.conditions import if_phrases
from rumpus.games.monkey_love.rules.triggers import TRIGGERS
from tests.games.monkey_love.kit import GAME, choice, pink, position, red

PLANT = red("it", "you", "gain 2 bananas", when="each turn", copies=2)


def in_play(card, *others, hands=("",), **facts):
    game = position(hands=[f"it {hands[0]}", *hands[1:]], cards=[card, *others], **facts)
    game.play(0, "play it")
    return game


def lasting(game):
    return [[card.id for card in player.lasting] for player in game.players]


def go_round(game):
    for _ in game.players:
        game.finish_turn()


def test_it_stays_in_play_and_pays_on_each_later_turn():
    game = in_play(PLANT)
    assert (lasting(game), game.view()["discards"]) == ([["it"], [], []], [])
    for expected in (0, 2, 4):
        assert game.each("bananas") == [expected, 0, 0]
        go_round(game)


def test_nobody_has_two_of_one_title():
    game = in_play(PLANT, hands=["it"])
    go_round(game)
    assert "play it" not in game.moves(0)
    assert "in play already" in GAME.why_not(game.state, 0, "play it")


def test_it_can_be_cancelled_as_it_is_played_but_not_as_it_acts():
    game = in_play(PLANT, pink("no", "any red"), hands=["", "no"])
    game.play(1, "cancel no")
    assert lasting(game) == [[], [], []]
    game = in_play(PLANT, pink("no", "any red"), hands=["", "no"])
    game.pass_all()
    go_round(game)
    assert (game.step, game.each("bananas")) == ("play", [2, 0, 0])


def test_it_is_discarded_when_its_owner_passes_out():
    game = in_play(PLANT, bananas=[0, 2])
    game.play(1, "throw 0", dice=[3, 3])
    assert lasting(game)[0] == ["it"]  # they finish their own turn first
    game.finish_turn()
    assert (lasting(game)[0], game.view()["discards"]) == ([], ["it"])


def test_a_card_for_being_knocked_out_does_its_owner_good_first():
    card = red("it", "you", "gain 5 bananas", "lose 1 monkey", when="you are knocked out")
    game = in_play(card, bananas=[2, 2], freed=["m1 m2"])
    game.finish_turn()
    game.play(1, "throw 0", dice=[3, 3])
    game.play(0, "pick m1")
    assert (game.each("bananas")[0], game.each("state")[0]) == (5, "out")
    assert (lasting(game)[0], game.turn, game.step) == ([], 1, "play")


def test_it_is_lost_in_jail():
    game = in_play(PLANT, hands=["", "coco"], bananas=[1], freed=["m1"])
    game.finish_turn()
    game.play(1, "play coco", dice=["nabbed", "false"], exact=False)
    assert (game.each("place")[0], lasting(game)[0]) == ("jail", [])


def test_it_answers_a_red_card_once_that_has_done_its_work():
    card = red("it", "rivals", "lose 1 banana", when="a red card hits you")
    nip = red("nip", "rival", "steal 1 banana", roll=4)
    for face, bananas in ((4, [0, 0, 0]), (3, [1, 0, 1])):
        game = in_play(card, nip, hands=["", "nip"], bananas=[1, 0, 1])
        game.finish_turn()
        game.play(1, "play nip 0", dice=[face])
        assert game.each("bananas") == bananas


def test_it_takes_the_first_clockwise_of_those_who_tie():
    card = red("it", "leader", "lose 1 monkey", when="you free a monkey")
    game = in_play(card, hands=["m1"], bananas=[1], freed=["", "m2", "m3"])
    game.play(0, "free m1")
    assert game.each("score") == [1, 0, 1]


def test_it_sees_a_rival_free_a_monkey_and_tests_its_if_each_time():
    card = red("it", "you", "gain 1 banana", when="a rival frees a monkey")
    game = in_play({**card, "if": "you have no bananas"}, hands=["", "m2", "m3"])
    assert game.each("bananas")[0] == 0
    for seat in (1, 2):
        game.finish_turn()
        game.play(seat, f"free m{seat + 1}")
        assert game.each("bananas")[0] == 1


def test_it_acts_once_in_a_turn_so_nothing_loops():
    card = red("it", "you", "return 1 monkey", "play 1 monkey", when="you free a monkey")
    game = in_play(card, hands=["m1"], bananas=[1])
    game.play(0, "free m1")
    game.play(0, "free m1")
    assert (game.step, game.each("monkeys")[0]) == ("feed", ["m1"])


def test_the_bot_plays_income_ahead_of_a_windfall_and_never_a_curse():
    cards = [PLANT, red("once", "you", "gain 3 bananas")]
    assert choice(position(hands=["once it"], cards=cards)) == "play it"
    curse = red("it", "you", "lose 1 banana", when="each turn")
    assert choice(position(bananas=[9], hands=["it"], cards=[curse])) == "done"


def any_card(name, pick):
    def effects(most):
        forms = pick.sample(phrases(RED_FORMS), pick.randint(1, most))
        return [one["form"].format(pick.choice([1, 2])) for one in forms]

    card = red(name, pick.choice(AIMS).name, *effects(2), copies=2, roll=pick.choice([None, 3]))
    if pick.random() < 0.5:
        card["when"] = pick.choice(list(TRIGGERS))
    if pick.random() < 0.3:
        card |= {"if": pick.choice(if_phrases())["form"].format(2), "otherwise": effects(1)}
    return card


def any_deck(seed):
    """Thirty red cards, of whatever cells the checks allow together."""
    pick, own = random.Random(seed), GAME.content()
    actions = [
        {"name": "coco", "colour": "alarm", "copies": 3, "needs": 2},
        *({**pink(way, "any red"), "turns": way} for way in ("back", "aside")),
        pink("no", "any red", "back"),
    ]
    monkeys = [row for row in own["monkeys"] if not row["against"]]
    row_of = GAME.sheets[1].row
    actions = [row_of(**row).model_dump() for row in actions]
    while len(actions) < 34:
        row = row_of(**any_card(f"card {len(actions)}", pick)).model_dump()
        if not GAME.check_content({**own, "monkeys": monkeys, "actions": [*actions, row]}):
            actions.append(row)
    return {"monkeys": monkeys, "actions": actions}


@pytest.mark.parametrize("seed", range(4))
def test_any_deck_that_passes_the_checks_plays_to_its_end(seed):
    options = {"max_rounds": 8, "concussion": seed % 2 == 1, "piling_on": seed > 1}
    setup = GAME.setup(2 + seed, options, any_deck(seed))
    rules, dice = GAME.rules(setup), SeededDice(seed)
    assert all("None" not in card["text"] for card in GAME.catalog(setup)["cards"].values())
    bot, encoding = GAME.heuristic(rules), GAME.encoding(setup)
    state = rules.start(dice, None)
    while (seat := state.turn()) is not None:
        moves = state.moves(seat)
        assert len({encoding.action(state, seat, move) for move in moves}) == len(moves)
        assert state.view(seat)["prompt"]
        move = (
            bot.choose(state, seat, moves, dice) if dice.below(2) else moves[dice.below(len(moves))]
        )
        assert state.describe(seat, move)["label"]
        for card in state.position.players[seat].hand[:1]:
            for asked in (f"play {card.id}", f"play {card.id} 0", f"cancel {card.id}"):
                assert GAME.why_not(state, seat, asked) != ""
        state.play(seat, move, dice, None)
        GAME.check_invariants(state)
    assert state.outcome()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_such_a_deck_conforms(seed):
    check_play(GAME, GAME.setup(3, {"max_rounds": 6}, any_deck(seed)), games=1)
