"""Ladders, named by shape.

A large random ladder nearly always gives -1. For the other answers, rungs are taken out of a ladder
that works.
"""

from collections.abc import Iterable
from math import comb

from gridjudge.grid.case import Case
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.ladder import ladder_of
from gridjudge.problems.ladder.rules import Place, free_places


def scatter(rng: Rng, rows: int, lines: int) -> Case:
    """Rungs anywhere: from none to as many as fit."""
    density = rng.pick((0, 0.15, 0.3, 0.3, 0.5, 0.5, 1))
    return _case(rng, rows, lines, _shuffle_then_sort(rng, rows, lines, rows, density)[0])


def few(rng: Rng, rows: int, lines: int) -> Case:
    """Up to four rungs, each in a gap of its own. Each needs a new one, if there is room."""
    rungs = list[Place]()
    for line in sorted(rng.shuffled(range(lines - 1))[: rng.pick((2, 3, 3, 3, 4))]):
        open_rows = [row for row in range(rows) if (row, line - 1) not in rungs]
        rungs += [(row, line) for row in rng.shuffled(open_rows)[:1]]
    return _case(rng, rows, lines, rungs)


def broken(rng: Rng, rows: int, lines: int) -> Case:
    """A ladder that worked, less up to four rungs."""
    rungs = rng.shuffled(_working(rng, rows, lines, rng.pick((0.3, 0.6, 0.9))))
    return _case(rng, rows, lines, rungs[rng.pick((0, 1, 1, 2, 2, 3, 3, 4)) :])


def frayed(rng: Rng, rows: int, lines: int) -> Case:
    """A crowded ladder that worked, less a few rungs at one of its four edges."""
    axis, sign = rng.between(0, 1), rng.pick((1, -1))
    rungs = sorted(rng.shuffled(_working(rng, rows, lines, 1)), key=lambda rung: sign * rung[axis])
    return _case(rng, rows, lines, rungs[rng.between(1, 3) :])


def woven(rng: Rng, rows: int, lines: int) -> Case:
    """Rungs laid like bricks, less up to three. Over k lines, 2k such rows bring everyone home,
    with k rungs in each gap: an odd number where k is odd.
    """
    width = max(2, min(lines, rows // 2, rng.pick((3, 5, 7, 10))))
    top, left = rng.between(0, max(0, rows - 2 * width)), rng.between(0, lines - width)
    bricks = [(top + row, left + line) for row, line in _bricks(rng, min(rows, 2 * width), width)]
    return _case(rng, rows, lines, rng.shuffled(bricks)[rng.between(0, 3) :])


def packed(rng: Rng, rows: int, lines: int) -> Case:
    """Rungs laid like bricks all over: with three lines or more, no place is free."""
    return _case(rng, rows, lines, _bricks(rng, rows, lines))


def bare(rng: Rng, rows: int, lines: int) -> Case:
    """Three or four rungs that share no line, each of which needs a new one: the longest search."""
    gaps = range(0, lines - 1, 2)[: rng.between(3, 4)]
    return _case(rng, rows, lines, [(rng.between(0, rows - 1), line) for line in gaps])


def _bricks(rng: Rng, rows: int, lines: int) -> list[Place]:
    shift = rng.between(0, 1)
    return [(row, line) for row in range(rows) for line in range((row + shift) % 2, lines - 1, 2)]


def _shuffle_then_sort(
    rng: Rng, rows: int, lines: int, shuffling: int, density: float
) -> tuple[list[Place], bool]:
    """Random rungs in the first rows, and below them those that put two walkers back in order.
    Also whether everyone comes home.
    """
    walkers, rungs = list(range(lines)), list[Place]()
    for row in range(rows):
        met = set[int]()
        for line in rng.shuffled(range(lines - 1)):
            wanted = rng.chance(density) if row < shuffling else walkers[line] > walkers[line + 1]
            if wanted and met.isdisjoint((line, line + 1)):
                met |= {line, line + 1}
                rungs.append((row, line))
                walkers[line], walkers[line + 1] = walkers[line + 1], walkers[line]
    return rungs, walkers == sorted(walkers)


def _working(rng: Rng, rows: int, lines: int, density: float) -> list[Place]:
    shuffling, works = rows, False
    while not works:
        shuffling -= 1
        rungs, works = _shuffle_then_sort(rng, rows, lines, shuffling, density)
    return rungs


def _case(rng: Rng, rows: int, lines: int, rungs: Iterable[Place]) -> Case:
    return Case.on_board(rows, lines, rng.shuffled((row + 1, line + 1) for row, line in rungs))


def is_heavy(case: Case) -> bool:
    """An ordinary solution walks down the rows for each set of three free places."""
    return comb(len(free_places(ladder_of(case))), 3) * (case.grid.rows + 10) > 6_000_000


SHAPES = (scatter, few, broken, frayed, woven, packed, bare)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries((few,), (3, 3), (3, 4), (4, 4), (5, 4), (3, 6), (2, 10), tests=6),
        *entries((scatter, frayed), (4, 5), (5, 7), (30, 3), tests=3),
        # Here three rungs to a line beyond the first or the last would work.
        SuiteEntry(packed, 9, 3, 3),
        *entries((scatter, few, broken, frayed, woven), (30, 10), tests=3),
        SuiteEntry(bare, 30, 10, 2),
    ),
    fingerprint="3ac99ea53517c14f",
    is_heavy=is_heavy,
)
