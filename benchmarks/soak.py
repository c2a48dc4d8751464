"""Long runs that are too slow for CI: 100,000 random card games, and 50 kills of the server.

Usage: python benchmarks/soak.py [cards] [kills]
"""

import sys
import tempfile
from pathlib import Path

from rumpus.conformance import variants
from rumpus.engine.dice import SeededDice
from rumpus.engine.playout import play_out
from rumpus.engine.policy import Policy, RandomPolicy
from rumpus.engine.registry import get_game

GAMES = 100_000
KILLS = 50


def cards() -> None:
    """Every player count and option in turn. A lost card stays lost, so each end is checked."""
    game = get_game("monkey-love")
    setups = [game.setup(players, options) for players, options in variants(game)]
    rules = [game.rules(setup) for setup in setups]
    bots: list[Policy] = [RandomPolicy()] * game.max_players
    dice = SeededDice("soak")
    for number in range(GAMES):
        state = rules[number % len(rules)].start(dice, None)
        play_out(state, bots, dice, dice)
        game.check_invariants(state)
    print(f"{GAMES:,} random games over {len(rules)} set-ups: no error, and no card lost.")


def kills() -> None:
    from tests.serving import Server
    from tests.web.crashes import survive

    with tempfile.TemporaryDirectory() as folder, Server(folder, seed=None) as server:
        moves = survive(server, KILLS)
    print(f"{KILLS} kills: all {moves:,} acknowledged moves were kept, and no table was stuck.")


if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parent.parent))
    import tests.conftest  # noqa: F401 (installs the test game, before the list of games is read)

    for name in sys.argv[1:] or ["cards", "kills"]:
        {"cards": cards, "kills": kills}[name]()
