"""The rain spell: clouds drift, rain and form anew. How much water is left on the grid?"""

from collections.abc import Iterable

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, Number, Records, Role
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.clouds import rules
from gridjudge.text import Text

__all__ = ["frames", "solve"]

MAX_COMMANDS = MAX_WATER = 100
MAX_DISTANCE = 50
_MAX_SIDE = 200


class _Clouds(GridProblem):
    number = 21610
    title = Text("Rain spell", "마법사 상어와 비바라기")
    aliases = ("비바라기",)
    short_titles = ("상어와 비바라기", "상어 비바라기", "마법사 상어 비바라기")
    techniques = (Technique.SIMULATION, Technique.DIRECTIONS)
    difficulty = 3
    tier = Tier.GOLD_5
    in_workbook = True
    seconds = 1
    megabytes = 1024
    layout = Layout(
        Line(
            Number("N", 2, 50, Role.SIDE, reach=(2, _MAX_SIDE)),
            Number("M", 1, MAX_COMMANDS, Role.RECORDS, reach=(0, 1000)),
        ),
        Cells(0, MAX_WATER, reach=(0, 10**9)),
        Records(Number("d", 1, 8), Number("s", 1, MAX_DISTANCE, reach=(0, 10**9))),
        max_cells=_MAX_SIDE**2,
    )

    def by_rules(self, case: Case) -> int:
        return rules.water_left(case.grid.lists(), case.records)


PROBLEM = _Clouds()


def solve(grid: GridLike, commands: Iterable[tuple[int, int]]) -> int:
    """The water on a square grid after the last command.

    As in the input, a command is `(d, s)`: a direction, clockwise from 1 for left, and a distance.
    """
    return PROBLEM.answer(PROBLEM.case_from(grid, commands))


def frames(grid: GridLike, commands: Iterable[tuple[int, int]]) -> Frames:
    """The start, then the water after each command. The clouds are marks."""
    return PROBLEM.frames(PROBLEM.case_from(grid, commands))
