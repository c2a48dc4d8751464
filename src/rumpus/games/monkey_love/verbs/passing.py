# rumpus: compiled
"""The verbs that pass things round the table. Left is clockwise, the way that the turn goes."""

from typing import ClassVar, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.engine.steps import Step
from rumpus.engine.wording import either, you
from rumpus.games.monkey_love.rules import belongings
from rumpus.games.monkey_love.rules.cards import CardMove, PooCard
from rumpus.games.monkey_love.rules.effects import Aimed
from rumpus.games.monkey_love.rules.player import Player
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.show import tell
from rumpus.games.monkey_love.show.words import listed, named
from rumpus.games.monkey_love.verbs.hands import tell_of_hand
from rumpus.games.monkey_love.verbs.people import Person
from rumpus.games.monkey_love.verbs.verb import NUMBER, Effect, Pick
from rumpus.games.monkey_love.verbs.worth import CARD, hand_worth, loose_worths, monkey_worth


class Passing(Effect):
    """Those whom the card reaches form a circle, and pass all at once when it has done the rest."""

    targets: ClassVar[tuple[str, ...]] = ("rivals", "everyone")
    comes_last: ClassVar[bool] = True

    def has_any(self, player: Player) -> bool:
        raise NotImplementedError

    def go_round(self, position: LovePosition, circle: list[int], log: Log | None) -> None:
        """Each seat of the circle passes to the next."""
        raise NotImplementedError

    def side(self) -> str:
        return "left" if self.text.endswith("left") else "right"

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        """The unconscious miss every benefit, so they neither give nor get."""
        awake = _awake(position)
        return victim.conscious() and len(awake) > 1 and any(self.has_any(one) for one in awake)

    def happen(
        self, position: LovePosition, actor: Player, victim: Player, dice: Dice, log: Log | None
    ) -> None:
        """The victim joins the circle, which waits beneath what is still aimed at the others."""
        steps = position.steps
        at = len(steps)
        while at > 0 and isinstance(steps[at - 1], (Aimed, Circle)):
            at -= 1
            step = steps[at]
            if isinstance(step, Circle) and step.effect is self and victim.seat not in step.seats:
                steps[at] = Circle(self, [*step.seats, victim.seat])
                return
        steps.insert(at, Circle(self, [victim.seat]))

    def why_not(self, position: LovePosition, card: PooCard, actor: Player, victim: Player) -> str:
        if not victim.conscious():
            return f"{you(victim.seat, 'has')} been hit already."
        if len(_awake(position)) < 2:
            return "Nobody else is awake in the lab."
        return "Nobody has anything to pass."

    def giver(self, position: LovePosition, taker: Player) -> Player:
        """Who would pass to this player, if the card reached everyone."""
        awake = _awake(position)
        at = awake.index(taker)
        return awake[at - 1] if self.side() == "left" else awake[(at + 1) % len(awake)]


def _awake(position: LovePosition) -> list[Player]:
    return [player for player in position.players if player.in_lab() and player.conscious()]


@final
class Circle(Step[LovePosition]):
    def __init__(self, effect: Passing, seats: list[int]) -> None:
        self.effect = effect
        self.seats = seats

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        awake = [player.seat for player in _awake(position)]
        circle = [seat for seat in self.seats if seat in awake]
        if len(circle) > 1:
            onward = circle if self.effect.side() == "left" else [circle[0], *circle[:0:-1]]
            self.effect.go_round(position, onward, log)
        elif log is not None:
            tell.comes_to_nothing(log, self.seats[0], self.effect)


@final
class PassHands(Passing):
    forms: ClassVar[dict[str, str]] = {
        "pass hands left": "Each target gives their whole hand to the next target on their left.",
        "pass hands right": "Each target gives their whole hand to the next target on their right.",
    }

    def has_any(self, player: Player) -> bool:
        return len(player.hand) > 0

    def go_round(self, position: LovePosition, circle: list[int], log: Log | None) -> None:
        givers = [position.players[seat] for seat in circle]
        takers = [*givers[1:], givers[0]]
        belongings.pass_hands(givers, takers)
        if log is None:
            return
        passes = [
            {"from": givers[at].seat, "to": taker.seat, "count": len(taker.hand)}
            for at, taker in enumerate(takers)
        ]
        text = f"{listed([you(seat) for seat in circle])} pass hands to the {self.side()}."
        log.add("hands-pass", text, {"side": self.side(), "passes": passes})
        for taker in takers:
            tell_of_hand(log, taker, taker.seat, "gets")

    def clause(self, actor: Person, victim: Person) -> str:
        return f"{victim.does('pass')} {victim.whose} hand to the {self.side()}"

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        """A card is worth only what it has over the one that would be drawn in its place."""
        giver = self.giver(position, victim)
        return self._edge(giver, victim, viewer) - self._edge(victim, victim, viewer), 0.0

    def _edge(self, owner: Player, holder: Player, viewer: Player) -> float:
        edge = hand_worth(owner, holder, viewer) - len(owner.hand) * CARD / 2
        is_yet_to_play = owner is viewer and any(self in card.effects for card in owner.hand)
        return edge - CARD / 2 * is_yet_to_play


