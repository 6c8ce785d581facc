"""The `cells` in each wrong.toml: no input with fewer cells shows the program's mistake.

That is proved here, in one of three ways: the judge allows no smaller size, every smaller input is
tried, or an argument covers them all. An entry with `proved = false` is only the smallest known.
Whatever is not tried in full also gets a seeded random search of the smaller sizes.

Where a size has too many inputs, `NAME/smallest.py` gives `every_input(layout, rows, columns)`,
whose inputs stand for them all, or `ARGUMENTS`: by a mistake's id, a proof for one size.

A program's stand-in is its model, whose place among the mistake's models is `model`.
"""

from functools import cache
from importlib import import_module
from typing import NamedTuple

import pytest

from gridjudge import problems
from gridjudge.model.generation import random_case, sizes_up_to
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.mistake import Model
from gridjudge.model.rng import Rng
from tests.problems.every_grid import every_input
from tests.problems.folders import FOLDERS, wrong_programs


class Claim(NamedTuple):
    name: str
    problem: GridProblem
    mistake: str
    model: Model
    cells: int
    proved: bool

    def sizes(self):
        """Those that the judge allows, up to the claimed number of cells."""
        return [
            (r, c) for r, c in sizes_up_to(self.problem.layout, self.cells) if r * c <= self.cells
        ]

    def smaller_sizes(self):
        return [(rows, columns) for rows, columns in self.sizes() if rows * columns < self.cells]

    def is_shown_by(self, case):
        return self.model(case) != self.problem.answer(case)


def read_claims():
    for problem in problems.catalogue():
        models = {mistake.id: mistake.models for mistake in problem.mistakes}
        for each in wrong_programs(problem.name):
            if each.cells:
                model = models[each.mistake][each.model]
                yield Claim(str(each), problem, each.mistake, model, each.cells, each.proved)


def proofs_for(problem):
    has_own = (FOLDERS / problem.name / "smallest.py").exists()
    return vars(import_module(f"tests.problems.{problem.name}.smallest")) if has_own else {}


@cache
def answered(problem, size):
    inputs = proofs_for(problem).get("every_input", every_input)
    cases = filter(problem.is_valid, inputs(problem.layout, *size))
    return [(case, problem.answer(case)) for case in cases]


def try_every_input(claim, rows, columns):
    cases = answered(claim.problem, (rows, columns))
    assert cases
    for case, right in cases:
        assert claim.model(case) == right, claim.problem.write(case)


CLAIMS = list(read_claims())


def proof_of(claim):
    return proofs_for(claim.problem).get("ARGUMENTS", {}).get(claim.mistake, try_every_input)


def for_each(claims):
    return pytest.mark.parametrize("claim", [pytest.param(each, id=each.name) for each in claims])


def random_cases(claim, sizes, count):
    rng = Rng(claim.cells)
    return (random_case(claim.problem, rng, rng.pick(sizes)) for _ in range(count))


@for_each(CLAIMS)
def test_the_mistake_shows_at_the_stated_size(claim):
    stated = [size for size in claim.sizes() if size not in claim.smaller_sizes()]
    assert any(map(claim.is_shown_by, random_cases(claim, stated, 20_000)))


@pytest.mark.slow
@for_each(claim for claim in CLAIMS if claim.proved and claim.smaller_sizes())
def test_no_smaller_input_shows_the_mistake(claim):
    for size in claim.smaller_sizes():
        proof_of(claim)(claim, *size)


@pytest.mark.slow
@for_each(claim for claim in CLAIMS if not claim.proved or proof_of(claim) is not try_every_input)
def test_a_random_search_finds_no_smaller_input(claim):
    shown = filter(claim.is_shown_by, random_cases(claim, claim.smaller_sizes(), 3000))
    assert next(map(claim.problem.write, shown), None) is None
