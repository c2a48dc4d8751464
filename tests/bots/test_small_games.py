"""Search, hints and reviews in games with draws, scores and one side, against known answers."""

import pickle
from functools import cache

import pytest

import rumpus
from rumpus.bots.advice import hint
from rumpus.bots.names import make_search
from rumpus.bots.review import review
from rumpus.bots.search import SOLVING_MOVES
from rumpus.bots.solver import Solver
from rumpus.contract import CAP, Guide, Outcome, ScriptedDice, SeededDice
from rumpus.engine.payoffs import Payoffs
from rumpus.engine.registry import get_game
from tests.fixtures.puzzles import Puzzle, game_of
from tests.small_games.coop import Coop
from tests.small_games.kuhn import Kuhn, OpenKuhn
from tests.small_games.noughts import Grid, Noughts


def chosen(game, state, seed=0, players=None, iterations=None):
    setup = game.setup(players)
    search = make_search(game, setup, game.rules(setup), iterations)
    seat = state.turn()
    return search.choose(state, seat, state.moves(seat), SeededDice(seed)).text


def played(game, chance=(), moves=(), players=None, **options):
    match = rumpus.Match(game, game.setup(players, options), ScriptedDice(list(chance)))
    for move in moves:
        match.play(match.turn, move)
    return match


@pytest.mark.parametrize(
    ("game", "winners", "reason", "payoffs", "is_draw"),
    [
        (Noughts(), [1], "line", [0, 1], False),
        (Noughts(), [], "full", [0.5, 0.5], True),
        (Noughts(), [0, 1], "level", [0.5, 0.5], True),
        (Noughts(), [], CAP, [0, 0], False),
        (get_game("monkey-love"), [], "all caught", [0, 0], False),
        (Coop(), [0, 1], "home", [1, 1], False),
        (Coop(), [], "swept away", [0, 0], False),
        (Kuhn(), [0], "showdown", [2, -2], False),
    ],
)
def test_what_each_seat_plays_for(game, winners, reason, payoffs, is_draw):
    outcome, judge = Outcome(winners, [2, -2], reason, ""), Payoffs(game, 2)
    assert (judge.of(outcome), judge.is_draw(outcome)) == (payoffs, is_draw)


# Noughts and crosses, against a plain minimax that shares no code with the search.


def after(grid, move):
    future = grid.clone()
    future.play(grid.turn(), move, None, None)
    return future.cells, future.winner


@cache
def minimax(cells, winner):
    """1 if the first seat wins with best play, -1 if the second does, and 0 for a draw."""
    grid = Grid(cells, winner)
    if grid.turn() is None:
        return {0: 1, 1: -1, None: 0}[winner]
    return (max, min)[grid.turn()](minimax(*after(grid, move)) for move in grid.moves(grid.turn()))


@cache
def open_grids():
    found, layer = [], [Grid()]
    while layer:
        found += layer
        reached = {after(grid, move) for grid in layer for move in grid.moves(grid.turn())}
        layer = [Grid(*one) for one in sorted(reached) if Grid(*one).turn() is not None]
    return found


def blunders(grids):
    for seed, grid in enumerate(grids):
        text = chosen(Noughts(), grid, seed)
        move = next(move for move in grid.moves(grid.turn()) if move.text == text)
        if minimax(*after(grid, move)) != minimax(grid.cells, None):
            yield grid.cells, text


def test_search_never_blunders_at_noughts():
    grids = open_grids()
    assert (len(grids), minimax(Grid().cells, None)) == (4520, 0)  # 5,478 grids, 958 finished
    assert [*blunders(grids[:4] + grids[4::60])] == []


@pytest.mark.slow
def test_every_move_at_noughts_is_solved_rightly_within_the_default_budget():
    for grid in open_grids():
        seat, solver = (
            grid.turn(),
            Solver(Payoffs(Noughts(), 2), SOLVING_MOVES * Guide().iterations),
        )
        moves, sign = grid.moves(seat), 1 - 2 * seat
        wanted = [(1 + sign * minimax(*after(grid, move))) / 2 for move in moves]
        assert [one.value for one in solver.solve(grid, seat, moves)] == wanted


