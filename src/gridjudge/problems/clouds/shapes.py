"""Grids of water and commands, named by shape."""

from gridjudge.grid.case import Case, Record
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.clouds import MAX_COMMANDS, MAX_DISTANCE, MAX_WATER


def puddles(rng: Rng, size: int, _: int) -> Case:
    """Shallow water, where a single unit decides whether a diagonal counts or a cloud forms."""
    return Case.of(rng.grid(size, size, 0, rng.between(1, 4)), _commands(rng, size))


def desert(rng: Rng, size: int, _: int) -> Case:
    """A few wells in dry land, so that the clouds are few and at times there are none."""
    wells = rng.sparse_grid(size, size, 0.3 * rng.fraction(), rng.log_uniform(1, MAX_WATER))
    return Case.of(wells, _commands(rng, size))


def any_depth(rng: Rng, size: int, _: int) -> Case:
    return Case.of(rng.grid(size, size, *rng.subrange(0, MAX_WATER)), _commands(rng, size))


def laps(rng: Rng, size: int, _: int) -> Case:
    """Moves that go round the grid a whole number of times, or nearly, or as far as any can."""
    whole = size * rng.between(1, MAX_DISTANCE // size)
    distances = (whole, whole, whole - 1, min(whole + 1, MAX_DISTANCE), MAX_DISTANCE)
    commands = [(direction, rng.pick(distances)) for direction, _ in _commands(rng, size)]
    return Case.of(rng.grid(size, size, 0, 5), commands)


def monsoon(rng: Rng, size: int, _: int) -> Case:
    """The most water, and on large grids the most commands: clouds on nearly every cell."""
    count = MAX_COMMANDS if size > 10 else rng.log_uniform(1, 3 * size)
    commands = [(rng.between(1, 8), rng.between(1, MAX_DISTANCE)) for _ in range(count)]
    return Case.of(figures.filled(size, size, MAX_WATER), commands)


def _commands(rng: Rng, size: int) -> list[Record]:
    farthest = rng.pick((1, size, MAX_DISTANCE))
    count = rng.between(1, min(MAX_COMMANDS, rng.pick((1, 4, 4)) * size))
    return [(rng.between(1, 8), rng.between(1, farthest)) for _ in range(count)]


SHAPES = (puddles, desert, any_depth, laps, monsoon)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries([puddles, desert, laps], (3, 3), (5, 5), tests=5),
        SuiteEntry(laps, 49, 49),
        *entries([puddles, desert, any_depth, laps], (50, 50)),
        SuiteEntry(monsoon, 50, 50),
    ),
    fingerprint="186efdbb643ab121",
)
