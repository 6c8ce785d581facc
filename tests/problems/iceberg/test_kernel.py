"""The iceberg's kernel and library calls."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridjudge import InputError
from gridjudge.grid.geometry import as_rows
from gridjudge.grid.search import pieces
from gridjudge.problems import iceberg
from gridjudge.problems.iceberg import kernel, rules
from gridjudge.problems.iceberg.kernel import MAX_HEIGHT


@st.composite
def icebergs(draw):
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    heights = rng.integers(0, draw(st.sampled_from([4, 9, 17, 70])), rng.integers(1, 9, 2))
    heights[0, 0] += 1
    ice = rules.ice_in(heights.tolist())
    largest = {cell: ice[cell] for cell in max(pieces(ice), key=len)}
    return np.pad(as_rows(largest, *heights.shape), rng.integers(1, 4, (2, 2)))


@given(icebergs())
def test_the_kernel_follows_the_rules_and_leaves_the_grid_alone(banding, grid):
    shared = grid.astype(np.int32)
    assert iceberg.solve(shared) == rules.year_of_split(grid.tolist())
    assert np.array_equal(shared, grid)


@pytest.mark.parametrize("few_years", [0, 100], ids=["by the calendar", "year by year"])
@given(st.integers(0, 10**6), st.sampled_from([2, 6, 40]), st.integers(0, 30))
def test_melting_follows_the_rules_in_any_number_of_pieces(
    banding, monkeypatch, few_years, seed, highest, years
):
    monkeypatch.setattr(kernel, "FEW_YEARS", few_years)
    rng = np.random.default_rng(seed)
    grid = np.pad(rng.integers(0, highest, rng.integers(1, [40, 7])), rng.integers(1, 3, (2, 2)))
    years = years // 8 if seed % 2 else years  # Only a short melt is shared among bands.
    shared, ice = grid.astype(np.int32), rules.ice_in(grid.tolist())
    for _ in range(years):
        ice = rules.melt(ice)
    assert iceberg.melt(shared, years).tolist() == as_rows(ice, *grid.shape)
    assert np.array_equal(shared, grid)


def test_any_number_of_years_is_within_reach():
    block = np.pad([[MAX_HEIGHT]], 1)
    assert iceberg.melt(block, MAX_HEIGHT // 4 - 1)[1, 1] == 4
    assert not iceberg.melt(block, 10**30).any()


@pytest.mark.parametrize(
    ("grid", "years", "cause"),
    [
        ([[0]], -1, "years is -1"),
        ([[0]], 1.5, "years must be an integer"),
        ([[0, 0, 0], [0, 1, 1], [0, 0, 0]], 1, r"grid \(list\): .*row 2, column 3 is 1"),
        (np.pad([[3, 0, 3], [0, 0, -1]], 1), 1, "row 3, column 4 is -1"),
        (np.array([[0, 0], [0, -1]]), 1, "row 2, column 2 is -1"),
    ],
)
def test_what_cannot_melt_is_refused_with_its_cause(grid, years, cause):
    with pytest.raises(InputError, match=cause):
        iceberg.melt(grid, years)


@given(icebergs())
def test_the_year_survives_turning_and_flipping(grid):
    assert iceberg.solve(grid) == iceberg.solve(np.rot90(grid)) == iceberg.solve(grid[::-1])


@pytest.mark.parametrize(("side", "year"), [(30, 126), (60, 276), (100, 476)])
def test_a_block_with_a_thin_centre_splits_late(side, year):
    block = np.full((side, side), 10)
    assert iceberg.solve(np.pad(block, 1)) == 0
    block[side // 2 - 2 : side // 2 + 2, side // 2 - 1 : side // 2 + 1] = 1
    assert iceberg.solve(np.pad(block, 1)) == year


def test_the_greatest_height_is_within_reach():
    # The ends lose three a year and the middle two, so it must start at under two thirds.
    assert iceberg.solve(np.pad([[MAX_HEIGHT, 60_001, MAX_HEIGHT]], 1)) == 30_001
    assert iceberg.solve(np.pad(np.full((9, 9), MAX_HEIGHT), 1)) == 0
    deepest = int(iceberg.PROBLEM.layout.max_cells**0.5) // 2
    assert (4 * deepest + 2) * MAX_HEIGHT < 2**31


@pytest.mark.parametrize("call", [iceberg.solve, iceberg.frames])
@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        (np.pad([[1, 0], [0, 1]], 1), "row 3, column 3 is cut off"),
        (np.pad([[1, 0, 9]], 1), "row 2, column 4 is cut off"),
        ([[0, 0, 0], [0, 1, 1], [0, 0, 0]], "row 2, column 3 is 1, but the whole border"),
        ([[0, 0, 0], [0, 1, 0], [0, 2, 0]], "row 3, column 2 is 2, but the whole border"),
        ([[5]], "row 1, column 1 is 5, but the whole border"),
        (np.pad([[3, -1]], 1), "row 2, column 3 is -1"),
        (np.pad([[MAX_HEIGHT + 1]], 1), "row 2, column 2 is 100,001"),
    ],
)
def test_ice_out_of_reach_is_refused_with_its_place(call, grid, cause):
    with pytest.raises(InputError, match=cause):
        call(grid)
