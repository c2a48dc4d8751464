# rumpus: compiled
"""The overrun: a charge, the defenders' nerve, and close combat."""

from typing import final

from rumpus.engine.dice import Dice
from rumpus.engine.errors import ChanceError
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.games.monkey_guns.rules.attack import draw_fire
from rumpus.games.monkey_guns.rules.board import ROUGH
from rumpus.games.monkey_guns.rules.formation import follow
from rumpus.games.monkey_guns.rules.geometry import NORTH, SOUTH
from rumpus.games.monkey_guns.rules.get_down import GetDown, may_get_down
from rumpus.games.monkey_guns.rules.losses import bury
from rumpus.games.monkey_guns.rules.morale import pin, stands_firm, test_after_losses
from rumpus.games.monkey_guns.rules.movement import march
from rumpus.games.monkey_guns.rules.moves import PRESS_ON, Order, Verb
from rumpus.games.monkey_guns.rules.officers import hearers_of_charge, spur_of, zeal
from rumpus.games.monkey_guns.rules.paths import OUT_OF_REACH
from rumpus.games.monkey_guns.rules.pieces import NOBODY, Figure, Unit
from rumpus.games.monkey_guns.rules.position import Battle, Decision
from rumpus.games.monkey_guns.rules.reach import can_reach, can_walk_straight, destinations, reach
from rumpus.games.monkey_guns.show import tell


def prowess(figure: Figure) -> int:
    """A figure's score in close combat, before its die. Armor does not count."""
    return figure.body.size + figure.body.close_combat


def _beside(battle: Battle, unit: Unit, foe: Figure) -> list[int]:
    """The vacant squares beside a defender that are within the leader's Speed as the crow flies."""
    here, speed, grid = unit.square(), unit.figures[0].speed(), battle.grid
    return [
        square
        for square in grid.beside(foe.square, unit.side == 0)
        if grid.distance(here, square) <= speed and battle.has_room(square, here)
    ]


def contacts(battle: Battle, unit: Unit, enemy: Unit) -> list[int]:
    """The squares beside a defender to which the leader could charge."""
    squares = [square for foe in enemy.figures for square in _beside(battle, unit, foe)]
    return [at for at in dict.fromkeys(squares) if can_reach(battle, unit.figures[0], at)]


def can_overrun(battle: Battle, unit: Unit, enemy: Unit) -> bool:
    """Whether there are any `contacts`. A straight run is tried first, since it needs no search."""
    if battle.deploying or not (unit.on_foot() and enemy.on_foot()):
        return False
    leader = unit.figures[0]
    in_doubt: list[int] = []
    for foe in enemy.figures:
        if battle.grid.distance(leader.square, foe.square) <= leader.speed() + 2:
            for square in _beside(battle, unit, foe):
                if can_walk_straight(battle, leader, square):
                    return True
                in_doubt.append(square)
    return any(
        reach(battle, leader, leader.square).spent[square] != OUT_OF_REACH for square in in_doubt
    )


@final
class Charge(Decision):
    """Where a charger's leader goes. One that joins an officer's overrun has that `rally`."""

    def __init__(self, unit: int, enemy: int, rally: "Rally | None" = None) -> None:
        super().__init__("square", unit)
        self.enemy = enemy
        self.rally = rally

    def choices(self, battle: Battle) -> list[Move]:
        """Nearest the thick of the defenders first, where most of the squad can join in."""
        unit, enemy, grid = battle.units[self.unit], battle.units[self.enemy], battle.grid
        ranked = []
        for order, square in enumerate(contacts(battle, unit, enemy)):
            spread = grid.distance(square, unit.square())
            for foe in enemy.figures:
                spread += grid.distance(square, foe.square)
            ranked.append((spread, order, square))
        return [battle.settings.to(square) for _, _, square in sorted(ranked)]

    def take(self, battle: Battle, order: Order, dice: Dice, log: Log | None) -> None:
        unit, enemy = battle.units[self.unit], battle.units[self.enemy]
        chargers = [self.unit]
        hearers: list[int] = []
        if self.rally is None:
            unit.actions = 0
            unit.spur = spur_of(unit)
            if unit.spur is not None:
                hearers = hearers_of_charge(battle, unit, unit.spur)
            if log is not None:
                tell.overrun(log, unit, enemy)
        else:
            chargers = [*self.rally.chargers, self.unit]
            hearers = [mate for mate in self.rally.hearers if mate != self.unit]
            unit.watching = False
            if log is not None:
                tell.join(log, unit, battle.units[chargers[0]], enemy)
        march(battle, unit, follow(battle, unit, order.other, dice, enemy.figures), "charge", log)
        hearers = [mate for mate in hearers if can_overrun(battle, battle.units[mate], enemy)]
        if hearers:
            battle.steps.append(Rally(chargers, hearers, self.enemy))
        else:
            _close_in(battle, chargers, 0, enemy, dice, log)


