"""Safe areas: water rises over a landscape. Into how many dry areas can it cut the land?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, Number, Role
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.flood import kernel
from gridjudge.text import Text

__all__ = ["frames", "solve"]

_MAX_SIDE = 4000


class _Flood(GridProblem):
    number = 2468
    title = Text("Safe areas", "안전 영역")
    aliases = ("safe area",)
    short_titles = ("safety area",)
    techniques = (Technique.COMPONENTS, Technique.BFS, Technique.BRUTE_FORCE)
    difficulty = 1
    tier = Tier.SILVER_1
    seconds = 1
    megabytes = 128
    layout = Layout(
        Line(Number("N", 2, 100, Role.SIDE, reach=(1, _MAX_SIDE))),
        Cells(1, 100, reach=(1, 10**6)),
        max_cells=_MAX_SIDE**2,
    )

    def by_rules(self, case: Case) -> int:
        from gridjudge.problems.flood import rules

        return rules.most_safe_areas(case.grid.lists())

    def by_kernel(self, case: Case) -> int:
        grid = self.admit(case).grid
        return max(kernel.areas_by_level(grid.cells, grid.rows))


PROBLEM = _Flood()


def solve(grid: GridLike) -> int:
    """The most dry areas that any water level leaves on a square grid of heights from 1."""
    return PROBLEM.answer(PROBLEM.case_from(grid))


def frames(grid: GridLike) -> Frames:
    """The dry start, each level that floods some cell, and then the best level once more.

    A flooded cell holds 0.
    """
    return PROBLEM.frames(PROBLEM.case_from(grid))
