# rumpus: compiled
"""Expected harm, in hundredths of scrap. Whole numbers keep every build's choices the same."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from rumpus.engine.copying import Copyable
from rumpus.games.monkey_guns.rules.aim import (
    ONE_SHOT_A_TURN,
    Gun,
    Volley,
    affected,
    can_hurt,
    pooled_rate,
    ways_to_win,
)
from rumpus.games.monkey_guns.rules.morale import MORALE_TARGET
from rumpus.games.monkey_guns.rules.officers import morale, zeal
from rumpus.games.monkey_guns.rules.overrun import prowess
from rumpus.games.monkey_guns.rules.pieces import UNHURT, Figure, Unit
from rumpus.games.monkey_guns.rules.position import Battle
from rumpus.games.monkey_guns.rules.vehicles import exposed

SCRAP: Final = 100
ROLLS: Final = 36
LEAST_WORTH: Final = 6  # a free figure still holds points and fires
INJURY_PERCENT: Final = 35
UNKNOWN: Final = -1
LEAST_PENALTY: Final = -5
PENALTIES: Final = 20
NOTHING_KNOWN: Final = vec[i64]([UNKNOWN] * PENALTIES)


def worth(battle: Battle, figure: Figure) -> int:
    """In scrap. Those inside suffer with a vehicle, and a vehicle with its crew."""
    cost = max(figure.body.cost, LEAST_WORTH)
    if figure.body.is_vehicle:
        unit = battle.units[figure.unit]
        return cost + (unit.scrap() - figure.body.cost) // (1 if figure.flies() else 2)
    if figure.host == figure.unit:
        host = battle.units[figure.host]
        return cost + host.figures[0].body.cost // (2 * max(len(host.crew), 1))
    return cost


def _loss(battle: Battle, lead: int, injured: bool) -> int:
    """The share of its worth that a target loses to one shot, in hundredths."""
    hits = ways_to_win(lead, 1)
    kills = hits if injured else ways_to_win(lead, battle.settings.kill_margin)
    return (SCRAP * kills + INJURY_PERCENT * (hits - kills)) // ROLLS


def volley_harm(battle: Battle, side: int, volley: Volley) -> int:
    """What a planned attack does to the enemy, less twice what its blasts do to friends."""
    total = 0
    for shot in volley.shots:
        target = shot.target
        loss = _loss(battle, shot.attack - shot.defense, target.injury != UNHURT)
        total += (
            loss * worth(battle, target) * (-2 if battle.units[target.unit].side == side else 1)
        )
    return total


@final
class Fire(Copyable):
    """Some guns against a group of figures, roughly, as if each side stood on one square."""

    def __init__(self, battle: Battle, guns: list[Gun], victims: list[Figure]) -> None:
        self.battle = battle
        self.leads: list[int] = []
        self.weights: list[int] = []
        self.known = NOTHING_KNOWN[:]
        self.worth = 0
        self.rate = 0
        self.shots = 0
        self.injured = len(victims) == 1 and victims[0].injury != UNHURT
        if victims:
            self._line_up(guns, victims)

    def _line_up(self, guns: list[Gun], victims: list[Figure]) -> None:
        body = victims[len(victims) // 2].body
        edge = self.battle.settings.attack_bonus - body.size - body.armor
        last: Gun | None = None
        for gun in guns:
            weapon = gun.weapon
            if not can_hurt(weapon.damage, body.armor):
                continue
            lead = edge + weapon.damage + gun.skill() + weapon.band
            if last is not None and gun.rivals(last):
                if lead <= self.leads[-1]:
                    continue
                self.leads.pop()
                self.weights.pop()
                self.rate -= pooled_rate(last.weapon)
            splashed = min(50 * weapon.blast * weapon.blast, 100 * (len(victims) - 1))
            self.leads.append(lead)
            self.weights.append(pooled_rate(weapon) * (100 + splashed) // 100)
            self.rate += pooled_rate(weapon)
            last = gun
        for victim in victims:
            self.worth += worth(self.battle, victim)
        self.worth //= len(victims)
        self.shots = min(affected(self.rate), len(victims))

    def at(self, penalty: i64) -> i64:
        """`penalty` is the range band, with cover added and any bonus taken off."""
        index: i64 = max(min(penalty - LEAST_PENALTY, PENALTIES - 1), 0)
        harm = self.known[index]
        if harm == UNKNOWN:
            harm = self.known[index] = self._harm(penalty)
        return harm

    def _harm(self, penalty: int) -> int:
        total = 0
        for number, lead in enumerate(self.leads):
            total += self.weights[number] * _loss(self.battle, lead - penalty, self.injured)
        return total * self.shots // max(self.rate, ONE_SHOT_A_TURN // 4) * self.worth


def fire_at(battle: Battle, guns: list[Gun], enemy: Unit) -> Fire:
    """At the unit, or at its exposed crew if that does more."""
    fire = Fire(battle, guns, enemy.figures)
    if enemy.vehicle is not None:
        at_crew = Fire(battle, guns, exposed(battle, enemy))
        if at_crew.at(1 + battle.settings.cover_bonus) > fire.at(1):
            return at_crew
    return fire


def sixths_to_flee(battle: Battle, enemy: Unit) -> int:
    return 0 if enemy.pinned else max(min(MORALE_TARGET - 1 - morale(battle, enemy), 6), 0)


def melee(battle: Battle, unit: Unit, enemy: Unit) -> int:
    """What the attacker gains from close combat, on balance."""
    total = 0
    for number in range(min(len(unit.figures), len(enemy.figures))):
        ours, theirs = unit.figures[number], enemy.figures[number]
        lead = prowess(ours) + zeal(unit) - prowess(theirs)
        total += ways_to_win(lead, 1) * worth(battle, theirs)
        total -= ways_to_win(-lead, 1) * worth(battle, ours)
    return total * SCRAP // ROLLS
