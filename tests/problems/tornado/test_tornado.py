import numpy as np
import pytest

from gridjudge import InputError
from gridjudge.grid.case import Case
from gridjudge.grid.geometry import CLOCKWISE, LEFT
from gridjudge.model.figures import all_cells
from gridjudge.model.rng import Rng
from gridjudge.problems import tornado
from gridjudge.problems.tornado import rules, shapes


@pytest.mark.parametrize("side", [3, 5, 11])
def test_the_spiral_enters_every_cell_but_the_centre_once(side):
    moves = list(rules.spiral(side))
    assert sorted([(side // 2, side // 2), *(cell for cell, _ in moves)]) == all_cells(side, side)
    assert moves[-1] == ((0, 0), LEFT)


@pytest.mark.parametrize("heading", CLOCKWISE)
def test_scattering_keeps_all_the_sand(heading):
    for amount in range(300):
        assert sum(rules.scatter(amount, (0, 0), heading).values()) == amount


def test_what_the_last_frame_lacks_is_the_answer():
    for shape in shapes.SHAPES:
        grid = shape(Rng(2), 7, 7).grid.lists()
        frames = list(tornado.frames(grid))
        assert len(frames) == 49
        assert np.sum(grid) - np.sum(frames[-1].grid) == tornado.solve(grid)


def test_the_largest_amounts_within_reach_do_not_overflow():
    grid = np.full((31, 31), 10**9)
    assert tornado.solve(grid) == rules.sand_lost(grid.tolist()) > 2**32
    assert (grid == 10**9).all()


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ([[0] * 4] * 4, "must be odd"),
        ([[0] * 5] * 3, "must be square"),
        ([[0, 0, -1]] * 3, "row 1, column 3"),
        ([[0.5]], "integer"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(grid, cause):
    for call in (tornado.solve, tornado.frames):
        with pytest.raises(InputError, match=cause):
            call(grid)


def test_mending_cuts_an_even_grid_down_to_a_valid_one():
    valid = shapes.make_valid(Case.of([[9] * 4] * 5))
    assert valid.grid.lists() == [[9, 9, 9], [9, 0, 9], [9, 9, 9]]
