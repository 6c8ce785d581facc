"""Cities and passengers, named by shape. Most days succeed, since wrong programs print -1 too."""

from itertools import pairwise

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, as_rows, cells_with
from gridjudge.grid.search import pieces, waves, within
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.taxi import MAX_FUEL, day_of, rules
from gridjudge.problems.taxi.rules import FAILURE, STREET, WALL


def blocks(rng: Rng, size: int, _: int) -> Case:
    """Some walls or none, and passengers who can all be reached."""
    streets = _connected(rng, size)
    return _case(rng, size, streets, _going(rng, _some(rng, streets), streets))


def ties(rng: Rng, size: int, _: int) -> Case:
    """Two equally near passengers. Mostly, a search that tries up, left, right and down in turn
    meets the wrong one first.
    """
    streets = _connected(rng, size)
    taxi, moves = rng.pick(streets), within(set(streets))
    searched = waves([taxi], lambda cell: sorted(moves(cell)))
    pairs = [pair for wave in searched for pair in pairwise(wave)] or [(streets[0], streets[1])]
    misleading = [(first, second) for first, second in pairs if first > second]
    pickups = rng.pick(misleading if misleading and rng.chance(0.6) else pairs)
    return _case(rng, size, streets, _going(rng, list(pickups), streets), taxi)


def shared_stops(rng: Rng, size: int, _: int) -> Case:
    """A few cells serve as the taxi's start, the pickups and the destinations."""
    streets = _connected(rng, size)
    stops = rng.shuffled(streets)[: rng.between(2, size + 1)]
    return _case(rng, size, streets, _going(rng, _some(rng, stops), stops), rng.pick(stops))


def cut_off(rng: Rng, size: int, _: int) -> Case:
    """A slanting wall divides the city. A pickup, a destination, both or neither lie beyond it."""
    wall = rng.between(1, 2 * size - 3)
    streets = [cell for cell in figures.all_cells(size, size) if sum(cell) != wall]
    near = rng.pick(pieces(dict.fromkeys(streets)))
    passengers = _going(rng, _some(rng, near), near) if near[1:] else {}
    passengers |= _going(rng, [rng.pick(streets)], streets)
    return _case(rng, size, streets, passengers, rng.pick(near))


def labyrinth(rng: Rng, size: int, _: int) -> Case:
    """One winding street, ridden from end to end, so the ways are far longer than they look."""
    streets = rng.pick((figures.serpentine, figures.spiral))(size, size)
    passengers = _going(rng, _some(rng, streets)[1:3], streets) | {streets[-1]: streets[0]}
    return _case(rng, size, streets, passengers, streets[0])


def rush_hour(rng: Rng, size: int, _: int) -> Case:
    """No walls, and a passenger on every cell."""
    streets = figures.all_cells(size, size)
    return _case(rng, size, streets, _going(rng, streets, streets))


def _connected(rng: Rng, size: int) -> list[Cell]:
    """At least two cells of street, all in one piece."""
    grid = rng.sparse_grid(size, size, rng.pick((0, 0.1, 0.2, 0.3)), WALL)
    largest = max(pieces(dict.fromkeys(sorted(cells_with(STREET, grid)))), key=len, default=[])
    return largest if largest[1:] else figures.all_cells(size, size)


def _some(rng: Rng, cells: list[Cell]) -> list[Cell]:
    return rng.shuffled(cells)[: rng.log_uniform(1, len(cells))]


def _going(rng: Rng, pickups: list[Cell], stops: list[Cell]) -> dict[Cell, Cell]:
    return {pickup: rng.pick([stop for stop in stops if stop != pickup]) for pickup in pickups}


def _case(
    rng: Rng, size: int, streets: list[Cell], passengers: dict[Cell, Cell], taxi: Cell | None = None
) -> Case:
    """With just enough fuel, a little too little, or plenty."""
    grid = as_rows(dict.fromkeys(streets, STREET), size, size, WALL)
    records = [tuple(n + 1 for n in (*start, *end)) for start, end in passengers.items()]
    row, column = taxi or rng.pick(streets)
    case = Case.of(grid, rng.shuffled(records), F=MAX_FUEL, r=row + 1, c=column + 1)
    if rng.chance(0.15):
        return case
    needed = MAX_FUEL - min(map(rules.on_arrival, rules.rides(day_of(case))))
    spare = rng.pick((0, 0, 1, size, size * size, -1, -rng.between(1, size)))
    return case.with_numbers(F=max(1, min(MAX_FUEL, needed + spare)))


def make_valid(case: Case) -> Case:
    """Send away passengers who go nowhere, and pull down the walls that somebody stands on."""
    records = [record for record in case.records if record[:2] != record[2:]]
    grid = case.grid.lists()
    stops = [stop for record in records for stop in (record[:2], record[2:])]
    for row, column in [(case.numbers["r"], case.numbers["c"]), *stops]:
        if 1 <= min(row, column) <= max(row, column) <= len(grid):
            grid[row - 1][column - 1] = STREET
    return case.with_rows(grid).with_records(records)


def advance(case: Case) -> Case | None:
    """The day after its first ride."""
    ride = next(rules.rides(day_of(case)))
    if (fuel := rules.refilled(ride)) == FAILURE:
        return None
    served, (row, column) = tuple(n + 1 for n in ride.approach.end), ride.trip.end
    rest = case.with_records(record for record in case.records if record[:2] != served)
    return rest.with_numbers(F=min(fuel, MAX_FUEL), r=row + 1, c=column + 1)


SHAPES = (blocks, ties, shared_stops, cut_off, labyrinth, rush_hour)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries([ties, shared_stops, cut_off], (3, 3), (5, 5), tests=7),
        *entries([blocks, ties, shared_stops, cut_off], (20, 20), tests=4),
        SuiteEntry(labyrinth, 20, 20, 7),
        SuiteEntry(rush_hour, 20, 20, 3),
    ),
    fingerprint="4226b1e7f728ab45",
    make_valid=make_valid,
    advance=advance,
)
