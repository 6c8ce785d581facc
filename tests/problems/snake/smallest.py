from itertools import product

from gridjudge.grid.case import Case
from gridjudge.problems import snake
from tests.problems.every_grid import grids


def every_input(layout, rows, columns):
    """On 2×2 the snake lives only while it turns right every second. The first second with a left
    turn or none is followed by a crash, so later turns do not matter.
    """
    assert rows == columns == 2, "too many to try"
    left, right = map(snake.LETTERS.index, "LD")
    for apples, seconds in product(grids((0, 1), 2, 2), range(snake.MAX_TURNS + 1)):
        circling = [(second, right) for second in range(1, seconds + 1)]
        for ending in ([], [(seconds + 1, left)], [(snake.LAST_SECOND, left)]):
            yield Case.of(apples, circling + ending)
