"""The fireballs, as the statement tells it.

Only the fireballs are kept, not the grid. A round first lands them all, grouped by cell, and then
splits the groups, so none can move twice. Cells count from 0 here, which makes wrapping one `%`.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridjudge.grid.geometry import Cell

DIRECTIONS = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
STRAIGHT, DIAGONAL = (0, 2, 4, 6), (1, 3, 5, 7)


class Fireball(NamedTuple):
    mass: int
    speed: int
    direction: int


Sky = dict[Cell, list[Fireball]]
Split = Callable[[list[Fireball]], list[Fireball]]


def moved(sky: Sky, size: int) -> Sky:
    landed: Sky = {}
    for (row, column), balls in sky.items():
        for ball in balls:
            down, right = DIRECTIONS[ball.direction]
            cell = (row + down * ball.speed) % size, (column + right * ball.speed) % size
            landed.setdefault(cell, []).append(ball)
    return landed


def pieces(met: list[Fireball]) -> list[Fireball]:
    """The four that replace fireballs which have met, even if they weigh nothing."""
    masses, speeds, directions = zip(*met, strict=True)
    mass, speed = sum(masses) // 5, sum(speeds) // len(met)
    alike = len({direction % 2 for direction in directions}) == 1
    return [Fireball(mass, speed, direction) for direction in (STRAIGHT if alike else DIAGONAL)]


def split(met: list[Fireball]) -> list[Fireball]:
    return [piece for piece in pieces(met) if piece.mass > 0]


def total_mass(sky: Sky) -> int:
    return sum(ball.mass for balls in sky.values() for ball in balls)


def rounds(size: int, sky: Sky, count: int, split: Split = split) -> Iterator[tuple[Sky, Sky]]:
    """For each round that matters, the sky when all have moved, and when those that met have split.

    In `size` rounds a fireball is back where it was. If none has met by then, none ever will.
    """
    quiet_rounds = 0
    for _ in range(count):
        if quiet_rounds == size or not any(ball.mass for balls in sky.values() for ball in balls):
            return
        landed = moved(sky, size)
        fresh = {cell: split(met) for cell, met in landed.items() if len(met) > 1}
        quiet_rounds = 0 if fresh else quiet_rounds + 1
        sky = landed | fresh
        yield landed, sky


def mass_left(size: int, sky: Sky, count: int, split: Split = split) -> int:
    last = sky
    for _, after in rounds(size, sky, count, split):
        last = after
    return total_mass(last)
