"""Chicken delivery: only M shops may stay open. Which keep the houses' distances smallest?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, Number, Role
from gridjudge.model.conditions import Formula, grid_holds
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.chicken import rules
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

MAX_SHOPS = 13
HOUSES, SHOPS = Noun("house", "집"), Noun("shop", "치킨집")
MAX_HOUSES = Formula("2N", lambda case: 2 * case.grid.rows)


def game_of(case: Case) -> tuple[rules.City, int]:
    """The city and the number of shops to keep, as the rules take them."""
    return rules.city_in(case.grid.lists()), case.numbers["M"]


class _Chicken(GridProblem):
    number = 15686
    title = Text("Chicken delivery", "치킨 배달")
    techniques = (Technique.BRUTE_FORCE, Technique.BACKTRACKING)
    difficulty = 3
    tier = Tier.GOLD_5
    in_workbook = True
    seconds = 1
    megabytes = 512
    layout = Layout(
        Line(
            Number("N", 2, 50, Role.SIDE, reach=(2, 500)),
            Number("M", 1, MAX_SHOPS, argument="keep"),
        ),
        Cells(rules.EMPTY, rules.SHOP),
        max_cells=500**2,
    )
    conditions = (
        grid_holds(HOUSES, [rules.HOUSE], 1, MAX_HOUSES, essential=True),
        grid_holds(SHOPS, [rules.SHOP], "M", MAX_SHOPS, essential=True),
    )

    def by_rules(self, case: Case) -> int:
        return rules.least_cost(*game_of(case))


PROBLEM = _Chicken()


def solve(grid: GridLike, keep: int) -> int:
    """The least cost of a square city with `keep` shops open. 0 is empty, 1 a house, 2 a shop."""
    return PROBLEM.answer(PROBLEM.case_from(grid, M=keep))


def frames(grid: GridLike, keep: int) -> Frames:
    """The start, each choice of shops, then the best again. A closed shop is 3."""
    return PROBLEM.frames(PROBLEM.case_from(grid, M=keep))
