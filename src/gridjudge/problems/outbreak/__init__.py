"""Laboratory 3: which M of the dormant viruses, once woken, fill the empty cells soonest?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, Number, Role
from gridjudge.model.conditions import grid_holds
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.outbreak import rules
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

MAX_VIRUSES = 10
_MAX_SIDE = 200
_VIRUS = Noun("virus", "바이러스", plural="viruses")


def lab_of(case: Case) -> rules.Lab:
    return rules.lab_in(case.grid.lists(), case.numbers["M"])


class _Outbreak(GridProblem):
    number = 17142
    title = Text("Laboratory 3", "연구소 3")
    short_titles = ("lab 3",)
    techniques = (Technique.BRUTE_FORCE, Technique.BFS)
    difficulty = 6
    tier = Tier.GOLD_3
    in_workbook = True
    seconds = 0.25
    megabytes = 512
    layout = Layout(
        Line(
            Number("N", 4, 50, Role.SIDE, reach=(1, _MAX_SIDE)),
            Number("M", 1, MAX_VIRUSES, argument="active"),
        ),
        Cells(0, 2),
        max_cells=_MAX_SIDE**2,
    )
    conditions = (grid_holds(_VIRUS, [rules.VIRUS], "M", MAX_VIRUSES, essential=True),)

    def by_rules(self, case: Case) -> int:
        return rules.earliest_finish(lab_of(case))


PROBLEM = _Outbreak()


def solve(grid: GridLike, active: int) -> int:
    """The fewest seconds in which `active` chosen viruses fill the empty cells; -1 for never.

    The grid is square: 0 is empty, 1 a wall and 2 a virus.
    """
    return PROBLEM.answer(PROBLEM.case_from(grid, M=active))


def frames(grid: GridLike, active: int) -> Frames:
    """The start, a best choice, each second, then the end. An active virus is 3."""
    return PROBLEM.frames(PROBLEM.case_from(grid, M=active))
