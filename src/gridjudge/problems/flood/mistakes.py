"""How solutions of Safe areas go wrong."""

from functools import partial
from itertools import pairwise

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import around, by_cell
from gridjudge.grid.search import pieces
from gridjudge.model.mistake import Mistake, diagonals
from gridjudge.problems.flood import PROBLEM, kernel
from gridjudge.problems.flood.rules import levels

MAX_HEIGHT = PROBLEM.layout.cells.high


def _areas(case: Case) -> list[int]:
    """The right count at each level, up to the one that floods everything."""
    return list(kernel.areas_by_level(case.grid.cells, case.grid.rows))


def _lowest(case: Case) -> int:
    return min(case.grid.cells)


def starts_at_one(case: Case) -> int:
    return max(_areas(case)[1:])


def starts_at_lowest(case: Case) -> int:
    return max(_areas(case)[_lowest(case) :])


def starts_above_lowest(least: int, case: Case) -> int:
    return max([least, *_areas(case)[_lowest(case) + 1 :]])


def keeps_marks_from_level(first: int, least: int, case: Case) -> int:
    """The first level marks every cell that a later one could find."""
    return max(least, _areas(case)[first])


def keeps_marks_from_lowest(least: int, case: Case) -> int:
    return keeps_marks_from_level(_lowest(case), least, case)


def stops_at_first_fall(case: Case) -> int:
    return next(count for count, following in pairwise(_areas(case)) if following < count)


def stops_at_side(extra: int, case: Case) -> int:
    return max(_areas(case)[: case.grid.rows + extra])


def stops_short_of_highest(least: int, case: Case) -> int:
    return max([least, *_areas(case)[:-2]])


def stops_short_of_limit(case: Case) -> int:
    return max(_areas(case)[: MAX_HEIGHT - 1])


def joins_corners(case: Case) -> int:
    land = by_cell(case.grid.lists())
    dry_lands = ({cell for cell in land if land[cell] > level} for level in levels(land))
    return max(len(pieces(dry, around)) for dry in dry_lands)


MISTAKES = (
    Mistake(
        "dry-level-skipped",
        "The level at which nothing is flooded is never tried, so a flat map gets 0. Look at "
        "the level that your loop starts from.",
        "아무 칸도 잠기지 않는 수위를 빠뜨려서, 높이가 모두 같으면 0이 나옵니다. 반복문이 어느 "
        "수위에서 시작하는지 살펴보세요.",
        (starts_at_one, starts_at_lowest),
    ),
    Mistake(
        "starts-above-lowest",
        "The level that floods only the lowest cells is never tried. Look at the level that "
        "your loop starts from, and at whether a cell of just that height is under water.",
        "가장 낮은 칸만 잠기는 수위를 빠뜨렸습니다. 반복문이 어느 수위에서 시작하는지, 높이가 "
        "수위와 같은 칸을 잠긴 것으로 보는지 살펴보세요.",
        (partial(starts_above_lowest, 0), partial(starts_above_lowest, 1)),
    ),
    Mistake(
        "visited-not-reset",
        "Only the first level that you try has any effect. Look at whether its visited marks, "
        "or its changes to the map, are still there when the next level begins.",
        "처음 살펴본 수위만 답에 반영됩니다. 다음 수위로 넘어갈 때 방문 표시나 바꿔 놓은 "
        "지도가 그대로 남아 있지 않은지 살펴보세요.",
        (
            partial(keeps_marks_from_level, 0, 1),
            partial(keeps_marks_from_level, 1, 0),
            partial(keeps_marks_from_level, 1, 1),
            partial(keeps_marks_from_lowest, 0),
            partial(keeps_marks_from_lowest, 1),
        ),
    ),
    Mistake(
        "stops-at-first-fall",
        "The search ends when the number of areas first falls, but it can rise again when "
        "higher ground breaks up. Look at what ends your loop over the levels.",
        "영역 수가 처음 줄어들 때 멈추지만, 높은 땅이 갈라지면 영역 수는 다시 늘 수 있습니다. "
        "수위를 올리는 반복문이 끝나는 조건을 살펴보세요.",
        (stops_at_first_fall,),
    ),
    Mistake(
        "levels-up-to-n",
        "The water stops rising at about N, which is the size of the map and has nothing to do "
        "with its heights. Look at the upper bound of your loop over the levels.",
        "수위를 N 언저리까지만 올립니다. N은 지도의 크기일 뿐 높이와는 상관이 없습니다. 수위를 "
        "어디까지 올리는지 살펴보세요.",
        (partial(stops_at_side, 0), partial(stops_at_side, 1)),
    ),
    Mistake(
        "last-level-skipped",
        "The last level that leaves any land is never tried. Look at the upper bound of your "
        "loop together with the way you compare a height with the level.",
        "땅이 남는 마지막 수위를 빠뜨렸습니다. 수위를 어디까지 올리는지, 높이와 수위를 어떤 "
        "부등호로 비교하는지 함께 살펴보세요.",
        (
            partial(stops_short_of_highest, 0),
            partial(stops_short_of_highest, 1),
            stops_short_of_limit,
        ),
    ),
    diagonals("diagonal-contact", joins_corners),
)
