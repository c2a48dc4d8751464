# rumpus: compiled
"""The engine's contract, met by the rules, what is shown of them and the bots' estimate."""

from typing import final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Json, Log
from rumpus.engine.state import CAP, Move, Rules, State
from rumpus.engine.steps import StepState
from rumpus.games.monkey_love.bot.standing import chances
from rumpus.games.monkey_love.rules import banana_peels
from rumpus.games.monkey_love.rules.flinging_poo import open_turn
from rumpus.games.monkey_love.rules.imagination import deal_afresh
from rumpus.games.monkey_love.rules.lasting_cards import set_off
from rumpus.games.monkey_love.rules.moves import Throw
from rumpus.games.monkey_love.rules.player import SPECTATOR
from rumpus.games.monkey_love.rules.position import FLINGING_POO, RESTARTING, LovePosition, Settings
from rumpus.games.monkey_love.rules.set_up import set_up
from rumpus.games.monkey_love.rules.to_the_trees import sound_alarm
from rumpus.games.monkey_love.show.labels import describe
from rumpus.games.monkey_love.show.view import view


@final
class LoveRules(Rules):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def start(self, dice: Dice, log: Log | None) -> State:
        state = LoveState(set_up(self.settings, dice, log))
        state.run_on(dice, log)
        return state


@final
class LoveState(StepState[LovePosition]):
    def moves(self, seat: int) -> list[Move]:
        if self.awaited is not None and seat == self.awaited:
            return self.choices
        return banana_peels.add_throws(self.position, self.position.players[seat], [])

    def play(self, seat: int, move: Move, dice: Dice, log: Log | None) -> None:
        if isinstance(move, Throw):
            banana_peels.declare(self.position, seat, move.target, dice, log)
            self.run_on(dice, log)
        else:
            super().play(seat, move, dice, log)

    def prepare(self, log: Log | None) -> None:
        position = self.position
        if position.stirred and not position.chain:
            set_off(position)
        elif position.deserted and not position.chain:
            sound_alarm(position, position.active, CAP, log)
        elif position.phase == RESTARTING and not position.steps:
            position.phase = FLINGING_POO
            open_turn(position)

    def ask(self, seat: int, choices: list[Move]) -> None:
        """The throws go on the end of `choices`, so a step that asks makes a new list each time."""
        position = self.position
        self.awaited = seat
        self.choices = banana_peels.add_throws(position, position.players[seat], choices)

    def ask_again(self) -> None:
        """List the awaited seat's moves anew, after hands have been changed from outside."""
        if self.awaited is not None:
            self.ask(self.awaited, self.position.steps[-1].choices(self.position))

    def clone(self) -> "LoveState":
        return LoveState(self.position.clone(), self.awaited, self.choices)

    def imagine(self, seat: int | None, dice: Dice) -> State:
        twin = self.clone()
        deal_afresh(twin.position, SPECTATOR if seat is None else seat, dice)
        twin.ask_again()
        return twin

    def round(self) -> int:
        return self.position.round

    def opener(self) -> int | None:
        return self.position.opener

    def evaluate(self) -> list[float]:
        return chances(self.position)

    def view(self, seat: int | None) -> Json:
        return view(self.position, seat)

    def describe(self, seat: int, move: Move) -> Json:
        return describe(self.position, seat, move)
