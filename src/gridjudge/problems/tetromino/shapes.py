"""Grids of numbers, named by shape.

A wrong or missing form shows only where that very form is the best, so most shapes plant one.
"""

from collections.abc import Iterable

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.tetromino import MAX_VALUE
from gridjudge.problems.tetromino.rules import FORMS, Form, extent


def scatter(rng: Rng, rows: int, columns: int) -> Case:
    """Any numbers, from the whole range or a part of it."""
    return Case.of(rng.grid(rows, columns, *rng.subrange(1, MAX_VALUE)))


def planted(rng: Rng, rows: int, columns: int) -> Case:
    """Four large numbers in any form, often against an edge."""
    form = rng.pick(list(FORMS))
    rooms = (size - length for size, length in zip((rows, columns), extent(form), strict=True))
    top, left = (rng.pick((0, room, rng.between(0, room))) for room in rooms)
    return _raised(rng, rows, columns, [(top + row, left + column) for row, column in form])


def top_left(rng: Rng, rows: int, columns: int) -> Case:
    """Four large numbers in that corner, in a form that depends on the size."""
    return _raised(rng, rows, columns, _form_for(rows, columns))


def bottom_right(rng: Rng, rows: int, columns: int) -> Case:
    """The same in the opposite corner."""
    cells = [(rows - 1 - row, columns - 1 - column) for row, column in _form_for(rows, columns)]
    return _raised(rng, rows, columns, cells)


def decoy(rng: Rng, rows: int, columns: int) -> Case:
    """Large numbers that lie close together, or would if the grid wrapped round."""
    top, left = rng.pick(((-2, -2), (-1, -1), rng.cell(rows, columns)))
    near = rng.shuffled(figures.all_cells(3, 3))[: rng.between(2, 5)]
    return _raised(rng, rows, columns, [((top + r) % rows, (left + c) % columns) for r, c in near])


def flat(rng: Rng, rows: int, columns: int) -> Case:
    """All the least or all the greatest number."""
    return Case.of(figures.filled(rows, columns, rng.pick((1, MAX_VALUE))))


def _form_for(rows: int, columns: int) -> Form:
    """The sizes of EVERY_FORM give each form once."""
    return list(FORMS)[(5 * rows + columns) % len(FORMS)]


def _raised(rng: Rng, rows: int, columns: int, cells: Iterable[Cell]) -> Case:
    """These cells are far above the rest, which defeats pruning by the largest cell too."""
    ground = rng.pick((1, 4, 200))
    grid = rng.grid(rows, columns, 1, ground)
    for row, column in cells:
        grid[row][column] = rng.between(4 * ground, 5 * ground)
    return Case.of(grid)


EVERY_FORM = [(4 + index // 5, 4 + index % 5) for index in range(len(FORMS))]

INPUTS = Inputs(
    (scatter, planted, top_left, bottom_right, decoy, flat),
    suite=(
        *entries((top_left, bottom_right), *EVERY_FORM),
        *entries((decoy,), (4, 4), (5, 5), tests=6),
        *entries((scatter, bottom_right), (4, 500), (500, 4)),
        SuiteEntry(planted, 250, 250),
        SuiteEntry(bottom_right, 500, 500, seed=3),  # with numbers of three digits
    ),
    fingerprint="59da12c34fcbbaf2",
    is_heavy=lambda case: len(case.grid.cells) > 250 * 250,
)
