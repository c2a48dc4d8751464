from typing import Literal

from rumpus.contract import Options, Preset, Setup, option


class LoveOptions(Options):
    first: int | None = option(
        None,
        "That player starts. If nobody is named, lots are drawn.",
        "rulebook",
        title="Who last ate a banana",
        seat=True,
        ge=0,
        le=5,
    )
    friendly: bool = option(
        False, "One monkey or one action a turn, and half the red cards.", "rulebook"
    )
    concussion: bool = option(
        False, "A third knock-out sends a player home.", "rulebook", title="Concussion Protocol"
    )
    ties: Literal["shared", "broken"] = option(
        "shared",
        "Whether feeding costs and then bananas break a tie for the win.",
        "rulebook",
        words={"shared": "Share the win", "broken": "Break the tie"},
    )
    mercy: bool = option(False, "No peels at a player who has not had a turn since waking.")
    alarm: Literal["earned", "free"] = option(
        "earned",
        "Ours needs the monkeys that its card names. The rulebook's needs none.",
        title="Alarm card",
        words={"earned": "Needs monkeys", "free": "Needs none"},
    )
    piling_on: bool = option(
        False,
        "A player hit in their own turn can throw and be thrown at until it ends.",
        "rulebook",
    )
    max_rounds: int = option(
        30, "The alarm sounds by itself after this many rounds.", title="Most rounds", ge=1, le=200
    )
    gift: str | None = option(
        None,
        "A card that the first seat starts with. No red card can take it once it is freed.",
        retired=True,
        max_length=60,
    )


PRESETS = {
    "standard": Preset(
        "Standard", "The rulebook's game, with a few house rules that keep it fair."
    ),
    "friendly": Preset(
        "Friendly", "Fewer nasty cards, and a rest from peels.", {"friendly": True, "mercy": True}
    ),
    "chaos": Preset("Chaos", "Three knock-outs and you go home.", {"concussion": True}),
    "rulebook": Preset(
        "By the book",
        "Anyone may sound the alarm, or throw at a player who is still standing. "
        "Five small house rules stay.",
        {"alarm": "free", "piling_on": True, "max_rounds": 200},
    ),
}


def options_of(setup: Setup) -> LoveOptions:
    assert isinstance(setup.options, LoveOptions)
    return setup.options
