"""Ramps, in one pass with one counter for each road.

Idea: walk along a road and count the level cells that no ramp has taken. A step up needs `length`
of them. A step down borrows `length` cells from the road ahead, so the counter goes negative.
No choice depends on another road, so many roads advance side by side, in the lanes of a vector.

Invariant: `free[lane]` is that count for the cells walked so far. Once a step has failed it is so
far below zero that no road is long enough to pay it back.

Cost: each cell is read twice; memory for one row.
"""

from gridjudge.backend import allow_interrupt
from gridjudge.grid.case import zeros


def passable_roads(cells: memoryview, side: int, length: int) -> int | None:
    """How many rows and columns are passable; None if a height is negative."""
    # The rows of one band stay in the cache while they are walked across and then down.
    band = 16
    across, down, lowest = zeros(band), zeros(side), zeros(1)
    height = zeros(band)
    passable = 0
    for top in range(0, side, 16):
        rows = min(band, side - top)
        walk_down(cells, side, top, rows, length, down, lowest)
        if lowest[0] < 0:
            return None
        walk_across(cells, side, top, rows, length, across, height)
        for lane in range(rows):
            passable += across[lane] >= 0
        if top & 255 == 240:
            allow_interrupt()
    for lane in range(side):
        passable += down[lane] >= 0
    return passable


def after_step(free: int, rise: int, length: int) -> int:
    """A road's counter one cell further on. It uses `&`, since `and` would be a branch."""
    failed = -(1 << 30)
    climbed = 1 if (rise == 1) & (free >= length) else failed
    stepped = 1 - length if (rise == -1) & (free >= 0) else climbed
    return free + 1 if rise == 0 else stepped


def walk_down(
    cells: memoryview,
    side: int,
    top: int,
    rows: int,
    length: int,
    free: memoryview,
    lowest: memoryview,
) -> None:
    """Advance every column through a band of rows, and note the lowest height in the band."""
    low = 0
    for row in range(top, top + rows):
        start, above = row * side, max(row - 1, 0) * side
        for lane in range(side):
            here = cells[start + lane]
            free[lane] = after_step(free[lane], here - cells[above + lane], length)
            low = min(low, here)
    lowest[0] = low


def walk_across(
    cells: memoryview,
    side: int,
    top: int,
    rows: int,
    length: int,
    free: memoryview,
    height: memoryview,
) -> None:
    """Walk a band of rows from end to end."""
    for lane in range(rows):
        free[lane], height[lane] = 0, cells[(top + lane) * side]
    for column in range(side):
        for lane in range(rows):
            here = cells[(top + lane) * side + column]
            free[lane] = after_step(free[lane], here - height[lane], length)
            height[lane] = here
