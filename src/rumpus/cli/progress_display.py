"""A run's progress on standard error: one bar for a terminal, and a few lines for a pipe."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from rich.console import RenderableType

    from rumpus.lab.running.progress import Progress

REDRAW_SECONDS = 0.1
BAR_WIDTH = 24
LEAST_PAUSE, MOST_PAUSE = 1, 60  # seconds between lines
PAUSE_GROWTH = 0.5  # of the time so far


def printable(text: str, stream: TextIO) -> str:
    """Without the characters that the stream's encoding lacks."""
    encoding = stream.encoding or "utf-8"
    if encoding.lower().startswith("utf"):
        return text
    return text.replace("−", "-").replace("–", "-").encode(encoding, "replace").decode(encoding)


@contextmanager
def displayed() -> Iterator[Callable[["Progress"], None]]:
    """What to call, as often as you like, with the progress."""
    if not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        yield Lines(sys.stderr).write
        return

    from rich.console import Console
    from rich.live import Live

    drawn = 0.0

    def draw(progress: "Progress") -> None:
        nonlocal drawn
        if time.monotonic() - drawn >= REDRAW_SECONDS:
            drawn = time.monotonic()
            live.update(_picture(progress), refresh=True)

    # It is redrawn by hand, because a second thread would keep the workers from being forked.
    console = Console(stderr=True)
    with Live(console=console, auto_refresh=False, transient=True, redirect_stdout=False) as live:
        yield draw


def _picture(progress: "Progress") -> "RenderableType":
    from rich.console import Group
    from rich.progress_bar import ProgressBar
    from rich.table import Table
    from rich.text import Text

    def line(text: str, style: str = "") -> Text:
        return Text(printable(text, sys.stderr), style, no_wrap=True, overflow="crop")

    bar = Table.grid(padding=(0, 1))
    bar.add_row(ProgressBar(1, progress.share, BAR_WIDTH), line(_status(progress)))
    figures = [line(f"  {name}: {figure}") for name, figure in progress.figures.items()]
    return Group(bar, *([line("So far", "dim"), *figures] if figures else []))


def _status(progress: "Progress") -> str:
    reached = ", ".join(filter(None, [f"{int(progress.share * 100)}%", progress.time_left]))
    return f"{progress.stage}: {reached}"


class Lines:
    """Ever rarer as a run goes on, and none for a run that is over at once."""

    def __init__(self, stream: TextIO, clock: Callable[[], float] = time.monotonic) -> None:
        self.stream = stream
        self.clock = clock
        self.began = self.written = clock()
        self.stage = ""
        self.figures: dict[str, str] = {}

    def write(self, progress: "Progress") -> None:
        now = self.clock()
        pause = min(PAUSE_GROWTH * (now - self.began), MOST_PAUSE)
        if progress.stage != self.stage:
            pause /= 4
        if now - self.written < max(pause, LEAST_PAUSE):
            return
        news = [
            f"{name}: {figure}"
            for name, figure in progress.figures.items()
            if self.figures.get(name) != figure
        ]
        self.written, self.stage, self.figures = now, progress.stage, dict(progress.figures)
        text = _status(progress) + (f". So far: {'; '.join(news)}" if news else "")
        with suppress(OSError):  # the run is worth more than a reader who has gone
            print(printable(" ".join(text.split()), self.stream), file=self.stream, flush=True)
