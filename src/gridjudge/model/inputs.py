"""What a problem's `shapes.py` declares: how to make its inputs, and how to simplify them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.model.rng import Rng

# Makes a valid case of exactly these rows and columns, for every size that the judge allows.
Shape = Callable[[Rng, int, int], Case]


class SuiteEntry(NamedTuple):
    """Some `tests` of the fixed suite, made from the seeds `seed`, `seed + 1` and so on."""

    shape: Shape
    rows: int
    columns: int
    tests: int = 1
    seed: int = 0


def entries(shapes: Iterable[Shape], *sizes: tuple[int, int], tests: int = 1) -> list[SuiteEntry]:
    """A suite entry for each shape at each size."""
    return [SuiteEntry(shape, *size, tests) for shape in shapes for size in sizes]


class Inputs(NamedTuple):
    shapes: tuple[Shape, ...]
    # What the fixed suite needs besides `generation.default_suite`: large sizes, and more tests
    # where a shape is only now and then telling. The last entry is the hardest: a hunt's large
    # inputs begin with that kind.
    suite: tuple[SuiteEntry, ...]
    # A hash of what the shapes make, so that a test notices when a seed's bytes change.
    fingerprint: str
    # Whether an ordinary correct CPython solution needs over half its time limit on a case. It is
    # asked of every input of a hunt, so it must be quick on small ones.
    is_heavy: Callable[[Case], bool] = lambda case: False
    # Restores conditions that the shrinker's edits tend to break. The result is then validated.
    make_valid: Callable[[Case], Case] = lambda case: case
    # The case one step further on, where that state can be written as an input.
    advance: Callable[[Case], Case | None] = lambda case: None


def shape_name(shape: Shape) -> str:
    return shape.__name__.replace("_", "-")
