from itertools import combinations, permutations

from gridjudge.grid.case import Case
from tests.problems.every_grid import in_rows


def every_input(layout, rows, columns):
    """Every order of the cells. Beyond that, models care only whether a value is 0 or large."""
    for values in combinations((0, 1, 2, 3, 299_998, 299_999, 300_000), rows * columns):
        yield from (Case.of(in_rows(order, columns)) for order in permutations(values))
