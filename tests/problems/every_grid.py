"""Every grid of a size, for proving that a counter-example is the smallest."""

from itertools import product

from gridjudge.grid.case import Case
from gridjudge.grid.layout import Role
from gridjudge.model.figures import framed


def in_rows(cells, columns):
    return [list(cells[start : start + columns]) for start in range(0, len(cells), columns)]


def grids(values, rows, columns):
    return (in_rows(cells, columns) for cells in product(values, repeat=rows * columns))


def every_grid(layout, rows, columns):
    cells = layout.cells
    if cells.border is None:
        return map(Case.of, grids(cells.values(), rows, columns))
    insides = grids(cells.values(), rows - 2, columns - 2)
    return (Case.of(framed(inside, cells.border)) for inside in insides)


def every_input(layout, rows, columns):
    """Every grid with every header, for a layout that has no records."""
    assert not layout.records, "too many to try"
    numbers = layout.with_role(Role.PARAMETER, Role.ROW, Role.COLUMN)
    bounds = (layout.bounds(number, rows, columns) for number in numbers)
    headers = product(*(range(low, high + 1) for low, high in bounds))
    for case, header in product(every_grid(layout, rows, columns), headers):
        yield case.with_numbers(**{n.name: value for n, value in zip(numbers, header, strict=True)})
