"""One reading of a program's snapshots as the steps of the simulation."""

from collections.abc import Iterator
from typing import NamedTuple

from gridjudge.engine.explain.trace.snapshots import Observation, Place, RightRun, Sighting
from gridjudge.grid.geometry import Cell
from gridjudge.model.story import Convention
from gridjudge.run.tracing import Snapshot

MAX_PADDING = 2


class View(NamedTuple):
    """Where the grid lies in an array. `zero` is 48 in an array of digits as characters."""

    top: int = 0
    left: int = 0
    is_transposed: bool = False
    zero: int = 0

    def in_array(self, cell: Cell) -> Cell:
        row, column = cell[::-1] if self.is_transposed else cell
        return row + self.top, column + self.left

    def cut(self, array: Snapshot | None, right: RightRun) -> Snapshot | None:
        """The grid in `array`, if that is large enough."""
        rows, columns, _ = right.case.grid
        bottom, end = self.in_array((rows, columns))
        if array is None or min(self.top, self.left) < 0 or len(array) < bottom:
            return None
        if min(map(len, array[self.top : bottom])) < end:
            return None
        grid = tuple(row[self.left : end] for row in array[self.top : bottom])
        if self.zero:
            grid = tuple(tuple(value - self.zero for value in row) for row in grid)
        return tuple(zip(*grid, strict=True)) if self.is_transposed else grid


VIEWS = (
    *(View(padding, padding) for padding in range(MAX_PADDING + 1)),
    View(1, 0),
    View(0, 0, is_transposed=True),
    View(1, 1, is_transposed=True),
)


class Witness(NamedTuple):
    """Grids are counted by their index in the right run."""

    place: Place
    skipped: int  # How many sightings come before that of the start.
    view: View
    convention: Convention
    # What the samples have shown: that it holds the starting grid; that it follows whole runs;
    # that the program may not cope with its own markers.
    holds_start: bool = False
    follows_runs: bool = False
    is_doubted: bool = False

    def sightings(self, run: Observation) -> list[Sighting]:
        return run.sightings.get(self.place, [])[self.skipped :]

    def grid(self, run: Observation, index: int) -> Snapshot | None:
        sightings, at = run.sightings.get(self.place, []), self.skipped + index
        return self.view.cut(sightings[at].snapshot, run.right) if at < len(sightings) else None

    def wrong_cells(self, grid: Snapshot, right: RightRun, index: int) -> Iterator[Cell]:
        meanings, spent, step = self.convention.meanings, self.convention.spent, right.steps[index]
        ignored = spent(right.case, step) if spent else ()
        for row, (held, wanted) in enumerate(zip(grid, right.grids[index], strict=True)):
            for column, value in enumerate(held):
                if wanted[column] not in meanings(value, step) and (row, column) not in ignored:
                    yield row, column

    def agrees(self, run: Observation, index: int) -> bool:
        grid = self.grid(run, index)
        return grid is not None and not any(self.wrong_cells(grid, run.right, index))

    def agreed(self, run: Observation) -> int:
        """How many steps are seen to be right before one is not."""
        indices = range(1, run.right.last + 1)
        return next((index - 1 for index in indices if not self.agrees(run, index)), run.right.last)

    def in_story_values(self, grid: Snapshot, run: RightRun, index: int) -> Snapshot:
        """The grid with each marker replaced by what it stands for."""

        def meaning(value: float, wanted: float) -> float:
            meanings = self.convention.meanings(value, run.steps[index])
            return wanted if wanted in meanings else meanings[0]

        right = run.grids[index]
        rows = (tuple(map(meaning, held, wanted)) for held, wanted in zip(grid, right, strict=True))
        return tuple(
            wanted if row == wanted else row for row, wanted in zip(rows, right, strict=True)
        )
