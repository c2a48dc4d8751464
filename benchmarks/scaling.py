"""`rumpus sim` on two workers against one, and its memory from 100,000 games to a million."""

import json
import statistics
import subprocess
import sys
import time
from contextlib import suppress

import psutil

ROUNDS = 5


def sim(game: str, games: int, workers: int, *more: str) -> tuple[float, int]:
    """Games a second, and the peak memory of all its processes in bytes."""
    flags = [game, "-n", str(games), "--workers", str(workers), "--seed", "1", "--json", *more]
    peak = 0
    with psutil.Popen(
        [sys.executable, "-m", "rumpus", "sim", *flags], stdout=subprocess.PIPE
    ) as run:
        while run.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(one.memory_info().rss for one in [run, *run.children()]))
            time.sleep(0.25)
        result = json.loads(run.stdout.read())
    return result["games"] / result["seconds"], peak


def main() -> None:
    print(f"Two workers against one, median of {ROUNDS} rounds. The target is 1.7.")
    for game, games in (("pirate-party", 30_000), ("monkey-love", 8000), ("monkey-guns", 300)):
        rounds = [(sim(game, games, 1)[0], sim(game, 2 * games, 2)[0]) for _ in range(ROUNDS)]
        one, two = map(statistics.median, zip(*rounds, strict=True))
        ratio = statistics.median(pair / alone for alone, pair in rounds)
        print(f"{game:14}{one:9,.0f} and {two:7,.0f} games/s: {ratio:.2f}")
    print("\nPeak memory of pirate-party with two workers.")
    for games in (100_000, 1_000_000):
        _, peak = sim("pirate-party", games, 2, "--bots", "random")
        print(f"{games:10,} games: {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
