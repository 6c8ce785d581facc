"""Shark primary school, as the statement tells it.

The first two rules for choosing a seat are the fields of one tuple, so `max` applies them in order.
It returns the first of equals, and seats are kept in reading order: that is the other two rules.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from gridjudge.grid.geometry import Cell, sides

Likes = dict[int, Collection[int]]  # whom each pupil likes, in the order in which they come in
Seating = dict[int, Cell]
Merit = tuple[int, int]  # of a free seat: its liked neighbours, then its free neighbours

POINTS = (0, 1, 10, 100, 1000)


class Turn(NamedTuple):
    pupil: int
    merits: dict[Cell, Merit]
    seat: Cell


def beside(pupils: Collection[int], seating: Seating) -> list[Cell]:
    """The places next to those of `pupils` who are seated, each once for every such neighbour."""
    return [side for pupil in pupils if pupil in seating for side in sides(seating[pupil])]


def empty_room(size: int) -> dict[Cell, int]:
    """Each seat, with the number of seats next to it."""
    lines = range(size)
    return {
        (r, c): (r > 0) + (c > 0) + (r < size - 1) + (c < size - 1) for r in lines for c in lines
    }


def take(seat: Cell, free: dict[Cell, int]) -> None:
    """`free` holds the free seats, and counts the free neighbours of each."""
    del free[seat]
    for side in sides(seat):
        if side in free:
            free[side] -= 1


def turns(size: int, likes: Likes) -> Iterator[Turn]:
    free, seating = empty_room(size), Seating()
    for pupil, liked in likes.items():
        near_liked = beside(liked, seating)
        merits = {seat: (near_liked.count(seat), spare) for seat, spare in free.items()}
        seating[pupil] = seat = max(merits, key=merits.__getitem__)
        take(seat, free)
        yield Turn(pupil, merits, seat)


def liked_neighbours(seating: Seating, likes: Likes) -> dict[Cell, int]:
    return {seat: beside(likes[pupil], seating).count(seat) for pupil, seat in seating.items()}


def score(seating: Seating, likes: Likes) -> int:
    return sum(POINTS[count] for count in liked_neighbours(seating, likes).values())


def final_score(size: int, likes: Likes) -> int:
    return score({turn.pupil: turn.seat for turn in turns(size, likes)}, likes)
