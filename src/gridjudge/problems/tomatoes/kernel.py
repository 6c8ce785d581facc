"""Tomatoes, on flat arrays.

Idea: the same search as the rules, with a cell as one number. The box is copied with a margin of
cells that are not unripe, one column wide between the rows, so that no step needs a bounds check.

Invariant: a tomato joins the queue once, when it is ripe, so the queue is sorted by day, and
`queue[head:tomorrow]` is what remains of today's front.

Cost: linear in the cells, however many days it takes; 5 bytes a cell.
"""

from gridjudge.backend import allow_interrupt
from gridjudge.grid.case import zero_bytes, zeros


def days_to_ripen(cells: memoryview, rows: int, columns: int) -> int:
    """The answer for a box whose cells are all -1, 0 or 1."""
    width = columns + 1
    unripe, queue = zero_bytes((rows + 2) * width), zeros(rows * columns)
    tomatoes = tail = 0
    for row in range(rows):
        for column in range(columns):
            state, cell = cells[row * columns + column], (row + 1) * width + column
            tomatoes += state >= 0
            unripe[cell] = state == 0
            if state == 1:
                queue[tail] = cell
                tail += 1

    offsets = [-width, -1, 1, width]
    day, head, tomorrow = 0, 0, tail
    while head < tail:
        if head == tomorrow:
            day, tomorrow = day + 1, tail
        cell = queue[head]
        head += 1
        for offset in offsets:
            side = cell + offset
            if unripe[side]:
                unripe[side] = False
                queue[tail] = side
                tail += 1
        if head & 0xFFFFF == 0:
            allow_interrupt()
    return day if tail == tomatoes else -1
