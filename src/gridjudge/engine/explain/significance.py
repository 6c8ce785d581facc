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


def explained(table: Table) -> float:
    """How much of the doubt about failing the condition removes, from 0 to 1.

    This is the uncertainty coefficient. It is 0 too if the condition makes failures rarer.
    """
    with_, failed_with, without, failed_without = table
    if failed_with * without <= failed_without * with_:
        return 0
    before = _entropy(failed_with + failed_without, with_ + without)
    return 1 - (_entropy(failed_with, with_) + _entropy(failed_without, without)) / before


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


def _entropy(failed: int, total: int) -> float:
    return -sum(part * log(part / total) for part in (failed, total - failed) if part)
