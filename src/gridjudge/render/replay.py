"""Everything that a renderer draws: the right run, and the learner's beside it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridjudge.engine.explain.trace.comparison import Comparison
from gridjudge.engine.explain.trace.snapshots import Snapshot
from gridjudge.engine.explain.trace.summary import Summary, spelled, summarise
from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.simulation import Simulation
from gridjudge.model.story import Actor, Mark, Regions, Tone
from gridjudge.quoting import clip
from gridjudge.render.palette import LEVELS, LIGHT_TINT, REGION_TONES, TINT, Theme
from gridjudge.render.recording import Recording, Reel, members, record
from gridjudge.text import Text

RIGHT_RUN = Text("Right run", "정답")
DIFFERS = Text("differs from the right run", "정답과 다른 칸")
NO_GRID = Text("No grid for this step", "이 단계의 격자가 없습니다")
ANSWER_AT_END = Text("Its answer is at the last step", "출력한 답은 마지막 단계에 있습니다")

# Values that differ by less than this are not shaded as opposites.
_MIN_SPREAD = 3
_SAMPLED_VALUES = 50_000

Numbers = NDArray[np.int32] | NDArray[np.float64]
Owners = NDArray[np.int32]


class Panel(NamedTuple):
    """One grid to draw. `wrong` flags the cells that differ from the right run."""

    grid: Numbers
    marks: Sequence[Mark]
    wrong: NDArray[np.bool_] | None = None


class Key(NamedTuple):
    """An entry of the legend: a value, or the two ends of a range of them."""

    values: list[int]
    meaning: Text


class Replay:
    def __init__(
        self, problem: Simulation, recording: Recording, comparison: Comparison | None = None
    ) -> None:
        self.problem, self.story = problem, problem.story
        self.recording, self.comparison = recording, comparison
        self.rows, self.columns, self.shots = recording.rows, recording.columns, recording.shots
        self._reel = Reel(recording)
        self._owners: dict[int, Owners] = {}

    @staticmethod
    def of(
        problem: Simulation,
        case: Case,
        comparison: Comparison | None,
        window: range,
        *,
        whole: bool = False,
    ) -> "Replay":
        """`case` must have been admitted."""
        divergence = comparison and comparison.divergence
        pinned = range(divergence.step - 2, divergence.step + 3) if divergence else ()
        recording = record(problem.story, case, window, pinned, whole=whole)
        return Replay(problem, recording, comparison)

    def thinned(self, factor: int) -> "Replay":
        return Replay(self.problem, self.recording.thinned(factor), self.comparison)

    @cached_property
    def summary(self) -> Summary | None:
        return self.comparison and summarise(self.comparison, self.story.comparable)

    @cached_property
    def has_yours(self) -> bool:
        """Whether there is a second panel."""
        return any(self.your_snapshot(position) for position in range(len(self.shots)))

    @property
    def program_name(self) -> str:
        name = Path(self.comparison.program.source.name).name if self.comparison else ""
        return clip(name.replace("\n", " "), 160)

    @property
    def why_no_grid(self) -> Text:
        return NO_GRID if self.story.comparable else ANSWER_AT_END

    @cached_property
    def first_difference(self) -> int | None:
        """The position of the shot at which the two panels first differ."""
        if self.comparison and (divergence := self.comparison.divergence):
            position = self.recording.position(divergence.step)
            return position if self.shots[position].step == divergence.step else None
        if self.comparison and self.comparison.differing_cells:
            return len(self.shots) - 1 if self.recording.reaches_end else None
        return None

    @cached_property
    def first_wrong_cell(self) -> Cell | None:
        if not self.comparison:
            return None
        divergence = self.comparison.divergence
        return next(iter(divergence.cells if divergence else self.comparison.differing_cells), None)

    def your_snapshot(self, position: int) -> Snapshot | None:
        if not self.comparison:
            return None
        is_end = position == len(self.shots) - 1 and self.recording.reaches_end
        answer = self.comparison.answer_grid if is_end else None
        return answer or self.comparison.grids.get(self.shots[position].step)

    def right_panel(self, position: int) -> Panel:
        """Its grid is valid until the next panel is asked for."""
        return Panel(self._reel.grid_at(position), self.shots[position].marks)

    def your_panel(self, position: int) -> Panel | None:
        if not self.comparison or not (snapshot := self.your_snapshot(position)):
            return None
        yours, right = np.array(snapshot, dtype=np.float64), self._reel.grid_at(position)
        wrong, divergence = yours != right, self.comparison.divergence
        is_blamed = divergence and divergence.only_negative
        if self.story.comparable and not (
            divergence and is_blamed and self.shots[position].step >= divergence.step
        ):
            wrong = np.maximum(yours, 0) != np.maximum(right, 0)
        return Panel(yours, (), wrong)

    def marks(self) -> Iterator[Mark]:
        """Each mark of the run, once."""
        return iter({id(mark): mark for shot in self.shots for mark in shot.marks}.values())

    # How values look.

    def spell(self, value: float) -> str:
        tile = self.story.tiles.get(value)  # type: ignore[call-overload]
        return spelled(value) if tile is None or tile.symbol is None else str(tile.symbol)

    @cached_property
    def _values(self) -> NDArray[np.int32]:
        """The first grid's values, and each that a cell takes later."""
        changes = (shot.values for shot in self.shots[1:])
        return np.concatenate([Reel(self.recording).grid_at(0).ravel(), *changes])

    @cached_property
    def _shaded(self) -> NDArray[np.int32]:
        return self._values[~np.isin(self._values, list(self.story.tiles))]

    @cached_property
    def span(self) -> tuple[int, int] | None:
        """The least and the greatest value that is shaded, if any is."""
        return (int(self._shaded.min()), int(self._shaded.max())) if len(self._shaded) else None

    @cached_property
    def keys(self) -> list[Key]:
        """Tiles that share a meaning share an entry. One that an actor stands for has none."""
        values = {self.story.quantity: list(self.span)} if self.span else {}
        for value, tile in self.story.tiles.items():
            if value in self._values:
                values.setdefault(tile.meaning, []).append(value)
        actors = {mark.meaning for mark in self.marks() if isinstance(mark, Actor)}
        return [Key(sorted({min(v), max(v)}), m) for m, v in values.items() if m not in actors]

    @cached_property
    def thresholds(self) -> list[float]:
        """A value's level of shade is the number of these that it reaches.

        It follows rank as well as size, or one towering value would leave the rest all alike.
        """
        low, high = self.span or (0, 0)
        sample = self._shaded[:: len(self._shaded) // _SAMPLED_VALUES + 1]
        values, counts = np.unique(np.append(sample, [low, high]), return_counts=True)
        ranks = (counts.cumsum() - counts / 2) / counts.sum()
        depths = (ranks + (values - low) / max(high - low, _MIN_SPREAD)) / 2
        steps = (np.arange(LEVELS - 1) + 0.5) / (LEVELS - 1)
        return list(map(float, np.interp(steps, depths, values, right=high + 1)))

    def tones(self, mark: Regions) -> Sequence[Tone]:
        """What the groups take in turn."""
        return [mark.tone] if mark.tone else self.region_tones

    @cached_property
    def region_tones(self) -> list[Tone]:
        """The story's own comes first, so that a single region keeps the colour of its values."""
        return sorted(REGION_TONES, key=lambda tone: tone is not self.story.tone)

    def owners(self, mark: Regions) -> Owners:
        """For each cell, the number of its group, or -1."""
        if id(mark) not in self._owners:
            if len(self._owners) > 8:
                self._owners.clear()
            owners = np.full(self.rows * self.columns, -1, dtype=np.int32)
            indices, groups = members(mark, self.columns)
            owners[indices] = groups
            self._owners[id(mark)] = owners.reshape(self.rows, self.columns)
        return self._owners[id(mark)]

    def fills(
        self, panel: Panel, theme: Theme, part: tuple[slice, slice] = np.s_[:, :]
    ) -> NDArray[np.uint8]:
        """The colour of each cell in `part` of the panel."""
        grid, hues = panel.grid[part], theme.hues
        levels = np.searchsorted(self.thresholds, grid, side="right")
        fills = np.array(hues[self.story.tone].ramp(), dtype=np.float32)[levels]
        is_tile = np.zeros(grid.shape, dtype=bool)
        for value, tile in self.story.tiles.items():
            fills[grid == value] = hues[tile.tone].tile
            is_tile |= grid == value
        for mark in panel.marks:
            if isinstance(mark, Regions):
                owners = self.owners(mark)[part]
                tones = self.tones(mark)
                tinted = (owners >= 0) & is_tile
                deep = np.array([hues[tone].high for tone in tones])
                share = TINT if mark.tone else LIGHT_TINT
                fills[tinted] += (deep[owners[tinted] % len(tones)] - fills[tinted]) * share
                shaded = (owners >= 0) & ~tinted
                ramps = np.array([hues[tone].ramp() for tone in tones])
                fills[shaded] = ramps[owners[shaded] % len(tones), levels[shaded]]
        return fills.round().astype(np.uint8)


def moves(cells: Sequence[Cell]) -> Iterator[tuple[Cell, Cell]]:
    """A route as single moves to one of the eight neighbours."""
    for (row, column), (end_row, end_column) in pairwise(cells):
        while (row, column) != (end_row, end_column):
            here = row, column
            row += (end_row > row) - (end_row < row)
            column += (end_column > column) - (end_column < column)
            yield here, (row, column)
