"""Each move in words, and where it is on the board."""

from functools import lru_cache

from rumpus.contract import Json
from rumpus.games.monkey_guns.rules.board import OPEN, ROUGH, WATER
from rumpus.games.monkey_guns.rules.cover import square_has_cover
from rumpus.games.monkey_guns.rules.leaving import to_exit
from rumpus.games.monkey_guns.rules.movement import PlaceFigure
from rumpus.games.monkey_guns.rules.moves import Order, Verb
from rumpus.games.monkey_guns.rules.pieces import NOBODY, Unit
from rumpus.games.monkey_guns.rules.position import Battle, Decision
from rumpus.games.monkey_guns.rules.scenarios.ambush import is_fleeing
from rumpus.games.monkey_guns.rules.spots import SMALL_ARMS, nearest_threat
from rumpus.games.monkey_guns.show.words import called, title

LABELS = {
    Verb.READY: "Start as they stand",
    Verb.END: "End turn",
    Verb.DONE: "Finish the move",
    Verb.DUCK: "Get down!",
    Verb.PRESS: "Press on",
    Verb.JOIN: "{} joins the overrun",
    Verb.MOVE: "Move {}",
    Verb.ARRANGE: "Move {}, then adjust single figures",
    Verb.OVERWATCH: "Put {} on overwatch",
    Verb.BRACE: "Brace {}",
    Verb.RELOAD: "Reload {}",
    Verb.DISEMBARK: "{} gets out",
    Verb.LEAVE: "{} leaves the board",
    Verb.KEEP_MAP: "Keep this map",
    Verb.NEXT_MAP: "Take the next map",
    Verb.MAN: "{} mans the gun ports",
    Verb.HIDE: "{} ducks away from the gun ports",
    Verb.ATTACK: "{} attacks {}",
    Verb.SNIPE: "{} attacks the exposed crew of {}",
    Verb.OVERRUN: "{} overruns {}",
    Verb.EMBARK: "{} gets into {}",
    Verb.ORDER: "{} gives an action to {}",
}
GROUNDS = {OPEN: "open ground", ROUGH: "woods", WATER: "water"}
ROUNDING = 2  # distances are whole numbers, so a detour may seem this much shorter than it is


def describe(battle: Battle, order: Order) -> Json:
    label, target = _words_and_place(battle, order)
    return {"label": label, "target": {"verb": order.verb.value, **target}}


def _words_and_place(battle: Battle, order: Order) -> tuple[str, Json]:
    verb, other = order.verb, order.other
    if verb is Verb.TO:
        return _going(battle, other), _place(battle, other)
    if verb is Verb.PLATOON:
        return f"Platoon {other + 1} goes next", {"platoon": other}
    if verb is Verb.FACE:
        unit = battle.units[battle.pending().unit]
        return f"Face {battle.grid.compass[other]}", {"unit": unit.id, "facing": other}
    if verb is Verb.ADJUST:
        unit = battle.units[order.unit]
        figure = unit.figures[other]
        return f"Stand {called(figure)} elsewhere", {"unit": unit.id, "figure": figure.id}
    units = [battle.units[index] for index in (order.unit, other) if index != NOBODY]
    target = {key: unit.id for key, unit in zip(("unit", "other"), units, strict=False)}
    return LABELS[verb].format(*map(title, units)), target


def _place(battle: Battle, square: int) -> Json:
    """A square, with whether it has cover from the nearest enemy and is in a flag's ring."""
    unit = battle.units[battle.pending().unit]
    threat = nearest_threat(battle, unit, square)
    place = {
        "at": battle.grid.at(square),
        "cover": square_has_cover(battle, square, threat, SMALL_ARMS),
        "in_ring": battle.board.holds[square] != 0,
    }
    if battle.settings.scenario.exits(unit.side):
        place["to_exit"] = to_exit(battle, unit.side, square)
    return place


def ground_at(battle: Battle, square: int) -> str:
    kind = battle.board.ground[square]
    if kind == OPEN and battle.board.heights[square]:
        return "high ground"
    return "rubble" if kind == ROUGH and battle.settings.terrain == "ruins" else GROUNDS[kind]


def _going(battle: Battle, goal: int) -> str:
    """The map shows no coordinates, so a square is told by its ground, a landmark and the way."""
    step, grid = battle.pending(), battle.grid
    unit = battle.units[step.unit]
    start = step.figure(battle).square if isinstance(step, PlaceFigure) else unit.square()
    if goal == start:
        return "Stay here"
    across, down = grid.offset(start, goal)
    way = ", ".join(filter(None, (_leg(down, "down", "up"), _leg(across, "right", "left"))))
    if is_fleeing(battle, unit.side):
        short = to_exit(battle, unit.side, goal)
        strip = f"{short} short of an exit strip" if short else "in an exit strip"
        return f"Go to {ground_at(battle, goal)} {strip} ({way})"
    return f"Go to {ground_at(battle, goal)}{_landmark(battle, unit, start, goal)} ({way})"


@lru_cache(maxsize=1024)
def _leg(far: float, onward: str, back: str) -> str:
    return f"{round(abs(far), 1):g} {onward if far > 0 else back}" if far else ""


def _landmark(battle: Battle, unit: Unit, start: int, goal: int) -> str:
    """The flag that the square holds, or else the nearest flag or enemy that it draws closer to."""
    points, distance = battle.board.points, battle.grid.distance
    if held := battle.board.holds[goal]:
        first = next(point for number, point in enumerate(points) if held >> number & 1)
        return f" at {_flag(battle, first.centre[0])}"
    least, nearest = battle.grid.size, ""
    gain = distance(start, goal) + ROUNDING  # the most that the move can take off a distance
    for from_start, square, name in _landmarks(battle, battle.pending(), unit, start):
        if from_start - gain > least:
            break
        far = distance(goal, square)
        if far < from_start and (far < least or (far == least and name < nearest)):
            least, nearest = far, name
    return f" toward {nearest}" if nearest else ""


@lru_cache(maxsize=1)
def _landmarks(battle: Battle, _: Decision, unit: Unit, start: int) -> list[tuple[int, int, str]]:
    """Distance, square and name, nearest first. One list serves a decision's many squares."""
    marks = [(foe.square(), title(foe)) for foe in battle.enemies(unit) if foe.on_board()]
    marks += [(point.centre[0], _flag(battle, point.centre[0])) for point in battle.board.points]
    return sorted((battle.grid.distance(start, square), square, name) for square, name in marks)


def forget_landmarks() -> None:
    """Their key holds a whole battle."""
    _landmarks.cache_clear()


def _flag(battle: Battle, centre: int) -> str:
    grid, middle = battle.grid, battle.grid.middle()
    where = "middle" if centre in middle else grid.compass[grid.bearing(middle[0], centre)]
    return f"the {where} flag"
