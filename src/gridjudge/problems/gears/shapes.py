"""Gears and commands, named by shape. An answer has only four bits, so the suite has many tests."""

from gridjudge.grid.case import Case, Record
from gridjudge.model.inputs import Inputs, SuiteEntry
from gridjudge.model.rng import Rng
from gridjudge.problems.gears import GEARS, MAX_COMMANDS, TEETH, game_of
from gridjudge.problems.gears.rules import ANTICLOCKWISE, CLOCKWISE, LEFT, RIGHT, Gear, obey


def one_command(rng: Rng, _rows: int, _columns: int) -> Case:
    """The teeth on either side of each top differ, so turning the wrong way shows in the score."""
    gears = _gears(rng, linked=0.6)
    for gear in gears:
        gear[1] = 1 - gear[-1]
    return Case.of(gears, _commands(rng, 1))


def all_linked(rng: Rng, _rows: int, _columns: int) -> Case:
    """The first command turns every gear."""
    return Case.of(_gears(rng, linked=1), _commands(rng, rng.between(1, 4)))


def lopsided(rng: Rng, _rows: int, _columns: int) -> Case:
    """Most or all teeth of a gear have one pole, so pairs stay linked or apart for long."""
    gears = [
        rng.sparse_grid(1, TEETH, rng.pick((0, 0.2, 0.2, 0.8, 0.8, 1)))[0] for _ in range(GEARS)
    ]
    return Case.of(gears, _commands(rng, rng.log_uniform(1, MAX_COMMANDS)))


def mixed(rng: Rng, _rows: int, _columns: int) -> Case:
    return Case.of(_gears(rng, linked=0.5), _commands(rng, rng.log_uniform(2, MAX_COMMANDS)))


def longest(rng: Rng, _rows: int, _columns: int) -> Case:
    """With four teeth of each pole, a single wrong turn is most likely to show in the end."""
    gears = [rng.shuffled([0, 1] * (TEETH // 2)) for _ in range(GEARS)]
    return Case.of(gears, _commands(rng, MAX_COMMANDS))


def _gears(rng: Rng, linked: float) -> list[Gear]:
    """Any teeth, where each pair is `linked` with this probability."""
    gears = rng.grid(GEARS, TEETH, 0, 1)
    for place in range(1, GEARS):
        gears[place][LEFT] = gears[place - 1][RIGHT] ^ rng.chance(linked)
    return gears


def _commands(rng: Rng, count: int) -> list[Record]:
    return [(rng.between(1, GEARS), rng.pick((CLOCKWISE, ANTICLOCKWISE))) for _ in range(count)]


def advance(case: Case) -> Case:
    gears, commands = game_of(case)
    return Case.of(obey(gears, commands[0]), case.records[1:])


INPUTS = Inputs(
    (one_command, all_linked, lopsided, mixed, longest),
    suite=(
        SuiteEntry(one_command, GEARS, TEETH, tests=32),
        SuiteEntry(all_linked, GEARS, TEETH, tests=12, seed=100),
        SuiteEntry(lopsided, GEARS, TEETH, tests=12, seed=200),
        SuiteEntry(mixed, GEARS, TEETH, tests=16, seed=300),
        SuiteEntry(longest, GEARS, TEETH, tests=16, seed=400),
    ),
    fingerprint="700e2b7bf5f111c7",
    advance=advance,
)
