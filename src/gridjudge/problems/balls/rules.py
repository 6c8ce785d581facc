"""Balls on a chessboard, as the statement tells it.

Following each ball to its end is too slow on a long slope. But a ball ends wherever the ball on
the next cell ends, and that cell is lower: so settle the cells from the lowest up.
"""

from collections import Counter

from gridjudge.grid.geometry import Cell, around, as_rows, by_cell

Board = dict[Cell, int]


def next_cell(cell: Cell, board: Board) -> Cell:
    """Where a ball on `cell` goes: the lowest of the 3×3 block, which may be `cell` itself."""
    block = [near for near in (cell, *around(cell)) if near in board]
    return min(block, key=lambda near: board[near])


def resting_places(board: Board) -> dict[Cell, Cell]:
    """For each cell, where the ball that starts on it comes to rest."""
    rest: dict[Cell, Cell] = {}
    for cell in sorted(board, key=lambda cell: board[cell]):
        lower = next_cell(cell, board)
        rest[cell] = cell if lower == cell else rest[lower]
    return rest


def balls_at_rest(grid: list[list[int]]) -> list[list[int]]:
    balls = Counter(resting_places(by_cell(grid)).values())
    return as_rows(balls, len(grid), len(grid[0]))
