# rumpus: compiled
"""Red cards that stay in play, and act when something sets them off."""

from typing import final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.steps import Step
from rumpus.games.monkey_love.rules.action_cards import strike
from rumpus.games.monkey_love.rules.aiming import AIMS
from rumpus.games.monkey_love.rules.banana_peels import land_declared
from rumpus.games.monkey_love.rules.cards import MOST_PLAYERS, NONE, PooCard
from rumpus.games.monkey_love.rules.knocked_out import discard_lasting
from rumpus.games.monkey_love.rules.player import DAZED, OUT, Player
from rumpus.games.monkey_love.rules.position import (
    FLINGING_POO,
    NOTHING_STIRRED,
    LovePosition,
    Played,
)
from rumpus.games.monkey_love.rules.reach import reaches
from rumpus.games.monkey_love.rules.triggers import KNOCKED_OUT
from rumpus.games.monkey_love.show import tell


def set_off(position: LovePosition) -> None:
    """Once no card is being played. They act in the order of events, and then of being played."""
    stirred, position.stirred = position.stirred, NOTHING_STIRRED
    for event in reversed(stirred):
        if event.trigger is KNOCKED_OUT:
            position.steps.append(Expire(event.seat))
        for card in reversed(position.players[event.seat].lasting):
            if card.trigger is event.trigger:
                position.steps.append(Act(card, event.seat))


def aimed_by_itself(position: LovePosition, card: PooCard, owner: Player) -> int:
    """Nobody picks for a card in play: of those who tie, it takes the first clockwise."""
    aim = AIMS[card.target]
    if aim.at_one:
        for candidate in aim.candidates(position, owner):
            if reaches(position, card, owner, candidate):
                return candidate.seat
    return NONE


@final
class Act(Step[LovePosition]):
    """At most once in a turn, so that no cards can set each other off for ever."""

    def __init__(self, card: PooCard, owner: int) -> None:
        self.card = card
        self.owner = owner

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        card, owner = self.card, position.players[self.owner]
        deed = card.index * MOST_PLAYERS + owner.seat
        is_ready = card in owner.lasting and deed not in position.acted
        if not (is_ready and owner.in_lab() and position.phase == FLINGING_POO):
            return
        was_out = not owner.conscious()
        position.steps.append(Rest(owner.seat, was_out))
        if was_out:  # they have only just been hit, and this is their last deed
            owner.state = DAZED
        position.chain.append(Played(card, owner.seat, NONE, lasts=True))  # it is in no hand
        played = Played(card, owner.seat, aimed_by_itself(position, card, owner), lasts=True)
        position.chain[-1] = played
        has_no_target = AIMS[card.target].at_one and played.target == NONE
        if not has_no_target and strike(position, played):
            position.acted = [*position.acted, deed]
            if log is not None:
                tell.acts(log, played)


@final
class Rest(Step[LovePosition]):
    def __init__(self, owner: int, was_out: bool) -> None:
        self.owner = owner
        self.was_out = was_out

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        position.chain.pop()
        if self.was_out:
            position.players[self.owner].state = OUT
        land_declared(position, dice, log)


@final
class Expire(Step[LovePosition]):
    def __init__(self, owner: int) -> None:
        self.owner = owner

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        discard_lasting(position, position.players[self.owner], log)
