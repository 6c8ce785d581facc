"""Fine dust: dust spreads through a room while a purifier blows it round. How much is left?"""

from gridjudge.grid import digits
from gridjudge.grid.case import Case, Grid, GridLike
from gridjudge.grid.layout import INT32, MAX_CELLS, Cells, Layout, Line, Number, Role
from gridjudge.grid.limits import place
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.dust import kernel
from gridjudge.text import Text

__all__ = ["frames", "solve"]

MAX_WORK = 2 * 10**9


def _markers(grid: Grid) -> list[int]:
    """The indices of the first three cells that hold -1."""
    found: list[int] = []
    start = 0
    while len(found) < 3 and (skip := digits.first_outside(grid.cells[start:], 0, INT32[1])) >= 0:
        found.append(start + skip)
        start += skip + 1
    return found


def _no_single_purifier(case: Case) -> Text | None:
    grid = case.grid
    found = _markers(grid)
    if len(found) < 2:
        return Text(
            f"The purifier needs two cells of -1, but the grid has {len(found)}.",
            f"공기청정기를 나타내는 -1이 두 칸 있어야 하는데 {len(found)}칸입니다.",
        )
    top = found[0] // grid.columns
    for count, index in enumerate(found):
        if count == 2 or index != (top + count) * grid.columns:
            return Text(
                "The purifier is two cells of column 1, one above the other, but {place} holds -1.",
                "공기청정기는 1열에 위아래로 붙은 두 칸이어야 하는데 {place}에 -1이 있습니다.",
            ).format(place=place(grid, index))
    # With no row beyond it there would be no loop for the air to follow.
    return _purifier_too_near_a_wall(case, rows=1)


def _purifier_too_near_a_wall(case: Case, rows: int = 2) -> Text | None:
    top = _markers(case.grid)[0] // case.grid.columns
    if rows <= top <= case.grid.rows - 2 - rows:
        return None
    return Text(
        f"The purifier is in rows {top + 1} and {top + 2} of {case.grid.rows}, "
        f"but must leave {rows} or more above it and below it.",
        f"공기청정기의 위아래로 {rows}행 이상씩 있어야 하는데, "
        f"전체 {case.grid.rows}행 중 {top + 1}행과 {top + 2}행에 있습니다.",
    )


def _too_long_a_run(case: Case) -> Text | None:
    work = len(case.grid.cells) * case.numbers["T"]
    if work <= MAX_WORK:
        return None
    return Text(
        f"R × C × T is {work:,}, which would take too long; up to {MAX_WORK:,} is solved.",
        f"R × C × T 값이 {work:,}이면 너무 오래 걸립니다. {MAX_WORK:,}까지 풉니다.",
    )


class _Dust(GridProblem):
    number = 17144
    title = Text("Fine dust", "미세먼지 안녕!")
    aliases = ("미세먼지",)
    short_titles = ("goodbye fine dust", "bye fine dust")
    techniques = (Technique.SIMULATION,)
    difficulty = 5
    tier = Tier.GOLD_4
    in_workbook = True
    seconds = 1
    megabytes = 512
    layout = Layout(
        Line(
            Number("R", 6, 50, Role.ROWS, reach=(4, MAX_CELLS)),
            Number("C", 6, 50, Role.COLUMNS, reach=(2, MAX_CELLS)),
            Number("T", 1, 1000, reach=(0, 10**6), argument="seconds"),
        ),
        Cells(-1, 1000, reach=(-1, 10**9)),
    )
    conditions = (
        Condition(
            Text(
                "Exactly two cells hold -1. They are in the first column, one above the other.",
                "-1은 정확히 두 칸이고, 첫 열에 위아래로 붙어 있습니다.",
            ),
            _no_single_purifier,
            essential=True,
        ),
        Condition(
            Text(
                "There are at least two rows above the purifier, and two below it.",
                "공기청정기의 위와 아래에는 행이 2개 이상씩 있습니다.",
            ),
            _purifier_too_near_a_wall,
        ),
        Condition(
            Text(
                f"The solver takes R × C × T up to {MAX_WORK:,}.",
                f"풀이기는 R × C × T 값이 {MAX_WORK:,} 이하인 입력까지 풉니다.",
            ),
            _too_long_a_run,
            essential=True,
        ),
    )

    def by_rules(self, case: Case) -> int:
        from gridjudge.problems.dust import rules

        return rules.dust_left(case.grid.lists(), case.numbers["T"])

    def by_kernel(self, case: Case) -> int:
        rows, columns, cells = self.admit(case).grid
        top = _markers(case.grid)[0] // columns
        return kernel.dust_left(cells, rows, columns, top, case.numbers["T"])


PROBLEM = _Dust()


def solve(grid: GridLike, seconds: int) -> int:
    """The dust in the room after `seconds`. The purifier's two cells hold -1."""
    return PROBLEM.answer(PROBLEM.case_from(grid, T=seconds))


def frames(grid: GridLike, seconds: int) -> Frames:
    """The dust at the start, and after each second."""
    return PROBLEM.frames(PROBLEM.case_from(grid, T=seconds))
