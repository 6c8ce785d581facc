"""Land and trees, named by shape.

The order of eating decides nothing until trees of several ages share a cell that is short of food,
which takes some years. Swapped rows and columns show only on uneven land.
"""

from gridjudge.grid.case import Case, Rows
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.trees import MAX_AGE, MAX_SUPPLY, MAX_YEARS
from gridjudge.problems.trees.rules import FIRST_FOOD


def scatter(rng: Rng, size: int, _: int) -> Case:
    """Any food, and trees of any age, for a few years."""
    supplies = rng.grid(size, size, *rng.subrange(1, MAX_SUPPLY))
    return _case(rng, supplies, rng.between(1, size**2), MAX_AGE, rng.log_uniform(1, 12))


def lean(rng: Rng, size: int, _: int) -> Case:
    """Just enough food for a few trees on a cell, so that each unit counts."""
    supplies = rng.grid(size, size, 1, rng.pick((4, 8, 16)))
    return _case(rng, supplies, rng.between(1, size**2), FIRST_FOOD, rng.between(2, 30))


def patchy(rng: Rng, size: int, _: int) -> Case:
    """Rich cells among poor ones, which are flooded with seedlings."""
    supplies = [[rng.log_uniform(1, MAX_SUPPLY) for _ in range(size)] for _ in range(size)]
    return _case(rng, supplies, rng.log_uniform(1, size**2), FIRST_FOOD, rng.between(5, 50))


def pioneer(rng: Rng, size: int, _: int) -> Case:
    """One tree, whose offspring reach cells where food has piled up, and grow old there."""
    return _case(rng, rng.grid(size, size, 5, MAX_SUPPLY), 1, FIRST_FOOD, rng.between(5, 60))


def forest(rng: Rng, size: int, _: int) -> Case:
    """Rich land with a young tree on every cell. The largest is left for the longest time."""
    years = MAX_YEARS if size == 10 else rng.between(10, 10 * size + 10)
    supplies = rng.grid(size, size, rng.pick((90, MAX_SUPPLY)), MAX_SUPPLY)
    return _case(rng, supplies, size**2, rng.pick((1, FIRST_FOOD)), years)


def _case(rng: Rng, supplies: Rows, trees: int, oldest: int, years: int) -> Case:
    cells = rng.shuffled(figures.all_cells(len(supplies), len(supplies)))[:trees]
    records = [(row + 1, column + 1, rng.between(1, oldest)) for row, column in cells]
    return Case.of(supplies, records, K=years)


def is_heavy(case: Case) -> bool:
    """An ordinary solution handles every tree in every year, and the food sets their number."""
    return sum(case.grid.cells) * case.numbers["K"] > 1_500_000


SHAPES = (scatter, lean, patchy, pioneer, forest)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries((scatter,), (1, 1), (2, 2), tests=8),
        *entries((lean, patchy), (2, 2), (3, 3), tests=6),
        SuiteEntry(forest, 10, 10, 2),
    ),
    fingerprint="059e06851402aa2b",
    is_heavy=is_heavy,
)
