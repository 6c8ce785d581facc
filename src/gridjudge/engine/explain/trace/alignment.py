"""Pairing a program's snapshots with the steps of the right run.

A program shows more than one snapshot a step: copies, half-finished steps, other arrays. So a
step counts as right if its grid turns up at all, in order. Only where it never does is a snapshot
picked as the attempt at that step, and only one that resembles it. Values below zero count as zero
here, because many right programs never clamp them.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from gridjudge.engine.explain.trace.snapshots import (
    Series,
    Snapshot,
    Write,
    differences,
    distance,
    rowwise,
)
from gridjudge.grid.geometry import Cell, sides

_MAX_PERIOD = 4
_PERIOD_SAMPLE = 16


class Alignment(NamedTuple):
    series: Series
    # For each step that the program showed, which of the series' snapshots it is.
    places: dict[int, int]
    agreed: int  # How many of those are right.
    wrong_step: int | None = None
    error: float = 0  # How far the snapshot of that step is from the right grid.
    catches_up: bool = False  # Whether that step's right grid came after the wrong one.
    cut_short: bool = False

    def snapshot(self, step: int) -> Snapshot:
        return self.series.snapshots[self.places[step]]

    def score(self) -> tuple[int, int, bool, float, bool]:
        """Higher for the series that is more likely to be the grid itself."""
        attempted = self.wrong_step is not None
        last = max(self.places, default=0) if self.wrong_step is None else self.wrong_step - 1
        return last, 0 in self.places, attempted, -self.error, bool(self.series.variable)

    def is_finer_than(self, outer: "Alignment") -> bool:
        """Whether this, from a loop within that of `outer`, is clearly the loop over the steps."""
        if outer.catches_up:
            return False
        if self.agreed != outer.agreed:
            return self.agreed > outer.agreed
        if self.wrong_step is None:
            return False
        return outer.wrong_step is None or 2 * self.error < outer.error


class Divergence(NamedTuple):
    """`cells` starts with the one that went wrong first, which `line` of the source wrote."""

    step: int
    cells: list[Cell]
    line: int | None
    only_negative: bool = False


class Aligner:
    def __init__(self, right: Sequence[Snapshot]) -> None:
        self.right = right
        self.clamp = rowwise(lambda row: row if min(row) >= 0 else tuple(max(v, 0) for v in row))
        self._expected = list(map(self.clamp, right))
        self._step_of = {snapshot: step for step, snapshot in enumerate(self._expected)}

    def align(self, series: Series, *, cut_short: bool, whole_steps: bool = False) -> Alignment:
        """If the program was `cut_short`, its last snapshot may be an unfinished step. With
        `whole_steps`, the snapshots are known not to come from the middle of a step.
        """
        snapshots = list(map(self.clamp, series.snapshots))
        period = _period(snapshots)
        found: dict[Snapshot, list[int]] = {}
        for place, snapshot in enumerate(snapshots):
            found.setdefault(snapshot, []).append(place)
        places = {0: found[self._expected[0]][0]} if self._expected[0] in found else {}
        at, step = places.get(0, 0), 1
        while step < len(self._expected):
            where = found.get(self._expected[step], [])
            match = next(iter(where[bisect_left(where, at) :]), None)
            end = len(snapshots) if match is None else match
            before = self._expected[step - 1]
            differing = (p for p in range(at + bool(places), end) if snapshots[p] != before)
            changed = list(islice(differing, _MAX_PERIOD))
            attempt = self._attempt(snapshots, changed, step, period) if changed else None
            if match is not None and (
                attempt is None
                or period > 1
                or not self._is_wrong_step(snapshots[attempt], step, whole_steps)
            ):
                at = places[step] = match
                step += 1
            elif changed and (later := self._later_step(snapshots[attempt or changed[0]], step)):
                step = later
            elif attempt is None or (
                cut_short
                and attempt == len(snapshots) - 1
                and self._is_half_finished(snapshots[attempt], step)
            ):
                break
            else:
                rest = range(attempt, len(snapshots), period)
                shown = places | dict(zip(range(step, len(self._expected)), rest, strict=False))
                error = distance(snapshots[attempt], self._expected[step])
                return Alignment(series, shown, len(places), step, error, match is not None)
        return Alignment(series, places, len(places), cut_short=cut_short)

    def _is_wrong_step(self, snapshot: Snapshot, step: int, whole_steps: bool) -> bool:
        """Whether `snapshot` is a wrong step, although the right grid turns up after it. A program
        that changes cells too slowly shows only values between the old and the new.
        """
        before, after = self._expected[step - 1], self._expected[step]
        lags = all(
            min(before[r][c], after[r][c]) <= snapshot[r][c] <= max(before[r][c], after[r][c])
            for r, c in differences(snapshot, after)
        )
        return (whole_steps or lags) and not self._is_half_finished(snapshot, step)

    def _attempt(
        self, snapshots: list[Snapshot], changed: list[int], step: int, period: int
    ) -> int | None:
        """The attempt at this step: one of `changed`, or a later snapshot that completes it."""
        before, after = self._expected[step - 1], self._expected[step]
        total = sum(map(sum, after))
        allowed = max(2 * distance(before, after) + 2, total / 4)
        near = [
            place
            for place in changed
            if distance(snapshots[place], after) <= allowed
            and not _is_visited_array(snapshots[place], before, after)
        ]
        if not near:
            return None
        candidates = [place for place in near if place < near[0] + period]
        chosen = min(candidates, key=lambda place: distance(snapshots[place], after))
        # Half-finished steps lead up to the attempt, for as long as no cell changes twice.
        while chosen + 1 < len(snapshots) and self._is_half_finished(snapshots[chosen], step):
            moved = differences(snapshots[chosen], snapshots[chosen + 1])
            if any(snapshots[chosen][r][c] != before[r][c] or before[r][c] == after[r][c]
                   for r, c in moved):  # fmt: skip
                break
            chosen += 1
        return chosen

    def _later_step(self, snapshot: Snapshot, step: int) -> int | None:
        """The later step that `snapshot` shows, if it does. A blank grid could be anything."""
        later = self._step_of.get(snapshot, 0)
        return later if later > step and any(map(any, snapshot)) else None

    def _is_half_finished(self, snapshot: Snapshot, step: int) -> bool:
        before, after = self._expected[step - 1], self._expected[step]
        return all(snapshot[r][c] == before[r][c] for r, c in differences(snapshot, after))

    def divergence(self, alignment: Alignment, *, answer_is_wrong: bool) -> Divergence | None:
        """Where the program leaves the right run. Values below zero are blamed only for a wrong
        answer, and not if they were seen to do no harm before something else went wrong.
        """
        step = alignment.wrong_step
        earlier = (s for s in alignment.places if 0 < s < (step or len(self.right)))
        negative = next((s for s in earlier if self._below_zero(alignment, s)), None)
        if answer_is_wrong and negative and not self._is_harmless(alignment, negative):
            cells = self._below_zero(alignment, negative)
            return self._locate(alignment, negative, cells)._replace(only_negative=True)
        if step is None:
            return None
        cells = differences(self.clamp(alignment.snapshot(step)), self._expected[step])
        return self._locate(alignment, step, cells)

    def _below_zero(self, alignment: Alignment, step: int) -> list[Cell]:
        """The cells that should have come down to zero in this step, and went below it."""
        snapshot, before, after = alignment.snapshot(step), self.right[step - 1], self.right[step]
        return [(r, c) for r, c in differences(before, after) if snapshot[r][c] < after[r][c] == 0]

    def _is_harmless(self, alignment: Alignment, negative: int) -> bool:
        """Whether a right step after `negative` left a cell above zero beside a negative one."""
        rows, columns = len(self.right[0]), len(self.right[0][0])
        return any(
            0 <= r < rows and 0 <= c < columns and alignment.snapshot(step - 1)[r][c] < 0
            for step in range(negative + 1, alignment.wrong_step or 0)
            if step in alignment.places and step - 1 in alignment.places
            for row, column in differences(self.right[step - 1], self.right[step])
            if self.right[step][row][column] > 0
            for r, c in sides((row, column))
        )

    def _locate(self, alignment: Alignment, step: int, cells: list[Cell]) -> Divergence:
        """Finds which of the wrong `cells` was written first, and by which line."""
        first = alignment.places.get(step - 1, -1) + 1
        logs = alignment.series.writes[first : alignment.places[step] + 1]
        before, after = self.right[step - 1], self.right[step]
        faulty = {
            (r, c): _faulty_write(writes, before[r][c], after[r][c])
            for r, c in cells
            if (writes := [write for log in logs for write in log.get((r, c), ())])
        }
        if not faulty:
            return Divergence(step, cells, None)
        cell = min(faulty, key=faulty.__getitem__)
        return Divergence(step, [cell, *(c for c in cells if c != cell)], faulty[cell].line)


def _faulty_write(writes: list[Write], before: float, after: float) -> Write:
    """The write that made the final value; but if that only clamped, the one that overshot."""
    final = next(w for at, w in enumerate(writes) if len({x.value for x in writes[at:]}) == 1)
    earlier = writes[: writes.index(final)]
    if earlier and final.value == 0 and earlier[-1].value < min(before, after, 0):
        return earlier[-1]
    return final


def _is_visited_array(snapshot: Snapshot, before: Snapshot, after: Snapshot) -> bool:
    """Whether `snapshot` looks like a visited array rather than an attempt at the grid `after`."""
    values = {value for row in set(snapshot) for value in row}
    if not values <= {0, 1} or max(map(max, before)) <= 1:
        return False
    flags = [tuple(tuple(int(v > 0) for v in row) for row in grid) for grid in (before, after)]
    return snapshot in flags or max(map(max, after)) > 2


def _period(snapshots: list[Snapshot]) -> int:
    """How many arrays take turns in `snapshots`: each resembles itself more than the others."""
    sample = snapshots[:_PERIOD_SAMPLE]

    def mean_distance(period: int) -> float:
        gaps = [distance(*pair) for at in range(period) for pair in pairwise(sample[at::period])]
        return sum(gaps) / len(gaps)

    return min(range(1, min(_MAX_PERIOD, len(sample) // 2) + 1), key=mean_distance, default=1)
