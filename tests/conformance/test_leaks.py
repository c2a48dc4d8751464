"""The default check catches each planted leak, and passes honest games.

`python -m tests.conformance.test_leaks 100` does the same on that many seeds.
"""

import sys

import pytest

from rumpus.conformance import ConformanceError, check_game, check_play
from rumpus.contract import Move, Options, SetupError, State, option
from rumpus.engine.match import load
from tests.conformance.honest import BazaarGame, Coin, CoinGame, Court, CourtGame, CupsGame, Starts
from tests.conformance.leaks import LEAKS
from tests.small_games.coop import Coop
from tests.small_games.kuhn import Kuhn, OpenKuhn
from tests.small_games.noughts import Noughts
from tests.small_games.sealed import SealedBids

HONEST = [CourtGame, BazaarGame, CupsGame, CoinGame, SealedBids, Kuhn, OpenKuhn, Coop, Noughts]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", LEAKS)
def test_a_leak_is_caught_with_its_set_up_and_a_record(name, seed):
    game, complaint = LEAKS[name]
    with pytest.raises(ConformanceError, match=complaint) as caught:
        check_game(game, seed=seed)
    match = load(caught.value.record, game)
    assert f"({game.id}, {match.players} players" in str(caught.value)
    assert str(caught.value).endswith(f"step {match.steps})")


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", HONEST)
def test_an_honest_game_passes(game, seed):
    assert check_game(game(), seed=seed) is None


def test_a_look_that_others_take_leaves_what_a_seat_imagines_alone():
    assert check_game(BazaarGame(), seed=78) is None


@pytest.mark.parametrize("game", [CupsGame, CoinGame, Kuhn])
def test_a_showdown_passes_at_any_number_of_games(game):
    assert check_game(game(), games=60) is None


def test_hands_that_are_passed_in_the_open_are_no_leak():
    class Passing(Court):
        def moves(self, seat):
            return [Move(f"pass {way}") for way in ("1", "2", "roll") if seat == self.turn()]

        def play(self, seat, move, dice, log):
            way = dice.roll(2) if move.text == "pass roll" else int(move.text[-1])
            self.hands = self.hands[way:] + self.hands[:way]
            self.turns += 1
            if log:
                log.add("pass", f"Hands go {way} along.", {"dice": [way]}, reveals=True)

    game = CourtGame()
    game.state_type = Passing
    assert check_game(game) is None


def test_an_imagine_that_never_varies_is_reported_with_a_set_up_and_a_record():
    class AlwaysHeads(Coin):
        def imagine(self, seat, dice):
            twin = self.clone()
            twin.side = 1
            return twin

    game = CoinGame()
    game.state_type = AlwaysHeads
    with pytest.raises(ConformanceError, match=r"imagine never varies \(coin, 2 players") as caught:
        check_game(game)
    assert load(caught.value.record, game).outcome


def test_a_game_need_not_have_secrets_in_every_set_up():
    class Sight(Options):
        face_up: bool = option(False, "Whether both cards are dealt face up.")

    class Either(Kuhn):
        options = Sight

        def rules(self, setup):
            return (OpenKuhn if setup.options.face_up else Kuhn)().rules(Kuhn().setup())

    game = Either()
    assert check_game(game) is None
    with pytest.raises(ConformanceError, match=r"disguise never alters anything .*face_up=True"):
        check_play(game, game.setup(2, {"face_up": True}))


def test_a_crash_names_its_set_up_and_carries_a_record():
    class Crashes(Court):
        def round(self):
            return {0: 1}[self.turns]

    game = CourtGame()
    game.state_type = Crashes
    with pytest.raises(ConformanceError, match=r"raises KeyError\(1\) \(court, 3 pl") as caught:
        check_game(game)
    assert load(caught.value.record, game).players == 3
    assert isinstance(caught.value.__cause__, KeyError)


def test_a_method_that_is_missing_is_named():
    class NoRounds(Court):
        def round(self):
            return State.round(self)

    game = CourtGame()
    game.state_type = NoRounds
    with pytest.raises(ConformanceError, match="the method `round` must be written"):
        check_game(game)


def test_a_game_is_played_for_a_win_or_a_score():
    with pytest.raises(SetupError, match="is 'win' or 'score', not 'chips'"):
        type("Poker", (Kuhn,), {"played_for": "chips"})


def test_a_crash_in_the_set_up_names_it():
    class Unstartable(CoinGame):
        def rules(self, setup):
            return Starts(lambda dice, log: [][0])

    with pytest.raises(ConformanceError, match=r"IndexError.*\(coin, 2 players, step 0\)"):
        check_game(Unstartable())


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        for name in LEAKS:
            test_a_leak_is_caught_with_its_set_up_and_a_record(name, seed)
        for game in HONEST:
            test_an_honest_game_passes(game, seed)
