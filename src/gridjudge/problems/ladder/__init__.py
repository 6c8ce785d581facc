"""Rigging the ladder: how few new rungs bring every walker back to its own line?"""

from collections.abc import Iterable

from gridjudge.grid.case import Case
from gridjudge.grid.layout import Layout, Line, Number, Records, Role, Unique
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.ladder import rules
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

RUNG = Noun("rung", "가로선")


def ladder_of(case: Case) -> rules.Ladder:
    rows, lines, _ = case.grid
    return rules.Ladder(rows, lines, {(row - 1, line - 1) for row, line in case.records})


def _rungs_touch(case: Case) -> Text | None:
    numbers = {rung: number for number, rung in enumerate(case.records, 1)}
    for (row, line), number in numbers.items():
        if other := numbers.get((row, line + 1)):
            return Text(
                f"Rungs {number} and {other} touch: both meet line {line + 1} in row {row}.",
                f"{number}, {other}번째 가로선이 {row}행 {line + 1}번 세로선에서 맞닿습니다.",
            )
    return None


class _Ladder(GridProblem):
    number = 15684
    title = Text("Rigging the ladder", "사다리 조작")
    similar_titles = ("사다리 타기", "사다리 게임")
    has_common_name = True
    techniques = (Technique.BRUTE_FORCE, Technique.BACKTRACKING)
    difficulty = 7
    tier = Tier.GOLD_3
    in_workbook = True
    seconds = 2
    megabytes = 512
    layout = Layout(
        Line(
            Number("N", 2, 10, Role.COLUMNS, argument="lines", reach=(1, 15)),
            Number("M", 0, 270, Role.RECORDS, reach=(0, 560)),
            Number("H", 1, 30, Role.ROWS, argument="rows", reach=(1, 40)),
        ),
        Records(
            Number("a", 1, 30, Role.ROW),
            Number("b", 1, 9, Role.COLUMN),
            noun=RUNG,
            unique=(Unique("a", "b", essential=True),),
        ),
        max_cells=15 * 40,
    )
    conditions = (
        Condition(
            Text("No two given rungs touch.", "주어지는 가로선끼리는 맞닿지 않습니다."),
            _rungs_touch,
            essential=True,
        ),
    )

    def by_rules(self, case: Case) -> int:
        return rules.fewest_rungs(ladder_of(case))


PROBLEM = _Ladder()


def solve(lines: int, rows: int, rungs: Iterable[tuple[int, int]]) -> int:
    """The fewest new rungs that bring every walker home; -1 if three are not enough.

    As in the input, a rung is `(row, line)`, counted from 1, and joins `line` and `line + 1`.
    """
    return PROBLEM.answer(PROBLEM.case_from(None, rungs, N=lines, H=rows))


def frames(lines: int, rows: int, rungs: Iterable[tuple[int, int]]) -> Frames:
    """Each walker's way down; then, if some help, the new rungs and each walker's way again.

    A cell holds the walker that leaves its row on its line, or 0 until that one has walked.
    """
    return PROBLEM.frames(PROBLEM.case_from(None, rungs, N=lines, H=rows))
