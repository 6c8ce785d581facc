"""How solutions of Tomatoes go wrong."""

from collections.abc import Callable
from functools import partial

from gridjudge.grid.case import Case, Grid
from gridjudge.grid.geometry import Cell, around, cells_with, sides
from gridjudge.grid.search import distances, within
from gridjudge.model.mistake import (
    Mistake,
    diagonals,
    in_place,
    miscounted,
    mishandles,
    off_by,
    swapped_sizes,
)
from gridjudge.problems.tomatoes import PROBLEM, kernel
from gridjudge.problems.tomatoes.rules import NEVER, RIPE, UNRIPE, VACANT


def _right(grid: Grid) -> int:
    return kernel.days_to_ripen(grid.cells, grid.rows, grid.columns)


def _tomatoes(case: Case) -> tuple[list[Cell], set[Cell]]:
    """The ripe ones in reading order, and the unripe ones."""
    box = case.grid.lists()
    return sorted(cells_with(RIPE, box)), cells_with(UNRIPE, box)


def _answer(day_of: dict[Cell, int], unripe: set[Cell]) -> int:
    return max(day_of.values(), default=0) if unripe <= day_of.keys() else NEVER


def reads_numbers_into_swapped_sizes(case: Case) -> int:
    rows, columns, cells = case.grid
    return _right(Grid(columns, rows, cells))


def reads_lines_into_swapped_sizes(case: Case) -> int | None:
    return _right(case.grid) if case.grid.rows == case.grid.columns else None


def searches_in_turn(case: Case) -> int:
    ripe, unripe = _tomatoes(case)
    left, day_of = set(unripe), dict[Cell, int]()
    for start in ripe:
        reached = distances([start], within(left))
        left.difference_update(reached)
        day_of |= reached
    return _answer(day_of, unripe)


def searches_in_turn_through_ripe(case: Case) -> int:
    """With marks for visited cells, a search runs over the ripe tomatoes that it meets."""
    ripe, unripe = _tomatoes(case)
    moves, day_of = within(unripe.union(ripe)), dict[Cell, int]()
    for start in ripe:
        if start not in day_of:
            day_of |= distances([start], moves)
    return _answer(day_of, unripe)


def starts_from_one(which: Callable[[list[Cell]], Cell], case: Case) -> int:
    ripe, unripe = _tomatoes(case)
    return _answer(distances([which(ripe)], within(unripe)), unripe) if ripe else NEVER


def overlooks_unripe(with_none_ripe: int, case: Case) -> int:
    ripe, unripe = _tomatoes(case)
    return max(distances(ripe, within(unripe)).values(), default=with_none_ripe)


def counts_vacant_as_unripe(case: Case) -> int:
    return NEVER if VACANT in case.grid.cells else _right(case.grid)


def spreads_through_vacant(case: Case) -> int:
    box = [[max(state, UNRIPE) for state in row] for row in case.grid.lists()]
    return _right(Grid.of(box))


def spreads_to_corners(case: Case) -> int:
    ripe, unripe = _tomatoes(case)
    return _answer(distances(ripe, within(unripe, around)), unripe)


def ripens_in_place(pushes: bool, case: Case) -> int:
    """Each day's scan lets a ripe cell push ripeness to its sides, or an unripe one pull it in."""
    started_ripe, unripe = _tomatoes(case)
    ripe, days = set(started_ripe), 0
    to_scan = sorted(ripe | unripe)
    while unripe:
        before = len(unripe)
        for cell in to_scan:
            if pushes and cell in ripe:
                ripe.update(unripe.intersection(sides(cell)))
            elif not pushes and not ripe.isdisjoint(sides(cell)):
                ripe.add(cell)
        unripe -= ripe
        if len(unripe) == before:
            return NEVER
        days += 1
    return days


MISTAKES = (
    swapped_sizes(PROBLEM.layout, reads_numbers_into_swapped_sizes, reads_lines_into_swapped_sizes),
    Mistake(
        "sources-in-turn",
        "The ripe tomatoes spread one after another, so the first takes cells that another "
        "would have reached sooner. Look at what is in your queue when the search begins.",
        "익은 토마토마다 따로 탐색해서, 다른 토마토가 더 빨리 닿을 칸까지 앞선 탐색이 "
        "차지합니다. 탐색을 시작할 때 큐에 무엇이 들어 있는지 살펴보세요.",
        (searches_in_turn, searches_in_turn_through_ripe),
    ),
    Mistake(
        "one-source-only",
        "Ripeness spreads from only one of the ripe tomatoes. Look at what you keep when the "
        "input has several.",
        "익은 토마토 가운데 하나에서만 번져 나갑니다. 입력에 익은 토마토가 여럿일 때 무엇을 "
        "저장하는지 살펴보세요.",
        (partial(starts_from_one, min), partial(starts_from_one, max)),
    ),
    miscounted(
        "day-off-by-one",
        "The answer is one day too many.",
        "답이 하루 더 많이 나옵니다.",
        *(off_by(1, PROBLEM.answer, unless=kept) for kept in ([NEVER], [NEVER, 0])),
    ),
    Mistake(
        "all-ripe-unhandled",
        "A box with no unripe tomato gets the wrong answer. Look at what you print when the "
        "search ripens nothing.",
        "처음부터 모두 익어 있는 상자에서 답이 틀립니다. 탐색에서 새로 익는 토마토가 없을 때 "
        "무엇을 출력하는지 살펴보세요.",
        tuple(mishandles(0, PROBLEM.answer, printed) for printed in (NEVER, 1)),
    ),
    Mistake(
        "unreachable-unhandled",
        "Tomatoes that ripeness never reaches are not handled. Look at what you do when it "
        "stops spreading and some are still unripe.",
        "끝내 익지 못하는 토마토를 처리하지 않았습니다. 더 번질 곳이 없는데 덜 익은 토마토가 "
        "남았을 때 어떻게 하는지 살펴보세요.",
        (
            partial(overlooks_unripe, 0),
            partial(overlooks_unripe, NEVER),
            mishandles(NEVER, PROBLEM.answer, printed=None),
        ),
    ),
    Mistake(
        "vacant-as-tomato",
        "A vacant cell is taken for an unripe tomato, but it neither needs to ripen nor "
        "passes ripeness on. Look at which of your tests let -1 through.",
        "빈칸을 덜 익은 토마토처럼 다룹니다. 빈칸은 익을 필요도 없고 옆 칸을 익히지도 "
        "않습니다. 값이 -1인 칸까지 통과하는 조건이 있는지 살펴보세요.",
        (counts_vacant_as_unripe, spreads_through_vacant),
    ),
    diagonals("diagonal-spread", spreads_to_corners),
    in_place(
        "ripen-in-place",
        "A tomato that has just ripened ripens its neighbour on the same day.",
        "방금 익은 토마토가 같은 날에 옆 토마토까지 익힙니다.",
        partial(ripens_in_place, True),
        partial(ripens_in_place, False),
    ),
)
