"""Runs Python's full garbage collection when it holds up the fewest moves.

It stops the process while it looks at every open table: about half a second with 500 of them.
Left to itself, it would run several times a minute just when the server is busiest.
"""

import asyncio
import gc
import time
from collections.abc import Callable

NEVER = 1 << 30
QUIET_SECONDS = 5
LEAST_SECONDS = 60
MOST_SECONDS = 15 * 60


async def collect_when_quiet(changes: Callable[[], int]) -> None:
    """`changes` counts up while anyone is playing."""
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, NEVER)
    try:
        collected = time.monotonic()
        while True:
            before = changes()
            await asyncio.sleep(QUIET_SECONDS)
            due = LEAST_SECONDS if changes() == before else MOST_SECONDS
            if time.monotonic() - collected > due:
                gc.collect()
                collected = time.monotonic()
    finally:
        gc.set_threshold(young, middle, old)
