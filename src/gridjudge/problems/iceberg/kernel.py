"""Iceberg, without simulating each year.

Idea, forwards: a side that meets the sea in year t has cost a cell T - t of its height by year T.
So a cell with `sides` on the sea is gone in year ceil(debt / sides), where `debt` is its height
plus those years t. A calendar lists the shore's cells by that year; when one melts, only its four
neighbours need a new date. Backwards: a union-find puts the cells back in reverse order, which
gives every year's number of pieces.

Invariant: no date is more than the greatest height ahead, so the calendar is a ring.

Cost: nearly linear in the cells, plus one look at the calendar for each year; 21 bytes a cell.
"""

from gridjudge.backend import allow_interrupt
from gridjudge.grid.case import zero_bytes, zeros
from gridjudge.grid.digits import extremes
from gridjudge.grid.union_find import count_pieces

# No cell is more than 5,000 from the border, so a debt stays below 4 · 5,000 · this, in 31 bits.
MAX_HEIGHT = 100_000


def year_of_split(cells: memoryview, columns: int) -> int | None:
    """The year of the first split, or 0; None unless this is one piece of ice inside the sea."""
    rows = len(cells) // columns
    in_row, in_column = zeros(rows), zeros(columns)
    find_ice(cells, in_row, in_column)
    if in_row[0] or in_row[rows - 1] or in_column[0] or in_column[columns - 1]:
        return None
    # Open sea plays no part, so only the ice and one ring around it are copied.
    top, height = span_of_ice(in_row)
    left, width = span_of_ice(in_column)
    if height == 0:
        return 0
    ice = zeros(height * width)
    for row in range(height):
        for column in range(width):
            ice[row * width + column] = cells[(top + row) * columns + left + column]
    lowest, highest = extremes(ice)
    if lowest < 0 or highest > MAX_HEIGHT:
        return None
    order = zeros(count_ice(ice))
    melt(ice, width, highest, order)
    return first_split(order, ice, width)


def find_ice(cells: memoryview, in_row: memoryview, in_column: memoryview) -> None:
    """Make the entry of each row and column that holds ice non-zero."""
    columns = len(in_column)
    for row in range(len(in_row)):
        found = 0
        for column in range(columns):
            height = cells[row * columns + column]
            found |= height
            in_column[column] |= height
        in_row[row] = found


def span_of_ice(has_ice: memoryview) -> tuple[int, int]:
    """The start and the length of the lines that hold ice, with one more at each end."""
    first, last = 0, len(has_ice) - 1
    while last >= 0 and not has_ice[last]:
        last -= 1
    if last < 0:
        return 0, 0
    while not has_ice[first]:
        first += 1
    return first - 1, last - first + 3


def count_ice(cells: memoryview) -> int:
    ice = 0
    for cell in range(len(cells)):
        ice += cells[cell] != 0
    return ice


def melt(debt: memoryview, columns: int, highest: int, order: memoryview) -> None:
    """Fill `order` with the ice as it melts. `debt` starts as heights and ends as last years."""
    size = len(debt)
    ring = 1
    while ring <= highest:
        ring *= 2
    # Each year's cells are a doubly linked list. The head of year y is `size + y % ring`, and
    # cell 0, which is sea, ends every list.
    after, before = zeros(size + ring), zeros(size)
    # One more than the sides that a cell has on the sea; 0 for the sea itself.
    exposure = zero_bytes(size)
    for cell in range(size):
        if debt[cell]:
            sides = 0
            for way in range(4):
                sides += debt[neighbour(cell, way, columns)] == 0
            exposure[cell] = sides + 1
            if sides:
                move(cell, size + (debt[cell] + sides - 1) // sides, after, before)
        if cell & 0xFFFFF == 0xFFFFF:
            allow_interrupt()
    year = 0
    for index in range(len(order)):
        while not after[size + (year & (ring - 1))]:
            year += 1
        cell = after[size + (year & (ring - 1))]
        unlink(cell, after, before)
        order[index], debt[cell], exposure[cell] = cell, year, 0
        for way in range(4):
            near = neighbour(cell, way, columns)
            sides = exposure[near]
            if sides:
                exposure[near] = sides + 1
                debt[near] += year
                date = (debt[near] + sides - 1) // sides
                move(near, size + (date & (ring - 1)), after, before)
        if index & 0xFFFF == 0xFFFF:
            allow_interrupt()


def unlink(cell: int, after: memoryview, before: memoryview) -> None:
    previous, following = before[cell], after[cell]
    after[previous], before[following] = following, previous


def move(cell: int, head: int, after: memoryview, before: memoryview) -> None:
    """Take `cell` off its year's list, if it is on one, and put it after `head`."""
    unlink(cell, after, before)
    following = after[head]
    before[cell], after[cell] = head, following
    after[head] = before[following] = cell


def first_split(order: memoryview, years: memoryview, columns: int) -> int | None:
    pieces = zeros(len(order))
    count_pieces(order, len(years), columns, pieces)
    if pieces[0] > 1:
        return None
    for index in range(1, len(order)):
        # After a year's last cell, `order[index:]` is the ice that this year left.
        if pieces[index] > 1 and years[order[index]] != years[order[index - 1]]:
            return years[order[index - 1]]
    return 0


def neighbour(cell: int, way: int, columns: int) -> int:
    """Up, left, right or down. A loop over a tuple of the four would not compile to plain C."""
    return cell + (-columns if way == 0 else -1 if way == 1 else 1 if way == 2 else columns)
