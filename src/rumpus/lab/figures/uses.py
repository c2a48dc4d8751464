"""What seats did with a card that they were given: whether they used it, when, and to what end."""

from dataclasses import dataclass

from rumpus.engine.events import Json
from rumpus.lab import stats
from rumpus.lab.running.branches import Branches
from rumpus.lab.stats import Estimate, Sample

FEWEST_CHANCES = 30  # before anything is said about what bots never do
FEWEST_HELD = 100
HARDLY_EVER = 0.02


@dataclass(frozen=True)
class Uses:
    branches: Branches

    @property
    def held(self) -> int:
        return self.branches.held

    @property
    def usable(self) -> int:
        return self.branches.usable

    @property
    def used(self) -> int:
        return self.branches.used_in.total()

    @property
    def is_blind_spot(self) -> bool:
        """The rules let bots use it, and they would not. So its effect says nothing about it."""
        return self.usable >= FEWEST_CHANCES and self.used <= HARDLY_EVER * self.usable

    @property
    def is_unplayable(self) -> bool:
        return self.held >= FEWEST_HELD and self.usable <= HARDLY_EVER * self.held

    def swing(self, family: float = 1) -> Estimate | None:
        """How far one use moves its player's lead over their best rival, in the game's scores."""
        swings = self.branches.swings
        return stats.average(Sample.of(swings), family) if swings else None

    @property
    def biggest_swing(self) -> int | None:
        return max(self.branches.swings, default=None)

    @property
    def winning_score(self) -> float:
        """The mean in games without the card, to judge a swing by."""
        return self.branches.top_scores.mean

    def round(self, percent: int = 50) -> float | None:
        """The round by which that percentage of its uses had come."""
        return stats.percentile(self.branches.used_in, percent) if self.used else None

    def added_rounds(self, family: float = 1) -> Estimate:
        return self.branches.rounds.mean(family)

    def to_json(self) -> Json:
        swing, added = self.swing(), self.added_rounds()
        return {
            "held": self.held,
            "usable": self.usable,
            "used": self.used,
            "blind_spot": self.is_blind_spot,
            "unplayable": self.is_unplayable,
            "median_round": self.round(),
            "swing": swing and swing.value,
            "swing_interval": swing and swing.interval,
            "winning_score": self.winning_score,
            "added_rounds": added.value,
            "added_rounds_interval": added.interval,
        }
