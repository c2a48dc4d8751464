"""Every limit on what a client may ask for, and the meter that enforces the rates."""

import time
from typing import NamedTuple

from rumpus.table.refusals import TooFastError

NAME_LENGTH = 24
CHAT_LENGTH = 500
CHAT_KEPT = 100
BODY_BYTES = 64_000
UPLOAD_BYTES = 8_000_000
PICTURES_BYTES = 14_000_000  # a photograph, or two versions with all their pictures
MESSAGE_BYTES = 2_000
RECORD_MOVES = 20_000
UPLOADED_RECORDS = 500
TABLES_IN_PLAY = 1000
SOCKETS_PER_SEAT = 8
SPECTATORS = 100
CONNECTIONS = 10_000
WAITING_JOBS = 32
RECEIPTS_KEPT = 200_000

DAY = 24 * 60 * 60
IN_PLAY_SECONDS = DAY  # an unfinished table stops counting as in play when left for this long
RECEIPT_SECONDS = 7 * DAY
UPLOAD_SECONDS = 7 * DAY


class Rate(NamedTuple):
    what: str
    burst: int
    per_second: float


MOVES = Rate("moves", 1000, 100)
CHAT = Rate("chat messages", 10, 0.5)
SEATING = Rate("changes to this table", 60, 1)
HINTS = Rate("hints", 20, 1)
MESSAGES = Rate("messages", 20, 2)
NEW_TABLES = Rate("new tables", 600, 1)
CHECKS = Rate("checks of a set-up", 300, 10)
HEAVY = Rate("uploads and downloads", 120, 2)


def new_tables(most: int) -> Rate:
    """Whatever allowance the host gives an address, it comes back in the same time."""
    return Rate(NEW_TABLES.what, most, NEW_TABLES.per_second * most / NEW_TABLES.burst)


class Meter:
    """Token buckets by key. Each is kept as the moment at which it will be full again."""

    def __init__(self) -> None:
        self._full_at: dict[tuple[Rate, object], float] = {}
        self._tidy_above = 1000

    def spend(self, rate: Rate, key: object = None) -> None:
        now = time.monotonic()
        full_at = max(self._full_at.get((rate, key), now), now) + 1 / rate.per_second
        if (full_at - now) * rate.per_second > rate.burst + 0.001:
            raise TooFastError(f"Too many {rate.what} at once. Wait a moment and try again.")
        self._full_at[rate, key] = full_at
        if len(self._full_at) > self._tidy_above:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._tidy_above = 1000 + 2 * len(self._full_at)
