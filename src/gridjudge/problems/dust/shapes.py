"""Rooms, named by shape.

Only the total is printed, so a slip shows only once the dust that it moved has had time to reach
the purifier. Runs are short all the same, except in `long_run` and `smog`.
"""

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import as_rows
from gridjudge.problem.chance import Chance
from gridjudge.problem.inputs import Entry, Inputs
from gridjudge.problems.dust import PROBLEM
from gridjudge.problems.dust.rules import PURIFIER, blow, loops_in, room_in, spread

THICKEST = PROBLEM.layout.cells.high
LONGEST = PROBLEM.layout.numbers[-1].high


def haze(chance: Chance, rows: int, columns: int) -> Case:
    """Dust everywhere, for a few seconds."""
    grid = chance.grid(rows, columns, *chance.span(0, THICKEST))
    return _with_purifier(chance, grid, chance.smallish(1, 8))


def lap(chance: Chance, rows: int, columns: int) -> Case:
    """Uneven dust, for about as long as the air takes to go round."""
    grid = chance.grid(rows, columns, 0, chance.pick((9, 60, THICKEST)))
    return _with_purifier(chance, grid, chance.between(columns, rows + 2 * columns))


def specks(chance: Chance, rows: int, columns: int) -> Case:
    """A clean room with a few heaps in it, or none."""
    heaps = {
        (chance.between(0, rows - 1), chance.between(0, columns - 1)): chance.smallish(1, THICKEST)
        for _ in range(chance.between(0, 5))
    }
    seconds = chance.smallish(1, rows + 2 * columns)
    return _with_purifier(chance, as_rows(heaps, rows, columns), seconds)


def film(chance: Chance, rows: int, columns: int) -> Case:
    """Dust too thin to spread, or only just thick enough: the wind does most of the moving."""
    grid = chance.grid(rows, columns, 0, chance.between(4, 6))
    return _with_purifier(chance, grid, chance.between(1, rows + 2 * columns))


def long_run(chance: Chance, rows: int, columns: int) -> Case:
    """Uneven dust for a long time; a small room has settled well before the longest."""
    grid = chance.grid(rows, columns, 0, THICKEST)
    return _with_purifier(chance, grid, chance.smallish(1, min(LONGEST, 2 * rows * columns)))


def smog(chance: Chance, rows: int, columns: int) -> Case:
    """The thickest dust, which passes 1,000 as it spreads; in a large room, the longest run."""
    grid = chance.grid(rows, columns, THICKEST - chance.pick((0, 1, 100)), THICKEST)
    longest = rows * columns > 600 or chance.happens(0.05)
    return _with_purifier(chance, grid, LONGEST if longest else chance.smallish(1, 20))


def _with_purifier(chance: Chance, grid: Rows, seconds: int) -> Case:
    highest, lowest = 2, len(grid) - 4
    top = chance.pick((highest, lowest, *(chance.between(highest, lowest),) * 2))
    grid[top][0] = grid[top + 1][0] = PURIFIER
    return Case.of(grid, T=seconds)


def is_heavy(case: Case) -> bool:
    """A plain solution visits the four sides of every cell, every second."""
    return len(case.grid.cells) * case.numbers["T"] > 2_000_000


def mend(case: Case) -> Case:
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
        *(Entry(shape, 6, 6, 4) for shape in SHAPES),
        *(Entry(shape, 7, 9, 3) for shape in SHAPES),
        *(Entry(shape, 12, 7, 3) for shape in SHAPES),
        *(Entry(shape, 6, 50, 2) for shape in SHAPES),
        *(Entry(shape, 50, 6, 2) for shape in SHAPES),
        Entry(smog, 25, 28),
        *(Entry(shape, 50, 50, 2) for shape in SHAPES),
    ),
    fingerprint="ec9c4c67667fdb8f",
    is_heavy=is_heavy,
    mend=mend,
    advance=advance,
)
