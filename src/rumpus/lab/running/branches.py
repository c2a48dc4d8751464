"""What is kept of games that were branched to give a seat a card."""

from collections import Counter
from dataclasses import dataclass, field

from rumpus.lab import stats
from rumpus.lab.stats import UNIT, Estimate, Sample


@dataclass
class Gaps:
    """How branches differed from the game that they left.

    The branches of one game are not independent, so each sample has one value for a whole game:
    the sum of their differences, their number, and those two added, which gives the covariance.
    """

    sums: Sample = field(default_factory=Sample)
    counts: Sample = field(default_factory=Sample)
    both: Sample = field(default_factory=Sample)

    def note(self, total: float, branches: int) -> None:
        self.sums.add(total)
        self.counts.add(branches)
        self.both.add(total + branches)

    def add(self, other: "Gaps") -> None:
        self.sums.merge(other.sums)
        self.counts.merge(other.counts)
        self.both.merge(other.both)

    @property
    def branches(self) -> int:
        return self.counts.total // UNIT

    def mean(self, family: float = 1) -> Estimate:
        """The difference in one branch, with Student's interval for a ratio.

        Two imaginary branches that differ by 1 keep a short run of no differences modest.
        """
        sums, counts, branches = self.sums, self.counts, self.branches
        value = sums.total / counts.total if branches else 0.0
        twice_products = self.both.squares - sums.squares - counts.squares
        left = sums.squares - value * twice_products + value**2 * counts.squares
        noise = stats.average(Sample(sums.count, 0, round(left) + 2 * UNIT**2), family)
        reach = noise.reach * max(sums.count, 1) / max(branches, 1)
        return Estimate(value, value - reach, value + reach, branches)


@dataclass
class Branches:
    """`wins` is the result of the seat given the card, which may be a score. `rounds` is length."""

    wins: Gaps = field(default_factory=Gaps)
    rounds: Gaps = field(default_factory=Gaps)
    held: int = 0
    """Branches in which the card was the seat's to use or not."""
    usable: int = 0
    """Those in which the rules let it be used."""
    used_in: Counter[int] = field(default_factory=Counter)
    """Those in which it was, by round."""
    swings: Counter[int] = field(default_factory=Counter)
    """Those uses, by how far they moved the seat's lead over its best rival, either way."""
    top_scores: Sample = field(default_factory=Sample)
    """The winner's score in each game without the card that somebody won."""

    def add(self, other: "Branches") -> None:
        self.wins.add(other.wins)
        self.rounds.add(other.rounds)
        self.held += other.held
        self.usable += other.usable
        self.used_in.update(other.used_in)
        self.swings.update(other.swings)
        self.top_scores.merge(other.top_scores)
