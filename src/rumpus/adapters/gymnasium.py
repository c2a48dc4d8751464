"""One seat of any game that has an `Encoding`, against bots, as a Gymnasium environment."""

import operator
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from rumpus.adapters import choices
from rumpus.adapters.episodes import RENDER_MODES, Episodes, Observation, set_up
from rumpus.engine.errors import SetupError
from rumpus.engine.events import Json
from rumpus.engine.game import Game
from rumpus.engine.registry import game_ids
from rumpus.engine.sheets import Content

# isort: split
import gymnasium  # after `episodes`, which says how to install it
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded

__all__ = ["env"]

ENTRY_POINT = f"{__name__}:SeatEnv"
MOST_SKIPPED = 1000


def env(
    game_id: str | Game,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    seat: int = 0,
    bots: str | Mapping[int, str] | None = None,
    content: Content | str | PathLike[str] | None = None,
    loadouts: Sequence[Json | str | None] | None = None,
    illegal: Literal["random", "raise"] = "random",
    render_mode: str | None = None,
) -> "SeatEnv":
    """An environment in which the agent has `seat`, and `bots` have the others.

    `bots` is one name for them all, or names by seat. A seat with no name gets the game's
    heuristic, or the random bot if it has none. An action outside the mask is replaced by a
    `random` legal one, unless `illegal` is `raise`.
    """
    arguments: dict[str, Any] = {
        "game_id": game_id,
        "players": players,
        "options": options,
        "seat": seat,
        "bots": bots,
        "content": content,
        "loadouts": loadouts,
        "illegal": illegal,
        "render_mode": render_mode,
    }
    made = SeatEnv(**arguments)
    name = game_id if isinstance(game_id, str) else game_id.id
    made.spec = EnvSpec(f"rumpus/{name}", ENTRY_POINT, kwargs=arguments)
    return made


class SeatEnv(gymnasium.Env[Observation, Any]):
    """A step is the agent's move, and all that follows up to its next choice or the end."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game_id: str | Game,
        players: int | None = None,
        options: Mapping[str, Any] | None = None,
        *,
        seat: int = 0,
        bots: str | Mapping[int, str] | None = None,
        content: Content | str | PathLike[str] | None = None,
        loadouts: Sequence[Json | str | None] | None = None,
        illegal: str = "random",
        render_mode: str | None = None,
    ) -> None:
        game, setup = set_up(game_id, players, options, content, loadouts)
        seats = range(setup.players)
        if not isinstance(seat, int | np.integer) or seat not in seats:
            raise SetupError(f"The agent's seat is from 0 to {seats[-1]}, not {seat!r:.40}.")
        if illegal not in ("random", "raise"):
            raise SetupError(f"illegal is 'random' or 'raise', not {illegal!r:.40}.")
        rivals = [other for other in seats if other != seat]
        if not isinstance(bots, str | Mapping | None):
            raise SetupError(f"bots is a bot's name, or a dict of names by seat, not {bots!r:.80}.")
        named = dict.fromkeys(rivals, bots) if isinstance(bots, str) else dict(bots or {})
        if not set(named) <= set(rivals):
            raise SetupError(f"The agent has seat {seat}, so bots may take only {rivals}.")
        if len(named) < len(rivals):
            usual = "heuristic" if game.heuristic(game.rules(setup)) else "random"
            named = dict.fromkeys(rivals, usual) | named
        self._episodes = Episodes(game, setup, named, render_mode)
        self._seat = int(seat)
        self._replaces_illegal = illegal == "random"
        self._has_reset = False
        self.render_mode = render_mode
        self.action_space = self._episodes.action_space()
        self.observation_space = self._episodes.observation_space()

    def reset(
        self, *, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        """Start a game. Gymnasium has no episode without a step, so any such game is `skipped`."""
        super().reset(seed=seed)
        if seed is not None:
            self._episodes.seed(seed)
        for skipped in range(MOST_SKIPPED):
            self._episodes.start()
            if self._episodes.turn is not None:
                self._has_reset = True
                return self._show(), {"skipped": skipped}
        raise SetupError(f"Seat {self._seat} had no choice to make in {MOST_SKIPPED:,} games.")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Json]:
        episodes = self._episodes
        if episodes.turn is None:
            raise ResetNeeded("No game is in progress. Call reset() to start one.")
        is_replaced = self._replaces_illegal and self._is_masked(action)
        if is_replaced:
            action = self.np_random.choice(list(episodes.legal))
        episodes.play(self._seat, action)
        is_over = episodes.turn is None
        reward, info = episodes.result(self._seat) if is_over else (0.0, {})
        info["illegal"] = is_replaced
        return self._show(), reward, is_over, False, info

    def _is_masked(self, action: Any) -> bool:
        """Whether it is an action at all, but not a legal one."""
        try:
            index = operator.index(action)
        except TypeError:
            return False
        return index not in self._episodes.legal and 0 <= index < self._episodes.actions

    def _show(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self._episodes.observe(self._seat)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now."""
        return self._episodes.mask(self._seat).view(np.bool_)

    def moves(self) -> dict[int, str]:
        """The text of each legal action. It is not in `info`, which a vector splits key by key."""
        return choices.texts(self._episodes.legal)

    def render(self) -> Any:
        """What a spectator has seen since the last action, and the position."""
        if not self._has_reset:
            raise ResetNeeded("There is nothing to render yet. Call reset() to start a game.")
        return self._episodes.render()


for _game_id in game_ids():
    gymnasium.register(f"rumpus/{_game_id}", ENTRY_POINT, kwargs={"game_id": _game_id})
