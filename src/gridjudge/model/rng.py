"""Random choices that are the same on every platform and every version of Python.

Python promises that only for `random.random()`, so everything here is built from it. For the same
reason a shape must not depend on the order of a set, or on `math.sin` and its kin.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from gridjudge.grid.case import Rows
from gridjudge.grid.geometry import Cell

Item = TypeVar("Item")


class Rng:
    def __init__(self, *seed: object) -> None:
        self.fraction = Random("/".join(map(str, seed))).random

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def between(self, low: int, high: int) -> int:
        """Any of `low..high`, both included."""
        return low + int(self.fraction() * (high - low + 1))

    def log_uniform(self, low: int, high: int) -> int:
        """Any of `low..high`, with each order of magnitude about as likely as the next."""
        width = 1 << self.between(0, (high - low).bit_length())
        return self.between(low, min(high, low + width))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.fraction() * len(items))]

    def cell(self, rows: int, columns: int) -> Cell:
        return self.between(0, rows - 1), self.between(0, columns - 1)

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        fraction = self.fraction
        return sorted(items, key=lambda _: fraction())

    def subrange(self, low: int, high: int) -> tuple[int, int]:
        """A part of `low..high` to draw values from: all of it, either end, or a narrow band."""
        width = self.log_uniform(min(1, high - low), high - low)
        start = self.pick((low, low, high - width, self.between(low, high - width)))
        return (low, high) if self.chance(0.25) else (start, start + width)

    def grid(self, rows: int, columns: int, low: int, high: int) -> Rows:
        fraction, choices = self.fraction, high - low + 1
        return [[low + int(fraction() * choices) for _ in range(columns)] for _ in range(rows)]

    def sparse_grid(self, rows: int, columns: int, density: float, value: int = 1) -> Rows:
        """A grid of 0s in which each cell is `value` with probability `density`."""
        fraction = self.fraction
        return [[value if fraction() < density else 0 for _ in range(columns)] for _ in range(rows)]
