"""Plays a question in instalments, and stops once it is answered, at the stated error rate.

    looks = Looks(most=20_000, reach=0.03)
    while looks.more and not runner.stopped:
        evidence += play(looks.more, f"look{looks.taken}")  # fresh seeds each time
        answer = looks.see(evidence.effect)

Every look that may stop a run for what it sees is one more chance to be wrong. So the error rate
is shared out: each early look has a sliver, and the last look has the rest. Which look is the last
depends on the interval's width and the games allowed, and not on where the interval lies.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil, isfinite

from rumpus.lab.stats import Estimate

EARLY_LOOKS = 5
EARLY_SHARE = 0.04  # of the error rate, for each early look
LAST_SHARE = 1 - EARLY_LOOKS * EARLY_SHARE
FEWEST_GAMES = 100  # with fewer, an interval's far tails are not to be trusted
GROWTH = 2
SPARE = 1.03  # aim a little past the width wanted, since falling short costs another look


def is_clear(estimate: Estimate) -> bool:
    """Whether it is not zero, and is surely at least half of what it seems."""
    return abs(estimate.beyond(0)) >= estimate.reach > 0


@dataclass
class Looks:
    """Play ends when the answer is `clear`, or is known to within `reach`, or after `most` games.

    `family` is how many answers must hold at once. With a `reach` of 0, width never ends it.
    """

    most: int
    reach: float = 0.0
    family: float = 1
    first: int = 2 * FEWEST_GAMES
    clear: Callable[[Estimate], bool] = is_clear
    more: int = field(init=False)
    """The games to play before the next look, or 0 when the question is settled."""
    expected: int = field(init=False)
    """The games still to play, if the answer does not become clear first."""
    widening: float = field(init=False)
    """The `family` at which the latest look's interval holds."""
    games: int = field(init=False, default=0)
    taken: int = field(init=False, default=0)

    def __post_init__(self) -> None:
        self.more, self.expected = min(self.first, self.most), self.most
        self.widening = self.family / EARLY_SHARE

    def see(self, measure: Callable[[float], Estimate]) -> Estimate:
        """Look, after `more` games. `measure` gives the estimate so far, for a size of family."""
        self.games += self.more
        self.taken += 1
        last = measure(self.family / LAST_SHARE)
        if self.games >= self.most or (self.games >= FEWEST_GAMES and last.reach <= self.reach):
            self.more = self.expected = 0
            self.widening = self.family / LAST_SHARE
            return last
        early = measure(self.widening)
        if self.taken <= EARLY_LOOKS and self.games >= FEWEST_GAMES and self.clear(early):
            self.more = self.expected = 0
            return early
        self.expected = self.more = self._needed(last) - self.games
        if self.taken < EARLY_LOOKS and self.expected > GROWTH * self.games:
            self.more = (GROWTH - 1) * self.games
        return early

    def _needed(self, so_far: Estimate) -> int:
        if not self.reach or not isfinite(so_far.reach):
            return self.most
        needed = ceil(self.games * SPARE * (so_far.reach / self.reach) ** 2)
        return min(max(needed, FEWEST_GAMES), self.most)
