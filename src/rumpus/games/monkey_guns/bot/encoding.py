# rumpus: compiled
"""A battle in numbers, for learning. Its size follows the board and the two troops."""

from array import array
from collections.abc import Sequence
from typing import Final

from librt.vecs import vec
from mypy_extensions import mypyc_attr

from rumpus.engine.extras import Encoding
from rumpus.engine.numbers import Numbers, zeros
from rumpus.engine.state import Move, State
from rumpus.games.monkey_guns.rules.board import HIGHEST, ROUGH, WATER, Board
from rumpus.games.monkey_guns.rules.morale import RALLIED_TURNS
from rumpus.games.monkey_guns.rules.moves import Order, Verb
from rumpus.games.monkey_guns.rules.pieces import NOBODY, UNHURT, Unit
from rumpus.games.monkey_guns.rules.position import Battle, Settings
from rumpus.games.monkey_guns.rules.scenarios.ambush import MAPS, Ambush, LayTerrain
from rumpus.games.monkey_guns.rules.scenarios.battle import points_held
from rumpus.games.monkey_guns.state import GunsState

STEPS: Final = ("deploy", "platoon", "act", "square", "facing", "adjust")
PAIRED: Final = (Verb.ATTACK, Verb.SNIPE, Verb.OVERRUN, Verb.EMBARK, Verb.ORDER)
LONE = (Verb.READY, Verb.END, Verb.DONE, Verb.KEEP_MAP, Verb.NEXT_MAP, Verb.DUCK, Verb.PRESS)
AMBUSH_ONLY = (Verb.LEAVE, Verb.KEEP_MAP, Verb.NEXT_MAP)
TALENT_STEPS: Final = ("duck", "rally")
TALENTS_ONLY = (Verb.DUCK, Verb.JOIN, Verb.PRESS)
PORTS_ONLY = (Verb.MAN, Verb.HIDE)
TERRAIN_PLANES: Final = 4
PLANES: Final = TERRAIN_PLANES + 2
UNIT_FACTS: Final = 14
GENERAL_FACTS = len(STEPS) + 8
MOST_ACTIONS: Final = 3
UNIT_STATES: Final = 3
FLAG_FACTS = 4


@mypyc_attr(native_class=False)
class GunsEncoding(Encoding):
    """Six planes of the board, then each unit in a fixed order, then the state of play.

    An ambush adds who may leave, who has left, and which map is on show. Troops with Get Down!
    or Charge! add who is prone, who is charging, and which of the two is being asked.
    From revision 2 it ends with who is safe, rallied or at the gun ports, and with each flag's
    place and who has taken it.
    """

    def __init__(self, settings: Settings) -> None:
        self._units = units = len(settings.units)
        counts = {
            **dict.fromkeys(Verb, units),
            **dict.fromkeys(PAIRED, units * units),
            **dict.fromkeys(LONE, 1),
            Verb.TO: settings.grid.size,
            Verb.FACE: len(settings.face),
            Verb.PLATOON: settings.platoons,
            Verb.ADJUST: max(unit.strength for unit in settings.units),
        }
        is_ambush = isinstance(settings.scenario, Ambush)
        if not is_ambush:
            counts |= dict.fromkeys(AMBUSH_ONLY, 0)
        officers = [figure for unit in settings.units for figure in unit.primates()]
        gifts = [gift for figure in officers for gift in figure.body.abilities]
        self._has_talents = any(gift.get_down or gift.charge for gift in gifts)
        if not self._has_talents:
            counts |= dict.fromkeys(TALENTS_ONLY, 0)
        if not settings.heads_down:
            counts |= dict.fromkeys(PORTS_ONLY, 0)
        self._first: dict[str, int] = {}  # by name, since an `Enum` is slow to hash
        self.actions = 0
        for verb, count in counts.items():
            self._first[verb.name] = self.actions
            self.actions += count
        self.size = PLANES * settings.grid.size + UNIT_FACTS * units + GENERAL_FACTS
        self.size += 2 * units + 1 if is_ambush else 0
        self.size += 2 * units + len(TALENT_STEPS) if self._has_talents else 0
        self._has_states = settings.revision >= 2
        self.size += UNIT_STATES * units + FLAG_FACTS * settings.points if self._has_states else 0
        self._mapped: tuple[Board, array[float]] | None = None

    def action(self, state: State, seat: int, move: Move) -> int:
        assert isinstance(move, Order)
        first = self._first[move.verb._name_]
        if move.verb in PAIRED:
            return first + move.unit * self._units + move.other
        return first + (max(move.unit, 0) if move.other == NOBODY else move.other)

    def observe(self, state: State, seat: int) -> Sequence[float]:
        return list(self.packed(state, seat))

    def packed(self, state: State, seat: int) -> vec[float]:
        assert isinstance(state, GunsState)
        battle = state.position
        step = battle.pending() if battle.steps else None
        asked, picked = ("", NOBODY) if step is None else (step.kind, step.unit)
        numbers = Numbers(self._with_terrain(battle.board), TERRAIN_PLANES * battle.grid.size)
        _figures(numbers, battle, seat)
        _figures(numbers, battle, 1 - seat)
        for unit in battle.units:
            _unit_facts(numbers, battle, unit, seat, picked == unit.index)
        for kind in STEPS:
            numbers.flag(asked == kind)
        _progress(numbers, battle, seat)
        if isinstance(battle.settings.scenario, Ambush):
            for unit in battle.units:
                numbers.flag(unit.began_at_exit and unit.alive())
                numbers.add(
                    unit.scrap() / battle.settings.scrap[unit.side] if unit.escaped else 0.0
                )
            numbers.share(step.number if isinstance(step, LayTerrain) else 0, MAPS)
        if self._has_talents:
            for unit in battle.units:
                numbers.flag(unit.prone)
            for unit in battle.units:
                numbers.flag(unit.spur is not None)
            for kind in TALENT_STEPS:
                numbers.flag(asked == kind)
        if self._has_states:
            _states(numbers, battle, seat)
        return numbers.values

    def _with_terrain(self, board: Board) -> "array[float]":
        """An observation with only the map in it. A board never changes, so the last is kept."""
        mapped = self._mapped
        if mapped is None or mapped[0] is not board:
            numbers = Numbers(zeros(self.size))
            for kind in (ROUGH, WATER):
                for ground in board.ground:
                    numbers.flag(ground == kind)
            for height in board.heights:
                numbers.share(height, HIGHEST)
            for held in board.holds:
                numbers.flag(held != 0)
            mapped = self._mapped = (board, array("d", bytes(memoryview(numbers.values))))
        return mapped[1]


