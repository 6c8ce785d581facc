"""Offices, named by shape.

A program's time grows fourfold with each camera, so only `crowd` and `diagonal` have many.
"""

from collections.abc import Iterable, Sequence

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import Cell
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.cameras import MAX_CAMERAS
from gridjudge.problems.cameras.rules import RAYS, WALL

KINDS = tuple(RAYS)
FOUR_WAY_KINDS = (1, 3, 4)
FEW_CAMERAS = 4


def scatter(rng: Rng, rows: int, columns: int) -> Case:
    """A few cameras and some walls, anywhere."""
    places = _anywhere(rng, rows, columns, rng.between(1, FEW_CAMERAS + 1))
    return _with_cameras(rng, _walls(rng, rows, columns, 0.4), places, KINDS)


def open_plan(rng: Rng, rows: int, columns: int) -> Case:
    """No walls, so that the views cross and the best aim depends on the other cameras."""
    places = _anywhere(rng, rows, columns, rng.between(2, FEW_CAMERAS))
    return _with_cameras(rng, _walls(rng, rows, columns, 0), places, (1, 2, 3, 4))


def lone(rng: Rng, rows: int, columns: int) -> Case:
    """One camera, which has only its own best aim to find."""
    places = _anywhere(rng, rows, columns, 1)
    return _with_cameras(rng, _walls(rng, rows, columns, 0.3), places, KINDS)


def one_kind(rng: Rng, rows: int, columns: int) -> Case:
    """Cameras that are all alike, which between them need each of their aims."""
    places = _anywhere(rng, rows, columns, rng.between(2, FEW_CAMERAS))
    return _with_cameras(rng, _walls(rng, rows, columns, 0.2), places, [rng.pick(KINDS)])


def in_line(rng: Rng, rows: int, columns: int) -> Case:
    """Cameras in one row or column, which look through each other."""
    row, column = rng.cell(rows, columns)
    line = rng.pick(([(row, c) for c in range(columns)], [(r, column) for r in range(rows)]))
    places = rng.shuffled(line)[: rng.between(2, FEW_CAMERAS)]
    return _with_cameras(rng, _walls(rng, rows, columns, 0.2), places, KINDS)


def unwatched(rng: Rng, rows: int, columns: int) -> Case:
    """No camera at all: bare floor, solid wall, or some of each."""
    return Case.of(rng.sparse_grid(rows, columns, rng.pick((0, 0.2, 0.5, 1)), WALL))


def cubicles(rng: Rng, rows: int, columns: int) -> Case:
    """More wall than floor, and at times no floor."""
    places = _anywhere(rng, rows, columns, rng.between(1, FEW_CAMERAS))
    grid = rng.sparse_grid(rows, columns, rng.pick((0.5, 0.6, 0.7, 1)), WALL)
    return _with_cameras(rng, grid, places, KINDS)


def crowd(rng: Rng, rows: int, columns: int) -> Case:
    """Cameras of every kind: on a large grid, as many as there may be."""
    places = _anywhere(rng, rows, columns, _many(rows, columns))
    return _with_cameras(rng, _walls(rng, rows, columns, 0.3), places, KINDS)


def diagonal(rng: Rng, rows: int, columns: int) -> Case:
    """Cameras with four aims each and a row and a column to themselves: the longest search."""
    places = zip(rng.shuffled(range(rows)), rng.shuffled(range(columns)), strict=False)
    kinds = rng.pick(((1,), (1, 1, 3), (4,), FOUR_WAY_KINDS))
    return _with_cameras(rng, _walls(rng, rows, columns, 0.1), places, kinds)


def _many(rows: int, columns: int) -> int:
    return min(MAX_CAMERAS, 4 + rows * columns // 14)


def _anywhere(rng: Rng, rows: int, columns: int, count: int) -> list[Cell]:
    return rng.shuffled(figures.all_cells(rows, columns))[:count]


def _walls(rng: Rng, rows: int, columns: int, densest: float) -> Rows:
    return rng.sparse_grid(rows, columns, densest * rng.fraction(), WALL)


def _with_cameras(rng: Rng, grid: Rows, places: Iterable[Cell], kinds: Sequence[int]) -> Case:
    for row, column in places:
        grid[row][column] = rng.pick(kinds)
    return Case.of(grid)


SHAPES = (scatter, open_plan, lone, one_kind, in_line, unwatched, cubicles, crowd, diagonal)
OVERLAPPING = (scatter, open_plan, one_kind, in_line, crowd)

INPUTS = Inputs(
    SHAPES,
    suite=(
        SuiteEntry(unwatched, 1, 1, 4, seed=2),
        *entries([scatter, lone, crowd], (1, 8), (8, 1), tests=2),
        *entries(OVERLAPPING, (5, 8), tests=2),
        SuiteEntry(scatter, 5, 8, seed=2),  # One of few that need the last aim of a type 4.
        SuiteEntry(open_plan, 6, 5, 4),
        *(SuiteEntry(shape, 8, 8, 3, seed=2) for shape in (*OVERLAPPING, lone, diagonal)),
        SuiteEntry(crowd, 8, 8, 8, seed=5),
    ),
    fingerprint="9914e16f511f9655",
)
