"""Safe areas, with the water falling instead of rising.

Idea: the cells go under in order of height. A union-find brings them up again, highest first, and
so one pass gives the number of areas at every level.

Invariant: `order` numbers the cells within a margin of water, as the union-find needs.

Cost: nearly linear in the cells, plus the greatest height; 8 bytes a cell.
"""

from gridjudge.grid.case import zeros
from gridjudge.grid.digits import extremes
from gridjudge.grid.union_find import count_pieces


def areas_by_level(cells: memoryview, side: int) -> memoryview:
    """The number of dry areas at each level from 0 to the greatest height. Heights start at 1."""
    width, highest = side + 1, extremes(cells)[1]
    order, first = zeros(len(cells)), zeros(highest + 2)
    sort_by_height(cells, side, order, first)
    pieces, areas = order, zeros(highest + 1)
    count_pieces(order, (side + 2) * width, width, pieces)
    for level in range(highest):
        areas[level] = pieces[first[level + 1]]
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
