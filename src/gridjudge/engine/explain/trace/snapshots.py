"""The grids of the right run, and those that a program was seen to hold."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.story import Story, Tracking
from gridjudge.run.cancellation import raise_if_cancelled
from gridjudge.run.tracing import NEVER, Row, Snapshot


class RightRun(NamedTuple):
    """The grids to compare, the start first, and the story's number for the step of each."""

    case: Case
    grids: list[Snapshot]
    steps: list[int]
    is_whole: bool

    @property
    def last(self) -> int:
        return len(self.grids) - 1

    def changing(self) -> list[int]:
        """The indices of the grids that differ from the one before."""
        return [at for at in range(1, len(self.grids)) if self.grids[at] != self.grids[at - 1]]


class Place(NamedTuple):
    """Where snapshots come from: a variable at a point of a trace, or one `form` of printing."""

    variable: str = ""
    point: int = NEVER
    form: tuple[object, ...] = ()
    # Whether its one snapshot is to stand for every step, as an array of dates.
    is_final: bool = False


class Sighting(NamedTuple):
    visit: int
    snapshot: Snapshot | None


# What each place showed, starting with visit 0, which stands for the time before the first.
Sightings = Mapping[Place, list[Sighting]]


class Observation(NamedTuple):
    """One run of the program."""

    right: RightRun
    sightings: Sightings
    has_right_answer: bool


def right_run(story: Story, case: Case, max_steps: int) -> RightRun:
    assert story.tracking
    grids = list(islice(_right_grids(story, case), max_steps + 2))
    is_whole = len(grids) <= max_steps + 1
    if story.tracking.has_epilogue or not is_whole:
        grids.pop()
    run = RightRun(case, grids, list(range(len(grids))), is_whole)
    if not story.tracking.by_changes:
        return run
    steps = [0, *run.changing()]
    return run._replace(grids=[grids[step] for step in steps], steps=steps)


def _right_grids(story: Story, case: Case) -> Iterator[Snapshot]:
    rows: list[Row] = list(map(tuple, case.grid.lists()))
    for step in story.steps(case):
        raise_if_cancelled()
        edited: dict[int, list[float]] = {}
        for (row, column), value in step.changes.items():
            if row not in edited:
                edited[row] = list(rows[row])
            edited[row][column] = value
        for row, values in edited.items():
            rows[row] = tuple(values)
        yield tuple(map(tuple, step.whole().lists()) if step.whole else rows)


def paced(snapshots: list[Snapshot | None], tracking: Tracking) -> list[Sighting]:
    """Those of a place's snapshots that may each stand for a step."""
    return [
        Sighting(visit, snapshot)
        for visit, snapshot in enumerate(snapshots)
        if not (tracking.by_changes and visit and snapshot == snapshots[visit - 1])
    ]


def differences(first: Snapshot, second: Snapshot) -> list[Cell]:
    return [
        (row, column)
        for row, (first_row, second_row) in enumerate(zip(first, second, strict=True))
        if first_row != second_row
        for column, (a, b) in enumerate(zip(first_row, second_row, strict=True))
        if a != b
    ]
