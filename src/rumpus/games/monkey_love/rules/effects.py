# rumpus: compiled
"""One effect of a red card befalls one player. What each effect does is in `verbs/`."""

from typing import final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.steps import Step
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.show import tell
from rumpus.games.monkey_love.verbs.verb import Effect


class Aimed(Step[LovePosition]):
    """Something that a card has yet to do to one player. Passing waits until none is left."""


@final
class Apply(Aimed):
    def __init__(self, effect: Effect, actor: int, victim: int) -> None:
        self.effect = effect
        self.actor = actor
        self.victim = victim

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        actor, victim = position.players[self.actor], position.players[self.victim]
        if not victim.in_lab():
            return
        if self.effect.matters(position, actor, victim):
            self.effect.happen(position, actor, victim, dice, log)
        elif log is not None:
            tell.comes_to_nothing(log, victim.seat, self.effect)


def chooser(position: LovePosition, actor: int, victim: int) -> int:
    """The victim chooses their own penalty, unless they are unconscious."""
    return victim if position.players[victim].conscious() else actor
