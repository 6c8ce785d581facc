import pytest

from gridjudge import InputError
from gridjudge.grid.geometry import transposed
from gridjudge.model.generation import hunting_cases, suite_cases
from gridjudge.model.rng import Rng
from gridjudge.model.story import Actor, Route
from gridjudge.problems import marbles
from gridjudge.problems.marbles import ALPHABET, HOLE, PROBLEM, RED, mistakes, shapes

SHAFT = ["######", "#R.B.#", "#.#.##", "#.#O##", "######"]


def small_cases():
    return hunting_cases(PROBLEM, 0, 3)


def staircase(tilts):
    """Red is `tilts` single steps from the hole, and blue is walled in."""
    board = [["#"] * 10 for _ in range(10)]
    for index in range(tilts + 1):
        board[1 + index // 2][1 + (index + 1) // 2] = {0: "R", tilts: "O"}.get(index, ".")
    board[8][1] = "B"
    return ["".join(row) for row in board]


@pytest.mark.parametrize(("tilts", "answer"), [(1, 1), (9, 9), (10, 10), (11, -1)])
def test_ten_tilts_win_and_eleven_do_not(tilts, answer):
    assert marbles.solve(staircase(tilts)) == answer


def test_turning_or_mirroring_the_board_changes_nothing():
    for case in small_cases():
        board = case.grid.strings(ALPHABET)
        assert (
            marbles.solve(board) == marbles.solve(board[::-1]) == marbles.solve(transposed(board))
        )


def test_advancing_a_board_saves_exactly_one_tilt():
    long = [case for case in small_cases() if PROBLEM.answer(case) > 1]
    assert long
    assert all(PROBLEM.answer(shapes.advance(case)) == PROBLEM.answer(case) - 1 for case in long)


def test_the_suite_has_every_answer():
    assert {PROBLEM.answer(case) for _, case in suite_cases(PROBLEM)} == {-1, *range(1, 11)}


def test_knots_take_ten_or_eleven_tilts_wherever_they_lie():
    knots = [shapes.knot(Rng(seed), 7, 9) for seed in range(40)]
    assert {mistakes._search(case, max_tilts=20) for case in knots} == {10, 11}


def test_the_search_of_the_models_is_right_without_a_mistake():
    assert all(mistakes._search(case) == PROBLEM.answer(case) for case in small_cases())


def test_the_replay_shows_each_winning_tilt():
    start, first, last = marbles.frames(SHAFT)
    assert (start.grid[1][1], first.grid[1][1], first.grid[1][3]) == (RED, 0, RED)
    assert [mark.cells for mark in last.marks if isinstance(mark, Route)] == [
        [(1, 3), (2, 3), (3, 3)]
    ]
    assert [mark.cell for mark in last.marks if isinstance(mark, Actor)] == [(3, 3), (1, 4)]
    assert last.grid[3][3] == HOLE


@pytest.mark.parametrize(
    ("board", "count"), [(staircase(11), 11), (["#####", "#ORB#", "#####"], 2)]
)
def test_a_replay_without_a_win_ends_by_saying_so(board, count):
    frames = list(marbles.frames(board))
    assert len(frames) == count
    assert frames[-1].caption.en.endswith("the answer is -1.")


def test_boards_past_the_judges_limits_are_solved():
    assert marbles.solve(["#" * 500, "#BR" + "." * 494 + ".O#", "#.." + "#" * 497, "#" * 500]) == -1
    assert marbles.solve(["#" * 500, "#B#R" + "." * 494 + "O#", "#" * 500]) == 1


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (["#####", "#R0B#", "#####"], "row 2, column 3 is '0'"),
        (["#####", "#ROB", "#####"], "Row 2"),
        (["#####", ["#", "R", "OR", "B", "#"], "#####"], "row 2, column 3 is 'OR'"),
        (None, "list of strings"),
        ("#####\n#ROB#\n#####", "list of strings"),
    ],
)
def test_a_broken_board_is_refused_with_its_cause(board, cause):
    with pytest.raises(InputError, match=cause):
        marbles.solve(board)


@pytest.mark.parametrize("text", [b"3 5 ##### #ROB# #####", b"3 5\r\n#####\r\n# R O B #\r\n#####"])
def test_untidy_text_is_read(text):
    assert PROBLEM.normalise(text) == b"3 5\n#####\n#ROB#\n#####\n"
