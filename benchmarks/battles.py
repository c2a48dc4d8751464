"""Whole battles of Monkeys With Guns between heuristic bots, beside the yardstick, on one core."""

import statistics
import time

from yardstick import Yardstick

from rumpus.engine.dice import SeededDice
from rumpus.engine.playout import play_out
from rumpus.engine.registry import get_game

GAME = get_game("monkey-guns")
ALLOWED = 22_000  # decisions of the yardstick, for the average battle on squares
BOARDS = {"hexes": 1.5, "inches": 4.0}  # the most that each may cost, in battles on squares


def battles(
    troop: str, platoons: int, count: int, board: str = "squares"
) -> tuple[float, float, int]:
    """Seconds a battle with its map and deployment, seconds a decision, and the figures."""
    rules = GAME.rules(GAME.setup(2, {"platoons": platoons, "board": board}, None, [troop]))
    bots = [bot for _ in range(2) if (bot := GAME.heuristic(rules))]
    dice, decisions, start = SeededDice(troop), 0, time.process_time()
    for _ in range(count):
        decisions += play_out(rules.start(dice, None), bots, dice, dice)
    spent = time.process_time() - start
    units = rules.start(dice, None).view(None)["units"]
    return spent / count, spent / decisions, sum(len(unit["figures"]) for unit in units)


def compare_boards(troops: list[str]) -> None:
    """The boards take turns, so that a change in the machine's speed falls on all of them."""
    rounds = [
        {
            board: statistics.mean(battles(troop, 1, 15, board)[0] for troop in troops)
            for board in ("squares", *BOARDS)
        }
        for _ in range(3)
    ]
    print("\nThe boards, over every troop. Each figure is the median of three rounds.")
    print(f"{'squares':8}{1000 * statistics.median(run['squares'] for run in rounds):6.1f} ms")
    for board, most in BOARDS.items():
        seconds = statistics.median(run[board] for run in rounds)
        ratio = statistics.median(run[board] / run["squares"] for run in rounds)
        print(f"{board:8}{1000 * seconds:6.1f} ms  x{ratio:.2f}, and the target is x{most:g}")


def main() -> None:
    yardstick, setup = Yardstick(), GAME.setup()
    troops = list(GAME.ready_loadouts(setup.options, setup.content))
    print("One platoon a side, in yardstick decisions. Each is the median of five rounds.")
    costs = []
    for troop in troops:
        rounds = [(yardstick.rate(0.3), battles(troop, 1, 40)[0]) for _ in range(5)]
        costs.append(statistics.median(rate * seconds for rate, seconds in rounds))
        seconds = statistics.median(seconds for _, seconds in rounds)
        print(f"{troop:20}{1000 * seconds:7.1f} ms{costs[-1]:10,.0f} decisions")
    holds = "holds" if statistics.mean(costs) <= ALLOWED else "DOES NOT HOLD"
    print(f"The mean is {statistics.mean(costs):,.0f}. Target: at most {ALLOWED:,}: {holds}")
    compare_boards(troops)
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
