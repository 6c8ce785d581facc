"""Rooms, named by shape."""

from collections.abc import Callable, Iterable

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import Cell, as_rows
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.vacuum import FLOOR, WALL


def hall(rng: Rng, rows: int, columns: int) -> Case:
    """No walls but the outer ones."""
    return _room(rng, figures.filled(rows - 2, columns - 2, FLOOR))


def furnished(rng: Rng, rows: int, columns: int) -> Case:
    """A few obstacles, which make for long tours with much backing up."""
    return _room(rng, rng.sparse_grid(rows - 2, columns - 2, 0.15 * rng.fraction(), WALL))


def cluttered(rng: Rng, rows: int, columns: int) -> Case:
    """Many obstacles, and floor that is cut off."""
    density = 0.15 + 0.35 * rng.fraction()
    return _room(rng, rng.sparse_grid(rows - 2, columns - 2, density, WALL))


def cave(rng: Rng, rows: int, columns: int) -> Case:
    """One ragged piece of floor."""

    def carve(height: int, width: int) -> list[Cell]:
        area = height * width
        return figures.blob(rng, height, width, rng.between((area + 1) // 2, area))

    return _carved(rng, rows, columns, carve)


def maze(rng: Rng, rows: int, columns: int) -> Case:
    """Corridors with forks and dead ends."""
    return _carved(rng, rows, columns, lambda height, width: figures.maze(rng, height, width))


def corridor(rng: Rng, rows: int, columns: int) -> Case:
    """One winding corridor."""
    return _carved(rng, rows, columns, rng.pick((figures.serpentine, figures.spiral)))


def _carved(rng: Rng, rows: int, columns: int, carve: Callable[[int, int], Iterable[Cell]]) -> Case:
    def draw(height: int, width: int) -> Rows:
        return as_rows(dict.fromkeys(carve(height, width), FLOOR), height, width, WALL)

    return _room(rng, figures.any_orientation(rng, rows - 2, columns - 2, draw))


def _room(rng: Rng, inside: Rows) -> Case:
    """`inside`, walled in, with the robot on any cell, often one by the outer wall."""
    row, column = (
        rng.pick((1, last)) if rng.chance(0.3) else rng.between(1, last)
        for last in (len(inside), len(inside[0]))
    )
    room = figures.framed(inside, WALL)
    room[row][column] = FLOOR
    return Case.of(room, r=row, c=column, d=rng.between(0, 3))


SHAPES = (hall, furnished, cluttered, cave, maze, corridor)

INPUTS = Inputs(
    SHAPES,
    suite=(
        SuiteEntry(hall, 3, 3, 2, seed=2),
        *entries([hall], (3, 6), (6, 3), (4, 4), (5, 5), tests=5),
        *entries([hall], (3, 50), (50, 3), tests=2),
        *entries([furnished], (8, 50), (50, 9), tests=3),
        *entries(SHAPES, (50, 50), tests=4),
    ),
    fingerprint="ac6d85f11787267c",
)
