# rumpus: compiled
"""The verbs that move bananas."""

from typing import ClassVar, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.wording import you
from rumpus.games.monkey_love.rules import belongings
from rumpus.games.monkey_love.rules.cards import D6, PooCard
from rumpus.games.monkey_love.rules.player import Player
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.show import tell
from rumpus.games.monkey_love.verbs.people import Person
from rumpus.games.monkey_love.verbs.taking import Taking
from rumpus.games.monkey_love.verbs.verb import Effect
from rumpus.games.monkey_love.verbs.worth import AVERAGE_ROLL, BANANA, bananas_worth


@final
class LoseBananas(Taking):
    forms: ClassVar[dict[str, str]] = {"lose {} bananas": "The target gives up bananas, to nobody."}

    def held(self, victim: Player) -> int:
        return victim.bananas

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        amount = belongings.share(self, victim.bananas, victim, dice, log)
        belongings.move_bananas(victim, None, amount, "", log)

    def clause(self, actor: Person, victim: Person) -> str:
        return f"{victim.does('lose')} {self.quantity(victim.whose)}"

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        return bananas_worth(victim, -self.expected(victim.bananas)), 0.0


@final
class StealBananas(Taking):
    forms: ClassVar[dict[str, str]] = {"steal {} bananas": "You take bananas from the target."}
    targets: ClassVar[tuple[str, ...]] = ("rival", "rivals")

    def held(self, victim: Player) -> int:
        return victim.bananas

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        return victim is not actor and victim.bananas > 0

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        amount = belongings.share(self, victim.bananas, victim, dice, log)
        belongings.move_bananas(victim, actor, amount, "", log)

    def as_an_order(self, text: str) -> str:
        return text.replace("steal", "hand over")

    def clause(self, actor: Person, victim: Person) -> str:
        return self.taken_by(actor, victim)

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        amount = self.expected(victim.bananas)
        return bananas_worth(victim, -amount), bananas_worth(actor, amount)


@final
class GainBananas(Effect):
    forms: ClassVar[dict[str, str]] = {"gain {} bananas": "The target gets new bananas."}
    amounts: ClassVar[tuple[str, ...]] = ("N", "d6")

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        return victim.conscious()  # the unconscious miss every benefit

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        belongings.move_bananas(None, victim, belongings.rolled(self, victim, dice, log), "", log)

    def clause(self, actor: Person, victim: Person) -> str:
        return f"{victim.does('get')} {self.quantity(victim.whose)}"

    def why_not(self, position: LovePosition, card: PooCard, actor: Player, victim: Player) -> str:
        return f"{you(victim.seat, 'has')} been hit already."

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        return bananas_worth(victim, self._expected()), 0.0

    def promise(self, holder: Player) -> float:
        return BANANA * self._expected()

    def _expected(self) -> float:
        return AVERAGE_ROLL if self.amount == D6 else float(self.amount)


@final
class SwapBananas(Effect):
    forms: ClassVar[dict[str, str]] = {"swap bananas": "You and the target trade all your bananas."}
    targets: ClassVar[tuple[str, ...]] = ("rival",)

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        is_skipped = self.skips_unconscious and not victim.conscious()
        return victim.bananas > actor.bananas or (victim.bananas < actor.bananas and not is_skipped)

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        richer, poorer = (victim, actor) if victim.bananas > actor.bananas else (actor, victim)
        belongings.move_bananas(richer, poorer, richer.bananas - poorer.bananas, tell.SWAPPED, log)

    def clause(self, actor: Person, victim: Person) -> str:
        return f"{actor.does('swap')} bananas with {victim.as_object()}"

    def why_not(self, position: LovePosition, card: PooCard, actor: Player, victim: Player) -> str:
        if victim.bananas == actor.bananas:
            return f"{you(victim.seat, 'has')} just as many bananas as you."
        return f"{you(victim.seat, 'is')} knocked out, and misses any swap that could do good."

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        gap = float(victim.bananas - actor.bananas)
        return bananas_worth(victim, -gap), bananas_worth(actor, gap)
