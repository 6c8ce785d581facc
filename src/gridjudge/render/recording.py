"""A run, stored as changes. A run that is too long keeps evenly spaced steps and says so.

Its length is unknown until it ends, so the recorder starts by keeping every step, and doubles
the spacing whenever the frames that it holds cost more than its budget.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridjudge.errors import InputError
from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.story import Arrows, Labels, Links, Mark, Output, Regions, Route, Step, Story
from gridjudge.run.cancellation import raise_if_cancelled
from gridjudge.text import Text, joined

# The steps at the start teach the rules, so they are never left out.
OPENING_STEPS = 8

# Costs are counted in marked cells. The larger budget holds until a step is first left out. Each
# doubling of the spacing throws half of the work away, so the later budget is smaller.
_WHOLE_BUDGET, _THINNED_BUDGET = 2_000_000, 600_000
_FRAME_COST = 150
_GRID_CELLS_PER_COST = 40

Indices = NDArray[np.intp]
Values = NDArray[np.int32]


class RecordedFrame(NamedTuple):
    """The state after `step`: what changed since the frame before, by index in reading order."""

    step: int
    indices: Indices
    values: Values
    caption: Text
    marks: Sequence[Mark]
    cost: int


class Recording(NamedTuple):
    rows: int
    columns: int
    start: Values  # The first frame's changes apply to this.
    frames: list[RecordedFrame]
    pinned: frozenset[int]  # Steps that are kept at any spacing.
    spacing: int = 1
    reaches_end: bool = True

    def thinned(self, factor: int) -> "Recording":
        """With `factor` times the spacing. A frame takes over the changes of those left out."""
        spacing, pinned = self.spacing * factor, self.pinned | {self.frames[-1].step}
        frames, waiting = [], []
        for frame in self.frames:
            waiting.append(frame)
            if frame.step % spacing == 0 or frame.step in pinned:
                frames.append(_merged(waiting, len(self.start)))
                waiting = []
        return self._replace(frames=frames, spacing=spacing)

    def omission(self, hint: Text | None = None) -> Text | None:
        """Which steps were left out, if any were. A front end's `hint` says how to see them."""
        first, last = self.frames[0].step, self.frames[-1].step
        if len(self.frames) == last - first + 1:
            return None
        extra = _as_ranges(sorted(step for step in self.pinned | {last} if first <= step <= last))
        note = Text(
            f"A long run: only steps {extra} and the multiples of {self.spacing:,} are shown.",
            f"단계가 많아서 {extra}단계와 {self.spacing:,}의 배수인 단계만 보여 줍니다.",
        )
        return joined(" ", [note, hint]) if hint else note


class GridCursor:
    """The grid of any frame. Going forwards costs only the changes in between."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._grid, self._applied = recording.start.copy(), 0

    def grid_at(self, position: int) -> Values:
        """Valid until the next call."""
        if position + 1 < self._applied:
            self._grid, self._applied = self._recording.start.copy(), 0
        for frame in self._recording.frames[self._applied : position + 1]:
            self._grid[frame.indices] = frame.values
        self._applied = position + 1
        return self._grid.reshape(self._recording.rows, self._recording.columns)


def record(
    story: Story, case: Case, window: range, pinned: Iterable[int] = (), *, whole: bool = False
) -> Recording:
    """The steps within `window`: all of them if `whole`, or else as many as the budget allows."""
    builder = _FrameBuilder(case)
    kept = frozenset([*range(window.start, window.start + OPENING_STEPS + 1), *pinned])
    recording = Recording(*case.grid[:2], builder.start, [], kept)
    cost, budget = 0, _WHOLE_BUDGET
    steps, last = story.steps(case), window[-1]
    # A step's scene is valid only until the next step, so the window's last is built in the loop.
    for number, step in enumerate(islice(steps, window.stop)):
        if number % 16 == 0:  # The check costs a twentieth of a cheap step.
            raise_if_cancelled()
        builder.pending.update(step.changes)
        is_wanted = number % recording.spacing == 0 or number in kept or number == last
        if number < window.start or not is_wanted:
            continue
        recording.frames.append(builder.build(number, step))
        if number not in kept:
            cost += recording.frames[-1].cost
        if cost > budget and not whole and number != last:
            recording, budget = recording.thinned(2), _THINNED_BUDGET
            spaced = (frame for frame in recording.frames if frame.step % recording.spacing == 0)
            cost = sum(frame.cost for frame in spaced if frame.step not in kept)
    if number < window.start:
        raise InputError(
            Text(
                f"The range starts at {window.start:,}, but the run ends at step {number:,}.",
                f"범위가 {window.start:,}단계부터인데 실행은 {number:,}단계에서 끝납니다.",
            )
        )
    if recording.frames[-1].step != number:
        recording.frames.append(builder.build(number, step))
    # Each thinning kept the frame that was last at the time, which may lie off the spacing.
    return recording.thinned(1)._replace(reaches_end=next(steps, None) is None)


def flat_indices(cells: Collection[Cell], columns: int) -> Indices:
    """The cells' indices in reading order."""
    pairs = np.fromiter(chain.from_iterable(cells), np.intp, 2 * len(cells))
    return pairs[0::2] * columns + pairs[1::2]


