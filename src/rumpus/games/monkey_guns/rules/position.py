# rumpus: compiled
"""The position, and the stack of decisions that it waits on."""

from typing import Final, final

from rumpus.engine.copying import Copyable
from rumpus.engine.dice import Dice
from rumpus.engine.events import Log
from rumpus.engine.state import Move
from rumpus.engine.steps import Position, Step
from rumpus.games.monkey_guns.options import GunsOptions
from rumpus.games.monkey_guns.rules.board import Board
from rumpus.games.monkey_guns.rules.geometry import NORTH, SOUTH, Grid, grid_of
from rumpus.games.monkey_guns.rules.moves import Commands, Order, facing_orders, square_order
from rumpus.games.monkey_guns.rules.paths import Reach
from rumpus.games.monkey_guns.rules.pieces import NOBODY, Figure, Unit
from rumpus.games.monkey_guns.rules.zones import Zone, strip_along

SIDES: Final = 2


@final
class Settings(Copyable):
    """The options as plain numbers, both troops before the battle, and their moves."""

    def __init__(
        self,
        revision: int,
        options: GunsOptions,
        scenario: "Scenario",
        troops: list[str],
        units: list[Unit],
    ) -> None:
        self.revision = revision
        self.platoons: int = options.platoons
        self.scenario = scenario
        self.points: int = scenario.flags
        self.escape_percent: int = options.escape_percent
        self.terrain: str = options.terrain
        self.hold_from_round: int = options.hold_from_round
        self.max_rounds: int = options.max_rounds
        self.attack_bonus: int = options.attack_bonus
        self.kill_margin: int = options.kill_margin
        self.cover_bonus: int = options.cover_bonus
        self.rout_margin: int = options.rout_margin
        self.alert_overwatch: bool = options.overwatch == "alert"
        self.overwatch_bonus: int = options.overwatch_bonus
        self.hasty_overwatch: int = 0 if options.scenario == "ambush" else options.hasty_overwatch
        self.flags_stay_taken = revision >= 2
        self.safe_until_first_turn = revision >= 2
        self.pins_cost_one_turn = revision >= 2
        self.passengers_test = revision >= 2
        self.heads_down = revision >= 2
        self.drift_rounds_up: bool = options.drift == "rule"
        self.grid = grid_of(options.board, options.width, options.length)
        self.zones = [scenario.zone(self.grid, side) for side in range(SIDES)]
        self.exits = [strip_along(self.grid, scenario.exits(side)) for side in range(SIDES)]
        self.troops = troops
        self.units = units
        self.scrap = [sum([u.scrap() for u in units if u.side == side]) for side in range(SIDES)]
        self.commands = [Commands(unit, units) for unit in units]
        self._to: list[Order | None] = [None] * self.grid.size
        self.face = facing_orders(self.grid)
        for unit in units:
            unit.facing = self.grid.quarter_turned(0, SOUTH if unit.side else NORTH)

    def to(self, square: int) -> Order:
        """Each is made when first offered, since the largest board has 46,080."""
        order = self._to[square]
        if order is None:
            order = self._to[square] = square_order(self.grid, square)
        return order


