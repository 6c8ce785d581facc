import numpy as np
import pytest

import gridjudge
from gridjudge import InputError
from gridjudge.grid.geometry import CLOCKWISE, transposed
from gridjudge.model.generation import hunting_cases
from gridjudge.model.story import Inset
from gridjudge.problems import dice
from gridjudge.problems.dice import PROBLEM, mistakes
from gridjudge.problems.dice.rules import Die, tip


def small_cases():
    return hunting_cases(PROBLEM, 0, 3)


@pytest.mark.parametrize("direction", CLOCKWISE)
def test_a_roll_keeps_opposite_faces_opposite_and_can_be_undone(direction):
    die = Die(top=1, bottom=6, east=3, west=4, north=2, south=5)
    rolled = tip(die, direction)
    assert rolled != die
    assert rolled.top + rolled.bottom == rolled.east + rolled.west == 7
    assert tip(rolled, (-direction[0], -direction[1])) == die


def test_mirroring_the_board_in_its_diagonal_changes_nothing():
    for case in small_cases():
        commands = [5 - command for (command,) in case.records]
        mirrored = transposed(case.grid.lists()), case.numbers["y"], case.numbers["x"], commands
        assert dice.solve(*mirrored) == PROBLEM.answer(case)


def test_the_simulation_of_the_models_is_right_without_a_mistake():
    assert all(mistakes._tops(case) == PROBLEM.answer(case) for case in small_cases())


def test_the_output_is_empty_when_every_command_is_skipped():
    assert dice.solve([[0]], 0, 0, [1, 2, 3, 4]) == []
    assert gridjudge.solve("dice", "1 1 0 0 2\n0\n1 3\n") == ""


def test_the_library_takes_arrays_and_large_numbers_and_changes_nothing():
    grid = np.array([[0, 10**9, 0, 0]])
    assert dice.solve(grid, 0, 0, np.array([1, 1, 1])) == [0, 0, 10**9]
    assert grid.tolist() == [[0, 10**9, 0, 0]]


def test_the_replay_unfolds_the_die_and_shows_skipped_commands():
    frames = list(dice.frames([[0, 5, 7]], 0, 0, [1, 3, 1, 2]))
    assert [frame.grid[0] for frame in frames[1:]] == [[0, 0, 7], [0, 0, 7], [0, 0, 0], [0, 5, 0]]
    assert "off the board" in frames[2].caption.en
    (net,) = (mark.rows for mark in frames[3].marks if isinstance(mark, Inset))
    assert net == [["", "0", ""], ["5", "0", "0"], ["", "0", ""], ["", "7", ""]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((1, 0, [1]), "x is 1"),
        ((0, -1, [1]), "y is -1"),
        ((0.5, 0, [1]), "x must be an integer"),
        ((0, 0, [1, 5]), "command 2 is 5"),
        ((0, 0, [1, "east"]), "command 2 must be int"),
        ((0, 0, 1), "list"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        dice.solve([[0, 1]], *arguments)


@pytest.mark.parametrize("text", [b"1 2 0 0 2 0 4 1 2", b"1 2 0 0 2\r\n0 4\r\n1\r\n2\r\n"])
def test_untidy_text_is_read(text):
    assert PROBLEM.normalise(text) == b"1 2 0 0 2\n0 4\n1 2\n"