def region_cells(mark: Regions, columns: int) -> tuple[Indices, Indices]:
    """The cells of all groups, and for each the number of its group."""
    indices = flat_indices(list(chain.from_iterable(mark.groups)), columns)
    sizes = np.fromiter(map(len, mark.groups), np.intp)
    return indices, np.repeat(np.arange(len(sizes)), sizes)


class _FrameBuilder:
    """Builds a frame from a step's scene and all changes since the frame before."""

    def __init__(self, case: Case) -> None:
        self.start = np.array(case.grid.cells, dtype=np.int32)
        self.pending: dict[Cell, int] = {}
        self._columns = case.grid.columns
        self._last_whole = self.start
        # The last scene's marks by identity. Holding the original keeps its id from being reused.
        self._copies: dict[int, tuple[Mark, Mark]] = {}

    def build(self, number: int, step: Step) -> RecordedFrame:
        cost = _FRAME_COST
        if step.whole:
            grid = np.array(step.whole().cells, dtype=np.int32)
            indices = np.flatnonzero(grid != self._last_whole)
            values, self._last_whole = grid[indices], grid
            cost += len(grid) // _GRID_CELLS_PER_COST
        else:
            indices = flat_indices(self.pending, self._columns)
            values = np.fromiter(self.pending.values(), np.int32, len(indices))
        self.pending.clear()

        caption, marks = step.scene()
        before, self._copies = self._copies, {}
        for mark in marks:
            if id(mark) in before:
                self._copies[id(mark)] = before[id(mark)]
            else:
                copy, size = _copied(mark)
                self._copies[id(mark)] = mark, copy
                cost += size
        copies = [copy for _, copy in self._copies.values()]
        return RecordedFrame(number, indices, values, caption, copies, cost)


def _copied(mark: Mark) -> tuple[Mark, int]:
    """A mark that later steps cannot change, and how many cells it covers."""
    match mark:
        case Regions(groups):
            return mark._replace(groups=list(map(tuple, groups))), sum(map(len, groups))
        case Arrows(directions):
            return mark._replace(directions=dict(directions)), len(directions)
        case Labels(texts):
            return mark._replace(texts=dict(texts)), len(texts)
        case Links(pairs):
            return mark._replace(pairs=tuple(pairs)), len(pairs)
        case Route(cells):
            return mark._replace(cells=tuple(cells)), len(cells)
        case Output(values):
            return mark._replace(values=tuple(values)), len(values)
    return mark, 0


def _merged(frames: list[RecordedFrame], cells: int) -> RecordedFrame:
    """The last of `frames`, with the changes of them all."""
    if len(frames) == 1:
        return frames[0]
    indices = np.concatenate([frame.indices for frame in frames])
    values = np.concatenate([frame.values for frame in frames])
    order, latest = np.arange(len(indices), dtype=np.int32), np.empty(cells, np.int32)
    latest[indices] = order
    final = latest[indices] == order
    return frames[-1]._replace(indices=indices[final], values=values[final])


def _as_ranges(steps: list[int]) -> str:
    starts = [step for step in steps if step - 1 not in steps]
    ends = [step for step in steps if step + 1 not in steps]
    return ", ".join(str(a) if a == b else f"{a}–{b}" for a, b in zip(starts, ends, strict=True))
