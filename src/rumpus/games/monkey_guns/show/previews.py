"""What a move would do: reach, sight and exact chances. Each tries things out on a copy."""

import math
from collections import Counter
from collections.abc import Iterable

from rumpus.contract import Json, ScriptedDice
from rumpus.games.monkey_guns.analysis.odds import D6, driving, harm_in_36ths, morale_chance
from rumpus.games.monkey_guns.rules.aim import (
    Shot,
    Volley,
    arsenal,
    guns,
    plan,
    targets,
    ways_to_win,
)
from rumpus.games.monkey_guns.rules.attack import watchers_volley
from rumpus.games.monkey_guns.rules.cover import has_cover, is_airborne
from rumpus.games.monkey_guns.rules.formation import gather
from rumpus.games.monkey_guns.rules.geometry import Grid
from rumpus.games.monkey_guns.rules.losses import get_out
from rumpus.games.monkey_guns.rules.movement import PlaceFigure
from rumpus.games.monkey_guns.rules.moves import Order, Verb
from rumpus.games.monkey_guns.rules.officers import morale, training, zeal
from rumpus.games.monkey_guns.rules.overrun import Charge, can_overrun, pairings, prowess
from rumpus.games.monkey_guns.rules.pieces import ALL_ROUND, UNHURT, Figure, Unit
from rumpus.games.monkey_guns.rules.position import Battle
from rumpus.games.monkey_guns.rules.reach import cost_to, destinations, route
from rumpus.games.monkey_guns.rules.scenarios.battle import near_points
from rumpus.games.monkey_guns.rules.spots import SMALL_ARMS, nearest_threat
from rumpus.games.monkey_guns.rules.vehicles import (
    DRIVING_TARGET,
    can_move,
    drift,
    driving_modifier,
    exposed,
    undersize,
)
from rumpus.games.monkey_guns.show.ambush import leaving, missed_exits, way_out
from rumpus.games.monkey_guns.show.firepower import rate_of_fire, shots_aimed, shots_lost
from rumpus.games.monkey_guns.show.labels import ground_at
from rumpus.games.monkey_guns.show.reasons import spared
from rumpus.games.monkey_guns.show.sightlines import can_shoot, exchange, in_sight
from rumpus.games.monkey_guns.show.view import rows
from rumpus.games.monkey_guns.show.words import counted, listed, measured, terms, title
from rumpus.games.monkey_guns.troops.stats import BANDS, RATE_UNIT

ROLLS = 36
EFFECTS = {
    Verb.OVERWATCH: "Its turn ends. It will fire once, at the first enemy to stop in its sight.",
    Verb.END: "Each unit that has an action left goes on overwatch.",
    Verb.BRACE: "One action. Its heavy weapons can then fire, until it moves.",
    Verb.RELOAD: "One action. Its empty weapons can then fire again.",
    Verb.EMBARK: "One action. It rides with the vehicle, and holds no flag until it gets out.",
    Verb.JOIN: "It costs no action. You then pick its place beside the enemy.",
    Verb.MAN: "One action. At gun ports that face an enemy, they fire, and can be shot.",
    Verb.HIDE: "One action. They cannot fire, and nothing can hit them while the vehicle lasts.",
    Verb.ORDER: "This unit spends one action, and the other gains one.",
}


def preview(battle: Battle, order: Order) -> Json | None:
    """It has a `warning` if the move draws fire or rolls dice."""
    seen = _foresee(battle, order)
    if seen and any(seen.get(key) for key in ("watchers", "shots", "drive", "overrun")):
        return {**seen, "warning": seen["summary"]}
    return seen


def _foresee(battle: Battle, order: Order) -> Json | None:
    verb = order.verb
    if verb in (Verb.MOVE, Verb.ARRANGE):
        return _selection(battle, battle.units[order.unit])
    if verb is Verb.OVERWATCH:
        return {**_selection(battle, battle.units[order.unit]), "summary": EFFECTS[verb]}
    if verb in (Verb.ATTACK, Verb.SNIPE):
        unit, enemy = battle.units[order.unit], battle.units[order.other]
        return _attack(battle, unit, enemy, verb is Verb.SNIPE)
    if verb is Verb.OVERRUN:
        charge = Charge(order.unit, order.other)
        best = charge.choices(battle)[0]
        assert isinstance(best, Order)
        overrun: Json = _square(battle, charge.unit, best.other, charge)["overrun"]
        return overrun
    if verb is Verb.DISEMBARK:
        after = battle.clone()
        get_out(after, after.units[order.unit], "disembark", ScriptedDice(), None)
        return _fire_drawn(after, after.units[order.unit])
    if verb is Verb.LEAVE:
        return leaving(battle, battle.units[order.unit])
    if verb is Verb.DUCK or verb is Verb.PRESS:
        return _under_fire(battle, verb is Verb.DUCK)
    if verb is Verb.END:
        return {"summary": missed_exits(battle) + EFFECTS[verb]}
    if verb in EFFECTS:
        return {"summary": EFFECTS[verb]}
    return _pick(battle, order)


