"""Surveillance: cameras watch along rows and columns. How should they turn to miss the least?"""

from functools import partial

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, sizes
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.cameras import kernel, rules
from gridjudge.text import Text

__all__ = ["frames", "solve"]

MAX_CAMERAS = 8
# Each further camera can make the search four times as long.
MAX_CAMERAS_SOLVED = 12
MAX_SIDE = 100


def _more_cameras_than(limit: int, cause: Text, case: Case) -> Text | None:
    cameras = sum(map(case.grid.cells.tolist().count, rules.RAYS))
    return cause.format(cameras=cameras, limit=limit) if cameras > limit else None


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
        Condition(
            Text(
                f"There are 0 to {MAX_CAMERAS} cameras.",
                f"카메라는 0대 이상 {MAX_CAMERAS}대 이하입니다.",
            ),
            partial(
                _more_cameras_than,
                MAX_CAMERAS,
                Text(
                    "There are {cameras:,} cameras, but there may be at most {limit}.",
                    "카메라는 {limit}대 이하여야 하는데 {cameras:,}대입니다.",
                ),
            ),
        ),
        Condition(
            Text(
                f"The solver takes up to {MAX_CAMERAS_SOLVED} cameras.",
                f"풀이기는 카메라 {MAX_CAMERAS_SOLVED}대까지 풉니다.",
            ),
            partial(
                _more_cameras_than,
                MAX_CAMERAS_SOLVED,
                Text(
                    "{cameras:,} cameras have too many ways to turn; up to {limit} are solved.",
                    "카메라가 {cameras:,}대이면 경우의 수가 너무 많습니다. {limit}대까지 풉니다.",
                ),
            ),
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
