"""Random playouts and `rumpus sim`, beside the yardstick, on one core.

Usage: python benchmarks/playouts.py [GAME ...]
"""

import json
import statistics
import subprocess
import sys
import time

from yardstick import Yardstick

from rumpus.engine import playout
from rumpus.engine.dice import SeededDice
from rumpus.engine.policy import Policy, RandomPolicy
from rumpus.engine.registry import get_game

ROUNDS = 5
SECONDS = 1.0


def playouts(game_id: str) -> tuple[float, float]:
    """Decisions a second, counting only real choices, and games a second. Set-up is included."""
    game = get_game(game_id)
    setup = game.setup()
    rules = game.rules(setup)
    bots: list[Policy] = [RandomPolicy()] * setup.players
    dice, bot_dice = SeededDice("dice"), SeededDice("bots")
    start, games, decisions = time.process_time(), 0, 0
    while (elapsed := time.process_time() - start) < SECONDS:
        for _ in range(20):
            decisions += playout.play_out(rules.start(dice, None), bots, dice, bot_dice)
        games += 20
    return decisions / elapsed, games / elapsed


def sim(game_id: str, games: int) -> float:
    command = [sys.executable, "-m", "rumpus", "sim", game_id, "-n", str(games), "--json"]
    command += ["--bots", "random", "--workers", "1", "--seed", "1"]
    result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return float(result["decisions"] / result["seconds"])


def verdict(is_met: bool) -> str:
    return "holds" if is_met else "DOES NOT HOLD"


def main() -> None:
    yardstick = Yardstick()
    print("Build:", "pure Python" if playout.__file__.endswith(".py") else "compiled")
    print(f"Median of {ROUNDS} rounds, each timing the yardstick and then us.")
    for game_id in sys.argv[1:] or ["pirate-party", "monkey-love"]:
        rounds = []
        for _ in range(ROUNDS):
            peer = yardstick.rate(SECONDS)
            rate, games = playouts(game_id)
            rounds.append((peer, rate, games, rate / peer, sim(game_id, round(games)) / rate))
        peer, rate, games, ratio, kept = map(statistics.median, zip(*rounds, strict=True))
        per_game = yardstick.decisions_per_game
        print(f"\n{'':14}{'decisions/s':>12}{'games/s':>10}{'a game':>8}")
        print(f"{'crazy_eights':14}{peer:12,.0f}{peer / per_game:10,.0f}{per_game:8.1f}")
        print(f"{game_id:14}{rate:12,.0f}{games:10,.0f}{rate / games:8.1f}")
        print(f"Ratio {ratio:.2f}. Target: at least 1: {verdict(ratio >= 1)}")
        print(f"`rumpus sim` keeps {kept:.2f}. Target: at least 0.5: {verdict(kept >= 0.5)}")


if __name__ == "__main__":
    main()
