"""What can happen as the ice melts."""

from itertools import pairwise
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, around, by_cell, sides
from gridjudge.grid.search import pieces
from gridjudge.model.situation import Situations
from gridjudge.problems.iceberg.rules import Ice, ice_in, sides_on_sea, years


class Run(NamedTuple):
    cells: set[Cell]
    years: list[tuple[Ice, Ice]]  # the ice before and after each
    last_pieces: list[list[Cell]]


def run_of(case: Case) -> Run:
    grid = case.grid.lists()
    states = list(years(ice_in(grid)))
    return Run(set(by_cell(grid)), list(pairwise(states)), pieces(states[-1]))


def _left_beside_melted(run: Run) -> set[int]:
    """The heights that are left beside a cell in the year in which it melts away."""
    gone = ((cell, after) for before, after in run.years for cell in before.keys() - after.keys())
    return {after[side] for cell, after in gone for side in sides(cell) if side in after}


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("the ice breaks apart", "빙산이 갈라지는")
def splits(run: Run) -> bool:
    return bool(run.last_pieces)


@when("the ice melts away without breaking apart", "빙산이 갈라지지 않고 다 녹는")
def melts_whole(run: Run) -> bool:
    return not run.last_pieces


@when("the ice breaks apart in the first year", "빙산이 첫해에 갈라지는")
def splits_at_once(run: Run) -> bool:
    return splits(run) and len(run.years) == 1


@when("the ice breaks into three pieces or more", "빙산이 한 번에 세 덩어리 이상으로 갈라지는")
def three_pieces(run: Run) -> bool:
    return len(run.last_pieces) > 2


@when("a piece of a single cell breaks off", "한 칸짜리 덩어리가 떨어져 나오는")
def single_cell_piece(run: Run) -> bool:
    return 1 in map(len, run.last_pieces)


@when(
    "two pieces still touch at a corner after the split",
    "갈라진 두 덩어리가 꼭짓점으로는 닿아 있는",
)
def corners_touch(run: Run) -> bool:
    _, last = run.years[-1]
    return len(pieces(last, around)) < len(run.last_pieces)


@when("a cell melts away beside one that is left", "다 녹은 칸 옆에 얼음이 남는")
def melts_beside_ice(run: Run) -> bool:
    return bool(_left_beside_melted(run))


@when(
    "a cell is left at height 1 beside one that melts away", "다 녹은 칸 옆에 높이 1인 얼음이 남는"
)
def barely_survives(run: Run) -> bool:
    return 1 in _left_beside_melted(run)


@when(
    "a cell has more sides on water than height, in a year that leaves some ice",
    "얼음이 남는 해에 높이보다 많은 변이 바닷물에 닿은 칸이 있는",
)
def loses_more_than_it_has(run: Run) -> bool:
    befores = (before for before, after in run.years if after)
    return any(sides_on_sea(cell, ice) > ice[cell] for ice in befores for cell in ice)


@when("a lake enclosed by ice melts its shore", "얼음에 둘러싸인 물이 얼음을 녹이는")
def lake(run: Run) -> bool:
    shapes = {frozenset(before) for before, _ in run.years}
    return any(len(pieces(run.cells - ice)) > 1 for ice in shapes)


@when("a year passes in which no cell melts away", "다 녹는 칸이 하나도 없는 해가 있는")
def year_without_loss(run: Run) -> bool:
    return any(len(before) == len(after) for before, after in run.years)


@when("the ice stays in one piece for ten years or more", "빙산이 10년 이상 한 덩어리로 남는")
def lasts_ten_years(run: Run) -> bool:
    return len(run.years) > 10
