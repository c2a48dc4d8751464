# rumpus: compiled
"""The verbs that take monkeys that have been freed, and the picking of them."""

from typing import ClassVar, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.engine.wording import you, your
from rumpus.games.monkey_love.rules import belongings
from rumpus.games.monkey_love.rules.cards import WELCOME, CardMove, PooCard
from rumpus.games.monkey_love.rules.effects import chooser
from rumpus.games.monkey_love.rules.player import Player
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.show.words import named, sentence
from rumpus.games.monkey_love.verbs.people import Person
from rumpus.games.monkey_love.verbs.taking import Taking, held_fast
from rumpus.games.monkey_love.verbs.verb import Effect, Pick
from rumpus.games.monkey_love.verbs.worth import BANANA, loose_worths, monkey_worth


def loose(owner: Player) -> list[Move]:
    return [monkey.moves.pick for monkey in owner.monkeys if not monkey.stays]


class TakingMonkeys(Taking):
    def held(self, victim: Player) -> int:
        return len(victim.monkeys)  # a half is a half of all their monkeys, loyal or not

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        return victim.loose_monkeys() > 0

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        amount = belongings.share(self, len(victim.monkeys), victim, dice, log)
        position.steps.append(PickMonkey(self, actor.seat, victim.seat, amount))

    def picker(self, position: LovePosition, actor: int, owner: int) -> int:
        return chooser(position, actor, owner)

    def take(
        self, position: LovePosition, actor: Player, owner: Player, monkey: PooCard, log: Log | None
    ) -> None:
        raise NotImplementedError

    def purpose(self, owner: int, picker: int) -> str:
        """What the picker is told that the monkey is picked for."""
        raise NotImplementedError

    def label(self, name: str, is_own: bool) -> str:
        raise NotImplementedError

    def loss(self, monkey: PooCard) -> float:
        """What it costs the owner to have this one picked."""
        return monkey_worth(monkey)

    def promise(self, holder: Player) -> float:
        return 0.25

    def haul(self, monkeys: int) -> float:
        return self.expected(monkeys)


@final
class LoseMonkeys(TakingMonkeys):
    forms: ClassVar[dict[str, str]] = {
        "lose {} monkeys": "The target picks monkeys of theirs, and discards them."
    }

    def take(
        self, position: LovePosition, actor: Player, owner: Player, monkey: PooCard, log: Log | None
    ) -> None:
        belongings.discard_monkey(position, owner, monkey, "", log)

    def clause(self, actor: Person, victim: Person) -> str:
        return f"{victim.does('lose')} {self.quantity(victim.whose)}"

    def purpose(self, owner: int, picker: int) -> str:
        return "to lose" if owner == picker else f"for {you(owner)} to lose"

    def label(self, name: str, is_own: bool) -> str:
        return f"Lose {name}" if is_own else f"Make them lose {name}"

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        return -self.expected(victim.loose_monkeys()) * min(loose_worths(victim)), 0.0


@final
class StealMonkeys(TakingMonkeys):
    forms: ClassVar[dict[str, str]] = {
        "steal {} monkeys": "You pick monkeys of the target's, and keep them."
    }
    targets: ClassVar[tuple[str, ...]] = ("rival", "rivals")

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        return victim is not actor and victim.loose_monkeys() > 0

    def picker(self, position: LovePosition, actor: int, owner: int) -> int:
        return actor

    def take(
        self, position: LovePosition, actor: Player, owner: Player, monkey: PooCard, log: Log | None
    ) -> None:
        belongings.hand_over_monkey(owner, actor, monkey, log)

    def as_an_order(self, text: str) -> str:
        return text.replace("steal", "hand over")

    def clause(self, actor: Person, victim: Person) -> str:
        return self.taken_by(actor, victim)

    def purpose(self, owner: int, picker: int) -> str:
        return "to take"

    def label(self, name: str, is_own: bool) -> str:
        return f"Take {name}"

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        worth = self.expected(victim.loose_monkeys()) * max(loose_worths(victim))
        return -worth, worth

    def promise(self, holder: Player) -> float:
        return 0.35


