"""Finds pairs of cards that are far stronger together than apart: screen, then confirm."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from rumpus.engine.errors import SetupError
from rumpus.engine.events import Json
from rumpus.engine.extras import Setup, Trial
from rumpus.engine.game import Game
from rumpus.lab import stats
from rumpus.lab.figures import pair_screen, words
from rumpus.lab.figures.evidence import Evidence, play_trials
from rumpus.lab.figures.pair_screen import Couple, Hand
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

    @property
    def edge(self) -> float:
        """The least that the pair adds. Two cards that only hurt less together add nothing."""
        return max(min(self.extra.low, self.together.low), 0)

    def to_json(self) -> Json:
        return {
            "items": list(self.items),
            "alone": [each.value for each in self.alone],
            "together": self.together.value,
            "extra": self.extra.value,
            "interval": self.extra.interval,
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


def check_pairs(game: Game, setup: Setup) -> None:
    """Refuse a search that cannot be made, before any game is played."""
    cards = len(_held(game.trials(setup)))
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


def find_pairs(
    runner: Runner, job: Job, changed: Collection[str] = (), *, least_changed: int = 0
) -> Pairs:
    """Try every pair that has at least so many `changed` cards in it."""
    if runner.stopped or len(changed) < least_changed:
        return Pairs()
    game, setup = job.game, job.setup
    cards = _held(game.trials(setup) if least_changed < 2 else game.trials_of(setup, changed))
    own = cards.keys() & changed
    names = sorted(cards, key=lambda name: name not in own)[:MOST_CARDS]
    couples = [two for two in combinations(names, 2) if len(own & {*two}) >= least_changed]
    if not couples:
        return Pairs()
    search = _Search(runner, job, cards, min(job.games, MOST_EFFORT))
    # A few changed cards are confirmed with each other whatever the screening would make of them.
    sure = [couple for couple in couples if own.issuperset(couple)]
    sure = sure if len(sure) <= pair_screen.FINALISTS else []
    finalists = [*sure, *search.screen([couple for couple in couples if couple not in sure])]
    confirmed = [
        replace(pair, changed=not own.isdisjoint(pair.items)) for pair in search.confirm(finalists)
    ]
    confirmed.sort(key=lambda pair: (-pair.edge, -pair.extra.value))
    return Pairs(confirmed, len(couples), search.played)


def _held(trials: Sequence[Trial]) -> dict[str, Trial]:
    return {trial.item: trial for trial in trials if trial.gifts and trial.held}


@dataclass
class _Final:
    """A pair being confirmed: the evidence on both cards, and on each with the other left out."""

    couple: Couple
    looks: Looks
    arms: Sequence[Evidence] = field(default_factory=lambda: [Evidence()] * 3)

    def pair(self, family: float) -> Pair:
        together, first, second = (arm.effect(family) for arm in self.arms)
        extra = stats.difference(stats.difference(together, first), second)
        return Pair(self.couple, (first, second), together, extra, False)

    def extra(self, family: float) -> Estimate:
        return self.pair(family).extra


def _is_settled(extra: Estimate) -> bool:
    return is_clear(extra) or (extra.low <= 0 and extra.high < LARGE)


@dataclass
class _Search:
    runner: Runner
    job: Job
    cards: dict[str, Trial]
    effort: int
    played: list[Simulation] = field(default_factory=list)

    def screen(self, couples: Sequence[Couple]) -> list[Couple]:
        def play(hands: Sequence[Hand], games: int, heat: int) -> list[tuple[float, int]]:
            found = self._play(
                [self._trial(hand) for hand in hands], games, f"heat{heat}", SCREENING
            )
            return [(each.effect().value if each.games else 0, each.games) for each in found]

        games = max(self.effort // SCREENING_SHARE, FEWEST_SCREENING_GAMES)
        self.runner.expect(SCREENING, pair_screen.games_needed(couples, games))
        self.runner.expect(CONFIRMING, 3 * self.effort * min(len(couples), pair_screen.FINALISTS))
        return pair_screen.screen(couples, games, play, self.job.seed)

    def confirm(self, couples: Sequence[Couple]) -> list[Pair]:
        most = max(2 * self.effort, 2 * FEWEST_GAMES)
        finals = [
            _Final(couple, Looks(most, REACH, len(couples), clear=_is_settled))
            for couple in couples
        ]
        for at, final in enumerate(finals):
            a, b = final.couple
            trials = [self._trial((a, b)), self._trial((a,), (b,)), self._trial((b,), (a,))]
            while (looks := final.looks).more and not self.runner.stopped:
                later = (len(finals) - at - 1) * self.effort
                self.runner.expect(CONFIRMING, 3 * (looks.expected + later))
                found = self._play(trials, looks.more, f"pair{at}look{looks.taken}", CONFIRMING)
                final.arms = [old + new for old, new in zip(final.arms, found, strict=True)]
                if self.runner.stopped or not all(arm.games for arm in final.arms):
                    break
                extra = looks.see(final.extra)
                figure = f"{words.points(extra.value)} points ({words.points_span(extra)})"
                self.runner.show(f"{a} with {b}", f"{figure} more than apart")
        return [final.pair(final.looks.widening) for final in finals if final.looks.taken]

    def _trial(self, gifts: Hand, withheld: Hand = ()) -> Trial:
        return replace(self.cards[gifts[0]], gifts=gifts, withheld=withheld)

    def _play(self, trials: Sequence[Trial], games: int, phase: str, stage: str) -> list[Evidence]:
        if self.runner.stopped:
            return [Evidence() for _ in trials]
        found, played = play_trials(self.runner, self.job, trials, games, f"{phase}/", stage)
        self.played += played
        return found
