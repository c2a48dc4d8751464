"""Compiled code takes shortcuts with lists (engine/shortcuts.h). They must act as Python's do."""

import gc
import sys
import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rumpus.engine.dice import Card, SeededDice, take
from rumpus.engine.playout import play_out
from rumpus.engine.policy import RandomPolicy
from rumpus.engine.registry import get_game
from rumpus.engine.state import Outcome

GAMES = ["pirate-party", "monkey-love"]


def play(game_id, seed, before_move=None):
    game = get_game(game_id)
    setup, dice = game.setup(), SeededDice(seed)
    state = game.rules(setup).start(dice, None)
    watch = before_move and (lambda seat, move: before_move(state.moves(seat)))
    play_out(state, [RandomPolicy()] * setup.players, dice, dice, before_move=watch)


@given(st.integers(0, 40), st.integers(-45, 45) | st.sampled_from([2**62 - 1, -(2**62), 2**70]))
def test_an_index_counts_from_either_end_and_is_checked(size, index):
    cards = [Card(str(number)) for number in range(size)]
    pile = cards.copy()
    if -size <= index < size:
        assert take(pile, index) is cards[index]
        assert (len(pile), set(pile)) == (size - 1, set(cards) - {cards[index]})
    else:
        with pytest.raises(IndexError):
            take(pile, index)
        assert pile == cards


@given(st.lists(st.integers(-300, 300) | st.integers(), min_size=2, max_size=2, unique=True))
def test_integers_of_any_size_keep_their_value(sides):
    assert Outcome([0, 1], [], "", "").shares(sides) == [0.5, 0.5]
    assert Outcome([0, 1], [], "", "").shares([sides[0]] * 2) == [1, 1]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_list_of_moves_that_somebody_holds_is_never_used_again(game_id):
    held = []
    play(game_id, 1, lambda moves: held.append((moves, moves.copy())))
    play(game_id, 2)
    assert len(held) > 10
    assert all(moves == as_offered for moves, as_offered in held)
    assert all(gc.is_tracked(moves) for moves, _ in held)


def test_a_spare_list_holds_on_to_nothing():
    class Keepsake:
        pass

    keepsake = Keepsake()
    kept = weakref.ref(keepsake)
    Outcome([], [keepsake], "", "")
    del keepsake
    assert kept() is None


def test_games_leave_the_counts_of_references_as_they_were():
    moves = set()
    play("pirate-party", 1, moves.update)

    def counts():
        gc.collect()
        return [sys.getrefcount(move) for move in moves]

    before = counts()
    for seed in range(20):
        play("pirate-party", seed)
    assert counts() == before
