# rumpus: compiled
"""Where everything stands."""

from dataclasses import dataclass
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from rumpus.engine.copying import Copyable
from rumpus.engine.steps import Position, Step
from rumpus.games.pirate_party.rules.islands import ISLAND_OF, Hex
from rumpus.games.pirate_party.rules.moves import CAPTAIN, CLASSES, NONE

HEX_MASTER: Final = 0  # a seat, and a side
PIRATES: Final = 1  # the other side
PIRATE_DIE: Final = 4
NINJA_DIE: Final = 6
BOSS_DICE: Final = [8, 10, 12]


@final
@dataclass
class Settings(Copyable):
    """The options as plain values. `first` and `youngest` are a side, or `NONE` for chance.

    `coins` has the years that each side brought to the table, unless coins are to be dealt.
    """

    revision: int
    players: int
    ninjas: int
    guards: int
    combat: int
    abilities: bool
    lands_apart: bool
    first: int
    coins: list[list[int]] | None
    youngest: int
    patience: int
    expedition: bool
    offers_idle_rerolls: bool


@final
class Pirate(Copyable):
    """One of the party. A pirate who is dead, or still aboard, is on no hex."""

    def __init__(self, role: int, has_ability: bool) -> None:
        self.role: i64 = role
        self.owner: i64 = NONE
        self.level = 0
        self.alive = True
        self.hex: i64 = NONE
        self.may_move = False
        self.has_ability = has_ability

    @property
    def name(self) -> str:
        return CLASSES[self.role]

    def may_use_ability(self) -> bool:
        return self.alive and self.has_ability

    def clone(self) -> "Pirate":
        twin = Pirate(self.role, self.has_ability)
        twin.owner = self.owner
        twin.level = self.level
        twin.alive = self.alive
        twin.hex = self.hex
        twin.may_move = self.may_move
        return twin


@final
class Rolls(Copyable):
    """The dice of one round of a fight, never changed once made.

    `pirates` has a total for each class, and `boss` a face; 0 stands for one who is not fighting.
    """

    def __init__(self, pirates: list[int], ninjas: list[int], boss: int) -> None:
        self.pirates = pirates
        self.ninjas = ninjas
        self.boss = boss

    def with_total(self, role: int, total: int) -> "Rolls":
        pirates = self.pirates.copy()
        pirates[role] = total
        return Rolls(pirates, self.ninjas, self.boss)

    def ninja_beat(self, total: int) -> bool:
        return any(face > total for face in self.ninjas)


NO_ROLLS: Final = Rolls([0, 0, 0, 0], [], 0)
NO_RAIDS: Final[list[int]] = []
NO_HEXES: Final[list[int]] = []


@final
class PiratePosition(Position):
    def __init__(
        self,
        settings: Settings,
        hexes: vec[Hex],
        party: vec[Pirate],
        ninjas: vec[i64],
        bosses: vec[i64],
        steps: "list[Step[PiratePosition]]",
    ) -> None:
        super().__init__(steps)
        self.settings = settings
        self.hexes = hexes
        self.party = party
        self.ninjas = ninjas  # how many on each hex
        self.bosses = bosses  # each island's boss's hex, or NONE before placing and once killed
        self.beaches = NO_HEXES  # an expedition's, one for each island
        self.chests = NO_HEXES  # replaced and never changed, so shared
        self.first_side = NONE
        self.raids = NO_RAIDS  # the islands under attack: replaced and never changed, so shared
        self.bosses_defeated = 0
        self.round = 0
        self.quiet_rounds = 0
        self.fought_this_round = False
        self.fight: i64 = NONE  # the hex
        self.rolls = NO_ROLLS

    def clone(self) -> "PiratePosition":
        party = vec[Pirate]([pirate.clone() for pirate in self.party])
        ninjas, bosses, steps = self.ninjas[:], self.bosses[:], self.steps.copy()
        twin = PiratePosition(self.settings, self.hexes, party, ninjas, bosses, steps)
        twin.beaches = self.beaches
        twin.chests = self.chests
        twin.first_side = self.first_side
        twin.raids = self.raids
        twin.bosses_defeated = self.bosses_defeated
        twin.round = self.round
        twin.quiet_rounds = self.quiet_rounds
        twin.fought_this_round = self.fought_this_round
        twin.fight = self.fight
        twin.rolls = self.rolls
        twin.outcome = self.outcome
        return twin

    def decider(self) -> int:
        """The Captain's player makes the party's choices, alive or not."""
        return self.party[CAPTAIN].owner

    def boss_die(self) -> int:
        return BOSS_DICE[self.bosses_defeated]

    def has_boss(self, hex: i64) -> bool:
        return self.bosses[ISLAND_OF[hex]] == hex

    def boss_lives(self, hex: i64) -> bool:
        """The boss of this hex's island."""
        return self.bosses[ISLAND_OF[hex]] != NONE

    def has_enemy(self, hex: i64) -> bool:
        return (self.ninjas[hex] > 0) | self.has_boss(hex)

    def has_room_for_ninja(self, hex: i64) -> bool:
        return self.ninjas[hex] < self.settings.guards or not self.has_boss(hex)

    def pirates_on(self, hex: i64) -> int:
        count: i64 = 0
        for pirate in self.party:
            count += i64(pirate.hex == hex)
        return count

    def pirates_alive(self) -> int:
        count: i64 = 0
        for pirate in self.party:
            count += i64(pirate.alive)
        return count

    def ninjas_among(self, hexes: vec[i64]) -> int:
        count: i64 = 0
        for hex in hexes:
            count += self.ninjas[hex]
        return count
