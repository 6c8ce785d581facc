from itertools import pairwise

import numpy as np
import pytest

from gridjudge import InputError
from gridjudge.grid.geometry import sides
from gridjudge.model.rng import Rng
from gridjudge.model.story import Actor, Labels, Route
from gridjudge.problems import shark
from gridjudge.problems.shark import shapes


def mark(frame, kind):
    (found,) = [mark for mark in frame.marks if isinstance(mark, kind)]
    return found


def test_a_tie_goes_to_the_topmost_fish_and_then_the_leftmost():
    _, upper, _ = shark.frames([[0, 9, 0, 1], [1, 0, 0, 0], [0] * 4, [0] * 4])
    assert mark(upper, Actor).cell == (0, 3)
    assert mark(upper, Labels).texts == {(1, 0): "=2"}
    _, left, _ = shark.frames([[1, 9, 1], [0] * 3, [0] * 3])
    assert mark(left, Actor).cell == (0, 0)


def test_the_shark_outgrows_the_nine_that_marked_it():
    sea = np.ones((20, 20), int)
    sea[7, 7] = 9
    *_, last = shark.frames(sea)
    assert not np.any(last.grid)
    assert last.step == 399 == sum(range(2, 28)) + 22
    assert mark(last, Actor).symbol == "28"


@pytest.mark.parametrize("shape", shapes.SHAPES)
def test_the_routes_are_ways_that_it_can_swim_and_add_up_to_the_answer(shape):
    for seed in range(5):
        sea = shape(Rng(seed), 7, 7).grid.lists()
        frames, seconds = list(shark.frames(sea)), 0
        for before, after in pairwise(frames):
            way, swimmer = mark(after, Route).cells, mark(before, Actor)
            assert (way[0], way[-1]) == (swimmer.cell, mark(after, Actor).cell)
            assert all(there in sides(here) for here, there in pairwise(way))
            assert all(before.grid[row][column] <= int(swimmer.symbol) for row, column in way)
            seconds += len(way) - 1
        assert seconds == shark.solve(sea)
        assert frames[-1].caption.en.endswith(f"the answer is {seconds}.")


def test_the_last_scene_can_be_asked_for_after_the_run_has_ended():
    *_, last = shark.PROBLEM.story.steps(shark.PROBLEM.case_from([[9, 1], [0, 0]]))
    assert "eats a fish of size 1" in last.scene().caption.en


@pytest.mark.parametrize("call", [shark.solve, shark.frames])
@pytest.mark.parametrize(
    ("sea", "cause"), [([[9, 1]], "square"), (np.zeros((201, 201), int), "past the limit")]
)
def test_a_bad_sea_is_refused_with_the_cause(call, sea, cause):
    with pytest.raises(InputError, match=cause):
        call(sea)
