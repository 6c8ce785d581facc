"""Cities, named by shape."""

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import Cell, as_rows, cells_with
from gridjudge.model.figures import all_cells, mirrored
from gridjudge.model.inputs import Inputs, SuiteEntry
from gridjudge.model.rng import Rng
from gridjudge.problems.chicken import MAX_SHOPS
from gridjudge.problems.chicken.rules import EMPTY, HOUSE, SHOP, distance


def scattered(rng: Rng, size: int, _: int) -> Case:
    shops = rng.log_uniform(1, _most_shops(size))
    cells = rng.shuffled(all_cells(size, size))
    houses = cells[shops:][: rng.log_uniform(1, 2 * size)]
    return Case.of(_plan(size, houses, cells[:shops]), M=rng.between(1, shops))


def towns(rng: Rng, size: int, _: int) -> Case:
    """Houses round the shops of a few towns, and one more shop in the middle of the city. That one
    is good alone and poor among several, which misleads a greedy choice from either end.
    """
    middle = size // 2, size // 2
    cells = [cell for cell in rng.shuffled(all_cells(size, size)) if cell != middle]
    shops = cells[: min(rng.between(2, 6), _most_shops(size) - 1)]
    free = sorted(cells[len(shops) :], key=lambda cell: min(distance(cell, shop) for shop in shops))
    houses = free[: rng.between(size, 2 * size)]
    return Case.of(_plan(size, houses, [middle, *shops]), M=rng.log_uniform(1, len(shops)))


def far_apart(rng: Rng, size: int, _: int) -> Case:
    """The most houses in one corner, and often a single shop in the opposite one."""
    shops = rng.pick((1, rng.between(1, _most_shops(size))))
    cells = sorted(all_cells(size, size), key=sum)
    plan = _plan(size, cells[:-shops][: 2 * size], cells[-shops:])
    return Case.of(mirrored(rng, plan), M=rng.between(1, shops))


def all_stay_open(rng: Rng, size: int, _: int) -> Case:
    """A single choice, in the greatest number of orders."""
    return Case.of(_full(rng, size), M=_most_shops(size))


def most_choices(rng: Rng, size: int, _: int) -> Case:
    return Case.of(_full(rng, size), M=(_most_shops(size) + rng.between(0, 1)) // 2)


def _full(rng: Rng, size: int) -> Rows:
    cells, shops = rng.shuffled(all_cells(size, size)), _most_shops(size)
    return _plan(size, cells[shops:][: 2 * size], cells[:shops])


def _most_shops(size: int) -> int:
    """A small city keeps room for houses."""
    return min(MAX_SHOPS, size * size // 2 + 1)


def _plan(size: int, houses: list[Cell], shops: list[Cell]) -> Rows:
    return as_rows(dict.fromkeys(houses, HOUSE) | dict.fromkeys(shops, SHOP), size, size)


def make_valid(case: Case) -> Case:
    """Pull down the houses that a smaller city may not have, and keep no more shops than exist."""
    grid = case.grid.lists()
    for row, column in sorted(cells_with(HOUSE, grid))[2 * len(grid) :]:
        grid[row][column] = EMPTY
    return Case.of(grid, M=min(case.numbers["M"], len(cells_with(SHOP, grid))))


INPUTS = Inputs(
    (scattered, towns, far_apart, all_stay_open, most_choices),
    suite=(
        *(
            SuiteEntry(shape, size, size, tests=4, seed=4 * size)
            for shape in (scattered, towns)
            for size in (2, 3, 4, 5, 8, 20)
        ),
        SuiteEntry(scattered, 50, 50, tests=3),
        SuiteEntry(towns, 50, 50, tests=3),
        SuiteEntry(far_apart, 50, 50, tests=4),
        SuiteEntry(all_stay_open, 50, 50),
        SuiteEntry(most_choices, 50, 50, tests=2),
    ),
    fingerprint="897d2b79774279f5",
    make_valid=make_valid,
)
