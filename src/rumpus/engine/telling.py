# rumpus: compiled
"""Events and moves as one seat is told them. A table does this for every viewer at every move."""

from rumpus.engine.events import Event, Json
from rumpus.engine.state import Move, State
from rumpus.engine.wording import address


def log_lines(
    events: list[list[Event]], first: int, names: list[str], seat: int | None
) -> list[Json]:
    """`events` has a list for each step from the `first` on."""
    lines: list[Json] = []
    for step, happened in enumerate(events):
        for seen in happened:
            if seen.is_seen_by(seat):
                text = address(seen.text, names, seat)
                lines.append(
                    {"step": first + step, "kind": seen.kind, "text": text, "data": seen.data}
                )
    return lines


def offers(state: State, moves: list[Move], names: list[str], seat: int) -> list[Json]:
    offered: list[Json] = []
    for move in moves:
        offer: Json = {"move": move.text}
        offer.update(state.describe(seat, move))
        for key in ("label", "warning"):
            if key in offer:
                offer[key] = address(offer[key], names, seat)
        if move.anytime:
            offer["anytime"] = True
        offered.append(offer)
    return offered
