"""Tomatoes: ripeness spreads from neighbour to neighbour. How many days until all are ripe?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import MAX_CELLS, Cells, Layout, Line, Number, Role
from gridjudge.model.conditions import grid_holds
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.tomatoes import kernel
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]


class _Tomatoes(GridProblem):
    number = 7576
    title = Text("Tomatoes", "토마토")
    aliases = ("tomato",)
    namesakes = ((7569, "토마토"),)
    similar_titles = ("하이퍼 토마토", "딸기와 토마토", "링크 컷 토마토")
    techniques = (Technique.BFS, Technique.QUEUE)
    difficulty = 2
    tier = Tier.GOLD_5
    seconds = 1
    megabytes = 256
    layout = Layout(
        Line(
            Number("M", 2, 1000, Role.COLUMNS, reach=(1, MAX_CELLS)),
            Number("N", 2, 1000, Role.ROWS, reach=(1, MAX_CELLS)),
        ),
        Cells(-1, 1),
    )
    conditions = (grid_holds(Noun("tomato", "토마토", plural="tomatoes"), (0, 1), 1, None),)

    def by_rules(self, case: Case) -> int:
        from gridjudge.problems.tomatoes import rules

        return rules.days_to_ripen(case.grid.lists())

    def by_kernel(self, case: Case) -> int:
        rows, columns, cells = self.admit(case).grid
        return kernel.days_to_ripen(cells, rows, columns)


PROBLEM = _Tomatoes()


def solve(grid: GridLike) -> int:
    """The days until no tomato is unripe, or -1 for never. Cells: 1 ripe, 0 unripe, -1 vacant."""
    return PROBLEM.answer(PROBLEM.case_from(grid))


def frames(grid: GridLike) -> Frames:
    """The start, then the box after each day on which some tomato ripens."""
    return PROBLEM.frames(PROBLEM.case_from(grid))
