# rumpus: compiled
"""The verbs that fill, empty or look into a hand."""

from typing import ClassVar, Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.engine.wording import you, your
from rumpus.games.monkey_love.rules import belongings
from rumpus.games.monkey_love.rules.cards import ALL, MONKEY, MONKEYS, CardMove, PooCard
from rumpus.games.monkey_love.rules.player import EVERYBODY, SPECTATOR, Player, take_out
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.show.words import listed, named, sentence
from rumpus.games.monkey_love.verbs.people import Person
from rumpus.games.monkey_love.verbs.taking import Taking
from rumpus.games.monkey_love.verbs.verb import NOUNS, NUMBER, Effect, Pick
from rumpus.games.monkey_love.verbs.worth import (
    BANANA,
    BANANAS_PER_DRAW,
    CARD,
    hand_worth,
    held_worth,
    seen_in_hand,
)

GLANCE: Final = 0.015  # for each card that is seen for the first time


class TakingCards(Taking):
    def held(self, victim: Player) -> int:
        return len(victim.hand)

    def picked_blind(self, victim: Player, dice: Dice, log: Log | None) -> list[PooCard]:
        amount = belongings.share(self, len(victim.hand), victim, dice, log)
        return belongings.random_cards(victim, amount, dice)

    def blindly(self, clause: str) -> str:
        return clause if self.amount == ALL else f"{clause} at random"

    def share_of_hand(self, victim: Player) -> float:
        return self.expected(len(victim.hand)) / len(victim.hand)

    def harm(self, victim: Player, viewer: Player) -> float:
        """Only half their worth, since a lost card is redrawn, with bananas."""
        return self.share_of_hand(victim) * hand_worth(victim, victim, viewer) / 2


@final
class LoseCards(TakingCards):
    forms: ClassVar[dict[str, str]] = {
        "lose {} cards": "The target discards cards from their hand, at random."
    }

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        belongings.discard_cards(position, victim, self.picked_blind(victim, dice, log), log)

    def clause(self, actor: Person, victim: Person) -> str:
        return self.blindly(f"{victim.does('lose')} {self.quantity(victim.whose)}")

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        return -self.harm(victim, viewer), 0.0


@final
class StealCards(TakingCards):
    forms: ClassVar[dict[str, str]] = {
        "steal {} cards": "You take cards from the target's hand, at random."
    }
    targets: ClassVar[tuple[str, ...]] = ("rival", "rivals")

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        return victim is not actor and len(victim.hand) > 0

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        belongings.steal_cards(victim, actor, self.picked_blind(victim, dice, log), log)

    def as_an_order(self, text: str) -> str:
        return text.replace("steal", "hand over")

    def clause(self, actor: Person, victim: Person) -> str:
        return self.blindly(self.taken_by(actor, victim))

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        gain = self.share_of_hand(victim) * hand_worth(victim, actor, viewer)
        return -self.harm(victim, viewer), gain


@final
class DrawCards(Effect):
    forms: ClassVar[dict[str, str]] = {
        "draw {} cards": "The target draws cards, and keeps any bananas that turn up."
    }
    amounts: ClassVar[tuple[str, ...]] = NUMBER

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        return victim.conscious()

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        belongings.draw(position, victim, self.amount, dice, log)

    def clause(self, actor: Person, victim: Person) -> str:
        return f"{victim.does('draw')} {self.quantity(victim.whose)}"

    def why_not(self, position: LovePosition, card: PooCard, actor: Player, victim: Player) -> str:
        return f"{you(victim.seat, 'has')} been hit already."

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        return self.amount * (CARD + BANANA * BANANAS_PER_DRAW), 0.0


