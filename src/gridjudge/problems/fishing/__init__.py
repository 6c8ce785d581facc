"""The fishing king: an angler walks along a sea of bouncing sharks. How much does he catch?"""

from collections.abc import Iterable

from gridjudge.grid.case import Case, Record
from gridjudge.grid.layout import Layout, Line, Number, Records, Role, Unique
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.fishing import rules
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

MAX_SPEED, MAX_SIZE = 1000, 10_000
SHARK = Noun("shark", "상어", "마리")


def game_of(case: Case) -> tuple[rules.Sea, rules.Extent]:
    """The sea and its extent, as the rules take them."""
    sea = {
        (row - 1, column - 1): rules.Shark(size, speed, rules.HEADINGS[direction])
        for row, column, speed, direction, size in case.records
    }
    return sea, case.grid[:2]


class _Fishing(GridProblem):
    number = 17143
    title = Text("The fishing king", "낚시왕")
    short_titles = ("fishing king",)
    techniques = (Technique.SIMULATION, Technique.DIRECTIONS)
    difficulty = 9
    tier = Tier.GOLD_1
    in_workbook = True
    seconds = 1
    megabytes = 512
    layout = Layout(
        Line(
            Number("R", 2, 100, Role.ROWS, argument="rows", reach=(2, 300)),
            Number("C", 2, 100, Role.COLUMNS, argument="columns", reach=(2, 300)),
            Number("M", 0, 100 * 100, Role.RECORDS, reach=(0, 20_000)),
        ),
        Records(
            Number("r", 1, 100, Role.ROW),
            Number("c", 1, 100, Role.COLUMN),
            Number("s", 0, MAX_SPEED, reach=(0, 10**9)),
            Number("d", 1, 4),
            Number("z", 1, MAX_SIZE, reach=(1, 10**9)),
            noun=SHARK,
            unique=(Unique("r", "c", essential=True), Unique("z", essential=True)),
        ),
        max_cells=300**2,
    )

    def by_rules(self, case: Case) -> int:
        return rules.total_catch(*game_of(case))


PROBLEM = _Fishing()


def solve(rows: int, columns: int, sharks: Iterable[Record]) -> int:
    """The sum of the sizes caught.

    As in the input, a shark is `(row, column, speed, direction, size)`, with its cell counted from
    1. A direction is 1 (up), 2 (down), 3 (right) or 4 (left).
    """
    return PROBLEM.answer(PROBLEM.case_from(None, sharks, R=rows, C=columns))


def frames(rows: int, columns: int, sharks: Iterable[Record]) -> Frames:
    """The start, then each catch and each swim in turn. A cell is its shark's size, or 0."""
    return PROBLEM.frames(PROBLEM.case_from(None, sharks, R=rows, C=columns))
