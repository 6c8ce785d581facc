"""Icebergs, named by shape."""

from collections.abc import Iterable

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, as_rows
from gridjudge.grid.search import distances, pieces, within
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.iceberg import MAX_ICE, PROBLEM
from gridjudge.problems.iceberg.rules import Ice, ice_in, melt, sides_on_sea

MAX_HEIGHT = PROBLEM.layout.cells.high
_SEAMS = ((1, 0), (0, 1), (1, 1), (1, -1))
# In cells scanned: what it costs CPython to search one cell, and what half its time limit allows.
_SEARCH_COST = 3
_BUDGET = 7_500_000


def blob(rng: Rng, rows: int, columns: int) -> Case:
    """A ragged piece."""
    room = min((rows - 2) * (columns - 2), MAX_ICE)
    cells = figures.blob(rng, rows - 2, columns - 2, rng.between((room + 1) // 2, room))
    return _with_border(rng, rows, columns, _any_heights(rng, cells))


def slab(rng: Rng, rows: int, columns: int) -> Case:
    """A rectangle of uneven heights."""
    cells = figures.all_cells(*_largest_block(rows, columns))
    return _with_border(rng, rows, columns, _any_heights(rng, cells))


def block(rng: Rng, rows: int, columns: int) -> Case:
    """A level rectangle, which melts away whole: at the greatest height, the longest run of all."""
    height = MAX_HEIGHT if rows * columns > 100 else rng.between(1, MAX_HEIGHT)
    cells = figures.all_cells(*_largest_block(rows, columns))
    return _with_border(rng, rows, columns, dict.fromkeys(cells, height))


def cracked(rng: Rng, rows: int, columns: int) -> Case:
    """A tall block with a lower seam hidden inside: the smallest ice that splits late."""
    height, width = _largest_block(rows, columns)
    down, across = rng.pick(_SEAMS)
    low = rng.between(1, MAX_HEIGHT - 1)
    ice = dict.fromkeys(figures.all_cells(height, width), MAX_HEIGHT)
    for row, column in ice:
        hidden = 0 < row < height - 1 and 0 < column < width - 1
        if hidden and (row - height // 2) * across == (column - width // 2) * down:
            ice[row, column] = low
    return _with_border(rng, rows, columns, ice)


def soft_heart(rng: Rng, rows: int, columns: int) -> Case:
    """A tall block with a low patch at its centre, which splits only in its last years."""
    return _with_border(rng, rows, columns, _soft_hearted(*_largest_block(rows, columns)))


def islet(rng: Rng, rows: int, columns: int) -> Case:
    """Little ice that lasts long, anywhere in a wide sea: slow for whatever works on every cell."""
    height, width = min(rows - 2, 16), min(columns - 2, 16)
    top, left = rng.between(0, rows - 2 - height), rng.between(0, columns - 2 - width)
    ice = {(top + r, left + c): value for (r, c), value in _soft_hearted(height, width).items()}
    return _with_border(rng, rows, columns, ice)


def ring(rng: Rng, rows: int, columns: int) -> Case:
    """Ice around a lake, which melts it from inside. It takes two cuts to split."""
    thickness = rng.between(1, 3)
    cells = [
        (row, column)
        for row, column in figures.all_cells(rows - 2, columns - 2)
        if min(row, column, rows - 3 - row, columns - 3 - column) < thickness
    ]
    return _with_border(rng, rows, columns, _any_heights(rng, cells))


def dumbbell(rng: Rng, rows: int, columns: int) -> Case:
    """Tall ice with a low seam across it, straight or diagonal, or with two that cross."""
    height, width = _largest_block(rows, columns)
    row, column = rng.cell(height, width)
    ways = rng.shuffled(_SEAMS)[: rng.between(1, 2)]
    low = rng.between(1, 4)
    ice = {
        (r, c): rng.between(1, low)
        if any((r - row) * across == (c - column) * down for down, across in ways)
        else rng.between(low + 3, MAX_HEIGHT)
        for r, c in figures.all_cells(height, width)
    }
    return _with_border(rng, rows, columns, ice)


def sponge(rng: Rng, rows: int, columns: int) -> Case:
    """A slab full of lakes."""
    solid = 0.7 + 0.3 * rng.fraction()
    cells = [c for c in figures.all_cells(*_largest_block(rows, columns)) if rng.chance(solid)]
    piece = max(pieces(dict.fromkeys(cells)), key=len, default=[(0, 0)])
    return _with_border(rng, rows, columns, _any_heights(rng, piece))


def thread(rng: Rng, rows: int, columns: int) -> Case:
    """A winding line one cell wide: the deepest recursion, and over in a few years."""
    path = rng.pick((figures.serpentine, figures.spiral))(rows - 2, columns - 2)
    return _with_border(rng, rows, columns, _any_heights(rng, path[:MAX_ICE]))


def _largest_block(rows: int, columns: int) -> tuple[int, int]:
    """The squarest rectangle that holds as much ice as the grid and the limits allow."""
    height = min(rows - 2, max(100, MAX_ICE // (columns - 2)))
    return height, min(columns - 2, MAX_ICE // height)


def _soft_hearted(height: int, width: int) -> Ice:
    ice = dict.fromkeys(figures.all_cells(height, width), MAX_HEIGHT)
    for row, column in figures.all_cells(min(4, height), min(2, width)):
        ice[max(0, height // 2 - 2) + row, max(0, width // 2 - 1) + column] = 1
    return ice


def _any_heights(rng: Rng, cells: Iterable[Cell]) -> Ice:
    low, high = rng.subrange(1, MAX_HEIGHT)
    return {cell: rng.between(low, high) for cell in cells}


def _with_border(rng: Rng, rows: int, columns: int, ice: Ice) -> Case:
    """`ice`, whose cells count from just inside the border, mirrored at random."""
    return Case.of(figures.mirrored(rng, figures.framed(as_rows(ice, rows - 2, columns - 2), 0)))


def is_heavy(case: Case) -> bool:
    """A plain solution scans the whole grid, and searches all the ice, once a year.

    The years are not simulated here: a cell lasts about as long as it takes to melt the layers
    of ice between it and the sea.
    """
    area = len(case.grid.cells)
    if area < 2500:
        return False
    ice, split = ice_in(case.grid.lists()), PROBLEM.answer(case)
    if split and split * (area + _SEARCH_COST * len(ice)) <= _BUDGET:
        return False
    depths = distances([cell for cell in ice if sides_on_sea(cell, ice)], within(ice)).values()
    height = sum(ice.values()) / len(ice)
    years = split or (max(depths) + 1) * height
    searched = sum(min(years, (depth + 1) * height) for depth in depths)
    return years * area + _SEARCH_COST * searched > _BUDGET


def make_valid(case: Case) -> Case:
    """Keep the largest piece alone."""
    ice = ice_in(case.grid.lists())
    piece = max(pieces(ice), key=len, default=[])
    return _with_ice(case, {cell: ice[cell] for cell in piece})


def advance(case: Case) -> Case:
    return _with_ice(case, melt(ice_in(case.grid.lists())))


def _with_ice(case: Case, ice: Ice) -> Case:
    return case.with_rows(as_rows(ice, case.grid.rows, case.grid.columns))


SHAPES = (blob, slab, block, cracked, soft_heart, islet, ring, dumbbell, sponge, thread)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries([slab], (3, 5), (6, 3), (4, 4), tests=6),
        *entries([cracked, soft_heart], (11, 16), tests=2),
        *entries(SHAPES, (32, 32)),
        SuiteEntry(soft_heart, 62, 62),
        SuiteEntry(slab, 3, 300, 2),
        SuiteEntry(slab, 300, 3, 2),
        *(SuiteEntry(shape, 300, 300) for shape in SHAPES if shape is not cracked),
    ),
    fingerprint="3ade5a8a39df575c",
    is_heavy=is_heavy,
    make_valid=make_valid,
    advance=advance,
)
