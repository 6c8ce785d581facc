"""Balls on a chessboard: every ball rolls to its lowest neighbour. Where do they come to rest?"""

from __future__ import annotations

from operator import indexOf
from typing import TYPE_CHECKING, cast

from gridjudge.grid.case import Case, Grid, GridLike
from gridjudge.grid.layout import INT32, MAX_CELLS, Cells, Layout, Line, sizes
from gridjudge.grid.limits import place
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique
from gridjudge.problems.balls import kernel
from gridjudge.text import Text

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["frames", "solve"]


def _equal_cells(case: Case) -> Text | None:
    grid = case.grid
    second = kernel.first_repeat(grid.cells)
    if second < 0:
        return None
    value = grid.cells[second]
    first = indexOf(grid.cells, value)
    return Text(
        "All cells must differ, but {first} and {second} both hold the same number.",
        "수는 모두 달라야 하는데 {first}과 {second}의 값이 같습니다.",
    ).format(first=place(grid, first), second=place(grid, second))


class _Balls(GridProblem):
    number = 16957
    title = Text("Balls on a chessboard", "체스판 위의 공")
    short_titles = ("체스판 공", "chessboard balls")
    techniques = (Technique.MEMOISATION, Technique.UNION_FIND)
    difficulty = 6
    seconds = 2
    megabytes = 512
    layout = Layout(
        Line(*sizes("R", "C", 1, 500, reach=(1, MAX_CELLS))),
        Cells(0, 300_000, reach=INT32),
    )
    conditions = (
        Condition(
            Text("No two cells are equal.", "칸에 적힌 수는 모두 다릅니다."),
            _equal_cells,
            essential=True,
        ),
    )

    def by_rules(self, case: Case) -> Grid:
        from gridjudge.problems.balls import rules

        return Grid.of(rules.balls_at_rest(case.grid.lists()))

    def by_kernel(self, case: Case) -> Grid | None:
        rows, columns, cells = case.grid
        if kernel.first_repeat(cells) >= 0:
            return None
        return Grid(rows, columns, kernel.balls_at_rest(cells, columns))


PROBLEM = _Balls()


def _case_from(grid: GridLike) -> Case:
    from gridjudge.grid.arrays import as_grid

    return Case(as_grid(grid, PROBLEM.layout, order_only=True), {})


def solve(grid: GridLike) -> NDArray[np.int32]:
    """How many balls end on each cell."""
    from gridjudge.grid.arrays import as_array

    return as_array(cast(Grid, PROBLEM.answer(_case_from(grid))))


def frames(grid: GridLike) -> Frames:
    """The balls on each cell: at the start, then each time that they have all rolled one cell."""
    return PROBLEM.frames(_case_from(grid))
