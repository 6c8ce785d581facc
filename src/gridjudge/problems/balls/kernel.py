"""Balls on a chessboard, as a forest of pointers.

Idea: each cell points at the lowest cell of its 3×3 block, and a ball ends on the root of its
tree. The lowest of nine is the lowest of three columns' lowest, and neighbours share those
columns, so a cell takes four comparisons instead of eight, none of them a branch.

Invariant: `target[cell]` is always a cell that the ball from `cell` visits, so shortening a
pointer never changes a root.

Cost: linear, since a long path is walked only once; 8 bytes a cell, and before that up to 16 to
check that all cells differ.
"""

from gridjudge.backend import allow_interrupt
from gridjudge.grid.case import zeros
from gridjudge.grid.digits import extremes


def balls_at_rest(cells: memoryview, columns: int) -> memoryview:
    """How many balls end on each cell. All cells must differ."""
    size = len(cells)
    target, lowest, where = zeros(size), zeros(columns + 2), zeros(columns + 2)
    for row in range(size // columns):
        point_downhill(cells, row * columns, columns, lowest, where, target)
        if row & 255 == 255:
            allow_interrupt()
    counts = zeros(size)
    count_by_root(target, counts)
    return counts


def point_downhill(
    cells: memoryview,
    start: int,
    columns: int,
    lowest: memoryview,
    where: memoryview,
    target: memoryview,
) -> None:
    """Fill in `target` for the row that begins at `start`.

    Past an edge of the board the edge itself stands in, which changes no minimum.
    """
    above = start - columns if start > 0 else start
    below = start + columns if start + columns < len(cells) else start
    for column in range(columns):
        up, middle, down = cells[above + column], cells[start + column], cells[below + column]
        low = min(up, middle, down)
        lowest[column + 1] = low
        where[column + 1] = column + (above if low == up else below if low == down else start)
    lowest[0], lowest[columns + 1] = lowest[1], lowest[columns]
    where[0], where[columns + 1] = where[1], where[columns]
    for column in range(columns):
        left, middle, right = lowest[column], lowest[column + 1], lowest[column + 2]
        to_left, to_middle, to_right = where[column], where[column + 1], where[column + 2]
        low = min(left, middle, right)
        target[start + column] = to_left if low == left else to_right if low == right else to_middle


def count_by_root(target: memoryview, counts: memoryview) -> None:
    for cell in range(len(target)):
        # Most paths are short, and a root points at itself: a spare jump is cheaper than a test.
        root = target[target[target[target[cell]]]]
        if target[root] != root:
            while target[root] != root:
                root = target[root]
            on_path = cell
            while on_path != root:
                following = target[on_path]
                target[on_path] = root
                on_path = following
        counts[root] += 1
        if cell & 0xFFFFF == 0xFFFFF:
            allow_interrupt()


def first_repeat(cells: memoryview) -> int:
    """The index of the first cell whose value an earlier cell has, or -1."""
    low, high = extremes(cells)
    if high - low < 64 * len(cells):
        return first_repeat_by_bits(cells, low, zeros((high - low) // 32 + 1, "I"))
    slots = 2
    while slots < 2 * len(cells):
        slots *= 2
    return first_repeat_by_hash(cells, zeros(slots))


def first_repeat_by_bits(cells: memoryview, low: int, seen: memoryview) -> int:
    """For values that lie close together: one bit for each value from `low` up."""
    for cell in range(len(cells)):
        value = cells[cell] - low
        word, bit = seen[value >> 5], 1
        bit <<= value & 31
        if word & bit:
            return cell
        seen[value >> 5] = word | bit
        if cell & 0xFFFFF == 0xFFFFF:
            allow_interrupt()
    return -1


def first_repeat_by_hash(cells: memoryview, table: memoryview) -> int:
    """For scattered values: a hash table, at most half full, of cell numbers counted from 1."""
    mask = len(table) - 1
    for cell in range(len(cells)):
        value = cells[cell]
        slot = scrambled(value) & mask
        while table[slot]:
            if cells[table[slot] - 1] == value:
                return cell
            slot = (slot + 1) & mask
        table[slot] = cell + 1
        if cell & 0xFFFFF == 0xFFFFF:
            allow_interrupt()
    return -1


def scrambled(value: int) -> int:
    """Bits in which no pattern of the values survives. Each product fits in 63 bits."""
    value *= 0x61C88647
    value = ((value ^ (value >> 31)) & 0x7FFFFFFF) * 0x61C88647
    return value ^ (value >> 31)
