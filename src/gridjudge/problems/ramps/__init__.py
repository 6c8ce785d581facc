"""Ramps: each row and column is a road with steps in it. How many can be made passable?"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from gridjudge.errors import InputError
from gridjudge.grid.case import Case, Grid, GridLike
from gridjudge.grid.layout import INT32, Cells, Layout, Line, Number, Role
from gridjudge.grid.limits import cell_faults
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique
from gridjudge.problems.ramps import kernel
from gridjudge.text import Text, verbatim

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["frames", "passable", "solve"]


def _ramp_longer_than_road(case: Case) -> Text | None:
    length, side = case.numbers["L"], case.grid.rows
    if length <= side:
        return None
    return Text(
        f"The header has N = {side} and L = {length}, but L must not exceed N.",
        f"L은 N보다 클 수 없는데 첫 줄이 N = {side}, L = {length}입니다.",
    )


class _Ramps(GridProblem):
    number = 14890
    title = Text("Ramps", "경사로")
    techniques = (Technique.SCANNING,)
    difficulty = 6
    seconds = 2
    megabytes = 512
    layout = Layout(
        Line(
            Number("N", 2, 100, Role.SIDE, reach=(1, 10_000)),
            Number("L", 1, 100, reach=(1, INT32[1])),
        ),
        Cells(1, 10, reach=(0, INT32[1])),
    )
    conditions = (Condition(verbatim("L ≤ N"), _ramp_longer_than_road),)

    def by_rules(self, case: Case) -> int:
        from gridjudge.problems.ramps import rules

        return rules.passable_roads(case.grid.lists(), case.numbers["L"])

    def by_kernel(self, case: Case) -> int | None:
        return kernel.passable_roads(case.grid.cells, case.grid.rows, case.numbers["L"])


PROBLEM = _Ramps()


def solve(grid: GridLike, length: int) -> int:
    """How many rows and columns are passable with ramps of `length` cells."""
    return cast(int, PROBLEM.answer(PROBLEM.case_from(grid, L=length)))


def passable(road: Sequence[int] | NDArray[np.integer[Any]], length: int) -> bool:
    """Whether one road is passable with ramps of `length` cells."""
    from gridjudge.grid.arrays import as_integer, as_row

    heights, length = memoryview(as_row(road)), as_integer(length, "L")
    # The header is that of any grid, so one of a single cell stands in.
    PROBLEM.admit(Case.of([[0]], L=length))
    for fault in cell_faults(Grid(1, len(heights), heights), PROBLEM.layout.cells, judge=False):
        raise InputError(fault)
    return kernel.is_passable(heights, length)


def frames(grid: GridLike, length: int) -> Frames:
    """The start, then one road a step: the rows, then the columns."""
    return PROBLEM.frames(PROBLEM.case_from(grid, L=length))
