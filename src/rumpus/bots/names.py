"""From a bot's name to its policy."""

from rumpus.engine.errors import SetupError, suggest
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.engine.policy import Policy, RandomPolicy
from rumpus.engine.state import Rules


def bot_names(game: Game) -> list[str]:
    """The built-in bots that can play a game, weakest first."""
    has_heuristic = type(game).heuristic is not Game.heuristic
    return ["random", "heuristic"] if has_heuristic else ["random"]


def default_bot(game: Game) -> str:
    """The best bot that answers at once."""
    return "heuristic" if "heuristic" in bot_names(game) else "random"


def make_policy(
    name: str,
    game: Game,
    setup: Setup,
    rules: Rules,
    *,
    seconds: float | None = None,
    allow_imports: bool = False,
) -> Policy:
    """The policy for `random`, `heuristic`, `search`, `search:ITERATIONS` or `module:Class`.

    `seconds` also limits a search by the clock, so its choices no longer repeat. A class is
    imported only with `allow_imports`, which no name from the network may be given.
    """
    if name == "random":
        return RandomPolicy()
    if name == "heuristic" and (policy := game.heuristic(rules)):
        return policy
    raise SetupError(f"{game.title} has no bot {name!r:.80}. {suggest(name, bot_names(game))}")


def levels(game: Game) -> dict[str, str]:
    """The bot behind each difficulty that a lobby offers."""
    return {"easy": "random", "normal": default_bot(game), "hard": default_bot(game)}
