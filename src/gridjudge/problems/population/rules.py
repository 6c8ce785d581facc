"""Population moves, as the statement tells it.

The land is a dictionary from cell to population, so `cell in land` is the bounds check.
"""

from collections.abc import Iterator

from gridjudge.grid.geometry import Cell, by_cell, sides
from gridjudge.grid.search import groups

Land = dict[Cell, int]
Union = list[Cell]


def linked(cell: Cell, land: Land, low: int, high: int) -> list[Cell]:
    """The neighbours to which `cell` opens its border."""
    neighbours = (side for side in sides(cell) if side in land)
    return [side for side in neighbours if low <= abs(land[side] - land[cell]) <= high]


def unions(land: Land, low: int, high: int) -> list[Union]:
    """The groups of two or more cells that open borders join."""
    joined = groups(land, lambda cell: linked(cell, land, low, high))
    return [group for group in joined if len(group) > 1]


def mean(union: Union, land: Land) -> int:
    return sum(land[cell] for cell in union) // len(union)


def move(land: Land, found: list[Union]) -> Land:
    """One round: every cell of a union takes the union's mean."""
    moved = land.copy()
    for union in found:
        moved.update(dict.fromkeys(union, mean(union, land)))
    return moved


def rounds(land: Land, low: int, high: int) -> Iterator[Land]:
    """The land after each round, for as long as any border opens."""
    while found := unions(land, low, high):
        land = move(land, found)
        yield land


def rounds_of_moves(grid: list[list[int]], low: int, high: int) -> int:
    return sum(1 for _ in rounds(by_cell(grid), low, high))