def test_search_takes_a_win_at_once_when_a_slower_one_is_as_sure():
    assert {chosen(Noughts(), Grid(".O.OX...X"), seed) for seed in range(5)} == {"a1"}


def test_a_hint_at_noughts_knows_that_only_the_centre_answers_a_corner():
    advice = hint(played(Noughts(), moves=["a1"]), 1, seconds=300)
    assert (advice["move"], advice["chance"], advice["next_best"]) == ("b2", 0.5, 0)
    assert (advice["exact"], advice["draws"], advice["clear_lead"]) == (True, True, True)


# Small puzzles, each both solved and, as if it had secrets, sampled.


@pytest.fixture(params=["solved", "sampled"])
def posed(request):
    def posed(game):
        game.has_secrets = request.param == "sampled"
        return game

    return posed


class Truce(Puzzle):
    """A draw is worth more than one win in three, and less than two."""

    wins, reason = 1, "truce"

    def choices(self):
        return ["fight", "truce"]

    def resolve(self, text, dice):
        self.winners = [] if text == "truce" else [int(dice.roll(3) > self.wins)]

    def outcome(self):
        return None if self.winners is None else Outcome(self.winners, [0, 0], self.reason, "")


@pytest.mark.parametrize(
    ("wins", "reason", "best"), [(1, "truce", "truce"), (2, "truce", "fight"), (1, CAP, "fight")]
)
def test_a_draw_lies_between_a_loss_and_a_win_and_a_cap_is_no_draw(posed, wins, reason, best):
    state = Truce()
    state.wins, state.reason = wins, reason
    assert {chosen(posed(game_of(Truce)), state, seed) for seed in range(5)} == {best}


class Vault(Puzzle):
    """Leave with 3, or go in and open one of four doors. Only the last pays: 16, one time in three.

    Going in is worth 16/3 to a seat that then opens the right door, and 4/3 to one that does not
    care which. Leaving wins more often.
    """

    scale, offset, inside, loot = 1, 0, False, 0

    def choices(self):
        return ["1", "2", "3", "4"] if self.inside else ["leave", "enter"]

    def resolve(self, text, dice):
        self.inside = text == "enter"
        if not self.inside:
            self.loot = 3 if text == "leave" else 16 * (text == "4" and dice.roll(3) == 1)
            self.winners = [0 if self.loot else 1]

    def outcome(self):
        scores = [self.loot * self.scale + self.offset, 0]
        return None if self.winners is None else Outcome(self.winners, scores, "end", "")


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1000, 0), (1, -500), (10**6, -(10**9))])
def test_search_plays_for_score_on_any_scale(posed, scale, offset):
    state, game = Vault(), posed(game_of(Vault))
    state.scale, state.offset = scale, offset
    assert chosen(game, state) == "leave"
    type(game).played_for = "score"
    assert {chosen(game, state, seed) for seed in range(5)} == {"enter"}


class Trust(Puzzle):
    """Keep 2 each, or let the other seat choose between 0 each and 3 each. That is no duel."""

    gain = 0

    def choices(self):
        return ["spoil", "share"] if self.seat else ["keep", "trust"]

    def resolve(self, text, dice):
        self.seat, self.gain = 1, {"keep": 2, "share": 3}.get(text, 0)
        self.winners = None if text == "trust" else []

    def outcome(self):
        return None if self.winners is None else Outcome([], [self.gain] * 2, "end", "")


def test_a_rival_that_plays_for_score_is_not_taken_to_be_spiteful(posed):
    game = posed(game_of(Trust))
    type(game).played_for = "score"
    assert {chosen(game, Trust(), seed) for seed in range(5)} == {"trust"}


class Dawdle(Puzzle):
    """Waiting never ends, and nor need a roll that is repeated on a 1."""

    def choices(self):
        return ["wait", "roll", "win"]

    def resolve(self, text, dice):
        while text == "roll" and dice.roll(6) == 1:
            pass
        self.winners = {"wait": None, "roll": [1], "win": [0]}[text]


