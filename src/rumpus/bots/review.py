"""The review of a finished game: who was winning, and what swung it. Call it from a worker."""

import math
import time
from itertools import pairwise

from rumpus.bots.tree import Simulator
from rumpus.engine.dice import SeededDice
from rumpus.engine.events import Json
from rumpus.engine.match import Match, move_of
from rumpus.engine.payoffs import Payoffs
from rumpus.engine.policy import Guide
from rumpus.engine.timeline import Timeline

SECONDS = 8.0
MOST_SWINGS = 5
MOST_LINES = 7  # of the log, for one swing
SMALLEST_SWING = 0.1  # of a win, or of the range of scores
AGREEMENT = 0.5  # of a swing in the game's own guess, which playouts must find too
MOST_PLAYOUTS = 1000  # for one estimate
FEWEST_PLAYOUTS = 8  # with time for fewer, they are cut shorter
SHALLOWEST = 8  # decisions in a playout. With time for fewer, the game's own guess is used
THINNINGS = (1, 2, 3)  # the chart has every mark of the timeline, or every second or third

# Shares of the whole time. What is left over is for a worker to start and to answer.
READING, WORKING = 0.65, 0.8
# Shares of the time that reading leaves.
TIMING, ROUGH, CAREFUL = 0.05, 0.55, 0.3


class OutOfTimeError(Exception):
    pass


class Judge:
    """Estimates each side's chances by playing on from a position, with every hand on view."""

    def __init__(self, timeline: Timeline, guide: Guide, deadline: float) -> None:
        payoffs = Payoffs(timeline.opening.game, timeline.opening.players)
        sides = payoffs.sides
        self.timeline, self.deadline = timeline, deadline
        self.simulator = Simulator(guide, sides, payoffs)
        self.seat_of_side = [sides.index(side) for side in sorted(set(sides))]
        self.plays_on = guide.depth != 0 or payoffs.for_score
        self.rounds: dict[int, int] = {}
        self.playouts: dict[int, int] = {}
        """How many lie behind the latest estimate of each position in play."""

    def chances(self, step: int, seconds: float, then: Json | None = None) -> list[float]:
        """At a step, or from making the move `then` there, whatever its dice do."""
        started = time.perf_counter()
        state = self.timeline.state(step)
        self.rounds[step] = state.round()
        varies = then is not None or (self.plays_on and state.turn() is not None)
        totals, playouts = [0.0] * len(self.seat_of_side), 0
        stop = min(started + seconds, self.deadline)
        while playouts < (MOST_PLAYOUTS if varies else 1):
            began = time.perf_counter()
            # Every position meets the same dice, which steadies the differences between them.
            future, dice = state.clone(), SeededDice(playouts)
            if then is not None:
                luck = SeededDice(f"move {playouts}")
                future.play(then["seat"], move_of(future, then), luck, None)
            shares = self.simulator.final_shares(future, dice, SeededDice(f"bots {playouts}"))
            for side, seat in enumerate(self.seat_of_side):
                totals[side] += shares[seat]
            playouts += 1
            if (now := time.perf_counter()) + (now - began) / 2 > stop:
                break
        if varies and then is None:
            self.playouts[step] = playouts
        return [total / playouts for total in totals]


