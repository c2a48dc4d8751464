# rumpus: compiled
"""The heuristic bot. Each unit in turn weighs staying, moving and charging, in scrap."""

from typing import Final, final

from rumpus.engine.copying import Copyable
from rumpus.engine.dice import Dice
from rumpus.engine.policy import Policy
from rumpus.engine.state import Move, State
from rumpus.games.monkey_guns.bot.ambush import Flight, harm_that_counts, likes_the_map
from rumpus.games.monkey_guns.bot.harm import SCRAP, fire_at, melee, sixths_to_flee, volley_harm
from rumpus.games.monkey_guns.bot.ports import should_swap
from rumpus.games.monkey_guns.bot.positioning import STEADY, Outlook, Temper
from rumpus.games.monkey_guns.bot.talents import whether_to_get_down, who_joins
from rumpus.games.monkey_guns.rules.aim import arsenal, band_at, has_sight, plan, targets
from rumpus.games.monkey_guns.rules.attack import watchers_volley
from rumpus.games.monkey_guns.rules.cover import sees
from rumpus.games.monkey_guns.rules.geometry import NOWHERE
from rumpus.games.monkey_guns.rules.get_down import GetDown
from rumpus.games.monkey_guns.rules.movement import PickFacing, PickSquare
from rumpus.games.monkey_guns.rules.moves import END_TURN, KEEP_MAP, NEXT_MAP, Order, Verb
from rumpus.games.monkey_guns.rules.overrun import Rally
from rumpus.games.monkey_guns.rules.pieces import ALL_ROUND, NOBODY, Unit
from rumpus.games.monkey_guns.rules.position import Battle
from rumpus.games.monkey_guns.rules.scenarios.ambush import LayTerrain, is_fleeing
from rumpus.games.monkey_guns.rules.scenarios.battle import near_points
from rumpus.games.monkey_guns.rules.turn import ACT
from rumpus.games.monkey_guns.rules.vehicles import can_move
from rumpus.games.monkey_guns.state import GunsState

WATCH_PERCENT: Final = 25  # of a unit's point-blank fire: what waiting for the enemy is worth
NEVER: Final = -(1 << 28)


@final
class Choice(Copyable):
    """The best of the orders offered so far."""

    def __init__(self, order: Order | None, score: int) -> None:
        self.order = order
        self.score = score

    def offer(self, order: Order, score: int) -> None:
        if score > self.score:
            self.order, self.score = order, score


