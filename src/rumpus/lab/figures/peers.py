"""What it takes for an item to be in line.

No two cards are quite alike, and with enough games any of them would differ from the rest. So an
item is out of line only if it surely misses its mark by more than `MARGIN`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot
from statistics import mean

from rumpus.engine.extras import Trial
from rumpus.lab import stats
from rumpus.lab.figures.evidence import Evidence
from rumpus.lab.stats import Estimate

MARGIN = 0.02
FEWEST_PEERS = 3
FAIR = Estimate(0, 0, 0, stats.UNLIMITED)


@dataclass(frozen=True)
class Mark:
    """What an item should do to a win rate.

    One with a price should do nothing, and one that is held, what its `peers` do on average. One
    that befalls a seat is meant to be good or bad luck, so it need only be within their range.
    """

    trial: Trial
    peers: Sequence[Evidence] = ()

    def usual(self, family: float = 1) -> Estimate | None:
        if self.trial.cost is not None:
            return FAIR
        if len(self.peers) < FEWEST_PEERS:
            return None
        pooled = sum(self.peers, Evidence()).effect(family)
        # What the peers share, such as a control, does not average out.
        reach = hypot(pooled.reach, mean(peer.shared_reach(family) for peer in self.peers))
        return Estimate(pooled.value, pooled.value - reach, pooled.value + reach, stats.UNLIMITED)

    @property
    def span(self) -> tuple[float, float]:
        """What the worst and the best of the peers do."""
        values = [peer.effect().value for peer in self.peers]
        return min(values), max(values)

    def excess(self, effect: Estimate, family: float = 1) -> Estimate | None:
        """How far an effect is above the mark, or below it if negative."""
        usual = self.usual(family)
        if usual is None or self.trial.held:
            return usual and stats.difference(effect, usual)
        # A false claim to beat every peer is one about the best, so they need no wider family.
        gaps = [stats.difference(effect, peer.effect(family)) for peer in self.peers]
        worst, best = self.span
        value = effect.value - min(max(effect.value, worst), best)
        return Estimate(
            value, min(gap.low for gap in gaps), max(gap.high for gap in gaps), effect.games
        )


def out_of_line(excess: Estimate | None) -> float:
    """The least by which an item misses its mark, up or down, or 0 if it may be in line."""
    least = excess.beyond(0) if excess else 0.0
    return least if abs(least) > MARGIN else 0.0
