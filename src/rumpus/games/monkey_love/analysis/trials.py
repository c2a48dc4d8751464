"""What the lab tries out: each monkey, action and fate, given to seats in games in progress."""

from dataclasses import replace

from rumpus.contract import Dealer, Setup, Trial
from rumpus.games.monkey_love.analysis.dealing import CardDealer, FateDealer
from rumpus.games.monkey_love.deck.building import entries, settings_of
from rumpus.games.monkey_love.options import options_of
from rumpus.games.monkey_love.rules.cards import BANANA, MONKEY
from rumpus.games.monkey_love.state import LoveRules

FATES = "Fates"
GROUPS = {
    "monkey": "Monkeys",
    "red": "Actions",
    "pink": "Actions",
    "alarm": "Actions",
    "fate": FATES,
}


def trials(setup: Setup) -> list[Trial]:
    plain = replace(setup, options=setup.options.model_copy(update={"gift": None}))
    return [
        Trial(group, row["name"], plain, plain, gifts=(row["name"],), held=group != FATES)
        for row in entries(setup.content, options_of(setup))
        if (group := GROUPS.get(row["kind"])) and row["copies"]
    ]


def dealer(trial: Trial, revision: int) -> Dealer:
    """One copy of each card leaves the deck. The fates all stay, since every seat needs one."""
    if not trial.held:
        settings = settings_of(trial.control, revision)
        fate = next(fate for fate in settings.fates if fate.name == trial.gifts[0])
        return FateDealer(LoveRules(settings), fate)
    settings = settings_of(trial.control, revision, without={*trial.gifts, *trial.withheld})
    titles = {card.name: card for card in settings.titles if card.kind != BANANA}
    if trial.group == GROUPS["monkey"]:  # a monkey may share its name with an action
        titles |= {card.name: card for card in settings.titles if card.kind == MONKEY}
    return CardDealer(LoveRules(settings), [titles[name] for name in trial.gifts])
