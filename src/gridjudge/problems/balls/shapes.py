"""Boards, named by shape.

Only the order of the values matters to the balls. So a shape lists the cells from the lowest to the
highest, and the values are filled in afterwards.
"""

from collections.abc import Callable, Sequence

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import Cell
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.balls import PROBLEM

MAX_NUMBER = PROBLEM.layout.cells.high


def shuffled(rng: Rng, rows: int, columns: int) -> Case:
    """No order at all: short rolls to many resting places."""
    return Case.of(_numbered(rng, rows, columns, rng.shuffled(range(rows * columns))))


def slope(rng: Rng, rows: int, columns: int) -> Case:
    """Values in reading order, from any corner: every ball ends on one cell."""
    return _any_orientation(rng, rows, columns, lambda rows, columns: range(rows * columns))


def bowls(rng: Rng, rows: int, columns: int) -> Case:
    """Hollows with rough sides, in a few rows and columns."""

    def profile(length: int) -> list[int]:
        bottoms = [rng.between(0, length - 1) for _ in range(rng.between(1, 3))]
        return [min([abs(at - bottom) for bottom in bottoms]) for at in range(length)]

    down, across, roughness = profile(rows), profile(columns), rng.between(1, 3)
    heights = [y + x + roughness * rng.fraction() for y in down for x in across]
    order = sorted(range(len(heights)), key=heights.__getitem__)
    return Case.of(_numbered(rng, rows, columns, order))


def pits(rng: Rng, rows: int, columns: int) -> Case:
    """As many resting places as there is room for."""

    def order(rows: int, columns: int) -> list[int]:
        low = [r * columns + c for r in range(0, rows, 2) for c in range(0, columns, 2)]
        return _walled(rng.shuffled(low), rows * columns)

    return _any_orientation(rng, rows, columns, order)


def snake(rng: Rng, rows: int, columns: int) -> Case:
    """A corridor that descends to and fro between high walls: the longest roll of all."""
    return _corridor(rng, rows, columns, figures.serpentine)


def spiral(rng: Rng, rows: int, columns: int) -> Case:
    """A corridor that winds down to the centre or out from it, heading every way in turn."""
    return _corridor(rng, rows, columns, figures.spiral)


def _corridor(rng: Rng, rows: int, columns: int, figure: Callable[[int, int], list[Cell]]) -> Case:
    def order(rows: int, columns: int) -> list[int]:
        path = [row * columns + column for row, column in figure(rows, columns)]
        return _walled(path[::-1] if rng.chance(0.5) else path, rows * columns)

    return _any_orientation(rng, rows, columns, order)


def _walled(low: list[int], area: int) -> list[int]:
    """The `low` cells, then all the others."""
    taken = set(low)
    return low + [cell for cell in range(area) if cell not in taken]


def _any_orientation(
    rng: Rng, rows: int, columns: int, order: Callable[[int, int], Sequence[int]]
) -> Case:
    def draw(rows: int, columns: int) -> Rows:
        return _numbered(rng, rows, columns, order(rows, columns))

    return Case.of(figures.any_orientation(rng, rows, columns, draw))


def _numbered(rng: Rng, rows: int, columns: int, order: Sequence[int]) -> Rows:
    """A grid whose cells, numbered in reading order, rise as `order` lists them."""
    cells = [0] * len(order)
    for cell, value in zip(order, _rising_values(rng, len(order)), strict=True):
        cells[cell] = value
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


def _rising_values(rng: Rng, count: int) -> Sequence[int]:
    """The lowest values, the highest, some from each end, or ones spread over the whole range."""
    if rng.chance(0.25):
        stride = rng.between(1, MAX_NUMBER // count)
        start = rng.between(0, MAX_NUMBER - stride * (count - 1))
        return range(start, start + stride * count, stride)
    low = rng.pick((count, 0, rng.between(0, count)))
    return [*range(low), *range(MAX_NUMBER + 1 - count + low, MAX_NUMBER + 1)]


SHAPES = (shuffled, slope, bowls, pits, snake, spiral)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries([shuffled], (1, 2), (2, 1), (1, 5), (5, 1), tests=4),
        *entries([shuffled, slope], (1, 500), (500, 1)),
        *entries([bowls], (3, 500), (500, 3), (40, 70)),
        SuiteEntry(snake, 70, 60, 4),
        SuiteEntry(spiral, 101, 101, 2),
        SuiteEntry(shuffled, 500, 500),
        SuiteEntry(slope, 500, 499),
        SuiteEntry(snake, 500, 500, 2),
    ),
    fingerprint="a53e195351dfa90a",
)
