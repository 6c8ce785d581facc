"""The balls' kernel and library calls."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridjudge import InputError
from gridjudge.grid.layout import INT32
from gridjudge.problems import balls
from gridjudge.problems.balls import rules


@st.composite
def boards(draw):
    rows, columns = draw(st.integers(1, 5)), draw(st.integers(1, 20))
    low, high = draw(st.sampled_from([(0, rows * columns), (-300, 300), INT32]))
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    return low + rng.choice(high - low + 1, (rows, columns), replace=False)


@given(boards())
def test_the_kernel_follows_the_rules_and_loses_no_ball(board):
    before, counts = board.copy(), balls.solve(board)
    assert counts.tolist() == rules.balls_at_rest(board.tolist())
    assert counts.sum() == board.size
    assert np.array_equal(board, before)


@given(boards())
def test_the_answer_turns_and_flips_with_the_board(board):
    for move in (np.rot90, np.fliplr, np.transpose):
        assert np.array_equal(balls.solve(move(board)), move(balls.solve(board)))


@pytest.mark.parametrize("direction", [1, -1])
def test_one_long_slope_gathers_every_ball(direction):
    slope = np.arange(300_000)[None, ::direction]
    assert balls.solve(slope)[0, ::direction][0] == 300_000


def test_the_reach_is_every_32_bit_value():
    assert balls.solve([[INT32[1], INT32[0], 0, -1]]).tolist() == [[0, 3, 0, 1]]
    assert balls.solve([[INT32[1] - k for k in range(40)]])[0, -1] == 40
    unsigned = [[2**32 - 1, 2**31, 2**31 - 1, 2**31 + 1, 0]]
    assert balls.solve(np.array(unsigned, np.uint32)).tolist() == [[0, 0, 3, 0, 2]]
    assert balls.solve(unsigned).tolist() == [[0, 0, 3, 0, 2]]


def test_the_answer_is_an_array_of_the_callers_own():
    counts = balls.solve([[1, 2]])
    counts += 1
    assert (counts.dtype, counts.tolist()) == (np.int32, [[3, 1]])


@pytest.mark.parametrize("call", [balls.solve, balls.frames])
@pytest.mark.parametrize("spacing", [1, 65536], ids=["close", "scattered"])
def test_equal_cells_within_reach_are_refused_however_far_apart(call, spacing):
    board = (np.arange(3000).reshape(50, 60) - 1500) * spacing
    board[48, 6] = board[1, 2]
    with pytest.raises(InputError, match="row 2, column 3 and row 49, column 7"):
        call(board)
