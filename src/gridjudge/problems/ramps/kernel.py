"""Ramps, in loops that a compiler turns into vector instructions.

Idea, for columns: walk along a road and count the level cells that no ramp has taken. A step up
needs `length` of them. A step down borrows `length` cells from the road ahead, so the counter goes
negative. No choice depends on another road, so all columns advance side by side, a row at a time.

Idea, for rows, whose cells lie side by side instead: each step dictates where its ramp begins, and
a road is passable if its steps are gentle and its ramps lie on it without overlapping. That the
cells under a ramp are level follows, since a step there would bring an overlapping ramp.

Invariant: `free[column]` is the count for the cells walked so far. Once a step has failed it is so
far below zero that no road is long enough to pay it back.

Cost: each cell is read twice, and a byte for it log(length) times; memory for a few rows.
"""

from gridjudge.backend import allow_interrupt
from gridjudge.grid.case import zero_bytes, zeros


def passable_roads(cells: memoryview, side: int, length: int) -> int | None:
    """How many rows and columns are passable; None if a height is negative."""
    length = min(length, side)  # No ramp this long fits, and a longer one could overflow.
    free, lowest, blocked = zeros(side), zeros(1), zeros(1)
    steps, begins, ahead = zero_bytes(side + 1), zero_bytes(2 * side), zero_bytes(2 * side)
    passable = 0
    for row in range(side):
        advance_columns(cells, side, row, length, free, lowest)
        if lowest[0] < 0:
            return None
        lay_ramps(cells, row * side, side, length, steps, begins, ahead, blocked)
        passable += not blocked[0]
        if row & 255 == 255:
            allow_interrupt()
    for column in range(side):
        passable += free[column] >= 0
    return passable


def is_passable(road: memoryview, length: int) -> bool:
    """One road alone: the counter without the lanes."""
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


def advance_columns(
    cells: memoryview, side: int, row: int, length: int, free: memoryview, lowest: memoryview
) -> None:
    """Take every column one row further, and note the lowest height in that row."""
    start, above, low = row * side, max(row - 1, 0) * side, 0
    for column in range(side):
        here = cells[start + column]
        free[column] = after_step(free[column], here - cells[above + column], length)
        low = min(low, here)
    lowest[0] = low


def lay_ramps(
    cells: memoryview,
    start: int,
    side: int,
    length: int,
    steps: memoryview,
    begins: memoryview,
    ahead: memoryview,
    blocked: memoryview,
) -> None:
    """Note whether the row at `start` is blocked. The three rows of bytes are room to work in."""
    steep = 0
    for cell in range(1, side):
        rise = cells[start + cell] - cells[start + cell - 1]
        steep |= (1 - rise) | (1 + rise)
        steps[cell] = rise & 3  # The step onto this cell: 0 level, 1 up, 3 down.
    clash, places = 0, side - length + 1
    for cell in range(1, length):
        clash |= (steps[cell] == 1) | (steps[side - cell] == 3)  # A ramp that leaves the road.
    for cell in range(places):
        down, up = steps[cell] == 3, steps[cell + length] == 1
        begins[cell] = down | up
        clash |= down & up
    # `ahead[cell]` says whether a ramp begins in the `width` cells after it; the width doubles.
    for cell in range(places):
        ahead[cell] = begins[cell + 1]
    width = 1
    while width < length - 1:
        shift = min(width, length - 1 - width)
        for cell in range(places):
            ahead[cell] |= ahead[cell + shift]
        width += shift
    for cell in range(places if length > 1 else 0):
        clash |= begins[cell] & ahead[cell]
    blocked[0] = steep < 0 or clash != 0
