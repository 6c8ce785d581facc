"""Lands, named by shape."""

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, as_rows, by_cell, sides
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.population import MAX_ROUNDS, PROBLEM
from gridjudge.problems.population.rules import move, unions

MAX_PEOPLE = PROBLEM.layout.cells.high


def noise(rng: Rng, rows: int, columns: int) -> Case:
    """Random populations, with bounds of the size of their differences."""
    least, most = rng.subrange(0, MAX_PEOPLE)
    low = rng.log_uniform(1, most - least)
    high = rng.between(low, most - least)
    return Case.of(rng.grid(rows, columns, least, most), L=low, R=high)


def hamlets(rng: Rng, rows: int, columns: int) -> Case:
    """Populations so small that rounding matters and means of 0 are common."""
    most = rng.between(1, 7)
    low = rng.log_uniform(1, most)
    grid = [
        [max(0, value) for value in row]
        for row in rng.grid(rows, columns, -rng.between(0, 2), most)
    ]
    return Case.of(grid, L=low, R=rng.between(low, most))


def simmering(rng: Rng, rows: int, columns: int) -> Case:
    """Many small unions that keep setting each other off: hundreds of rounds on a large land."""
    high = rng.between(15, 19) if rows > 12 else rng.between(15, 45)
    return Case.of(rng.grid(rows, columns, 0, MAX_PEOPLE), L=1, R=high)


def borderline(rng: Rng, rows: int, columns: int) -> Case:
    """Differences that lie on a bound or just outside it."""
    low = rng.pick((1, MAX_PEOPLE, rng.log_uniform(1, MAX_PEOPLE), rng.between(1, MAX_PEOPLE)))
    high = rng.pick((low, MAX_PEOPLE, rng.log_uniform(low, MAX_PEOPLE)))
    base = rng.pick((0, MAX_PEOPLE - high))
    gaps = rng.shuffled((low - 1, low, high, high + 1))[: rng.between(1, 3)]
    values = [base, *(min(MAX_PEOPLE, base + gap) for gap in gaps)]
    grid = [[rng.pick(values) for _ in range(columns)] for _ in range(rows)]
    return Case.of(grid, L=low, R=high)


def rivals(rng: Rng, rows: int, columns: int) -> Case:
    """Unions of large and of small populations that touch, with closed borders between them."""
    high = rng.log_uniform(1, 20)
    gap = rng.between(2 * high + 1, min(MAX_PEOPLE - high, 5 * high))
    grid = rng.grid(rows, columns, 0, high)
    for row, column in figures.blob(rng, rows, columns, rows * columns // 2):
        grid[row][column] += gap
    return Case.of(grid, L=rng.log_uniform(1, high), R=high)


def empire(rng: Rng, rows: int, columns: int) -> Case:
    """One crowded union of all but a few cells, whose mean decides whether those join later."""
    gap = rng.between(1, 10)
    grid = [[MAX_PEOPLE - (r + c) % 2 * gap for c in range(columns)] for r in range(rows)]
    mean = MAX_PEOPLE - (gap + 1) // 2
    for _ in range(rng.between(0, 2)):
        grid[rng.between(0, rows - 1)][rng.between(0, columns - 1)] = mean - gap
    return Case.of(grid, L=gap, R=gap)


def corridor(rng: Rng, rows: int, columns: int) -> Case:
    """One long winding union between walls: the deepest search, whatever its order."""
    path = rng.pick((figures.serpentine, figures.spiral))(rows, columns)
    gap = rng.between(1, 20)
    land = {cell: MAX_PEOPLE - index % 2 * gap for index, cell in enumerate(path)}
    wall = MAX_PEOPLE - rng.pick((2 * gap + 1, gap + (gap + 1) // 2 + (gap == 1)))
    return Case.of(as_rows(land, rows, columns, wall), L=gap, R=gap)


def fuse(rng: Rng, rows: int, columns: int) -> Case:
    """A spark that moves on by one cell a round, to and fro: as many rounds as the limits allow.

    Borders open within a narrow band of differences. Each cell differs by that much from the mean
    that will reach it, and from nothing else that its neighbours will hold.
    """
    low = rng.between(12, 18)
    gaps = (*range(low, low + 3), *range(-low - 2, -low + 1))
    path = [(r, columns - 1 - c if r % 2 else c) for r, c in figures.all_cells(rows, columns)]
    held = _lay_fuse(rng, path[: MAX_ROUNDS + 1], gaps)
    for cell in path[MAX_ROUNDS + 1 :]:
        linking = {
            value + gap for side in sides(cell) for value in held.get(side, ()) for gap in gaps
        }
        held[cell] = [next(value for value in range(MAX_PEOPLE) if value not in linking)]
    land = {cell: values[0] for cell, values in held.items()}
    return Case.of(as_rows(land, rows, columns), L=low, R=low + 2)


def _lay_fuse(rng: Rng, path: list[Cell], gaps: tuple[int, ...]) -> dict[Cell, list[int]]:
    """What each cell holds in turn: its own value, its mean with the cell before, then after."""
    position = {cell: index for index, cell in enumerate(path)}
    own = [rng.between(0, MAX_PEOPLE)]
    sparks = own.copy()

    def held(index: int) -> list[int]:
        return [own[index], *sparks[index : index + 2]]

    def held_above(index: int) -> list[int]:
        above = position.get((path[index][0] - 1, path[index][1]), index)
        return held(above) if above < index - 1 else []

    while (index := len(own)) < len(path):
        above = held_above(index)
        burnt_out = above[-1:] + held_above(index - 1)[-1:]
        for gap in rng.shuffled(gaps):
            value = sparks[-1] + gap
            spark = (sparks[-1] + value) // 2
            differences = [value - each for each in above] + [spark - each for each in burnt_out]
            if 0 <= value <= MAX_PEOPLE and set(differences).isdisjoint(gaps):
                own.append(value)
                sparks.append(spark)
                break
        else:  # A dead end. Go back: mostly a step or two, but now and then any distance.
            kept = max(1, index - int(1 / (1 - rng.fraction())))
            del own[kept:], sparks[kept:]
    return {cell: held(index) for index, cell in enumerate(path)}


def is_heavy(case: Case) -> bool:
    """A plain solution starts a search from every cell in every round."""
    area = len(case.grid.cells)
    return area > 1000 and area * PROBLEM.answer(case) > 2_000_000


def make_valid(case: Case) -> Case:
    """Keep L at or below R."""
    return case.with_numbers(L=min(case.numbers.values()))


def advance(case: Case) -> Case:
    land = by_cell(case.grid.lists())
    moved = move(land, unions(land, case.numbers["L"], case.numbers["R"]))
    return case.with_rows(as_rows(moved, case.grid.rows, case.grid.columns))


SHAPES = (noise, hamlets, simmering, borderline, rivals, empire, corridor, fuse)

INPUTS = Inputs(
    SHAPES,
    suite=(
        SuiteEntry(borderline, 2, 2, 12),
        SuiteEntry(hamlets, 2, 2, 8),
        *entries([hamlets], (3, 3), (5, 5), tests=4),
        SuiteEntry(simmering, 20, 20, 2),
        SuiteEntry(fuse, 17, 17),
        SuiteEntry(fuse, 33, 33),
        SuiteEntry(noise, 49, 49),
        *(SuiteEntry(shape, 50, 50, 2) for shape in SHAPES if shape is not fuse),
        SuiteEntry(fuse, 50, 50),
    ),
    fingerprint="9182a204fa9acd39",
    is_heavy=is_heavy,
    make_valid=make_valid,
    advance=advance,
)
