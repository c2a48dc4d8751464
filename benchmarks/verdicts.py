"""How long `rumpus compare` takes to judge one changed row, and how often it cries wolf.

Name `cards`, `weapons` or `harmless` to run just that part. `--short` is one run of each.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from yardstick import Yardstick

import rumpus
from rumpus.engine.registry import get_game
from rumpus.lab import stats
from rumpus.lab.figures import words

SHORT = "--short" in sys.argv
SEEDS = [1] if SHORT else [1, 2, 3]
WIDEST = 0.03
TWINS = 2 if SHORT else 40
TIMED = {
    "cards": (
        "monkey-love",
        15e6,
        [
            "monkeys.Bubbles.feed=2",
            "monkeys.Bubbles.ability=extra_score,monkeys.Bubbles.amount=5",
            "actions.Poo Fling.copies=4",
            "fates.Laundry Chute.copies=3",
        ],
    ),
    "weapons": (
        "monkey-guns",
        65e6,
        [
            "weapons.Rocket launcher.cost=14",
            "weapons.Assault rifle.cost=6",
            "weapons.Rocket launcher.cost=1",
        ],
    ),
}


def verdict(game: str, change: str, seed: int, cache: str) -> tuple[dict, float, float]:
    """The command's JSON, and its seconds on the clock and in processor time, start-up and all."""
    command = [sys.executable, "-m", "rumpus", "compare", game, change, "--json", f"--seed={seed}"]
    began, used = time.perf_counter(), sum(os.times()[2:4])
    done = subprocess.run(
        command, env={**os.environ, "RUMPUS_CACHE": cache}, capture_output=True, check=True
    )
    return json.loads(done.stdout), time.perf_counter() - began, sum(os.times()[2:4]) - used


def time_verdicts(part: str, yardstick: Yardstick) -> None:
    game, allowed, changes = TIMED[part]
    print(f"\nChanged {part}, with default flags and no baseline kept, on every core.")
    slowest, all_sharp = 0.0, True
    for change in changes[:1] if SHORT else changes:
        costs = []
        for seed in SEEDS:
            rate = yardstick.rate(0.5)
            with tempfile.TemporaryDirectory() as cache:
                found, seconds, busy = verdict(game, change, seed, cache)
            [row] = [effect for effect in found["effects"] if effect["changed"]]
            reach = (row["interval"][1] - row["interval"][0]) / 2
            all_sharp &= reach <= WIDEST or row["out_of_line"]
            costs.append(seconds * rate)
            print(
                f"{change[:40]:41}{seconds:5.1f} s ({busy:5.1f} busy){costs[-1] / 1e6:5.1f} million"
                f"{row['effect'] * 100:+6.1f} ±{reach * 100:.1f}",
                found["findings"][0]["headline"],
            )
        slowest = max(slowest, statistics.median(costs))
    target(f"at most {allowed / 1e6:.0f} million yardstick decisions", slowest <= allowed)
    target("the row is known to ±3 points, or is clearly out of line", all_sharp)


def count_accusations() -> None:
    """A twin of one of the deck's own cards is as harmless as that card."""
    game = get_game("monkey-love")
    deck = game.content()
    rows = [(sheet, row) for sheet in ("monkeys", "actions", "fates") for row in deck[sheet]]
    print(f"\nA twin of each of {TWINS} of our own cards, each in a run of its own.")
    accused = 0
    for seed in range(TWINS):
        sheet, row = rows[seed * len(rows) // TWINS]
        twin = {**row, "name": f"Twin of {row['name']}"[:60]}
        variants = {"ours": {}, "twin": {"content": {sheet: [*deck[sheet], twin]}}}
        found = rumpus.compare(game, variants, seed=seed)
        if any(effect["out_of_line"] for effect in found["effects"]):
            accused += 1
            print(f"Accused: {found['findings'][0]['headline']}")
    print(
        f"{accused} of {TWINS} runs accuse a row ({words.rate_span(stats.share(accused, TWINS))})."
    )
    target("at most 1 run in 20", accused <= stats.ERROR_RATE * TWINS)


def target(what: str, holds: bool) -> None:
    print(f"Target: {what}: {'holds' if holds else 'DOES NOT HOLD'}")


def main() -> None:
    parts = [word for word in sys.argv[1:] if word != "--short"] or [*TIMED, "harmless"]
    os.environ["RUMPUS_CACHE"] = "off"
    for part in parts:
        if part in TIMED:
            time_verdicts(part, Yardstick())
        elif part == "harmless":
            count_accusations()
        else:
            sys.exit(f"{Path(__file__).name} has no part {part!r}. {__doc__}")


if __name__ == "__main__":
    main()
