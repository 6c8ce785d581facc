import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from gridjudge import InputError
from gridjudge.model.rng import Rng
from gridjudge.model.story import Regions, Route
from gridjudge.problems import tomatoes
from gridjudge.problems.tomatoes import PROBLEM, rules, shapes

boxes = arrays(
    np.int8,
    array_shapes(min_dims=2, max_dims=2, max_side=7),
    elements=st.sampled_from([0, 0, 0, 1, -1]),
    fill=st.nothing(),
)


@given(boxes)
def test_the_kernel_equals_the_rules_whichever_way_the_box_is_turned(box):
    days = rules.days_to_ripen(box.tolist())
    assert [tomatoes.solve(turned) for turned in (box, box.T, box[::-1])] == [days] * 3


@given(boxes)
def test_each_frame_is_the_last_one_a_night_later(box):
    frames = list(tomatoes.frames(box))
    assert frames[0].grid == box.tolist()
    nights = [shapes.advance(PROBLEM.case_from(frame.grid)).grid.lists() for frame in frames]
    assert nights == [frame.grid for frame in [*frames[1:], frames[-1]]]
    assert frames[-1].caption.en.endswith(f"the answer is {tomatoes.solve(box)}.")


def test_a_generated_header_gives_the_columns_first():
    assert PROBLEM.generate(0, "corner", (2, 5)).startswith(b"5 2\n")


def test_a_corridor_through_the_largest_box_takes_a_day_a_tomato():
    case = shapes.corridor(Rng(0), 1000, 1000)
    assert PROBLEM.answer(case) == case.grid.cells.tolist().count(0) > 500_000


def test_the_last_frame_shows_the_longest_way_or_what_is_out_of_reach():
    *_, ripened = tomatoes.frames([[1, -1, 0], [0, 0, 0]])
    (way,) = [mark.cells for mark in ripened.marks if isinstance(mark, Route)]
    assert way == [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]
    *_, stuck = tomatoes.frames([[1, -1, 0], [0, 0, -1]])
    assert [{(0, 2)}] in [mark.groups for mark in stuck.marks if isinstance(mark, Regions)]


@pytest.mark.parametrize("call", [tomatoes.solve, tomatoes.frames])
@pytest.mark.parametrize(("box", "cause"), [([[1, 0], [0]], "Row 2"), ([], "one cell")])
def test_a_bad_box_is_refused_with_the_place(call, box, cause):
    with pytest.raises(InputError, match=cause):
        call(box)
