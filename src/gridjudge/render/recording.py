"""A run, stored as changes. A run that is too long keeps evenly spaced steps and says so.

Its length is unknown until it ends, so the recorder starts by keeping every step, and doubles
the spacing whenever what it holds outweighs its budget.
"""

import gc
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridjudge.errors import InputError
from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.story import Arrows, Labels, Links, Mark, Regions, Route, Step, Story
from gridjudge.text import Text

# The steps at the start teach the rules, so they are never left out.
OPENING_STEPS = 8

# Weights count marked cells. A run gets the larger budget for as long as it is kept whole; each
# doubling then throws half of the work away, so the later budget is smaller.
_WHOLE_BUDGET, _THINNED_BUDGET = 2_000_000, 600_000
_SHOT_WEIGHT = 150
_BUILT_CELLS_PER_WEIGHT = 40

Indices = NDArray[np.intp]
Values = NDArray[np.int32]


class Shot(NamedTuple):
    """The state after `step`: what changed since the shot before, by index in reading order."""

    step: int
    indices: Indices
    values: Values
    caption: Text
    marks: Sequence[Mark]
    weight: int


class Recording(NamedTuple):
    rows: int
    columns: int
    start: Values  # The first shot's changes apply to this.
    shots: list[Shot]
    pinned: frozenset[int]  # Steps that are kept at any spacing.
    spacing: int = 1
    reaches_end: bool = True

    def thinned(self, factor: int) -> "Recording":
        spacing = self.spacing * factor
        pinned = self.pinned | {self.shots[-1].step}
        shots, _ = _thin(self.shots, spacing, pinned, len(self.start))
        return self._replace(shots=shots, spacing=spacing)

    def position(self, step: int) -> int:
        """Which shot shows this step, or else the nearest."""
        return min(range(len(self.shots)), key=lambda at: abs(self.shots[at].step - step))

    def omission(self) -> Text | None:
        """Which steps were left out, if any were."""
        first, last = self.shots[0].step, self.shots[-1].step
        if len(self.shots) == last - first + 1:
            return None
        extra = _spans(sorted(step for step in self.pinned | {last} if first <= step <= last))
        return Text(
            f"A long run: only steps {extra} and the multiples of {self.spacing:,} are shown. "
            "For the steps in between, use --steps FROM-TO.",
            f"단계가 많아서 {extra}단계와 {self.spacing:,}의 배수인 단계만 보여 줍니다. "
            "그 사이의 단계는 --steps 시작-끝 옵션으로 볼 수 있습니다.",
        )


class Reel:
    """The grid of any shot. Going forwards costs only the changes in between."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._grid, self._applied = recording.start.copy(), 0

    def grid_at(self, position: int) -> Values:
        """Valid until the next call."""
        if position + 1 < self._applied:
            self._grid, self._applied = self._recording.start.copy(), 0
        for shot in self._recording.shots[self._applied : position + 1]:
            self._grid[shot.indices] = shot.values
        self._applied = position + 1
        return self._grid.reshape(self._recording.rows, self._recording.columns)


@contextmanager
def _without_collection() -> Iterator[None]:
    """A large run makes millions of tuples and no cycles; the collector would only rescan them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collection()
def record(
    story: Story, case: Case, window: range, pinned: Iterable[int] = (), *, whole: bool = False
) -> Recording:
    """The steps within `window`: all of them if `whole`, or else as many as the budget allows."""
    camera = _Camera(case)
    kept = frozenset([*range(window.start, window.start + OPENING_STEPS + 1), *pinned])
    shots: list[Shot] = []
    spacing, weight, budget = 1, 0, _WHOLE_BUDGET
    steps, last = story.steps(case), window[-1]
    # Scenes can be had only while they are the latest, so a window's last is taken on sight.
    for number, step in enumerate(islice(steps, window.stop)):
        camera.pending.update(step.changes)
        if number < window.start:
            continue
        if number % spacing and number not in kept and number != last:
            continue
        shots.append(camera.shoot(number, step))
        if number not in kept:
            weight += shots[-1].weight
        if weight > budget and not whole and number != last:
            spacing, budget = spacing * 2, _THINNED_BUDGET
            shots, camera.dropped = _thin(shots, spacing, kept, len(camera.start))
            weight = sum(shot.weight for shot in shots if shot.step not in kept)
    if number < window.start:
        raise InputError(
            Text(
                f"--steps starts at {window.start:,}, but the run ends at step {number:,}.",
                f"--steps 범위가 {window.start:,}단계부터인데 실행은 {number:,}단계에서 끝납니다.",
            )
        )
    if shots[-1].step != number:
        shots.append(camera.shoot(number, step))
    reaches_end = next(steps, None) is None
    return Recording(*case.grid[:2], camera.start, shots, kept, spacing, reaches_end)


