# rumpus: compiled
"""What a red card does to each player that it reaches."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log, who
from rumpus.engine.state import Move
from rumpus.games.monkey_love.rules import belongings
from rumpus.games.monkey_love.rules.cards import (
    BANANAS,
    CARDS,
    DRAW,
    GAIN,
    KNOCK_OUT,
    LOSE,
    MONKEYS,
    PLAY_MORE,
    RETURN,
    SKIP_FEEDING,
    STEAL,
    SWAP,
    CardMove,
    Effect,
    PooCard,
)
from rumpus.games.monkey_love.rules.knocked_out import knock_out
from rumpus.games.monkey_love.rules.player import AWAKE, Player
from rumpus.games.monkey_love.rules.position import Position, Step, count

PICKING: Final = {LOSE: "to lose", STEAL: "to take", RETURN: "to go back to the hand"}


def would_matter(effect: Effect, player: Player, victim: Player) -> bool:
    """Whether an effect has anything to work on. Only public facts decide this."""
    verb = effect.verb
    if verb in (GAIN, DRAW):
        return victim.conscious()  # the unconscious miss every benefit
    if verb == KNOCK_OUT:
        return victim.state == AWAKE
    if verb == PLAY_MORE:
        return True
    if verb == SKIP_FEEDING:
        return victim.feed > 0
    if verb == SWAP and effect.thing == BANANAS:
        return victim.bananas != player.bananas
    if verb == SWAP:
        return victim.loose_monkeys() > 0 and player.loose_monkeys() > 0
    return owned(effect, victim) > 0


def owned(effect: Effect, victim: Player) -> int:
    if effect.thing == MONKEYS:
        return victim.loose_monkeys()
    return victim.bananas if effect.thing == BANANAS else len(victim.hand)


@final
class Apply(Step):
    def __init__(self, effect: Effect, victim: int) -> None:
        self.effect = effect
        self.victim = victim

    def happen(self, position: Position, dice: Dice, log: Log | None) -> None:
        effect, player, victim = self.effect, position.player(), position.players[self.victim]
        if not victim.in_lab() or not would_matter(effect, player, victim):
            if log is not None and victim.in_lab():
                log.add("nothing", f"For {who(victim.seat)}, “{effect.words}” comes to nothing.")
        elif effect.verb in (LOSE, STEAL, RETURN):
            _take(position, effect, player, victim, dice, log)
        elif effect.verb == GAIN:
            amount = belongings.rolled(effect.amount, victim, dice, log)
            belongings.move_bananas(None, victim, amount, "", log)
        elif effect.verb == DRAW:
            belongings.draw(position, victim, effect.amount, dice, log)
        elif effect.verb == SWAP:
            _swap(position, effect, player, victim, log)
        elif effect.verb == KNOCK_OUT:
            knock_out(position, victim, "card", log)
        elif effect.verb == PLAY_MORE:
            # In the friendly game the card itself has taken the place of the usual monkey.
            usual = max(position.monkey_plays, int(position.settings.friendly))
            position.monkey_plays = usual + effect.amount
            if log is not None:
                more = count(effect.amount, "more monkey")
                log.add("more", f"{who(player.seat)} may free {more} this turn.")
        else:
            position.must_feed = False


def _take(
    position: Position, effect: Effect, player: Player, victim: Player, dice: Dice, log: Log | None
) -> None:
    steals = effect.verb == STEAL
    if effect.thing == MONKEYS:  # a half is a half of all their monkeys, loyal or not
        amount = belongings.share(effect.amount, len(victim.monkeys), victim, dice, log)
        position.steps.append(PickMonkey(effect.verb, victim.seat, amount))
        return
    amount = belongings.share(effect.amount, owned(effect, victim), victim, dice, log)
    if effect.thing != CARDS:
        belongings.move_bananas(victim, player if steals else None, amount, "", log)
    elif steals:
        belongings.steal_cards(victim, player, belongings.random_cards(victim, amount, dice), log)
    else:
        cards = belongings.random_cards(victim, amount, dice)
        belongings.discard_cards(position, victim, cards, log)


def _swap(
    position: Position, effect: Effect, player: Player, victim: Player, log: Log | None
) -> None:
    if effect.thing == MONKEYS:
        position.steps.append(SwapMonkeys(victim.seat, None))
    elif victim.bananas > player.bananas:
        belongings.move_bananas(victim, player, victim.bananas - player.bananas, "a swap", log)
    else:
        belongings.move_bananas(player, victim, player.bananas - victim.bananas, "a swap", log)


def chooser(position: Position, victim: int) -> int:
    """The victim chooses their own penalty, unless they are unconscious."""
    return victim if position.players[victim].conscious() else position.active


def _loose(owner: Player) -> list[Move]:
    return [monkey.moves.pick for monkey in owner.monkeys if not monkey.stays]


@final
class PickMonkey(Step):
    def __init__(self, verb: int, owner: int, left: int) -> None:
        self.verb = verb
        self.owner = owner
        self.left = left

    def seat(self, position: Position) -> int:
        return position.active if self.verb == STEAL else chooser(position, self.owner)

    def choices(self, position: Position) -> list[Move]:
        loose = _loose(position.players[self.owner])
        return loose[:1] if self.left >= len(loose) else loose

    def choose(self, position: Position, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, CardMove)
        owner = position.players[self.owner]
        if self.verb == STEAL:
            belongings.hand_over_monkey(owner, position.player(), move.card, log)
        elif self.verb == RETURN:
            belongings.return_monkey(owner, move.card, log)
        else:
            belongings.discard_monkey(position, owner, move.card, "", log)
        if self.left > 1:
            position.steps.append(PickMonkey(self.verb, self.owner, self.left - 1))

    def name(self) -> str:
        return "pick"

    def prompt(self, position: Position) -> str:
        if self.seat(position) == self.owner:
            return f"choose a monkey {PICKING[self.verb]}"
        purpose = "for them to lose" if self.verb == LOSE else PICKING[self.verb]
        return f"choose one of {who(self.owner)}'s monkeys {purpose}"


@final
class SwapMonkeys(Step):
    """The player picks one of the rival's monkeys, and then one of their own to give for it."""

    def __init__(self, rival: int, wanted: PooCard | None) -> None:
        self.rival = rival
        self.wanted = wanted

    def owner(self, position: Position) -> int:
        return self.rival if self.wanted is None else position.active

    def choices(self, position: Position) -> list[Move]:
        return _loose(position.players[self.owner(position)])

    def choose(self, position: Position, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, CardMove)
        if self.wanted is None:
            position.steps.append(SwapMonkeys(self.rival, move.card))
            return
        player, rival = position.player(), position.players[self.rival]
        belongings.hand_over_monkey(rival, player, self.wanted, log)
        belongings.hand_over_monkey(player, rival, move.card, log)

    def name(self) -> str:
        return "pick"

    def prompt(self, position: Position) -> str:
        if self.wanted is None:
            return f"choose one of {who(self.rival)}'s monkeys to swap for"
        return f"choose a monkey to give for {self.wanted.name}"
