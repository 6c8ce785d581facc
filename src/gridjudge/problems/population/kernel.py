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
from gridjudge.grid.digits import extremes

MAX_PEOPLE = 10**9
# Further than MAX_PEOPLE from any population, yet the difference fits in 32 bits.
WALL = -MAX_PEOPLE - 1


def rounds_of_moves(cells: memoryview, side: int, low: int, high: int) -> int | None:
    """How many rounds move people; None if `low > high` or a cell is out of reach."""
    fewest, most = extremes(cells)
    if low > high or fewest < 0 or most > MAX_PEOPLE:
        return None
    high = min(high, MAX_PEOPLE)
    if low > high:  # No two cells differ by that much.
        return 0
    width = side + 1
    land = walled(cells, side)
    starts, queue, people = zeros(len(cells)), zeros(len(cells)), zeros(len(cells))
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
        if index & 0xFFFFF == 0xFFFFF:
            allow_interrupt()
        cell = starts[index]
        here = land[cell]
        if here == wall:
            continue
        has_link = False
        for way in range(4):
            has_link |= linked(here, land[neighbour(cell, way, width)], low, high)
        if not has_link:
            continue
        first = head = tail
        queue[tail], people[tail], land[cell] = cell, here, wall
        tail += 1
        total = 0
        while head < tail:
            cell, here = queue[head], people[head]
            total += here
            head += 1
            for way in range(4):
                near = neighbour(cell, way, width)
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
    # Both are unsigned in C, which makes this one comparison instead of two.
    excess, slack = max(here - there, there - here) - low, high - low
    return 0 <= excess <= slack


def neighbour(cell: int, way: int, width: int) -> int:
    """Up, left, right or down. A loop over a tuple of the four would not compile to plain C."""
    return cell + (-width if way == 0 else -1 if way == 1 else 1 if way == 2 else width)
