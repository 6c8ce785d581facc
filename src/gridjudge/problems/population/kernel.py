"""Population moves, searching only where something can have changed.

Idea: two cells that both sat out a round are still not linked, so every union of the next round
holds a cell of this round's unions. Searches start from those cells alone. A cell that joins a
union is lifted off the land and leaves a wall, to which nothing links; walls also surround the
land. So one comparison does for "on the grid", "not yet visited" and "linked".

Invariant: during a round, `queue[:tail]` are the lifted cells, union after union, and
`people[:tail]` their populations: the mean, once their union is complete. The land holds only
values from before the round.

Cost: the first round reads every cell, a later one only the cells of its own and the previous
round's unions; 16 bytes a cell.
"""

from gridjudge.backend import allow_interrupt
from gridjudge.grid.case import zeros
from gridjudge.grid.digits import first_outside

MOST_PEOPLE = 10**9
# Further than MOST_PEOPLE from any population, yet the difference fits in 32 bits.
WALL = -MOST_PEOPLE - 1


def rounds_of_moves(cells: memoryview, side: int, low: int, high: int) -> int | None:
    """How many rounds move people; None if `low > high` or a cell is out of reach."""
    if low > high or first_outside(cells, 0, MOST_PEOPLE) >= 0:
        return None
    high = min(high, MOST_PEOPLE)
    if low > high:
        return 0
    width = side + 1
    land = walled(cells, side)
    starts, queue, people = zeros(len(cells) + 1), zeros(len(cells) + 1), zeros(len(cells) + 1)
    # Every link has one end on each colour of a chessboard, so one colour is enough.
    count = 0
    for row in range(side):
        for column in range(row % 2, side, 2):
            starts[count] = (row + 1) * width + column
            count += 1
    rounds = 0
    while True:
        count = lift_unions(land, width, starts, count, queue, people, low, high)
        if count == 0:
            return rounds
        for at in range(count):
            land[queue[at]] = people[at]
        starts, queue = queue, starts
        rounds += 1
        if rounds % 64 == 0 or count > 4096:
            allow_interrupt()


def walled(cells: memoryview, side: int) -> memoryview:
    """The land between two rows of wall. The wall after a row is also the one before the next."""
    width = side + 1
    land = zeros((side + 2) * width)
    for column in range(width):
        land[column] = land[(side + 1) * width + column] = WALL
    for row in range(side):
        for column in range(side):
            land[(row + 1) * width + column] = cells[row * side + column]
        land[(row + 1) * width + side] = WALL
    return land


def lift_unions(
    land: memoryview,
    width: int,
    starts: memoryview,
    count: int,
    queue: memoryview,
    people: memoryview,
    low: int,
    high: int,
) -> int:
    """Lift every union that holds one of `starts[:count]`; returns how many cells that makes."""
    wall = WALL
    tail = 0
    for index in range(count):
        cell = starts[index]
        here = land[cell]
        if here == wall or not (
            linked(here, land[cell - width], low, high)
            | linked(here, land[cell - 1], low, high)
            | linked(here, land[cell + 1], low, high)
            | linked(here, land[cell + width], low, high)
        ):
            continue
        first = head = tail
        queue[tail], people[tail], land[cell] = cell, here, wall
        tail += 1
        total = 0
        while head < tail:
            cell, here = queue[head], people[head]
            total += here
            head += 1
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                there = land[near]
                if linked(here, there, low, high):
                    queue[tail], people[tail], land[near] = near, there, wall
                    tail += 1
            if head & 0xFFFFF == 0:
                allow_interrupt()
        mean = total // (tail - first)
        for at in range(first, tail):
            people[at] = mean
    return tail


def linked(here: int, there: int, low: int, high: int) -> bool:
    gap = here - there if here > there else there - here
    return (low <= gap) & (gap <= high)
