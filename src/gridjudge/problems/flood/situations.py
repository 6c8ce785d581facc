"""What can happen as the water rises."""

from itertools import pairwise
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, around, by_cell
from gridjudge.grid.search import pieces
from gridjudge.model.situation import Situations
from gridjudge.problems.flood.rules import levels, safe_areas


class Run(NamedTuple):
    side: int
    areas: dict[int, list[list[Cell]]]  # by level: 0, then each height on the map
    most: int
    best_levels: list[int]


def run_of(case: Case) -> Run:
    land = by_cell(case.grid.lists())
    areas = {level: safe_areas(land, level) for level in levels(land)}
    most = max(map(len, areas.values()))
    return Run(case.grid.rows, areas, most, [at for at in areas if len(areas[at]) == most])


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("all cells have the same height", "모든 칸의 높이가 같은")
def flat(run: Run) -> bool:
    return len(run.areas) == 2


@when("every cell has height 1", "모든 칸의 높이가 1인")
def flat_at_one(run: Run) -> bool:
    return max(run.areas) == 1


@when("some level splits the land", "안전 영역이 둘 이상이 되는 수위가 있는")
def splits(run: Run) -> bool:
    return run.most > 1


@when(
    "the count peaks only with just the lowest cells covered",
    "가장 낮은 칸만 잠겼을 때에만 영역이 가장 많은",
)
def best_at_lowest(run: Run) -> bool:
    return run.best_levels == [list(run.areas)[1]]


@when(
    "the count peaks only with just the highest cells dry",
    "가장 높은 칸만 남았을 때에만 영역이 가장 많은",
)
def best_at_highest(run: Run) -> bool:
    return run.best_levels == [list(run.areas)[-2]]


@when("the count peaks only at levels above N", "N보다 높은 수위에서만 영역이 가장 많은")
def best_above_side(run: Run) -> bool:
    return run.best_levels[0] > run.side


@when("the count of areas falls before it peaks", "영역의 수가 한 번 줄어든 뒤에야 최대가 되는")
def falls_before_peak(run: Run) -> bool:
    counts = [len(areas) for level, areas in run.areas.items() if level <= run.best_levels[0]]
    return any(later < earlier for earlier, later in pairwise(counts))


@when(
    "two areas touch at a corner at every best level",
    "영역이 가장 많을 때마다 꼭짓점만 닿은 두 영역이 있는",
)
def corners_touch(run: Run) -> bool:
    dry = ({cell for area in run.areas[level] for cell in area} for level in run.best_levels)
    return all(len(pieces(cells, around)) < run.most for cells in dry)


@when(
    "an area is a single cell at every best level", "영역이 가장 많을 때마다 한 칸짜리 영역이 있는"
)
def single_cell_area(run: Run) -> bool:
    return all(1 in map(len, run.areas[level]) for level in run.best_levels)


@when("a cell has height 100", "높이가 100인 칸이 있는")
def greatest_height(run: Run) -> bool:
    return 100 in run.areas
