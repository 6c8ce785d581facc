"""Figures that the shapes of several problems are drawn from."""

from collections.abc import Callable

from gridjudge.grid.case import Rows
from gridjudge.grid.geometry import CLOCKWISE, RIGHT, Cell, sides, step, transposed, turn_right
from gridjudge.model.rng import Rng


def framed(inside: Rows, border: int) -> Rows:
    """`inside` with a ring of `border` around it."""
    edge = [border] * (len(inside[0]) + 2)
    return [edge, *([border, *row, border] for row in inside), edge.copy()]


def filled(rows: int, columns: int, value: int) -> Rows:
    return [[value] * columns for _ in range(rows)]


def any_orientation(rng: Rng, rows: int, columns: int, draw: Callable[[int, int], Rows]) -> Rows:
    """`draw(rows, columns)` in one of its eight orientations, so that no direction is favoured."""
    grid = transposed(draw(columns, rows)) if rng.chance(0.5) else draw(rows, columns)
    return mirrored(rng, grid)


def mirrored(rng: Rng, grid: Rows) -> Rows:
    """`grid`, flipped top to bottom or not, and left to right or not."""
    if rng.chance(0.5):
        grid = grid[::-1]
    return [row[::-1] for row in grid] if rng.chance(0.5) else grid


def all_cells(rows: int, columns: int) -> list[Cell]:
    return [(row, column) for row in range(rows) for column in range(columns)]


def blob(rng: Rng, rows: int, columns: int, size: int) -> list[Cell]:
    """One ragged piece of up to `size` cells, grown from a random cell."""
    rim = [rng.cell(rows, columns)]
    seen, grown = set(rim), list[Cell]()
    stringy = rng.fraction()
    while rim and len(grown) < size:
        index = -1 if rng.chance(stringy) else rng.between(0, len(rim) - 1)
        rim[index], rim[-1] = rim[-1], rim[index]
        grown.append(rim.pop())
        for side in sides(grown[-1]):
            if 0 <= side[0] < rows and 0 <= side[1] < columns and side not in seen:
                seen.add(side)
                rim.append(side)
    return grown


def serpentine(rows: int, columns: int) -> list[Cell]:
    """A corridor that runs along every other row, turning at the ends."""
    path = []
    for row in range(0, rows, 2):
        across = range(columns) if row % 4 == 0 else range(columns - 1, -1, -1)
        path += [(row, column) for column in across]
        if row + 1 < rows:
            path.append((row + 1, across[-1]))
    return path


def spiral(rows: int, columns: int) -> list[Cell]:
    """A corridor that winds inwards from the top left, with a wall between its turns."""
    path, heading = [(0, 0)], RIGHT
    taken = set(path)

    def is_free(cell: Cell) -> bool:
        inside = 0 <= cell[0] < rows and 0 <= cell[1] < columns
        return inside and sum(side in taken for side in sides(cell)) == 1 and cell not in taken

    while True:
        if not is_free(step(path[-1], heading)):
            heading = turn_right(heading)
            if not is_free(step(path[-1], heading)):
                return path
        path.append(step(path[-1], heading))
        taken.add(path[-1])


def maze(rng: Rng, rows: int, columns: int) -> list[Cell]:
    """The corridors of a maze without loops, which starts at the top left."""
    dug, trail = {(0, 0): None}, [(0, 0)]
    while trail:
        ways = [
            (step(trail[-1], direction), room)
            for direction in CLOCKWISE
            if (room := step(trail[-1], direction, 2)) not in dug
            and 0 <= room[0] < rows
            and 0 <= room[1] < columns
        ]
        if ways:
            door, room = rng.pick(ways)
            dug[door] = dug[room] = None
            trail.append(room)
        else:
            trail.pop()
    return list(dug)
