"""Laboratories, named by shape."""

from collections.abc import Sequence
from math import comb

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, as_rows, transposed
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.outbreak import MAX_VIRUSES
from gridjudge.problems.outbreak.rules import EMPTY, VIRUS, WALL

# An ordinary CPython solution searches this many cells in about half its time limit.
HEAVY_VISITS = 250_000


def scatter(rng: Rng, size: int, _: int) -> Case:
    """Walls and viruses anywhere, so that some cells may be out of reach."""
    cells = rng.shuffled(figures.all_cells(size, size))
    return _lab(rng, size, cells[rng.log_uniform(0, len(cells) // 2) :])


def cramped(rng: Rng, size: int, _: int) -> Case:
    """One small room that is mostly viruses, or nothing else."""
    room, viruses = rng.between(1, MAX_VIRUSES + 3), rng.between(1, MAX_VIRUSES)
    return _lab(rng, size, rng.shuffled(figures.blob(rng, size, size, room)), viruses)


def caves(rng: Rng, size: int, _: int) -> Case:
    """A few rooms with a virus or two in each, all of which a choice must cover."""
    rooms = [figures.blob(rng, size, size, rng.between(1, size)) for _ in range(rng.between(2, 5))]
    viruses = dict.fromkeys(rng.pick(room) for room in rooms * 2)
    cells = viruses | dict.fromkeys(cell for room in rooms for cell in room)
    return _lab(rng, size, list(cells), len(viruses))


def maze(rng: Rng, size: int, _: int) -> Case:
    """Passages one cell wide, where dormant viruses lie in the way and in dead ends."""
    return _lab(rng, size, rng.shuffled(figures.maze(rng, size, size)))


def corridor(rng: Rng, size: int, _: int) -> Case:
    """One winding way with all the viruses at its start: the greatest answers."""
    viruses = min(size, rng.pick((1, 7, MAX_VIRUSES)))
    return _lab(rng, size, figures.serpentine(size, size), viruses, (viruses + 1) // 2)


def hall(rng: Rng, size: int, _: int) -> Case:
    """No walls, and the most choices."""
    cells = rng.shuffled(figures.all_cells(size, size))
    return _lab(rng, size, cells, MAX_VIRUSES, MAX_VIRUSES // 2)


def all_awake(rng: Rng, size: int, _: int) -> Case:
    """Ten viruses of which all are chosen: one set, but millions of orders."""
    return hall(rng, size, size).with_numbers(M=MAX_VIRUSES)


def _lab(rng: Rng, size: int, floor: Sequence[Cell], viruses: int = 0, chosen: int = 0) -> Case:
    """The first cells of `floor` hold the viruses. A number that is not given is drawn."""
    viruses = min(len(floor), viruses or rng.between(1, MAX_VIRUSES))
    cells = dict.fromkeys(floor, EMPTY) | dict.fromkeys(floor[:viruses], VIRUS)
    grid = figures.mirrored(rng, as_rows(cells, size, size, WALL))
    grid = transposed(grid) if rng.chance(0.5) else grid
    return Case.of(grid, M=chosen or rng.log_uniform(1, viruses))


def is_heavy(case: Case) -> bool:
    cells = case.grid.cells.tolist()
    return comb(cells.count(VIRUS), case.numbers["M"]) * len(cells) > HEAVY_VISITS


def make_valid(case: Case) -> Case:
    """Choose no more viruses than are left."""
    return case.with_numbers(M=min(case.numbers["M"], case.grid.cells.tolist().count(VIRUS)))


INPUTS = Inputs(
    (scatter, cramped, caves, maze, corridor, hall, all_awake),
    suite=(
        *entries([scatter, cramped, caves, maze], (4, 4), (5, 5), tests=6),
        *entries([scatter, maze, all_awake], (50, 50)),
        SuiteEntry(corridor, 50, 50, 3),
        SuiteEntry(hall, 50, 50),
    ),
    fingerprint="24b15e7775eab09e",
    is_heavy=is_heavy,
    make_valid=make_valid,
)
