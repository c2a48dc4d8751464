# rumpus: compiled
"""Every move of the game, made once. A move's text is its verb, then who, then where."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from rumpus.engine.state import Move
from rumpus.games.pirate_party.rules.islands import GROUPS, HEX_NAMES, HEXES, ISLAND_OF, LETTERS

CAPTAIN: Final = 0
SURGEON: Final = 1
SURVIVOR: Final = 2
CUTTHROAT: Final = 3
CLASSES: Final = ["Captain", "Surgeon", "Survivor", "Cutthroat"]
ROLES: Final = [CAPTAIN, SURGEON, SURVIVOR, CUTTHROAT]
NONE: Final = -1  # no pirate, no hex or no island


@final
class Choice(Move):
    """`role` is the pirate concerned, `start` and `end` are hexes, and each may be `NONE`."""

    def __init__(
        self, verb: str, role: int = NONE, start: int = NONE, end: int = NONE, island: int = NONE
    ) -> None:
        words = [verb]
        if role != NONE:
            words.append(CLASSES[role].lower())
        if island != NONE:
            words.append(LETTERS[island])
        words += [HEX_NAMES[place] for place in (start, end) if place != NONE]
        super().__init__(" ".join(words))
        self.verb = verb
        self.role: i64 = role
        self.start: i64 = start
        self.end: i64 = end
        self.island = island


def _to_each_hex(verb: str, role: int = NONE, start: int = NONE) -> list[Choice]:
    return [Choice(verb, role, start, end) for end in range(HEXES)]


def _to_each_group(to_each_hex: list[Choice]) -> vec[vec[Choice]]:
    groups = [vec[Choice]([to_each_hex[hex] for hex in group]) for group in GROUPS]
    return vec[vec[Choice]](groups)


def _for_each_pirate(verb: str) -> list[Choice]:
    return [Choice(verb, role) for role in ROLES]


PLACE_BOSS: Final = _to_each_hex("boss")
PLACE_NINJA: Final = _to_each_hex("ninja")
PICK: Final = _for_each_pirate("pick")
SAIL: Final = [Choice("sail", island=island) for island in range(len(LETTERS))]
LAND: Final = [_to_each_hex("land", role) for role in ROLES]
LAND_TOGETHER: Final = _to_each_hex("land all")
WALK: Final = [_to_each_hex("move", role) for role in ROLES]
WALK_TOGETHER: Final = [_to_each_hex("move all", start=start) for start in range(HEXES)]
WALKS: Final = [_to_each_group(moves) for moves in WALK]
WALKS_TOGETHER: Final = [_to_each_group(moves) for moves in WALK_TOGETHER]
STAY: Final = Choice("stay")
SNEAK: Final = [_to_each_hex("sneak", start=start) for start in range(HEXES)]
WAIT: Final = Choice("wait")
FIGHT: Final = _to_each_hex("fight")
REROLL: Final = _for_each_pirate("reroll")
KEEP: Final = Choice("keep")
LOSE_NINJA: Final = Choice("lose ninja")
LOSE_BOSS: Final = Choice("lose boss")
LOSE: Final = _for_each_pirate("lose")
SURVIVE: Final = Choice("survive")
STRIKE: Final = Choice("strike")
FALL: Final = Choice("fall")
REVIVE: Final = _for_each_pirate("revive")
FIGHT_ON: Final = Choice("fight on")


def every_move() -> list[Choice]:
    """All that could ever be legal, in a fixed order."""
    moves = [STAY, WAIT, KEEP, LOSE_NINJA, LOSE_BOSS, SURVIVE, STRIKE, FALL, FIGHT_ON]
    for table in [PLACE_BOSS, PLACE_NINJA, PICK, SAIL, LAND_TOGETHER, FIGHT, REROLL, LOSE, REVIVE]:
        moves += table
    for table in LAND + WALK:
        moves += table
    for table in WALK_TOGETHER + SNEAK:
        moves += [m for m in table if m.start != m.end and ISLAND_OF[m.start] == ISLAND_OF[m.end]]
    return moves
