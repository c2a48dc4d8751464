"""Any game that has an `Encoding`, as a PettingZoo AEC environment."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from os import PathLike
from typing import Any

from rumpus.adapters import choices
from rumpus.adapters.episodes import RENDER_MODES, Episodes, Observation, set_up
from rumpus.engine.events import Json
from rumpus.engine.extras import Setup
from rumpus.engine.game import Game
from rumpus.engine.sheets import Content

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "PettingZoo is not installed. Run `pip install pettingzoo`, or use Rumpus's `rl` extra."
    ) from error

__all__ = ["env"]


def env(
    game_id: str | Game,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    content: Content | str | PathLike[str] | None = None,
    loadouts: Sequence[Json | str | None] | None = None,
    bots: Mapping[int, str] | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """An environment with an agent, `player_<seat>`, for each seat that `bots` does not fill."""
    game, setup = set_up(game_id, players, options, content, loadouts)
    return InOrder(GameEnv(game, setup, bots or {}, render_mode))


class InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's checks of the order of calls, without its slow search for each attribute.

    Before a reset these attributes are missing, so Python falls back on the check that says so.
    """

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class GameEnv(AECEnv):  # type: ignore[misc]
    """An agent is asked only when the game waits on its seat and it has a choice."""

    def __init__(
        self, game: Game, setup: Setup, bots: Mapping[int, str], render_mode: str | None
    ) -> None:
        super().__init__()
        self._episodes = episodes = Episodes(game, setup, bots, render_mode)
        self.metadata = {
            "name": f"{game.id.replace('-', '_')}_v{game.revision}",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self._seats = {f"player_{seat}": seat for seat in range(setup.players) if seat not in bots}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: episodes.action_space() for agent in self._seats}
        self.observation_spaces = {agent: episodes.observation_space() for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """Start a game. Without a seed, the dice go on from the last game."""
        if seed is not None:
            self._episodes.seed(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._episodes.start()
        self._catch_up()

    def observe(self, agent: str) -> Observation:
        return self._episodes.observe(self._seats[agent])

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        self._episodes.play(self._seats[agent], action)
        self._catch_up()

    def _catch_up(self) -> None:
        episodes = self._episodes
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        if episodes.turn is not None:
            self.agent_selection = f"player_{episodes.turn}"
            self.infos[self.agent_selection]["moves"] = choices.texts(episodes.legal)
        else:
            for agent, seat in self._seats.items():
                self.rewards[agent], self.infos[agent] = episodes.result(seat)
                self.terminations[agent] = True
            self._accumulate_rewards()
            self.agent_selection = self.agents[0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator has seen since the last action, and the position."""
        return self._episodes.render()

    def close(self) -> None:
        """There is nothing to release."""
