"""Iceberg, without living through the years.

Idea, forwards: a side that meets the sea in year t has cost a cell T - t of its height by year T.
So a cell with `sides` on the sea is gone in year ceil(debt / sides), where `debt` is its height
plus those years t. A calendar lists the shore's cells by that year; when one melts, only its four
neighbours need a new date. Backwards: pieces are hard to split but easy to join, so the cells are
put back in reverse order into a union-find, which gives every year's number of pieces.

Invariant: no date is more than the greatest height ahead, so the calendar is a ring.

Cost: nearly linear in the cells, plus one look at the calendar for each year; 21 bytes a cell.
"""

from gridjudge.backend import allow_interrupt
from gridjudge.grid.case import zero_bytes, zeros
from gridjudge.grid.digits import extremes

# No cell is more than 5,000 from the border, so a debt stays below 4 · 5,000 · this, in 31 bits.
MOST_HEIGHT = 100_000


def year_of_split(cells: memoryview, columns: int) -> int | None:
    """The year of the first split, or 0; None unless this is one piece of ice inside the sea."""
    lowest, highest = extremes(cells)
    if lowest < 0 or highest > MOST_HEIGHT or has_ice_on_border(cells, columns):
        return None
    order, years = zeros(count_ice(cells)), zeros(len(cells))
    melt(cells, columns, highest, order, years)
    return first_split(order, years, columns)


def count_ice(cells: memoryview) -> int:
    ice = 0
    for cell in range(len(cells)):
        ice += cells[cell] != 0
    return ice


def has_ice_on_border(cells: memoryview, columns: int) -> bool:
    size = len(cells)
    ice = 0
    for column in range(columns):
        ice |= cells[column] | cells[size - 1 - column]
    for row in range(size // columns):
        ice |= cells[row * columns] | cells[size - 1 - row * columns]
    return ice != 0


def melt(
    cells: memoryview, columns: int, highest: int, order: memoryview, debt: memoryview
) -> None:
    """Fill `order` with the ice as it melts. A melted cell's `debt` becomes its last year."""
    size = len(cells)
    ring = 1
    while ring <= highest:
        ring *= 2
    # The calendar's pages are doubly linked lists. The head of year y is `size + y % ring`, and
    # cell 0, which is sea, ends every list.
    after, before = zeros(size + ring), zeros(size)
    # One more than the sides that a cell has on the sea; 0 for the sea itself.
    exposure = zero_bytes(size)
    for cell in range(size):
        if cells[cell]:
            sides = 0
            for near in (cell - columns, cell - 1, cell + 1, cell + columns):
                sides += cells[near] == 0
            exposure[cell], debt[cell] = sides + 1, cells[cell]
            if sides:
                move(cell, size + (cells[cell] + sides - 1) // sides, after, before)
        if cell & 0xFFFFF == 0xFFFFF:
            allow_interrupt()
    year = 0
    for index in range(len(order)):
        while not after[size + (year & (ring - 1))]:
            year += 1
        cell = after[size + (year & (ring - 1))]
        unlink(cell, after, before)
        order[index], debt[cell], exposure[cell] = cell, year, 0
        for near in (cell - columns, cell - 1, cell + 1, cell + columns):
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
    """Take `cell` off its page of the calendar, if it has one, and put it after `head`."""
    unlink(cell, after, before)
    following = after[head]
    before[cell], after[cell] = head, following
    after[head] = before[following] = cell


def first_split(order: memoryview, years: memoryview, columns: int) -> int | None:
    parent = zeros(len(years))
    pieces = split = later = 0
    for index in range(len(order) - 1, -1, -1):
        cell = order[index]
        # At a year's last cell, what has been put back is the ice that this year left.
        if years[cell] != later and pieces > 1:
            split = years[cell]
        later = years[cell]
        pieces += put_back(cell, columns, parent)
        if index & 0xFFFFF == 0xFFFFF:
            allow_interrupt()
    return split if pieces <= 1 else None


def put_back(cell: int, columns: int, parent: memoryview) -> int:
    """Join `cell` to the ice around it; returns the change in the number of pieces.

    `parent` is 0 for sea, and for the root of a piece minus its number of cells.
    """
    parent[cell] = -1
    root, change = cell, 1
    for near in (cell - columns, cell - 1, cell + 1, cell + columns):
        if parent[near] and (other := root_of(near, parent)) != root:
            if parent[other] <= parent[root]:
                root, other = other, root
            parent[root] += parent[other]
            parent[other] = root
            change -= 1
    return change


def root_of(cell: int, parent: memoryview) -> int:
    """The smaller piece always goes under the larger, so this takes at most log₂(cells) steps."""
    while parent[cell] > 0:
        cell = parent[cell]
    return cell


def first_cut_off(cells: memoryview, columns: int) -> int:
    """The first ice cell that is not in the first piece, or -1. The border must be sea."""
    if has_ice_on_border(cells, columns):
        return -1
    parent = zeros(len(cells))
    for cell in range(len(cells)):
        if cells[cell]:
            put_back(cell, columns, parent)
        if cell & 0xFFFFF == 0xFFFFF:
            allow_interrupt()
    first = 0
    for cell in range(len(cells)):
        if cells[cell]:
            first = first or root_of(cell, parent)
            if root_of(cell, parent) != first:
                return cell
    return -1
