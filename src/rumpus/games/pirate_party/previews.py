from rumpus.contract import Json
from rumpus.games.pirate_party.rules.moves import Choice
from rumpus.games.pirate_party.rules.position import Position


def preview(position: Position, move: Choice) -> Json | None:
    return None
