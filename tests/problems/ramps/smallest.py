from tests.problems.every_grid import every_grid


def every_input(layout, rows, columns):
    for case in every_grid(layout, rows, columns):
        yield from (case.with_numbers(L=length) for length in range(1, rows + 1))
