"""The game's own counts for the lab: each card, the peels, and the fates."""

from collections.abc import Iterator, Sequence

from rumpus.contract import Event, Tally
from rumpus.games.monkey_love.rules.position import LovePosition

PLAYED = {"monkey": ("Monkeys", "freed"), "action": ("Actions", "played")}
PLAYED |= {"cancel": ("Actions", "played"), "cancelled": ("Actions", "cancelled")}
PLAYED |= {"turned": ("Actions", "turned"), "acts": ("Actions", "acted")}
KNOCK_OUTS = {"peel": "Slipped on peels", "potassium": "Overdosed", "card": "Hit by a card"}
SECOND_CHANCES = {"bribe": "Bribed the jailers", "go-in": "Went back in"}


def measures(position: LovePosition, events: Sequence[Event]) -> Iterator[Tally]:
    settings = position.settings
    names = {card.id: card.name for card in settings.titles}
    names |= {fate.id: fate.name for fate in settings.fates}
    fate = ""
    for event in events:
        kind, data = event.kind, event.data
        if kind in PLAYED:
            yield Tally(PLAYED[kind][0], names[data["card"]], PLAYED[kind][1], data["seat"])
        elif kind == "monkey-moves":
            yield Tally("Monkeys", names[data["card"]], "lost", data["from"])
        elif kind == "fate":
            fate = names[data["card"]]
            yield Tally("Fates", fate, "drawn", data["seat"])
        elif kind == "caught":
            yield Tally("Fates", fate, "caught", data["seat"])
        elif kind == "throw":
            yield Tally("Mishaps", "Threw peels", "times", data["seat"])
        elif kind == "knockout":
            yield Tally("Mishaps", KNOCK_OUTS[data["why"]], "times", data["seat"])
        elif kind in SECOND_CHANCES:
            yield Tally("Mishaps", SECOND_CHANCES[kind], "times", data["seat"])
        elif kind == "skip":
            yield Tally("Flow", "Skipped turns", "times", data["seat"])
        elif kind == "gone":
            yield Tally("Flow", "Wiped out", "round", data["seat"], data["round"])
