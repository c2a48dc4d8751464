# rumpus: compiled
"""Combat: rounds of dice in one hex, until only one side is left in it."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.games.pirate_party.rules.abilities import (
    CAPTAINS_REROLL,
    CUTTHROATS_REVENGE,
    SURGEON_BETWEEN_ROUNDS,
    SURVIVORS_LUCK,
    may_answer_a_ninja,
)
from rumpus.games.pirate_party.rules.islands import HEX_NAMES
from rumpus.games.pirate_party.rules.level_up import level_up
from rumpus.games.pirate_party.rules.losses import dice_in_words, dice_shown, kill_pirate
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
    Position,
    Rolls,
    Step,
)
from rumpus.games.pirate_party.rules.verdict import (
    ENEMY_FALLS,
    PIRATE_FALLS,
    verdict,
    why_an_enemy_falls,
)

A_NINJA: Final[list[Move]] = [LOSE_NINJA]
THE_BOSS: Final[list[Move]] = [LOSE_BOSS]
EITHER: Final[list[Move]] = [LOSE_NINJA, LOSE_BOSS]


@final
class Fights(Step):
    """Wherever pirates and enemies share a hex they fight, in the order that the party chooses."""

    def prompt(self, position: Position) -> str:
        return "choose which fight comes first"

    def choices(self, position: Position) -> list[Move]:
        choices: list[Move] = []
        for pirate in position.party:
            if pirate.alive and position.has_enemy(pirate.hex) and FIGHT[pirate.hex] not in choices:
                choices.append(FIGHT[pirate.hex])
        return choices

    def choose(self, position: Position, choice: Choice, dice: Dice, log: Log | None) -> None:
        position.fight = choice.end
        position.fought_this_round = True
        position.steps.append(self)
        position.steps.append(ROLL)
        if log is not None:
            log.add("fight", f"A fight breaks out on {HEX_NAMES[choice.end]}!", {"hex": choice.end})


@final
class Roll(Step):
    def happen(self, position: Position, dice: Dice, log: Log | None) -> None:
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
            log.add("roll", f"{dice_in_words(position)}.", dice_shown(position))


@final
class Compare(Step):
    def happen(self, position: Position, dice: Dice, log: Log | None) -> None:
        result = verdict(position.settings.combat, position.rolls)
        position.steps.append(END_OF_ROUND)
        if result & PIRATE_FALLS:
            position.steps.append(PIRATE_LOST)
        if result & ENEMY_FALLS:
            position.steps.append(ENEMY_LOST)
        if result == 0 and log is not None:
            log.add("tie", "A tie: nobody falls.")


@final
class EnemyLost(Step):
    def seat(self, position: Position) -> int:
        return HEX_MASTER

    def prompt(self, position: Position) -> str:
        return "choose which enemy falls"

    def choices(self, position: Position) -> list[Move]:
        if position.ninjas[position.fight] == 0:
            return THE_BOSS
        return EITHER if position.has_boss(position.fight) else A_NINJA

    def choose(self, position: Position, choice: Choice, dice: Dice, log: Log | None) -> None:
        if choice is LOSE_BOSS:
            position.bosses[position.island] = NONE
        else:
            position.ninjas[position.fight] -= 1
        if log is not None:
            why = why_an_enemy_falls(position.settings.combat, position.rolls)
            kind, name = ("boss", "the boss") if choice is LOSE_BOSS else ("ninja", "a ninja")
            log.add(f"{kind}-falls", f"{why}: {name} falls.", {"hex": position.fight})


@final
class PirateLost(Step):
    def prompt(self, position: Position) -> str:
        return "choose which pirate takes the hit"

    def choices(self, position: Position) -> list[Move]:
        return [LOSE[pirate.role] for pirate in position.party if pirate.hex == position.fight]

    def choose(self, position: Position, choice: Choice, dice: Dice, log: Log | None) -> None:
        pirate = position.party[choice.role]
        if not may_answer_a_ninja(position, pirate):
            kill_pirate(position, pirate, log)
        elif pirate.role == SURVIVOR:
            position.steps.append(SURVIVORS_LUCK)
        else:
            position.steps.append(CUTTHROATS_REVENGE)


@final
class EndOfRound(Step):
    def happen(self, position: Position, dice: Dice, log: Log | None) -> None:
        hex = position.fight
        pirates_remain = position.pirates_on(hex) > 0
        if pirates_remain and position.has_enemy(hex):
            position.steps.append(ROLL)
            position.steps.append(SURGEON_BETWEEN_ROUNDS)
            return
        position.fight = NONE
        position.rolls = NO_ROLLS
        if log is not None:
            text = (
                f"The pirates {'win' if pirates_remain else 'lose'} the fight on {HEX_NAMES[hex]}."
            )
            log.add("fight-ends", text, {"hex": hex, "won": pirates_remain})
        if position.pirates_alive() == 0:
            position.end(HEX_MASTER, "wipeout", "All four pirates have fallen.", log)
        elif position.bosses[position.island] == NONE:
            level_up(position, hex, log)


FIGHTS: Final = Fights()
ROLL: Final = Roll()
COMPARE: Final = Compare()
ENEMY_LOST: Final = EnemyLost()
PIRATE_LOST: Final = PirateLost()
END_OF_ROUND: Final = EndOfRound()
