"""How solutions of Iceberg go wrong."""

from collections.abc import Callable
from functools import partial
from itertools import count

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, corners, sides
from gridjudge.grid.search import groups, pieces
from gridjudge.problem.mistake import Mistake
from gridjudge.problems.iceberg.rules import Ice, ice_in, melt, sides_on_sea
from gridjudge.text import Text


def _count_pieces(ice: Ice) -> int:
    return len(pieces(ice))


def _ending(
    case: Case,
    melt: Callable[[Ice], Ice] = melt,
    count_pieces: Callable[[Ice], int] = _count_pieces,
) -> tuple[int, int]:
    """The first year that does not leave one piece, and how many it leaves."""
    ice = ice_in(case.grid.lists())
    for year in count(1):
        ice = melt(ice)
        if (found := count_pieces(ice)) != 1:
            return year, found
    raise AssertionError


def _answer(year: int, found: int) -> int:
    return year if found else 0


def melts_in_place(case: Case) -> int:
    def melt_in_place(ice: Ice) -> Ice:
        for cell in list(ice):
            ice[cell] -= sides_on_sea(cell, ice)
            if ice[cell] <= 0:
                del ice[cell]
        return ice

    return _answer(*_ending(case, melt_in_place))


def skips_after_erasing(case: Case) -> int:
    """A melted cell that stays in the list starts a search of its own, and counts as a piece."""
    ice = ice_in(case.grid.lists())
    listed = list(ice)
    for year in count(1):
        ice = melt(ice)
        for index, cell in enumerate(listed):
            if cell not in ice:
                del listed[index]
        found, seen = 0, set[Cell]()
        piece_of = {cell: piece for piece in pieces(ice) for cell in piece}
        for cell in listed:
            if cell not in seen:
                found += 1
                for start in (cell, *sides(cell)):
                    seen.update(piece_of.get(start, ()))
        if found != 1:
            return _answer(year, found)
    raise AssertionError


def prints_year_when_gone(case: Case) -> int:
    return _ending(case)[0]


def never_stops_when_gone(case: Case) -> int | None:
    return _answer(*_ending(case)) or None


def wants_two_pieces(case: Case) -> int:
    def one_unless_two(ice: Ice) -> int:
        found = _count_pieces(ice)
        return found if found <= 2 else 1

    return _answer(*_ending(case, count_pieces=one_unless_two))


def off_by(years: int, case: Case) -> int:
    year, found = _ending(case)
    return year + years if found else 0


def joins_corners(case: Case) -> int:
    def count_with_corners(ice: Ice) -> int:
        return len(groups(ice, lambda cell: [c for c in sides(cell) + corners(cell) if c in ice]))

    return _answer(*_ending(case, count_pieces=count_with_corners))


MISTAKES = (
    Mistake(
        "melt-in-place",
        Text(
            "Cells melt one after another instead of all at once, so a cell that has just become "
            "sea melts its neighbour in the same year. Look at whether you change the grid while "
            "you are still counting sea in it.",
            "칸들이 한꺼번에 녹지 않고 차례로 녹아서, 방금 바다가 된 칸이 같은 해에 옆 칸까지 "
            "녹입니다. 바다를 세는 도중에 그 격자를 바꾸고 있지 않은지 살펴보세요.",
        ),
        (melts_in_place,),
    ),
    Mistake(
        "erase-while-indexing",
        Text(
            "Melted cells stay in your list of ice and are counted as pieces. Erasing from a list "
            "while you walk it skips the element that follows.",
            "녹은 칸이 얼음 목록에 남아서 덩어리로 세어집니다. 리스트를 순회하는 도중에 원소를 "
            "지우면 바로 다음 원소를 건너뛰게 됩니다.",
        ),
        (skips_after_erasing,),
    ),
    Mistake(
        "melts-away-unhandled",
        Text(
            "Ice that melts away without ever splitting is not handled. Look at what your loop "
            "does, and what you print, when no piece is left.",
            "끝까지 갈라지지 않고 다 녹는 경우를 처리하지 않았습니다. 덩어리가 하나도 남지 않았을 "
            "때 반복문이 어떻게 되는지, 무엇을 출력하는지 살펴보세요.",
        ),
        (prints_year_when_gone, never_stops_when_gone),
    ),
    Mistake(
        "exactly-two-pieces",
        Text(
            "A split into three or more pieces goes unnoticed. Look at how you test the number of "
            "pieces.",
            "세 덩어리 이상으로 갈라지면 알아채지 못합니다. "
            "덩어리 수를 비교하는 조건을 살펴보세요.",
        ),
        (wants_two_pieces,),
    ),
    Mistake(
        "year-off-by-one",
        Text(
            "The split is found, but its year is off by one. Look at the order of melting, "
            "counting pieces and advancing the year.",
            "갈라지는 순간은 맞게 찾지만 햇수가 1 어긋납니다. 녹이기, 덩어리 세기, 햇수 올리기의 "
            "순서를 살펴보세요.",
        ),
        (partial(off_by, 1), partial(off_by, -1)),
    ),
    Mistake(
        "diagonal-contact",
        Text(
            "Cells that touch only at a corner are taken for one piece. Look at the directions "
            "that your search follows.",
            "꼭짓점만 맞닿은 칸을 한 덩어리로 봅니다. 탐색에 쓰는 방향을 살펴보세요.",
        ),
        (joins_corners,),
    ),
)
