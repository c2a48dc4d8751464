# rumpus: compiled
"""The game in numbers, for learning."""

from collections.abc import Sequence
from typing import Final

from librt.vecs import vec
from mypy_extensions import mypyc_attr

from rumpus.engine.extras import Encoding
from rumpus.engine.numbers import Numbers, zeros
from rumpus.engine.state import Move, State
from rumpus.games.pirate_party.rules.expedition import CHESTS
from rumpus.games.pirate_party.rules.hex_master import MOST_NINJAS_ON_AN_ISLAND
from rumpus.games.pirate_party.rules.islands import HEXES, HEXES_OF
from rumpus.games.pirate_party.rules.moves import ROLES, every_move
from rumpus.games.pirate_party.rules.position import (
    BOSS_DICE,
    HEX_MASTER,
    NINJA_DIE,
    PIRATE_DIE,
    PIRATES,
)
from rumpus.games.pirate_party.state import PirateState

ACTIONS: Final = {move.text: index for index, move in enumerate(every_move())}
PAIRS: Final = [
    (one, other) for hexes in HEXES_OF for one in hexes for other in hexes if one < other
]


@mypyc_attr(native_class=False)
class PirateEncoding(Encoding):
    """Each hex's contents, which hexes touch, each pirate, the dice in play, and the progress.

    An expedition adds each hex's chest and beach, and has room for more ninjas and levels.
    """

    def __init__(self, expedition: bool = False) -> None:
        self.actions = len(ACTIONS)
        self.most_ninjas = MOST_NINJAS_ON_AN_ISLAND + (max(CHESTS) if expedition else 0)
        self.most_levels = len(BOSS_DICE) + (sum(CHESTS) if expedition else 0)
        of_a_hex = len(ROLES) + (6 if expedition else 4)
        self.size = HEXES * of_a_hex + len(PAIRS) + len(ROLES) * 6 + self.most_ninjas + 8
        self._blank = zeros(self.size)

    def action(self, state: State, seat: int, move: Move) -> int:
        return ACTIONS[move.text]

    def observe(self, state: State, seat: int) -> Sequence[float]:
        return list(self.packed(state, seat))

    def packed(self, state: State, seat: int) -> vec[float]:
        assert isinstance(state, PirateState)
        position, rolls, numbers = state.position, state.position.rolls, Numbers(self._blank)
        most_ninjas, most_levels = self.most_ninjas, self.most_levels
        for number in range(HEXES):
            numbers.flag(position.hexes[number].pink)
            numbers.flag(position.has_boss(number))
            numbers.flag(position.fight == number)
            numbers.share(position.ninjas[number], most_ninjas)
            for pirate in position.party:
                numbers.flag(pirate.hex == number)
        for one, other in PAIRS:
            numbers.flag(other in position.hexes[one].neighbours)
        for pirate in position.party:
            numbers.flag(pirate.owner == seat)
            numbers.flag(pirate.alive)
            numbers.flag(pirate.may_move)
            numbers.flag(pirate.has_ability)
            numbers.share(pirate.level, most_levels)
            numbers.share(rolls.pirates[pirate.role], PIRATE_DIE + most_levels)
        for face in sorted(rolls.ninjas):
            numbers.share(face, NINJA_DIE)
        numbers.skip(most_ninjas - len(rolls.ninjas))
        numbers.share(rolls.boss, max(BOSS_DICE))
        numbers.share(position.bosses_defeated, len(BOSS_DICE))
        numbers.share(position.quiet_rounds, position.settings.patience)
        numbers.flag(seat == HEX_MASTER)
        numbers.flag(position.first_side == PIRATES)
        for island in range(len(HEXES_OF)):
            numbers.flag(island in position.raids)
        if position.settings.expedition:
            for number in range(HEXES):
                numbers.flag(number in position.chests)
            for number in range(HEXES):
                numbers.flag(number in position.beaches)
        return numbers.values
