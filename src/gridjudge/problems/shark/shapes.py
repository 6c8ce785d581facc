"""Seas, named by shape."""

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import Cell, sides
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry
from gridjudge.model.rng import Rng
from gridjudge.problems.shark import LARGEST_FISH
from gridjudge.problems.shark.rules import SHARK, WATER


def scattered(rng: Rng, rows: int, columns: int) -> Case:
    """Any fish anywhere, the small ones more often."""
    density, largest = rng.fraction(), rng.between(1, LARGEST_FISH)
    sea = [
        [rng.smallish(1, largest) if rng.happens(density) else WATER for _ in range(columns)]
        for _ in range(rows)
    ]
    return _with_shark(sea, _any_cell(rng, sea))


def lonely(rng: Rng, rows: int, columns: int) -> Case:
    """Open water with at most three fish, so the ways are long and the shark hardly grows."""
    sea = [[WATER] * columns for _ in range(rows)]
    for _ in range(rng.between(0, 3)):
        row, column = _any_cell(rng, sea)
        sea[row][column] = rng.pick((1, 1, 1, 2, 3))
    return _with_shark(sea, _any_cell(rng, sea))


def ties(rng: Rng, rows: int, columns: int) -> Case:
    """Small fish equally far from the shark, among a few others and some that are in the way."""
    sea = rng.speckled(rows, columns, 0.3 * rng.fraction(), rng.pick((1, 3, LARGEST_FISH)))
    start, distance = _any_cell(rng, sea), rng.between(1, min(rows, 4))
    for row, column in figures.all_cells(rows, columns):
        if _apart((row, column), start) == distance and rng.happens(0.7):
            sea[row][column] = 1
    return _with_shark(sea, start)


def fork(rng: Rng, rows: int, columns: int) -> Case:
    """Two fish equally far to the left and right, a large one that bends the way to one of them,
    and a third small one that makes the choice matter.
    """
    if columns < 3:
        return lonely(rng, rows, columns)
    sea = [[WATER] * columns for _ in range(rows)]
    row, column = rng.between(0, rows - 2), rng.between(1, columns - 2)
    lower = rng.between(row + 1, rows - 1)
    spread = rng.between(1, min(column, columns - 1 - column))
    rng.pick(sea)[rng.pick((0, -1))] = rng.between(1, 2)
    sea[lower][column - spread] = sea[lower][column + spread] = 1
    sea[row][column + rng.pick((-1, 1))] = rng.between(3, LARGEST_FISH)
    sea[row][column] = SHARK
    return Case.of(sea[::-1] if rng.happens(0.25) else sea)


def food_chain(rng: Rng, rows: int, columns: int) -> Case:
    """Just enough fish of each size to grow to the next, or one more or less: every meal counts."""
    sea = [[WATER] * columns for _ in range(rows)]
    sizes = [
        fish
        for fish in range(1, LARGEST_FISH + 1)
        for _ in range(fish + 1 + rng.pick((0, 0, 0, 0, 0, 1, 1, -1)))
    ]
    start, *cells = rng.shuffled(figures.all_cells(rows, columns))
    cells = cells[: min(len(sizes), rng.between(len(cells) // 2, len(cells)))]
    if rng.happens(0.7):  # With the small fish nearest, the large ones shut none of them off.
        cells.sort(key=lambda cell: _apart(cell, start))
    for (row, column), fish in zip(cells, sizes, strict=False):
        sea[row][column] = fish
    return _with_shark(sea, start)


def feast(rng: Rng, rows: int, columns: int) -> Case:
    """A full sea whose fish get larger with distance, so the shark eats on and outgrows its 9."""
    sea = rng.grid(rows, columns, 1, rng.between(1, LARGEST_FISH))
    start = _any_cell(rng, sea)
    for row, column in figures.all_cells(rows, columns):
        sea[row][column] = min(sea[row][column], _apart((row, column), start))
    return _with_shark(sea, start)


def channel(rng: Rng, rows: int, columns: int) -> Case:
    """Winding water between walls of large fish: the way to a fish is far longer than it looks."""
    wall, density = rng.between(3, LARGEST_FISH), 0.4 * rng.fraction()

    def draw(height: int, width: int) -> Rows:
        figure = rng.pick((figures.serpentine, figures.spiral, None))
        way = figure(height, width) if figure else figures.maze(rng, height, width)
        sea = [[wall] * width for _ in range(height)]
        for row, column in way:
            sea[row][column] = rng.between(1, 2) if rng.happens(density) else WATER
        for (row, column), value in ((way[-1], 1), (rng.pick(way), SHARK)):
            sea[row][column] = value
        return sea

    return Case.of(figures.any_way_round(rng, rows, columns, draw))


def long_swim(rng: Rng, rows: int, columns: int) -> Case:
    """One fish at the far end of a channel through the whole sea: the longest single way."""

    def draw(height: int, width: int) -> Rows:
        way = figures.serpentine(height, width)
        sea = [[LARGEST_FISH] * width for _ in range(height)]
        for (row, column), value in zip(way, [SHARK, *[WATER] * (len(way) - 2), 1], strict=True):
            sea[row][column] = value
        return sea

    return Case.of(figures.any_way_round(rng, rows, columns, draw))


def guarded(rng: Rng, rows: int, columns: int) -> Case:
    """A small fish ringed by larger ones, which the shark may or may not grow enough to pass."""
    sea = rng.speckled(rows, columns, min(0.5, rng.between(0, 8) / (rows * columns)))
    treasure, guard = _any_cell(rng, sea), rng.between(2, 4)
    sea[treasure[0]][treasure[1]] = 1
    for row, column in sides(treasure):
        if 0 <= row < rows and 0 <= column < columns:
            sea[row][column] = guard
    return _with_shark(sea, _any_cell(rng, sea))


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _any_cell(rng: Rng, sea: Rows) -> Cell:
    return rng.between(0, len(sea) - 1), rng.between(0, len(sea[0]) - 1)


def _with_shark(sea: Rows, cell: Cell) -> Case:
    sea[cell[0]][cell[1]] = SHARK
    return Case.of(sea)


def mend(case: Case) -> Case:
    """If the shark's cell was cut away, put it in the first cell of water, or else the first."""
    cells = case.grid.cells.tolist()
    if SHARK in cells:
        return case
    first = cells.index(WATER) if WATER in cells else 0
    return _with_shark(case.grid.lists(), divmod(first, case.grid.columns))


SHAPES = (scattered, lonely, ties, fork, food_chain, feast, channel, long_swim, guarded)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *(SuiteEntry(shape, 2, 2, 4) for shape in (lonely, scattered, guarded)),
        *(SuiteEntry(shape, 3, 3, 2) for shape in SHAPES),
        *(SuiteEntry(shape, 4, 4, 2) for shape in SHAPES),
        SuiteEntry(ties, 5, 5, 8),
        *(SuiteEntry(shape, 6, 6, 2) for shape in SHAPES),
        SuiteEntry(food_chain, 7, 7, 6),
        SuiteEntry(feast, 8, 8, 3),
        *(SuiteEntry(shape, 11, 11, 2) for shape in SHAPES),
        *(SuiteEntry(shape, 20, 20, 3) for shape in SHAPES),
    ),
    fingerprint="b18c9c4e98894830",
    mend=mend,
)
