import pytest

from rumpus.adapters import gymnasium, pettingzoo
from tests.adapters.kit import EncodedCoop, EncodedKuhn, EncodedNoughts

DRAWN = "a1 b2 c3 b1 b3 a3 c1 c2"


def rewards(game, moves, **arguments):
    table = pettingzoo.env(game, **arguments)
    table.reset(seed=1)
    for move in moves.split():
        table.step({text: action for action, text in table.last()[4]["moves"].items()}[move])
    assert all(table.terminations.values())
    return list(table.rewards.values())


def test_a_win_is_1_a_loss_is_minus_1_and_a_draw_is_0():
    assert rewards(EncodedNoughts(), "a1 b1 a2 b2 a3") == [1, -1]
    assert rewards(EncodedNoughts(), DRAWN) == [0, 0]


def test_a_draw_is_0_among_more_sides_too():
    class WithABystander(EncodedNoughts):
        max_players = 3

    assert rewards(WithABystander(), DRAWN, players=3, bots={2: "random"}) == [0, 0]


def test_an_end_that_all_lose_is_no_draw():
    class MustBeWon(EncodedNoughts):
        lost_by_all = ("full",)

    assert rewards(MustBeWon(), DRAWN) == [-1, -1]


def test_a_game_played_for_score_gives_its_score():
    assert rewards(EncodedKuhn(), "bet fold") == [1, -1]
    assert sorted(rewards(EncodedKuhn(), "bet call", options={"bet": 6})) == [-7, 7]


def test_a_solo_game_gives_1_for_a_win_and_minus_1_for_a_loss():
    table = gymnasium.env(EncodedCoop(), 1)
    table.reset(seed=1)
    total = 0
    for _ in range(600):
        table.reset()
        _, reward, over, _, _ = table.step(2)  # the bridge, and then the boat
        total += reward if over else table.step(0)[1]
    assert total / 600 == pytest.approx(5 / 6 - 1 / 6, abs=0.1)