@final
class LookAtHand(Effect):
    forms: ClassVar[dict[str, str]] = {
        "look at hand": "You alone see the target's hand, and remember it."
    }
    targets: ClassVar[tuple[str, ...]] = ("rival", "rivals")

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        return victim is not actor and actor.conscious() and len(victim.hand) > 0

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        belongings.learn_hand(victim, actor.seat)
        if log is not None:
            text = f"{you(actor.seat, 'looks')} at {your(victim.seat)} hand."
            log.add("look", text, {"seat": actor.seat, "target": victim.seat})
            tell_of_hand(log, victim, actor.seat, "holds")

    def as_an_order(self, text: str) -> str:
        return "show the hand"

    def clause(self, actor: Person, victim: Person) -> str:
        whose = f"{victim.name}'s" if victim.is_named else victim.whose
        return f"{actor.does('look')} at {whose} hand"

    def why_not(self, position: LovePosition, card: PooCard, actor: Player, victim: Player) -> str:
        return f"{you(victim.seat, 'has')} no cards."

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        """Most of all the hand of a rival with monkeys, who will be the next target."""
        known = victim.known_to(actor.seat if actor is viewer else SPECTATOR)
        return 0.0, GLANCE * (len(victim.hand) - len(known)) * (1 + len(victim.monkeys) / 4)


def tell_of_hand(log: Log, owner: Player, viewer: int, deed: str) -> None:
    """Sorted, since the order of a hand would tell when each card was drawn."""
    hand = belongings.in_order(owner.hand)
    names = listed([named(card.name) for card in hand]) or "no cards"
    data = {"seat": owner.seat, "cards": [card.id for card in hand]}
    log.add(
        "glimpse", sentence(f"{you(owner.seat, deed)} {names}"), data, only=viewer, reveals=True
    )


@final
class TakeFromDiscards(Effect):
    forms: ClassVar[dict[str, str]] = {
        "take {} cards from discards": "The target picks any discards, for their hand.",
        "take {} monkeys from discards": "The target picks discarded monkeys, for their hand.",
    }
    amounts: ClassVar[tuple[str, ...]] = NUMBER

    def fits(self, card: PooCard) -> bool:
        return self.thing != MONKEYS or card.kind == MONKEY

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        return victim.conscious() and any(self.fits(card) for card in position.discards)

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        position.steps.append(PickDiscard(self, victim.seat, self.amount))

    def clause(self, actor: Person, victim: Person) -> str:
        things = self.quantity(victim.whose)
        return f"{victim.does('pick')} {things} from the discards for {victim.whose} hand"

    def why_not(self, position: LovePosition, card: PooCard, actor: Player, victim: Player) -> str:
        if not victim.conscious():
            return f"{you(victim.seat, 'has')} been hit already."
        return f"There are no {NOUNS[self.thing]}s in the discards."

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        seen = seen_in_hand(victim, viewer)
        wants = [_want(victim, seen, card) for card in position.discards if self.fits(card)]
        return sum(sorted(wants)[-self.amount :], 0.0), 0.0

    def promise(self, holder: Player) -> float:
        return 1.5 * CARD


def _want(taker: Player, hand: list[PooCard], card: PooCard) -> float:
    """Only one card of a kind is played in a turn, so one that the hand lacks is worth more."""
    alike = len([held for held in hand if held.kind == card.kind])
    promise = max([effect.promise(taker) for effect in card.effects] + [0.0])
    is_ready = len(taker.monkeys) >= card.needs
    return (held_worth(taker, card) + promise * is_ready / 2) * 2 / (1 + alike)


@final
class PickDiscard(Pick):
    def __init__(self, effect: TakeFromDiscards, taker: int, left: int) -> None:
        self.effect = effect
        self.taker = taker
        self.left = left

    def seat(self, position: LovePosition) -> int:
        return self.taker

    def choices(self, position: LovePosition) -> list[Move]:
        fitting = [card for card in position.discards if self.effect.fits(card)]
        picks: list[Move] = [card.moves.pick for card in dict.fromkeys(fitting)]
        return picks[:1] if self.left >= len(fitting) else picks

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, CardMove)
        take_out(position.discards, move.card)
        position.players[self.taker].take_in_view(move.card, EVERYBODY)
        if log is not None:
            text = f"{you(self.taker, 'takes')} {named(move.card.name)} from the discards."
            log.add("salvage", text, {"seat": self.taker, "card": move.card.id})
        if self.left > 1:
            position.steps.append(PickDiscard(self.effect, self.taker, self.left - 1))

    def doing(self) -> str:
        return "choosing from the discards"

    def task(self, position: LovePosition) -> str:
        return f"Choose a {NOUNS[self.effect.thing]} to take from the discards."

    def label(self, position: LovePosition, name: str) -> str:
        return f"Take {name}"

    def liking(self, picker: Player, card: PooCard) -> float:
        return _want(picker, picker.hand, card)
