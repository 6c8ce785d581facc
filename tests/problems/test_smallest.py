"""The `cells` in expected.toml are true minima: no input with fewer cells shows the mistake.

A program's stand-in is its model, whose place among the mistake's models is `model` (0 if absent).
"""

import tomllib
from functools import cache
from itertools import chain, combinations, permutations, product
from pathlib import Path

import pytest

from gridjudge import problems
from gridjudge.grid.case import Case
from gridjudge.grid.geometry import sides
from gridjudge.model.figures import framed
from gridjudge.model.generation import random_case, sizes_up_to
from gridjudge.model.rng import Rng
from gridjudge.problems.iceberg.rules import ice_in, melt


def in_rows(cells, columns):
    return [list(cells[start : start + columns]) for start in range(0, len(cells), columns)]


def every_land(rows, columns):
    """A single country has no border, so L and R are never looked at."""
    assert rows == columns == 1, "too many to try"
    return (Case.of([[people]], L=1, R=100) for people in range(101))


def every_iceberg(rows, columns):
    for inside in product(range(11), repeat=(rows - 2) * (columns - 2)):
        yield Case.of(framed(in_rows(inside, columns - 2), 0))


def every_board(rows, columns):
    """Every order of the cells. Beyond that, models care only whether a value is 0 or large."""
    for values in combinations((0, 1, 2, 3, 299_998, 299_999, 300_000), rows * columns):
        yield from (Case.of(in_rows(order, columns)) for order in permutations(values))


def every_map(rows, columns):
    for cells in product(range(1, 11), repeat=rows * columns):
        yield from (Case.of(in_rows(cells, columns), L=length) for length in range(1, rows + 1))


EVERY_INPUT = {
    "population": every_land,
    "iceberg": every_iceberg,
    "balls": every_board,
    "ramps": every_map,
}


def claims(keep=lambda entry: True):
    for name in EVERY_INPUT:
        path = Path(__file__).parent / name / "programs" / "expected.toml"
        for program, entry in tomllib.loads(path.read_text(encoding="utf-8")).items():
            if "cells" in entry and keep(entry):
                problem = problems.load(name)
                [mistake] = [each for each in problem.mistakes if each.id == entry["mistake"]]
                model = mistake.models[entry.get("model", 0)]
                yield pytest.param(problem, model, entry["cells"], id=f"{name}/{program}")


def sizes(problem, areas):
    return [size for size in sizes_up_to(problem.layout, max(areas)) if size[0] * size[1] in areas]


@cache
def answered(problem, size):
    cases = filter(problem.is_valid, EVERY_INPUT[problem.name](*size))
    return [(case, problem.answer(case)) for case in cases]


def needs_many_years(entry):
    return entry["mistake"] == "ten-years-at-most"


@pytest.mark.parametrize(("problem", "model", "cells"), list(claims()))
def test_the_mistake_shows_at_the_stated_size(problem, model, cells):
    rng, stated = Rng(cells), sizes(problem, [cells])
    cases = (random_case(problem, rng, rng.pick(stated)) for _ in range(20_000))
    assert any(model(case) != problem.answer(case) for case in cases)


@pytest.mark.parametrize(
    ("problem", "model", "cells"), list(claims(lambda entry: not needs_many_years(entry)))
)
def test_no_smaller_input_shows_the_mistake(problem, model, cells):
    smaller = chain.from_iterable(answered(problem, size) for size in sizes(problem, range(cells)))
    assert [problem.write(case) for case, right in smaller if model(case) != right][:1] == []


@pytest.mark.parametrize(("problem", "model", "cells"), list(claims(needs_many_years)))
def test_no_smaller_iceberg_splits_after_the_tenth_year(problem, model, cells):
    """Lower ice never outlasts higher ice, so the full block stands for every iceberg of its size.

    Two pieces need two cells that do not touch.
    """
    for rows, columns in sizes(problem, range(cells)):
        ice = ice_in(framed([[10] * (columns - 2)] * (rows - 2), 0))
        for _ in range(11):
            ice = melt(ice)
        assert all(first in sides(second) for first, second in combinations(ice, 2))