def flat(cells: Collection[Cell], columns: int) -> Indices:
    """The cells' indices in reading order."""
    pairs = np.fromiter(chain.from_iterable(cells), np.intp, 2 * len(cells))
    return pairs[0::2] * columns + pairs[1::2]


def members(mark: Regions, columns: int) -> tuple[Indices, Indices]:
    """The cells of all groups, and for each the number of its group."""
    indices = flat(list(chain.from_iterable(mark.groups)), columns)
    sizes = np.fromiter(map(len, mark.groups), np.intp)
    return indices, np.repeat(np.arange(len(sizes)), sizes)


class _Camera:
    """Turns the changes that have piled up, and a step's scene, into a shot."""

    def __init__(self, case: Case) -> None:
        self.start = np.array(case.grid.cells, dtype=np.int32)
        self.pending: dict[Cell, int] = {}
        self.dropped: list[Shot] = []  # Since the last shot that was kept.
        self._columns = case.grid.columns
        self._built = self.start
        # The last scene's marks by identity. Holding the original keeps its id from being reused.
        self._lasting: dict[int, tuple[Mark, Mark]] = {}

    def shoot(self, number: int, step: Step) -> Shot:
        weight = _SHOT_WEIGHT
        if step.whole:
            grid = np.array(step.whole().cells, dtype=np.int32)
            indices = np.flatnonzero(grid != self._built)
            values, self._built = grid[indices], grid
            weight += len(grid) // _BUILT_CELLS_PER_WEIGHT
        else:
            indices = flat(self.pending, self._columns)
            values = np.fromiter(self.pending.values(), np.int32, len(indices))
        self.pending.clear()

        caption, marks = step.scene()
        before, self._lasting = self._lasting, {}
        for mark in marks:
            if id(mark) in before:
                self._lasting[id(mark)] = before[id(mark)]
            else:
                copy, size = _copied(mark)
                self._lasting[id(mark)] = mark, copy
                weight += size
        copies = [copy for _, copy in self._lasting.values()]
        shot = Shot(number, indices, values, caption, copies, weight)
        dropped, self.dropped = self.dropped, []
        return _merged([*dropped, shot], len(self.start))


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
    return mark, 0


def _thin(
    shots: list[Shot], spacing: int, pinned: frozenset[int], cells: int
) -> tuple[list[Shot], list[Shot]]:
    """The shots that stay, and those after the last of them, whose changes are still owed."""
    kept, waiting = [], list[Shot]()
    for shot in shots:
        waiting.append(shot)
        if shot.step % spacing == 0 or shot.step in pinned:
            kept.append(_merged(waiting, cells))
            waiting = []
    return kept, waiting


def _merged(shots: list[Shot], cells: int) -> Shot:
    """The last of `shots`, with the changes of them all."""
    if len(shots) == 1:
        return shots[0]
    indices = np.concatenate([shot.indices for shot in shots])
    values = np.concatenate([shot.values for shot in shots])
    order, latest = np.arange(len(indices), dtype=np.int32), np.empty(cells, np.int32)
    latest[indices] = order
    final = latest[indices] == order
    return shots[-1]._replace(indices=indices[final], values=values[final])


def _spans(steps: list[int]) -> str:
    starts = [step for step in steps if step - 1 not in steps]
    ends = [step for step in steps if step + 1 not in steps]
    return ", ".join(str(a) if a == b else f"{a}–{b}" for a, b in zip(starts, ends, strict=True))