def _figures(numbers: Numbers, battle: Battle, side: int) -> None:
    first = numbers.skip(battle.grid.size)
    for unit in battle.armies[side]:
        if unit.on_board():
            for figure in unit.figures:
                numbers.values[first + figure.square] = 1.0 if figure.injury == UNHURT else 0.5


def _whereabouts(numbers: Numbers, battle: Battle, square: int) -> None:
    x, y = battle.grid.at(square)
    numbers.add(x / battle.grid.width)
    numbers.add(y / battle.grid.length)


def _unit_facts(numbers: Numbers, battle: Battle, unit: Unit, seat: int, picked: bool) -> None:
    if not unit.alive():
        numbers.skip(UNIT_FACTS)
        return
    numbers.flag(True)
    _whereabouts(numbers, battle, unit.square())
    numbers.share(len(unit.primates()), unit.strength)
    numbers.share(unit.actions, MOST_ACTIONS)
    numbers.share(unit.facing, len(battle.grid.compass))
    numbers.flag(unit.side == seat)
    numbers.flag(picked)
    numbers.flag(unit.vehicle is not None)
    numbers.flag(unit.carrier != NOBODY)
    numbers.flag(unit.pinned)
    numbers.flag(unit.watching)
    numbers.flag(unit.braced)
    numbers.flag(any(figure.unloaded for figure in unit.figures))


def _progress(numbers: Numbers, battle: Battle, seat: int) -> None:
    numbers.flag(seat == 1)
    numbers.flag(battle.side == seat)
    numbers.flag(battle.first == seat)
    numbers.share(battle.round(), battle.settings.max_rounds)
    for side in (seat, 1 - seat):
        numbers.share(points_held(battle, side), max(battle.settings.points, 1))
        numbers.flag(battle.claims[side] != 0)


def _states(numbers: Numbers, battle: Battle, seat: int) -> None:
    for unit in battle.units:
        if unit.alive():
            numbers.flag(unit.safe)
            numbers.share(unit.rallied, RALLIED_TURNS)
            numbers.flag(unit.carrier != NOBODY and unit.at_ports)
        else:
            numbers.skip(UNIT_STATES)
    for number, point in enumerate(battle.board.points):
        _whereabouts(numbers, battle, point.centre[0])
        for side in (seat, 1 - seat):
            numbers.flag(battle.taken[side] >> number & 1 == 1)
