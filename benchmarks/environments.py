"""Steps a second of each game's environments, beside RLCard's UNO, on one core.

Usage: python benchmarks/environments.py [GAME ...]

A step is a random legal action, and the observation and legal actions that follow it. Resets are
timed too. RLCard's steps include forced moves, and ours are only choices.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import rlcard

from rumpus.adapters import gymnasium, pettingzoo
from rumpus.engine import playout

ROUNDS = 5
SECONDS = 0.5
CARD_GAME = "monkey-love"


def uno(table: rlcard.envs.Env) -> int:
    seen, steps = table.reset()[0], 0
    while not table.is_over():
        seen = table.step(random.choice(list(seen["legal_actions"])))[0]
        steps += 1
    return steps


def every_seat(table: pettingzoo.GameEnv) -> int:
    table.reset()
    steps = 0
    for _ in table.agent_iter():
        seen, _, over, _, _ = table.last()
        table.step(None if over else random.choice(seen["action_mask"].nonzero()[0]))
        steps += not over
    return steps


def one_seat(table: gymnasium.SeatEnv) -> int:
    seen, over, steps = table.reset()[0], False, 0
    while not over:
        seen, _, over, _, _ = table.step(random.choice(seen["action_mask"].nonzero()[0]))
        steps += 1
    return steps


def rate(play_a_game: Callable[[], int]) -> float:
    start, steps = time.process_time(), 0
    while (elapsed := time.process_time() - start) < SECONDS:
        steps += play_a_game()
    return steps / elapsed


def main() -> None:
    random.seed(1)
    games = {"RLCard's UNO": partial(uno, rlcard.make("uno", {"seed": 1}))}
    for game_id in sys.argv[1:] or ["pirate-party", CARD_GAME, "monkey-guns"]:
        table, seat = pettingzoo.env(game_id), gymnasium.env(game_id, bots="random")
        table.reset(seed=1)
        seat.reset(seed=1)
        games[f"{game_id}, PettingZoo"] = partial(every_seat, table)
        games[f"{game_id}, Gymnasium"] = partial(one_seat, seat)
    print("Build:", "pure Python" if playout.__file__.endswith(".py") else "compiled")
    print(f"Median of {ROUNDS} rounds, each timing them all.\n\n{'':28}{'steps/s':>9}{'ratio':>7}")
    rounds = [[rate(game) for game in games.values()] for _ in range(ROUNDS)]
    for place, name in enumerate(games):
        steps = statistics.median(rates[place] for rates in rounds)
        ratio = statistics.median(rates[place] / rates[0] for rates in rounds)
        verdict = "holds" if ratio >= 1 else "DOES NOT HOLD"
        target = f"  Target: at least 1: {verdict}" if name.startswith(CARD_GAME) else ""
        print(f"{name:28}{steps:9,.0f}{ratio:7.2f}{target}")


if __name__ == "__main__":
    main()
