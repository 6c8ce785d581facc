"""The names, arguments and results of the library."""

from importlib import import_module
from inspect import signature

import pytest

import gridjudge
from gridjudge.problems import iceberg, ramps

# For each problem: the arguments of `solve` and `frames` by name, and the result of `solve`.
CALLS = {
    "population": ({"grid": [[10, 20], [30, 40]], "low": 5, "high": 15}, 1),
    "iceberg": ({"grid": [[0] * 5, [0, 7, 1, 7, 0], [0] * 5]}, 1),
    "balls": ({"grid": [[5, 1, 4, 2]]}, [[0, 3, 0, 1]]),
    "ramps": ({"grid": [[1, 1], [2, 1]], "length": 1}, 4),
    "cameras": ({"grid": [[1, 0], [0, 0]]}, 2),
    "cheese": ({"grid": [[0, 0, 0], [0, 1, 0], [0, 0, 0]]}, (1, 1)),
    "dice": ({"grid": [[0, 2, 3]], "x": 0, "y": 0, "commands": [1, 1, 2, 2]}, [0, 0, 0, 3]),
    "dust": (
        {
            "grid": [[0, 9, 0], [0, 0, 0], [-1, 0, 0], [-1, 0, 0], [0, 0, 0], [7, 0, 0]],
            "seconds": 2,
        },
        10,
    ),
    "flood": ({"grid": [[2, 1], [1, 2]]}, 2),
    "lab": ({"grid": [[2, 0, 0], [0, 0, 0], [0, 0, 2]]}, 1),
    "marbles": ({"board": ["#####", "#ROB#", "#####"]}, 1),
    "shark": ({"grid": [[9, 0], [0, 1]]}, 2),
    "snake": ({"size": 4, "apples": [(1, 2)], "turns": [(2, "D")]}, 6),
    "tomatoes": ({"grid": [[1, 0], [0, 0]]}, 2),
    "tornado": ({"grid": [[0, 0, 0], [100, 0, 0], [0, 0, 0]]}, 100),
    "chicken": ({"grid": [[1, 0], [0, 2]], "keep": 1}, 2),
    "clouds": ({"grid": [[0, 0], [0, 0]], "commands": [(3, 4)]}, 8),
    "fireballs": ({"size": 4, "fireballs": [(1, 1, 2, 1, 2), (1, 3, 3, 1, 6)], "rounds": 1}, 4),
    "fishing": ({"rows": 2, "columns": 3, "sharks": [(1, 3, 1, 3, 5)]}, 5),
    "gears": ({"board": ["00000001", *["00000000"] * 3], "commands": [(1, 1)]}, 1),
    "ladder": ({"lines": 3, "rows": 4, "rungs": [(1, 1), (2, 2)]}, 2),
    "merge": ({"grid": [[8, 0], [0, 8]]}, 16),
    "outbreak": ({"grid": [[2, 0], [0, 0]], "active": 1}, 2),
    "seats": ({"size": 3, "pupils": [[(p + k) % 9 + 1 for k in range(5)] for p in range(9)]}, 44),
    "taxi": (
        {"grid": [[0, 0], [0, 0]], "r": 1, "c": 1, "fuel": 1, "passengers": [(1, 1, 1, 2)]},
        2,
    ),
    "tetromino": ({"grid": [[1, 2, 3], [0, 9, 0]]}, 15),
    "trees": ({"grid": [[7, 1], [2, 9]], "trees": [(1, 2, 4), (2, 1, 6)], "years": 1}, 4),
    "vacuum": ({"grid": [[1] * 4, [1, 0, 0, 1], [1] * 4], "r": 1, "c": 1, "d": 0}, 2),
}


@pytest.mark.parametrize("name", CALLS)
def test_solve_and_frames_keep_their_arguments(name):
    module, (arguments, answer) = import_module(f"gridjudge.problems.{name}"), CALLS[name]
    result = module.solve(**arguments)
    assert (result.tolist() if name == "balls" else result) == answer
    assert next(module.frames(**arguments)).step == 0
    for call in (module.solve, module.frames):
        assert list(signature(call).parameters)[: len(arguments)] == list(arguments)


def test_a_frame_keeps_its_fields():
    step, grid, caption, marks = frame = next(iceberg.frames([[0] * 3, [0, 1, 0], [0] * 3]))
    assert (frame.step, frame.grid, frame.caption, frame.marks) == (step, grid, caption, marks)
    assert (step, grid[1]) == (0, [0, 1, 0])
    assert caption.en != caption.ko


def test_the_package():
    assert gridjudge.solve(problem="balls", text="1 2\n5 1\n") == "0 2\n"
    assert gridjudge.solve(2573, b"3 3\n0 0 0\n0 1 0\n0 0 0\n") == "0\n"
    assert gridjudge.BACKEND in ("compiled", "interpreted")
    assert ramps.passable(road=[2, 1, 1], length=2) is True
    assert issubclass(gridjudge.InputError, ValueError)
    for problem, text in (("iceberg", "3 3"), ("no such problem", "")):
        with pytest.raises(gridjudge.InputError):
            gridjudge.solve(problem, text)
