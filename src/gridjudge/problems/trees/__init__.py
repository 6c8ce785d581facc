"""Investing in trees: they eat, starve and spread, season by season. How many are left?"""

from collections.abc import Iterable

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, Number, Records, Role, Unique
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.trees import rules
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

TREE = Noun("tree", "나무", "그루")
MAX_SUPPLY, MAX_AGE, MAX_YEARS = 100, 10, 1000


def land_of(case: Case, kind: type[rules.Plot] = rules.Plot) -> rules.Land:
    ages = {(row - 1, column - 1): age for row, column, age in case.records}
    return rules.planted(case.grid.lists(), ages, kind)


class _Trees(GridProblem):
    number = 16235
    title = Text("Investing in trees", "나무 재테크")
    short_titles = ("나무 제테크",)  # a common misspelling
    has_common_name = True
    techniques = (Technique.SIMULATION, Technique.QUEUE)
    difficulty = 6
    tier = Tier.GOLD_3
    in_workbook = True
    seconds = 0.3
    megabytes = 512
    layout = Layout(
        Line(
            Number("N", 1, 10, Role.SIDE, reach=(1, 30)),
            Number("M", 1, 100, Role.RECORDS, reach=(0, 30**2)),
            Number("K", 1, MAX_YEARS, argument="years", reach=(0, MAX_YEARS)),
        ),
        Cells(1, MAX_SUPPLY, reach=(0, 1000)),
        Records(
            Number("x", 1, 10, Role.ROW),
            Number("y", 1, 10, Role.COLUMN),
            Number("z", 1, MAX_AGE),
            noun=TREE,
            unique=(Unique("x", "y", essential=True),),
        ),
        max_cells=30**2,
    )

    def by_rules(self, case: Case) -> int:
        return rules.living_after(case.numbers["K"], land_of(case))


PROBLEM = _Trees()


def solve(grid: GridLike, trees: Iterable[tuple[int, int, int]], years: int) -> int:
    """The trees alive after that many years. `grid` is the food that each winter brings.

    As in the input, a tree is `(row, column, age)`, with its place counted from 1.
    """
    return PROBLEM.answer(PROBLEM.case_from(grid, trees, K=years))


def frames(grid: GridLike, trees: Iterable[tuple[int, int, int]], years: int) -> Frames:
    """The food on each cell: at the start, and after each year's winter."""
    return PROBLEM.frames(PROBLEM.case_from(grid, trees, K=years))
