"""Robot vacuum: it turns left towards dirt and backs out of dead ends. How much does it clean?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.geometry import CLOCKWISE, Cell, cells_with
from gridjudge.grid.layout import Cells, Layout, Line, Number, Role, sizes
from gridjudge.model.conditions import positions_hold
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.vacuum import rules
from gridjudge.problems.vacuum.rules import Robot
from gridjudge.text import Text

__all__ = ["frames", "solve"]

FLOOR, WALL = 0, 1


def robot_and_floor(case: Case) -> tuple[Robot, set[Cell]]:
    """The robot and the floor, as the rules take them."""
    robot = Robot((case.numbers["r"], case.numbers["c"]), CLOCKWISE[case.numbers["d"]])
    return robot, cells_with(FLOOR, case.grid.lists())


class _Vacuum(GridProblem):
    number = 14503
    title = Text("Robot vacuum", "로봇 청소기")
    short_titles = ("robot cleaner", "robot vacuum cleaner")
    namesakes = ((4991, "로봇 청소기"),)
    similar_titles = ("현이의 로봇 청소기",)
    techniques = (Technique.SIMULATION, Technique.DIRECTIONS)
    difficulty = 3
    tier = Tier.GOLD_5
    in_workbook = True
    seconds = 2
    megabytes = 512
    layout = Layout(
        Line(*sizes("N", "M", 3, 50, reach=(3, 1000))),
        Line(Number("r", 0, 49, Role.ROW), Number("c", 0, 49, Role.COLUMN), Number("d", 0, 3)),
        Cells(FLOOR, WALL, border=WALL),
        max_cells=10**6,
    )
    conditions = (
        positions_hold(
            FLOOR,
            layout,
            Text("The robot starts on floor.", "로봇이 처음 놓인 칸은 빈칸입니다."),
            essential=True,
        ),
    )

    def by_rules(self, case: Case) -> int:
        return rules.cells_cleaned(*robot_and_floor(case))


PROBLEM = _Vacuum()


def solve(grid: GridLike, r: int, c: int, d: int) -> int:
    """How many cells the robot cleans from row `r` and column `c`, both counted from 0.

    A cell is 0 (floor) or 1 (wall). The heading `d` is 0 (up), 1 (right), 2 (down) or 3 (left).
    """
    return PROBLEM.answer(PROBLEM.case_from(grid, r=r, c=c, d=d))


def frames(grid: GridLike, r: int, c: int, d: int) -> Frames:
    """The start, each move, and the halt. A cell that has been cleaned holds 2."""
    return PROBLEM.frames(PROBLEM.case_from(grid, r=r, c=c, d=d))
