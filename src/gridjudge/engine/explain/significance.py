"""Whether a condition tells failures from passes: by how much, and whether chance could do it.

A set of samples is an integer with a bit for each, because some hundreds of conditions are counted.
"""

from collections.abc import Iterable
from math import comb, log
from typing import NamedTuple


class Table(NamedTuple):
    """How many samples there are with a condition and without it, and how many of those failed."""

    with_: int
    failed_with: int
    without: int
    failed_without: int

    @staticmethod
    def of(holding: int, failing: int, among: int) -> "Table":
        inside, outside = among & holding, among & ~holding
        return Table(*map(int.bit_count, (inside, inside & failing, outside, outside & failing)))


def parted(groups: list[int], sets: Iterable[int]) -> list[int]:
    """The groups, each split into what is inside and what is outside each of the sets."""
    for each in sets:
        groups = [part for group in groups for part in (group & each, group & ~each) if part]
    return groups


def doubt(failing: int, groups: Iterable[int]) -> float:
    """The entropy of which samples fail, for one who knows each sample's group."""
    parts = ((part, group) for group in groups for part in parted([group], [failing]))
    return sum(
        part.bit_count() * log(group.bit_count() / part.bit_count()) for part, group in parts
    )


def chance(tables: Iterable[Table]) -> float:
    """How likely so many failures are to have the condition, if in each table they fall at random.

    This is Fisher's exact test, one-sided, over strata: a table's samples are compared only with
    each other.
    """
    surplus = {0: 1.0}  # How likely each difference from the count that was seen is.
    for table in tables:
        possible = _hypergeometric(table)
        before, surplus = surplus, {}
        for failed_with, probability in possible.items():
            for total, so_far in before.items():
                key = total + failed_with - table.failed_with
                surplus[key] = surplus.get(key, 0) + so_far * probability
    return sum(probability for total, probability in surplus.items() if total >= 0)


def _hypergeometric(table: Table) -> dict[int, float]:
    """How likely each value of `failed_with` is, given the table's totals."""
    failed = table.failed_with + table.failed_without
    ways = comb(table.with_ + table.without, failed)
    return {
        inside: comb(table.with_, inside) * comb(table.without, failed - inside) / ways
        for inside in range(max(0, failed - table.without), min(failed, table.with_) + 1)
    }