def _pick(battle: Battle, order: Order) -> Json | None:
    step = battle.pending()
    if order.verb is Verb.TO:
        return _square(battle, step.unit, order.other, step)
    if order.verb is Verb.FACE:
        return _facing(battle, step.unit, order.other)
    return _fire_drawn(battle, battle.units[step.unit]) if order.verb is Verb.DONE else None


def _under_fire(battle: Battle, ducks: bool) -> Json:
    """The risk from overwatch if the unit gets down, or if it presses on."""
    step, after = battle.pending(), battle.clone()
    unit = after.units[step.unit]
    if step.kind == "rally":
        return {"summary": "Nobody else joins, and the overrun goes in."}
    if ducks:
        unit.prone, unit.spur = True, None
    volleys = [watchers_volley(after, enemy, unit) for enemy in after.enemies(unit)]
    fates = [
        fate
        for volley in filter(None, volleys)
        for figure, fate in _fates(after, volley).items()
        if figure.unit == unit.index
    ]
    effect = "Its turn ends, and it has cover until its next." if ducks else "It stays on its feet."
    return {"summary": f"{effect} About {_chance(_any_falls(fates))} that you lose someone."}


def advice(battle: Battle, unit: Unit, square: int) -> Json:
    """Where the bot would take the unit, so that a hint to move it can show the whole order."""
    return {**_square(battle, unit.index, square, None), "at": battle.grid.at(square)}


def _fire_drawn(battle: Battle, unit: Unit, may_turn: bool = False) -> Json:
    """Who fires from overwatch if the unit ends its move as it stands."""
    if battle.deploying:
        return {"watchers": [], "summary": ""}
    firing = [enemy for enemy in battle.enemies(unit) if watchers_volley(battle, enemy, unit)]
    names = title(firing[0]) if len(firing) == 1 else counted(len(firing), "enemy unit")
    summary = f"{names} will fire at you from overwatch!" if firing else "No overwatch will fire."
    summary += f" {exchange(battle, unit, may_turn)}"
    return {"watchers": [enemy.id for enemy in firing], "summary": summary}


def _mask(grid: Grid, squares: Iterable[int]) -> list[str]:
    letters = bytearray(b"0" * grid.size)
    for square in squares:
        letters[square] = ord("1")
    return rows(grid, bytes(letters))


def _selection(battle: Battle, unit: Unit) -> Json:
    grid, extra = battle.grid, training(battle, unit)
    sight = -1 if is_airborne(battle, unit.figures[0]) else 0
    for figure in unit.figures:
        sight |= battle.board.sight_from(figure.square)
    for gun in arsenal(battle, unit, True):
        origin, radius = gun.shooter.square, gun.weapon.firing_arc
        for place in range(grid.size if radius else 0):
            if not sight >> place & 1 and battle.board.sees_from_near(origin, radius, place):
                sight |= 1 << place
    kinds = Counter(
        (gun.weapon.name, gun.direction, gun.skill() + gun.weapon.band + extra)
        for gun in arsenal(battle, unit, True)
    )
    return {
        "unit": unit.id,
        "targets": [
            shot.target.id
            for enemy in battle.enemies(unit)
            if enemy.on_board() and not enemy.safe
            for figures in (enemy.figures, exposed(battle, enemy))
            for shot in plan(battle, unit, figures).shots
            if not shot.splash
        ],
        "spared": {} if battle.deploying else spared(battle, unit),
        "reach": _mask(grid, destinations(battle, unit) if can_move(unit) else ()),
        "sight": _mask(grid, (square for square in range(grid.size) if sight >> square & 1)),
        "weapons": [
            {
                "name": name,
                "count": count,
                "direction": None if direction == ALL_ROUND else direction,
                "bands": [closest - band for band in range(len(BANDS))],
            }
            for (name, direction, closest), count in kinds.items()
        ],
    }


