"""Safe areas, with the water falling instead of rising.

Idea: areas are hard to split but easy to join. Start with everything under water and let the
cells come up, highest first. Each is a new area, less one for every area that it joins, so one
pass over a union-find gives the count at every level.

Invariant: `parent` is 0 for a cell under water, minus its area's size for a root, and otherwise
a cell of the same area. It has a margin that never comes up, so no step needs a bounds check.

Cost: nearly linear in the cells, plus the greatest height; 8 bytes a cell.
"""

from gridjudge.backend import allow_interrupt
from gridjudge.grid.case import zeros
from gridjudge.grid.digits import extremes


def areas_by_level(cells: memoryview, side: int) -> memoryview:
    """The number of dry areas at each level from 0 to the greatest height. Heights start at 1."""
    width, highest = side + 1, extremes(cells)[1]
    parent, areas = zeros((side + 2) * width), zeros(highest + 1)
    order, first = zeros(len(cells)), zeros(highest + 2)
    sort_by_height(cells, side, order, first)
    for height in range(highest, 0, -1):
        count = areas[height]
        for index in range(first[height], first[height + 1]):
            count += come_up(order[index], width, parent)
            if index & 0xFFFFF == 0xFFFFF:
                allow_interrupt()
        areas[height - 1] = count
    return areas


def sort_by_height(cells: memoryview, side: int, order: memoryview, first: memoryview) -> None:
    """A counting sort: `order[first[h]:first[h + 1]]` will list the cells of height h."""
    for cell in range(len(cells)):
        first[cells[cell]] += 1
    for height in range(1, len(first)):
        first[height] += first[height - 1]
    for row in range(side):
        for column in range(side):
            height = cells[row * side + column]
            first[height] -= 1
            order[first[height]] = (row + 1) * (side + 1) + column


def come_up(cell: int, width: int, parent: memoryview) -> int:
    """Join `cell` to the dry land around it; returns the change in the number of areas."""
    parent[cell] = -1
    root, change = cell, 1
    offsets = [-width, -1, 1, width]
    for offset in offsets:
        other = cell + offset
        while parent[other] > 0:
            other = parent[other]
        if parent[other] and other != root:
            # The smaller area goes under the larger, which keeps every climb short.
            if parent[other] <= parent[root]:
                root, other = other, root
            parent[root] += parent[other]
            parent[other] = root
            change -= 1
    return change
