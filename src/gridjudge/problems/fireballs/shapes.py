"""Flights, named by shape. Each meeting loses mass, so most flights are short, or none is left."""

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, step
from gridjudge.model.figures import all_cells
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.fireballs import MAX_MASS, MAX_ROUNDS, MAX_SPEED, flight_of
from gridjudge.problems.fireballs.rules import DIRECTIONS, Fireball, moved

# An ordinary CPython solution makes this many moves in about half its time limit.
HEAVY_MOVES = 500_000


def scatter(rng: Rng, size: int, _: int) -> Case:
    """Any number of any fireballs, for a few rounds."""
    count = rng.pick((rng.log_uniform(0, size * size), rng.between(0, size * size)))
    return _case(size, _anywhere(rng, size, count, *rng.subrange(1, MAX_MASS)), rng.between(1, 6))


def lull(rng: Rng, size: int, _: int) -> Case:
    """No fireball, or one too light to survive a split."""
    return _case(size, _anywhere(rng, size, rng.between(0, 1), 1, 4), rng.between(1, size))


def embers(rng: Rng, size: int, _: int) -> Case:
    """Light fireballs, whose pieces often weigh nothing."""
    balls = _anywhere(rng, size, rng.between(size, size * size), 1, rng.pick((3, 6, 12)))
    return _case(size, balls, rng.between(1, 4))


def volley(rng: Rng, size: int, _: int) -> Case:
    """A few or very many are aimed at one cell, and others cross the paths of the pieces."""
    target, arrival = rng.cell(size, size), rng.between(1, 2)
    balls = _anywhere(rng, size, rng.between(0, 2 * size), 1, MAX_MASS)
    for _ in range(rng.pick((2, 3, 4, 8 * size))):
        ball = _any_ball(rng, 1, MAX_MASS)
        row, column = step(target, DIRECTIONS[ball.direction], -arrival * ball.speed)
        balls[row % size, column % size] = ball
    return _case(size, balls, arrival + rng.between(0, 3))


def marathon(rng: Rng, size: int, _: int) -> Case:
    """A few heavy fireballs and many rounds, so that meetings come late."""
    rounds = rng.pick((MAX_ROUNDS, rng.between(size, 4 * size)))
    return _case(size, _anywhere(rng, size, rng.between(1, size), 900, MAX_MASS), rounds)


def storm(rng: Rng, size: int, _: int) -> Case:
    """A heavy fireball in every cell: the most pieces."""
    return _case(size, _anywhere(rng, size, size * size, 900, MAX_MASS), rng.between(3, 12))


def convoy(rng: Rng, size: int, _: int) -> Case:
    """A full grid that flies in step and never meets: the most moves, and the greatest answer."""
    ball = Fireball(MAX_MASS, MAX_SPEED - rng.between(0, 3), rng.between(0, 7))
    return _case(size, dict.fromkeys(all_cells(size, size), ball), min(MAX_ROUNDS, size * size))


def _any_ball(rng: Rng, lightest: int, heaviest: int) -> Fireball:
    speed = rng.pick((rng.between(1, 9), rng.between(1, MAX_SPEED), rng.log_uniform(1, MAX_SPEED)))
    return Fireball(rng.between(lightest, heaviest), speed, rng.between(0, 7))


def _anywhere(rng: Rng, size: int, count: int, *masses: int) -> dict[Cell, Fireball]:
    return {cell: _any_ball(rng, *masses) for cell in rng.shuffled(all_cells(size, size))[:count]}


def _case(size: int, balls: dict[Cell, Fireball], rounds: int) -> Case:
    records = ((row + 1, column + 1, *ball) for (row, column), ball in balls.items())
    return Case.on_board(size, size, records, K=rounds)


def is_heavy(case: Case) -> bool:
    """Only fireballs that fly in step stay many for long."""
    return len(case.records) * case.numbers["K"] > HEAVY_MOVES and (
        len({record[3:] for record in case.records}) == 1
    )


def advance(case: Case) -> Case | None:
    """A round later, if nothing meets in it."""
    size, sky, rounds = flight_of(case)
    balls = {cell: ball for cell, (ball, *_) in moved(sky, size).items()}
    return _case(size, balls, rounds - 1) if len(balls) == len(sky) else None


SHAPES = (scatter, lull, embers, volley, marathon, storm, convoy)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries([scatter, embers, volley], (4, 4), (5, 5), (7, 7), tests=5),
        *entries([scatter, embers, volley, marathon, storm], (49, 49), (50, 50)),
        SuiteEntry(convoy, 50, 50),
    ),
    fingerprint="9f22d79d31dfa5b5",
    is_heavy=is_heavy,
    advance=advance,
)
