"""What both environments are made of: games played up to an agent's choice, and told in numbers."""

import operator
import secrets
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rumpus.adapters import choices
from rumpus.bots.names import make_policy
from rumpus.content import read_content
from rumpus.engine.dice import SeededDice
from rumpus.engine.errors import IllegalMoveError, SetupError
from rumpus.engine.events import Json, Log
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.engine.payoffs import Payoffs
from rumpus.engine.playout import AskCaller, play_out
from rumpus.engine.registry import get_game
from rumpus.engine.sheets import Content
from rumpus.engine.state import Move, Outcome
from rumpus.engine.wording import address

try:
    from gymnasium import spaces
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "Gymnasium and PettingZoo are not installed. "
        "Run `pip install pettingzoo`, or use Rumpus's `rl` extra."
    ) from error

Observation = dict[str, NDArray[Any]]
RENDER_MODES = ["ansi", "human"]


def set_up(
    game_id: str | Game,
    players: int | None,
    options: Mapping[str, Any] | None,
    content: Content | str | PathLike[str] | None,
    loadouts: Sequence[Json | str | None] | None,
) -> tuple[Game, Setup]:
    game = get_game(game_id) if isinstance(game_id, str) else game_id
    if isinstance(content, str | PathLike):
        content = read_content(game, Path(content))
    return game, game.setup(players, options, content, loadouts)


class Episodes:
    """One game after another. `turn` is the agent's seat with a choice, or `None` at the end."""

    def __init__(
        self, game: Game, setup: Setup, bots: Mapping[int, str], render_mode: str | None
    ) -> None:
        encoding, seats = game.encoding(setup), range(setup.players)
        if encoding is None:
            raise SetupError(f"{game.title} has no encoding, so it has no environment.")
        if not set(bots) < set(seats):
            raise SetupError(f"Bots may take seats 0 to {seats[-1]}, but must leave an agent one.")
        if render_mode not in (None, *RENDER_MODES):
            raise SetupError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}.")
        self._render_mode = render_mode
        self._encoding = encoding
        self.actions = int(encoding.actions)  # a game may have worked it out with NumPy
        self._rules = game.rules(setup)
        self._payoffs = Payoffs(game, setup.players)
        self._names = game.seat_names(setup.players)
        self._policies = [
            make_policy(bots[seat], game, setup, self._rules, allow_imports=True)
            if seat in bots
            else AskCaller()
            for seat in seats
        ]
        self.turn: int | None = None
        self.legal: dict[int, Move] = {}
        self.seed(secrets.randbits(64))

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(self.actions)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (self._encoding.size,), np.float32),
            action_mask=spaces.Box(0, 1, (self.actions,), np.int8),
        )

    def seed(self, seed: int) -> None:
        self._dice, self._bot_dice = SeededDice(seed), SeededDice(f"{seed} bots")

    def start(self) -> None:
        self._log = None if self._render_mode is None else Log()
        self._state = self._rules.start(self._dice, self._log)
        self._run_on()

    def play(self, seat: int, action: Any) -> None:
        try:
            move = self.legal.get(operator.index(action))
        except TypeError:
            move = None
        if move is None:
            legal = f"{sorted(map(int, self.legal))!s:.200}"
            raise IllegalMoveError(
                f"player_{seat} cannot take action {action!s:.40} now. Its mask is {legal}."
            )
        self._log = None if self._log is None else Log()
        self._state.play(seat, move, self._dice, self._log)
        self._run_on()

    def _run_on(self) -> None:
        """Play the bots' moves and the forced ones, up to an agent's choice or the end."""
        state = self._state
        play_out(state, self._policies, self._dice, self._bot_dice, self._log)
        self.turn = seat = state.turn()
        self.legal = {} if seat is None else choices.by_action(self._encoding, state, seat)

    def mask(self, seat: int) -> NDArray[np.int8]:
        legal = self.legal if seat == self.turn else {}
        return np.frombuffer(choices.mask(legal, self.actions), np.int8)

    def observe(self, seat: int) -> Observation:
        numbers = np.array(self._encoding.packed(self._state, seat), np.float32)
        return {"observation": numbers, "action_mask": self.mask(seat)}

    def result(self, seat: int) -> tuple[float, Json]:
        """The seat's reward and info, once the game is over."""
        outcome = self._state.outcome()
        assert outcome is not None
        info = {"reason": outcome.reason, "score": outcome.scores[seat]}
        return self._reward(outcome, seat), info

    def _reward(self, outcome: Outcome, seat: int) -> float:
        payoff = self._payoffs.of(outcome)[seat]
        if self._payoffs.for_score:
            return payoff
        return 0.0 if self._payoffs.is_draw(outcome) else 2 * payoff - 1

    def render(self) -> str | None:
        """What a spectator has seen since the last action, and the position."""
        if self._log is None:
            raise SetupError(
                "Make the environment with render_mode='ansi' or 'human' to render it."
            )
        view, outcome = self._state.view(None), self._state.outcome()
        lines = [event.text for event in self._log.events if event.is_seen_by(None)]
        lines += [*view.get("summary", ()), outcome.text if outcome else view["prompt"]]
        text = address("\n".join(lines), self._names)
        if self._render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None