@final
class Rally(Decision):
    """Charge!: one more of the `hearers` joins the overrun, or it goes in as it is."""

    def __init__(self, chargers: list[int], hearers: list[int], enemy: int) -> None:
        super().__init__("rally", chargers[0])
        self.chargers = chargers
        self.hearers = hearers
        self.enemy = enemy

    def choices(self, battle: Battle) -> list[Move]:
        moves: list[Move] = [battle.settings.commands[mate].join for mate in self.hearers]
        moves.append(PRESS_ON)
        return moves

    def take(self, battle: Battle, order: Order, dice: Dice, log: Log | None) -> None:
        if order.verb is Verb.JOIN:
            battle.units[order.unit].spur = battle.units[self.unit].spur
            battle.steps.append(Charge(order.unit, self.enemy, self))
        else:
            _close_in(battle, self.chargers, 0, battle.units[self.enemy], dice, log)


@final
class GetDownInOverrun(GetDown):
    def __init__(self, chargers: list[int], number: int, enemy: int) -> None:
        super().__init__(chargers[number])
        self.chargers = chargers
        self.number = number
        self.enemy = enemy

    def face_the_fire(self, battle: Battle, unit: Unit, dice: Dice, log: Log | None) -> None:
        enemy = battle.units[self.enemy]
        draw_fire(battle, unit, enemy, dice, log)
        _close_in(battle, self.chargers, self.number + 1, enemy, dice, log)


def _close_in(
    battle: Battle, chargers: list[int], first: int, enemy: Unit, dice: Dice, log: Log | None
) -> None:
    """Each charger from the `first` on draws fire. Those still on their feet then go in."""
    units = [battle.units[index] for index in chargers]
    for number in range(first, len(units)):
        if may_get_down(battle, units[number]):
            battle.steps.append(GetDownInOverrun(chargers, number, enemy.index))
            return
        draw_fire(battle, units[number], enemy, dice, log)
    standing = [unit for unit in units if unit.alive() and not unit.pinned and not unit.prone]
    if standing and enemy.alive():
        if enemy.pinned or stands_firm(battle, enemy, dice, log):
            _fight(battle, standing, enemy, dice, log)
        else:
            _flee(battle, enemy, standing[0], dice, log)
    for unit in units:
        unit.spur = None


def _flee(battle: Battle, unit: Unit, charger: Unit, dice: Dice, log: Log | None) -> None:
    grid, squares = battle.grid, destinations(battle, unit)
    refuge = dice.arrange(lambda: [_refuge(battle, unit, charger.square(), squares)])
    if len(refuge) != 1 or refuge[0] not in squares:
        raise ChanceError(f"{unit.id} cannot flee to the place given for it")
    danger = charger.square()
    if grid.distance(refuge[0], danger) < grid.distance(unit.square(), danger):
        raise ChanceError(f"{unit.id} must flee away from {charger.id}")
    march(battle, unit, follow(battle, unit, refuge[0], dice, [], True), "flee", log)
    pin(battle, unit)


def _refuge(battle: Battle, unit: Unit, danger: int, squares: list[int]) -> int:
    """As far from the charger as a move goes; among those, homeward and into cover."""
    grid = battle.grid
    best, most = unit.square(), 0
    for square in squares:
        homeward = grid.from_edge(square, SOUTH if unit.side else NORTH)
        sheltered = grid.length if battle.board.ground[square] == ROUGH else 0
        worth = 4 * grid.length * grid.distance(square, danger) + homeward + sheltered
        if worth > most:
            best, most = square, worth
    return best


def pairings(battle: Battle, unit: Unit, enemy: Unit) -> list[tuple[Figure, Figure]]:
    """As many fights as there can be, with nobody in two. All who share a Charge! take part."""
    attackers: list[Figure] = []
    for mate in battle.armies[unit.side]:
        if mate is unit or (mate.spur is not None and not mate.pinned):
            attackers.extend(mate.figures)
    rivals = [NOBODY] * len(enemy.figures)
    for attacker in range(len(attackers)):
        _find_rival(battle, attackers, enemy, attacker, rivals, [False] * len(rivals))
    return [
        (attackers[attacker], enemy.figures[defender])
        for defender, attacker in enumerate(rivals)
        if attacker != NOBODY
    ]


def _find_rival(
    battle: Battle,
    attackers: list[Figure],
    enemy: Unit,
    attacker: int,
    rivals: list[int],
    tried: list[bool],
) -> bool:
    square = attackers[attacker].square
    for defender, foe in enumerate(enemy.figures):
        if tried[defender] or not battle.grid.touches(square, foe.square):
            continue
        tried[defender] = True
        rival = rivals[defender]
        if rival == NOBODY or _find_rival(battle, attackers, enemy, rival, rivals, tried):
            rivals[defender] = attacker
            return True
    return False


def _fight(battle: Battle, units: list[Unit], enemy: Unit, dice: Dice, log: Log | None) -> None:
    for attacker, defender in pairings(battle, units[0], enemy):
        score = prowess(attacker) + zeal(battle.units[attacker.unit])
        rolls = [dice.roll(6), dice.roll(6)]
        totals = [rolls[0] + score, rolls[1] + prowess(defender)]
        attacker.fallen = totals[0] < totals[1]
        defender.fallen = totals[1] < totals[0]
        if log is not None:
            tell.fight(log, battle, attacker, defender, rolls, totals)
    # The defenders have had their one test for this overrun, or are pinned and take none.
    bury(battle, enemy, log)
    for unit in units:
        cause = bury(battle, unit, log)
        if cause:
            test_after_losses(battle, unit, cause, dice, log)
