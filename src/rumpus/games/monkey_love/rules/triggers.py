# rumpus: compiled
"""What sets off a card that stays in play. Each value of the column `when` is one `Trigger`."""

from typing import Final, final

from rumpus.engine.copying import Constant


@final
class Trigger(Constant):
    """`words` go on the card, with gaps for its owner. `rate` is how often it is in a round."""

    def __init__(self, name: str, words: str, help: str, in_own_turn: bool, rate: float) -> None:
        self.name = name
        self.words = words
        self.help = help
        self.in_own_turn = in_own_turn
        self.rate = rate


EACH_TURN: Final = Trigger(
    "each turn",
    "on each of {whose} turns",
    "On each later turn of its owner's, once they have drawn.",
    True,
    1.0,
)
YOU_FREE: Final = Trigger(
    "you free a monkey",
    "when {frees} a monkey",
    "When its owner frees a monkey.",
    True,
    0.6,
)
RIVAL_FREES: Final = Trigger(
    "a rival frees a monkey",
    "when a rival frees a monkey",
    "When anyone else frees a monkey.",
    False,
    1.5,
)
YOU_ARE_HIT: Final = Trigger(
    "a red card hits you",
    "when a rival's red card hits {owner}",
    "After a rival's red card has worked on its owner.",
    False,
    0.5,
)
KNOCKED_OUT: Final = Trigger(
    "you are knocked out",
    "as that happens",
    "Once, as its owner is knocked out, before it is discarded.",
    False,
    0.12,
)
TRIGGERS: Final = {
    one.name: one for one in (EACH_TURN, YOU_FREE, RIVAL_FREES, YOU_ARE_HIT, KNOCKED_OUT)
}
