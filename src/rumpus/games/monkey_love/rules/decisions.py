"""The steps that ask a seat, by the names that a view and an encoding know them by."""

from rumpus.games.monkey_love.rules import action_cards, false_alarm, flinging_poo
from rumpus.games.monkey_love.rules.banana_peels import PeelWindow
from rumpus.games.monkey_love.verbs import fates, hands, monkeys, passing

DECISIONS: dict[type, str] = {
    PeelWindow: "peels",
    flinging_poo.Play: "play",
    action_cards.CancelWindow: "cancel",
    action_cards.ChoosePenalty: "penalty",
    monkeys.PickMonkey: "pick",
    monkeys.PickSwap: "pick",
    passing.PickToPass: "pick",
    fates.LeaveBehind: "pick",
    hands.PickDiscard: "salvage",
    flinging_poo.FeedMonkeys: "feed",
    flinging_poo.Discard: "discard",
    flinging_poo.RocksOrGoIn: "outside",
    false_alarm.StayOrGoIn: "outside",
    false_alarm.Bribe: "jail",
}
