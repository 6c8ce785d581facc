"""Gears: four magnetic gears drag one another round. Which poles end up on top?"""

from collections.abc import Iterable, Sequence

from gridjudge.grid.case import Case
from gridjudge.grid.layout import Cells, Layout, Line, Number, Records, Role
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.gears import rules
from gridjudge.text import Text

__all__ = ["frames", "solve"]

GEARS, TEETH = 4, 8
MAX_COMMANDS = 100


def game_of(case: Case) -> tuple[list[rules.Gear], list[rules.Command]]:
    """The gears and the commands, as the rules take them."""
    return case.grid.lists(), [(number - 1, direction) for number, direction in case.records]


class _Gears(GridProblem):
    number = 14891
    title = Text("Gears", "톱니바퀴")
    similar_titles = ("톱니바퀴 (2)",)
    techniques = (Technique.SIMULATION,)
    difficulty = 3
    tier = Tier.GOLD_5
    in_workbook = True
    seconds = 2
    megabytes = 512
    layout = Layout(
        Cells(0, 1, alphabet="01"),
        Line(Number("K", 1, MAX_COMMANDS, Role.RECORDS, reach=(0, 100_000))),
        Records(Number("gear", 1, GEARS), Number("direction", -1, 1, allowed=(-1, 1))),
        size=(GEARS, TEETH),
    )

    def by_rules(self, case: Case) -> int:
        return rules.final_score(*game_of(case))


PROBLEM = _Gears()


def solve(board: Sequence[str], commands: Iterable[tuple[int, int]]) -> int:
    """The score after the last command.

    As in the input, `board` is four strings of eight digits, and a command is `(gear, direction)`:
    a gear from 1 to 4, and 1 for clockwise or -1 for anticlockwise.
    """
    return PROBLEM.answer(PROBLEM.case_from(board, commands))


def frames(board: Sequence[str], commands: Iterable[tuple[int, int]]) -> Frames:
    """The start, then each command. A row is a gear's teeth, clockwise from the top."""
    return PROBLEM.frames(PROBLEM.case_from(board, commands))
