"""The prompt's hints and verdicts fit a draw, a score and a game played together."""

import pytest

import rumpus
from rumpus.cli.terminal import Terminal
from rumpus.contract import ScriptedDice, SeededDice
from tests.small_games.coop import Coop
from tests.small_games.kuhn import OpenKuhn
from tests.small_games.noughts import Noughts


@pytest.mark.parametrize(
    ("game", "players", "chance", "typed", "advice", "verdict"),
    [
        (Noughts(), 2, [], "b2 a1 c1 a3 a2 c2 b1 hint b3 c3", "a draw as a shared win", "A draw."),
        (OpenKuhn(), 2, ["king", "jack"], "bet hint call", "score of -1 ", "Player 2 scored -2."),
        (Coop(), 2, [6, 6], "hint bridge bridge boat", "chance of 69%", "You all won."),
        (Coop(), 1, [1], "hint bridge", "chance of 83%", "You lost."),
    ],
)
def test_the_words_fit(game, players, chance, typed, advice, verdict, monkeypatch, capsys):
    answers = iter(typed.split())
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    Terminal(rumpus.Match(game, game.setup(players), ScriptedDice(chance)), {}, SeededDice(0)).run()
    said = capsys.readouterr().out
    assert advice in said
    assert said.splitlines()[-1] == verdict
