"""Tornado, as the statement tells it.

The pattern is written once, as steps ahead and steps to the side, so it turns with the tornado and
there is no table for each direction to get wrong.
"""

from collections.abc import Iterator
from typing import NamedTuple

from gridjudge.grid.geometry import LEFT, Cell, Direction, by_cell, step, turn_left

# (ahead, aside): percent
PATTERN = {
    (2, 0): 5,
    (1, -1): 10, (1, 1): 10,
    (0, -2): 2, (0, -1): 7, (0, 1): 7, (0, 2): 2,
    (-1, -1): 1, (-1, 1): 1,
}  # fmt: skip

Sand = dict[Cell, int]


class Move(NamedTuple):
    cell: Cell
    heading: Direction
    lifted: int
    lost: Sand  # by where it lands, off the field


def spiral(side: int) -> Iterator[tuple[Cell, Direction]]:
    """Each cell that the tornado enters, and its heading. The runs are 1, 1, 2, 2, 3, 3... long."""
    cell, heading, turns = (side // 2, side // 2), LEFT, 0
    while True:
        for _ in range(turns // 2 + 1):
            if cell == (0, 0):
                return
            cell = step(cell, heading)
            yield cell, heading
        heading, turns = turn_left(heading), turns + 1


def scatter(amount: int, cell: Cell, heading: Direction) -> Sand:
    """Where the sand of `cell` lands. What the rounded shares leave over goes one cell ahead."""
    (row, column), (down, right) = cell, heading
    landing = {
        (row + ahead * down + aside * right, column + ahead * right + aside * down): (
            amount * percent // 100
        )
        for (ahead, aside), percent in PATTERN.items()
    }
    landing[step(cell, heading)] = amount - sum(landing.values())
    return landing


def moves(grid: list[list[int]]) -> Iterator[Move]:
    sand = by_cell(grid)
    for cell, heading in spiral(len(grid)):
        lifted, sand[cell] = sand[cell], 0
        lost = {}
        for target, amount in scatter(lifted, cell, heading).items():
            if target in sand:
                sand[target] += amount
            else:
                lost[target] = amount
        yield Move(cell, heading, lifted, lost)


def sand_lost(grid: list[list[int]]) -> int:
    return sum(sum(move.lost.values()) for move in moves(grid))
