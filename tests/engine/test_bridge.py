"""A game's own classes, with no base of ours, answer for the contract through the bridge."""

import copy
import pickle

import pytest

from rumpus.contract import (
    PASS,
    BridgedPolicy,
    BridgedState,
    Outcome,
    SeededDice,
    State,
    Window,
    own,
)

DICE = SeededDice(1)


class Countdown:
    """Has only the methods that every state needs."""

    def __init__(self, left):
        self.left = left
        self.opener = 1  # a number, not the method

    def turn(self):
        return 0 if self.left else None

    def moves(self, seat):
        return [PASS]

    def play(self, seat, move, dice, log):
        self.left -= 1

    def view(self, seat):
        return {"left": self.left}

    def clone(self):
        return Countdown(self.left)

    def outcome(self):
        return None if self.left else Outcome([0], [1], "done", "Done.")

    def round(self):
        return 1


class Elaborate(Countdown):
    def __init__(self):
        self.left = 3

    def window(self):
        return Window([0], "the count")

    def describe(self, seat, move):
        return {"label": "Count"}

    def preview(self, seat, move):
        return {"left": self.left - 1}

    def imagine(self, seat, dice):
        return Countdown(7)

    def evaluate(self):
        return [0.25]

    def opener(self):
        return None


def optional_answers(state):
    window = state.window()
    return [
        window and window.about,
        state.describe(0, PASS),
        state.preview(0, PASS),
        state.imagine(0, DICE).view(0),
        state.evaluate(),
        state.opener(),
    ]


def test_every_method_of_a_state_is_bridged():
    methods = {name for name in vars(State) if not name.startswith("_")}
    assert "play" in methods
    assert methods <= set(vars(BridgedState))


def test_a_method_that_is_left_out_has_the_contracts_default():
    answers = optional_answers(BridgedState(Countdown(3)))
    assert answers == [None, {"label": "Pass"}, None, {"left": 3}, None, 0]


def test_a_method_that_is_written_is_asked():
    answers = optional_answers(BridgedState(Elaborate()))
    assert answers == ["the count", {"label": "Count"}, {"left": 2}, {"left": 7}, [0.25], None]


@pytest.mark.parametrize(
    "twin_of",
    [BridgedState.clone, copy.copy, copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))],
)
def test_a_copy_plays_on_alone(twin_of):
    state = BridgedState(Countdown(1))
    twin = twin_of(state)
    twin.play(0, PASS, DICE, None)
    assert (twin.turn(), twin.outcome().reason) == (None, "done")
    assert (state.turn(), own(state, Countdown).left) == (0, 1)


def test_a_state_of_another_kind_is_named():
    with pytest.raises(TypeError, match="of class Countdown, not Elaborate"):
        own(BridgedState(Countdown(1)), Elaborate)
    with pytest.raises(TypeError, match="only games that BridgedRules start"):
        BridgedPolicy(object()).choose(State(), 0, [PASS], DICE)
