"""Fields of sand, named by shape."""

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import as_rows
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.tornado import PROBLEM

MAX_SAND = PROBLEM.layout.cells.high


def dunes(rng: Rng, rows: int, columns: int) -> Case:
    """Any amount in any cell."""
    return _with_empty_centre(rng.grid(rows, columns, 0, MAX_SAND))


def ripples(rng: Rng, rows: int, columns: int) -> Case:
    """Amounts from a band, often a narrow one."""
    return _with_empty_centre(rng.grid(rows, columns, *rng.subrange(0, MAX_SAND)))


def grains(rng: Rng, rows: int, columns: int) -> Case:
    """So little sand that most shares round down to nothing."""
    return _with_empty_centre(rng.grid(rows, columns, 0, rng.pick((1, 3, 9, 20))))


def heaps(rng: Rng, rows: int, columns: int) -> Case:
    """A bare field with a few heaps, or none."""
    sand = {rng.cell(rows, columns): rng.log_uniform(1, MAX_SAND) for _ in range(rng.between(0, 4))}
    return _with_empty_centre(as_rows(sand, rows, columns))


def hundreds(rng: Rng, rows: int, columns: int) -> Case:
    """Amounts whose shares are whole, where arithmetic in fractions can fall just short."""
    grid = rng.grid(rows, columns, 0, MAX_SAND // 100)
    return _with_empty_centre([[100 * amount for amount in row] for row in grid])


def rim(rng: Rng, rows: int, columns: int) -> Case:
    """Sand only on the last lap, where it is blown off at once."""
    grid = rng.grid(rows, columns, *rng.subrange(0, MAX_SAND))
    for row in grid[1:-1]:
        row[1:-1] = [0] * (columns - 2)
    return Case.of(grid)


def desert(rng: Rng, rows: int, columns: int) -> Case:
    """The most sand that there can be: the deepest drifts and the greatest answer."""
    return _with_empty_centre([[MAX_SAND] * columns for _ in range(rows)])


def _with_empty_centre(grid: Rows) -> Case:
    grid[len(grid) // 2][len(grid) // 2] = 0
    return Case.of(grid)


def make_valid(case: Case) -> Case:
    """Cut the grid down to an odd square, and sweep its centre."""
    side = min(case.grid.rows, case.grid.columns)
    side -= 1 - side % 2
    return _with_empty_centre([row[:side] for row in case.grid.lists()[:side]])


SHAPES = (dunes, ripples, grains, heaps, hundreds, rim, desert)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *(SuiteEntry(shape, side, side, 2, seed=2) for shape in SHAPES for side in (3, 5)),
        SuiteEntry(heaps, 3, 3, seed=4),  # No sand at all.
        *entries(SHAPES, (21, 21), (101, 101)),
        SuiteEntry(dunes, 257, 257),
        *entries([dunes, grains, desert], (499, 499)),
    ),
    fingerprint="6511759cd3f6d6a0",
    make_valid=make_valid,
)
