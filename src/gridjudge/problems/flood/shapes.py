"""Landscapes, named by shape."""

from gridjudge.grid.case import Case, Rows
from gridjudge.problem import figures
from gridjudge.problem.chance import Chance
from gridjudge.problem.inputs import Entry, Inputs
from gridjudge.problems.flood import PROBLEM

HIGHEST = PROBLEM.layout.cells.high


def rough(chance: Chance, rows: int, columns: int) -> Case:
    """Random heights from a narrow or a wide range."""
    return Case.of(chance.grid(rows, columns, *chance.span(1, HIGHEST)))


def flat(chance: Chance, rows: int, columns: int) -> Case:
    """One height everywhere, often the least or the greatest: only a dry map has a safe area."""
    height = chance.pick((1, HIGHEST, chance.between(1, HIGHEST)))
    return Case.of([[height] * columns for _ in range(rows)])


def terraces(chance: Chance, rows: int, columns: int) -> Case:
    """A few heights that lie far apart."""
    heights = _some_heights(chance, chance.between(2, 4))
    return _with_heights(chance.grid(rows, columns, 0, len(heights) - 1), heights)


def chessboard(chance: Chance, rows: int, columns: int) -> Case:
    """High cells that touch only at corners: the most areas, often at one level alone."""
    low = chance.pick((1, HIGHEST - 1, chance.between(1, HIGHEST - 1)))
    high = low + chance.smallish(1, HIGHEST - low) if chance.happens(0.3) else low + 1
    odd = chance.between(0, 1)
    board = [[(row + column + odd) % 2 for column in range(columns)] for row in range(rows)]
    return _with_heights(board, [low, high])


def hills(chance: Chance, rows: int, columns: int) -> Case:
    """A few smooth hills, which part from each other and then sink one by one."""
    slope = chance.between(1, max(1, 2 * HIGHEST // rows))
    tops = [
        (chance.between(0, rows - 1), chance.between(0, columns - 1), chance.between(40, HIGHEST))
        for _ in range(chance.between(1, 4))
    ]
    grid = [[1] * columns for _ in range(rows)]
    for top_row, top_column, top in tops:
        for r, row in enumerate(grid):
            ridge = top - slope * abs(r - top_row)
            row[:] = [max(h, ridge - slope * abs(c - top_column)) for c, h in enumerate(row)]
    return Case.of(grid)


def second_peak(chance: Chance, rows: int, columns: int) -> Case:
    """Low islets, which sink before a plateau breaks up: the count rises, falls and rises again."""
    sea, islet, plateau, summit = _some_heights(chance, 4)
    reach = chance.between(0, rows // 3) * 2

    def height(row: int, column: int) -> int:
        if row + column <= reach + 1:
            return sea if (row + column) % 2 else islet
        return plateau if (row + column) % 2 else summit

    def draw(rows: int, columns: int) -> Rows:
        return [[height(row, column) for column in range(columns)] for row in range(rows)]

    return Case.of(figures.any_way_round(chance, rows, columns, draw))


def ridge(chance: Chance, rows: int, columns: int) -> Case:
    """One winding line of high ground with a few passes: a search must turn every way."""
    valley, saddle, crest = _some_heights(chance, 3)

    def draw(rows: int, columns: int) -> Rows:
        line = chance.pick((figures.serpentine, figures.spiral))(rows, columns)
        grid = [[valley] * columns for _ in range(rows)]
        for row, column in line:
            grid[row][column] = crest
        for _ in range(chance.between(0, 3)):
            row, column = chance.pick(line)
            grid[row][column] = saddle
        return grid

    return Case.of(figures.any_way_round(chance, rows, columns, draw))


def _some_heights(chance: Chance, count: int) -> list[int]:
    """Different heights, lowest first."""
    low, high = chance.span(1, HIGHEST - count + 1)
    heights = sorted(chance.between(low, high) for _ in range(count))
    return [height + rank for rank, height in enumerate(heights)]


def _with_heights(ranks: Rows, heights: list[int]) -> Case:
    return Case.of([[heights[rank] for rank in row] for row in ranks])


def advance(case: Case) -> Case:
    """The water rises by one, which is the same as the land sinking."""
    return case.with_rows([[max(1, height - 1) for height in row] for row in case.grid.lists()])


SHAPES = (rough, flat, terraces, chessboard, hills, second_peak, ridge)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *(Entry(shape, 2, 2, 8) for shape in (flat, chessboard, rough)),
        *(Entry(shape, 3, 3, 4) for shape in SHAPES),
        *(Entry(shape, 5, 5, 3) for shape in SHAPES),
        *(Entry(shape, 8, 8, 2) for shape in SHAPES),
        *(Entry(shape, 15, 15, 2) for shape in SHAPES),
        *(Entry(shape, 40, 40) for shape in SHAPES),
        *(Entry(shape, 100, 100) for shape in SHAPES),
        Entry(rough, 100, 100, 2, seed=1),
    ),
    fingerprint="e61c7c165d1b9933",
    advance=advance,
)
