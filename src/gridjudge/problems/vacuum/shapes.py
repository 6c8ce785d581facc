"""Rooms, named by shape."""

from collections.abc import Callable, Iterable

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import Cell, as_rows
from gridjudge.problem import figures
from gridjudge.problem.chance import Chance
from gridjudge.problem.inputs import Entry, Inputs
from gridjudge.problems.vacuum import FLOOR, WALL


def hall(chance: Chance, rows: int, columns: int) -> Case:
    """No walls but the outer ones."""
    return _room(chance, as_rows({}, rows - 2, columns - 2, FLOOR))


def furnished(chance: Chance, rows: int, columns: int) -> Case:
    """A few obstacles, which make for long tours with much backing up."""
    return _room(chance, chance.speckled(rows - 2, columns - 2, 0.15 * chance.fraction(), WALL))


def cluttered(chance: Chance, rows: int, columns: int) -> Case:
    """Many obstacles, and floor that is cut off."""
    density = 0.15 + 0.35 * chance.fraction()
    return _room(chance, chance.speckled(rows - 2, columns - 2, density, WALL))


def cave(chance: Chance, rows: int, columns: int) -> Case:
    """One ragged piece of floor."""

    def dig(height: int, width: int) -> list[Cell]:
        area = height * width
        return figures.blob(chance, height, width, chance.between((area + 1) // 2, area))

    return _dug(chance, rows, columns, dig)


def maze(chance: Chance, rows: int, columns: int) -> Case:
    """Corridors with forks and dead ends."""
    return _dug(chance, rows, columns, lambda height, width: figures.maze(chance, height, width))


def corridor(chance: Chance, rows: int, columns: int) -> Case:
    """One winding corridor."""
    return _dug(chance, rows, columns, chance.pick((figures.serpentine, figures.spiral)))


def _dug(
    chance: Chance, rows: int, columns: int, dig: Callable[[int, int], Iterable[Cell]]
) -> Case:
    def draw(height: int, width: int) -> Rows:
        return as_rows(dict.fromkeys(dig(height, width), FLOOR), height, width, WALL)

    return _room(chance, figures.any_way_round(chance, rows - 2, columns - 2, draw))


def _room(chance: Chance, inside: Rows) -> Case:
    """`inside`, walled in, with the robot on any cell, often one by the outer wall."""
    row, column = (
        chance.pick((1, last)) if chance.happens(0.3) else chance.between(1, last)
        for last in (len(inside), len(inside[0]))
    )
    room = figures.framed(inside, WALL)
    room[row][column] = FLOOR
    return Case.of(room, r=row, c=column, d=chance.between(0, 3))


SHAPES = (hall, furnished, cluttered, cave, maze, corridor)

INPUTS = Inputs(
    SHAPES,
    suite=(
        Entry(hall, 3, 3, 4),
        *(Entry(hall, rows, columns, 5) for rows, columns in ((3, 6), (6, 3), (4, 4), (5, 5))),
        *(Entry(shape, 6, 7, 3) for shape in SHAPES),
        *(Entry(shape, 9, 6, 3) for shape in SHAPES),
        *(Entry(shape, 12, 17, 2) for shape in SHAPES),
        *(Entry(hall, rows, columns, 2) for rows, columns in ((3, 50), (50, 3))),
        *(Entry(furnished, rows, columns, 3) for rows, columns in ((8, 50), (50, 9))),
        *(Entry(shape, 50, 50, 4) for shape in SHAPES),
    ),
    fingerprint="ac6d85f11787267c",
)
