"""Baby shark: it swims to the nearest smaller fish, eats and grows. For how long does it hunt?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, Number, Role
from gridjudge.model.conditions import grid_holds
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.shark import rules
from gridjudge.problems.shark.rules import SHARK
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

MAX_FISH = 6
_MAX_SIDE = 200


class _Shark(GridProblem):
    number = 16236
    title = Text("Baby shark", "아기 상어")
    similar_titles = ("아기 상어 2",)
    techniques = (Technique.SIMULATION, Technique.BFS)
    difficulty = 7
    tier = Tier.GOLD_3
    in_workbook = True
    seconds = 2
    megabytes = 512
    layout = Layout(
        Line(Number("N", 2, 20, Role.SIDE, reach=(1, _MAX_SIDE))),
        Cells(0, SHARK, allowed=(*range(MAX_FISH + 1), SHARK)),
        max_cells=_MAX_SIDE**2,
    )
    conditions = (
        grid_holds(
            Noun("shark (9)", "상어(9)", plural="sharks (9)"), [SHARK], 1, 1, essential=True
        ),
    )

    def by_rules(self, case: Case) -> int:
        return rules.seconds_of_hunting(case.grid.lists())


PROBLEM = _Shark()


def solve(grid: GridLike) -> int:
    """The seconds until the last meal. The grid is square: 0 water, 1 to 6 a fish, 9 the shark."""
    return PROBLEM.answer(PROBLEM.case_from(grid))


def frames(grid: GridLike) -> Frames:
    """The start, then the sea after each meal. The grid holds the fish; the shark is a mark."""
    return PROBLEM.frames(PROBLEM.case_from(grid))
