"""Tornado: it spirals out over a field of sand and scatters it. How much leaves the field?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, Number, Role
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.tornado import kernel
from gridjudge.text import Text

__all__ = ["frames", "solve"]


def _sand_at_centre(case: Case) -> Text | None:
    sand, middle = case.grid.cells[len(case.grid.cells) // 2], case.grid.rows // 2 + 1
    if not sand:
        return None
    return Text(
        f"The centre (row {middle}, column {middle}) must hold 0, but holds {sand:,}.",
        f"가운데 칸({middle}행 {middle}열)의 값은 0이어야 하는데 {sand:,}입니다.",
    )


class _Tornado(GridProblem):
    number = 20057
    title = Text("Tornado", "마법사 상어와 토네이도")
    aliases = ("토네이도",)
    short_titles = (
        "상어와 토네이도",
        "상어 토네이도",
        "마법사 상어 토네이도",
        "마법사 토네이도",
        "shark tornado",
        "wizard shark tornado",
        "wizard shark and tornado",
    )
    techniques = (Technique.SIMULATION, Technique.DIRECTIONS)
    difficulty = 8
    tier = Tier.GOLD_3
    in_workbook = True
    seconds = 1
    megabytes = 512
    layout = Layout(
        Line(Number("N", 3, 499, Role.SIDE, reach=(1, 9999), odd=True)),
        Cells(0, 1000, reach=(0, 10**9)),
    )
    conditions = (
        Condition(Text("The centre holds 0.", "가운데 칸의 값은 0입니다."), _sand_at_centre),
    )

    def by_rules(self, case: Case) -> int:
        from gridjudge.problems.tornado import rules

        return rules.sand_lost(case.grid.lists())

    def by_kernel(self, case: Case) -> int:
        return kernel.sand_lost(self.admit(case).grid.cells, case.grid.rows)


PROBLEM = _Tornado()


def solve(grid: GridLike) -> int:
    """How much sand is blown off a square grid whose side is odd."""
    return PROBLEM.answer(PROBLEM.case_from(grid))


def frames(grid: GridLike) -> Frames:
    """The sand at the start, and after each move of the tornado."""
    return PROBLEM.frames(PROBLEM.case_from(grid))
