"""Following a witness through one run, up to its first wrong step and beyond."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from gridjudge.engine.explain.trace.snapshots import Observation, differences
from gridjudge.engine.explain.trace.witness import Witness
from gridjudge.grid.geometry import Cell
from gridjudge.model.story import Tracking
from gridjudge.run.tracing import Snapshot


class Agreement(StrEnum):
    DIFFER = "differ"
    MATCH = "match"  # Every step was seen, and is right.
    UNKNOWN = "unknown"


class Divergence(NamedTuple):
    """The first wrong step. The rest is about the first of its `cells`."""

    step: int
    cells: tuple[Cell, ...]
    # Where the value was made: `last_line`, unless that only copied or clamped it.
    line: int | None = None
    last_line: int | None = None
    position: int = 0  # Its index among the grids that are compared.
    right_value: float = 0
    value: float = 0  # As the program has it, markers and all.
    is_unchanged: bool = False
    # Whether the program ended without making this step.
    has_ended: bool = False

    def to_json(self) -> dict[str, Any]:
        return {"step": self.step, "cells": list(map(list, sorted(self.cells))), "line": self.line}


class Course(NamedTuple):
    """What is known of a program's grids on one input."""

    witness: Witness | None = None
    agreement: Agreement = Agreement.UNKNOWN
    divergence: Divergence | None = None
    # By step: its grid, in the story's values, and the wrong cells in that.
    grids: Mapping[int, Snapshot] = {}
    wrong_cells: Mapping[int, Sequence[Cell]] = {}
    overruns: bool = False  # Whether the grid changes again after the right run's end.
    is_too_long: bool = False  # Whether it was we who stopped comparing.

    def before(self, step: int) -> "Course":
        """With nothing said of this step or later ones."""
        return Course(
            self.witness, grids={at: grid for at, grid in self.grids.items() if at < step}
        )


def follow(witness: Witness, run: Observation, tracking: Tracking, *, saw_end: bool) -> Course:
    """With `saw_end`, the sightings go on until the program ended well."""
    right, held = run.right, _held(witness, run)
    wrong = {index: list(witness.wrong_cells(grid, right, index)) for index, grid in held.items()}
    course = Course(
        witness,
        grids={right.steps[i]: witness.in_story_values(held[i], right, i) for i in held},
        wrong_cells={right.steps[index]: cells for index, cells in wrong.items() if cells},
    )
    index = next((index for index, cells in wrong.items() if cells), None)
    if index is not None:
        divergence = _divergence(witness, run, index, held[index], wrong[index])
        is_last = (
            saw_end and not witness.place.is_final and len(witness.sightings(run)) == index + 1
        )
        has_ended = is_last and held[index] == held.get(index - 1)
        divergence = divergence._replace(has_ended=has_ended)
        return course._replace(agreement=Agreement.DIFFER, divergence=divergence)
    if right.last in held and right.is_whole:
        return course._replace(
            agreement=Agreement.MATCH, overruns=_overruns(witness, run, tracking)
        )
    if right.last in held:
        return course._replace(is_too_long=True)
    last = len(witness.sightings(run)) - 1
    if (
        saw_end
        and witness.follows_runs
        and last in held
        and (cut := _cut_short(witness, run, last))
    ):
        return course._replace(agreement=Agreement.DIFFER, divergence=cut)
    return course


def _held(witness: Witness, run: Observation) -> dict[int, Snapshot]:
    """The program's grids, up to the first that is not seen."""
    held = {}
    for index in range(0 if witness.holds_start else 1, run.right.last + 1):
        if grid := witness.grid(run, index):
            held[index] = grid
        elif index:
            break
    return held


def _divergence(
    witness: Witness, run: Observation, index: int, grid: Snapshot, cells: list[Cell]
) -> Divergence:
    """A cell that changed comes before one that failed to."""
    before = witness.grid(run, index - 1) if index and not witness.place.is_final else None
    changed = set(differences(before, grid) if before else cells)
    cells = sorted(cells, key=lambda cell: cell not in changed)
    divergence = Divergence(run.right.steps[index], tuple(cells), position=index)
    return about(cells[0], divergence, run, grid)._replace(is_unchanged=cells[0] not in changed)


def about(cell: Cell, divergence: Divergence, run: Observation, grid: Snapshot) -> Divergence:
    """The divergence with this one of its cells put first."""
    row, column = cell
    return divergence._replace(
        cells=(cell, *(other for other in divergence.cells if other != cell)),
        right_value=run.right.grids[divergence.position][row][column],
        value=grid[row][column],
    )


def _cut_short(witness: Witness, run: Observation, last: int) -> Divergence | None:
    """The first change that a program missed by ending after the grid at `last`."""
    grid = witness.grid(run, last)
    index = next((index for index in run.right.changing() if index > last), None)
    if grid and index and (cells := list(witness.wrong_cells(grid, run.right, index))):
        return _divergence(witness, run, index, grid, cells)._replace(has_ended=True)
    return None


def _overruns(witness: Witness, run: Observation, tracking: Tracking) -> bool:
    last, at_step = run.right.last, witness.convention.at_step
    if at_step and (dates := witness.grid(run, last)):
        return any(at_step(date, last) != at_step(date, int(date)) for row in dates for date in row)
    later = (witness.grid(run, index) for index in range(last, len(witness.sightings(run))))
    return len(set([grid for grid in later if grid][tracking.has_epilogue :])) > 1
