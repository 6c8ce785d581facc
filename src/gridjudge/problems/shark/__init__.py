"""Baby shark: it swims to the nearest smaller fish, eats and grows. For how long does it hunt?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, Number, Role
from gridjudge.grid.limits import place
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.shark import rules
from gridjudge.problems.shark.rules import SHARK
from gridjudge.text import Text

__all__ = ["frames", "solve"]

MAX_FISH = 6
_MAX_SIDE = 200


def _not_one_shark(case: Case) -> Text | None:
    sharks = [index for index, value in enumerate(case.grid.cells) if value == SHARK]
    if len(sharks) == 1:
        return None
    if not sharks:
        return Text(
            "There is no shark: one cell must be 9.", "상어가 없습니다. 한 칸은 9여야 합니다."
        )
    return Text(
        "There must be one shark, but a second 9 is at {place}.",
        "상어는 한 마리여야 하는데 {place}에도 9가 있습니다.",
    ).format(place=place(case.grid, sharks[1]))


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
        Condition(
            Text("Exactly one cell is `9`.", "`9`는 정확히 한 칸에 있습니다."),
            _not_one_shark,
            essential=True,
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
