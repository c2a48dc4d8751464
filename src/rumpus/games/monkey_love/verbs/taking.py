# rumpus: compiled
"""The family of verbs that take things from their victim."""

from typing import ClassVar

from rumpus.engine.wording import you, your
from rumpus.games.monkey_love.rules import belongings
from rumpus.games.monkey_love.rules.cards import ALL, D6, HALF, MONKEYS, PooCard
from rumpus.games.monkey_love.rules.player import Player
from rumpus.games.monkey_love.rules.position import LovePosition
from rumpus.games.monkey_love.show.words import listed, named
from rumpus.games.monkey_love.verbs.people import THEY, Person
from rumpus.games.monkey_love.verbs.verb import ANY_AMOUNT, NOUNS, Effect
from rumpus.games.monkey_love.verbs.worth import AVERAGE_ROLL


class Taking(Effect):
    amounts: ClassVar[tuple[str, ...]] = ANY_AMOUNT

    def held(self, victim: Player) -> int:
        """How many the victim has, of which a half is reckoned."""
        raise NotImplementedError

    def matters(self, position: LovePosition, actor: Player, victim: Player) -> bool:
        return self.held(victim) > 0

    def takes_more(self, other: Effect, victim: Player) -> bool:
        if not isinstance(other, Taking) or other.thing != self.thing:
            return False
        held = self.held(victim)
        return belongings.most_lost(self, held) > belongings.most_lost(other, held)

    def taken_by(self, actor: Person, victim: Person) -> str:
        things = self.quantity(victim.whose)
        source = "" if victim is THEY or victim.whose in things else f" from {victim.name}"
        return f"{actor.does('take')} {things}{source}"

    def why_not(self, position: LovePosition, card: PooCard, actor: Player, victim: Player) -> str:
        things = [effect.thing for effect in card.effects if isinstance(effect, Taking)]
        if victim.monkeys and MONKEYS in things:
            return held_fast(victim)
        lacks = [f"{NOUNS[thing]}s" for thing in dict.fromkeys(things)]
        return f"{you(victim.seat, 'has')} no {listed(lacks, 'and no')}."

    def expected(self, held: int) -> float:
        if self.amount == HALF:
            return float(belongings.half(held))
        if self.amount == ALL:
            return float(held)
        return min(AVERAGE_ROLL if self.amount == D6 else float(self.amount), float(held))


def held_fast(player: Player) -> str:
    """For a player none of whose monkeys a red card can take."""
    if not player.monkeys:
        return f"{you(player.seat, 'has')} no monkeys."
    names = listed([named(monkey.name) for monkey in player.monkeys])
    has = "has" if len(player.monkeys) == 1 else "have"
    return f"{your(player.seat)} {names} {has} a power: no red card can take or swap them."
