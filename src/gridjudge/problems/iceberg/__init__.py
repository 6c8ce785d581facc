"""Iceberg: ice melts from its shores. In which year does it first break apart?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import MAX_CELLS, Cells, Layout, Line, sizes
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.iceberg import kernel
from gridjudge.text import Text

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["frames", "melt", "solve"]

MAX_ICE = 10_000


def _several_pieces(case: Case) -> Text | None:
    from gridjudge.grid.union_find import first_cut_off

    cell = first_cut_off(case.grid.cells, case.grid.columns)
    if cell < 0:
        return None
    row, column = divmod(cell, case.grid.columns)
    return Text(
        f"The ice must start as one piece, but row {row + 1}, column {column + 1} is cut off.",
        f"빙산은 처음에 한 덩어리여야 하는데 {row + 1}행 {column + 1}열이 떨어져 있습니다.",
    )


def _too_much_or_no_ice(case: Case) -> Text | None:
    ice = kernel.count_ice(case.grid.cells)
    if 1 <= ice <= MAX_ICE:
        return None
    return Text(
        f"{ice:,} cells are ice, but there must be 1 to {MAX_ICE:,}.",
        f"얼음 칸은 1개 이상 {MAX_ICE:,}개 이하여야 하는데 {ice:,}개입니다.",
    )


class _Iceberg(GridProblem):
    number = 2573
    title = Text("Iceberg", "빙산")
    techniques = (Technique.SIMULATION, Technique.COMPONENTS)
    difficulty = 4
    tier = Tier.GOLD_4
    seconds = 1
    megabytes = 256
    layout = Layout(
        Line(*sizes("N", "M", 3, 300, reach=(1, MAX_CELLS))),
        Cells(0, 10, reach=(0, kernel.MAX_HEIGHT), border=0),
    )
    conditions = (
        Condition(
            Text(
                f"1 to {MAX_ICE:,} cells are ice.",
                f"얼음 칸은 1개 이상 {MAX_ICE:,}개 이하입니다.",
            ),
            _too_much_or_no_ice,
        ),
        Condition(
            Text("The ice starts as one piece.", "처음에 빙산은 한 덩어리입니다."),
            _several_pieces,
            essential=True,
        ),
    )

    def by_rules(self, case: Case) -> int:
        from gridjudge.problems.iceberg import rules

        return rules.year_of_split(case.grid.lists())

    def by_kernel(self, case: Case) -> int | None:
        return kernel.year_of_split(case.grid.cells, case.grid.columns)


PROBLEM = _Iceberg()


def solve(grid: GridLike) -> int:
    """The first year that leaves two or more pieces; 0 if the ice melts away whole."""
    return PROBLEM.answer(PROBLEM.case_from(grid))


def melt(grid: GridLike, years: int) -> NDArray[np.int32]:
    """The heights after that many years. The ice may be in any number of pieces, at any time."""
    from gridjudge.grid.arguments import as_count
    from gridjudge.grid.arrays import as_array

    case = PROBLEM.case_from(grid)
    heights = kernel.melted(case.grid.cells, case.grid.columns, as_count(years, "years"))
    return as_array(case.grid._replace(cells=heights or PROBLEM.refuse(case)))


def frames(grid: GridLike) -> Frames:
    """The start, then each year until the ice splits or is gone."""
    return PROBLEM.frames(PROBLEM.case_from(grid))
