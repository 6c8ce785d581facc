"""Laboratories, named by shape.

A program's time grows with the fourth power of the free cells, so only `hall` leaves many.
"""

from collections.abc import Sequence

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import Cell, as_rows, by_cell, sides
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.lab import MAX_VIRUSES, MIN_VIRUSES
from gridjudge.problems.lab.rules import FREE, NEW_WALLS, VIRUS, WALL

FEW_FREE = 26


def scatter(rng: Rng, rows: int, columns: int) -> Case:
    """Walls, viruses and free cells anywhere."""
    cells = rng.shuffled(figures.all_cells(rows, columns))
    viruses = _some_viruses(rng, len(cells))
    free = rng.between(NEW_WALLS, min(len(cells) - viruses, FEW_FREE))
    return Case.of(_lab(rows, columns, cells[:viruses], cells[viruses : viruses + free]))


def cramped(rng: Rng, rows: int, columns: int) -> Case:
    """Hardly more free cells than new walls, so that the walls eat into the score."""
    cells = rng.shuffled(figures.all_cells(rows, columns))
    viruses, free = rng.between(MIN_VIRUSES, 3), rng.between(NEW_WALLS, 6)
    return Case.of(_lab(rows, columns, cells[:viruses], cells[viruses : viruses + free]))


def outbreak(rng: Rng, rows: int, columns: int) -> Case:
    """As many viruses as there may be, loose in one room: often nothing can be saved."""
    room = rng.shuffled(figures.blob(rng, rows, columns, MAX_VIRUSES + 16))
    viruses = min(MAX_VIRUSES, len(room) // 2)
    return Case.of(_lab(rows, columns, room[:viruses], room[viruses:]))


def cave(rng: Rng, rows: int, columns: int) -> Case:
    """One ragged room, with the viruses where it began."""
    room = figures.blob(rng, rows, columns, rng.between(7, FEW_FREE))
    viruses = rng.between(MIN_VIRUSES, 4)
    return Case.of(_lab(rows, columns, room[:viruses], room[viruses:]))


def corridors(rng: Rng, rows: int, columns: int) -> Case:
    """Passages one cell wide, which any wall cuts, and along which the virus has far to go."""

    def draw(height: int, width: int) -> Rows:
        path = figures.serpentine(height, width)
        if rng.chance(0.6):
            path = figures.maze(rng, height, width)
        path = rng.shuffled(path)
        viruses = _some_viruses(rng, len(path))
        return _lab(height, width, path[:viruses], path[viruses:])

    return Case.of(figures.any_orientation(rng, rows, columns, draw))


def doors(rng: Rng, rows: int, columns: int) -> Case:
    """A wall with up to four doors between the viruses and the rest."""

    def draw(height: int, width: int) -> Rows:
        line = rng.between(1, height - 2)
        near = rng.shuffled(figures.all_cells(line, width))
        gaps = rng.shuffled(range(width))[: rng.between(2, 4)]
        far = [(row, column) for row, column in figures.all_cells(height, width) if row > line]
        viruses = rng.between(MIN_VIRUSES, min(len(near), 5))
        free = near[viruses:12] + [(line, gap) for gap in gaps] + far[:16]
        return _lab(height, width, near[:viruses], free)

    return Case.of(figures.any_orientation(rng, rows, columns, draw))


def sealed(rng: Rng, rows: int, columns: int) -> Case:
    """Viruses that are shut in already, or nearly, so that some new walls are wasted."""
    viruses = figures.blob(rng, rows, columns, MIN_VIRUSES)
    shell = {side for virus in viruses for side in sides(virus)}
    others = [
        cell for cell in rng.shuffled(figures.all_cells(rows, columns)) if cell not in viruses
    ]
    others.sort(key=shell.__contains__)
    outside = sum(cell not in shell for cell in others)
    free = max(NEW_WALLS, min(FEW_FREE, outside + rng.between(0, 2)))
    return Case.of(_lab(rows, columns, viruses, others[:free]))


def hall(rng: Rng, rows: int, columns: int) -> Case:
    """Two viruses and few walls or none: the most trials, and the longest floods."""
    cells = rng.shuffled(figures.all_cells(rows, columns))
    walls = rng.pick((0, 0, len(cells) // 8, len(cells) // 4))
    return Case.of(_lab(rows, columns, cells[:2], cells[2 + walls :]))


def cornered(rng: Rng, rows: int, columns: int) -> Case:
    """Viruses in a corner, which the very first or very last free cells can shut in."""

    def draw(height: int, width: int) -> Rows:
        cells = sorted(figures.all_cells(height, width), key=sum)
        viruses = rng.between(MIN_VIRUSES, 4)
        return _lab(height, width, cells[:viruses], cells[viruses : viruses + FEW_FREE])

    return Case.of(figures.any_orientation(rng, rows, columns, draw))


def _some_viruses(rng: Rng, room: int) -> int:
    return rng.log_uniform(MIN_VIRUSES, min(MAX_VIRUSES, room - NEW_WALLS))


def _lab(rows: int, columns: int, viruses: Sequence[Cell], free: Sequence[Cell]) -> Rows:
    return as_rows(dict.fromkeys(free, FREE) | dict.fromkeys(viruses, VIRUS), rows, columns, WALL)


def make_valid(case: Case) -> Case:
    """Make up the number of viruses from walls, or failing that from free cells."""
    cells = by_cell(case.grid.lists())
    others = sorted((c for c in cells if cells[c] != VIRUS), key=lambda c: cells[c] == FREE)
    missing = max(0, MIN_VIRUSES - (len(cells) - len(others)))
    cells |= dict.fromkeys(others[:missing], VIRUS)
    return case.with_rows(as_rows(cells, case.grid.rows, case.grid.columns))


SHAPES = (scatter, cramped, outbreak, cave, corridors, doors, sealed, hall, cornered)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries(SHAPES, (3, 8), (8, 3)),
        *(SuiteEntry(shape, 8, 8, 2, seed=2) for shape in SHAPES if shape is not hall),
        SuiteEntry(hall, 8, 8, seed=2),
    ),
    fingerprint="e0ea34a1c629e978",
    make_valid=make_valid,
)
