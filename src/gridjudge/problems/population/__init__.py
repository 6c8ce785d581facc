"""Population moves: neighbours that differ by the right amount even out. For how many rounds?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridjudge.errors import InputError
from gridjudge.grid.case import Case, Grid, GridLike
from gridjudge.grid.layout import INT32, Cells, Layout, Line, Number, Role
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.population import kernel
from gridjudge.text import Text, verbatim

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["frames", "settle", "solve"]

MAX_ROUNDS = 2000


def _bounds_crossed(case: Case) -> Text | None:
    low, high = case.numbers["L"], case.numbers["R"]
    if low <= high:
        return None
    return Text(
        f"The header has L = {low} and R = {high}, but L must not exceed R.",
        f"L은 R보다 클 수 없는데 첫 줄이 L = {low}, R = {high}입니다.",
    )


def _too_many_rounds(case: Case) -> Text | None:
    rounds = PROBLEM.answer(case)
    if rounds <= MAX_ROUNDS:
        return None
    return Text(
        f"The moves go on for {rounds:,} rounds, but must end within {MAX_ROUNDS:,}.",
        f"이동은 {MAX_ROUNDS:,}번 안에 끝나야 하는데 {rounds:,}번 일어납니다.",
    )


class _Population(GridProblem):
    number = 16234
    title = Text("Population moves", "인구 이동")
    aliases = ("Egg tray", "토스트 계란틀")
    short_titles = ("population move", "population movement", "계란틀")
    techniques = (Technique.SIMULATION, Technique.COMPONENTS)
    difficulty = 4
    tier = Tier.GOLD_4
    in_workbook = True
    seconds = 2
    megabytes = 512
    layout = Layout(
        Line(
            Number("N", 1, 50, Role.SIDE, reach=(1, 10_000)),
            Number("L", 1, 100, reach=(1, INT32[1]), argument="low"),
            Number("R", 1, 100, reach=(1, INT32[1]), argument="high"),
        ),
        Cells(0, 100, reach=(0, kernel.MAX_PEOPLE)),
        any_rectangle=True,
    )
    conditions = (
        Condition(verbatim("L ≤ R"), _bounds_crossed, essential=True),
        Condition(
            Text(
                f"The moves end within {MAX_ROUNDS:,} rounds.",
                f"이동은 {MAX_ROUNDS:,}번 안에 끝납니다.",
            ),
            _too_many_rounds,
        ),
    )

    def by_rules(self, case: Case) -> int:
        from gridjudge.problems.population import rules

        return rules.rounds_of_moves(case.grid.lists(), case.numbers["L"], case.numbers["R"])

    def by_kernel(self, case: Case) -> int | None:
        low, high = case.numbers["L"], case.numbers["R"]
        settled = kernel.settle(case.grid.cells, case.grid.columns, low, high)
        return settled[1] if settled else None


PROBLEM = _Population()


def solve(grid: GridLike, low: int, high: int) -> int:
    """How many rounds move people, when a border opens at a difference of `low` to `high`."""
    return PROBLEM.answer(_case(grid, low, high))


def settle(
    grid: GridLike, low: int, high: int, max_rounds: int | None = None
) -> tuple[NDArray[np.int32], int]:
    """The grid when no border opens any more, or after `max_rounds`; and the rounds of moves."""
    from gridjudge.grid.arguments import as_count
    from gridjudge.grid.arrays import as_array

    case = _case(grid, low, high)
    most = kernel.ENDLESS if max_rounds is None else as_count(max_rounds, "max_rounds")
    rows, columns, cells = case.grid
    settled = kernel.settle(cells, columns, case.numbers["L"], case.numbers["R"], most)
    people, rounds = settled or PROBLEM.refuse(case)
    return as_array(Grid(rows, columns, people)), rounds


def frames(grid: GridLike, low: int, high: int) -> Frames:
    """The start, then each round in which people move."""
    return PROBLEM.frames(_case(grid, low, high))


def _case(grid: GridLike, low: int, high: int) -> Case:
    case = PROBLEM.case_from(grid, L=low, R=high)
    if case.numbers["L"] <= case.numbers["R"]:
        return case
    raise InputError(
        Text(
            f"low is {low} and high is {high}, but low must not exceed high.",
            f"low는 high보다 클 수 없는데 low = {low}, high = {high}입니다.",
        )
    )