@pytest.mark.parametrize("moves", [["wait", "roll"], ["roll", "win"]])
def test_a_game_with_no_last_future_is_sampled(moves, monkeypatch):
    monkeypatch.setattr(Dawdle, "choices", lambda _: moves)
    assert not hint(rumpus.new_match(game_of(Dawdle)), 0, seconds=0.05)["exact"]


@pytest.mark.parametrize("players", [1, 2, 3])
def test_the_party_keeps_its_boat_for_the_rapids(posed, players):
    game = posed(Coop())
    match = played(Coop(), [6] * players, players=players)
    for best in ["bridge"] * players + ["boat"]:
        assert chosen(game, match.state, players=players) == best
        match.play(match.turn, best)
    assert match.outcome.winners == list(range(players))


@pytest.mark.parametrize("players", [1, 2, 3])
def test_a_hint_gives_the_party_its_exact_chance(players):
    advice = hint(played(Coop(), players=players), 0, seconds=300)
    assert (advice["chance"], advice["exact"]) == (round((5 / 6) ** players, 3), True)
    assert not advice["draws"]


@pytest.mark.parametrize(
    ("cards", "best", "chips", "otherwise"),
    [(["king", "queen"], "fold", -1, -6), (["jack", "queen"], "call", 6, -1)],
)
def test_a_hint_at_open_poker_counts_chips(cards, best, chips, otherwise):
    advice = hint(played(OpenKuhn(), cards, ["bet"], bet=5), 1, seconds=300)
    assert (advice["move"], advice["chance"], advice["next_best"]) == (best, chips, otherwise)
    assert (advice["played_for"], advice["exact"]) == ("score", True)


@pytest.mark.parametrize(("card", "best"), [("jack", "fold"), ("king", "call")])
def test_at_poker_the_worst_card_folds_and_the_best_calls(card, best):
    state = played(Kuhn(), ["queen", card], ["bet"]).state
    assert {chosen(Kuhn(), state, seed) for seed in range(5)} == {best}


@pytest.mark.parametrize("has_secrets", [True, False])
def test_search_never_solves_a_hidden_card_even_if_the_game_forgot_to_declare_it(has_secrets):
    game = Kuhn()
    matches = [played(game, [rival, "queen"], ["bet"]) for rival in ("jack", "king")]
    game.has_secrets = has_secrets
    for seed in range(5):
        assert len({chosen(game, match.state, seed, iterations=20) for match in matches}) == 1
    assert not hint(matches[0], 1, seconds=0.01)["exact"]


def test_a_search_that_has_solved_can_be_pickled():
    match = played(Coop())
    search = make_search(match.game, match.setup, match.rules)
    for _ in range(2):
        assert search.choose(match.state, 0, match.state.moves(0), SeededDice(0)).text == "bridge"
        search = pickle.loads(pickle.dumps(search))


def reviewed(match, monkeypatch):
    monkeypatch.setattr("rumpus.engine.match.get_game", lambda _: match.game)
    return review(match.record(), seconds=300)


def test_a_review_of_poker_follows_the_chips(monkeypatch):
    found = reviewed(played(Kuhn(), ["king", "jack"], ["bet", "call"], bet=99), monkeypatch)
    before, end = [point["chances"] for point in found["points"][-2:]]
    assert (found["played_for"], end) == ("score", [100, -100])
    assert before[0] == pytest.approx((1 + 100) / 2, abs=6)
    assert (found["swings"][-1]["step"], found["swings"][-1]["cause"]) == (2, "choice")


def test_a_review_of_a_draw_ends_level(monkeypatch):
    moves = ["b2", "a1", "c1", "a3", "a2", "c2", "b1", "b3", "c3"]
    found = reviewed(played(Noughts(), moves=moves), monkeypatch)
    assert (found["draws"], found["points"][-1]["chances"]) == (True, [0.5, 0.5])
