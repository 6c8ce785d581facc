from itertools import combinations, product

from gridjudge.grid.case import Case


def every_input(layout, rows, columns):
    """Every set of rungs. No model looks at their order."""
    places = list(product(range(1, rows + 1), range(1, columns)))
    for count in range(len(places) + 1):
        yield from (Case.on_board(rows, columns, rungs) for rungs in combinations(places, count))
