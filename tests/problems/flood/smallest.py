from gridjudge.grid.case import Case
from tests.problems.every_grid import grids


def every_input(layout, rows, columns):
    """Every order of the heights, ties included: no more matters to where the count first falls."""
    return map(Case.of, grids(range(1, rows * columns + 1), rows, columns))
