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

# So many rows stay in the cache while they are walked down and then across.
BAND = 64


def passable_roads(cells: memoryview, side: int, length: int) -> int | None:
    """How many rows and columns are passable; None if a height is negative."""
    length = min(length, side)  # No ramp this long fits, and a longer one could overflow.
    across, down, lowest = zeros(BAND), zeros(side), zeros(1)
    passable = 0
    for band in range((side + BAND - 1) // BAND):
        top = band * BAND
        rows = min(BAND, side - top)
        walk_down(cells, side, top, rows, length, down, lowest)
        if lowest[0] < 0:
            return None
        walk_across(cells, side, top, rows, length, across)
        for lane in range(rows):
            passable += across[lane] >= 0
        allow_interrupt()
    for lane in range(side):
        passable += down[lane] >= 0
    return passable


def is_passable(road: memoryview, length: int) -> bool:
    """One road alone: the idea without the lanes."""
    length, free = min(length, len(road)), 1
    for cell in range(1, len(road)):
        free = after_step(free, road[cell] - road[cell - 1], length)
    return free >= 0


def after_step(free: int, rise: int, length: int) -> int:
    """A road's counter one cell further on, in arithmetic that every lane can do alike."""
    needed = length & -(rise > 0)
    # Negative if too few cells are free or the step is too high; then `>> 31` gives all ones.
    trouble = (free - needed) | (1 - rise) | (1 + rise)
    # The cell after a step is the first of its level, and after a step down `length` are owed.
    stepped = 1 - length + needed + (trouble >> 31 & -(1 << 30))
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
    cells: memoryview, side: int, top: int, rows: int, length: int, free: memoryview
) -> None:
    """Walk a band of rows from end to end: four cells at a time, and then the few that are left."""
    for lane in range(rows):
        free[lane] = 1
    fours = (side - 1) // 4
    for four in range(fours):
        for lane in range(rows):
            at, count = (top + lane) * side + 4 * four, free[lane]
            for step in range(4):
                count = after_step(count, cells[at + step + 1] - cells[at + step], length)
            free[lane] = count
    for lane in range(rows):
        for at in range((top + lane) * side + 4 * fours, (top + lane + 1) * side - 1):
            free[lane] = after_step(free[lane], cells[at + 1] - cells[at], length)
