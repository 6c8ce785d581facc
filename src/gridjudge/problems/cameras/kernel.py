"""The best aims, found by meeting in the middle. Python's integers make it fast without compiling.

Idea: a set of floor cells is an integer with a bit for each. List what each half of the cameras can
watch together, in order of size, and pair the two lists, largest first. A pair watches at most the
sum of its sizes, so it is passed over where that sum cannot beat the best so far.

Invariant: no pair that has been passed over watches more than `best`.

Cost: 4^K unions for K cameras at the very worst; most offices need little more than the two lists.
"""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cache

from gridjudge.grid.geometry import CLOCKWISE, Cell, Direction, by_cell
from gridjudge.problems.cameras.rules import FLOOR, RAYS, Office, aims, ray

Aim = tuple[Direction, ...]
# The floor that a camera sees in each direction.
Sights = dict[Direction, int]


@cache
def distinct_aims(kind: int) -> list[Aim]:
    return list(dict.fromkeys(tuple(sorted(aim)) for aim in aims(kind)))


def sights_in(office: Office) -> dict[Cell, Sights]:
    """Each camera's sights. Only floor in sight of a camera gets a bit, to keep the sets short."""
    bits: dict[Cell, int] = {}

    def floor_among(cells: Iterable[Cell]) -> int:
        return sum(bits.setdefault(c, 1 << len(bits)) for c in cells if office[c] == FLOOR)

    return {
        cell: {direction: floor_among(ray(office, cell, direction)) for direction in CLOCKWISE}
        for cell, kind in office.items()
        if kind in RAYS
    }


def view(sights: Sights, aim: Iterable[Direction]) -> int:
    return sum(map(sights.__getitem__, aim))  # One camera's rays share no cell.


def views_in(office: Office) -> dict[Cell, list[int]]:
    """Each camera's views, in the order of its distinct aims."""
    return {
        cell: [view(sights, aim) for aim in distinct_aims(office[cell])]
        for cell, sights in sights_in(office).items()
    }


def most_watched(cameras: list[list[int]]) -> int:
    """The largest set of cells that one view of each camera can make."""
    best = 0
    seconds = _unions(cameras[1::2])
    sizes = [second.bit_count() for second in seconds]
    for first in reversed(_unions(cameras[::2])):
        too_small = bisect_right(sizes, best.bit_count() - first.bit_count())
        best = max([best, *map(first.__or__, seconds[too_small:])], key=int.bit_count)
    return best


def _unions(cameras: list[list[int]]) -> list[int]:
    unions = [0]
    for views in cameras:
        unions = list(dict.fromkeys([union | view for union in unions for view in views]))
    return sorted(unions, key=int.bit_count)


def fewest_blind_spots(grid: list[list[int]]) -> int:
    watched = most_watched(list(views_in(by_cell(grid)).values()))
    return sum(row.count(FLOOR) for row in grid) - watched.bit_count()