@final
class GunsHeuristic(Policy):
    def __init__(self, temper: Temper = STEADY) -> None:
        self.temper = temper
        # Deciding to move finds the square too. It is kept for the pick that comes next.
        self._battle: Battle | None = None
        self._due = 0
        self._unit = NOBODY
        self._square = NOWHERE

    def choose(self, state: State, seat: int, moves: list[Move], dice: Dice) -> Move:
        assert isinstance(state, GunsState)
        battle = state.position
        step = battle.pending()
        if step is ACT:
            return self._act(battle, moves)
        if isinstance(step, LayTerrain):
            return KEEP_MAP if likes_the_map(battle) else NEXT_MAP
        if isinstance(step, PickFacing):
            return moves[best_facing(battle, battle.units[step.unit])]
        if isinstance(step, GetDown):
            return whether_to_get_down(battle, step)
        if isinstance(step, Rally):
            return who_joins(battle, step, moves)
        if not isinstance(step, PickSquare):
            return moves[0]
        unit = battle.units[step.unit]
        if battle.deploying:
            return battle.settings.to(unit.square())
        if battle is self._battle and battle.picks == self._due and step.unit == self._unit:
            return battle.settings.to(self._square)
        square, _ = Outlook(battle, unit, self.temper).best_square(unit.actions > 1)
        return battle.settings.to(square)

    def _act(self, battle: Battle, moves: list[Move]) -> Move:
        orders = [move for move in moves if isinstance(move, Order)]
        for order in orders:
            if order.verb is Verb.LEAVE and is_fleeing(battle, battle.side):
                return order
        for order in orders:
            if order.verb is Verb.EMBARK and self._wants_a_ride(battle, order):
                return order
            if order.verb is Verb.DISEMBARK and self._has_arrived(battle, order, NOBODY):
                return order
        unit = _next_to_act(battle)
        if unit is None:
            return END_TURN
        best = self._best_order(battle, unit, [one for one in orders if one.unit == unit.index])
        if best.verb is Verb.ATTACK or best.verb is Verb.SNIPE:
            # Firing from the ports would end the passengers' turn, so they get out first.
            for order in orders:
                if order.verb is Verb.DISEMBARK and self._has_arrived(battle, order, unit.index):
                    return order
        if unit.vehicle is not None and best.verb is not Verb.MOVE:
            for order in orders:
                if self._wants_to_swap(battle, order, unit):
                    return order
        return best

    def _wants_to_swap(self, battle: Battle, order: Order, carrier: Unit) -> bool:
        """Once their vehicle has stopped, those who stay aboard man its ports or duck."""
        if order.verb is not Verb.MAN and order.verb is not Verb.HIDE:
            return False
        unit = battle.units[order.unit]
        if unit.carrier != carrier.index or self._has_arrived(battle, order, carrier.index):
            return False
        return should_swap(battle, unit)

    def _wants_a_ride(self, battle: Battle, order: Order) -> bool:
        """A squad boards if its goal is more than a move away and the vehicle is faster."""
        unit, carrier = battle.units[order.unit], battle.units[order.other]
        speed, pace = unit.figures[0].speed(), carrier.figures[0].speed()
        if min(unit.actions, carrier.actions) < 2 or pace <= speed or not can_move(carrier):
            return False
        if near_points(battle, unit) or any(one.at_emplacement() for one in unit.figures):
            return False
        outlook = Outlook(battle, unit, self.temper)
        for foe in outlook.foes:
            if outlook.flight is None and battle.grid.distance(unit.square(), foe.square) <= speed:
                return False
        return battle.grid.distance(unit.square(), outlook.goal()) > speed

    def _has_arrived(self, battle: Battle, order: Order, stopping: int) -> bool:
        """Passengers get out within a walk of their goal, or if the vehicle is stuck."""
        unit = battle.units[order.unit]
        carrier = battle.units[unit.carrier]
        if is_fleeing(battle, unit.side):
            return not can_move(carrier) or not Flight(battle, carrier).worth
        drives_on = carrier.actions > 0 and carrier.index != stopping
        if unit.actions < 2 and drives_on:
            return False
        far = battle.grid.distance(unit.square(), Outlook(battle, unit, self.temper).goal())
        late = battle.round() >= battle.settings.hold_from_round
        near = unit.figures[0].speed() // (1 if unit.actions > 1 else 3)
        return far <= near or (late and not drives_on) or not can_move(carrier)

    def _best_order(self, battle: Battle, unit: Unit, orders: list[Order]) -> Order:
        outlook = Outlook(battle, unit, self.temper)
        here = _staying(battle, unit, outlook)
        finish = _best_finish(battle, unit, orders, outlook)
        assert finish.order is not None
        best = Choice(finish.order, here + finish.score)
        spare = unit.actions > 1
        for order in orders:
            verb = order.verb
            if verb is Verb.OVERRUN:
                best.offer(order, _charging(battle, unit, battle.units[order.other], outlook))
            elif verb is Verb.BRACE or verb is Verb.RELOAD:
                later = _fully_armed(battle, unit, outlook) if spare else 0
                best.offer(order, here + max(later, finish.score if spare else 0) + 2 * SCRAP)
            elif verb is Verb.ORDER:
                gift = _extra_attack(battle, battle.units[order.other])
                best.offer(order, here + gift + (finish.score if spare else 0))
        watch = _watching(outlook) // 2 if spare else 0
        for order in orders:
            if order.verb is Verb.MOVE and outlook.may_beat(best.score - watch, spare):
                square, score = outlook.best_square(spare)
                self._battle, self._due = battle, battle.picks + 1
                self._unit, self._square = unit.index, square
                turns = spare and unit.vehicle is not None and unit.vehicle.has_arcs
                if square != unit.square() or turns:
                    best.offer(order, score + watch)
        assert best.order is not None
        return best.order


def _next_to_act(battle: Battle) -> Unit | None:
    """A unit finishes what it has begun. Vehicles go first, and officers last."""
    chosen: Unit | None = None
    least = 0
    for unit in battle.armies[battle.side]:
        if unit.actions and unit.carrier == NOBODY:
            rank = 4 * min(unit.actions, 2) + (2 if unit.has_officers else 0)
            rank += 1 if unit.vehicle is None else 0
            if chosen is None or rank < least:
                chosen, least = unit, rank
    return chosen


