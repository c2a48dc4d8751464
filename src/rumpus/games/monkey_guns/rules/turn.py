# rumpus: compiled
"""Whose turn it is, and the actions that its units may take."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.games.monkey_guns.rules.aim import any_bears, arsenal
from rumpus.games.monkey_guns.rules.attack import attack
from rumpus.games.monkey_guns.rules.get_down import end_move
from rumpus.games.monkey_guns.rules.leaving import at_exit, can_leave, leave
from rumpus.games.monkey_guns.rules.losses import get_out
from rumpus.games.monkey_guns.rules.morale import recover
from rumpus.games.monkey_guns.rules.movement import PickSquare
from rumpus.games.monkey_guns.rules.moves import END_TURN, Order, Verb
from rumpus.games.monkey_guns.rules.officers import can_be_ordered
from rumpus.games.monkey_guns.rules.overrun import Charge, can_overrun
from rumpus.games.monkey_guns.rules.pieces import NOBODY, Unit
from rumpus.games.monkey_guns.rules.position import SIDES, Battle, Decision
from rumpus.games.monkey_guns.rules.scenarios.battle import holders
from rumpus.games.monkey_guns.rules.vehicles import (
    can_disembark,
    can_embark,
    can_man_ports,
    can_move,
    exposed,
)
from rumpus.games.monkey_guns.show import tell

ACTIONS: Final = 2


def find_next_decision(battle: Battle, log: Log | None) -> None:
    """Once an action is over, go on to whoever acts next, through any turns that are lost."""
    if not battle.steps:
        battle.settings.scenario.review(battle, log)
    while not battle.steps and battle.outcome is None:
        if battle.platoon == NOBODY:
            _call_next_platoon(battle, log)
        elif _anyone_can_act(battle):
            battle.steps.append(ACT)
        else:
            _end_turn(battle, log)


def _anyone_can_act(battle: Battle) -> bool:
    for unit in battle.armies[battle.side]:  # noqa: SIM110
        if unit.actions:
            return True
    return False


def _call_next_platoon(battle: Battle, log: Log | None) -> None:
    """Sides alternate. The first round settles the order of the platoons for good."""
    battle.side = (battle.first + battle.turns) % SIDES
    slot = battle.turns % (SIDES * battle.settings.platoons)
    if slot < len(battle.order):
        _start_turn(battle, battle.order[slot], log)
        return
    waiting = _yet_to_act(battle)
    if len(waiting) > 1:
        battle.steps.append(PICK_PLATOON)
    else:
        battle.order.append(waiting[0])
        _start_turn(battle, waiting[0], log)


def _yet_to_act(battle: Battle) -> list[int]:
    gone = battle.order[battle.turns % SIDES :: SIDES]
    return [platoon for platoon in range(battle.settings.platoons) if platoon not in gone]


def _platoon(battle: Battle) -> list[Unit]:
    army = battle.armies[battle.side]
    return [unit for unit in army if unit.platoon == battle.platoon and unit.alive()]


def _start_turn(battle: Battle, platoon: int, log: Log | None) -> None:
    battle.platoon = platoon
    battle.settings.scenario.start_turn(battle, log)
    if battle.outcome is not None:
        return
    units = _platoon(battle)
    if log is not None:
        tell.turn(log, battle, units, holders(battle))
    for unit in units:
        unit.watching = unit.ordered = unit.prone = unit.safe = False
        unit.began_at_exit = at_exit(battle, unit)
        unit.sitting_out = unit.pinned
        unit.actions = 0 if unit.pinned else ACTIONS


def _end_turn(battle: Battle, log: Log | None) -> None:
    for unit in _platoon(battle):
        recover(battle, unit)
    battle.settings.scenario.end_turn(battle, log)
    battle.platoon = NOBODY
    battle.turns += 1
    if battle.turns == SIDES * battle.settings.platoons * battle.settings.max_rounds:
        battle.settings.scenario.call_time(battle, log)


@final
class PickPlatoon(Decision):
    def __init__(self) -> None:
        super().__init__("platoon", NOBODY)

    def choices(self, battle: Battle) -> list[Move]:
        return [
            Order(f"platoon {number + 1}", Verb.PLATOON, NOBODY, number)
            for number in _yet_to_act(battle)
        ]

    def take(self, battle: Battle, order: Order, dice: Dice, log: Log | None) -> None:
        battle.order.append(order.other)
        _start_turn(battle, order.other, log)


@final
class Act(Decision):
    """Any unit of the platoon takes one of its actions."""

    def __init__(self) -> None:
        super().__init__("act", NOBODY)

    def choices(self, battle: Battle) -> list[Move]:
        moves: list[Move] = []
        for unit in battle.armies[battle.side]:
            if not unit.actions:
                continue
            if unit.carrier == NOBODY:
                _offer_actions(battle, unit, moves)
            else:
                _offer_passengers(battle, unit, moves)
        moves.append(END_TURN)
        return moves

    def take(self, battle: Battle, order: Order, dice: Dice, log: Log | None) -> None:
        verb = order.verb
        if verb is Verb.END:
            for waiting in _platoon(battle):
                if waiting.actions and waiting.on_board():
                    _keep_watch(waiting, log)
                waiting.actions = 0
            return
        unit = battle.units[order.unit]
        if verb is Verb.MOVE or verb is Verb.ARRANGE:
            battle.steps.append(PickSquare(order.unit, verb is Verb.ARRANGE))
        elif verb is Verb.ATTACK or verb is Verb.SNIPE:
            attack(battle, unit, battle.units[order.other], verb is Verb.SNIPE, dice, log)
        elif verb is Verb.OVERRUN:
            battle.steps.append(Charge(order.unit, order.other))
        elif verb is Verb.OVERWATCH:
            _keep_watch(unit, log)
        elif verb is Verb.LEAVE:
            leave(battle, unit, log)
        elif verb is Verb.DISEMBARK:
            unit.actions -= 1
            get_out(battle, unit, "disembark", dice, log)
            end_move(battle, unit, dice, log)
        else:
            unit.actions -= 1
            if log is not None:
                tell.action(log, battle, order)
            _make_ready(battle, unit, order)


def _offer_passengers(battle: Battle, unit: Unit, moves: list[Move]) -> None:
    commands = battle.settings.commands[unit.index]
    if can_disembark(battle, unit):
        moves.append(commands.disembark)
    if battle.settings.heads_down and can_man_ports(battle, unit):
        moves.append(commands.hide if unit.at_ports else commands.man)


def _offer_actions(battle: Battle, unit: Unit, moves: list[Move]) -> None:
    commands, at_hand = battle.settings.commands[unit.index], arsenal(battle, unit, unit.braced)
    ready = [gun for gun in at_hand if gun.is_loaded()]
    if can_move(unit):
        moves.append(commands.move)
    if len(unit.figures) > 1:
        moves.append(commands.arrange)
    for enemy in battle.enemies(unit):
        if not enemy.on_board() or enemy.safe:
            continue
        if any_bears(battle, ready, enemy.figures):
            moves.append(commands.attack[enemy.index])
        if enemy.vehicle is not None and any_bears(battle, ready, exposed(battle, enemy)):
            moves.append(commands.snipe[enemy.index])
        if can_overrun(battle, unit, enemy):
            moves.append(commands.overrun[enemy.index])
    moves.append(commands.overwatch)
    if can_leave(battle, unit):
        moves.append(commands.leave)
    everything = at_hand if unit.braced else arsenal(battle, unit, True)
    loaded = len([gun for gun in everything if gun.is_loaded()])
    if len(everything) > len(at_hand):
        moves.append(commands.brace)
    if loaded < len(everything):
        moves.append(commands.reload)
    for friend in battle.armies[unit.side]:
        if unit.vehicle is None and can_embark(battle, unit, friend):
            moves.append(commands.embark[friend.index])
        if unit.has_officers and can_be_ordered(battle, unit, friend):
            moves.append(commands.order[friend.index])


def _keep_watch(unit: Unit, log: Log | None) -> None:
    unit.actions = 0
    unit.watching = True
    if log is not None:
        tell.overwatch(log, unit)


def _make_ready(battle: Battle, unit: Unit, order: Order) -> None:
    """The actions that roll no dice and draw no fire."""
    if order.verb is Verb.BRACE:
        unit.braced = True
    elif order.verb is Verb.RELOAD:
        for gun in arsenal(battle, unit, True):
            gun.holder.unloaded &= ~(1 << gun.slot)
    elif order.verb is Verb.MAN or order.verb is Verb.HIDE:
        unit.at_ports = order.verb is Verb.MAN
    elif order.verb is Verb.EMBARK:
        unit.at_ports = not battle.settings.heads_down
        unit.carrier = order.other
        unit.braced = unit.prone = False
        for figure in unit.figures:
            battle.lift(figure)
            figure.host = order.other
            figure.square = battle.units[order.other].square()
    else:
        friend = battle.units[order.other]
        friend.actions += 1
        friend.ordered = True
        friend.watching = False


ACT: Final = Act()
PICK_PLATOON: Final = PickPlatoon()
