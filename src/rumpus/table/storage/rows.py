"""A table's facts and steps as rows, and the checks that tell when a row is not as it was saved.

A table's `seal` is the sum of its steps' checksums. A step that is missing, extra or altered
changes the sum, and a move or an undo updates it without reading the other steps.
"""

import json
import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal
from zlib import crc32

from msgspec import convert
from msgspec.json import encode
from pydantic import TypeAdapter

from rumpus.table.model import Facts, Message, PlayedMove

COLUMNS = ("id", "game", "host_key", "status", "version", "restless", "updated", "deadline", "seal")
STEP = "number, version, entry, kind, timed, by_hand"
StepRow = tuple[int, int, str, str, int, int]


@dataclass
class _Ending:
    status: Literal["over"]
    winners: list[int]
    scores: list[int]
    reason: str
    text: str


_ENDING = TypeAdapter(_Ending)
CHAT = TypeAdapter(tuple[Message, ...])


def details_of(facts: Facts) -> str:
    details = {
        "seats": facts.seats,
        "settings": facts.settings,
        "awaited": facts.awaited,
        "outcome": facts.outcome,
        "rematch": facts.rematch,
    }
    return encode(details).decode()


def facts_checksum(facts: Facts, details: str) -> int:
    return checksum((facts.game, facts.status, facts.version, details))


def read_facts(row: Sequence[Any]) -> Facts:
    """`row` is `COLUMNS`, the details and the checksum.

    The checksum is not enough, since a row may have been damaged before it was first given one.
    """
    *columns, details, saved = row
    fields = json.loads(details) | dict(zip(COLUMNS, columns, strict=True))
    facts = convert(fields, Facts, strict=False)
    if facts_checksum(facts, details) != saved or not math.isfinite(facts.updated):
        raise ValueError("The table's row is not the one that was saved.")
    if facts.status == "over" or facts.outcome is not None:
        _ENDING.validate_python({**(facts.outcome or {}), "status": facts.status})
    if not facts.seats or not set(facts.awaited) <= set(range(len(facts.seats))):
        raise ValueError("A seat is missing.")
    return facts


def host_keys(host_key: object, details: bytes) -> list[str]:
    """The digests of the host's tokens, as far as a damaged row still shows them."""
    keys = [host_key]
    with suppress(ValueError, TypeError, KeyError):
        keys += [seat["key"] for seat in json.loads(details)["seats"] if seat["host"]]
    return [key for key in keys if isinstance(key, str) and key.isascii()]


def step_row(number: int, played: PlayedMove) -> StepRow:
    entry = encode(played.entry).decode()
    return number, played.version, entry, played.kind, int(played.timed), int(played.by_hand)


def checksum(row: Sequence[object]) -> int:
    return crc32(" ".join([f"{value}" for value in row]).encode())


def read_steps(rows: Sequence[Any], seal: int) -> list[PlayedMove]:
    if rows and rows[-1][0] != len(rows):
        raise ValueError(f"There are {len(rows)} steps, but the last is number {rows[-1][0]}.")
    if sum(map(checksum, rows)) != seal:
        raise ValueError(f"The {len(rows)} steps are not those that were saved.")
    entries = json.loads(f"[{','.join(row[2] for row in rows)}]")
    return [
        PlayedMove(version, entry, kind, bool(timed), bool(by_hand))
        for (_, version, _, kind, timed, by_hand), entry in zip(rows, entries, strict=True)
    ]
