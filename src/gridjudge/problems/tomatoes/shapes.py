"""Boxes of tomatoes, named by shape. A box may have a million cells, so rows are built whole."""

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import cells_with, sides
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.tomatoes.rules import RIPE, UNRIPE, VACANT

# Figures that are drawn cell by cell stay within this side.
DETAILED_SIDE = 100


def scattered(rng: Rng, rows: int, columns: int) -> Case:
    """Any mixture of the three kinds of cell."""
    fraction = rng.fraction
    vacant = 0.7 * fraction() * fraction()
    ripe = vacant + (1 - vacant) * fraction() * fraction()
    box = [
        [VACANT if (x := fraction()) < vacant else int(x < ripe) for _ in range(columns)]
        for _ in range(rows)
    ]
    if all(max(row) == VACANT for row in box):
        _put(rng, box, rng.pick((UNRIPE, RIPE)))
    return Case.of(box)


def few_ripe(rng: Rng, rows: int, columns: int) -> Case:
    """Two to five ripe tomatoes, whose fronts run into each other, among a few vacant cells."""
    box = figures.filled(rows, columns, UNRIPE)
    _put(rng, box, VACANT, rng.log_uniform(0, min(rows * columns // 6, 2000)))
    _put(rng, box, RIPE, rng.between(2, min(5, rows * columns // 2)))
    return Case.of(box)


def corner(rng: Rng, rows: int, columns: int) -> Case:
    """A full box that ripens from one corner: every cell goes through the queue."""
    box = figures.filled(rows, columns, UNRIPE)
    box[rng.pick((0, -1))][rng.pick((0, -1))] = RIPE
    return Case.of(box)


def crowded(rng: Rng, rows: int, columns: int) -> Case:
    """Ripe nearly everywhere: the longest queue."""
    box = figures.filled(rows, columns, RIPE)
    band = rng.between(1, max(1, rows // 8))
    top = rng.pick((0, rows - band))
    box[top : top + band] = figures.filled(band, columns, UNRIPE)
    return Case.of(box)


def corridor(rng: Rng, rows: int, columns: int) -> Case:
    """One line of tomatoes that winds through the whole box, ripe at one end: the most days."""

    def draw(height: int, width: int) -> Rows:
        box = [[VACANT if row % 2 else UNRIPE] * width for row in range(height)]
        for row in range(1, height, 2):
            box[row][-1 if row % 4 == 1 else 0] = UNRIPE
        box[0][0] = RIPE
        return box

    return Case.of(figures.any_orientation(rng, rows, columns, draw))


def labyrinth(rng: Rng, rows: int, columns: int) -> Case:
    """A maze or a spiral with one to three ripe tomatoes, and perhaps a gap that cuts it."""
    height, width = min(rows, DETAILED_SIDE), min(columns, DETAILED_SIDE)
    is_maze = rng.chance(0.6)
    way = figures.maze(rng, height, width) if is_maze else figures.spiral(height, width)
    box = figures.filled(rows, columns, VACANT)
    for row, column in way:
        box[row][column] = UNRIPE
    for state in [VACANT] * rng.chance(0.25) + [RIPE] * rng.between(1, 3):
        row, column = rng.pick(way)
        box[row][column] = state
    return Case.of(box[::-1] if rng.chance(0.5) else box)


def walled_in(rng: Rng, rows: int, columns: int) -> Case:
    """One tomato, often in a corner, with four vacant sides; everything else can ripen."""
    box = figures.filled(rows, columns, UNRIPE)
    _put(rng, box, RIPE, rng.between(1, 3))
    row = rng.pick((0, rows - 1, rng.between(0, rows - 1)))
    column = rng.pick((0, columns - 1, rng.between(0, columns - 1)))
    for r, c in sides((row, column)):
        if 0 <= r < rows and 0 <= c < columns:
            box[r][c] = VACANT
    box[row][column] = UNRIPE
    return Case.of(box)


def all_ripe(rng: Rng, rows: int, columns: int) -> Case:
    """Nothing is left to ripen."""
    return _all_alike(rng, rows, columns, RIPE)


def none_ripe(rng: Rng, rows: int, columns: int) -> Case:
    """Nothing can start the ripening."""
    return _all_alike(rng, rows, columns, UNRIPE)


def _all_alike(rng: Rng, rows: int, columns: int, state: int) -> Case:
    box = figures.filled(rows, columns, state)
    _put(rng, box, VACANT, rng.log_uniform(0, min(rows * columns - 1, 2000)))
    return Case.of(box)


def _put(rng: Rng, box: Rows, state: int, times: int = 1) -> None:
    for _ in range(times):
        rng.pick(box)[rng.between(0, len(box[0]) - 1)] = state


def advance(case: Case) -> Case:
    box = case.grid.lists()
    ripe = cells_with(RIPE, box)
    for row, column in cells_with(UNRIPE, box):
        if not ripe.isdisjoint(sides((row, column))):
            box[row][column] = RIPE
    return case.with_rows(box)


SHAPES = (scattered, few_ripe, corner, crowded, corridor, labyrinth, walled_in, all_ripe, none_ripe)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries([corner, few_ripe, walled_in], (2, 1000), (1000, 2)),
        *entries([scattered, few_ripe, labyrinth], (100, 100), tests=2),
        *entries([corner, walled_in, crowded, corridor], (1000, 1000)),
    ),
    fingerprint="c3f5fca732eb4d1a",
    advance=advance,
)
