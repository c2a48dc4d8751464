"""Our search beside OpenSpiel's C++ ISMCTS on `hearts`, in playout decisions a second, on one core.

Ours counts only decisions with two or more moves. The peer's are all the moves that are left in
the game, forced ones too, since each of its simulations plays to the end.

Usage: python benchmarks/search.py [GAME ...]
"""

import statistics
import sys
import time

import pyspiel

from rumpus.bots.names import make_search
from rumpus.bots.search import Search
from rumpus.engine.dice import SeededDice
from rumpus.engine.policy import Guide
from rumpus.engine.registry import get_game

ROUNDS = 3
SECONDS = 2.0
ITERATIONS = 300


def peer() -> tuple[float, float]:
    """Playout decisions and iterations a second, over every move of whole games."""
    game = pyspiel.load_game("hearts", {"pass_cards": False})
    rollouts = pyspiel.RandomRolloutEvaluator(1, 1)
    policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(1, rollouts, 2.0, ITERATIONS, -1, policy, False, False)
    dice, spent, decisions, iterations = SeededDice("hearts"), 0.0, 0, 0
    while spent < SECONDS:
        state, left = game.new_initial_state(), 52
        while not state.is_terminal():
            moves = state.legal_actions()
            move = moves[dice.below(len(moves))]
            if not state.is_chance_node():
                if len(moves) > 1:
                    start = time.process_time()
                    move = bot.step(state)
                    spent += time.process_time() - start
                    decisions, iterations = decisions + ITERATIONS * left, iterations + ITERATIONS
                left -= 1
            state.apply_action(move)
    return decisions / spent, iterations / spent


def ours(game_id: str, guided: bool) -> tuple[float, float]:
    """The same, with the game's own playout policy or with random playouts like the peer's."""
    game = get_game(game_id)
    setup = game.setup()
    rules, dice = game.rules(setup), SeededDice(game_id)
    search = make_search(game, setup, rules, ITERATIONS)
    if not guided:
        search = Search(Guide(), game.sides(setup.players), ITERATIONS)
    bot = game.heuristic(rules)
    assert bot
    spent, iterations, counted = 0.0, 0, 0
    while spent < SECONDS:
        state = rules.start(dice, None)
        while (seat := state.turn()) is not None:
            moves = state.moves(seat)
            if len(moves) > 1 and dice.below(8) == 0:
                start = time.process_time()
                search.choose(state, seat, moves, dice)
                if search.simulator.decisions > counted:  # a lone candidate is not searched
                    spent += time.process_time() - start
                    counted, iterations = search.simulator.decisions, iterations + ITERATIONS
            state.play(seat, bot.choose(state, seat, moves, dice), dice, None)
    return counted / spent, iterations / spent


def main() -> None:
    print(f"Median of {ROUNDS} rounds, each timing the peer and then us. The target ratio is 0.5.")
    print(f"{'':36}{'decisions/s':>12}{'iterations/s':>14}{'peer':>12}{'ratio':>7}")
    for game_id in sys.argv[1:] or ["pirate-party", "monkey-love"]:
        for guided in (False, True):
            rounds = []
            for _ in range(ROUNDS):
                theirs, _ = peer()
                rate, iterations = ours(game_id, guided)
                rounds.append((rate, iterations, theirs, rate / theirs))
            rate, iterations, theirs, ratio = map(statistics.median, zip(*rounds, strict=True))
            name = f"{game_id}, {'heuristic' if guided else 'random'} playouts"
            print(f"{name:36}{rate:12,.0f}{iterations:14,.0f}{theirs:12,.0f}{ratio:7.2f}")


if __name__ == "__main__":
    main()
