from itertools import product

from gridjudge.grid.case import Case
from gridjudge.problems.trees import MAX_AGE, MAX_SUPPLY, MAX_YEARS, land_of
from gridjudge.problems.trees.rules import living, pass_year


def every_input(layout, rows, columns):
    """One cell only ever holds the given tree, so what a model can change is when that dies: the
    last year of its life and the next stand for every K.
    """
    assert rows == columns == 1, "too many to try"
    for supply, age in product(range(1, MAX_SUPPLY + 1), range(1, MAX_AGE + 1)):
        case = Case.of([[supply]], [(1, 1, age)], K=MAX_YEARS)
        land, years = land_of(case), 0
        while living(land):
            pass_year(land)
            years += 1
        yield from (case.with_numbers(K=k) for k in (years - 1, years))
