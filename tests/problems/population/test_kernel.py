"""The population's kernel and library calls."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridjudge import InputError
from gridjudge.grid.layout import INT32
from gridjudge.problems import population
from gridjudge.problems.population import rules
from gridjudge.problems.population.kernel import MAX_PEOPLE


@st.composite
def lands(draw):
    side, most = draw(st.integers(1, 9)), draw(st.sampled_from([3, 20, 100, MAX_PEOPLE]))
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    low = int(rng.integers(1, most // 8 + 2))
    high = low + int(rng.integers(most // 2))
    return rng.integers(0, most + 1, (side, side), np.int32), low, high


@given(lands())
def test_the_kernel_follows_the_rules_throughout_its_reach(land):
    grid, low, high = land
    before = grid.tolist()
    assert population.solve(grid, low, high) == rules.rounds_of_moves(before, low, high)
    assert grid.tolist() == before


@given(lands())
def test_the_rounds_survive_turning_flipping_and_adding_people(land):
    grid, low, high = land
    alike = (grid, np.rot90(grid), grid[::-1], grid + (MAX_PEOPLE - grid.max()))
    assert len({population.solve(each, low, high) for each in alike}) == 1


@pytest.mark.parametrize(
    ("low", "high", "rounds"),
    [
        (1, INT32[1], 1),
        (MAX_PEOPLE, MAX_PEOPLE, 1),
        (1, MAX_PEOPLE - 1, 0),
        (MAX_PEOPLE + 1, INT32[1], 0),
        (INT32[1], INT32[1], 0),
    ],
)
def test_nothing_overflows_at_the_edge_of_the_reach(low, high, rounds):
    chessboard = np.indices((6, 6)).sum(axis=0) % 2 * MAX_PEOPLE
    assert population.solve(chessboard, low, high) == rounds


@pytest.mark.parametrize("call", [population.solve, population.frames])
@pytest.mark.parametrize(
    ("grid", "low", "high", "cause"),
    [
        ([[1]], 0, 5, "L is 0"),
        ([[1]], 6, 5, "L must not exceed R"),
        ([[1]], 1, 2**31, "R is 2,147,483,648"),
        ([[1]], 1.0, 5, "L must be an integer"),
        ([[1, 2]], 1, 5, "must be square"),
        ([[1, 2], [-3, 4]], 1, 5, "row 2, column 1 is -3"),
        ([[MAX_PEOPLE + 1]], 1, 5, "row 1, column 1 is 1,000,000,001"),
    ],
)
def test_what_is_out_of_reach_is_refused_with_its_cause(call, grid, low, high, cause):
    with pytest.raises(InputError, match=cause):
        call(grid, low, high)
