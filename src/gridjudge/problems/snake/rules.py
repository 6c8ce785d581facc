"""Snake, as the statement tells it.

The body is a queue: the head joins at one end and the tail leaves at the other. A set of the same
cells tells at once whether the head has run into it. Cells count from 0 here.
"""

from collections import deque
from collections.abc import Iterator
from itertools import count

from gridjudge.grid.geometry import RIGHT, Cell, Direction, step, turn_left, turn_right

Body = deque[Cell]  # tail first
Turns = dict[int, str]  # "L" or "D", by the second after which it is made

START = (0, 0)


def is_on_board(cell: Cell, size: int) -> bool:
    row, column = cell
    return 0 <= row < size and 0 <= column < size


def turned(heading: Direction, letter: str) -> Direction:
    return turn_left(heading) if letter == "L" else turn_right(heading)


def crawl(size: int, apples: set[Cell], turns: Turns) -> Iterator[tuple[Body, Direction]]:
    """The snake after each second that it survives. It is one body, changed as it goes."""
    body, covered, heading = deque([START]), {START}, RIGHT
    uneaten = apples.copy()
    for second in count(1):
        head = step(body[-1], heading)
        if not is_on_board(head, size) or head in covered:  # The tail has not moved yet.
            return
        body.append(head)
        covered.add(head)
        if head in uneaten:
            uneaten.remove(head)
        else:
            covered.remove(body.popleft())
        if second in turns:
            heading = turned(heading, turns[second])
        yield body, heading


def second_of_crash(size: int, apples: set[Cell], turns: Turns) -> int:
    survived = sum(1 for _ in crawl(size, apples, turns))
    return survived + 1
