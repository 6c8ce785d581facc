"""Tetromino: one piece of four squares is laid on a grid of numbers. What is its best sum?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import INT32, Cells, Layout, Line, sizes
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.tetromino import rules
from gridjudge.text import Text

__all__ = ["frames", "solve"]

MAX_VALUE = 1000
MAX_CELLS = 10**6


class _Tetromino(GridProblem):
    number = 14500
    title = Text("Tetromino", "테트로미노")
    techniques = (Technique.BRUTE_FORCE,)
    difficulty = 4
    tier = Tier.GOLD_4
    in_workbook = True
    seconds = 2
    megabytes = 512
    layout = Layout(
        Line(*sizes("N", "M", 4, 500, reach=(2, 10_000))),
        Cells(1, MAX_VALUE, reach=INT32),
        max_cells=MAX_CELLS,
    )

    def by_rules(self, case: Case) -> int:
        return rules.best_score(case.grid.lists())


PROBLEM = _Tetromino()


def solve(grid: GridLike) -> int:
    """The greatest sum of four cells that are joined side to side."""
    return PROBLEM.answer(PROBLEM.case_from(grid))


def frames(grid: GridLike) -> Frames:
    """The start, the best place for each form that fits, and the best of all. No cell changes."""
    return PROBLEM.frames(PROBLEM.case_from(grid))
