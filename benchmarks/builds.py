"""Whether `build`, with its defaults, makes a skirmish troop that beats the ready ones in time."""

import argparse
import os
import time

import rumpus
from rumpus.engine.registry import get_game
from rumpus.lab.figures import words

GAME = get_game("monkey-guns")
OPTIONS = {"preset": "skirmish"}
MOST_SECONDS = 300
LEAST_WIN_RATE = 0.70


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--short", action="store_true", help="a few games, to see that it runs")
    flags = parser.parse_args()
    setup = GAME.setup(options=OPTIONS)
    outfitter = GAME.outfitter(setup)
    assert outfitter is not None
    rates, times = [], []
    for seed in flags.seeds[:1] if flags.short else flags.seeds:
        began, used = time.perf_counter(), cpu_seconds()
        games = 600 if flags.short else None
        built = rumpus.build(GAME, games=games, seed=seed, workers=flags.workers, options=OPTIONS)
        times.append(time.perf_counter() - began)
        print(f"Seed {seed}: {built['games']:,} games in {times[-1]:.0f} s", end=" ")
        print(f"({cpu_seconds() - used:.0f} s of CPU), and {built['tried']} troops tried")
        for heading, fact in outfitter.describe(built["loadout"]).items():
            print(f"  {heading}: {fact}")
        for finding in built["findings"]:
            print(f"  {finding['headline']} {finding['detail']}")
        rates.append(check(built["loadout"], 10 if flags.short else 200, seed, flags.workers))
        print(f"Measured again by `simulate`, it wins {words.percent(rates[-1])}.\n", flush=True)
    for target, holds in (
        (f"each wins at least {LEAST_WIN_RATE:.0%}", min(rates) >= LEAST_WIN_RATE),
        (f"each is built in under {MOST_SECONDS} s", max(times) < MOST_SECONDS),
    ):
        print(f"Target: {target}: {'holds' if holds else 'DOES NOT HOLD'}")


def check(troop: dict[str, object], games: int, seed: int, workers: int) -> float:
    """Its win rate in `games` against each ready troop, by a path that shares no seed with it."""
    setup = GAME.setup(options=OPTIONS)
    rates = []
    for at, rival in enumerate(GAME.ready_loadouts(setup.options, setup.content)):
        played = rumpus.simulate(
            GAME,
            games,
            seed=100 * seed + at,
            workers=workers,
            options=OPTIONS,
            loadouts=[troop, rival],
        )
        rates.append(played["loadouts"][troop["name"]]["win_rate"])
    return sum(rates) / len(rates)


if __name__ == "__main__":
    main()
