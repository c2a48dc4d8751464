# rumpus: compiled
"""The line that says what the game is waiting for."""

from typing import Final

from rumpus.engine.events import who
from rumpus.engine.wording import your
from rumpus.games.monkey_love.rules import false_alarm, flinging_poo
from rumpus.games.monkey_love.rules.action_cards import ChoosePenalty
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.show.words import count, named, sentence
from rumpus.games.monkey_love.verbs.verb import Pick

DOINGS: Final[dict[type, str]] = {
    flinging_poo.Play: "choosing what to play",
    flinging_poo.FeedMonkeys: "feeding their monkeys",
    flinging_poo.Discard: "choosing what to discard",
    flinging_poo.RocksOrGoIn: "choosing whether to throw rocks or go back in",
    false_alarm.StayOrGoIn: "choosing whether to go back in",
    false_alarm.Bribe: "choosing whether to bribe the jailers",
    ChoosePenalty: "choosing a penalty",
}
TASKS: Final[dict[type, str]] = {
    flinging_poo.Discard: "Discard any cards, and end your turn.",
    flinging_poo.RocksOrGoIn: "You are outside. Throw rocks to set off the alarm, or go back in.",
    false_alarm.StayOrGoIn: "False Alarm! Stay outside with your monkeys, or go back in without.",
    false_alarm.Bribe: "You are in jail. Bribe the jailers to get back into the lab, or stay.",
}


def prompt(position: LovePosition, seat: int | None) -> str:
    if position.outcome:
        return position.outcome.text
    step = position.steps[-1]
    if window := step.window(position):  # it does not say who is being asked, or has answered
        if not window.timed:
            return window.about
        is_own = position.chain[-1].seat == seat
        return f"{window.about} {'Rivals may' if is_own else 'A pink card may'} cancel it."
    awaited = step.seat(position)
    if awaited == seat:
        return _task(position, awaited)
    return f"{who(awaited)} is {step.doing() if isinstance(step, Pick) else DOINGS[type(step)]}."


def _task(position: LovePosition, seat: int) -> str:
    player = position.player()
    match step := position.steps[-1]:
        case flinging_poo.Play():
            return _plays_left(position)
        case flinging_poo.FeedMonkeys():
            eat = f"Your monkeys eat {count(player.feed, 'banana')}"
            if player.bananas < player.feed:
                return f"{eat}, and you have only {player.bananas}. Choose one to let go."
            return f"Feeding time. {eat}, and you have {player.bananas}."
        case ChoosePenalty(victim=victim, card=card):
            return sentence(f"Choose {your(victim)} penalty for {named(card.name)}")
        case Pick():
            return step.task(position)
    return TASKS[type(step)]


def _plays_left(position: LovePosition) -> str:
    if len(position.steps[-1].choices(position)) == 1:
        return "Your turn: no card in your hand can be played now."
    if position.monkey_plays and position.action_plays:
        joined = "or" if position.settings.friendly else "and"
        return f"Your turn: you may free a monkey {joined} play a red card."
    return f"You may still {'free a monkey' if position.monkey_plays else 'play a red card'}."
