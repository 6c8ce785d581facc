"""How solutions of Iceberg go wrong.

Most models are the rules with one part replaced: how a year melts, or how pieces are counted.
"""

from collections.abc import Callable
from functools import partial

from gridjudge.grid.case import Case, Grid
from gridjudge.grid.geometry import Cell, around, by_cell, sides
from gridjudge.grid.search import distances, pieces, within
from gridjudge.model.mistake import (
    Mistake,
    diagonals,
    in_place,
    miscounted,
    mishandles,
    off_by,
    swapped_sizes,
)
from gridjudge.problems.iceberg import PROBLEM
from gridjudge.problems.iceberg.rules import Ice, ice_in, melt, sides_on_sea

Melt = Callable[[Ice], Ice]
CountPieces = Callable[[Ice], int]


def _count_pieces(ice: Ice) -> int:
    return len(pieces(ice))


def _ending(
    case: Case, melt: Melt = melt, count_pieces: CountPieces = _count_pieces
) -> tuple[int, int]:
    """The first year that does not leave one piece, and how many it leaves."""
    ice, year = melt(ice_in(case.grid.lists())), 1
    while (found := count_pieces(ice)) == 1:
        before, ice, year = ice, melt(ice), year + 1
        if ice == before:
            break
    return year, found


def _answer(case: Case, melt: Melt = melt, count_pieces: CountPieces = _count_pieces) -> int | None:
    year, found = _ending(case, melt, count_pieces)
    return None if found == 1 else year if found else 0


def _lowered(ice: Ice, loss: Callable[[Cell], int]) -> Ice:
    return {cell: left for cell, height in ice.items() if (left := height - loss(cell)) > 0}


def melt_in_place(ice: Ice) -> Ice:
    ice = ice.copy()
    for cell in list(ice):
        ice[cell] -= sides_on_sea(cell, ice)
        if ice[cell] <= 0:
            del ice[cell]
    return ice


def melt_skipping(ice: Ice) -> Ice:
    """The cell after one that is removed from the list does not melt in that year."""
    left, cells = ice.copy(), iter(ice)
    for cell in cells:
        left[cell] -= sides_on_sea(cell, ice)
        if left[cell] <= 0:
            del left[cell]
            next(cells, None)
    return left


def searches_from_all(listed: list[Cell], ice: Ice) -> int:
    """A melted cell in the list starts a search of its own, and counts as a piece."""
    found, seen = 0, set[Cell]()
    for cell in listed:
        if cell not in seen:
            found += 1
            seen.update(distances([cell], within(ice)))
    return found


def search_from_first(listed: list[Cell], ice: Ice) -> int:
    """The ice is taken to have split when one search reaches fewer cells than are listed."""
    reached = distances(listed[:1], within(ice))
    return 2 if len(reached) != len(listed) else min(1, len(listed))


def keeps_melted_cells(count_pieces: Callable[[list[Cell], Ice], int], case: Case) -> int:
    ice = ice_in(case.grid.lists())
    listed, year = list(ice), 0
    while (found := count_pieces(listed, ice)) == 1:
        ice, year = melt(ice), year + 1
        for index, cell in enumerate(listed):
            if cell not in ice:
                del listed[index]
    return year if found else 0


def prints_year_when_gone(case: Case) -> int:
    return _ending(case)[0]


def one_unless_two(ice: Ice) -> int:
    return found if (found := _count_pieces(ice)) <= 2 else 1


def none_if_over_two(ice: Ice) -> int:
    return found if (found := _count_pieces(ice)) <= 2 else 0


def melt_below_zero(ice: Ice) -> Ice:
    """A cell that overshoots stays, so its neighbours do not find sea there."""
    lowered = {cell: h - sides_on_sea(cell, ice) if h > 0 else h for cell, h in ice.items()}
    return {cell: height for cell, height in lowered.items() if height}


def pieces_above_zero(ice: Ice) -> int:
    return len(pieces({cell for cell, height in ice.items() if height > 0}))


def gives_up_on_stuck_ice(case: Case) -> int:
    """Ice that is walled in by negative cells never melts, and is reported as never splitting."""
    return _answer(case, melt_below_zero, pieces_above_zero) or 0


def pieces_with_corners(ice: Ice) -> int:
    return len(pieces(ice, around))


def melt_with_corners(ice: Ice) -> Ice:
    return _lowered(ice, lambda cell: sum(near not in ice for near in around(cell)))


def swaps_bounds(case: Case, *, melting_too: bool) -> int | None:
    """A neighbour's row is tested against the number of columns, and the other way round."""
    rows, columns, _ = case.grid

    def near(cell: Cell) -> list[Cell]:
        return [(r, c) for r, c in sides(cell) if r < columns and c < rows]

    def melt_within(ice: Ice) -> Ice:
        return _lowered(ice, lambda cell: sum(side not in ice for side in near(cell)))

    return _answer(case, melt_within if melting_too else melt, lambda ice: len(pieces(ice, near)))


