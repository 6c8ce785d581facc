"""Rolling a die: a die trades numbers with the cells that it rolls over. What is on top?"""

from collections.abc import Iterable

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, Number, Records, Role, sizes
from gridjudge.model.conditions import positions_hold
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.dice import rules
from gridjudge.text import Text

__all__ = ["frames", "solve"]

_MAX_CELLS = 10**7


def start_of(case: Case) -> tuple[int, int]:
    return case.numbers["x"], case.numbers["y"]


class _Dice(GridProblem):
    number = 14499
    title = Text("Rolling a die", "주사위 굴리기")
    short_titles = ("rolling dice", "roll dice", "dice roll", "dice rolling")
    similar_titles = ("주사위 굴리기 2",)
    techniques = (Technique.SIMULATION, Technique.DIRECTIONS)
    difficulty = 4
    tier = Tier.GOLD_4
    in_workbook = True
    seconds = 2
    megabytes = 512
    layout = Layout(
        Line(
            *sizes("N", "M", 1, 20, reach=(1, _MAX_CELLS)),
            Number("x", 0, 19, Role.ROW),
            Number("y", 0, 19, Role.COLUMN),
            Number("K", 1, 1000, Role.RECORDS, reach=(0, 500_000)),
        ),
        Cells(0, 9, reach=(0, 10**9)),
        Records(Number("direction", 1, 4), one_line=True),
        max_cells=_MAX_CELLS,
    )
    conditions = (
        positions_hold(
            0,
            layout,
            Text("The die starts on a cell that holds 0.", "주사위가 처음 놓인 칸의 값은 0입니다."),
        ),
    )

    def by_rules(self, case: Case) -> list[int]:
        commands = [command for (command,) in case.records]
        return rules.tops(case.grid.lists(), start_of(case), commands)


PROBLEM = _Dice()


def solve(grid: GridLike, x: int, y: int, commands: Iterable[int]) -> list[int]:
    """The top face after each roll, from row `x` and column `y`, both counted from 0.

    A command is 1 (east), 2 (west), 3 (north) or 4 (south). One that leads off the grid is skipped.
    """
    return PROBLEM.answer(PROBLEM.case_from(grid, commands, x=x, y=y))


def frames(grid: GridLike, x: int, y: int, commands: Iterable[int]) -> Frames:
    """The start, then each command, the skipped ones too."""
    return PROBLEM.frames(PROBLEM.case_from(grid, commands, x=x, y=y))