def _square(battle: Battle, index: int, goal: int, step: object) -> Json:
    unit, grid = battle.units[index], battle.grid
    leader, path, cost = unit.figures[0], [], 0
    if isinstance(step, PlaceFigure):
        squares = [figure.square for figure in unit.figures]
        squares[step.number] = goal
    else:
        foes = battle.units[step.enemy].figures if isinstance(step, Charge) else []
        squares = gather(battle, unit, goal, foes, False)
        if not battle.deploying:
            path, cost = route(battle, leader, goal), cost_to(battle, leader, goal)
    after = battle.clone()
    moved = after.units[index]
    after.place(moved, squares)
    threat, near = nearest_threat(after, moved, squares[0]), near_points(after, moved)
    enemies = [enemy for enemy in after.enemies(moved) if enemy.on_board()]
    drawn = _fire_drawn(after, moved, may_turn=True)
    watchers = drawn["watchers"]
    route_there: Json = {
        "path": [grid.at(square) for square in path],
        "cost": cost,
        "ground": ground_at(battle, goal).capitalize(),
        "figures": [
            {
                "id": figure.id,
                "at": grid.at(figure.square),
                "cover": has_cover(after, figure, threat, SMALL_ARMS),
            }
            for figure in moved.figures
        ],
        "sees": [enemy.id for enemy in enemies if in_sight(after, moved, enemy)],
        "watchers": watchers,
        "points": [number for number in range(len(battle.board.points)) if near >> number & 1],
        "drive": _drive(battle, unit, cost) if undersize(unit) and path else None,
        "overrun": _overrun(after, moved, after.units[step.enemy], watchers)
        if isinstance(step, Charge)
        else None,
    }
    in_ring = sum(battle.board.holds[square] != 0 for square in squares)
    danger = f"{drawn['summary']} {_overrunners(after, moved)}".strip()
    summary = _arrival(battle, route_there, danger, in_ring, moved.on_foot())
    return {**route_there, "summary": f"{way_out(after, moved)} {summary}".strip()}


def _overrunners(battle: Battle, unit: Unit) -> str:
    """Who could overrun it from where they stand."""
    enemies = [] if battle.deploying else battle.enemies(unit)
    near = [one.id for one in enemies if not one.pinned and can_overrun(battle, one, unit)]
    return f"{listed(near)} could overrun you." if near else ""


def _arrival(battle: Battle, there: Json, fire: str, in_ring: int, on_foot: bool) -> str:
    if there["overrun"]:
        return str(there["overrun"]["summary"])
    covered = sum(figure["cover"] for figure in there["figures"])
    count = len(there["figures"])
    is_exposed = on_foot and covered > 0 and not there["figures"][0]["cover"]
    cover = f"In cover: {covered} of {count}{', not the leader' if is_exposed else ''}."
    said = [fire, cover if on_foot else "In cover." if covered else ""]
    if there["points"]:
        said.append(f"In flag ring: {in_ring}.")
    elif in_ring:
        said.append("A vehicle cannot hold or contest this flag.")
    if there["drive"]:
        said.insert(0, _drift(battle, there["drive"]))
    return " ".join(filter(None, said))


def _drive(battle: Battle, unit: Unit, moved: int) -> Json:
    speed, under = unit.figures[0].speed(), undersize(unit)
    passes, mean = driving(speed, moved, under, battle.settings.drift_rounds_up)
    modifier = driving_modifier(speed, moved, under)
    return {
        "pass": float(passes),
        "mean_drift": float(mean),
        "modifier": modifier,
        "needs": DRIVING_TARGET - modifier,
        "most_drift": drift(min(D6) + modifier, moved, battle.settings.drift_rounds_up),
    }


def _drift(battle: Battle, drive: Json) -> str:
    if not drive["most_drift"]:
        return "The crew is small, but a move this short cannot drift."
    far = f"drifts up to {measured(battle.grid, drive['most_drift'])}"
    if not drive["pass"]:
        return f"Small crew: it needs {drive['needs']} on a die, so it surely {far}."
    return f"Small crew: it needs {drive['needs']}+ on a die ({drive['pass']:.0%}), or it {far}."


def _facing(battle: Battle, index: int, facing: int) -> Json:
    after = battle.clone()
    unit = after.units[index]
    unit.facing = facing
    ready = guns(after, unit)
    return {
        **_fire_drawn(after, unit),
        "arcs": sorted({gun.direction for gun in arsenal(after, unit, True)} - {ALL_ROUND}),
        "sees": [enemy.id for enemy in after.enemies(unit) if can_shoot(after, ready, enemy)],
    }


def _overrun(battle: Battle, unit: Unit, enemy: Unit, watchers: list[str]) -> Json:
    """The attackers are already in place. Overwatch may yet thin them."""
    stand = 1.0 if enemy.pinned else float(morale_chance(morale(battle, enemy)))
    fights: list[Json] = [
        {
            "attacker": attacker.id,
            "defender": defender.id,
            "win": ways_to_win(prowess(attacker) + zeal(unit) - prowess(defender), 1) / ROLLS,
            "lose": ways_to_win(prowess(defender) - prowess(attacker) - zeal(unit), 1) / ROLLS,
        }
        for attacker, defender in pairings(battle, unit, enemy)
    ]
    wins, losses = (sum(fight[key] for fight in fights) for key in ("win", "lose"))
    summary = f"This overrun forces a morale test: {1 - stand:.0%} that they flee. If not,"
    if enemy.pinned:
        summary = "This overrun finds them pinned, so they must stand:"
    summary += f" {counted(len(fights), 'fight')}"
    if fights:
        summary += (
            f", each about {wins / len(fights):.0%} to win and {losses / len(fights):.0%} to lose"
        )
    summary += ". Their overwatch fires at you first!" if watchers else "."
    return {
        "at": battle.grid.at(unit.square()),
        "stand": stand,
        "fights": fights,
        "watchers": watchers,
        "summary": summary,
    }


