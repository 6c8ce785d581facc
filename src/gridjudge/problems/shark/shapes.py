"""Seas, named by shape."""

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import Cell, as_rows, sides
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.shark import MAX_FISH
from gridjudge.problems.shark.rules import SHARK, WATER


def scattered(rng: Rng, rows: int, columns: int) -> Case:
    """Any fish anywhere, the small ones more often."""
    density, largest = rng.fraction(), rng.between(1, MAX_FISH)
    sea = [
        [rng.log_uniform(1, largest) if rng.chance(density) else WATER for _ in range(columns)]
        for _ in range(rows)
    ]
    return _with_shark(sea, rng.cell(rows, columns))


def lonely(rng: Rng, rows: int, columns: int) -> Case:
    """Open water with at most three fish, so the ways are long and the shark hardly grows."""
    sea = figures.filled(rows, columns, WATER)
    for _ in range(rng.between(0, 3)):
        row, column = rng.cell(rows, columns)
        sea[row][column] = rng.pick((1, 1, 1, 2, 3))
    return _with_shark(sea, rng.cell(rows, columns))


def ties(rng: Rng, rows: int, columns: int) -> Case:
    """Small fish equally far from the shark, among a few others and some that are in the way."""
    sea = rng.sparse_grid(rows, columns, 0.3 * rng.fraction(), rng.pick((1, 3, MAX_FISH)))
    start, distance = rng.cell(rows, columns), rng.between(1, min(rows, 4))
    for row, column in figures.all_cells(rows, columns):
        if _apart((row, column), start) == distance and rng.chance(0.7):
            sea[row][column] = 1
    return _with_shark(sea, start)


def fork(rng: Rng, rows: int, columns: int) -> Case:
    """Two fish equally far to the left and right, a large one that bends the way to one of them,
    and a third small one that makes the choice matter.
    """
    if columns < 3:
        return lonely(rng, rows, columns)
    sea = figures.filled(rows, columns, WATER)
    row, column = rng.between(0, rows - 2), rng.between(1, columns - 2)
    lower = rng.between(row + 1, rows - 1)
    spread = rng.between(1, min(column, columns - 1 - column))
    rng.pick(sea)[rng.pick((0, -1))] = rng.between(1, 2)
    sea[lower][column - spread] = sea[lower][column + spread] = 1
    sea[row][column + rng.pick((-1, 1))] = rng.between(3, MAX_FISH)
    sea[row][column] = SHARK
    return Case.of(sea[::-1] if rng.chance(0.25) else sea)


def food_chain(rng: Rng, rows: int, columns: int) -> Case:
    """Just enough fish of each size to grow to the next, or one more or less: every meal counts."""
    sea = figures.filled(rows, columns, WATER)
    sizes = [
        fish
        for fish in range(1, MAX_FISH + 1)
        for _ in range(fish + 1 + rng.pick((0, 0, 0, 0, 0, 1, 1, -1)))
    ]
    start, *cells = rng.shuffled(figures.all_cells(rows, columns))
    cells = cells[: min(len(sizes), rng.between(len(cells) // 2, len(cells)))]
    if rng.chance(0.7):  # With the small fish nearest, the large ones shut none of them off.
        cells.sort(key=lambda cell: _apart(cell, start))
    for (row, column), fish in zip(cells, sizes, strict=False):
        sea[row][column] = fish
    return _with_shark(sea, start)


def feast(rng: Rng, rows: int, columns: int) -> Case:
    """A full sea whose fish get larger with distance, so the shark eats on and outgrows its 9."""
    sea = rng.grid(rows, columns, 1, rng.between(1, MAX_FISH))
    start = rng.cell(rows, columns)
    for row, column in figures.all_cells(rows, columns):
        sea[row][column] = min(sea[row][column], _apart((row, column), start))
    return _with_shark(sea, start)


def channel(rng: Rng, rows: int, columns: int) -> Case:
    """Winding water between walls of large fish: the way to a fish is far longer than it looks."""
    wall, density = rng.between(3, MAX_FISH), 0.4 * rng.fraction()

    def draw(height: int, width: int) -> Rows:
        figure = rng.pick((figures.serpentine, figures.spiral, None))
        way = figure(height, width) if figure else figures.maze(rng, height, width)
        sea = figures.filled(height, width, wall)
        for row, column in way:
            sea[row][column] = rng.between(1, 2) if rng.chance(density) else WATER
        for (row, column), value in ((way[-1], 1), (rng.pick(way), SHARK)):
            sea[row][column] = value
        return sea

    return Case.of(figures.any_orientation(rng, rows, columns, draw))


def long_swim(rng: Rng, rows: int, columns: int) -> Case:
    """One fish at the far end of a channel through the whole sea: the longest single way."""

    def draw(height: int, width: int) -> Rows:
        way = figures.serpentine(height, width)
        cells = dict.fromkeys(way, WATER) | {way[0]: SHARK, way[-1]: 1}
        return as_rows(cells, height, width, MAX_FISH)

    return Case.of(figures.any_orientation(rng, rows, columns, draw))


def guarded(rng: Rng, rows: int, columns: int) -> Case:
    """A small fish ringed by larger ones, which the shark may or may not grow enough to pass."""
    sea = rng.sparse_grid(rows, columns, min(0.5, rng.between(0, 8) / (rows * columns)))
    treasure, guard = rng.cell(rows, columns), rng.between(2, 4)
    sea[treasure[0]][treasure[1]] = 1
    for row, column in sides(treasure):
        if 0 <= row < rows and 0 <= column < columns:
            sea[row][column] = guard
    return _with_shark(sea, rng.cell(rows, columns))


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _with_shark(sea: Rows, cell: Cell) -> Case:
    sea[cell[0]][cell[1]] = SHARK
    return Case.of(sea)


def make_valid(case: Case) -> Case:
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
        SuiteEntry(guarded, 4, 4, 2),
        SuiteEntry(ties, 5, 5, 6),
        SuiteEntry(food_chain, 7, 7, 6),
        SuiteEntry(feast, 8, 8, 3),
        *entries(SHAPES, (20, 20), tests=3),
    ),
    fingerprint="b18c9c4e98894830",
    make_valid=make_valid,
)
