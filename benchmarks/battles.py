"""Whole battles of Monkeys With Guns between heuristic bots, beside the yardstick, on one core."""

import time

from yardstick import Yardstick

from rumpus.engine.dice import SeededDice
from rumpus.engine.playout import play_out
from rumpus.engine.registry import get_game

GAME = get_game("monkey-guns")
ALLOWED = 500_000  # decisions of the yardstick, for one battle


def battles(troop: str, platoons: int, count: int) -> tuple[float, float, int]:
    """Seconds a battle with its map and deployment, seconds a decision, and the figures."""
    rules = GAME.rules(GAME.setup(2, {"platoons": platoons}, None, [troop]))
    bots = [bot for _ in range(2) if (bot := GAME.heuristic(rules))]
    dice, decisions, start = SeededDice(troop), 0, time.process_time()
    for _ in range(count):
        decisions += play_out(rules.start(dice, None), bots, dice, dice)
    spent = time.process_time() - start
    units = rules.start(dice, None).view(None)["units"]
    return spent / count, spent / decisions, sum(len(unit["figures"]) for unit in units)


def main() -> None:
    yardstick, setup = Yardstick(), GAME.setup()
    troops = list(GAME.ready_loadouts(setup.options, setup.content))
    print(f"One platoon a side. The target is at most {ALLOWED:,} yardstick decisions a battle.")
    for troop in troops:
        rate, (seconds, _, _) = yardstick.rate(0.5), battles(troop, 1, 40)
        print(f"{troop:20}{1000 * seconds:7.1f} ms{seconds * rate:10,.0f} decisions")
    print(
        "\nMore platoons. The target is a time per decision that grows no faster than the figures."
    )
    runs = [battles(troops[0], platoons, 100 // platoons) for platoons in range(1, 6)]
    _, first, fewest = runs[0]
    for platoons, (seconds, each, figures) in enumerate(runs, 1):
        print(
            f"{platoons} a side: {figures:3} figures (x{figures / fewest:.1f}), "
            f"{1000 * seconds:4.0f} ms a battle, "
            f"{1e6 * each:4.0f} us a decision (x{each / first:.1f})"
        )


if __name__ == "__main__":
    main()
