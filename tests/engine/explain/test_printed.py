"""The forms in which people print a grid while debugging."""

import pprint

import numpy as np
import pytest

from gridjudge import problems
from gridjudge.engine.explain.trace.evidence import witnesses
from gridjudge.engine.explain.trace.following import Course, follow
from gridjudge.engine.explain.trace.printed import printed_series, printed_sightings
from gridjudge.engine.explain.trace.samples import samples_of
from gridjudge.engine.explain.trace.snapshots import Observation, RightRun
from gridjudge.grid.case import Case

ICEBERG = problems.load("iceberg")
TRACKING = ICEBERG.story.tracking


def framed(inside):
    edge = (0,) * (len(inside[0]) + 2)
    return (edge, *((0, *row, 0) for row in inside), edge)


START, FIRST = framed([(9, 8, 7), (2, 9, 9)]), framed([(7, 7, 5), (0, 8, 7)])
SECOND, WRONG = framed([(4, 6, 3), (0, 6, 5)]), framed([(4, 6, 3), (0, 5, 5)])


def rows(grid, between=" "):
    return "".join(between.join(map(str, row)) + "\n" for row in grid)


def lists(grid):
    return [list(row) for row in grid]


def visited(grid):
    return rows([[int(value > 0) for value in row] for row in grid])


FORMS = {
    "rows without a gap": rows,
    "blank lines": lambda grid: rows(grid) + "\n",
    "a blank line after each row": lambda grid: rows(grid).replace("\n", "\n\n"),
    "tabs and CRLF": lambda grid: rows(grid, "\t").replace("\n", "\r\n") + "-----\r\n",
    "a bare step number": lambda grid: "3\n" + rows(grid),
    "a Korean label": lambda grid: "2년 후 3 4\n" + rows(grid),
    "digits run together": lambda grid: rows(grid, ""),
    "a list a line": lambda grid: "".join(f"{row}\n" for row in lists(grid)),
    "one nested list": lambda grid: f"year 1 grid = {lists(grid)}\n",
    "lists on one line": lambda grid: " ".join(map(str, lists(grid))) + "\n",
    "pprint": lambda grid: pprint.pformat(lists(grid), width=30) + "\n",
    "NumPy": lambda grid: f"{np.array(grid)}\n",
    "Node": lambda grid: "[\n" + ",\n".join(f"  [ {str(r)[1:-1]} ]" for r in grid) + "\n]\n",
    "numbered rows": lambda grid: "".join(f"row {n}: {rows([r])}" for n, r in enumerate(grid)),
    "a padded border": lambda grid: rows(framed(grid)) + "\n",
    "counted from 1": lambda grid: rows(row[:-1] for row in framed(grid)[:-1]) + "\n",
    "the inside only": lambda grid: rows(row[1:-1] for row in grid[1:-1]) + "\n",
    "visited arrays between": lambda grid: f"{visited(grid)}\n{rows(grid)}\n",
    "each grid twice": lambda grid: f"before\n{rows(grid)}after\n{rows(grid)}",
}


def seen(form, right, grids, *, is_right=True):
    output = "".join(map(form, grids)).encode()
    return Observation(right, printed_sightings([output], right, TRACKING), is_right)


def course(form, first_step, last_grid):
    """Of a program that prints every grid from `first_step` on, and is right on the samples."""
    rights = [sample.right for sample in samples_of(ICEBERG)[1::2]]
    found = witnesses([seen(form, run, run.grids[first_step:]) for run in rights], TRACKING)
    right = RightRun(Case.of(START), [START, FIRST, SECOND], [0, 1, 2], True)
    run = seen(form, right, [START, FIRST, last_grid][first_step:])
    courses = (follow(witness, run, TRACKING, saw_end=False) for witness in found)
    return next((each for each in courses if each.agreement != "unknown"), Course())


@pytest.mark.parametrize("first_step", [0, 1], ids=["with the start", "without"])
@pytest.mark.parametrize("form", FORMS)
def test_the_wrong_cell_is_found_in_every_form(form, first_step):
    assert course(FORMS[form], first_step, WRONG).divergence[:2] == (2, ((2, 2),))


def test_right_grids_match():
    assert course(rows, 1, SECOND).agreement == "match"


def test_a_grid_that_is_printed_from_the_wrong_corner_is_not_compared():
    def shifted(grid):
        return rows(row[:-2] for row in framed(grid)[:-2]) + "\n"

    rights = [sample.right for sample in samples_of(ICEBERG)]
    assert not witnesses([seen(shifted, r, r.grids[1:], is_right=False) for r in rights], TRACKING)


def test_the_last_grid_alone_is_not_compared():
    rights = [sample.right for sample in samples_of(ICEBERG)]
    assert not witnesses([seen(rows, run, run.grids[-1:]) for run in rights], TRACKING)


@pytest.mark.parametrize("output", [b"", b"\xff\x00[[", b"1 " * 50_000 + b"x", b"9" * 9000])
def test_other_output_holds_no_grids(output):
    assert not list(printed_series(output, 4, 5))