def swaps_header(case: Case, *, counts_first: bool) -> int | None:
    """The numbers are read into a grid of M rows and N columns, so ice can lie on its edge."""
    swapped = Case(Grid(case.grid.columns, case.grid.rows, case.grid.cells), {})
    grid = by_cell(swapped.grid.lists())

    def melt_within(ice: Ice) -> Ice:
        return _lowered(ice, lambda cell: sum(s in grid and s not in ice for s in sides(cell)))

    if counts_first and _count_pieces(ice_in(swapped.grid.lists())) > 1:
        return 0
    return _answer(swapped, melt_within)


def gives_up_after(years: int, case: Case) -> int:
    year, found = _ending(case)
    return year if found and year <= years else 0


MISTAKES = (
    in_place(
        "melt-in-place",
        "Cells melt one after another instead of all at once, so a cell that has just become "
        "sea melts its neighbour in the same year.",
        "칸들이 한꺼번에 녹지 않고 차례로 녹아서, 방금 바다가 된 칸이 같은 해에 옆 칸까지 "
        "녹입니다.",
        partial(_answer, melt=melt_in_place),
    ),
    Mistake(
        "erase-while-indexing",
        "Erasing from a list while you walk it skips the element that follows. So a melted "
        "cell stays in your list of ice, or a cell misses a year's melting. Look at the loop "
        "that removes cells.",
        "리스트를 순회하는 도중에 원소를 지우면 바로 다음 원소를 건너뜁니다. 그래서 녹은 칸이 "
        "얼음 목록에 남거나, 녹아야 할 칸이 한 해를 거릅니다. 칸을 지우는 반복문을 살펴보세요.",
        (
            partial(keeps_melted_cells, searches_from_all),
            partial(keeps_melted_cells, search_from_first),
            partial(_answer, melt=melt_skipping),
        ),
    ),
    Mistake(
        "melts-away-unhandled",
        "Ice that melts away without ever splitting is not handled. Look at what your loop "
        "does, and what you print, when no piece is left.",
        "끝까지 갈라지지 않고 다 녹는 경우를 처리하지 않았습니다. 덩어리가 하나도 남지 않았을 "
        "때 반복문이 어떻게 되는지, 무엇을 출력하는지 살펴보세요.",
        (prints_year_when_gone, mishandles(0, PROBLEM.answer, printed=None)),
    ),
    Mistake(
        "exactly-two-pieces",
        "A split into three or more pieces goes unnoticed. Look at how you test the number of "
        "pieces.",
        "세 덩어리 이상으로 갈라지면 알아채지 못합니다. 덩어리 수를 비교하는 조건을 살펴보세요.",
        tuple(partial(_answer, count_pieces=way) for way in (one_unless_two, none_if_over_two)),
    ),
    miscounted(
        "year-off-by-one",
        "The split is found, but its year is off by one.",
        "갈라지는 순간은 맞게 찾지만 햇수가 1 어긋납니다.",
        *(off_by(years, PROBLEM.answer, unless=[0]) for years in (1, -1)),
    ),
    diagonals(
        "diagonal-contact",
        partial(_answer, count_pieces=pieces_with_corners),
        partial(_answer, melt=melt_with_corners),
        partial(_answer, melt=melt_with_corners, count_pieces=pieces_with_corners),
    ),
    Mistake(
        "negative-heights",
        "A cell that loses more than it has goes below 0, and then does not count as sea. Look "
        "at what you store after melting, and at how you test for sea.",
        "남은 높이보다 많이 녹은 칸이 음수가 되고, 그 뒤로 바다로 취급되지 않습니다. 녹인 뒤에 "
        "저장하는 값과 바다인지 확인하는 조건을 살펴보세요.",
        (
            partial(_answer, melt=melt_below_zero),
            partial(_answer, melt=melt_below_zero, count_pieces=pieces_above_zero),
            gives_up_on_stuck_ice,
        ),
    ),
    swapped_sizes(
        PROBLEM.layout,
        *(partial(swaps_bounds, melting_too=way) for way in (False, True)),
        *(partial(swaps_header, counts_first=way) for way in (False, True)),
    ),
    Mistake(
        "ten-years-at-most",
        "Your program gives up after about ten years. No cell is higher than 10, but one that "
        "is surrounded by ice does not even start to melt. Look at what ends your loop.",
        "10년쯤 지나면 시뮬레이션을 그만둡니다. 높이는 10 이하지만 얼음에 둘러싸인 칸은 아직 "
        "녹기 시작하지도 않습니다. 반복문이 끝나는 조건을 살펴보세요.",
        tuple(partial(gives_up_after, years) for years in (9, 10, 11)),
    ),
)
