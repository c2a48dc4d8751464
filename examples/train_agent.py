"""Train an agent against the random bot, with PettingZoo and NumPy alone.

    python examples/train_agent.py [GAME] [--games N]

The agent takes the last seat of a two-player game. Its policy is a softmax over the legal actions,
linear in the observation, and it learns by REINFORCE from nothing but wins and losses.
"""

import argparse

import numpy as np
from pettingzoo import AECEnv

from rumpus.adapters.pettingzoo import env

BATCH = 20  # games between updates
RATE = 0.02


class Agent:
    """Until it has learnt, it plays just as the random bot does."""

    def __init__(self, table: AECEnv, seed: int) -> None:
        spaces = table.observation_space(table.possible_agents[0])
        self.weights = np.zeros(
            (spaces["action_mask"].shape[0], spaces["observation"].shape[0] + 1)
        )
        self.squares = np.zeros_like(self.weights)
        self.usual_reward = 0.0
        self.random = np.random.default_rng(seed)

    def play(self, table: AECEnv) -> tuple[float, np.ndarray]:
        """One game: its reward, and the change of weights that makes its moves likelier."""
        gradient = np.zeros_like(self.weights)
        table.reset()
        while True:
            seen, reward, over, _, _ = table.last()
            if over:
                return reward, gradient
            inputs = np.append(seen["observation"], 1)
            legal = np.flatnonzero(seen["action_mask"])
            scores = self.weights[legal] @ inputs
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            action = self.random.choice(legal, p=chances)
            gradient[legal] += np.outer((legal == action) - chances, inputs)
            table.step(action)

    def learn(self, table: AECEnv) -> float:
        """Play a batch and move toward what did better than usual. Gives the mean reward."""
        step, mean = np.zeros_like(self.weights), 0.0
        for _ in range(BATCH):
            reward, gradient = self.play(table)
            step += (reward - self.usual_reward) * gradient
            mean += reward / BATCH
        self.usual_reward += 0.2 * (mean - self.usual_reward)
        self.squares += step**2  # AdaGrad: a weight that is often moved takes smaller steps
        self.weights += RATE * step / (np.sqrt(self.squares) + 1)
        return mean


def report(name: str, agent: Agent, table: AECEnv, games: int) -> None:
    shares = np.array([(agent.play(table)[0] + 1) / 2 for _ in range(games)])
    margin = 1.96 * shares.std() / np.sqrt(games)
    print(f"{name} wins {shares.mean():.1%} +/- {margin:.1%} of {games} games (95% interval)")


def main() -> None:
    parser = argparse.ArgumentParser(description="Train an agent against the random bot.")
    parser.add_argument("game", nargs="?", default="monkey-love")
    parser.add_argument("--games", type=int, default=6000, help="games to learn from")
    parser.add_argument("--tests", type=int, default=1000, help="games to measure with")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    table = env(given.game, players=2, bots={0: "random"})
    table.reset(seed=given.seed)  # the dice run on from here, so the tests are fresh games
    agent = Agent(table, given.seed)
    report("Random play", agent, table, given.tests)
    rewards = []
    for played in range(BATCH, given.games + 1, BATCH):
        rewards.append(agent.learn(table))
        if played % 1000 == 0:
            print(f"  after {played} games, mean reward {np.mean(rewards):+.2f}", flush=True)
            rewards.clear()
    report("The trained agent", agent, table, given.tests)


if __name__ == "__main__":
    main()
