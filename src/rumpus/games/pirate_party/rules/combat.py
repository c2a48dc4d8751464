# rumpus: compiled
"""Combat: rounds of dice in one hex, until only one side is left in it."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.engine.steps import NO_CHOICES, Step
from rumpus.games.pirate_party.rules.abilities import (
    CAPTAINS_REROLL,
    CUTTHROATS_REVENGE,
    SURGEON_BETWEEN_ROUNDS,
    SURVIVORS_LUCK,
    kill_pirate,
    may_answer_a_ninja,
)
from rumpus.games.pirate_party.rules.islands import ISLAND_OF
from rumpus.games.pirate_party.rules.level_up import level_up
from rumpus.games.pirate_party.rules.moves import (
    FIGHT,
    LOSE,
    LOSE_BOSS,
    LOSE_NINJA,
    NONE,
    SURVIVOR,
    Choice,
)
from rumpus.games.pirate_party.rules.position import (
    HEX_MASTER,
    NINJA_DIE,
    NO_ROLLS,
    PIRATE_DIE,
    PiratePosition,
    Rolls,
)
from rumpus.games.pirate_party.rules.verdict import ENEMY_FALLS, PIRATE_FALLS, verdict
from rumpus.games.pirate_party.rules.winning import win
from rumpus.games.pirate_party.show import tell

A_NINJA: Final[list[Move]] = [LOSE_NINJA]
THE_BOSS: Final[list[Move]] = [LOSE_BOSS]
EITHER: Final[list[Move]] = [LOSE_NINJA, LOSE_BOSS]


@final
class Fights(Step[PiratePosition]):
    """Wherever pirates and enemies share a hex they fight, in the order that the party chooses."""

    def choices(self, position: PiratePosition) -> list[Move]:
        choices = NO_CHOICES
        for pirate in position.party:
            if pirate.alive and position.has_enemy(pirate.hex) and FIGHT[pirate.hex] not in choices:
                choices = [*choices, FIGHT[pirate.hex]]
        return choices

    def choose(self, position: PiratePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, Choice)
        position.fight = move.end
        position.fought_this_round = True
        position.steps.append(self)
        position.steps.append(ROLL)
        if log is not None:
            tell.fight_began(log, move.end)


@final
class Roll(Step[PiratePosition]):
    def happen(self, position: PiratePosition, dice: Dice, log: Log | None) -> None:
        hex = position.fight
        pirates = [
            dice.roll(PIRATE_DIE) + pirate.level if pirate.hex == hex else 0
            for pirate in position.party
        ]
        ninjas = [dice.roll(NINJA_DIE) for _ in range(position.ninjas[hex])]
        boss = dice.roll(position.boss_die()) if position.has_boss(hex) else 0
        position.rolls = Rolls(pirates, ninjas, boss)
        position.steps.append(COMPARE)
        position.steps.append(CAPTAINS_REROLL)
        if log is not None:
            tell.rolled(log, position)


@final
class Compare(Step[PiratePosition]):
    def happen(self, position: PiratePosition, dice: Dice, log: Log | None) -> None:
        result = verdict(position.settings.combat, position.rolls)
        position.steps.append(END_OF_ROUND)
        if result & PIRATE_FALLS:
            position.steps.append(PIRATE_LOST)
        if result & ENEMY_FALLS:
            position.steps.append(ENEMY_LOST)
        if result == 0 and log is not None:
            tell.tied(log)


@final
class EnemyLost(Step[PiratePosition]):
    def seat(self, position: PiratePosition) -> int:
        return HEX_MASTER

    def choices(self, position: PiratePosition) -> list[Move]:
        if position.ninjas[position.fight] == 0:
            return THE_BOSS
        return EITHER if position.has_boss(position.fight) else A_NINJA

    def choose(self, position: PiratePosition, move: Move, dice: Dice, log: Log | None) -> None:
        if move is LOSE_BOSS:
            position.bosses[ISLAND_OF[position.fight]] = NONE
        else:
            position.ninjas[position.fight] -= 1
        if log is not None:
            tell.enemy_fell(log, position, move is LOSE_BOSS)


@final
class PirateLost(Step[PiratePosition]):
    def choices(self, position: PiratePosition) -> list[Move]:
        return [LOSE[pirate.role] for pirate in position.party if pirate.hex == position.fight]

    def choose(self, position: PiratePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, Choice)
        pirate = position.party[move.role]
        if not may_answer_a_ninja(position, pirate):
            kill_pirate(position, pirate, log)
        elif pirate.role == SURVIVOR:
            position.steps.append(SURVIVORS_LUCK)
        else:
            position.steps.append(CUTTHROATS_REVENGE)


@final
class EndOfRound(Step[PiratePosition]):
    def happen(self, position: PiratePosition, dice: Dice, log: Log | None) -> None:
        hex = position.fight
        pirates_remain = position.pirates_on(hex) > 0
        if pirates_remain and position.has_enemy(hex):
            position.steps.append(ROLL)
            position.steps.append(SURGEON_BETWEEN_ROUNDS)
            return
        position.fight = NONE
        position.rolls = NO_ROLLS
        if log is not None:
            tell.fight_ended(log, position, hex, pirates_remain)
        if position.pirates_alive() == 0:
            win(position, HEX_MASTER, "wipeout", log)
        elif not position.boss_lives(hex):
            level_up(position, hex, log)


FIGHTS: Final = Fights()
ROLL: Final = Roll()
COMPARE: Final = Compare()
ENEMY_LOST: Final = EnemyLost()
PIRATE_LOST: Final = PirateLost()
END_OF_ROUND: Final = EndOfRound()
