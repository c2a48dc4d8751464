"""Looks for one change to a set-up that eases each thing that is wrong with it.

Every change of one option is screened. The most promising, and the set-up as it stands, are then
played on fresh seeds, and only those games can make a change a lever.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rumpus.engine.errors import SetupError
from rumpus.engine.events import Json
from rumpus.engine.options import describe_options
from rumpus.engine.state import CAP
from rumpus.lab import stats
from rumpus.lab.designs.design import Design
from rumpus.lab.designs.variants import name_point
from rumpus.lab.figures import metrics
from rumpus.lab.figures.measuring import run_jobs
from rumpus.lab.figures.metrics import Metric
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.running.runner import Runner
from rumpus.lab.stats import Estimate

SCREENING, CONFIRMING = "Trying other options", "Confirming the best options"
SHIPPED = "the game's own sheets"
SCREENING_BUDGET = 2  # all the screening plays about this many times the run's games
FEWEST_GAMES, MOST_SCREENING_GAMES, MOST_CONFIRMING_GAMES = 40, 1000, 4000
MOST_SCREENING_WATCHED = 200  # a watched game costs several times a plain one
FINALISTS = 2  # for each symptom
MOST_LEFT = 2 / 3  # of a symptom, for a change to count as easing it
STEP = 1.5  # a number is tried this many times larger and smaller
SMALL_RATE, SMALL_MEAN = 0.03, 0.15  # side effects under these go unsaid
HARM = 4  # a side effect of 25 points undoes the good of a whole cure


@dataclass(frozen=True)
class Symptom:
    """A figure that should be nearer to nothing or, if it is a win rate, to an even share."""

    metric: Metric
    is_win_rate: bool = False

    def excess(self, simulation: Simulation) -> float:
        ideal = simulation.even_share if self.is_win_rate else 0
        return self.metric.read(simulation, 1).value - ideal


@dataclass(frozen=True)
class Lever:
    """One change, against one symptom. `family` is how many were played again together."""

    symptom: Symptom
    name: str
    before: Simulation
    after: Simulation
    family: int = 1

    def gap(self, metric: Metric) -> Estimate:
        new, old = (metric.read(each, self.family) for each in (self.after, self.before))
        return stats.difference(new, old)

    @property
    def left(self) -> float:
        """The part of the symptom that remains. Going too far is as bad as falling short."""
        was = self.symptom.excess(self.before)
        is_measured = was and self.symptom.metric.read(self.after, 1).games
        return abs(self.symptom.excess(self.after) / was) if is_measured else 1

    @property
    def helps(self) -> bool:
        moves = self.gap(self.symptom.metric).beyond(0)
        return self.left <= MOST_LEFT and moves * self.symptom.excess(self.before) < 0

    @property
    def side_effects(self) -> dict[Metric, float]:
        """What else it clearly does that a designer may not want, with the least size of each."""
        found = {}
        if (own := self.symptom.metric).key != metrics.MEAN.key:
            longer = abs(self.gap(metrics.MEAN).beyond(0))
            part = longer / max(metrics.MEAN.read(self.before, 1).value, 1)
            if part >= SMALL_MEAN:
                found[metrics.MEAN] = min(part, 1) / HARM / 2  # it need not be a harm
        for other in _ills([self.before, self.after]):
            worse = abs(other.excess(self.after)) - abs(other.excess(self.before))
            worse = min(worse, abs(self.gap(other.metric).beyond(0)))
            worse /= self.before.scores.stake if other.metric.signed else 1
            if worse >= SMALL_RATE and other.metric.key != own.key:
                found[other.metric] = worse
        return found

    @property
    def loss(self) -> float:
        return self.left + HARM * sum(self.side_effects.values())

    def to_json(self) -> Json:
        metric = self.symptom.metric
        old, new = metric.read(self.before, 1), metric.read(self.after, 1)
        return {
            "metric": metric.key,
            "change": self.name,
            "before": old.value,
            "value": new.value,
            "interval": new.interval,
            "games": new.games,
            "helps": self.helps,
        }


@dataclass(frozen=True)
class Levers:
    screened: Mapping[str, Simulation] = field(default_factory=dict)
    confirmed: Sequence[Lever] = ()
    simulations: Sequence[Simulation] = ()
    crashed: Sequence[str] = ()
    """Changes under which a game crashed. They are no fault of this set-up, and are not judged."""

    def tried_for(self, symptom: Symptom) -> list[Lever]:
        """Those that help first: the sheets if they are the cause, and then the best."""
        key = symptom.metric.key
        levers = [lever for lever in self.confirmed if lever.symptom.metric.key == key]
        return sorted(levers, key=lambda each: (not each.helps, each.name != SHIPPED, each.loss))


def _ills(simulations: Sequence[Simulation]) -> list[Symptom]:
    job = simulations[0].job
    ills = [*map(Symptom, [metrics.ending(CAP), *metrics.undecided(simulations)])]
    if job.is_cooperative:
        return ills
    if job.game.played_for == "score":
        last = metrics.lead([*simulations[0].by_side()][-1], Simulation.by_side)
        return [Symptom(last if job.game.has_roles else metrics.FIRST_LEAD), *ills]
    fair = metrics.sides(job)[-1] if job.game.has_roles else metrics.FIRST
    return [Symptom(fair, is_win_rate=True), *ills]


def announce_levers(runner: Runner, games: int) -> None:
    """Most set-ups have something to ease, and a bar that jumps ahead is the lesser surprise."""
    runner.expect(SCREENING, SCREENING_BUDGET * min(games, MOST_CONFIRMING_GAMES))
    runner.expect(CONFIRMING, 2 * min(games, MOST_CONFIRMING_GAMES))


def find_levers(
    runner: Runner, design: Design, main: Simulation, symptoms: Sequence[Symptom]
) -> Levers:
    designs = _changes(design) if symptoms and not runner.stopped else {}
    if not designs:
        announce_levers(runner, 0)
        return Levers()
    crashed: list[str] = []

    def play(names: Sequence[str], games: int, watched: int, stage: str) -> dict[str, Simulation]:
        phase = "option" if stage == SCREENING else "lever"
        jobs = [
            designs.get(name, design).job(games, f"{main.job.seed}/{phase}{at}", watched)
            for at, name in enumerate(names)
        ]
        played = dict(zip(names, run_jobs(runner, jobs, stage), strict=True))
        crashed.extend(name for name, each in played.items() if name and each.totals.crashed)
        return {name: each for name, each in played.items() if name not in crashed}

    games = SCREENING_BUDGET * main.games // len(designs)
    games = max(FEWEST_GAMES, min(games, MOST_SCREENING_GAMES))
    again = max(2 * games, min(main.games, MOST_CONFIRMING_GAMES))
    runner.expect(CONFIRMING, again * (1 + len(symptoms)))
    watch = any(symptom.metric.watched for symptom in symptoms)
    screened = play(list(designs), games, MOST_SCREENING_WATCHED * watch, SCREENING)
    hopes = [hope for symptom in symptoms for hope in _finalists(symptom, main, screened)]
    fresh = {}
    if hopes and not runner.stopped:
        names = ["", *dict.fromkeys(hope.name for hope in hopes)]  # first, the set-up as it stands
        watch = any(hope.symptom.metric.watched for hope in hopes)
        fresh = play(names, again, again * watch, CONFIRMING)
    runner.expect(CONFIRMING, 0)
    simulations = [*screened.values(), *fresh.values()]
    if runner.stopped:  # half a search would pass for one that found nothing
        return Levers(simulations=simulations)
    confirmed = [
        Lever(hope.symptom, hope.name, fresh[""], fresh[hope.name], len(hopes))
        for hope in hopes
        if hope.name in fresh
    ]
    return Levers(screened, confirmed, simulations, crashed)


def _finalists(symptom: Symptom, main: Simulation, tried: Mapping[str, Simulation]) -> list[Lever]:
    levers = [Lever(symptom, name, main, each) for name, each in tried.items()]
    hopeful = [lever for lever in levers if lever.left <= MOST_LEFT]
    return sorted(hopeful, key=lambda lever: lever.loss)[:FINALISTS]


def _changes(design: Design) -> dict[str, Design]:
    """By name, each legal set-up that is one step away."""
    game, now = design.game, design.setup.options.model_dump(mode="json")
    designs = {}
    if design.setup.content != game.resolve_content():
        designs[SHIPPED] = replace(design, content=None, refit=True)
    for option in describe_options(game.options):
        for value in dict.fromkeys(_values(option, now[option["name"]])):
            if value != now[option["name"]]:
                change = {option["name"]: value}
                designs[name_point(change)] = design.changed(change)
    return {name: each for name, each in designs.items() if _is_legal(each)}


def _values(option: Json, now: Any) -> Iterator[Any]:
    """Undoing what the designer set is always tried. A fact about the table is not a rule."""
    yield option["default"]
    if option["seat"] or option["upfront"]:
        return
    if option["choices"] or option["type"] == "boolean":
        yield from option["choices"] or (False, True)
    elif type(now) in (int, float):
        low, high = now / STEP, now * STEP
        if option["type"] == "integer":
            low, high = min(round(low), now - 1), max(round(high), now + 1)
        yield max(round(low, 3), option.get("minimum", low))
        yield min(round(high, 3), option.get("maximum", high))


def _is_legal(design: Design) -> bool:
    try:
        design.job(1, 0).seatings()
    except SetupError:
        return False
    return True
