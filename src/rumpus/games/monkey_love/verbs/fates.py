# rumpus: compiled
"""The verbs of the To the Trees deck."""

from typing import ClassVar, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.games.monkey_love.rules import belongings
from rumpus.games.monkey_love.rules.cards import ALIBI, CardMove, PooCard
from rumpus.games.monkey_love.rules.false_alarm import restart
from rumpus.games.monkey_love.rules.player import IN_JAIL, Player
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.show import tell
from rumpus.games.monkey_love.verbs.people import Person
from rumpus.games.monkey_love.verbs.verb import ANY_AMOUNT, NUMBER, FateEffect, Pick
from rumpus.games.monkey_love.verbs.worth import monkey_worth


@final
class Escape(FateEffect):
    forms: ClassVar[dict[str, str]] = {"escape": "You get away with your monkeys."}
    is_ending: ClassVar[bool] = True

    def happen(self, position: LovePosition, drawer: Player, dice: Dice, log: Log | None) -> None:
        """Whoever is not caught escapes, once the whole fate has befallen them."""

    def clause(self, drawer: Person) -> str:
        return drawer.does("escape")


@final
class Caught(FateEffect):
    forms: ClassVar[dict[str, str]] = {"caught": "The guards catch you, so you cannot win."}
    is_ending: ClassVar[bool] = True

    def happen(self, position: LovePosition, drawer: Player, dice: Dice, log: Log | None) -> None:
        if drawer.has(ALIBI):
            face, needed = dice.roll(6), 7 - drawer.best(ALIBI)
            if log is not None:
                tell.alibi_roll(log, drawer.seat, needed, face)
            if face >= needed:
                return
        drawer.place = IN_JAIL
        if log is not None:
            tell.caught(log, drawer.seat)

    def clause(self, drawer: Person) -> str:
        return f"{drawer.does('are')} caught"


@final
class DropMonkeys(FateEffect):
    forms: ClassVar[dict[str, str]] = {"lose {} monkeys": "You pick monkeys to leave behind."}
    amounts: ClassVar[tuple[str, ...]] = ANY_AMOUNT

    def happen(self, position: LovePosition, drawer: Player, dice: Dice, log: Log | None) -> None:
        amount = belongings.share(self, len(drawer.monkeys), drawer, dice, log)
        if amount:
            position.steps.append(LeaveBehind(drawer.seat, amount))

    def clause(self, drawer: Person) -> str:
        return f"{drawer.does('lose')} {self.quantity(drawer.whose)}"

    def toll(self, kept: int) -> int:
        return self.amount if self.amount > 0 else kept


@final
class LeaveBehind(Pick):
    def __init__(self, owner: int, left: int) -> None:
        self.owner = owner
        self.left = left

    def seat(self, position: LovePosition) -> int:
        return self.owner

    def choices(self, position: LovePosition) -> list[Move]:
        monkeys: list[Move] = [one.moves.pick for one in position.players[self.owner].monkeys]
        return monkeys[:1] if self.left >= len(monkeys) else monkeys

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, CardMove)
        owner = position.players[self.owner]
        belongings.discard_monkey(position, owner, move.card, tell.LEFT_BEHIND, log)
        if self.left > 1:
            position.steps.append(LeaveBehind(self.owner, self.left - 1))

    def doing(self) -> str:
        return "choosing a monkey to leave behind"

    def task(self, position: LovePosition) -> str:
        return "Your fate costs you a monkey. Choose one to leave behind."

    def label(self, position: LovePosition, name: str) -> str:
        return f"Leave {name} behind"

    def liking(self, picker: Player, card: PooCard) -> float:
        return -monkey_worth(card)


@final
class DropBananas(FateEffect):
    forms: ClassVar[dict[str, str]] = {"lose {} bananas": "You drop bananas on the way out."}
    amounts: ClassVar[tuple[str, ...]] = ANY_AMOUNT

    def happen(self, position: LovePosition, drawer: Player, dice: Dice, log: Log | None) -> None:
        amount = belongings.share(self, drawer.bananas, drawer, dice, log)
        belongings.move_bananas(drawer, None, amount, "", log)

    def clause(self, drawer: Person) -> str:
        return f"{drawer.does('lose')} {self.quantity(drawer.whose)}"


@final
class FindMonkeys(FateEffect):
    forms: ClassVar[dict[str, str]] = {
        "find {} monkeys": "More monkeys join you, and count for your score."
    }
    amounts: ClassVar[tuple[str, ...]] = NUMBER

    def happen(self, position: LovePosition, drawer: Player, dice: Dice, log: Log | None) -> None:
        drawer.found += self.amount
        if log is not None:
            tell.found_monkeys(log, drawer.seat, self.amount)

    def clause(self, drawer: Person) -> str:
        return f"{drawer.does('find')} {self.quantity(drawer.whose)}"


@final
class ReverseOrder(FateEffect):
    forms: ClassVar[dict[str, str]] = {
        "reverse order": "Those who have yet to draw a fate draw in reverse order."
    }

    def happen(self, position: LovePosition, drawer: Player, dice: Dice, log: Log | None) -> None:
        """The unconscious still draw last."""
        backwards = position.order[::-1]
        awake = [seat for seat in backwards if position.players[seat].conscious()]
        position.order = awake + [seat for seat in backwards if seat not in awake]
        if log is not None:
            tell.order_reversed(log, position.order)

    def clause(self, drawer: Person) -> str:
        return "the rest draw in reverse order"


@final
class FalseAlarm(FateEffect):
    forms: ClassVar[dict[str, str]] = {
        "false alarm": "The drawing stops, and play goes on in the lab."
    }
    is_ending: ClassVar[bool] = True
    stops_the_drawing: ClassVar[bool] = True

    def happen(self, position: LovePosition, drawer: Player, dice: Dice, log: Log | None) -> None:
        restart(position, drawer, log)

    def clause(self, drawer: Person) -> str:
        return "the drawing stops, and play goes on in the lab"
