"""Finds pairs of cards that are far stronger together than apart: screen, then confirm."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations

from rumpus.engine.errors import SetupError
from rumpus.engine.events import Json
from rumpus.engine.extras import Trial
from rumpus.lab import stats
from rumpus.lab.figures import pair_screen
from rumpus.lab.figures.evidence import Evidence, play_trials
from rumpus.lab.figures.gauge import Gauge
from rumpus.lab.figures.pair_screen import FINALISTS, Couple, Hand
from rumpus.lab.figures.simulation import Simulation
from rumpus.lab.running.job import Job
from rumpus.lab.running.runner import Runner
from rumpus.lab.sequential import FEWEST_GAMES, Looks, is_clear
from rumpus.lab.stats import Estimate

SCREENING, CONFIRMING = "Trying cards together", "Confirming pairs on fresh seeds"
MOST_CARDS = 200
MOST_EFFORT = 20_000  # a longer run than this does not lengthen the search
SCREENING_SHARE = 25  # at first a hand gets one game for so many of the run's
FEWEST_SCREENING_GAMES = 8
ARMS = 3
REACH = 0.03
LARGE = 0.06  # a pair that surely adds less than this, and may add nothing, needs no more games


@dataclass(frozen=True)
class Pair:
    """What two items do to their owner's win rate, from fresh games.

    `extra` is what they do `together`, less the sum of what each does `alone`.
    """

    items: Couple
    alone: tuple[Estimate, Estimate]
    together: Estimate
    extra: Estimate
    changed: bool
    gauge: Gauge = field(default_factory=Gauge)

    @property
    def edge(self) -> float:
        """The least that the pair adds. Two cards that only hurt less together add nothing."""
        return max(min(self.extra.low, self.together.low), 0)

    def to_json(self) -> Json:
        real = self.gauge.real
        return {
            "items": list(self.items),
            "alone": [real(each).value for each in self.alone],
            "together": real(self.together).value,
            "extra": real(self.extra).value,
            "interval": real(self.extra).interval,
            "games": self.extra.games,
            "detected": self.edge > 0,
        }


@dataclass(frozen=True)
class Pairs:
    """The pairs that were `confirmed` on fresh seeds, strongest first, of all those `screened`.

    The intervals of all the confirmed pairs hold together 95 times in 100.
    """

    confirmed: Sequence[Pair] = ()
    screened: int = 0
    simulations: Sequence[Simulation] = ()


class PairSearch:
    """Tries every pair of held cards that has at least `least_changed` of the `changed` ones.

    One is not asked for if none changed. `variants` is how many searches share the error rate.
    """

    def __init__(
        self, job: Job, changed: Collection[str] = (), least_changed: int = 0, variants: int = 1
    ) -> None:
        game, setup = job.game, job.setup
        self.job, self.variants = job, variants
        self.effort = min(job.games, MOST_EFFORT)
        self.hand_games = max(self.effort // SCREENING_SHARE, FEWEST_SCREENING_GAMES)
        trials = game.trials(setup) if least_changed < 2 else game.trials_of(setup, changed)
        self.cards = _held(trials)
        self.changed = own = self.cards.keys() & changed
        least = least_changed if own else 0
        names = sorted(self.cards, key=lambda name: name not in own)[:MOST_CARDS]
        couples = [two for two in combinations(names, 2) if len(own & {*two}) >= least]
        # A few changed cards are confirmed together whatever a screening would make of them.
        sure = [couple for couple in couples if own.issuperset(couple)]
        self.sure = sure if len(sure) <= FINALISTS else []
        self.doubtful = [couple for couple in couples if couple not in self.sure]
        self.played: list[Simulation] = []

    def announce(self, runner: Runner) -> None:
        finalists = len(self.sure) + min(len(self.doubtful), FINALISTS)
        runner.expect(SCREENING, pair_screen.games_needed(self.doubtful, self.hand_games))
        runner.expect(CONFIRMING, ARMS * self.effort * finalists)

    def answer(self, runner: Runner) -> Pairs:
        play = partial(self._play_hands, runner)
        best = pair_screen.screen(self.doubtful, self.hand_games, play, self.job.seed)
        finalists, confirmed = [*self.sure, *best], []
        for at, couple in enumerate(finalists):
            if pair := self._confirm(runner, couple, at, len(finalists)):
                confirmed.append(pair)
        confirmed.sort(key=lambda pair: (-pair.edge, -pair.extra.value))
        return Pairs(confirmed, len(self.sure) + len(self.doubtful), self.played)

    def _play_hands(
        self, runner: Runner, hands: Sequence[Hand], games: int, heat: int
    ) -> list[tuple[float, int]]:
        trials = [self._trial(hand) for hand in hands]
        found = self._play(runner, trials, games, f"heat{heat}", SCREENING)
        return [(each.effect().value if each.games else 0, each.games) for each in found]

    def _confirm(self, runner: Runner, couple: Couple, place: int, finalists: int) -> Pair | None:
        """Both cards, and each with the other out of the game, until the answer is settled."""
        a, b = couple
        trials = [self._trial((a, b)), self._trial((a,), (b,)), self._trial((b,), (a,))]
        arms = [Evidence() for _ in trials]

        def measure(family: float) -> Pair:
            together, first, second = (arm.effect(family) for arm in arms)
            extra = stats.difference(stats.difference(together, first), second)
            changed = bool(self.changed & {a, b})
            return Pair(couple, (first, second), together, extra, changed, arms[0].gauge)

        most = 2 * max(self.effort, FEWEST_GAMES)
        looks = Looks(most, REACH, finalists * self.variants, clear=_is_settled)
        while looks.more and not runner.stopped:
            later = (finalists - place - 1) * self.effort
            runner.expect(CONFIRMING, ARMS * (looks.expected + later))
            phase = f"pair{place}look{looks.taken}"
            found = self._play(runner, trials, looks.more, phase, CONFIRMING)
            arms = [old + new for old, new in zip(arms, found, strict=True)]
            if runner.stopped or not all(arm.games for arm in arms):
                break
            extra = looks.see(lambda family: measure(family).extra)
            figure = f"{arms[0].gauge.points(extra.value)} points ({arms[0].gauge.span(extra)})"
            runner.show(f"{a} with {b}", f"{figure} more than apart")
        return measure(looks.widening) if looks.taken else None

    def _trial(self, gifts: Hand, withheld: Hand = ()) -> Trial:
        return replace(self.cards[gifts[0]], gifts=gifts, withheld=withheld)

    def _play(
        self, runner: Runner, trials: Sequence[Trial], games: int, phase: str, stage: str
    ) -> list[Evidence]:
        if runner.stopped:
            return [Evidence() for _ in trials]
        found, played = play_trials(runner, self.job, trials, games, f"{phase}/", stage)
        self.played += played
        return found


def check_pairs(job: Job) -> None:
    """Refuse a search that cannot be made, before any game is played."""
    game = job.game
    cards = len(_held(game.trials(job.setup)))
    if cards < 2:
        raise SetupError(
            f"{game.title} has no cards that a player holds, so it has no pairs to try. "
            "Run it without pairs."
        )
    if cards > MOST_CARDS:
        raise SetupError(
            f"Pairs can be tried among {MOST_CARDS} different cards, and this deck has {cards}. "
            "Leave some out, or run it without pairs."
        )


def check_variants(pairs: bool, variants: object) -> None:
    if pairs and not variants:
        raise SetupError(
            "Pairs are tried in variants, and not in a sweep or a round robin. "
            "Run it without pairs."
        )


def _held(trials: Sequence[Trial]) -> dict[str, Trial]:
    return {trial.item: trial for trial in trials if trial.gifts and trial.held}


def _is_settled(extra: Estimate) -> bool:
    return is_clear(extra) or (extra.low <= 0 and extra.high < LARGE)
