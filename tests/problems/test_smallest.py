"""The `cells` in each expected.toml: no input with fewer cells shows the program's mistake.

That is proved here, in one of three ways: the judge allows no smaller size, every smaller input is
tried, or an argument covers them all. An entry with `proved = false` is only the smallest known.
Whatever is not tried in full also gets a seeded random search of the smaller sizes.

A program's stand-in is its model, whose place among the mistake's models is `model` (0 if absent).
"""

import tomllib
from functools import cache
from itertools import combinations, permutations, product
from pathlib import Path
from typing import NamedTuple

import pytest

from gridjudge import problems
from gridjudge.grid.case import Case
from gridjudge.grid.geometry import CLOCKWISE, cells_with, sides
from gridjudge.model.figures import all_cells, filled, framed
from gridjudge.model.generation import random_case, sizes_up_to
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.mistake import Model
from gridjudge.model.rng import Rng
from gridjudge.problems import marbles, snake
from gridjudge.problems.iceberg.rules import ice_in, melt
from gridjudge.problems.marbles.rules import MAX_TILTS, Board, Marbles, tilt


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
    for path in sorted(Path(__file__).parent.glob("*/programs/expected.toml")):
        problem = problems.load(path.parents[1].name)
        for program, entry in tomllib.loads(path.read_text(encoding="utf-8")).items():
            if "cells" in entry:
                [mistake] = [each for each in problem.mistakes if each.id == entry["mistake"]]
                name, model = f"{problem.name}/{program}", mistake.models[entry.get("model", 0)]
                yield Claim(
                    name, problem, mistake.id, model, entry["cells"], entry.get("proved", True)
                )


# Every input of a size, or inputs that stand for them all. Invalid ones are dropped afterwards.


def in_rows(cells, columns):
    return [list(cells[start : start + columns]) for start in range(0, len(cells), columns)]


def grids(values, rows, columns):
    return (in_rows(cells, columns) for cells in product(values, repeat=rows * columns))


def every_grid(layout, rows, columns):
    """For a problem whose input is only its grid."""
    cells = layout.cells
    values = cells.allowed or range(cells.low, cells.high + 1)
    if cells.border is None:
        return map(Case.of, grids(values, rows, columns))
    return (
        Case.of(framed(inside, cells.border)) for inside in grids(values, rows - 2, columns - 2)
    )


def every_balls_input(layout, rows, columns):
    """Every order of the cells. Beyond that, models care only whether a value is 0 or large."""
    for values in combinations((0, 1, 2, 3, 299_998, 299_999, 300_000), rows * columns):
        yield from (Case.of(in_rows(order, columns)) for order in permutations(values))


def every_dice_input(layout, rows, columns):
    """On one cell every command is skipped and every number stays 0, so one command is enough."""
    assert rows == columns == 1, "too many to try"
    return (Case.of([[0]], [(command,)], x=0, y=0) for command in range(1, 5))


def every_flood_input(layout, rows, columns):
    """Every order of the heights, ties included: no more matters to where the count first falls."""
    return map(Case.of, grids(range(1, rows * columns + 1), rows, columns))


def every_marbles_input(layout, rows, columns):
    for inside in grids((marbles.FLOOR, marbles.WALL), rows - 2, columns - 2):
        for places in permutations(sorted(cells_with(marbles.FLOOR, inside)), 3):
            board = framed(inside, marbles.WALL)
            for piece, (row, column) in zip(marbles.PIECES, places, strict=True):
                board[row + 1][column + 1] = piece
            yield Case.of(board)


def every_population_input(layout, rows, columns):
    """A single country has no border, so L and R are never looked at."""
    assert rows == columns == 1, "too many to try"
    return (Case.of([[people]], L=1, R=100) for people in range(101))


def every_ramps_input(layout, rows, columns):
    for case in every_grid(layout, rows, columns):
        yield from (case.with_numbers(L=length) for length in range(1, rows + 1))


def every_snake_input(layout, rows, columns):
    """On 2×2 the snake lives only while it turns right every second. The first second with a left
    turn or none is followed by a crash, so later turns do not matter.
    """
    assert rows == columns == 2, "too many to try"
    left, right = map(snake.LETTERS.index, "LD")
    for apples, seconds in product(grids((0, 1), 2, 2), range(snake.MAX_TURNS + 1)):
        circling = [(second, right) for second in range(1, seconds + 1)]
        for ending in ([], [(seconds + 1, left)], [(snake.LAST_SECOND, left)]):
            yield Case.of(apples, circling + ending)


def every_vacuum_input(layout, rows, columns):
    for case in every_grid(layout, rows, columns):
        for (row, column), heading in product(all_cells(rows, columns), range(4)):
            yield case.with_numbers(r=row, c=column, d=heading)


