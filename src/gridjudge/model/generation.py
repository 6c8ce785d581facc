"""From a problem's shapes to the cases that `generate`, `judge` and `hunt` use."""

from collections.abc import Iterator
from functools import cache
from math import dist

from gridjudge.errors import InputError
from gridjudge.grid.case import Case
from gridjudge.grid.layout import Layout
from gridjudge.model.inputs import SuiteEntry, entries, shape_name
from gridjudge.model.rng import Rng
from gridjudge.model.simulation import Simulation
from gridjudge.text import Text

Size = tuple[int, int]

BATCH = 48
# Sizes up to this side are small: quick to make and to run, and where most mistakes show.
SMALL_SIDE = 8
MEDIUM_SIDE = 24


@cache
def sizes_up_to(layout: Layout, side: int) -> list[Size]:
    """Every allowed size with neither side above `side`, fewest cells first."""
    sizes = [(r, c) for r in range(1, side + 1) for c in range(1, side + 1) if layout.allows(r, c)]
    return sorted(sizes, key=lambda size: (size[0] * size[1], size))


def random_case(problem: Simulation, rng: Rng, size: Size) -> Case:
    return rng.pick(problem.inputs.shapes)(rng, *size)


def generated_case(problem: Simulation, seed: int, name: str | None, size: Size | None) -> Case:
    layout, rng = problem.layout, Rng(problem.name, seed)
    shapes = {shape_name(shape): shape for shape in problem.inputs.shapes}
    if name is not None and name not in shapes:
        cause = Text(
            "No shape is called {name!r}. Shapes: {all}", "없는 모양입니다: {name!r}. 모양: {all}"
        )
        raise InputError(cause.format(name=name, all=", ".join(shapes)))
    if size is not None and not layout.allows(*size):
        raise InputError(_sizes_allowed(layout, size))
    shape = shapes[name] if name else rng.pick(problem.inputs.shapes)
    return shape(rng, *(size or rng.pick(sizes_up_to(layout, 12))))


def _sizes_allowed(layout: Layout, size: Size) -> Text:
    height, width, cells = layout.height, layout.width, layout.min_cells
    return Text(
        "The judge allows no grid of {size}. Sizes run from {least} to {most}{square}{odd}{room}.",
        "{size} 격자는 제한에 맞지 않습니다. "
        "크기는 {least}부터 {most}까지입니다{square}{odd}{room}.",
    ).format(
        size="{}x{}".format(*size),
        least=f"{height.low}x{width.low}",
        most=f"{height.high}x{width.high}",
        square=Text(", always square", "(정사각형)") if layout.square else "",
        odd=Text(", with an odd side", "(한 변은 홀수)") if height.odd else "",
        room=Text(f", with at least {cells} cells", f"({cells}칸 이상)") if cells > 1 else "",
    )


def default_suite(problem: Simulation) -> list[SuiteEntry]:
    """Two tests of every shape at five sizes: the least, a wide and a tall one just above it, and
    two of some dozens of cells. For a size that the judge does not allow, the nearest stands in.
    """
    allowed = sizes_up_to(problem.layout, MEDIUM_SIDE)
    rows, columns = allowed[0]

    def nearest(wanted: Size) -> Size:
        return min(allowed, key=lambda size: dist(size, wanted))

    wanted = allowed[0], (rows + 1, columns + 2), (rows + 4, columns + 2), (7, 8), (13, 10)
    return entries(problem.inputs.shapes, *dict.fromkeys(map(nearest, wanted)), tests=2)


def suite_cases(problem: Simulation) -> Iterator[tuple[str, Case]]:
    """The fixed suite's cases with their names, fewest cells first."""
    seen: set[bytes] = set()
    suite = (*default_suite(problem), *problem.inputs.suite)
    for entry in sorted(suite, key=lambda entry: entry.rows * entry.columns):
        shape, size = shape_name(entry.shape), f"{entry.rows}x{entry.columns}"
        for seed in range(entry.seed, entry.seed + entry.tests):
            # The very case that `generate --shape --size --seed` prints.
            case = entry.shape(Rng(problem.name, seed), entry.rows, entry.columns)
            if (data := problem.write(case)) not in seen:
                seen.add(data)
                yield f"{shape}-{size}-{seed}", case


def hunting_cases(problem: Simulation, seed: int, batch: int) -> list[Case]:
    """Small cases, the smallest in the first batches; later some batches end on a medium one."""
    rng = Rng(problem.name, "hunt", seed, batch)
    small = sizes_up_to(problem.layout, SMALL_SIDE)
    # The first batches sweep up through the sizes. Later ones leave out more and more of the
    # smallest, whose few inputs have been tried by then.
    last = min(len(small), (batch + 1) * max(2, len(small) // 5)) - 1
    first = min(batch // 8, len(small) // 3)
    sizes = [small[index] for index in sorted(rng.between(first, last) for _ in range(BATCH))]
    if batch % 3 == 1 and batch > 1:
        sizes[-1] = rng.pick(sizes_up_to(problem.layout, MEDIUM_SIDE))
    return [random_case(problem, rng, size) for size in sizes]


def large_case(problem: Simulation, seed: int, index: int) -> Case:
    """In turn: one of the suite's largest kinds afresh, any shape at the largest size, and any
    shape at any size.
    """
    rng = Rng(problem.name, "large", seed, index)
    height, width = problem.layout.height, problem.layout.width
    if index % 3 == 0:
        suite = problem.inputs.suite
        most = max(entry.rows * entry.columns for entry in suite)
        large = [entry for entry in suite if entry.rows * entry.columns * 16 >= most]
        entry = Rng(problem.name, seed).shuffled(large)[index // 3 % len(large)]
        if index == 0:  # A slow program may get no further, so it starts on the hardest.
            entry = suite[-1]
        return entry.shape(rng, entry.rows, entry.columns)
    if index % 3 == 1:
        return random_case(problem, rng, (height.high, width.high))
    rows = rng.pick(height.values())
    columns = rng.pick([each for each in width.values() if problem.layout.allows(rows, each)])
    return random_case(problem, rng, (rows, columns))
