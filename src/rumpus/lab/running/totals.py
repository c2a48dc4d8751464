"""What a run keeps of its games: counts whose size does not grow with the number of games."""

from collections import Counter
from dataclasses import dataclass, field

from rumpus.lab.running.branches import Branches
from rumpus.lab.running.scoring import Kind, Length, Moment
from rumpus.lab.running.watching import Stories

MOST_CRASHES_KEPT = 20
DIGEST_BITS = 128


@dataclass
class Totals:
    """Totals add up to the same whatever batches the games were played in, in whatever order."""

    kinds: Counter[Kind] = field(default_factory=Counter)
    decisions: int = 0
    digest: int = 0
    longest: Length | None = None
    shortest: Length | None = None
    crashed: int = 0
    crashes: list[tuple[int, str]] = field(default_factory=list)
    """The first few games that crashed, by number, each with its error."""
    stories: Stories = field(default_factory=Stories)
    compiled: bool = True
    branches: Branches | None = None
    moments: Counter[Moment] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        """How many games reached their end."""
        return self.kinds.total()

    def add(self, other: "Totals") -> None:
        self.kinds.update(other.kinds)
        self.moments.update(other.moments)
        self.decisions += other.decisions
        self.digest = (self.digest + other.digest) % (1 << DIGEST_BITS)
        self.longest = max(filter(None, [self.longest, other.longest]), default=None)
        self.shortest = min(filter(None, [self.shortest, other.shortest]), default=None)
        self.crashed += other.crashed
        self.crashes = sorted(self.crashes + other.crashes)[:MOST_CRASHES_KEPT]
        self.stories.add(other.stories)
        self.compiled = self.compiled and other.compiled
        if other.branches:
            self.branches = self.branches or Branches()
            self.branches.add(other.branches)