@final
class Battle(Position):
    def __init__(
        self, settings: Settings, board: Board, units: list[Unit], occupants: list[int]
    ) -> None:
        super().__init__([])
        self.settings = settings
        self.board = board
        self.grid = board.grid
        self.units = units
        self.armies = [[unit for unit in units if unit.side == side] for side in range(SIDES)]
        self.occupants = occupants  # the index of the unit on each square
        self.bases = bytes(self.grid.size)  # how many figures one on each square would overlap
        self.deploying = True
        self.first = 0
        self.side = 0
        self.platoon = NOBODY
        self.turns = 0  # how many platoon turns are over
        self.picks = 0  # how many decisions have been made
        self.order: list[int] = []  # the platoon that had each turn of the first round
        self.claims = [0, 0]  # a bit for each platoon that left its side holding enough points
        self.taken = [0, 0]  # a bit for each point that stays a side's with nobody there
        # A side's moves can go to the same squares until an enemy moves. Copies share these
        # until then, so they are replaced and never emptied.
        self.reaches: list[dict[int, Reach]] = [{}, {}]

    def clone(self) -> "Battle":
        units = [unit.clone() for unit in self.units]
        twin = Battle(self.settings, self.board, units, self.occupants.copy())
        twin.bases = self.bases
        twin.steps = self.steps.copy()
        twin.deploying = self.deploying
        twin.first = self.first
        twin.side = self.side
        twin.platoon = self.platoon
        twin.turns = self.turns
        twin.picks = self.picks
        twin.order = self.order.copy()
        twin.claims = self.claims.copy()
        twin.taken = self.taken.copy()
        twin.outcome = self.outcome
        twin.reaches = self.reaches.copy()
        return twin

    def decider(self) -> int:
        return self.side

    def pending(self) -> "Decision":
        step = self.steps[-1]
        assert isinstance(step, Decision)
        return step

    def round(self) -> int:
        """A round is one turn for every platoon."""
        return min(self.turns // (SIDES * self.settings.platoons) + 1, self.settings.max_rounds)

    def overwatch_bonus(self) -> int:
        """Overwatch is hasty in the first round, to offset the first side's free volley."""
        haste = self.settings.hasty_overwatch if self.round() == 1 else 0
        return self.settings.overwatch_bonus - haste

    def is_turn_of(self, unit: Unit) -> bool:
        return unit.side == self.side and unit.platoon == self.platoon

    def enemies(self, unit: Unit) -> list[Unit]:
        return self.armies[1 - unit.side]

    def passengers(self, vehicle: Unit) -> list[Unit]:
        return [unit for unit in self.armies[vehicle.side] if unit.carrier == vehicle.index]

    def scrap(self, side: int) -> int:
        total = 0
        for unit in self.armies[side]:
            total += unit.scrap()
        return total

    def is_free(self, square: int) -> bool:
        return self.bases[square] == 0

    def has_room(self, square: int, vacated: int) -> bool:
        """Whether a figure could stand there, once whoever is on `vacated` has left."""
        bases = self.bases[square]
        return bases == 0 or (bases == 1 and self.grid.overlap(square, vacated))

    def standing_on(self, square: int) -> list[int]:
        """The unit of each figure that one on this square would overlap."""
        units = [self.occupants[near] for near in [square, *self.grid.overlapping(square)]]
        return [unit for unit in units if unit != NOBODY]

    def _occupy(self, bases: bytearray, square: int, unit: int) -> None:
        change = int(unit != NOBODY) - int(self.occupants[square] != NOBODY)
        self.occupants[square] = unit
        bases[square] += change
        for near in self.grid.overlapping(square):
            bases[near] += change

    def lift(self, figure: Figure) -> None:
        """Take a figure off its square."""
        if figure.stands():
            bases = bytearray(self.bases)
            self._occupy(bases, figure.square, NOBODY)
            self.bases = bytes(bases)
            self.reaches[1 - self.units[figure.unit].side] = {}

    def place(self, unit: Unit, squares: list[int]) -> None:
        """Stand a unit's figures on these squares. All who ride in a vehicle go with it."""
        bases = bytearray(self.bases)
        for figure in unit.figures:
            if figure.stands():
                self._occupy(bases, figure.square, NOBODY)
        for number, figure in enumerate(unit.figures):
            figure.square = squares[number]
            figure.host = NOBODY
            self._occupy(bases, figure.square, unit.index)
        self.bases = bytes(bases)
        self.reaches[1 - unit.side] = {}
        if unit.vehicle is not None:
            for rider in [unit, *self.passengers(unit)]:
                for figure in rider.primates():
                    figure.square = squares[0]


class Decision(Step[Battle]):
    """An order that the side on turn owes. `unit` is the unit that it concerns, if any."""

    def __init__(self, kind: str, unit: int) -> None:
        self.kind = kind
        self.unit = unit

    def always_asks(self) -> bool:
        """A record holds every order, even one that had no alternative."""
        return True

    def choose(self, battle: Battle, move: Move, dice: Dice, log: Log | None) -> None:
        assert isinstance(move, Order)
        battle.picks += 1
        self.take(battle, move, dice, log)

    def take(self, battle: Battle, order: Order, dice: Dice, log: Log | None) -> None:
        raise NotImplementedError


class Scenario(Copyable):
    """How a battle is set up and won. Each is a file of `scenarios`."""

    def __init__(self, flags: int) -> None:
        self.flags = flags

    def deploys_at(self, grid: Grid, side: int, square: int) -> bool:
        raise NotImplementedError

    def zone(self, grid: Grid, side: int) -> Zone:
        """Each side's is listed from its own end, so that neither is favoured by a tie."""
        squares = [square for square in range(grid.size) if self.deploys_at(grid, side, square)]
        return Zone(grid, squares if side else squares[::-1])

    def post(self, grid: Grid, side: int, number: int, count: int) -> int:
        """About where to deploy this one of a side's `count` units."""
        raise NotImplementedError

    def exits(self, side: int) -> list[int]:
        """The edges by which a side may leave."""
        return []

    def begin(self, battle: Battle, dice: Dice, log: Log | None) -> None:
        """Deploy the troops, settle who goes first, and ask for the first decision."""
        raise NotImplementedError

    def start_turn(self, battle: Battle, log: Log | None) -> None:
        pass

    def review(self, battle: Battle, log: Log | None) -> None:
        """After every action."""
        raise NotImplementedError

    def end_turn(self, battle: Battle, log: Log | None) -> None:
        pass

    def call_time(self, battle: Battle, log: Log | None) -> None:
        """After the last round."""
        raise NotImplementedError
