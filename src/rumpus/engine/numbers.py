# rumpus: compiled
"""Writes an observation into packed memory, where a zero costs nothing."""

from array import array
from typing import final

from librt.vecs import vec
from mypy_extensions import i64


def zeros(size: int) -> "array[float]":
    return array("d", [0.0]) * size


@final
class Numbers:
    """A copy of `blank`, written over from the place `at` onward."""

    def __init__(self, blank: "array[float]", at: i64 = 0) -> None:
        self.values = vec[float](blank)
        self.at = at

    def add(self, number: float) -> None:
        self.values[self.at] = number
        self.at += 1

    def share(self, part: int, whole: int) -> None:
        """A fraction, which stops at 1."""
        self.add(float(part) / float(whole) if part < whole else 1.0)

    def flag(self, holds: bool) -> None:
        if holds:
            self.values[self.at] = 1.0
        self.at += 1

    def skip(self, count: i64) -> i64:
        """Leaves room for so many numbers, and gives the place of the first."""
        self.at += count
        return self.at - count