@final
class PassMonkeys(Passing):
    forms: ClassVar[dict[str, str]] = {
        "pass {} monkeys left": "Each target picks monkeys of theirs for the next on their left.",
        "pass {} monkeys right": "Each target picks monkeys of theirs for the next on their right.",
    }
    amounts: ClassVar[tuple[str, ...]] = NUMBER

    def has_any(self, player: Player) -> bool:
        return player.loose_monkeys() > 0

    def go_round(self, position: LovePosition, circle: list[int], log: Log | None) -> None:
        position.steps.append(PickToPass(self, circle, 0, []))

    def clause(self, actor: Person, victim: Person) -> str:
        return f"{victim.does('pass')} {self.quantity(victim.whose)} to the {self.side()}"

    def worth(
        self, position: LovePosition, actor: Player, victim: Player, viewer: Player
    ) -> tuple[float, float]:
        return self._given(self.giver(position, victim)) - self._given(victim), 0.0

    def _given(self, giver: Player) -> float:
        return sum(sorted(loose_worths(giver))[: self.amount], 0.0)


@final
class PickToPass(Pick):
    """Each in turn picks what to pass. No monkey moves until all have, so none is passed twice."""

    def __init__(
        self, effect: PassMonkeys, circle: list[int], at: int, picked: list[PooCard]
    ) -> None:
        self.effect = effect
        self.circle = circle
        self.at = at
        self.picked = picked

    def seat(self, position: LovePosition) -> int:
        return self.circle[self.at]

    def choices(self, position: LovePosition) -> list[Move]:
        own = [one for one in position.players[self.seat(position)].monkeys if not one.stays]
        rest: list[Move] = [monkey.moves.pick for monkey in own if monkey not in self.picked]
        if len(own) - len(rest) == self.effect.amount:
            return []
        return rest[:1] if self.effect.amount >= len(own) else rest

    def choose(self, position: LovePosition, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, CardMove)
        picked = [*self.picked, move.card]
        position.steps.append(PickToPass(self.effect, self.circle, self.at, picked))

    def happen(self, position: LovePosition, dice: Dice, log: Log | None) -> None:
        if self.at + 1 < len(self.circle):
            position.steps.append(PickToPass(self.effect, self.circle, self.at + 1, self.picked))
            return
        givers = [position.players[seat] for seat in self.circle]
        parcels = [[one for one in self.picked if one in giver.monkeys] for giver in givers]
        for at, giver in enumerate(givers):
            for monkey in parcels[at]:
                _pass_monkey(giver, position.players[self._taker(at)], monkey, log)

    def _taker(self, at: int) -> int:
        return self.circle[(at + 1) % len(self.circle)]

    def doing(self) -> str:
        return "choosing a monkey to pass on"

    def task(self, position: LovePosition) -> str:
        return f"Choose one of your monkeys to pass to {you(self._taker(self.at))}."

    def label(self, position: LovePosition, name: str) -> str:
        return f"Pass {name} on"

    def liking(self, picker: Player, card: PooCard) -> float:
        return -monkey_worth(card)


def _pass_monkey(giver: Player, taker: Player, monkey: PooCard, log: Log | None) -> None:
    belongings.hand_over_monkey(giver, taker, monkey, None)
    if log is not None:
        data = {"from": giver.seat, "to": taker.seat, "card": monkey.id, "how": "pass"}
        passes = f"{you(giver.seat)} {either(giver.seat, 'pass', 'passes')}"
        log.add("monkey-moves", f"{passes} {named(monkey.name)} to {you(taker.seat)}.", data)
