"""Laboratory: a virus is about to spread. Which three new walls keep the most cells safe?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, sizes
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.lab import kernel, rules
from gridjudge.text import Text

__all__ = ["frames", "solve"]

MIN_VIRUSES, MAX_VIRUSES = 2, 10
# Time and memory grow with the fourth power of this.
MAX_CELLS = 225


def _too_few_or_many_viruses(case: Case) -> Text | None:
    viruses = case.grid.cells.tolist().count(rules.VIRUS)
    if MIN_VIRUSES <= viruses <= MAX_VIRUSES:
        return None
    return Text(
        f"The number of viruses is {viruses}, but must be in {MIN_VIRUSES}..{MAX_VIRUSES}.",
        f"바이러스는 {MIN_VIRUSES}개 이상 {MAX_VIRUSES}개 이하여야 하는데 {viruses}개입니다.",
    )


def _no_room_for_walls(case: Case) -> Text | None:
    free = case.grid.cells.tolist().count(rules.FREE)
    if free >= rules.NEW_WALLS:
        return None
    return Text(
        f"Three new walls need three free cells, but the grid has {free}.",
        f"벽 3개를 세우려면 빈칸이 3개 이상이어야 하는데 {free}개입니다.",
    )


class _Lab(GridProblem):
    number = 14502
    title = Text("Laboratory", "연구소")
    namesakes = ((17141, "연구소 2"),)
    techniques = (Technique.BRUTE_FORCE, Technique.BFS)
    difficulty = 5
    tier = Tier.GOLD_4
    in_workbook = True
    seconds = 2
    megabytes = 512
    layout = Layout(
        Line(*sizes("N", "M", 3, 8, reach=(1, MAX_CELLS))),
        Cells(0, 2),
        max_cells=MAX_CELLS,
    )
    conditions = (
        Condition(
            Text(
                f"{MIN_VIRUSES} to {MAX_VIRUSES} cells hold a virus.",
                f"바이러스가 있는 칸은 {MIN_VIRUSES}개 이상 {MAX_VIRUSES}개 이하입니다.",
            ),
            _too_few_or_many_viruses,
        ),
        Condition(
            Text("At least 3 cells are free.", "빈칸은 3개 이상입니다."),
            _no_room_for_walls,
            essential=True,
        ),
    )

    def by_rules(self, case: Case) -> int:
        return rules.most_safe_cells(case.grid.lists())

    def by_kernel(self, case: Case) -> int:
        return kernel.best_plan(rules.lab_in(self.admit(case).grid.lists())).safe


PROBLEM = _Lab()


def solve(grid: GridLike) -> int:
    """The most cells that three new walls can keep safe. 0 is free, 1 a wall and 2 a virus."""
    return PROBLEM.answer(PROBLEM.case_from(grid))


def frames(grid: GridLike) -> Frames:
    """The start, the best three walls (as 3), then each wave of the virus."""
    return PROBLEM.frames(PROBLEM.case_from(grid))
