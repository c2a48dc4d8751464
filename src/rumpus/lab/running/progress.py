"""How far a whole run has got, over all its stages, and what it has found so far."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

STARTING = "Starting"
SETTLING_SECONDS = 0.5  # a pace measured for less time than this is mostly start-up
MOST_FIGURES = 6


@dataclass
class _Pace:
    games: int = 0
    seconds: float = 0.0

    @property
    def is_known(self) -> bool:
        return self.games > 0 and self.seconds >= SETTLING_SECONDS


class Progress:
    """`share` is the part of the run's time that has gone. It never falls, whatever is added."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.stage = STARTING
        self.done = 0
        self.share = 0.0
        self.figures: dict[str, str] = {}
        self._clock = clock
        self._counted = clock()
        self._to_come: dict[str, int] = {}
        self._paces: dict[str, _Pace] = {}
        self._whole = _Pace()

    @property
    def total(self) -> int:
        return self.done + sum(self._to_come.values())

    @property
    def seconds_left(self) -> float | None:
        """Each stage at its own pace. One that has not begun is taken to go as the run has."""
        if not self._whole.is_known or self.done == self.total:
            return None
        left = 0.0
        for stage, games in self._to_come.items():
            own = self._paces.get(stage)
            pace = own if own and own.is_known else self._whole
            left += games * pace.seconds / pace.games
        return left

    @property
    def time_left(self) -> str:
        """In words, as roughly as it is known, or nothing if it is not."""
        seconds = self.seconds_left
        if seconds is None:
            return ""
        if seconds < 57:
            return f"about {ceil(seconds) if seconds < 10 else 5 * round(seconds / 5)} s left"
        minutes = round(seconds / 60)
        return f"about {minutes} min left" if minutes < 100 else f"about {minutes / 60:,.1f} h left"

    def expect(self, stage: str, games: int) -> None:
        self._to_come[stage] = max(0, games)

    def begin(self, stage: str, games: int = 0) -> None:
        """The stage before is over, and what it did not need is no longer expected."""
        if stage != self.stage:
            self._to_come.pop(self.stage, None)
            self._counted = self._clock()
        self.stage = stage
        self.expect(stage, max(games, self._to_come.get(stage, 0)))

    def count(self, games: int) -> None:
        """The stage has played `games` more."""
        if not games:
            return
        now, to_come = self._clock(), self.total - self.done
        seconds, self._counted = now - self._counted, now
        for pace in (self._whole, self._paces.setdefault(self.stage, _Pace())):
            pace.games += games
            pace.seconds += seconds
        self.done += games
        self.expect(self.stage, self._to_come.get(self.stage, 0) - games)
        if self.done < self.total:  # else the bar would be full, with no room for a next stage
            left = self.seconds_left
            step = seconds / (seconds + left) if left else games / to_come
            self.share += (1 - self.share) * step

    def show(self, name: str, figure: str) -> None:
        self.figures[name] = figure
        while len(self.figures) > MOST_FIGURES:
            del self.figures[next(iter(self.figures))]
