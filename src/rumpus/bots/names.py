"""From a bot's name to its policy."""

import os
import sys
from importlib import import_module

from rumpus.bots.erring import Erring
from rumpus.bots.outside import Bot, OutsidePolicy
from rumpus.bots.search import Search
from rumpus.engine.errors import SetupError, suggest
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.engine.payoffs import Payoffs
from rumpus.engine.policy import Guide, Policy, RandomPolicy
from rumpus.engine.state import Rules

MOST_ITERATIONS = 1_000_000
TIMED_BUDGETS = 8  # a search against the clock still stops after this many default budgets


def bot_names(game: Game) -> list[str]:
    """The built-in bots that can play a game, weakest first."""
    has_heuristic = type(game).heuristic is not Game.heuristic
    return ["random", "casual", "heuristic", "search"] if has_heuristic else ["random", "search"]


def default_bot(game: Game) -> str:
    """The best bot that answers at once."""
    return "heuristic" if "heuristic" in bot_names(game) else "random"


def levels(game: Game) -> dict[str, str]:
    """The bot behind each difficulty that a lobby offers."""
    if "heuristic" in bot_names(game):
        return {"easy": "casual", "normal": "heuristic", "hard": "search"}
    return {"easy": "random", "normal": "search:50", "hard": "search"}


def make_policy(
    name: str,
    game: Game,
    setup: Setup,
    rules: Rules,
    *,
    seconds: float | None = None,
    allow_imports: bool = False,
) -> Policy:
    """The policy for one of `bot_names`, `search:ITERATIONS` or `module:Class`.

    `seconds` also limits a search by the clock, so its choices no longer repeat. A class is
    imported only with `allow_imports`, which no name from the network may be given.
    """
    kind, colon, detail = name.partition(":")
    if name == "random":
        return RandomPolicy()
    if name in ("heuristic", "casual") and (policy := game.heuristic(rules)):
        return policy if name == "heuristic" else Erring(policy, slips=1, out_of=3)
    if kind == "search":
        return make_search(game, setup, rules, _iterations(detail) if colon else None, seconds)
    if colon and allow_imports:
        return OutsidePolicy(_import_bot(kind, detail), game.seat_names(setup.players))
    raise SetupError(f"{game.title} has no bot {name!r:.80}. {suggest(name, bot_names(game))}")


def make_search(
    game: Game,
    setup: Setup,
    rules: Rules,
    iterations: int | None = None,
    seconds: float | None = None,
) -> Search:
    guide = game.guide(rules)
    default = guide.iterations * (TIMED_BUDGETS if seconds else 1)
    payoffs = Payoffs(game, setup.players)
    solves = type(guide) is Guide and not game.has_secrets  # a subclass shortlists its own way
    return Search(guide, payoffs.sides, iterations or default, seconds, payoffs, solves)


def _iterations(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= float(text) <= MOST_ITERATIONS):
        raise SetupError(
            f"A search takes 1 to {MOST_ITERATIONS:,} iterations, as in search:2000, "
            f"not {text!r:.40}."
        )
    return int(text)


def _import_bot(module: str, name: str) -> Bot:
    if os.curdir not in sys.path:  # a user's bot usually lies in the folder they are working in
        sys.path.append(os.curdir)
    try:
        bot: Bot = getattr(import_module(module), name)()
    except Exception as error:
        raise SetupError(f"Cannot load the bot {module}:{name}: {error!r}") from error
    if not callable(getattr(bot, "choose", None)):
        raise SetupError(f"{module}:{name} is not a bot: it has no method choose(perspective).")
    return bot