def _attack(battle: Battle, unit: Unit, enemy: Unit, at_gunners: bool) -> Json:
    figures = targets(battle, enemy, at_gunners)
    volley = plan(battle, unit, figures)
    fates = _fates(battle, volley)
    theirs = [fate for one, fate in fates.items() if battle.units[one.unit].side != unit.side]
    casualties, injuries = sum(fate[2] for fate in theirs), sum(fate[1] for fate in theirs)
    any_falls = _any_falls(theirs)
    answer = watchers_volley(battle, enemy, unit) if battle.settings.alert_overwatch else None
    summary = f"This attack: {_chance(any_falls)} to down at least one. {_range(volley)}"
    if len(theirs) < len(fates):
        summary += " The blast catches your own side!"
    if any(aim.gun.shooter.unit != unit.index for aim in volley.aims):
        summary += " Passengers fire too, ending their turn."
    if answer:
        risk = _chance(_any_falls(_fates(battle, answer).values()))
        summary += f" Its overwatch fires first: {risk} that you lose someone."
    summary += f" {_within_reach(volley, len(theirs), figures)}"
    return {
        "rate": volley.rate / RATE_UNIT,
        "affected": shots_aimed(volley),
        "rate_of_fire": rate_of_fire(volley, figures),
        "shooters": list(dict.fromkeys(aim.gun.shooter.id for aim in volley.aims)),
        "casualties": casualties,
        "injuries": injuries,
        "any_casualty": any_falls,
        "friendly_fire": len(theirs) < len(fates),
        "fires_first": answer is not None,
        "summary": summary,
        "shots": [_shot(battle, volley, shot, unit.side) for shot in volley.shots],
    }


def _any_falls(fates: Iterable[tuple[float, float, float]]) -> float:
    return 1 - math.prod(1 - fate[2] for fate in fates)


def _range(volley: Volley) -> str:
    """The band that most of the guns fire in, and what it gives them."""
    aims = Counter((aim.band, aim.gun.weapon.band - aim.band) for aim in volley.aims)
    [((band, bonus), _)] = aims.most_common(1)
    return f"{BANDS[band].capitalize()} range: {f'{bonus:+} to hit' if bonus else 'no bonus'}."


def _within_reach(volley: Volley, struck: int, figures: list[Figure]) -> str:
    present = len(figures)
    if shots_lost(volley):
        return rate_of_fire(volley, figures)
    if struck >= present:
        return f"All {present} can be hit." if present > 1 else "One shot."
    shots = counted(shots_aimed(volley), "shot")
    return f"Only {struck} of {present} can be hit: the guns that can fire have {shots}."


def _chance(chance: float) -> str:
    """Rounding never makes a likely thing look certain."""
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _fates(battle: Battle, volley: Volley) -> dict[Figure, tuple[float, float, float]]:
    """Each target's chances to end untouched, newly injured or fallen. Blasts may overlap."""
    fates: dict[Figure, tuple[float, float, float]] = {}
    for shot in volley.shots:
        untouched, injured, fallen = fates.get(shot.target, (1.0, 0.0, 0.0))
        injury, casualty = (ways / ROLLS for ways in _ways(battle, shot))
        miss = 1 - injury - casualty
        fallen += untouched * casualty + injured * (1 - miss)
        fates[shot.target] = untouched * miss, untouched * injury + injured * miss, fallen
    return fates


def _ways(battle: Battle, shot: Shot) -> tuple[int, int]:
    injury, casualty = harm_in_36ths(shot.attack - shot.defense, battle.settings.kill_margin)
    return (injury, casualty) if shot.target.injury == UNHURT else (0, injury + casualty)


def _shot(battle: Battle, volley: Volley, shot: Shot, side: int) -> Json:
    gun, (injury, casualty) = shot.aim.gun, _ways(battle, shot)
    return {
        "shooter": gun.shooter.id,
        "target": shot.target.id,
        "target_name": shot.target.body.name,
        "weapon": gun.weapon.name,
        "distance": battle.grid.distance(gun.shooter.square, shot.target.square),
        "band": BANDS[shot.aim.band],
        "attack": shot.attack,
        "defense": shot.defense,
        "cover": shot.cover,
        "splash": shot.splash,
        "friendly": battle.units[shot.target.unit].side == side,
        "injury": injury / ROLLS,
        "casualty": casualty / ROLLS,
        "injury_36": injury,
        "casualty_36": casualty,
        **terms(battle, volley, shot),
    }
