"""Surveillance: cameras watch along rows and columns. How should they turn to miss the least?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, sizes
from gridjudge.model.conditions import grid_holds
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.cameras import kernel, rules
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

MAX_CAMERAS = 8
# Each further camera can make the search four times as long.
MAX_CAMERAS_SOLVED = 12
MAX_SIDE = 100


def _too_many_to_solve(case: Case) -> Text | None:
    cameras = sum(map(case.grid.cells.tolist().count, rules.RAYS))
    if cameras <= MAX_CAMERAS_SOLVED:
        return None
    return Text(
        "{cameras:,} cameras have too many ways to turn; up to {limit} are solved.",
        "카메라가 {cameras:,}대이면 경우의 수가 너무 많습니다. {limit}대까지 풉니다.",
    ).format(cameras=cameras, limit=MAX_CAMERAS_SOLVED)


class _Cameras(GridProblem):
    number = 15683
    title = Text("Surveillance", "감시")
    aliases = ("cctv",)
    similar_titles = ("감시 피하기", "감시 초소")
    techniques = (Technique.BACKTRACKING, Technique.DIRECTIONS)
    difficulty = 7
    tier = Tier.GOLD_3
    in_workbook = True
    seconds = 1
    megabytes = 512
    layout = Layout(
        Line(*sizes("N", "M", 1, 8, reach=(1, MAX_SIDE))),
        Cells(0, 6),
        max_cells=MAX_SIDE**2,
    )
    conditions = (
        grid_holds(Noun("camera", "카메라", "대"), rules.RAYS, 0, MAX_CAMERAS),
        Condition(
            Text(
                f"The solver takes up to {MAX_CAMERAS_SOLVED} cameras.",
                f"풀이기는 카메라 {MAX_CAMERAS_SOLVED}대까지 풉니다.",
            ),
            _too_many_to_solve,
            essential=True,
        ),
    )

    def by_rules(self, case: Case) -> int:
        return rules.fewest_blind_spots(case.grid.lists())

    def by_kernel(self, case: Case) -> int:
        return kernel.fewest_blind_spots(self.admit(case).grid.lists())


PROBLEM = _Cameras()


def solve(grid: GridLike) -> int:
    """The fewest floor cells left unwatched. Cells are 0 (floor), 1 to 5 (a camera), 6 (wall)."""
    return PROBLEM.answer(PROBLEM.case_from(grid))


def frames(grid: GridLike) -> Frames:
    """The start, then each camera turned its best way. Watched floor becomes 7."""
    return PROBLEM.frames(PROBLEM.case_from(grid))
