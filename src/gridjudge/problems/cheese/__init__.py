"""Cheese: the outside air melts it a layer an hour. How long does it last, and what goes last?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, sizes
from gridjudge.model.conditions import grid_holds
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.cheese import rules
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

_MAX_CELLS = 10**6
_CHEESE = Noun("cell of cheese", "치즈 칸", plural="cells of cheese")


class _Cheese(GridProblem):
    number = 2636
    title = Text("Cheese", "치즈")
    namesakes = ((2638, "치즈"), (27531, "치즈"))
    similar_titles = ("치즈버거", "콰트로치즈피자")
    techniques = (Technique.SIMULATION, Technique.BFS)
    difficulty = 3
    tier = Tier.GOLD_4
    seconds = 1
    megabytes = 128
    layout = Layout(
        Line(*sizes("R", "C", 3, 100, reach=(1, _MAX_CELLS))),
        Cells(0, 1, border=0),
        max_cells=_MAX_CELLS,
    )
    conditions = (grid_holds(_CHEESE, [rules.CHEESE], 1, None),)

    def by_rules(self, case: Case) -> list[int]:
        return list(rules.last_hour(case.grid.lists()))


PROBLEM = _Cheese()


def solve(grid: GridLike) -> tuple[int, int]:
    """The hours until the cheese (the 1s) is gone, and the cells that melt in the last of them.

    The border must be 0. Without any cheese the answer is (0, 0).
    """
    hours, cells = PROBLEM.answer(PROBLEM.case_from(grid))
    return hours, cells


def frames(grid: GridLike) -> Frames:
    """The start, then the board after each hour until the cheese is gone."""
    return PROBLEM.frames(PROBLEM.case_from(grid))
