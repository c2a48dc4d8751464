# rumpus: compiled
"""The verbs that give or take some part of a turn."""

from typing import ClassVar, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.wording import you, your
from rumpus.games.monkey_love.rules.cards import MONKEY, PooCard
from rumpus.games.monkey_love.rules.knocked_out import knock_out
from rumpus.games.monkey_love.rules.player import AWAKE, Player
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.show import tell
from rumpus.games.monkey_love.show.words import count
from rumpus.games.monkey_love.verbs.people import Person
from rumpus.games.monkey_love.verbs.verb import NUMBER, Effect
from rumpus.games.monkey_love.verbs.worth import BANANA, TURN, bananas_worth


@final
class KnockOut(Effect):
    forms: ClassVar[dict[str, str]] = {
        "knock out": "The target is knocked out, and misses their next turn."
    }

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        return victim.state == AWAKE

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        knock_out(position, victim, "card", log)

    def as_an_order(self, text: str) -> str:
        return "be knocked out"

    def clause(self, actor: Person, victim: Person) -> str:
        return f"{victim.does('are')} knocked out"

    def why_not(self, position: LovePosition, card: PooCard, actor: Player, victim: Player) -> str:
        return f"{you(victim.seat, 'has')} been hit already."

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        return -TURN, 0.0


@final
class PlayMonkeys(Effect):
    forms: ClassVar[dict[str, str]] = {
        "play {} monkeys": "You may free that many more monkeys this turn."
    }
    amounts: ClassVar[tuple[str, ...]] = NUMBER
    targets: ClassVar[tuple[str, ...]] = ("you",)

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        return victim.seat == position.active

    def suits_hand(self, holder: Player) -> bool:
        return any(held.kind == MONKEY for held in holder.hand)

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        # In the friendly game the card itself has taken the place of the usual monkey.
        usual = max(position.monkey_plays, int(position.settings.friendly))
        position.monkey_plays = usual + self.amount
        if log is not None:
            tell.may_free_more(log, victim.seat, self.amount)

    def clause(self, actor: Person, victim: Person) -> str:
        return f"{victim.name} may free {count(self.amount, 'more monkey')} this turn"

    def why_not(self, position: LovePosition, card: PooCard, actor: Player, victim: Player) -> str:
        return f"It is not {your(victim.seat)} turn."

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        return 0.8 * self.amount, 0.0

    def promise(self, holder: Player) -> float:
        return 0.35

    def is_too_soon(self, position: LovePosition, holder: Player) -> bool:
        """The usual monkey comes first, and another must be one that can be fed."""
        cheapest = min([held.feed for held in holder.hand if held.kind == MONKEY] + [999])
        return holder.bananas < holder.feed + cheapest or position.monkey_plays > 0


@final
class SkipFeeding(Effect):
    forms: ClassVar[dict[str, str]] = {"skip feeding": "Your monkeys need no feeding this turn."}
    targets: ClassVar[tuple[str, ...]] = ("you",)

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        return victim.feed > 0 and victim.seat == position.active

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        position.must_feed = False

    def clause(self, actor: Person, victim: Person) -> str:
        return f"{victim.whose} monkeys need no feeding this turn"

    def why_not(self, position: LovePosition, card: PooCard, actor: Player, victim: Player) -> str:
        return "You have no monkeys to feed."

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        return -bananas_worth(victim, float(-victim.feed)), 0.0

    def promise(self, holder: Player) -> float:
        return BANANA * holder.feed
