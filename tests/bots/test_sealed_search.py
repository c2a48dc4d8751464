"""Search where seats choose at once: it neither peeks, nor fears that it is peeked at."""

import pytest

import rumpus
from rumpus.bots.names import make_policy
from rumpus.conformance import check_game
from rumpus.contract import Move, Outcome, SeededDice
from tests.small_games.sealed import Auction, AuctionRules, SealedBids

DARES = [Move("safe"), Move("left"), Move("right")]


class Dare(Auction):
    """Safe makes 1. Left or right makes 10, or 0 if the other seat guesses it: 5 on average."""

    def choices(self, seat):
        return DARES[seat:]

    def resolve(self, chosen, dice, log):
        made = 1 if chosen[0].text == "safe" else 0 if chosen[0] is chosen[1] else 10
        self.sold, self.profits = 1, [made, -made]

    def outcome(self):
        return Outcome([], self.profits, "dared", "Done.") if self.sold else None


def choice(game, state, seat, seed):
    bot = make_policy("search:600", game, game.setup(2), AuctionRules(2, 1))
    return bot.choose(state, seat, state.moves(seat), SeededDice(seed)).text


@pytest.mark.parametrize("seed", range(3))
def test_it_does_not_expect_a_later_seat_to_see_its_choice(seed):
    assert choice(SealedBids(), Dare(2, 1), 0, seed) != "safe"


class Trap(Dare):
    """Daring makes 10, unless the other seat goes left, as it always should. Safe makes 3."""

    def resolve(self, chosen, dice, log):
        made = 3 if chosen[0].text == "safe" else 0 if chosen[1].text == "left" else 10
        self.sold, self.profits = 1, [made, -made]


@pytest.mark.parametrize("seed", range(3))
def test_it_expects_a_later_seat_to_choose_well(seed):
    assert choice(SealedBids(), Trap(2, 1), 0, seed) == "safe"


def test_it_bids_what_the_lot_is_worth_whatever_was_sealed_before():
    game, picks = SealedBids(), set()
    for bid in range(5):
        match = rumpus.Match(game, game.setup(2))
        match.play(0, f"bid {bid}")
        picks.add(choice(game, match.state, 1, 0))
    assert picks in ({"bid 2"}, {"bid 3"})  # 3 does as well: against 2, it buys for no profit


def test_the_sealed_game_keeps_the_contract():
    check_game(SealedBids())
