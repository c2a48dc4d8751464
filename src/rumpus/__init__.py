"""Rumpus: an online table and a playtest lab that share one rules engine.

Names load on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rumpus.api import load_match, new_match
    from rumpus.bots.outside import Bot, Perspective
    from rumpus.engine.errors import (
        IllegalMoveError,
        MoveError,
        RecordError,
        RumpusError,
        SetupError,
        UnknownGameError,
    )
    from rumpus.engine.match import Match
    from rumpus.engine.registry import game_ids
    from rumpus.lab.api import build, compare, price, simulate, tune

__all__ = [
    "Bot",
    "IllegalMoveError",
    "Match",
    "MoveError",
    "Perspective",
    "RecordError",
    "RumpusError",
    "SetupError",
    "UnknownGameError",
    "build",
    "compare",
    "game_ids",
    "load_match",
    "new_match",
    "price",
    "simulate",
    "tune",
]

_HOMES = ("engine.errors", "engine.registry", "engine.match", "api", "bots.outside", "lab.api")


def __getattr__(name: str) -> Any:
    if name in __all__:
        for home in _HOMES:
            if found := getattr(import_module(f"rumpus.{home}"), name, None):
                return found
    raise AttributeError(f"module 'rumpus' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
