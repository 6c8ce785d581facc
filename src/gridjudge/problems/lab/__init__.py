"""Laboratory: a virus is about to spread. Which three new walls keep the most cells safe?"""

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.layout import Cells, Layout, Line, sizes
from gridjudge.model.conditions import grid_holds
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.lab import kernel, rules
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

MIN_VIRUSES, MAX_VIRUSES = 2, 10
# Time and memory grow with the fourth power of this.
MAX_CELLS = 225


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
        grid_holds(
            Noun("virus", "바이러스", plural="viruses"), [rules.VIRUS], MIN_VIRUSES, MAX_VIRUSES
        ),
        grid_holds(Noun("free cell", "빈칸"), [rules.FREE], rules.NEW_WALLS, None, essential=True),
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
