# rumpus: compiled
"""An attack before the dice: who fires what, how many are affected, and each shot's sums."""

from typing import Final, final

from mypy_extensions import i64

from rumpus.engine.copying import Copyable
from rumpus.games.monkey_guns.rules.cover import has_cover, sees
from rumpus.games.monkey_guns.rules.officers import training
from rumpus.games.monkey_guns.rules.pieces import ALL_ROUND, NOBODY, Figure, Unit, Weapon
from rumpus.games.monkey_guns.rules.position import Battle
from rumpus.games.monkey_guns.rules.vehicles import exposed, fits_port, gunners

ONE_SHOT_A_TURN: Final = 100  # Rate of Fire is kept in hundredths
FACES: Final = 6
POINT_BLANK: Final = 6
SHORT: Final = 12
MEDIUM: Final = 24
LONG: Final = 36
BAND_ENDS: Final = (POINT_BLANK, SHORT, MEDIUM, LONG)


def band_at(far: i64) -> i64:
    """From 0 for point blank to 4 for extreme."""
    return i64(far > POINT_BLANK) + i64(far > SHORT) + i64(far > MEDIUM) + i64(far > LONG)


def can_hurt(damage: int, armor: int) -> bool:
    return damage >= armor


def affected(rate: int) -> int:
    """A squad's whole Rate of Fire is rounded up, once."""
    return (rate + ONE_SHOT_A_TURN - 1) // ONE_SHOT_A_TURN


def pooled_rate(weapon: Weapon) -> int:
    """What a weapon adds to its unit's Rate of Fire. A Special Weapon's is rounded up alone."""
    return affected(weapon.rate) * ONE_SHOT_A_TURN if weapon.special else weapon.rate


def ways_to_win(lead: int, margin: int) -> int:
    """Of the 36 rolls of a die each, how many leave the side `lead` ahead winning by `margin`."""
    needed = margin - lead
    if needed > 0:
        spare = max(FACES - needed, 0)
        return spare * (spare + 1) // 2
    spare = max(FACES - 1 + needed, 0)
    return FACES * FACES - spare * (spare + 1) // 2


@final
class Gun(Copyable):
    """A weapon that could fire now. It is number `slot` of `holder`: the shooter, or a vehicle."""

    def __init__(
        self, shooter: Figure, weapon: Weapon, holder: Figure, slot: int, direction: int
    ) -> None:
        self.shooter = shooter
        self.weapon = weapon
        self.holder = holder
        self.slot = slot
        self.direction = direction

    def is_loaded(self) -> bool:
        return not self.holder.unloaded >> self.slot & 1

    def skill(self) -> int:
        """Accuracy from the primate, its injury, and the weapon with its accessories."""
        return self.shooter.body.accuracy + self.shooter.injury_penalty() + self.weapon.accuracy

    def rivals(self, other: "Gun") -> bool:
        """A primate fires only one of its own weapons, but all the mounts that it mans."""
        return self.holder is self.shooter and other.holder is self.shooter


@final
class Aim(Copyable):
    """A gun that takes part, with its bonus against the nearest target. `extra` is the unit's."""

    def __init__(self, gun: Gun, band: int, extra: int) -> None:
        self.gun = gun
        self.band = band
        self.injury = gun.shooter.injury_penalty()
        self.bonus = gun.weapon.damage + gun.skill() + gun.weapon.band - band + extra

    def beats(self, other: "Aim") -> bool:
        if self.bonus != other.bonus:
            return self.bonus > other.bonus
        return self.gun.weapon.rate > other.gun.weapon.rate


@final
class Shot(Copyable):
    """One roll to come, with both scores before their dice. A `splash` is caught in a blast."""

    def __init__(self, battle: Battle, aim: Aim, target: Figure, splash: bool) -> None:
        self.aim = aim
        self.target = target
        self.splash = splash
        self.cover = has_cover(battle, target, aim.gun.shooter.square, aim.gun.weapon.damage)
        self.attack = battle.settings.attack_bonus + aim.bonus
        spur = battle.units[target.unit].spur
        self.spurred = 0 if spur is None else spur.defense
        self.defense = target.body.size + target.body.armor + self.spurred
        if self.cover:
            self.defense += battle.settings.cover_bonus


@final
class Volley(Copyable):
    def __init__(self, training: int, waiting: int) -> None:
        self.training = training
        self.waiting = waiting
        self.aims: list[Aim] = []
        self.rate = 0
        self.shots: list[Shot] = []


def guns(battle: Battle, unit: Unit) -> list[Gun]:
    """Everything that a unit could fire now."""
    return [gun for gun in arsenal(battle, unit, unit.braced) if gun.is_loaded()]


