"""Maps, named by shape.

Random heights make nearly every road fail at its first step. So most shapes are built of roads that
have just enough room for their ramps, or are one cell short of it.
"""

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import transposed
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.ramps import PROBLEM

MIN_HEIGHT, MAX_HEIGHT = PROBLEM.layout.cells.low, PROBLEM.layout.cells.high


def noise(rng: Rng, rows: int, columns: int) -> Case:
    """Random heights, mostly from a narrow band."""
    grid = rng.grid(rows, columns, *rng.subrange(MIN_HEIGHT, MAX_HEIGHT))
    return Case.of(grid, L=rng.log_uniform(1, rows))


def bumps(rng: Rng, rows: int, columns: int) -> Case:
    """A plain with a few single cells raised or sunk, or with none."""
    plain = rng.between(MIN_HEIGHT, MAX_HEIGHT)
    grid = figures.filled(rows, columns, plain)
    for _ in range(rng.between(0, 2 * rows)):
        height = _within_limits(plain + rng.pick((-2, -1, -1, -1, 1, 1, 1, 2)))
        grid[rng.between(0, rows - 1)][rng.between(0, columns - 1)] = height
    return Case.of(grid, L=rng.log_uniform(1, rows))


def plateaus(rng: Rng, rows: int, columns: int) -> Case:
    """Overlapping rectangles, each raised or sunk by 1."""
    grid = [[rng.between(MIN_HEIGHT, MAX_HEIGHT)] * columns] * rows
    for _ in range(rng.between(1, 4)):
        top, bottom = sorted(rng.between(0, rows) for _ in range(2))
        left, right = sorted(rng.between(0, columns) for _ in range(2))
        rise = rng.pick((-1, 1))
        grid[top:bottom] = [
            row[:left] + [_within_limits(height + rise) for height in row[left:right]] + row[right:]
            for row in grid[top:bottom]
        ]
    return Case.of(grid, L=rng.log_uniform(1, rows // 2))


def lanes(rng: Rng, rows: int, columns: int) -> Case:
    """Roads side by side, each with a tight fit of its own."""
    return _lanes(rng, rows, rng.log_uniform(1, max(1, rows // 3)))


def short_ramps(rng: Rng, rows: int, columns: int) -> Case:
    """Lanes with L = 1, where a ramp fits nearly anywhere."""
    return _lanes(rng, rows, 1)


def long_ramps(rng: Rng, rows: int, columns: int) -> Case:
    """Lanes in which two ramps, one or none can just be laid."""
    return _lanes(rng, rows, max(1, rng.pick((rows // 2 - 1, rows // 2, rows - 1, rows))))


def terraces(rng: Rng, rows: int, columns: int) -> Case:
    """One road added to another across it, so that the ramps of rows and of columns cross."""
    length = rng.log_uniform(1, max(1, rows // 2))
    down = _road(rng, rows, length, MIN_HEIGHT, MAX_HEIGHT // 2)
    across = _road(rng, columns, length, 0, MAX_HEIGHT // 2)
    return Case.of([[y + x for x in across] for y in down], L=length)


def stairs(rng: Rng, rows: int, columns: int) -> Case:
    """Roads that only climb or only descend, on treads of L cells or one fewer."""
    length = rng.between(max(1, rows // MAX_HEIGHT), max(1, rows // 3))

    def flight() -> list[int]:
        short = rng.between(MIN_HEIGHT, min(MAX_HEIGHT, rows))
        road = [h for h in range(MIN_HEIGHT, MAX_HEIGHT + 1) for _ in range(length - (h == short))]
        return (road + [MAX_HEIGHT] * rows)[:rows]

    def draw(rows: int, columns: int) -> Rows:
        return [flight() for _ in range(rows)]

    return Case.of(figures.any_orientation(rng, rows, columns, draw), L=length)


def mesas(rng: Rng, rows: int, columns: int) -> Case:
    """Roads that are low for L cells at both ends, or for one fewer.

    What lies past the end of a road, in the next row or at its own other end, is level with it.
    """
    length, low = rng.log_uniform(1, rows // 2), rng.between(MIN_HEIGHT, MAX_HEIGHT - 1)

    def mesa() -> list[int]:
        before, after = (length - rng.chance(0.3) for _ in range(2))
        return [low] * before + [low + 1] * (columns - before - after) + [low] * after

    grid = [mesa() for _ in range(rows)]
    return Case.of(transposed(grid) if rng.chance(0.5) else grid, L=length)


def _lanes(rng: Rng, side: int, length: int) -> Case:
    band = rng.subrange(MIN_HEIGHT, MAX_HEIGHT)
    grid = [_road(rng, side, length, *band) for _ in range(side)]
    return Case.of(transposed(grid) if rng.chance(0.5) else grid, L=length)


def _road(rng: Rng, cells: int, length: int, lowest: int, highest: int) -> list[int]:
    """Level runs about as long as their ramps need. Half of the roads have a flaw or two."""
    flaws = rng.pick((0, min(0.5, length / cells)))
    road, height, owed = list[int](), rng.between(lowest, highest), 0
    while True:
        rise = 1 if height == lowest or (height < highest and rng.chance(0.5)) else -1
        spare = -1 if rng.chance(flaws) else rng.pick((0, 0, 0, 1))
        run = max(1, owed + (length if rise > 0 else 0) + spare)
        owed = length if rise < 0 else 0
        if len(road) + run + max(1, owed - (flaws > 0)) > cells:
            road += [height] * (cells - len(road))
            return road[::-1] if rng.chance(0.5) else road
        road += [height] * run
        height = min(highest, max(lowest, height + rise * (2 if rng.chance(flaws / 2) else 1)))


def _within_limits(height: int) -> int:
    return min(MAX_HEIGHT, max(MIN_HEIGHT, height))


def make_valid(case: Case) -> Case:
    """Keep L at or below N."""
    return case.with_numbers(L=min(case.numbers["L"], case.grid.rows))


SHAPES = (noise, bumps, plateaus, lanes, short_ramps, long_ramps, terraces, stairs, mesas)

INPUTS = Inputs(
    SHAPES,
    suite=(
        SuiteEntry(noise, 2, 2, 8),
        *entries(SHAPES, (8, 8)),
        SuiteEntry(bumps, 13, 13, 5),
        SuiteEntry(lanes, 30, 30, 4),
        SuiteEntry(lanes, 99, 99, 2),
        *entries(SHAPES, (100, 100), tests=2),
        SuiteEntry(long_ramps, 100, 100, 6, seed=2),
        SuiteEntry(mesas, 100, 100, 3, seed=2),
    ),
    fingerprint="7b1681968efb5729",
    make_valid=make_valid,
)
