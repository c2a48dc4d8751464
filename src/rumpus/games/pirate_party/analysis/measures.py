"""The game's own counts for the lab: classes, abilities, bosses and fights."""

from collections.abc import Iterator, Sequence

from rumpus.contract import Event, Tally
from rumpus.games.pirate_party.rules.moves import CAPTAIN, CUTTHROAT, SURGEON, SURVIVOR
from rumpus.games.pirate_party.rules.position import BOSS_DICE, PiratePosition

# Every count is the pirates', so that a win rate beside it is theirs too.
CLASSES, ISLANDS = "Pirates, by class", "Pirates, by island"
ABILITY_EVENTS = {"reroll": CAPTAIN, "revive": SURGEON, "survive": SURVIVOR, "strike": CUTTHROAT}


def measures(position: PiratePosition, events: Sequence[Event]) -> Iterator[Tally]:
    def of_class(role: int, measure: str) -> Tally:
        return Tally(CLASSES, position.party[role].name, measure, position.party[role].owner)

    leader, defeated, reached = position.decider(), 0, 0
    for event in events:
        island = f"Island of the d{BOSS_DICE[min(defeated, len(BOSS_DICE) - 1)]} boss"
        if event.kind in ABILITY_EVENTS:
            yield of_class(ABILITY_EVENTS[event.kind], "ability used")
        if event.kind in ("sail", "land") and reached == defeated:
            reached += 1
            yield Tally(ISLANDS, island, "reached", leader)
        elif event.kind == "fight":
            yield Tally(ISLANDS, island, "fights", leader)
        elif event.kind in ("ninja-falls", "strike"):
            yield Tally(ISLANDS, island, "ninjas killed", leader)
        elif event.kind == "pirate-falls":
            yield of_class(event.data["role"], "deaths")
            yield Tally(ISLANDS, island, "pirates lost", leader)
        elif event.kind == "treasure":
            yield Tally(ISLANDS, island, "chests opened", leader)
            yield of_class(event.data["role"], "levels gained")
        elif event.kind == "theft":
            yield Tally(ISLANDS, island, "chests lost to ninjas", leader)
        elif event.kind == "level-up":
            defeated += 1
            yield Tally(ISLANDS, island, "cleared", leader)
            yield from (of_class(role, "levels gained") for role in event.data["roles"])
    if position.pirates_alive() == 0:
        for seat in range(1, position.settings.players):
            yield Tally("Flow", "Wiped out", "round", seat, position.round)