class Review:
    def __init__(self, record: Json, seconds: float) -> None:
        started = time.perf_counter()
        self.timeline = timeline = Timeline(record)
        self.match = timeline.opening
        self.marks = _read(timeline, started + READING * seconds)
        deadline = started + WORKING * seconds
        left = deadline - time.perf_counter()
        guide = self.match.game.guide(self.match.rules)
        self.judge = self.bots = Judge(timeline, guide, deadline)
        playout = self._time_a_playout(TIMING * left)
        for thinning in THINNINGS:
            self.steps = sorted({*self.marks[::thinning], self.marks[-1]})
            halvings = math.log2(max(self.marks[-1] / len(self.steps), 1))
            self.rough = ROUGH * left / (len(self.steps) + MOST_SWINGS * halvings)
            if self.rough >= FEWEST_PLAYOUTS * playout:
                break
        # A game for score has no guess of its own, so its playouts cannot be cut short.
        if self.rough < FEWEST_PLAYOUTS * playout and self.match.game.played_for == "win":
            depth = int((guide.depth or 0) * self.rough / (FEWEST_PLAYOUTS * playout))
            if depth >= SHALLOWEST:
                self.judge = self.bots = Judge(timeline, Guide(guide.playout, depth), deadline)
            elif self.match.state.evaluate():
                self.steps, self.judge = self.marks, Judge(timeline, Guide(depth=0), deadline)
        self.careful = CAREFUL * left / (3 * MOST_SWINGS)
        self.chances: dict[int, list[float]] = {}
        self.swings: list[Json] = []

    def _time_a_playout(self, seconds: float) -> float:
        started, times = time.perf_counter(), list[float]()
        for share in (0.4, 0.2, 0.6, 0.1, 0.8):
            began = time.perf_counter()
            if began - started >= seconds:
                break
            self.judge.chances(self.marks[int(share * len(self.marks))], 0)
            times.append(time.perf_counter() - began)
        self.judge.playouts.clear()
        return sum(times) / len(times) if times else math.inf

    def work(self) -> None:
        for step in self.steps:
            self._estimate(step, self.rough)
        spans = sorted(pairwise(self.steps), key=lambda span: -self._change(*span))
        for start, end in spans[:MOST_SWINGS]:
            while end - start > 1:  # narrow a stretch down to the move that did the most
                middle = (start + end) // 2
                self._estimate(middle, self.rough)
                start, end = max((start, middle), (middle, end), key=lambda s: self._change(*s))
            # The biggest of many rough estimates is partly noise, so it is measured again.
            for step in (start, end):
                self._estimate(step, self.careful)
            spread = max(map(self.judge.simulator.spread, self.judge.seat_of_side))
            if self._change(start, end) >= SMALLEST_SWING * spread:
                swing = self._swing(end)
                if self.judge is self.bots or self._bots_agree(swing):
                    self.swings.append(swing)

    def _bots_agree(self, swing: Json) -> bool:
        """A game's own guess may jump when the turn merely passes. Playing on sees through it."""
        before, after = (
            self.bots.chances(step, 2 * self.careful)[swing["side"]]
            for step in (swing["step"] - 1, swing["step"])
        )
        return bool((after - before) / swing["change"] >= AGREEMENT)

    def _estimate(self, step: int, seconds: float) -> None:
        if self.chances and time.perf_counter() > self.judge.deadline:
            raise OutOfTimeError
        self.chances[step] = self.judge.chances(step, seconds)

    def _change(self, start: int, end: int) -> float:
        return max(abs(b - a) for a, b in zip(self.chances[start], self.chances[end], strict=True))

    def _swing(self, step: int) -> Json:
        before, after = self.chances[step - 1], self.chances[step]
        entry = self.timeline.entries[step - 1]
        seat = entry["seat"]
        # Between two sides that trade the same amount, name the one that gained.
        changes = [round(end - start, 3) for start, end in zip(before, after, strict=True)]
        side = changes.index(max(changes, key=lambda change: (abs(change), change)))
        had_chance = any("arranged" not in item for item in entry.get("chance", ()))
        expected = self.judge.chances(step - 1, self.careful, entry) if had_chance else after
        choice, luck = expected[side] - before[side], after[side] - expected[side]
        offered = self.timeline.state(step - 1).moves(seat)
        was_forced = [move.text for move in offered if not move.anytime] == [entry["move"]]
        return {
            "step": step,
            "side": side,
            "change": changes[side],
            "cause": "luck" if was_forced or abs(luck) > abs(choice) else "choice",
            "text": _told(next(self.timeline.matches(step)), entry),
            "mover": {"seat": seat, "name": self.match.names[seat]},
        }


def review(record: Json, seconds: float = SECONDS) -> Json:
    """Each side's chances through a game, and its biggest swings, as luck or as choices.

    A move's swing is split in two. The change that its dice and draws could be expected to bring
    is the player's choice, and the rest is luck. `sampled` says what there was time for.
    In a game that is `played_for` score, the chances are expected scores. `draws` says that they
    count a draw as a shared win.
    """
    found, finished = Review(record, seconds), True
    try:
        found.work()
    except OutOfTimeError:
        finished = False
    judge = found.judge
    playouts = list(judge.playouts.values()) or [0]
    sides = found.match.game.sides(found.match.players)
    return {
        "sides": _side_names(found.match),
        "seats": [sorted(set(sides)).index(side) for side in sides],
        "points": [
            {
                "step": step,
                "round": judge.rounds[step],
                "chances": [round(chance, 3) for chance in chances],
            }
            for step, chances in sorted(found.chances.items())
        ],
        "swings": sorted(found.swings, key=lambda swing: swing["step"]),
        "played_for": found.match.game.played_for,
        "draws": judge.simulator.met_draw,
        "sampled": {
            "steps": found.timeline.steps,
            "playouts": [min(playouts), max(playouts)],
            "finished": finished,
        },
    }


def _read(timeline: Timeline, deadline: float) -> list[int]:
    """The marks that there is time to reach."""
    reached = [0]
    for mark in timeline.marks[1:]:
        if time.perf_counter() > deadline:
            break
        timeline.state(mark)
        reached.append(mark)
    return reached


def _told(match: Match, entry: Json) -> str:
    told = [event["text"] for event in match.log(None, match.steps)]
    told = told if len(told) <= MOST_LINES else [told[0], "…", *told[2 - MOST_LINES :]]
    return " ".join(told) or f"{match.names[entry['seat']]}: {entry['move']}."


def _side_names(match: Match) -> list[str]:
    """A side of one player goes by that player's name."""
    sides, names = match.game.sides(match.players), match.game.side_names(match.players)
    return [
        match.names[sides.index(side)] if sides.count(side) == 1 else names[index]
        for index, side in enumerate(sorted(set(sides)))
    ]