@final
class ReturnMonkeys(TakingMonkeys):
    forms: ClassVar[dict[str, str]] = {
        "return {} monkeys": "The target puts freed monkeys back in their hand."
    }

    def take(
        self, position: LovePosition, actor: Player, owner: Player, monkey: PooCard, log: Log | None
    ) -> None:
        belongings.return_monkey(owner, monkey, log)

    def clause(self, actor: Person, victim: Person) -> str:
        return f"{victim.does('put')} {self.quantity(victim.whose)} back in {victim.whose} hand"

    def purpose(self, owner: int, picker: int) -> str:
        return "to go back to the hand"

    def label(self, name: str, is_own: bool) -> str:
        return f"Send {name} back to the hand"

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        return -self.expected(victim.loose_monkeys()) * min(loose_worths(victim)) * 0.7, 0.0

    def loss(self, monkey: PooCard) -> float:
        return monkey_worth(monkey) - BANANA * monkey.amount * (monkey.ability == WELCOME)


@final
class PickMonkey(Pick):
    def __init__(self, effect: TakingMonkeys, actor: int, owner: int, left: int) -> None:
        self.effect = effect
        self.actor = actor
        self.owner = owner
        self.left = left

    def seat(self, position: LovePosition) -> int:
        return self.effect.picker(position, self.actor, self.owner)

    def choices(self, position: LovePosition) -> list[Move]:
        monkeys = loose(position.players[self.owner])
        return monkeys[:1] if self.left >= len(monkeys) else monkeys

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, CardMove)
        actor, owner = position.players[self.actor], position.players[self.owner]
        self.effect.take(position, actor, owner, move.card, log)
        if self.left > 1:
            position.steps.append(PickMonkey(self.effect, self.actor, self.owner, self.left - 1))

    def task(self, position: LovePosition) -> str:
        purpose = self.effect.purpose(self.owner, self.seat(position))
        return f"Choose one of {your(self.owner)} monkeys {purpose}."

    def label(self, position: LovePosition, name: str) -> str:
        return self.effect.label(name, self.seat(position) == self.owner)

    def liking(self, picker: Player, card: PooCard) -> float:
        loss = self.effect.loss(card)
        return -loss if picker.seat == self.owner else loss


@final
class SwapMonkeys(Effect):
    forms: ClassVar[dict[str, str]] = {
        "swap monkeys": "You trade a monkey for one of the target's, and pick both."
    }
    targets: ClassVar[tuple[str, ...]] = ("rival",)

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        if victim is actor or self._skips(victim):
            return False
        return victim.loose_monkeys() > 0 and actor.loose_monkeys() > 0

    def _skips(self, victim: Player) -> bool:
        return self.skips_unconscious and not victim.conscious()

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        position.steps.append(PickSwap(actor.seat, victim.seat, None))

    def clause(self, actor: Person, victim: Person) -> str:
        return f"{actor.does('swap')} a monkey with {victim.as_object()}"

    def why_not(self, position: LovePosition, card: PooCard, actor: Player, victim: Player) -> str:
        if self._skips(victim):
            return f"{you(victim.seat, 'is')} knocked out, and misses any swap that could do good."
        return self.why_on_nobody(actor) or held_fast(victim)

    def why_on_nobody(self, actor: Player) -> str:
        return "" if actor.loose_monkeys() else held_fast(actor)

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        edge = max(loose_worths(victim)) - min(loose_worths(actor))
        return -edge, edge


@final
class PickSwap(Pick):
    """The actor picks one of the rival's monkeys, and then one of their own to give for it."""

    def __init__(self, actor: int, rival: int, wanted: PooCard | None) -> None:
        self.actor = actor
        self.rival = rival
        self.wanted = wanted

    def seat(self, position: LovePosition) -> int:
        return self.actor

    def choices(self, position: LovePosition) -> list[Move]:
        return loose(position.players[self.rival if self.wanted is None else self.actor])

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, CardMove)
        if self.wanted is None:
            position.steps.append(PickSwap(self.actor, self.rival, move.card))
            return
        actor, rival = position.players[self.actor], position.players[self.rival]
        belongings.hand_over_monkey(rival, actor, self.wanted, log)
        belongings.hand_over_monkey(actor, rival, move.card, log)

    def doing(self) -> str:
        return "choosing monkeys to swap"

    def task(self, position: LovePosition) -> str:
        if self.wanted is None:
            return f"Choose one of {your(self.rival)} monkeys to take in the swap."
        return sentence(f"Choose one of your monkeys to give for {named(self.wanted.name)}")

    def label(self, position: LovePosition, name: str) -> str:
        return f"Take {name}" if self.wanted is None else f"Give {name}"

    def liking(self, picker: Player, card: PooCard) -> float:
        return monkey_worth(card) if self.wanted is None else -monkey_worth(card)
