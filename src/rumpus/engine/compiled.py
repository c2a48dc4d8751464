"""Whether code runs compiled. Rumpus and each game are built apart, so either may be pure."""

import sys
from importlib.machinery import EXTENSION_SUFFIXES

from rumpus.engine.bridge import BridgedRules
from rumpus.engine.game import Game
from rumpus.engine.state import Rules


def _is_compiled(kind: type) -> bool:
    file = getattr(sys.modules.get(kind.__module__), "__file__", None) or ""
    return file.endswith(tuple(EXTENSION_SUFFIXES))


ENGINE_IS_COMPILED = _is_compiled(Rules)


def rules_are_compiled(rules: Rules) -> bool:
    """Whether both these rules and the engine that plays them are compiled."""
    games_own = rules.own if isinstance(rules, BridgedRules) else rules
    return ENGINE_IS_COMPILED and _is_compiled(type(games_own))


def runs_compiled(game: Game) -> bool:
    """The same, of a game's default set-up."""
    try:
        return ENGINE_IS_COMPILED and rules_are_compiled(game.rules(game.setup()))
    except Exception:  # a half-written game is still listed, and says what is wrong when played
        return False
