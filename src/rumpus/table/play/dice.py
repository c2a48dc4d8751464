# rumpus: compiled
"""Where a table's chance comes from. A seed makes games repeat for tests; a server has none."""

import secrets

from rumpus.engine.dice import Dice, SeededDice, SystemDice


def game_dice(seed: str | None, step: int) -> Dice:
    """The dice for one step of a game."""
    return SystemDice() if seed is None else SeededDice(f"{seed} step {step}")


def bot_dice(seed: str | None, step: int, seat: int) -> Dice:
    """A bot's own fast dice, which tell it nothing about the game's."""
    return SeededDice(secrets.token_hex(8) if seed is None else f"{seed} bot {step} {seat}")
