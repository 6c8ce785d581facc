import numpy as np
import pytest

from gridjudge import InputError
from gridjudge.grid.case import Case
from gridjudge.grid.geometry import transposed
from gridjudge.model.rng import Rng
from gridjudge.problems import lab
from gridjudge.problems.lab import kernel, rules, shapes

OFFICE = [[2, 0, 1, 0, 0], [0, 0, 0, 0, 0], [1, 0, 1, 0, 0], [2, 0, 0, 0, 0]]


def grids(rows, columns):
    return [
        shape(Rng(seed), rows, columns).grid.lists() for shape in shapes.SHAPES for seed in range(3)
    ]


def test_turning_or_mirroring_the_lab_changes_nothing():
    for grid in grids(7, 8):
        assert lab.solve(grid) == lab.solve(transposed(grid)) == lab.solve(grid[::-1])


def test_the_chosen_walls_save_as_many_cells_as_is_claimed():
    for grid in grids(8, 8) + grids(3, 4):
        floor = rules.lab_in(grid)
        safe, walls = kernel.best_plan(floor)
        assert len(set(walls) & set(floor.free)) == 3
        assert len(rules.safe_cells(floor, walls)) == safe


def test_a_lab_past_the_judges_limits_is_solved():
    grid = np.zeros((3, 30), dtype=np.uint8)
    grid[:, 9] = grid[:, 0] = 2
    assert lab.solve(grid) == 3 * 19


def test_the_frames_end_with_the_answer_in_free_cells():
    for grid in [OFFICE, *grids(5, 5)]:
        start, walled, *_, last = lab.frames(grid)
        assert start.grid == grid
        assert sum(row.count(3) for row in walled.grid) == 3
        assert sum(row.count(0) for row in last.grid) == lab.solve(grid)


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ([[2, 0, 0, 1]], "2 free cells, but must hold at least 3"),
        ([[0, 0, 0, 3]], "row 1, column 4"),
        ([[0] * 16] * 15, "225 cells"),
        ([["0", "2"]], "row 1, column 1"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(grid, cause):
    for call in (lab.solve, lab.frames):
        with pytest.raises(InputError, match=cause):
            call(grid)


def test_mending_makes_up_the_viruses_from_walls():
    mended = shapes.make_valid(Case.of([[0, 0, 0], [0, 1, 0], [0, 0, 2]]))
    assert mended.grid.lists() == [[0, 0, 0], [0, 2, 0], [0, 0, 2]]
