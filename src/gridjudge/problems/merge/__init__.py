"""2048: equal tiles merge as the board is pushed. How large a tile can five moves make?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, Number, Role
from gridjudge.model.conditions import grid_holds
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.merge import rules
from gridjudge.problems.merge.rules import EMPTY, Board
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

TILES = tuple(1 << power for power in range(1, 11))
_MAX_SIDE = 100


def board_of(case: Case) -> Board:
    return tuple(map(tuple, case.grid.lists()))


class _Merge(GridProblem):
    number = 12100
    title = Text("2048 (Easy)", "2048 (Easy)")
    similar_titles = ("2048 (Hard)",)
    has_common_name = True
    techniques = (Technique.SIMULATION, Technique.BRUTE_FORCE, Technique.BACKTRACKING)
    difficulty = 9
    tier = Tier.GOLD_1
    in_workbook = True
    seconds = 1
    megabytes = 512
    layout = Layout(
        Line(Number("N", 1, 20, Role.SIDE, reach=(1, _MAX_SIDE))),
        Cells(EMPTY, TILES[-1], allowed=(EMPTY, *TILES)),
        max_cells=_MAX_SIDE**2,
    )
    conditions = (grid_holds(Noun("tile", "블록"), TILES, 1, None, essential=True),)

    def by_rules(self, case: Case) -> int:
        return rules.best_tile(board_of(case))


PROBLEM = _Merge()


def solve(grid: GridLike) -> int:
    """The largest tile after at most five moves. The grid is square, and 0 is an empty cell."""
    return PROBLEM.answer(PROBLEM.case_from(grid))


def frames(grid: GridLike) -> Frames:
    """The start, then the board after each of the fewest moves that make the largest tile."""
    return PROBLEM.frames(PROBLEM.case_from(grid))
