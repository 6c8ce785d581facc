import numpy as np
import pytest

from gridjudge import InputError
from gridjudge.grid.geometry import LEFT, RIGHT, UP
from gridjudge.model.generation import hunting_cases, suite_cases
from gridjudge.model.story import Actor
from gridjudge.problems import vacuum
from gridjudge.problems.vacuum import PROBLEM, mistakes
from gridjudge.problems.vacuum.steps import CLEAN

CORRIDOR = [[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]]


def small_cases():
    return hunting_cases(PROBLEM, 0, 3)


def test_turning_the_room_with_the_robot_changes_nothing():
    for case in small_cases():
        r, c, d = (case.numbers[name] for name in "rcd")
        turned = np.rot90(case.grid.lists()), case.grid.columns - 1 - c, r, (d - 1) % 4
        assert vacuum.solve(*turned) == PROBLEM.answer(case)


def test_the_simulation_of_the_models_is_right_without_a_mistake():
    assert all(mistakes._cleaned(case) == PROBLEM.answer(case) for case in small_cases())


def test_the_suite_has_the_largest_answer():
    assert max(PROBLEM.answer(case) for _, case in suite_cases(PROBLEM)) == 48 * 48


def test_the_replay_ends_with_as_many_clean_cells_as_the_answer():
    for case in small_cases():
        *_, last = PROBLEM.frames(case)
        assert sum(row.count(CLEAN) for row in last.grid) == PROBLEM.answer(case)


def test_the_replay_keeps_the_heading_while_the_robot_backs_up():
    frames = list(vacuum.frames(CORRIDOR, 1, 2, 0))
    robots = [mark for frame in frames for mark in frame.marks if isinstance(mark, Actor)]
    assert [(robot.cell[1], robot.heading) for robot in robots[:4]] == [
        (2, UP),
        (1, LEFT),
        (2, LEFT),
        (3, RIGHT),
    ]
    for frame, words in zip(frames[1:], ("one left", "backs up", "two left"), strict=False):
        assert words in frame.caption.en


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((CORRIDOR, 0, 0, 0), r"\(r = 0, c = 0\) holds 1, but must hold 0"),
        ((CORRIDOR, 3, 1, 0), "r is 3"),
        ((CORRIDOR, 1, 1, 4), "d is 4"),
        ((CORRIDOR, 1, 1, "up"), "d must be an integer"),
        (([[1, 1, 1], [1, 0, 0], [1, 1, 1]], 1, 1, 0), "row 2, column 3"),
        (([[1, 1, 1], [1, 2, 1], [1, 1, 1]], 1, 1, 0), "row 2, column 2"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        vacuum.solve(*arguments)


def test_everything_on_one_line_is_read():
    assert PROBLEM.normalise(b"3 3 1 1 2 1 1 1 1 0 1 1 1 1") == b"3 3\n1 1 2\n1 1 1\n1 0 1\n1 1 1\n"