def arsenal(battle: Battle, unit: Unit, braced: bool) -> list[Gun]:
    """The same, loaded or not, if the unit were or were not braced. A vehicle always is."""
    found = []
    if unit.vehicle is None:
        for figure in unit.figures:
            for slot, own in enumerate(figure.body.weapons):
                at_hand = not own.emplaced or figure.at_emplacement()
                if at_hand and (braced or not own.needs_brace):
                    found.append(Gun(figure, own, figure, slot, ALL_ROUND))
        return found
    for number, gunner in enumerate(gunners(battle, unit)):
        if gunner is None:
            continue
        mount = unit.vehicle.mounts[number]
        direction = (
            ALL_ROUND
            if mount.turn == ALL_ROUND
            else battle.grid.quarter_turned(unit.facing, mount.turn)
        )
        if mount.weapon is not None:
            if unit.shots_left(number) != 0:
                found.append(Gun(gunner, mount.weapon, unit.figures[0], number, direction))
        elif mount.is_port:
            for slot, own in enumerate(gunner.body.weapons):
                if fits_port(own, mount):
                    found.append(Gun(gunner, own, gunner, slot, direction))
    return found


def targets(battle: Battle, enemy: Unit, at_gunners: bool) -> list[Figure]:
    return exposed(battle, enemy) if at_gunners else enemy.figures


def bears(battle: Battle, gun: Gun, target: Figure) -> bool:
    """Whether the gun can hurt the target, and sees it."""
    if not can_hurt(gun.weapon.damage, target.body.armor):
        return False
    origin = gun.shooter.square
    if gun.direction != ALL_ROUND and not battle.grid.in_arc(origin, gun.direction, target.square):
        return False
    return has_sight(battle, gun, target)


def has_sight(battle: Battle, gun: Gun, target: Figure) -> bool:
    """A weapon with a Firing Arc may take its sight from any place that near it."""
    if sees(battle, gun.shooter, target):
        return True
    radius = gun.weapon.firing_arc
    return radius > 0 and battle.board.sees_from_near(gun.shooter.square, radius, target.square)


def any_bears(battle: Battle, ready: list[Gun], figures: list[Figure]) -> bool:
    for gun in ready:
        for target in figures:
            if bears(battle, gun, target):
                return True
    return False


def plan(battle: Battle, unit: Unit, figures: list[Figure], watching: bool = False) -> Volley:
    """Line the shooters up, best first. Shot k falls to the one that takes the total past k - 1."""
    volley = Volley(training(battle, unit), battle.overwatch_bonus() if watching else 0)
    for aim in _aims(battle, unit, figures, volley.training + volley.waiting, watching):
        place = len(volley.aims)
        while place and aim.bonus > volley.aims[place - 1].bonus:
            place -= 1
        volley.aims.insert(place, aim)
    shared = figures.copy()
    for aim in volley.aims:
        before, weapon = affected(volley.rate), aim.gun.weapon
        # A Special Weapon's attack is its own, so it picks its targets afresh.
        unaffected = figures.copy() if weapon.special else shared
        volley.rate += pooled_rate(weapon)
        for _ in range(affected(volley.rate) - before):
            target = _nearest(battle, aim.gun, unaffected, watching)
            if target is None:
                break
            unaffected.remove(target)
            volley.shots.append(Shot(battle, aim, target, False))
            for other in caught_in_blast(battle, weapon, target):
                volley.shots.append(Shot(battle, aim, other, True))
                if other in unaffected:
                    unaffected.remove(other)
    return volley


def expend(battle: Battle, gun: Gun) -> None:
    """A gun has taken part in an attack."""
    if gun.weapon.one_shot:
        gun.holder.unloaded |= 1 << gun.slot
    if gun.holder.body.is_vehicle and battle.units[gun.holder.unit].shots_left(gun.slot):
        gun.holder.spent = [*gun.holder.spent, gun.slot]


def _aims(battle: Battle, unit: Unit, figures: list[Figure], extra: int, wary: bool) -> list[Aim]:
    aims: list[Aim] = []
    for gun in guns(battle, unit):
        target = _nearest(battle, gun, figures, wary)
        if target is None:
            continue
        aim = Aim(gun, band_at(battle.grid.distance(gun.shooter.square, target.square)), extra)
        if not aims or not gun.rivals(aims[-1].gun):
            aims.append(aim)
        elif aim.beats(aims[-1]):
            aims[-1] = aim
    return aims


def _nearest(battle: Battle, gun: Gun, figures: list[Figure], wary: bool) -> Figure | None:
    """A `wary` shooter, who fires with no order, passes over a target too close to a friend."""
    nearest: Figure | None = None
    least = battle.grid.size
    for target in figures:
        far = battle.grid.distance(gun.shooter.square, target.square)
        if far < least and bears(battle, gun, target):
            if wary and _endangers_friends(battle, gun, target):
                continue
            nearest, least = target, far
    return nearest


def _endangers_friends(battle: Battle, gun: Gun, target: Figure) -> bool:
    side = battle.units[gun.shooter.unit].side
    for other in caught_in_blast(battle, gun.weapon, target):
        if battle.units[other.unit].side == side:
            return True
    return False


def caught_in_blast(battle: Battle, weapon: Weapon, target: Figure) -> list[Figure]:
    """Everyone else in the radius, of any squad, who is in the open and can be hurt."""
    caught: list[Figure] = []
    if weapon.blast == 0:
        return caught
    for unit in battle.units:
        if unit.carrier != NOBODY or unit.safe:
            continue
        for figure in unit.figures:
            if battle.grid.distance(figure.square, target.square) <= weapon.blast:
                for other in [figure, *exposed(battle, unit)]:
                    if other is not target and can_hurt(weapon.damage, other.body.armor):
                        caught.append(other)
    return caught
