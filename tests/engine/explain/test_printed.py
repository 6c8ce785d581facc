"""The forms in which people print a grid while debugging."""

import pprint

import numpy as np
import pytest
from gridjudge.engine.explain.trace.alignment import Aligner, Alignment

from gridjudge.engine.explain.trace.printed import printed_series
from gridjudge.engine.explain.trace.snapshots import fitted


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


def divergence(output, right=(START, FIRST, SECOND)):
    aligner = Aligner(right)
    alignments = [
        aligner.align(fit, cut_short=False)
        for series in printed_series(output.encode(), 4, 5)
        for fit in fitted(series, START)
    ]
    best = max(alignments, key=Alignment.score)
    assert best.agreed
    return aligner.divergence(best, answer_is_wrong=True)


@pytest.mark.parametrize("start", [[START], []], ids=["with the start", "without"])
@pytest.mark.parametrize("form", FORMS)
def test_the_wrong_cell_is_found_in_every_form(form, start):
    assert divergence("".join(map(FORMS[form], [*start, FIRST, SECOND]))) is None
    assert divergence("".join(map(FORMS[form], [*start, FIRST, WRONG])))[:2] == (2, [(2, 2)])


def test_half_finished_steps_are_not_wrong():
    half = (*FIRST[:2], *START[2:])
    assert divergence("\n".join(map(rows, [START, half, FIRST, SECOND]))) is None


def test_printing_only_the_last_grid_is_not_wrong():
    assert divergence(rows(SECOND)) is None


@pytest.mark.parametrize("output", [b"", b"\xff\x00[[", b"1 " * 50_000 + b"x", b"9" * 9000])
def test_other_output_holds_no_grids(output):
    assert not list(printed_series(output, 4, 5))
