"""`deepcopy` and `pickle` give a twin that plays on alike, compiled or pure."""

import copy
import pickle
import subprocess
import sys
from enum import Enum
from importlib import import_module
from inspect import getmembers, isclass

import pytest

import rumpus
from rumpus.contract import PASS, Encoding, Move, SeededDice
from rumpus.engine.copying import Copyable
from tests.commands import ROOT

GAMES = {"pirate-party": {}, "monkey-love": {}, "monkey-guns": {"preset": "skirmish"}, "snatch": {}}
COPIERS = {"deepcopy": copy.deepcopy, "pickle": lambda thing: pickle.loads(pickle.dumps(thing))}


def play(match, dice, count):
    for _ in range(count):
        if (seat := match.turn) is not None:
            moves = match.moves(seat)
            match.play(seat, moves[dice.below(len(moves))])


@pytest.mark.parametrize("copier", COPIERS.values(), ids=COPIERS)
@pytest.mark.parametrize("game", GAMES)
def test_a_match_copied_again_and_again_is_the_match_that_was_never_copied(game, copier):
    plain, copied = (rumpus.new_match(game, seed=3, options=GAMES[game]) for _ in range(2))
    play(plain, SeededDice(1), 60)
    dice = SeededDice(1)
    for _ in range(12):
        left, steps = copied, copied.steps
        copied, dice = copier((copied, dice))
        play(copied, dice, 5)
        assert left.steps == steps
    assert (copied.record(), copied.log(0), copied.view(0)) == (
        plain.record(),
        plain.log(0),
        plain.view(0),
    )


@pytest.mark.parametrize("copier", COPIERS.values(), ids=COPIERS)
@pytest.mark.parametrize("game", GAMES)
def test_a_copied_state_shares_nothing_that_changes(game, copier):
    state = rumpus.new_match(game, seed=3, options=GAMES[game]).state
    twin, before, seat = copier(state), state.view(0), state.turn()
    assert twin.view(0) == before
    twin.play(seat, twin.moves(seat)[-1], SeededDice(1), None)
    assert state.view(0) == before != twin.view(0)


def test_a_named_move_stays_itself_and_any_other_is_copied():
    made = Move("jump", anytime=True)
    named, twin = copy.deepcopy((PASS, made))
    assert (named is PASS, twin is made, twin.text, twin.anytime) == (True, False, "jump", True)


def test_a_pickled_match_plays_on_in_another_process():
    match = rumpus.new_match("monkey-love", seed=3)
    play(match, SeededDice(1), 10)
    program = """
import pickle, sys
match = pickle.load(sys.stdin.buffer)
while match.turn is not None:
    match.play(match.turn, match.moves(match.turn)[0])
print(match.steps, match.outcome.scores)
"""
    sent = pickle.dumps(match)
    done = subprocess.run([sys.executable, "-c", program], input=sent, capture_output=True)
    while match.turn is not None:
        match.play(match.turn, match.moves(match.turn)[0])
    assert done.stdout.decode().strip() == f"{match.steps} {match.outcome.scores}", done.stderr


def test_no_compiled_class_of_a_game_or_a_bot_is_left_out():
    source, classes = ROOT / "src", []
    for file in [*source.glob("rumpus/games/**/*.py"), *source.glob("rumpus/bots/*.py")]:
        if file.read_text("utf-8").startswith("# rumpus: compiled"):
            module = import_module(".".join(file.relative_to(source).with_suffix("").parts))
            own = getmembers(module, isclass)
            classes += [one for _, one in own if one.__module__ == module.__name__]
    assert classes
    # An encoding is never a native class, so it copies as any Python object does.
    held = [one for one in classes if not issubclass(one, Exception)]
    assert [one for one in held if not issubclass(one, Copyable | Enum | Encoding)] == []
