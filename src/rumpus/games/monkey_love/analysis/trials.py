"""What the lab tries out: each monkey and action, put in the first seat's opening hand."""

from dataclasses import replace

from rumpus.contract import Setup, Trial
from rumpus.games.monkey_love.deck.building import entries
from rumpus.games.monkey_love.options import options_of

GROUPS = {"monkey": "Monkeys", "red": "Actions", "pink": "Actions", "alarm": "Actions"}


def trials(setup: Setup) -> list[Trial]:
    def giving(name: str | None) -> Setup:
        return replace(setup, options=setup.options.model_copy(update={"gift": name}))

    return [
        Trial(
            GROUPS[card["kind"]],
            card["name"],
            giving(card["name"]),
            giving(None),
            gifts=(card["name"],),
        )
        for card in entries(setup.content, options_of(setup))
        if card["kind"] in GROUPS and card["copies"]
    ]
