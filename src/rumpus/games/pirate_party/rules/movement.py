# rumpus: compiled
"""Movement: a step for any of the pirates, or for a single ninja."""

from typing import Final, final

from mypy_extensions import i64

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import CAP, Move
from rumpus.engine.steps import NO_CHOICES, Step
from rumpus.games.pirate_party.rules.abilities import offer_revivals, revive
from rumpus.games.pirate_party.rules.combat import FIGHTS
from rumpus.games.pirate_party.rules.expedition import ninja_arrives, pirates_arrive
from rumpus.games.pirate_party.rules.islands import HEXES_OF
from rumpus.games.pirate_party.rules.moves import (
    NONE,
    SNEAK,
    STAY,
    SURGEON,
    WAIT,
    WALKS,
    WALKS_TOGETHER,
    Choice,
)
from rumpus.games.pirate_party.rules.position import HEX_MASTER, PIRATES, Pirate, PiratePosition
from rumpus.games.pirate_party.rules.winning import win
from rumpus.games.pirate_party.show import tell

FIRST_OF_THE_CREW: Final = 1  # a seat


@final
class Round(Step[PiratePosition]):
    """Each side moves in turn, and any fights follow each side's moves."""

    def happen(self, position: PiratePosition, dice: Dice, log: Log | None) -> None:
        position.round += 1
        position.fought_this_round = False
        pirates_first = position.first_side == PIRATES
        steps = position.steps
        steps.append(PATIENCE)
        steps.append(FIGHTS)
        steps.append(NINJA_MOVES if pirates_first else PIRATES_TURN)
        steps.append(FIGHTS)
        steps.append(PIRATES_TURN if pirates_first else NINJA_MOVES)


@final
class Patience(Step[PiratePosition]):
    """The pirates lose if too many rounds in a row pass without a fight."""

    def happen(self, position: PiratePosition, dice: Dice, log: Log | None) -> None:
        position.quiet_rounds = 0 if position.fought_this_round else position.quiet_rounds + 1
        if position.quiet_rounds < position.settings.patience:
            position.steps.append(ROUND)
        else:
            win(position, HEX_MASTER, CAP, log)


@final
class PiratesTurn(Step[PiratePosition]):
    def happen(self, position: PiratePosition, dice: Dice, log: Log | None) -> None:
        for pirate in position.party:
            pirate.may_move = pirate.alive
        position.steps.append(PIRATES_MOVE)
        if log is not None:
            tell.pirates_turn_began(log, position)


@final
class PiratesMove(Step[PiratePosition]):
    """Seat by seat, every pirate moves or stays. The Surgeon may work on this turn too."""

    def seat(self, position: PiratePosition) -> int:
        seat: i64 = NONE
        for pirate in position.party:
            if pirate.may_move and (seat == NONE or pirate.owner < seat):
                seat = pirate.owner
                if seat == FIRST_OF_THE_CREW:
                    break
        return seat

    def choices(self, position: PiratePosition) -> list[Move]:
        seat = self.seat(position)
        if seat == NONE:
            return NO_CHOICES
        choices: list[Move] = [STAY]
        for pirate in position.party:
            if pirate.may_move and pirate.owner == seat:
                around = position.hexes[pirate.hex].around
                for walk in WALKS[pirate.role][around]:
                    choices.append(walk)
                if _is_second_on_its_hex(position, pirate):
                    for walk in WALKS_TOGETHER[pirate.hex][around]:
                        choices.append(walk)
        surgeon = position.party[SURGEON]
        if surgeon.owner == seat and surgeon.may_use_ability():
            offer_revivals(position, choices)
        return choices

    def choose(self, position: PiratePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, Choice)
        position.steps.append(self)
        if move is not STAY and move.end == NONE:
            revive(position, position.party[move.role], log)
            return
        movers = self.movers(position, move)
        for pirate in movers:
            pirate.may_move = False
            if move is not STAY:
                pirate.hex = move.end
        if log is not None:
            tell.moved(log, movers, move.end)
        pirates_arrive(position, movers, move.end, log)

    def movers(self, position: PiratePosition, choice: Choice) -> list[Pirate]:
        if choice.role != NONE:
            return [position.party[choice.role]]
        ready = _ready(position, self.seat(position))
        return ready if choice is STAY else [one for one in ready if one.hex == choice.start]


def _ready(position: PiratePosition, seat: i64) -> list[Pirate]:
    return [pirate for pirate in position.party if pirate.may_move and pirate.owner == seat]


def _is_second_on_its_hex(position: PiratePosition, pirate: Pirate) -> bool:
    """True of exactly one in each group of two or more that a seat may move."""
    before: i64 = 0
    for other in position.party:
        if other is pirate:
            break
        before += i64((other.hex == pirate.hex) & (other.owner == pirate.owner) & other.may_move)
    return before == 1


@final
class NinjaMoves(Step[PiratePosition]):
    """One ninja, on any island under attack. A boss's hex has room for only so many guards."""

    def seat(self, position: PiratePosition) -> int:
        return HEX_MASTER

    def choices(self, position: PiratePosition) -> list[Move]:
        choices: list[Move] = [WAIT]
        for island in position.raids:
            lair = position.bosses[island]
            for start in HEXES_OF[island]:
                if position.ninjas[start] > 0:
                    sneaks = SNEAK[start]
                    for end in position.hexes[start].neighbours:
                        if end != lair or position.has_room_for_ninja(lair):
                            choices.append(sneaks[end])
        return choices if len(choices) > 1 else NO_CHOICES

    def happen(self, position: PiratePosition, dice: Dice, log: Log | None) -> None:
        if log is not None:
            tell.ninjas_stuck(log, position)

    def choose(self, position: PiratePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, Choice)
        if move is WAIT:
            if log is not None:
                tell.ninjas_waited(log)
            return
        position.ninjas[move.start] -= 1
        position.ninjas[move.end] += 1
        if log is not None:
            tell.sneaked(log, move.start, move.end)
        ninja_arrives(position, move.end, log)


ROUND: Final = Round()
PATIENCE: Final = Patience()
PIRATES_TURN: Final = PiratesTurn()
PIRATES_MOVE: Final = PiratesMove()
NINJA_MOVES: Final = NinjaMoves()
