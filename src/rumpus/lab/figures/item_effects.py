"""Measures cards, units and weapons by experiment, playing only what the question needs.

The best of many noisy figures flatters itself, so nothing is claimed from a screening. It chooses
what to play again on fresh seeds, and shows what an item's peers do. A changed row needs no
screening to be chosen, and an item with a price has no need of peers.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import sqrt

from rumpus.engine.events import Json
from rumpus.engine.extras import Setup, Trial
from rumpus.lab.designs.changes import Change, Changes
from rumpus.lab.designs.design import USUAL_GAMES
from rumpus.lab.figures.evidence import Evidence, play_trials
from rumpus.lab.figures.gauge import Gauge
from rumpus.lab.figures.peers import FEWEST_PEERS, Mark, out_of_line
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import Runner
from rumpus.lab.sequential import Looks
from rumpus.lab.stats import Estimate

REACH = 0.03  # of a confirmed effect between two sides, in a run of the usual size
SCREENING_BUDGET = 6  # screening everything plays about this many times the run's games
PEERS_BUDGET = 2  # and screening one group for its average, this many
CONFIRMING = 4  # a confirmation has at most this many times the run's games, or `--trial-games`
MOST_IN_FULL = 8  # more changed rows than this share the games of that many
MOST_SUSPECTS = 6
FEWEST_GAMES = 40
LOOKING_BACK = 400  # games for a row as it was
SUSPICIOUS = 0.8  # the part of its interval's reach by which a screened item must stand out

SCREEN = "Trying each part in turn"
CONFIRM = "Confirming on fresh seeds"
LOOK_BACK = "Trying the rows as they were"


@dataclass(frozen=True)
class Effect:
    """What an item does to its owner's win rate, or score.

    If it is `confirmed`, its `evidence` is from fresh seeds, and its intervals hold as one of
    `family`. A row that is `gone` was measured where it last was in play. `before` is the same
    row before its change.
    """

    trial: Trial
    mark: Mark
    evidence: Evidence
    change: Change | None = None
    gone: bool = False
    family: float | None = None
    before: "Effect | None" = None

    @property
    def changed(self) -> bool:
        return self.change is not None

    @property
    def gauge(self) -> Gauge:
        return self.evidence.gauge

    @property
    def best(self) -> Estimate:
        return self.evidence.effect(self.family or 1)

    @property
    def confirmed(self) -> Estimate | None:
        return self.best if self.family else None

    @property
    def usual(self) -> Estimate | None:
        return self.mark.usual()

    @property
    def excess(self) -> Estimate | None:
        return self.mark.excess(self.best, self.family) if self.family and not self.gone else None

    @property
    def out_of_line(self) -> float:
        uses = self.evidence.uses
        return 0.0 if uses and uses.is_blind_spot else out_of_line(self.excess)

    @property
    def per_cost(self) -> Estimate | None:
        return self.best.scaled(1 / self.trial.cost) if self.trial.cost else None

    @property
    def suspicion(self) -> float:
        excess = self.mark.excess(self.best)
        return abs(excess.value) / self.best.reach if excess else 0.0

    def that_was(self, evidence: Evidence) -> "Effect":
        """With evidence from before its change. A range reaches as far as the row itself did."""
        mark = self.mark if self.trial.held else Mark(self.trial, [*self.mark.peers, evidence])
        return replace(
            self, mark=mark, before=replace(self, mark=mark, evidence=evidence, family=1)
        )

    def to_json(self) -> Json:
        return {
            "group": self.trial.group,
            "item": self.trial.item,
            "effect": self.gauge.real(self.best).value,
            "interval": self.gauge.real(self.best).interval,
            "games": self.best.games,
            "confirmed": self.confirmed is not None,
            "cost": self.trial.cost,
            "changed": self.changed,
            "out_of_line": bool(self.out_of_line),
            "plays": uses.to_json() if (uses := self.evidence.uses) else None,
        }


@dataclass(frozen=True)
class Causes:
    """`untried` has each changed row that has no effect, with the reason.

    With `others`, items that were not changed are judged too.
    """

    effects: Sequence[Effect] = ()
    simulations: Sequence[Simulation] = ()
    untried: Sequence[tuple[Change, str]] = ()
    changes: Sequence[Change] = ()
    others: bool = True


@dataclass
class Inquiry:
    """The trials of one set-up. `job.games` sizes them, unless there are `trial_games`.

    With `others`, unchanged items are tried too. The error rate is shared among `variants`.
    """

    job: Job
    changes: Changes
    trial_games: int | None = None
    others: bool = True
    variants: int = 1
    asked: list[Effect] = field(init=False)
    """The changed rows that a trial can reach, with no evidence yet."""
    screened: list[Trial] = field(init=False)
    played: list[Simulation] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        self.asked, self.screened = [], []
        if self.trial_games == 0:
            return
        game, setup = self.job.game, self.job.setup
        everything = game.trials(setup) if self.others else None
        trials = everything or self._trials_of(setup, self.changes.names)
        self.asked = list(self._match(self.changes.rows, trials))
        missing = [row for row in self._left(self.asked) if row.kind != "new"]
        earlier = self._trials_of(self.changes.before, [row.name for row in missing])
        self.asked += [replace(effect, gone=True) for effect in self._match(missing, earlier)]
        self.screened = self._to_screen(everything)

    def _trials_of(self, setup: Setup, names: Sequence[str]) -> Sequence[Trial]:
        return self.job.game.trials_of(setup, names) if names else ()

    def _match(self, rows: Sequence[Change], trials: Sequence[Trial]) -> Iterator[Effect]:
        for trial in trials:
            if row := next((row for row in rows if row.is_tried_by(trial, self.job.game)), None):
                yield Effect(trial, Mark(trial), Evidence(), row)

    def _left(self, effects: Sequence[Effect]) -> list[Change]:
        answered = {id(effect.change) for effect in effects}
        return [row for row in self.changes.rows if id(row) not in answered]

    def _to_screen(self, everything: Sequence[Trial] | None) -> list[Trial]:
        """The unchanged items, and the changed ones too where too few others are left as peers."""
        present = [effect.trial for effect in self.asked if not effect.gone]
        groups = {trial.group for trial in present if trial.cost is None}
        if everything is None:
            listed = self.job.game.trials(self.job.setup) if groups else ()
            everything = [trial for trial in listed if trial.group in groups]
        changed = {_key(trial) for trial in present}
        others = Counter(trial.group for trial in everything if _key(trial) not in changed)
        return [
            trial
            for trial in everything
            if _key(trial) not in changed
            or (trial.group in groups and others[trial.group] <= FEWEST_PEERS)
        ]

    # How much is played

    @property
    def is_complete(self) -> bool:
        """Whether there are changed rows, and a trial for each."""
        return bool(self.asked) and not self._left(self.asked)

    @property
    def screening_games(self) -> int:
        if self.trial_games is not None:
            return self.trial_games
        groups = len({trial.group for trial in self.screened})
        budget = SCREENING_BUDGET if self.others else PEERS_BUDGET * groups
        each = budget * self.job.games // max(len(self.screened), 1)
        return max(FEWEST_GAMES, min(self.job.games, each))

    def _looks(self, effect: Effect, rows: int) -> Looks:
        """More games asked for buy a narrower interval, and `trial_games` are played in full."""
        games, sides = self.job.games, len(set(self.job.game.sides(self.job.setup.players)))
        if self.trial_games is not None:
            return Looks(CONFIRMING * self.trial_games, family=rows * self.variants)
        most = CONFIRMING * games * min(MOST_IN_FULL, rows) // rows
        if not effect.changed:
            most = max(games, CONFIRMING * self.screening_games)
        # With more sides an even share is smaller, so each point matters more.
        reach = REACH * min(1, 2 * sqrt(rows) / sides) * min(1, sqrt(USUAL_GAMES / games))
        return Looks(max(most, CONFIRMING * FEWEST_GAMES), reach, rows * self.variants)

    def announce(self, runner: Runner) -> None:
        """Tell the progress bar what is to come."""
        runner.expect(SCREEN, len(self.screened) * self.screening_games)
        likely = len(self.asked) or (MOST_SUSPECTS // 2 if self.screened else 0)
        runner.expect(CONFIRM, likely * CONFIRMING * (self.trial_games or self.job.games // 2))

    # Playing

    def answer(self, runner: Runner) -> Causes:
        self.announce(runner)
        screened = self._screen(runner)
        asked = [replace(each, mark=_mark(each, screened)) for each in self.asked]
        changed = {_key(effect.trial) for effect in asked}
        rest = [effect for effect in screened if _key(effect.trial) not in changed]
        ranked = sorted(rest, key=lambda effect: -effect.suspicion) if self.others else []
        suspects = [effect for effect in ranked[:MOST_SUSPECTS] if effect.suspicion >= SUSPICIOUS]
        confirmed = self._look_back(runner, self._confirm(runner, [*asked, *suspects]))
        again = {_key(effect.trial) for effect in confirmed}
        effects = [*confirmed, *(effect for effect in rest if _key(effect.trial) not in again)]
        untried = [(row, self._why_not(row, runner.stopped)) for row in self._left(confirmed)]
        return Causes(effects, self.played, untried, self.changes.rows, self.others)

    def _play(
        self, runner: Runner, trials: Sequence[Trial], games: int, phase: str, stage: str
    ) -> list[Evidence]:
        if runner.stopped or not trials:
            return [Evidence() for _ in trials]
        evidence, played = play_trials(runner, self.job, trials, games, phase, stage)
        self.played += played
        return evidence

    def _screen(self, runner: Runner) -> list[Effect]:
        found = self._play(runner, self.screened, self.screening_games, "screen", SCREEN)
        effects = [
            Effect(trial, Mark(trial), evidence)
            for trial, evidence in zip(self.screened, found, strict=True)
            if evidence.games
        ]
        return [replace(effect, mark=_mark(effect, effects)) for effect in effects]

    def _confirm(self, runner: Runner, chosen: Sequence[Effect]) -> list[Effect]:
        """Play them side by side, so that they can share controls, and drop each once settled."""
        effects = [replace(effect, evidence=Evidence()) for effect in chosen]
        looks = [self._looks(effect, len(effects)) for effect in effects]
        while (going := [at for at, each in enumerate(looks) if each.more]) and not runner.stopped:
            games, phase = max(looks[at].more for at in going), f"confirm{looks[going[0]].taken}-"
            trials = [effects[at].trial for at in going]
            found = self._play(runner, trials, games, phase, CONFIRM)
            for at, evidence in zip(going, found, strict=True):
                looks[at].more = games
                effects[at] = effect = weigh(effects[at], evidence, looks[at])
                if effect.evidence.games:
                    runner.show(effect.trial.item, _so_far(effect.best, effect.gauge))
                else:  # every game crashed
                    looks[at].more = looks[at].expected = 0
            runner.expect(CONFIRM, sum(each.expected for each in looks))
        return [effect for effect in effects if effect.evidence.games]

    def _look_back(self, runner: Runner, effects: list[Effect]) -> list[Effect]:
        """Try a row as it was, where its mark alone does not say what the change did."""
        rows = [
            effect.change
            for effect in effects
            if effect.change and effect.change.kind == "changed" and not effect.gone
            if not effect.trial.held or (effect.out_of_line and not effect.change.is_wording)
        ]
        trials = self._trials_of(self.changes.before, [row.name for row in rows])
        earlier = list(self._match(rows, trials))
        games = min(LOOKING_BACK, CONFIRMING * (self.trial_games or self.job.games))
        found = self._play(runner, [each.trial for each in earlier], games, "before", LOOK_BACK)
        was = {_key(each.trial): evidence for each, evidence in zip(earlier, found, strict=True)}
        return [
            effect.that_was(evidence)
            if (evidence := was.get(_key(effect.trial))) and evidence.games
            else effect
            for effect in effects
        ]

    def _why_not(self, row: Change, stopped: bool) -> str:
        if self.trial_games == 0:
            return "Trials of single rows were turned off for this run."
        if any(effect.change is row for effect in self.asked):
            return "The run was stopped before its turn." if stopped else "All its games crashed."
        return (
            "The lab cannot give it to one player and not the others in this set-up, so only the "
            "figures for whole games can show what it does."
        )


def weigh(effect: Effect, fresh: Evidence, looks: Looks) -> Effect:
    """Add a look's games. Play may end early if the item is out of line by a clear distance."""
    effect = replace(effect, evidence=effect.evidence + fresh)
    looks.clear = partial(_is_clear, replace(effect, family=looks.widening))
    looks.see(effect.evidence.effect)
    return replace(effect, family=looks.widening)


def _is_clear(effect: Effect, estimate: Estimate) -> bool:
    return abs(estimate.beyond(0) if effect.gone else effect.out_of_line) >= estimate.reach


def _key(trial: Trial) -> tuple[str, str]:
    return trial.group, trial.item


def _mark(effect: Effect, screened: Sequence[Effect]) -> Mark:
    """One of any range is its end, so only a changed row can be outside its group's."""
    trial = effect.trial
    apart = trial.item if effect.changed and not trial.held else None
    peers = [
        other.evidence
        for other in screened
        if other.trial.group == trial.group and other.trial.item != apart
    ]
    return Mark(trial, peers)


def _so_far(effect: Estimate, gauge: Gauge) -> str:
    return f"{gauge.points(effect.value)} points of {gauge.noun} ({gauge.span(effect)})"
