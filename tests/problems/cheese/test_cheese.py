import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from gridjudge import InputError
from gridjudge.grid.geometry import by_cell, sides
from gridjudge.grid.search import pieces
from gridjudge.problems import cheese

boards = arrays(
    np.int8,
    array_shapes(min_dims=2, max_dims=2, min_side=3, max_side=8),
    elements=st.sampled_from([1, 1, 1, 0]),
    fill=st.nothing(),
).map(lambda inside: np.pad(inside, 1))


def an_hour_later(board):
    """Finds the outside air afresh, which the rules avoid."""
    empty = [cell for cell, content in by_cell(board).items() if not content]
    outside = set(pieces(dict.fromkeys(empty))[0])
    return [
        [int(content and outside.isdisjoint(sides((r, c)))) for c, content in enumerate(row)]
        for r, row in enumerate(board)
    ]


@given(boards.filter(np.any))
def test_the_frames_melt_an_hour_at_a_time_and_give_the_answer(board):
    grids = [frame.grid for frame in cheese.frames(board)]
    assert grids == [board.tolist(), *map(an_hour_later, grids[:-1])]
    assert not np.any(grids[-1])
    assert cheese.solve(board) == (len(grids) - 1, np.sum(grids[-2]))


@given(boards)
def test_turning_the_board_or_widening_its_border_changes_nothing(board):
    assert cheese.solve(board) == cheese.solve(np.rot90(board)) == cheese.solve(np.pad(board, 2))


def test_the_largest_block_lasts_49_hours():
    assert cheese.solve(np.pad(np.ones((98, 98), int), 1)) == (49, 4)


def test_a_hole_is_shown_as_sealed_until_it_opens():
    board = np.pad(np.ones((5, 5), int), 1)
    board[3, 3] = 0
    holes = [
        [mark.groups for mark in frame.marks if mark.meaning.en == "a sealed hole"]
        for frame in cheese.frames(board)
    ]
    assert holes == [[[[(3, 3)]]], [[[(3, 3)]]], []]


def test_a_bare_board_has_only_its_start_to_show():
    assert len(list(cheese.frames([[0]]))) == 1


@pytest.mark.parametrize("call", [cheese.solve, cheese.frames])
def test_a_board_of_over_a_million_cells_is_refused(call):
    with pytest.raises(InputError, match="past the limit"):
        call(np.zeros((1001, 1000), np.int8))
