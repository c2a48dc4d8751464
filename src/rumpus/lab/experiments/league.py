"""A round robin of loadouts: each meets every other, half the games from each seat."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from rumpus.engine.errors import SetupError
from rumpus.engine.events import Json
from rumpus.lab import stats
from rumpus.lab.designs.design import Design
from rumpus.lab.designs.variants import unused
from rumpus.lab.figures import words
from rumpus.lab.figures.measuring import PLAYING, run_jobs
from rumpus.lab.figures.simulation import Simulation, win_rate
from rumpus.lab.findings.on_setup import said
from rumpus.lab.findings.remarks import Remark, level_of, mishaps, worst_first
from rumpus.lab.running.runner import Runner
from rumpus.lab.running.totals import Totals
from rumpus.lab.stats import Estimate, Sample

MOST_ENTRANTS = 16
LOPSIDED = 0.7


@dataclass(frozen=True)
class League:
    names: Sequence[str]
    played: Mapping[tuple[int, int], Simulation]
    """By the entrants in seats 0 and 1."""
    seed: int
    stopped: bool

    @property
    def simulations(self) -> list[Simulation]:
        return list(self.played.values())

    @property
    def family(self) -> int:
        """Each entrant's whole record, and each one's against each other."""
        return len(self.names) ** 2

    def merged(self) -> Simulation:
        """All the matches as one run, whose seats mean something and whose entrants do not."""
        job, totals = self.simulations[0].job, Totals()
        for simulation in self.simulations:
            totals.add(simulation.totals)
        loadouts = [{"name": name} for name in self.names]
        return Simulation(replace(job, setup=replace(job.setup, loadouts=loadouts)), totals)

    def record(self, entrant: int, rival: int | None = None) -> Sample:
        sample = Sample()
        for pair, simulation in self.played.items():
            if entrant in pair and (rival is None or rival in pair):
                sample.merge(simulation.seat(pair.index(entrant)))
        return sample

    def rate(self, entrant: int, rival: int | None = None) -> Estimate:
        return stats.rate(self.record(entrant, rival), self.family)

    @property
    def ranking(self) -> list[int]:
        return sorted(range(len(self.names)), key=lambda entrant: -self.record(entrant).mean)

    @property
    def even(self) -> float:
        return self.merged().even_share

    def remarks(self) -> list[Remark]:
        remarks = [*mishaps(self.simulations, self.stopped), *self._lopsided()]
        if not all(simulation.games for simulation in self.simulations):
            return remarks
        even = self.even
        for entrant, name in enumerate(self.names):
            rate = self.rate(entrant)
            if beyond := rate.beyond(even):
                headline = f"{name} is {'stronger' if beyond > 0 else 'weaker'} than the others."
                detail = (
                    f"It wins {said(rate)} of {rate.games:,} games. "
                    f"An even share is {words.percent(even)}."
                )
                weight = abs(beyond)
                remarks.append(Remark(level_of(weight), headline, detail, "standings", weight))
        best, worst = self.rate(self.ranking[0]), self.rate(self.ranking[-1])
        headline = (
            f"Win rates run from {words.percent(worst.value)} to {words.percent(best.value)}."
        )
        detail = (
            f"A gap under about {words.points(stats.detectable(best, self.family), signed=False)} "
            "points from an even share could have gone unseen."
        )
        if not any(self.rate(entrant).beyond(even) for entrant in self.ranking):
            detail = f"No detectable difference. {detail}"
        return worst_first([*remarks, Remark("note", headline, detail, "standings", 1)])

    def _lopsided(self) -> Iterator[Remark]:
        for entrant, rival in self.played:
            rate = self.rate(entrant, rival)
            if rate.low > LOPSIDED:
                headline = f"{self.names[entrant]} overwhelms {self.names[rival]}."
                detail = f"It wins {said(rate)} of their {rate.games:,} games."
                yield Remark("watch", headline, detail, "matches", (rate.low - LOPSIDED) / 4)

    def to_json(self) -> Json:
        return {
            "game": self.simulations[0].job.game.id,
            "seed": self.seed,
            "games": sum(simulation.games for simulation in self.simulations),
            "loadouts": {
                name: {
                    **win_rate(self.record(entrant), self.family),
                    "games": self.record(entrant).count,
                    "against": {
                        other: win_rate(self.record(entrant, rival), self.family)
                        for rival, other in enumerate(self.names)
                        if rival != entrant
                    },
                }
                for entrant, name in enumerate(self.names)
            },
            "endings": (everything := self.merged()).endings(),
            "rounds": {"median": stats.median(everything.rounds())},
            "digest": everything.digest,
            "error_rate": stats.ERROR_RATE,
            "stopped": self.stopped,
            "findings": [remark.to_json() for remark in self.remarks()],
        }


def round_robin(runner: Runner, design: Design, games: int, seed: int) -> League:
    """`games` for each pair of the design's loadouts. With one or none, the ready ones join in."""
    game, noun = design.game, design.game.loadout_noun
    plain = replace(design, loadouts=()).setup
    if noun is None or plain.players != 2:
        raise SetupError(f"A round robin needs two seats with loadouts, unlike {game.title}.")
    entrants = list(design.loadouts)
    if len(entrants) < 2:
        ready = game.ready_loadouts(plain.options, plain.content)
        entrants += [name for name in ready if name not in entrants]
    if not 2 <= len(entrants) <= MOST_ENTRANTS:
        raise SetupError(f"A round robin needs 2 to {MOST_ENTRANTS} {noun}s, not {len(entrants)}.")
    if len(set(design.bots)) > 1:
        raise SetupError("A round robin takes one bot, which plays both seats.")
    names: list[str] = []
    for entrant in entrants:
        name = replace(design, loadouts=[entrant]).job(games, seed).loadout_names()[0]
        names.append(unused(name, names))
    pairs = list(permutations(range(len(entrants)), 2))
    jobs = [
        replace(design, loadouts=[entrants[first], entrants[second]]).job(
            (games + 1) // 2, f"{seed}/match{first}-{second}"
        )
        for first, second in pairs
    ]
    matches = [f"{names[first]} against {names[second]}" for first, second in pairs]
    played = run_jobs(runner, [replace(job, rotate=False) for job in jobs], PLAYING, matches)
    return League(names, dict(zip(pairs, played, strict=True)), seed, runner.stopped)
