"""Counting the pieces that cells make, with a union-find. A cell is an index into a flat grid.

Idea: pieces are hard to split but easy to join. So cells that vanish one by one are put back in
reverse order. Each is a new piece, less one for every piece that it joins.

Invariant: `parent` is 0 for a cell that is absent, minus its piece's size for a root, and otherwise
a cell of the same piece. The grid has a margin that stays absent, so no step needs a bounds check.

Cost: the smaller piece always goes under the larger, so a root is at most log₂(cells) steps away;
4 bytes a cell.
"""

from gridjudge.backend import allow_interrupt
from gridjudge.grid.case import zeros


def count_pieces(order: memoryview, size: int, width: int, pieces: memoryview) -> None:
    """Set each `pieces[i]` to the number of pieces that the cells `order[i:]` make.

    The grid has `size` cells, in rows of `width`. To save memory, `pieces` may be `order` itself.
    """
    parent, count = zeros(size), 0
    for index in range(len(order) - 1, -1, -1):
        count += add_cell(order[index], width, parent)
        pieces[index] = count
        if index & 0xFFFFF == 0xFFFFF:
            allow_interrupt()


def first_cut_off(cells: memoryview, width: int) -> int:
    """The first non-zero cell that is not in the first piece, or -1. The border must be 0."""
    parent = zeros(len(cells))
    for cell in range(width, len(cells) - width):
        if cells[cell]:
            add_cell(cell, width, parent)
        if cell & 0xFFFFF == 0xFFFFF:
            allow_interrupt()
    first = 0
    for cell in range(len(cells)):
        if cells[cell]:
            first = first or root_of(cell, parent)
            if root_of(cell, parent) != first:
                return cell
    return -1


def add_cell(cell: int, width: int, parent: memoryview) -> int:
    """Join `cell` to the pieces beside it; returns the change in the number of pieces."""
    parent[cell] = -1
    root, change = cell, 1
    offsets = [-width, -1, 1, width]
    for offset in offsets:
        other = root_of(cell + offset, parent)
        if parent[other] and other != root:
            if parent[other] <= parent[root]:
                root, other = other, root
            parent[root] += parent[other]
            parent[other] = root
            change -= 1
    return change


def root_of(cell: int, parent: memoryview) -> int:
    while parent[cell] > 0:
        cell = parent[cell]
    return cell
