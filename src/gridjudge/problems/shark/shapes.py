"""Seas, named by shape."""

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import Cell, sides
from gridjudge.problem import figures
from gridjudge.problem.chance import Chance
from gridjudge.problem.inputs import Entry, Inputs
from gridjudge.problems.shark import LARGEST_FISH, SHARK
from gridjudge.problems.shark.rules import WATER


def scattered(chance: Chance, rows: int, columns: int) -> Case:
    """Any fish anywhere, the small ones more often."""
    density, largest = chance.fraction(), chance.between(1, LARGEST_FISH)
    sea = [
        [chance.smallish(1, largest) if chance.happens(density) else WATER for _ in range(columns)]
        for _ in range(rows)
    ]
    return _with_shark(sea, _any_cell(chance, sea))


def lonely(chance: Chance, rows: int, columns: int) -> Case:
    """Open water with at most three fish, so the ways are long and the shark hardly grows."""
    sea = [[WATER] * columns for _ in range(rows)]
    for _ in range(chance.between(0, 3)):
        row, column = _any_cell(chance, sea)
        sea[row][column] = chance.pick((1, 1, 1, 2, 3))
    return _with_shark(sea, _any_cell(chance, sea))


def ties(chance: Chance, rows: int, columns: int) -> Case:
    """Small fish equally far from the shark, among a few others and some that are in the way."""
    sea = chance.speckled(rows, columns, 0.3 * chance.fraction(), chance.pick((1, 3, LARGEST_FISH)))
    start, distance = _any_cell(chance, sea), chance.between(1, min(rows, 4))
    for row, column in figures.all_cells(rows, columns):
        if _apart((row, column), start) == distance and chance.happens(0.7):
            sea[row][column] = 1
    return _with_shark(sea, start)


def fork(chance: Chance, rows: int, columns: int) -> Case:
    """Two fish equally far to the left and right, a large one that bends the way to one of them,
    and a third small one that makes the choice matter.
    """
    if columns < 3:
        return lonely(chance, rows, columns)
    sea = [[WATER] * columns for _ in range(rows)]
    row, column = chance.between(0, rows - 2), chance.between(1, columns - 2)
    lower = chance.between(row + 1, rows - 1)
    spread = chance.between(1, min(column, columns - 1 - column))
    chance.pick(sea)[chance.pick((0, -1))] = chance.between(1, 2)
    sea[lower][column - spread] = sea[lower][column + spread] = 1
    sea[row][column + chance.pick((-1, 1))] = chance.between(3, LARGEST_FISH)
    sea[row][column] = SHARK
    return Case.of(sea[::-1] if chance.happens(0.25) else sea)


def food_chain(chance: Chance, rows: int, columns: int) -> Case:
    """Just enough fish of each size to grow to the next, or one more or less: every meal counts."""
    sea = [[WATER] * columns for _ in range(rows)]
    sizes = [
        fish
        for fish in range(1, LARGEST_FISH + 1)
        for _ in range(fish + 1 + chance.pick((0, 0, 0, 0, 0, 1, 1, -1)))
    ]
    start, *cells = chance.shuffled(figures.all_cells(rows, columns))
    cells = cells[: min(len(sizes), chance.between(len(cells) // 2, len(cells)))]
    if chance.happens(0.7):  # With the small fish nearest, the large ones shut none of them off.
        cells.sort(key=lambda cell: _apart(cell, start))
    for (row, column), fish in zip(cells, sizes, strict=False):
        sea[row][column] = fish
    return _with_shark(sea, start)


def feast(chance: Chance, rows: int, columns: int) -> Case:
    """A full sea whose fish get larger with distance, so the shark eats on and outgrows its 9."""
    sea = chance.grid(rows, columns, 1, chance.between(1, LARGEST_FISH))
    start = _any_cell(chance, sea)
    for row, column in figures.all_cells(rows, columns):
        sea[row][column] = min(sea[row][column], _apart((row, column), start))
    return _with_shark(sea, start)


def channel(chance: Chance, rows: int, columns: int) -> Case:
    """Winding water between walls of large fish: the way to a fish is far longer than it looks."""
    wall, density = chance.between(3, LARGEST_FISH), 0.4 * chance.fraction()

    def draw(height: int, width: int) -> Rows:
        figure = chance.pick((figures.serpentine, figures.spiral, None))
        way = figure(height, width) if figure else figures.maze(chance, height, width)
        sea = [[wall] * width for _ in range(height)]
        for row, column in way:
            sea[row][column] = chance.between(1, 2) if chance.happens(density) else WATER
        for (row, column), value in ((way[-1], 1), (chance.pick(way), SHARK)):
            sea[row][column] = value
        return sea

    return Case.of(figures.any_way_round(chance, rows, columns, draw))


def long_swim(chance: Chance, rows: int, columns: int) -> Case:
    """One fish at the far end of a channel through the whole sea: the longest single way."""

    def draw(height: int, width: int) -> Rows:
        way = figures.serpentine(height, width)
        sea = [[LARGEST_FISH] * width for _ in range(height)]
        for (row, column), value in zip(way, [SHARK, *[WATER] * (len(way) - 2), 1], strict=True):
            sea[row][column] = value
        return sea

    return Case.of(figures.any_way_round(chance, rows, columns, draw))


def guarded(chance: Chance, rows: int, columns: int) -> Case:
    """A small fish ringed by larger ones, which the shark may or may not grow enough to pass."""
    sea = chance.speckled(rows, columns, min(0.5, chance.between(0, 8) / (rows * columns)))
    treasure, guard = _any_cell(chance, sea), chance.between(2, 4)
    sea[treasure[0]][treasure[1]] = 1
    for row, column in sides(treasure):
        if 0 <= row < rows and 0 <= column < columns:
            sea[row][column] = guard
    return _with_shark(sea, _any_cell(chance, sea))


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _any_cell(chance: Chance, sea: Rows) -> Cell:
    return chance.between(0, len(sea) - 1), chance.between(0, len(sea[0]) - 1)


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
        *(Entry(shape, 2, 2, 4) for shape in (lonely, scattered, guarded)),
        *(Entry(shape, 3, 3, 2) for shape in SHAPES),
        *(Entry(shape, 4, 4, 2) for shape in SHAPES),
        Entry(ties, 5, 5, 8),
        *(Entry(shape, 6, 6, 2) for shape in SHAPES),
        Entry(food_chain, 7, 7, 6),
        Entry(feast, 8, 8, 3),
        *(Entry(shape, 11, 11, 2) for shape in SHAPES),
        *(Entry(shape, 20, 20, 3) for shape in SHAPES),
    ),
    fingerprint="b18c9c4e98894830",
    mend=mend,
)
