"""Landscapes, named by shape."""

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import as_rows
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.flood import PROBLEM

MAX_HEIGHT = PROBLEM.layout.cells.high


def rough(rng: Rng, rows: int, columns: int) -> Case:
    """Random heights from a narrow or a wide range."""
    return Case.of(rng.grid(rows, columns, *rng.subrange(1, MAX_HEIGHT)))


def flat(rng: Rng, rows: int, columns: int) -> Case:
    """One height everywhere, often the least or the greatest: only a dry map has a safe area."""
    height = rng.pick((1, MAX_HEIGHT, rng.between(1, MAX_HEIGHT)))
    return Case.of(figures.filled(rows, columns, height))


def terraces(rng: Rng, rows: int, columns: int) -> Case:
    """A few heights that lie far apart."""
    heights = _some_heights(rng, rng.between(2, 4))
    return _with_heights(rng.grid(rows, columns, 0, len(heights) - 1), heights)


def chessboard(rng: Rng, rows: int, columns: int) -> Case:
    """High cells that touch only at corners: the most areas, often at one level alone."""
    low = rng.pick((1, MAX_HEIGHT - 1, rng.between(1, MAX_HEIGHT - 1)))
    high = low + rng.log_uniform(1, MAX_HEIGHT - low) if rng.chance(0.3) else low + 1
    odd = rng.between(0, 1)
    board = [[(row + column + odd) % 2 for column in range(columns)] for row in range(rows)]
    return _with_heights(board, [low, high])


def hills(rng: Rng, rows: int, columns: int) -> Case:
    """A few smooth hills, which part from each other and then sink one by one."""
    slope = rng.between(1, max(1, 2 * MAX_HEIGHT // rows))
    tops = [
        (*rng.cell(rows, columns), rng.between(40, MAX_HEIGHT)) for _ in range(rng.between(1, 4))
    ]
    grid = figures.filled(rows, columns, 1)
    for top_row, top_column, top in tops:
        for r, row in enumerate(grid):
            ridge = top - slope * abs(r - top_row)
            row[:] = [max(h, ridge - slope * abs(c - top_column)) for c, h in enumerate(row)]
    return Case.of(grid)


def second_peak(rng: Rng, rows: int, columns: int) -> Case:
    """Low islets, which sink before a plateau breaks up: the count rises, falls and rises again."""
    sea, islet, plateau, summit = _some_heights(rng, 4)
    extent = rng.between(0, rows // 3) * 2

    def height(row: int, column: int) -> int:
        if row + column <= extent + 1:
            return sea if (row + column) % 2 else islet
        return plateau if (row + column) % 2 else summit

    def draw(rows: int, columns: int) -> Rows:
        return [[height(row, column) for column in range(columns)] for row in range(rows)]

    return Case.of(figures.any_orientation(rng, rows, columns, draw))


def ridge(rng: Rng, rows: int, columns: int) -> Case:
    """One winding line of high ground with a few passes: a search must turn every way."""
    valley, saddle, crest = _some_heights(rng, 3)

    def draw(rows: int, columns: int) -> Rows:
        line = rng.pick((figures.serpentine, figures.spiral))(rows, columns)
        passes = {rng.pick(line): saddle for _ in range(rng.between(0, 3))}
        return as_rows(dict.fromkeys(line, crest) | passes, rows, columns, valley)

    return Case.of(figures.any_orientation(rng, rows, columns, draw))


def _some_heights(rng: Rng, count: int) -> list[int]:
    """Different heights, lowest first."""
    low, high = rng.subrange(1, MAX_HEIGHT - count + 1)
    heights = sorted(rng.between(low, high) for _ in range(count))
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
        *entries([flat, chessboard, rough], (2, 2), tests=8),
        *entries(SHAPES, (15, 15), (40, 40), (100, 100)),
        SuiteEntry(rough, 100, 100, 2, seed=1),
    ),
    fingerprint="e61c7c165d1b9933",
    advance=advance,
)
