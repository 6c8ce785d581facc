"""Seas, named by shape."""

from collections.abc import Sequence

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.figures import all_cells
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.fishing import MAX_SIZE, MAX_SPEED
from gridjudge.problems.fishing.rules import HEADINGS

Course = tuple[int, int]  # speed and direction


def scattered(rng: Rng, rows: int, columns: int) -> Case:
    """A few sharks or none: all slow, all fast or mixed."""
    count = rng.between(0, 2 * (rows + columns) - 4)
    low, high = rng.subrange(0, MAX_SPEED)
    cells = [rng.cell(rows, columns) for _ in range(count)]
    courses = {cell: (rng.between(low, high), rng.between(1, 4)) for cell in cells}
    return _case(rng, rows, columns, courses)


def crowded(rng: Rng, rows: int, columns: int) -> Case:
    """A shark in every cell. Most are soon eaten."""
    fastest = rng.pick((max(rows, columns), MAX_SPEED))
    cells = all_cells(rows, columns)
    courses = {cell: (rng.between(0, fastest), rng.between(1, 4)) for cell in cells}
    return _case(rng, rows, columns, courses)


def edges(rng: Rng, rows: int, columns: int) -> Case:
    """Sharks at an edge, facing in or out, whose first move ends at an edge or beside one."""
    courses = {}
    for _ in range(rng.between(1, rows + columns)):
        direction, (row, column) = rng.between(1, 4), rng.cell(rows, columns)
        down, _ = HEADINGS[direction]
        crossing = (rows if down else columns) - 1
        edge = rng.pick((0, crossing))
        speed = crossing * rng.log_uniform(0, MAX_SPEED // crossing) + rng.between(-1, 1)
        courses[(edge, column) if down else (row, edge)] = min(abs(speed), MAX_SPEED), direction
    return _case(rng, rows, columns, courses)


def meetings(rng: Rng, rows: int, columns: int) -> Case:
    """Groups whose first move ends on one cell, where one of them may be lying still."""
    courses = {}
    for _ in range(rng.between(1, columns)):
        row, column = rng.cell(rows, columns)
        for _ in range(rng.between(2, 5)):
            r, c = rng.cell(rows, columns)
            if rng.chance(0.5):
                courses[r, column] = abs(r - row), 1 if r > row else 2
            else:
                courses[row, c] = abs(c - column), 3 if c < column else 4
    return _case(rng, rows, columns, courses)


def whole_laps(rng: Rng, rows: int, columns: int) -> Case:
    """A full sea of fast sharks that end each move where they began, so that none is ever eaten."""
    courses = {}
    for cell in all_cells(rows, columns):
        direction = rng.between(1, 4)
        lap = 2 * ((rows if HEADINGS[direction][0] else columns) - 1)
        courses[cell] = MAX_SPEED // lap * lap, direction
    return _case(rng, rows, columns, courses)


def _case(rng: Rng, rows: int, columns: int, courses: dict[Cell, Course]) -> Case:
    """The sharks in any order. Their sizes are spread out, so that a wrong catch shows in a sum."""
    sharks = zip(rng.shuffled(courses.items()), _sizes(rng, len(courses)), strict=True)
    records = [(row + 1, column + 1, *course, size) for ((row, column), course), size in sharks]
    return Case.on_board(rows, columns, records)


def _sizes(rng: Rng, count: int) -> Sequence[int]:
    band = min(rng.pick((5, MAX_SIZE)), MAX_SIZE // max(count, 1))
    return rng.shuffled(rank * band + rng.between(1, band) for rank in range(count))


SPARSE = (scattered, edges, meetings)

INPUTS = Inputs(
    (scattered, crowded, edges, meetings, whole_laps),
    suite=(
        *(
            SuiteEntry(shape, *size, tests=4, seed=4 * place)
            for shape in SPARSE
            for place, size in enumerate([(2, 2), (2, 7), (6, 2), (4, 4), (5, 12)], 1)
        ),
        *(SuiteEntry(shape, 100, 100, seed=1) for shape in SPARSE),
        *entries([crowded, edges], (2, 100), (100, 2)),
        SuiteEntry(crowded, 30, 30),
        SuiteEntry(whole_laps, 12, 100),
        SuiteEntry(crowded, 100, 100),
        SuiteEntry(whole_laps, 100, 100),
    ),
    fingerprint="86fbe6b8a160f91f",
    is_heavy=lambda case: len(case.records) * case.grid.columns > 150_000,
)
