# rumpus: compiled
"""What a square is worth to a unit: its shot from there, the risk, and the victory points."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from rumpus.engine.copying import Copyable
from rumpus.games.monkey_guns.bot.ambush import Flight
from rumpus.games.monkey_guns.bot.harm import SCRAP, fire_at
from rumpus.games.monkey_guns.rules.aim import Gun, arsenal, band_at
from rumpus.games.monkey_guns.rules.board import HOLD_RADIUS, ROUGH
from rumpus.games.monkey_guns.rules.cover import has_cover, square_has_cover
from rumpus.games.monkey_guns.rules.geometry import NOWHERE
from rumpus.games.monkey_guns.rules.officers import training
from rumpus.games.monkey_guns.rules.paths import OUT_OF_REACH
from rumpus.games.monkey_guns.rules.pieces import Unit
from rumpus.games.monkey_guns.rules.position import Battle
from rumpus.games.monkey_guns.rules.reach import reach
from rumpus.games.monkey_guns.rules.scenarios.ambush import is_fleeing
from rumpus.games.monkey_guns.rules.scenarios.battle import near_points, points_needed, presence
from rumpus.games.monkey_guns.rules.spots import SMALL_ARMS
from rumpus.games.monkey_guns.rules.vehicles import undersize

MOST_FOES: Final = 6
SAMPLES: Final = 60  # squares tried in a move's reach, before the best is improved on
ROUNDING: Final = 1  # by how much two distances may add up to less than the whole way
SAFE_SPEED_PERCENT: Final = 65  # an undersized crew's roll cannot fail under this


@final
class Temper(Copyable):
    """What a commander cares for. `caution` is a percentage, and the rest are in scrap."""

    def __init__(self, caution: int, point: int, winning_point: int, hunger: int) -> None:
        self.caution = caution
        self.point = point
        self.winning_point = winning_point
        self.hunger = hunger  # in hundredths, for each square nearer the enemy


STEADY: Final = Temper(30, 25, 60, 4)
SAVING_POINT: Final = 400


@final
class Foe(Copyable):
    """An enemy unit, and the fire that would pass each way."""

    def __init__(self, battle: Battle, unit: Unit, ready: list[Gun], enemy: Unit) -> None:
        self.unit = enemy
        self.square = enemy.square()
        self.stride: i64 = enemy.figures[0].speed() >> 1  # how far it may close in before it fires
        self.speed: i64 = enemy.figures[0].speed()
        self.in_plain_view = enemy.figures[0].flies() or unit.figures[0].flies()
        self.ours = fire_at(battle, ready, enemy)
        theirs = arsenal(battle, enemy, enemy.braced)
        self.theirs = fire_at(battle, theirs, unit)
        self.we_lob = _firing_arc(ready)
        self.they_lob = _firing_arc(theirs)
        covered = 0
        for figure in enemy.figures:
            if has_cover(battle, figure, unit.square(), SMALL_ARMS):
                covered += 1
        count = len(enemy.figures)
        self.cover: i64 = (battle.settings.cover_bonus * covered + count // 2) // count


def _firing_arc(guns: list[Gun]) -> int:
    """How far these guns are sure to reach with no sight of their own."""
    most = 0
    for gun in guns:
        most = max(most, gun.weapon.firing_arc)
    return most


@final
class Outlook(Copyable):
    def __init__(self, battle: Battle, unit: Unit, temper: Temper) -> None:
        self.battle = battle
        self.unit = unit
        self.temper = temper
        self.training: i64 = training(battle, unit)
        ready = [gun for gun in arsenal(battle, unit, False) if gun.is_loaded()]
        enemies = _nearest_enemies(battle, unit)
        self.foes = vec[Foe]([Foe(battle, unit, ready, enemy) for enemy in enemies])
        self.prizes = vec[i64](prizes(battle, unit, temper))
        self.sites = vec[i64]([point.centre[0] for point in battle.board.points])
        self.flies = unit.figures[0].flies()
        self.is_squad = unit.vehicle is None and len(unit.figures) > 2
        # Time is on the side with more scrap, so the other grows bolder as it runs out.
        late = battle.round() if battle.scrap(unit.side) <= battle.scrap(1 - unit.side) else 0
        self.caution = temper.caution * max(12 - late, 3) // 12
        self.hunger = temper.hunger * (battle.round() + late + (0 if len(self.sites) else 6))
        self.flight = Flight(battle, unit) if is_fleeing(battle, unit.side) else None
        if self.flight is not None and self.flight.worth:
            self.hunger = 0

    def score(self, square: int, moving: bool, shooting: bool) -> int:
        """`moving` there draws overwatch. If not `shooting` this turn, a shot counts for little."""
        battle, grid = self.battle, self.battle.grid
        shot = risk = answer = i64(0)
        nearest: i64 = grid.size
        for foe in self.foes:
            far: i64 = grid.distance(square, foe.square)
            seen = foe.in_plain_view or battle.board.sees(square, foe.square)
            if foe.ours.rate:
                nearest = min(nearest, far)
            if (seen or far <= foe.we_lob) and not foe.unit.safe:
                shot = max(shot, foe.ours.at(band_at(far) + foe.cover - self.training))
            if not foe.theirs.rate:
                continue
            seen, cover = seen or far <= foe.they_lob, self._cover(square, foe)
            if seen and moving and foe.unit.watching:
                answer += foe.theirs.at(band_at(far) + cover - battle.overwatch_bonus())
            if not foe.unit.pinned:
                threat = foe.theirs.at(band_at(far - foe.stride) + cover)
                risk += threat if seen else threat // 2 if far > foe.speed else 3 * threat // 4
        score = (shot if shooting else shot // 8) - (risk + 2 * answer) * self.caution // 100
        return score + self.pull(square) - (0 if nearest == grid.size else nearest * self.hunger)

    def _at_most(self, square: int, within: i64, shooting: bool) -> int:
        """A `score` that no place so near can beat, less its `pull`. It is quick, since it takes
        sight and cover at their best.
        """
        grid, cover = self.battle.grid, self._best_cover(NOWHERE if within else square)
        shot = risk = i64(0)
        nearest: i64 = grid.size
        for foe in self.foes:
            far: i64 = grid.distance(square, foe.square)
            if foe.ours.rate:
                nearest = min(nearest, max(far - within, 0))
                shot = max(shot, foe.ours.at(band_at(far - within) + foe.cover - self.training))
            if not foe.unit.pinned:
                risk += foe.theirs.at(band_at(far + within - foe.stride) + cover) >> 1
        score = (shot if shooting else shot // 8) - risk * self.caution // 100
        return score - (0 if nearest == grid.size else nearest * self.hunger)

    def may_beat(self, score: int, shooting: bool) -> bool:
        """Whether it is worth looking for a `best_square`."""
        if self.flight is not None:
            return True
        grid, here = self.battle.grid, self.unit.square()
        within, pull = self.unit.figures[0].speed() + ROUNDING, 0
        for number in range(len(self.prizes)):
            far = grid.distance(here, self.sites[number]) - within
            prize: int = self.prizes[number]
            is_held = far <= HOLD_RADIUS + ROUNDING
            pull = max(pull, prize if is_held else self._from_afar(prize * (grid.length - far)))
        return pull + self._at_most(here, within, shooting) > score

    def _cover(self, square: int, foe: Foe) -> int:
        best = self._best_cover(square)
        if self.is_squad or best == 0:
            return best
        return best if square_has_cover(self.battle, square, foe.square, SMALL_ARMS) else 0

    def _best_cover(self, square: int) -> int:
        """Most of a squad finds some cover even if its leader has none."""
        bonus = 0 if self.flies else self.battle.settings.cover_bonus
        is_bare = square != NOWHERE and self.battle.board.ground[square] != ROUGH
        return bonus // 2 if self.is_squad and is_bare else bonus

    def pull(self, square: int) -> int:
        """The best prize, in full if it is held from there, and otherwise less with distance."""
        if self.flight is not None:
            return self.flight.pull(square)
        grid = self.battle.grid
        held: i64 = self.battle.board.holds[square]
        best: i64 = 0
        draw: i64 = 0
        for number in range(len(self.prizes)):
            prize = self.prizes[number]
            if held >> number & 1:
                best = max(best, prize)
            elif prize * grid.length > draw:
                draw = max(draw, prize * (grid.length - grid.distance(square, self.sites[number])))
        return max(int(best), self._from_afar(draw))

    def _from_afar(self, draw: int) -> int:
        """`draw` is a prize times the board's length less the distance to it."""
        return draw * 3 // (5 * self.battle.grid.length)

    def goal(self) -> int:
        """The nearest exit, or the point that draws the unit most, or else the nearest enemy."""
        grid, here = self.battle.grid, self.unit.square()
        if self.flight is not None:
            return min([(grid.distance(here, out), out) for out in self.flight.exits])[1]
        goal, most = self.foes[0].square if len(self.foes) else here, 0
        for number, prize in enumerate(self.prizes):
            draw = prize * (2 * grid.length - grid.distance(here, self.sites[number]))
            if draw > most:
                goal, most = self.sites[number], draw
        return goal

    def best_square(self, shooting: bool) -> tuple[int, int]:
        """A square in reach and its score. It tries a spread and each point, then climbs."""
        battle, leader = self.battle, self.unit.figures[0]
        within = reach(battle, leader, leader.square)
        squares, spent = within.squares, within.spent
        tried, every = [], len(squares) // SAMPLES + 1
        for sample in range((len(squares) + every - 1) // every):
            tried.append(int(squares[sample * every]))
        for number, point in enumerate(battle.board.points):
            if self.prizes[number] and self._is_near(self.sites[number]):
                tried += [
                    square
                    for square in point.squares[:: 3 * battle.grid.density]
                    if spent[square] != OUT_OF_REACH
                ]
                tried.append(_cheapest(point.squares, spent))
        if self.flight is not None:
            tried.append(self.flight.furthest(battle, squares))
        best, most = leader.square, self.score(leader.square, True, shooting)
        for _ in range(3):
            before = best
            for square in tried:
                if square == NOWHERE or spent[square] == OUT_OF_REACH or not battle.is_free(square):
                    continue
                strain = self._strain(spent[square])
                if self.pull(square) + self._at_most(square, 0, shooting) - strain > most:
                    score = self.score(square, True, shooting) - strain
                    if score > most:
                        best, most = square, score
            if best == before:
                break
            tried = [battle.grid.neighbour(best, way) for way in range(battle.grid.steps.count)]
        return best, most

    def _is_near(self, site: int) -> bool:
        leader = self.unit.figures[0]
        return self.battle.grid.distance(leader.square, site) <= leader.speed() + HOLD_RADIUS + 1

    def _strain(self, spent: int) -> int:
        """A small price on each step, and a larger one on speed that the crew may not control."""
        halves = 2 * spent // self.battle.grid.steps.inch
        if self.unit.vehicle is None or not undersize(self.unit):
            return halves
        safe = (2 * self.unit.figures[0].speed() + 1) * SAFE_SPEED_PERCENT // 100
        return halves + 15 * max(halves - safe, 0)


def _cheapest(squares: list[int], spent: vec[i64]) -> int:
    best = squares[0]
    for square in squares:
        if spent[square] < spent[best]:
            best = square
    return best


def _nearest_enemies(battle: Battle, unit: Unit) -> list[Unit]:
    count = len(battle.units)
    ranks = [
        battle.grid.distance(unit.square(), enemy.square()) * count + enemy.index
        for enemy in battle.enemies(unit)
        if enemy.on_board()
    ]
    return [battle.units[rank % count] for rank in sorted(ranks)[:MOST_FOES]]


def prizes(battle: Battle, unit: Unit, temper: Temper) -> list[int]:
    """What it is worth for this unit, or the squad that it carries, to stand at each point."""
    count = len(battle.board.points)
    if unit.vehicle is not None and not battle.passengers(unit):
        return [0] * count
    ours, needed = battle.taken[unit.side], points_needed(battle)
    guarded = presence(battle, 1 - unit.side)
    theirs = guarded | battle.taken[1 - unit.side]
    for friend in battle.armies[unit.side]:
        if friend is not unit:
            ours |= near_points(battle, friend)
    we_hold, they_hold = (ours & ~theirs).bit_count(), (theirs & ~ours).bit_count()
    counts = battle.round() >= battle.settings.hold_from_round
    found = []
    for number in range(count):
        prize = temper.point
        if ours >> number & 1:
            prize //= 3 if theirs >> number & 1 else 5
        elif theirs >> number & 1 and they_hold >= needed and battle.claims[1 - unit.side]:
            prize = SAVING_POINT
        elif not guarded >> number & 1 and counts and we_hold + 1 == needed:
            prize = temper.winning_point
        found.append(prize * SCRAP)
    return found
