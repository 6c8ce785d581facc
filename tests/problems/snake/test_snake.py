import pytest

from gridjudge import InputError
from gridjudge.model.generation import hunting_cases, suite_cases
from gridjudge.model.story import Actor, Route
from gridjudge.problems import snake
from gridjudge.problems.snake import LAST_SECOND, PROBLEM, mistakes
from gridjudge.problems.snake.steps import APPLE, SNAKE

ROUND = [(second, "D") for second in range(1, 9)]


def small_cases():
    return hunting_cases(PROBLEM, 0, 3)


def test_the_simulation_of_the_models_is_right_without_a_mistake():
    assert all(mistakes._crawl(case) == PROBLEM.answer(case) for case in small_cases())


def test_the_suite_has_the_longest_game():
    assert max(PROBLEM.answer(case) for _, case in suite_cases(PROBLEM)) == LAST_SECOND


def test_the_replay_has_a_frame_a_second_and_turns_each_apple_into_body():
    for case in small_cases():
        frames = list(PROBLEM.frames(case))
        assert frames[-1].step == PROBLEM.answer(case)
        for frame in frames:
            cells = [value for row in frame.grid for value in row]
            assert cells.count(SNAKE) + cells.count(APPLE) == 1 + sum(case.grid.cells)


def test_the_replay_draws_the_body_from_tail_to_head():
    *_, last = snake.frames(2, [(1, 2), (2, 2), (2, 1)], ROUND)
    (spine,) = (mark for mark in last.marks if isinstance(mark, Route))
    (head,) = (mark for mark in last.marks if isinstance(mark, Actor))
    assert spine.cells == [(0, 0), (0, 1), (1, 1), (1, 0)]
    assert (head.cell, head.heading) == ((1, 0), (-1, 0))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((0, [], []), "size is 0"),
        ((10**6, [], []), "size is 1,000,000"),
        ((3, [(0, 1)], []), "off the board"),
        ((3, [(2, 2), (2, 2)], []), "twice"),
        ((3, [4], []), "is 4"),
        ((3, None, []), "list"),
        ((3, [], [(1, "R")]), "'R'"),
        ((3, [], [(0, "L")]), "X of command 1 is 0"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        snake.solve(*arguments)


@pytest.mark.parametrize("text", [b"3 1 2 3 1 2 D", b"3\r\n1\r\n2 3\r\n\r\n1\r\n2 D"])
def test_untidy_text_is_read(text):
    assert PROBLEM.normalise(text) == b"3\n1\n2 3\n1\n2 D\n"
