"""Ramps: each row and column is a road with steps in it. How many can be made passable?"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from gridjudge.grid.case import Argument, Case, GridLike
from gridjudge.grid.layout import INT32, Cells, Layout, Line, Number, Role
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.ramps import kernel
from gridjudge.text import Text, verbatim

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["frames", "passable", "roads", "solve"]


def _ramp_longer_than_road(case: Case) -> Text | None:
    length, side = case.numbers["L"], case.grid.rows
    if length <= side:
        return None
    return Text(
        f"The header has N = {side} and L = {length}, but L must not exceed N.",
        f"L은 N보다 클 수 없는데 첫 줄이 N = {side}, L = {length}입니다.",
    )


def _blocked_roads(case: Case) -> tuple[memoryview, memoryview] | None:
    return kernel.blocked_roads(case.grid.cells, case.grid.columns, case.numbers["L"])


class _Ramps(GridProblem):
    number = 14890
    title = Text("Ramps", "경사로")
    techniques = (Technique.SCANNING,)
    difficulty = 6
    tier = Tier.GOLD_3
    in_workbook = True
    seconds = 2
    megabytes = 512
    layout = Layout(
        Line(
            Number("N", 2, 100, Role.SIDE, reach=(1, 10_000)),
            Number("L", 1, 100, reach=(1, INT32[1]), argument="length"),
        ),
        Cells(1, 10, reach=(0, INT32[1])),
        any_rectangle=True,
    )
    conditions = (Condition(verbatim("L ≤ N"), _ramp_longer_than_road),)

    def by_rules(self, case: Case) -> int:
        from gridjudge.problems.ramps import rules

        return rules.passable_roads(case.grid.lists(), case.numbers["L"])

    def by_kernel(self, case: Case) -> int | None:
        blocked = _blocked_roads(case)
        return sum(bytes(roads).count(0) for roads in blocked) if blocked else None


PROBLEM = _Ramps()


def solve(grid: GridLike, length: int) -> int:
    """How many rows and columns are passable with ramps of `length` cells."""
    return PROBLEM.answer(PROBLEM.case_from(grid, L=length))


def roads(grid: GridLike, length: int) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Whether each row, and each column, is passable with ramps of `length` cells."""
    import numpy as np

    case = PROBLEM.case_from(grid, L=length)
    rows, columns = _blocked_roads(case) or PROBLEM.refuse(case)
    return np.logical_not(rows), np.logical_not(columns)


def passable(road: Sequence[int] | NDArray[np.integer[Any]], length: int) -> bool:
    """Whether one road is passable with ramps of `length` cells."""
    from gridjudge.grid.arguments import as_number
    from gridjudge.grid.arrays import as_road

    with Argument("road", road) as origin:
        grid = as_road(road, PROBLEM.layout)
    (number,) = PROBLEM.layout.with_role(Role.PARAMETER)
    case = Case(grid, {"L": as_number(length, number)}, origin=origin)
    rows, _ = _blocked_roads(case) or PROBLEM.refuse(case)
    return not rows[0]


def frames(grid: GridLike, length: int) -> Frames:
    """The start, then one road a step: the rows, then the columns."""
    return PROBLEM.frames(PROBLEM.case_from(grid, L=length))