EVERY_INPUT = {
    "balls": every_balls_input,
    "cameras": every_grid,
    "cheese": every_grid,
    "dice": every_dice_input,
    "flood": every_flood_input,
    "iceberg": every_grid,
    "marbles": every_marbles_input,
    "population": every_population_input,
    "ramps": every_ramps_input,
    "shark": every_grid,
    "snake": every_snake_input,
    "tomatoes": every_grid,
    "vacuum": every_vacuum_input,
}


@cache
def answered(problem, size):
    cases = filter(problem.is_valid, EVERY_INPUT[problem.name](problem.layout, *size))
    return [(case, problem.answer(case)) for case in cases]


def try_every_input(claim, rows, columns):
    cases = answered(claim.problem, (rows, columns))
    assert cases
    for case, right in cases:
        assert claim.model(case) == right, claim.problem.write(case)


# Arguments, for sizes that have too many inputs to try.


def no_iceberg_splits_after_the_tenth_year(claim, rows, columns):
    """Lower ice never outlasts higher ice, so the full block stands for every iceberg of its size.

    Two pieces need two cells that do not touch.
    """
    ice = ice_in(framed(filled(rows - 2, columns - 2, 10), 0))
    for _ in range(11):
        ice = melt(ice)
    assert all(first in sides(second) for first, second in combinations(ice, 2))


def no_cheese_lasts_until_a_hole_matters(claim, rows, columns):
    """The first hour opens no hole, and leaves the ring inside the border all air. If every cell
    within that ring touches it, the second hour melts all that is left, holes or not.
    """
    core = {(row, column) for row in range(2, rows - 2) for column in range(2, columns - 2)}
    assert not any(core.issuperset(sides(cell)) for cell in core)


def no_win_is_long_enough_for_the_limit_to_matter(claim, rows, columns):
    """The limits differ only on a board whose shortest win is longer than the lower of them."""
    limit = min(MAX_TILTS, claim.model.keywords["max_tilts"])
    assert longest_win(*sorted((rows - 2, columns - 2))) <= limit


@cache
def longest_win(height, width):
    """The most tilts that any board needs. Mirror images need as many, so the hole is kept to one
    quarter. All starts on a board are solved together, backwards from the win.
    """
    inside, longest = set(all_cells(height, width)), 0
    border = {side for cell in inside for side in sides(cell)} - inside
    for hole in all_cells((height + 1) // 2, (width + 1) // 2):
        others = sorted(inside - {hole})
        for floor in (some for n in range(len(others)) for some in combinations(others, n + 1)):
            board = Board(border.union(others).difference(floor), hole)
            unsolved = {
                start: {tilt(Marbles(*start), direction, board) for direction in CLOCKWISE}
                for start in permutations(floor, 2)
            }
            solved, tilts = {(hole, blue) for blue in floor}, 0
            while solved := {start for start, after in unsolved.items() if after & solved}:
                unsolved = {start: unsolved[start] for start in unsolved.keys() - solved}
                tilts += 1
            longest = max(longest, tilts)
    return longest


ARGUMENTS = {
    ("cheese", "holes-never-open"): no_cheese_lasts_until_a_hole_matters,
    ("iceberg", "ten-years-at-most"): no_iceberg_splits_after_the_tenth_year,
    ("marbles", "limit-off-by-one"): no_win_is_long_enough_for_the_limit_to_matter,
}

SLOW = {"cameras/greedy.java", "iceberg/exactly-two-pieces.java", "marbles/eleven-tilts.py"}
CLAIMS = list(read_claims())


def proof_of(claim):
    return ARGUMENTS.get((claim.problem.name, claim.mistake), try_every_input)


def for_each(claims, slow=()):
    parameters = [
        pytest.param(claim, id=claim.name, marks=[pytest.mark.slow] * (claim.name in slow))
        for claim in claims
    ]
    return pytest.mark.parametrize("claim", parameters)


def random_cases(claim, sizes, count):
    rng = Rng(claim.cells)
    return (random_case(claim.problem, rng, rng.pick(sizes)) for _ in range(count))


@for_each(CLAIMS)
def test_the_mistake_shows_at_the_stated_size(claim):
    stated = [size for size in claim.sizes() if size not in claim.smaller_sizes()]
    assert any(map(claim.is_shown_by, random_cases(claim, stated, 20_000)))


@for_each([claim for claim in CLAIMS if claim.proved], SLOW)
def test_no_smaller_input_shows_the_mistake(claim):
    for size in claim.smaller_sizes():
        proof_of(claim)(claim, *size)


@for_each(claim for claim in CLAIMS if not claim.proved or proof_of(claim) is not try_every_input)
def test_a_random_search_finds_no_smaller_input(claim):
    shown = filter(claim.is_shown_by, random_cases(claim, claim.smaller_sizes(), 3000))
    assert next(map(claim.problem.write, shown), None) is None
