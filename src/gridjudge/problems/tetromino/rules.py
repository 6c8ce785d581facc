"""Tetromino, as the statement tells it.

The 19 forms are not typed in, but made by turning and mirroring the five pieces. Each is then slid
over the grid, a whole row of positions at a time.
"""

from collections.abc import Iterable
from typing import NamedTuple

from gridjudge.grid.geometry import Cell, turn_right

Form = tuple[Cell, ...]  # in reading order, pushed against row 0 and column 0

PIECES: dict[str, Form] = {
    "I": ((0, 0), (0, 1), (0, 2), (0, 3)),
    "O": ((0, 0), (0, 1), (1, 0), (1, 1)),
    "L": ((0, 0), (1, 0), (2, 0), (2, 1)),
    "S": ((0, 1), (0, 2), (1, 0), (1, 1)),
    "T": ((0, 0), (0, 1), (0, 2), (1, 1)),
}


class Placement(NamedTuple):
    score: int
    form: Form
    cells: list[Cell]


def as_form(cells: Iterable[Cell]) -> Form:
    rows, columns = zip(*cells, strict=True)
    top, left = min(rows), min(columns)
    return tuple(sorted((r - top, c - left) for r, c in zip(rows, columns, strict=True)))


def turns(form: Form) -> list[Form]:
    """The different forms that turning gives, starting with `form` itself."""
    found = [form]
    while (turned := as_form(map(turn_right, found[-1]))) != form:
        found.append(turned)
    return found


def mirrored(form: Form) -> Form:
    return as_form((row, -column) for row, column in form)


# Each form, with the letter of its piece.
FORMS = {
    form: letter
    for letter, piece in PIECES.items()
    for form in turns(piece) + turns(mirrored(piece))
}


def extent(form: Form) -> tuple[int, int]:
    """Its height and width."""
    return 1 + max(row for row, _ in form), 1 + max(column for _, column in form)


def best_placement(grid: list[list[int]], form: Form) -> Placement | None:
    """The first of the best in reading order, or None if the form does not fit."""
    height, width = extent(form)
    best = None
    for top in range(len(grid) - height + 1) if width <= len(grid[0]) else ():
        # What each square covers as the form slides right. The shortest strip ends the slide.
        strips = [grid[top + row][column:] for row, column in form]
        scores = [a + b + c + d for a, b, c, d in zip(*strips, strict=False)]
        if best is None or max(scores) > best.score:
            left = scores.index(max(scores))
            cells = [(top + row, left + column) for row, column in form]
            best = Placement(scores[left], form, cells)
    return best


def best_placements(grid: list[list[int]], forms: Iterable[Form] = FORMS) -> list[Placement]:
    return [placement for form in forms if (placement := best_placement(grid, form))]


def best_score(grid: list[list[int]], forms: Iterable[Form] = FORMS) -> int:
    return max(placement.score for placement in best_placements(grid, forms))
