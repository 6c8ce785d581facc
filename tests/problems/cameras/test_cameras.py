import numpy as np
import pytest

from gridjudge import InputError
from gridjudge.grid.geometry import transposed
from gridjudge.model.rng import Rng
from gridjudge.problems import cameras
from gridjudge.problems.cameras import shapes


def grids(rows, columns):
    return [
        shape(Rng(seed), rows, columns).grid.lists() for shape in shapes.SHAPES for seed in range(4)
    ]


def test_turning_or_mirroring_the_office_changes_nothing():
    for grid in grids(7, 8):
        assert cameras.solve(grid) == cameras.solve(transposed(grid)) == cameras.solve(grid[::-1])


def test_a_camera_with_more_rays_never_does_worse():
    for grid in grids(6, 6):
        for weaker, stronger in ((1, 2), (1, 3), (2, 4), (3, 4), (4, 5)):
            upgraded = [[stronger if kind == weaker else kind for kind in row] for row in grid]
            assert cameras.solve(upgraded) <= cameras.solve(grid)


@pytest.mark.parametrize(("kind", "watched"), [(1, 4), (2, 5), (3, 7), (4, 9), (5, 10)])
def test_each_type_finds_its_widest_view(kind, watched):
    grid = np.zeros((6, 6), dtype=np.int64)
    grid[1, 2] = kind
    assert cameras.solve(grid) == 35 - watched


def test_an_office_past_the_judges_limits_is_solved():
    grid = np.zeros((100, 100), dtype=np.int8)
    grid[range(12), range(12)] = 5
    assert cameras.solve(grid) == 88 * 88


def test_the_frames_turn_each_camera_and_end_with_the_answer_in_blind_spots():
    for grid in grids(8, 8) + grids(2, 3):
        frames = list(cameras.frames(grid))
        assert len(frames) == 2 + sum(1 <= kind <= 5 for row in grid for kind in row)
        assert sum(row.count(0) for row in frames[-1].grid) == cameras.solve(grid)


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ([[1] * 13], "13 cameras have too many ways to turn; up to 12"),
        ([[0, 7]], "row 1, column 2"),
        ([[0] * 101], "M is 101"),
        ([], "at least one cell"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(grid, cause):
    for call in (cameras.solve, cameras.frames):
        with pytest.raises(InputError, match=cause):
            call(grid)
