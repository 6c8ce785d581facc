import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from gridjudge import InputError
from gridjudge.grid.case import Grid
from gridjudge.grid.geometry import by_cell
from gridjudge.problems import flood
from gridjudge.problems.flood import kernel, rules

maps = st.integers(1, 7).flatmap(
    lambda side: arrays(np.int32, (side, side), elements=st.integers(1, 6), fill=st.nothing())
)


@given(maps)
def test_the_kernel_counts_what_the_rules_find_at_every_level(heights):
    grid, land = Grid.of(heights.tolist()), by_cell(heights.tolist())
    by_rules = [len(rules.safe_areas(land, level)) for level in range(heights.max() + 1)]
    assert list(kernel.areas_by_level(grid.cells, grid.rows)) == by_rules


@given(maps)
def test_only_the_order_of_the_heights_matters(heights):
    assert flood.solve(heights) == flood.solve(heights**3 + 200) == flood.solve(np.rot90(heights))


def test_a_chessboard_past_the_limits_leaves_every_other_cell():
    assert flood.solve(np.indices((200, 200)).sum(axis=0) % 2 + 1) == 20_000


@given(maps)
def test_the_frames_rise_through_the_heights_and_end_on_the_best_level(heights):
    *rising, best = flood.frames(heights)
    levels = [0, *np.unique(heights)]
    assert [frame.grid for frame in rising] == [(heights * (heights > h)).tolist() for h in levels]
    assert best.grid in [frame.grid for frame in rising]
    assert len(best.marks[0].groups) == flood.solve(heights)
    assert best.caption.en.endswith(f"the answer is {flood.solve(heights)}.")


@pytest.mark.parametrize("call", [flood.solve, flood.frames])
@pytest.mark.parametrize(("heights", "cause"), [([[1, 2]], "square"), ([[1.5]], "integer")])
def test_a_bad_map_is_refused_with_the_cause(call, heights, cause):
    with pytest.raises(InputError, match=cause):
        call(heights)
