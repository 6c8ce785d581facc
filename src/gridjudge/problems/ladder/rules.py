"""Rigging the ladder, as the statement tells it.

Call the way that a walker takes down the given ladder its track. A new rung joins two tracks, and
whoever is on one goes on along the other. So the ladder is walked only once; after that, trying a
rung is one swap in a list of who is on which track.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, product
from operator import ne
from typing import NamedTuple

COUNTS = (0, 1, 2, 3)  # of new rungs
NO_WAY = -1

Place = tuple[int, int]  # a row, and the left of two neighbouring lines, both from 0
Plan = tuple[Place, ...]  # new rungs, in reading order


class Ladder(NamedTuple):
    rows: int
    lines: int
    rungs: Collection[Place]


def follow_tracks(ladder: Ladder) -> tuple[dict[Place, tuple[int, int]], list[int]]:
    """The two tracks that pass each place without a rung, and the line where each track ends."""
    track_on = list(range(ladder.lines))
    passing = {}
    for row, line in product(range(ladder.rows), range(ladder.lines - 1)):
        if (row, line) in ladder.rungs:
            track_on[line], track_on[line + 1] = track_on[line + 1], track_on[line]
        else:
            passing[row, line] = track_on[line], track_on[line + 1]
    return passing, [track_on.index(track) for track in range(ladder.lines)]


def free_places(ladder: Ladder) -> list[Place]:
    """Where there is no rung, and none would be touched."""
    taken = {(row, line + aside) for row, line in ladder.rungs for aside in (-1, 0, 1)}
    places = product(range(ladder.rows), range(ladder.lines - 1))
    return [place for place in places if place not in taken]


def ways_home(ladder: Ladder, places: Sequence[Place], count: int) -> Iterator[Plan]:
    """Every choice of `count` of `places` that brings all the walkers home, touching or not."""
    passing, ends = follow_tracks(ladder)
    joined = [passing[place] for place in places]
    walker_on = list(range(ladder.lines))

    def extend(plan: Plan, first: int, left: int) -> Iterator[Plan]:
        if left == 0 and walker_on == ends:
            yield plan
        for index in range(first, len(places)) if left else ():
            one, other = joined[index]
            walker_on[one], walker_on[other] = walker_on[other], walker_on[one]
            # Each rung that is still to come can bring at most two walkers home.
            if sum(map(ne, walker_on, ends)) <= 2 * (left - 1):
                yield from extend((*plan, places[index]), index + 1, left - 1)
            walker_on[one], walker_on[other] = walker_on[other], walker_on[one]

    # Each rung is a swap, and only an even number of swaps can leave everyone in place.
    return extend((), 0, count) if (len(ladder.rungs) + count) % 2 == 0 else iter(())


def keeps_apart(plan: Plan) -> bool:
    return all(later != (row, line + 1) for (row, line), later in pairwise(plan))


def plans(ladder: Ladder, count: int) -> Iterator[Plan]:
    return filter(keeps_apart, ways_home(ladder, free_places(ladder), count))


def all_plans(ladder: Ladder) -> Iterator[Plan]:
    """The shortest first."""
    return (plan for count in COUNTS for plan in plans(ladder, count))


def size_of_first(found: Iterator[Plan]) -> int:
    return next(map(len, found), NO_WAY)


def fewest_rungs(ladder: Ladder) -> int:
    return size_of_first(all_plans(ladder))