def _staying(battle: Battle, unit: Unit, outlook: Outlook) -> int:
    """Any of its figures may be the one that holds a point."""
    best = 0
    if unit.vehicle is None:
        for figure in unit.figures:
            if battle.board.holds[figure.square]:
                best = max(best, outlook.pull(figure.square) - outlook.pull(unit.square()))
    return outlook.score(unit.square(), False, False) + best


def _watching(outlook: Outlook) -> int:
    most = 0
    for foe in outlook.foes:
        if not foe.unit.pinned:
            most = max(most, foe.ours.at(2 + foe.cover))
    return most * WATCH_PERCENT // 100


def _best_finish(battle: Battle, unit: Unit, orders: list[Order], outlook: Outlook) -> Choice:
    """The attack that does most harm, or else overwatch."""
    best = Choice(None, NEVER)
    for order in orders:
        if order.verb is Verb.OVERWATCH:
            best.offer(order, _watching(outlook))
        elif order.verb is Verb.ATTACK or order.verb is Verb.SNIPE:
            enemy = battle.units[order.other]
            volley = plan(battle, unit, targets(battle, enemy, order.verb is Verb.SNIPE))
            harm = volley_harm(battle, unit.side, volley)
            harm = harm_that_counts(battle, enemy, harm)
            if near_points(battle, enemy):
                harm += harm // 4
            if battle.settings.alert_overwatch:
                harm -= _answer(battle, unit, enemy) * outlook.caution // 100
            best.offer(order, harm)
    return best


def _answer(battle: Battle, unit: Unit, enemy: Unit) -> int:
    volley = watchers_volley(battle, enemy, unit)
    return 0 if volley is None else volley_harm(battle, enemy.side, volley)


def _charging(battle: Battle, unit: Unit, enemy: Unit, outlook: Outlook) -> int:
    """Defenders who flee lose a turn's fire and their ground. The rest fight it out."""
    flees, lost_fire = sixths_to_flee(battle, enemy), 0
    for foe in outlook.foes:
        if foe.unit is enemy:
            lost_fire = foe.theirs.at(1 + battle.settings.cover_bonus)
    routed = lost_fire + (outlook.temper.point * SCRAP // 2 if near_points(battle, enemy) else 0)
    gain = (flees * routed + (6 - flees) * melee(battle, unit, enemy)) // 6
    return outlook.score(enemy.square(), True, False) + gain


def _fully_armed(battle: Battle, unit: Unit, outlook: Outlook) -> int:
    """Its best attack from where it stands, once braced and loaded."""
    everything, best = arsenal(battle, unit, True), 0
    for foe in outlook.foes:
        bearing = [
            gun
            for gun in everything
            if has_sight(battle, gun, foe.unit.figures[0])
            and _covers(battle, unit, gun.direction, foe.square)
        ]
        band = band_at(battle.grid.distance(unit.square(), foe.square))
        best = max(best, fire_at(battle, bearing, foe.unit).at(band + foe.cover))
    return best


def _covers(battle: Battle, unit: Unit, direction: int, square: int) -> bool:
    return direction == ALL_ROUND or battle.grid.in_arc(unit.square(), direction, square)


def _extra_attack(battle: Battle, friend: Unit) -> int:
    """What a unit that has finished its turn would do with one more action."""
    best = 0
    if friend.on_board() and not friend.actions:
        for enemy in battle.enemies(friend):
            if enemy.on_board() and not enemy.safe:
                harm = volley_harm(battle, friend.side, plan(battle, friend, enemy.figures))
                best = max(best, harm)
    return best


def best_facing(battle: Battle, unit: Unit) -> int:
    """The facing that brings most to bear on one enemy: for choice, one in sight."""
    outlook, everything = Outlook(battle, unit, STEADY), arsenal(battle, unit, True)
    best, most = unit.facing, 0
    for foe in outlook.foes:
        band = band_at(battle.grid.distance(unit.square(), foe.square))
        seen = foe.we_lob > 0 or sees(battle, unit.figures[0], foe.unit.figures[0])
        ahead = battle.grid.bearing(unit.square(), foe.square)
        for quarter in range(4):
            facing = battle.grid.quarter_turned(ahead, quarter)
            bearing = [
                gun
                for gun in everything
                if gun.direction == ALL_ROUND
                or _covers(
                    battle,
                    unit,
                    battle.grid.turned(gun.direction, facing - unit.facing),
                    foe.square,
                )
            ]
            harm = (fire_at(battle, bearing, foe.unit).at(band + foe.cover) + 1) * (
                8 if seen else 1
            )
            if harm > most:
                best, most = facing, harm
    return best
