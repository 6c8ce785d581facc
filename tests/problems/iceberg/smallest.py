from itertools import combinations

from gridjudge.grid.geometry import sides
from gridjudge.model.figures import filled, framed
from gridjudge.problems.iceberg.rules import ice_in, melt


def no_iceberg_splits_after_the_tenth_year(claim, rows, columns):
    """Lower ice never outlasts higher ice, so the full block stands for every iceberg of its size.

    Two pieces need two cells that do not touch.
    """
    ice = ice_in(framed(filled(rows - 2, columns - 2, 10), 0))
    for _ in range(11):
        ice = melt(ice)
    assert all(first in sides(second) for first, second in combinations(ice, 2))


ARGUMENTS = {"ten-years-at-most": no_iceberg_splits_after_the_tenth_year}
