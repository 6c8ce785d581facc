"""Rooms, named by shape.

Only the total is printed, so a mistake shows only once the dust that it moved has had time to reach
the purifier. Runs are short all the same, except in `long_run` and `smog`.
"""

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import as_rows
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.dust import PROBLEM
from gridjudge.problems.dust.rules import PURIFIER, blow, loops_in, room_in, spread

MAX_DUST = PROBLEM.layout.cells.high
MAX_SECONDS = PROBLEM.layout.numbers[-1].high


def haze(rng: Rng, rows: int, columns: int) -> Case:
    """Dust everywhere, for a few seconds."""
    grid = rng.grid(rows, columns, *rng.subrange(0, MAX_DUST))
    return _with_purifier(rng, grid, rng.log_uniform(1, 8))


def lap(rng: Rng, rows: int, columns: int) -> Case:
    """Uneven dust, for about as long as the air takes to go round."""
    grid = rng.grid(rows, columns, 0, rng.pick((9, 60, MAX_DUST)))
    return _with_purifier(rng, grid, rng.between(columns, rows + 2 * columns))


def specks(rng: Rng, rows: int, columns: int) -> Case:
    """A clean room with a few heaps in it, or none."""
    heaps = {
        rng.cell(rows, columns): rng.log_uniform(1, MAX_DUST) for _ in range(rng.between(0, 5))
    }
    seconds = rng.log_uniform(1, rows + 2 * columns)
    return _with_purifier(rng, as_rows(heaps, rows, columns), seconds)


def film(rng: Rng, rows: int, columns: int) -> Case:
    """Dust too thin to spread, or only just thick enough: the wind does most of the moving."""
    grid = rng.grid(rows, columns, 0, rng.between(4, 6))
    return _with_purifier(rng, grid, rng.between(1, rows + 2 * columns))


def long_run(rng: Rng, rows: int, columns: int) -> Case:
    """Uneven dust for a long time; a small room has settled well before the longest."""
    grid = rng.grid(rows, columns, 0, MAX_DUST)
    return _with_purifier(rng, grid, rng.log_uniform(1, min(MAX_SECONDS, 2 * rows * columns)))


def smog(rng: Rng, rows: int, columns: int) -> Case:
    """The thickest dust, which passes 1,000 as it spreads; in a large room, the longest run."""
    grid = rng.grid(rows, columns, MAX_DUST - rng.pick((0, 1, 100)), MAX_DUST)
    longest = rows * columns > 600 or rng.chance(0.05)
    return _with_purifier(rng, grid, MAX_SECONDS if longest else rng.log_uniform(1, 20))


def _with_purifier(rng: Rng, grid: Rows, seconds: int) -> Case:
    highest, lowest = 2, len(grid) - 4
    top = rng.pick((highest, lowest, *(rng.between(highest, lowest),) * 2))
    grid[top][0] = grid[top + 1][0] = PURIFIER
    return Case.of(grid, T=seconds)


def is_heavy(case: Case) -> bool:
    """A plain solution visits the four sides of every cell, every second."""
    return len(case.grid.cells) * case.numbers["T"] > 2_000_000


def make_valid(case: Case) -> Case:
    """Put the purifier back, as near to where it was as the limits allow."""
    grid = case.grid.lists()
    if len(grid) < 4:
        return case
    was = next((row for row, cells in enumerate(grid) if cells[0] == PURIFIER), 0)
    top = min(max(was, 2), len(grid) - 4)
    grid = [[max(0, dust) for dust in cells] for cells in grid]
    grid[top][0] = grid[top + 1][0] = PURIFIER
    return case.with_rows(grid)


def advance(case: Case) -> Case:
    grid = case.grid.lists()
    room = blow(spread(room_in(grid)), loops_in(grid))
    later = as_rows(room, case.grid.rows, case.grid.columns, PURIFIER)
    return Case.of(later, T=case.numbers["T"] - 1)


SHAPES = (haze, lap, specks, film, long_run, smog)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries(SHAPES, (6, 6), tests=4),
        *entries(SHAPES, (6, 50), (50, 6), tests=2),
        SuiteEntry(smog, 25, 28),
        *entries(SHAPES, (50, 50), tests=2),
    ),
    fingerprint="ec9c4c67667fdb8f",
    is_heavy=is_heavy,
    make_valid=make_valid,
    advance=advance,
)
