# rumpus: compiled
"""What the search bot is told: a few orders and squares worth trying, and short playouts."""

from typing import Final, final

from rumpus.engine.dice import Dice
from rumpus.engine.policy import Guide
from rumpus.engine.state import Move, State
from rumpus.games.monkey_guns.bot.harm import SCRAP
from rumpus.games.monkey_guns.bot.heuristic import GunsHeuristic
from rumpus.games.monkey_guns.bot.positioning import SAVING_POINT, STEADY, Outlook, Temper
from rumpus.games.monkey_guns.rules.movement import PickSquare
from rumpus.games.monkey_guns.rules.moves import Order, Verb
from rumpus.games.monkey_guns.rules.pieces import NOBODY, Unit
from rumpus.games.monkey_guns.rules.position import Battle, Settings
from rumpus.games.monkey_guns.rules.turn import ACT
from rumpus.games.monkey_guns.state import GunsState

ITERATIONS: Final = 100
MOST_CANDIDATES: Final = 6
DECISIONS_FOR_EACH_UNIT: Final = 4  # a playout lasts a little over a round
DEEPEST: Final = 48
WARY: Final = Temper(120, 5, 30, 0)
BOLD: Final = Temper(5, 5, 30, 8)
WORTH_TRYING: Final = [Verb.ATTACK, Verb.OVERRUN, Verb.MOVE, Verb.OVERWATCH, Verb.SNIPE]


@final
class GunsGuide(Guide):
    def __init__(self, settings: Settings) -> None:
        depth = min(DECISIONS_FOR_EACH_UNIT * len(settings.units), DEEPEST)
        super().__init__(GunsHeuristic(), depth, ITERATIONS)

    def candidates(self, state: State, seat: int, moves: list[Move], dice: Dice) -> list[Move]:
        assert isinstance(state, GunsState)
        battle, guess = state.position, self.playout.choose(state, seat, moves, dice)
        assert isinstance(guess, Order)
        step = battle.pending()
        others: list[Order] = []
        if step is ACT and guess.unit != NOBODY:
            others = _other_orders(guess.unit, moves)
        elif isinstance(step, PickSquare) and not battle.deploying:
            others = _other_squares(battle, battle.units[step.unit])
        shortlist: list[Move] = [guess]
        for order in others:
            if order not in shortlist and len(shortlist) < MOST_CANDIDATES:
                shortlist.append(order)
        return shortlist


def _other_orders(unit: int, moves: list[Move]) -> list[Order]:
    """The same unit's: one of each kind, and then the other targets."""
    firsts: list[Order] = []
    rest: list[Order] = []
    for verb in WORTH_TRYING:
        alike = [m for m in moves if isinstance(m, Order) and m.unit == unit and m.verb is verb]
        firsts += alike[:1]
        rest += alike[1:]
    return firsts + rest


def _other_squares(battle: Battle, unit: Unit) -> list[Order]:
    """Where a warier and a bolder commander would go, and one bent on each point."""
    shooting = unit.actions > 1
    squares = [Outlook(battle, unit, temper).best_square(shooting)[0] for temper in (WARY, BOLD)]
    if unit.vehicle is None:
        outlook = Outlook(battle, unit, STEADY)
        points = range(len(outlook.sites))
        near = [(battle.grid.distance(unit.square(), outlook.sites[n]), n) for n in points]
        for _, wanted in sorted(near)[:3]:
            for number in points:
                outlook.prizes[number] = SAVING_POINT * SCRAP if number == wanted else 0
            squares.append(outlook.best_square(shooting)[0])
    return [battle.settings.to(square) for square in squares]
