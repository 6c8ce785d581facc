"""Everything that a renderer draws: the right run, and the learner's beside it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridjudge.engine.explain.trace.comparison import Comparison
from gridjudge.engine.explain.trace.findings import format_value
from gridjudge.engine.explain.trace.summary import Summary, summarise
from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.simulation import Simulation
from gridjudge.model.story import Actor, Inset, Labels, Mark, Output, Profile, Regions, Tone
from gridjudge.quoting import clip
from gridjudge.render.palette import LEVELS, LIGHT_TINT, REGION_TONES, TINT, Theme
from gridjudge.render.recording import GridCursor, Recording, flat_indices, record, region_cells
from gridjudge.render.spots import MAX_CELLS, Spot, small_pieces
from gridjudge.run.tracing import Snapshot
from gridjudge.text import Text

RIGHT_RUN = Text("Right run", "정답")
DIFFERS = Text("differs from the right run", "정답과 다른 칸")
NO_GRID = Text("No grid for this step", "이 단계의 격자가 없습니다")
ANSWER_AT_END = Text("Its answer is at the last step", "출력한 답은 마지막 단계에 있습니다")

# Values that differ by less than this are not shaded as opposites.
_MIN_SPREAD = 3
_SAMPLED_VALUES = 50_000

GroupGrid = NDArray[np.int32]
# The marks that are drawn beside the grid, under a title, and have no entry in the legend.
Figure = Profile | Inset


class Panel(NamedTuple):
    """One grid to draw. `wrong` flags the cells that differ from the right run."""

    grid: NDArray[np.int32] | NDArray[np.float64]
    marks: Sequence[Mark] = ()
    wrong: NDArray[np.bool_] | None = None

    @property
    def any_wrong(self) -> bool:
        return self.wrong is not None and bool(self.wrong.any())

    def label(self, cell: Cell) -> str:
        labels = (mark.texts for mark in self.marks if isinstance(mark, Labels))
        return " ".join(texts[cell] for texts in labels if cell in texts)


Panels = list[tuple[str, Panel | None]]
# What stands for an entry in the legend: a row of values, a mark, or None for a wrong cell.
Sample = Panel | Mark | None


class Replay:
    def __init__(
        self, problem: Simulation, recording: Recording, comparison: Comparison | None = None
    ) -> None:
        self.problem, self.story = problem, problem.story
        self.recording, self.comparison = recording, comparison
        self.rows, self.columns, self.frames = recording.rows, recording.columns, recording.frames
        name = Path(comparison.program.source.name).name if comparison else ""
        self.program_name = clip(name.replace("\n", " "), 160)
        self.no_grid_reason = NO_GRID if self.story.tracking else ANSWER_AT_END
        # The story's own comes first, so that a single region keeps the colour of its values.
        self.region_tones = sorted(REGION_TONES, key=lambda tone: tone is not self.story.tone)
        self._cursor = GridCursor(recording)
        self._group_grids: dict[int, GroupGrid] = {}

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
        return self.comparison and summarise(self.comparison)

    @cached_property
    def has_yours(self) -> bool:
        """Whether there is a second panel."""
        return any(self._your_snapshot(position) for position in range(len(self.frames)))

    @cached_property
    def first_difference(self) -> int | None:
        """The position of the frame at which the two panels first differ."""
        if self.comparison and (divergence := self.comparison.divergence):
            return next((at for at, f in enumerate(self.frames) if f.step == divergence.step), None)
        if self.comparison and self.comparison.differing_cells:
            return len(self.frames) - 1 if self.recording.reaches_end else None
        return None

    @cached_property
    def first_wrong_cell(self) -> Cell | None:
        if not self.comparison:
            return None
        divergence = self.comparison.divergence
        return next(iter(divergence.cells if divergence else self.comparison.differing_cells), None)

    def _your_snapshot(self, position: int) -> Snapshot | None:
        if not self.comparison:
            return None
        is_end = position == len(self.frames) - 1 and self.recording.reaches_end
        answer = self.comparison.answer_grid if is_end else None
        return answer or self.comparison.grids.get(self.frames[position].step)

    def right_panel(self, position: int) -> Panel:
        """Its grid is valid until the next panel is asked for."""
        return Panel(self._cursor.grid_at(position), self.frames[position].marks)

    def your_panel(self, position: int) -> Panel | None:
        if not self.comparison or not (snapshot := self._your_snapshot(position)):
            return None
        yours = np.array(snapshot, dtype=np.float64)
        cells = self.comparison.course.wrong_cells.get(self.frames[position].step, ())
        wrong = np.zeros(yours.size, dtype=np.bool_)
        wrong[flat_indices(cells or self.comparison.differing_cells, self.columns)] = True
        return Panel(yours, (), wrong.reshape(yours.shape))

    def panels(self, position: int, language: str) -> Panels:
        """The right run's panel, and the learner's if `has_yours`, each with its title."""
        yours = [(self.program_name, self.your_panel(position))] if self.has_yours else []
        return [(RIGHT_RUN.say(language), self.right_panel(position)), *yours]

    def marks(self) -> Iterator[Mark]:
        """Each mark of the run, once."""
        return iter({id(mark): mark for frame in self.frames for mark in frame.marks}.values())

    def spots(self, marks: Sequence[Mark], wrong: NDArray[np.bool_] | None = None) -> list[Spot]:
        """What to circle where cells are too small to make out."""
        side, spots = max(self.rows, self.columns), []
        for mark in marks:
            if isinstance(mark, Regions):
                spots += small_pieces(zip(mark.groups, cycle(self.tones(mark))), side)
            elif isinstance(mark, Actor):
                spots += small_pieces([([mark.cell], mark.tone)], side)
        if wrong is not None:
            cells = [(row, column) for row, column in np.argwhere(wrong)[: MAX_CELLS + 1].tolist()]
            spots += small_pieces([(cells, Tone.RED)], side)
            # The summary speaks of this one, however many others there are.
            named = self.first_wrong_cell
            if named and wrong[named] and not any(spot.covers(named) for spot in spots):
                spots += small_pieces([([named], Tone.RED)], side)
        return spots

    # How values look.

    def value_text(self, value: float) -> str:
        tile = self.story.tiles.get(value)  # type: ignore[call-overload]
        return format_value(value) if tile is None or tile.symbol is None else str(tile.symbol)

    def is_blank(self, value: float) -> bool:
        """Whether this is the tile for an empty cell, whose value is written faintly."""
        return value == 0 and 0 in self.story.tiles

    @cached_property
    def _values(self) -> NDArray[np.int32]:
        """The first grid's values, and each that a cell takes later."""
        changes = (frame.values for frame in self.frames[1:])
        return np.concatenate([GridCursor(self.recording).grid_at(0).ravel(), *changes])

    @cached_property
    def _shaded(self) -> NDArray[np.int32]:
        return self._values[~np.isin(self._values, list(self.story.tiles))]

    @cached_property
    def value_range(self) -> tuple[int, int] | None:
        """The least and the greatest value that is shaded, if any is."""
        return (int(self._shaded.min()), int(self._shaded.max())) if len(self._shaded) else None

    @cached_property
    def value_samples(self) -> dict[Text, Panel]:
        """The least and the greatest value of each meaning, unless an actor has that meaning."""
        values = {self.story.quantity: list(self.value_range)} if self.value_range else {}
        for value, tile in self.story.tiles.items():
            if value in self._values:
                values.setdefault(tile.meaning, []).append(value)
        actors = {mark.meaning for mark in self.marks() if isinstance(mark, Actor)}
        ends = {m: sorted({min(v), max(v)}) for m, v in values.items() if m not in actors}
        return {meaning: Panel(np.array([row], dtype=np.int32)) for meaning, row in ends.items()}

    def legend(self, marks: Sequence[Mark], *, any_wrong: bool) -> dict[Text, Sample]:
        on_grid = {mark.meaning: mark for mark in marks if not isinstance(mark, Figure | Output)}
        return {**self.value_samples, **on_grid, **({DIFFERS: None} if any_wrong else {})}

    @cached_property
    def thresholds(self) -> list[float]:
        """A value's level of shade is the number of these that it reaches.

        It follows rank as well as size, or one very large value would leave the rest all alike.
        """
        low, high = self.value_range or (0, 0)
        sample = self._shaded[:: len(self._shaded) // _SAMPLED_VALUES + 1]
        values, counts = np.unique(np.append(sample, [low, high]), return_counts=True)
        ranks = (counts.cumsum() - counts / 2) / counts.sum()
        depths = (ranks + (values - low) / max(high - low, _MIN_SPREAD)) / 2
        steps = (np.arange(LEVELS - 1) + 0.5) / (LEVELS - 1)
        return list(map(float, np.interp(steps, depths, values, right=high + 1)))

    def tones(self, mark: Regions) -> Sequence[Tone]:
        """The tones that the groups take in turn."""
        return [mark.tone] if mark.tone else self.region_tones

    def group_grid(self, mark: Regions) -> GroupGrid:
        """For each cell, the number of its group, or -1."""
        if id(mark) not in self._group_grids:
            if len(self._group_grids) > 8:
                self._group_grids.clear()
            group_grid = np.full(self.rows * self.columns, -1, dtype=np.int32)
            indices, groups = region_cells(mark, self.columns)
            group_grid[indices] = groups
            self._group_grids[id(mark)] = group_grid.reshape(self.rows, self.columns)
        return self._group_grids[id(mark)]

    def fills(
        self, panel: Panel, theme: Theme, part: tuple[slice, slice] = np.s_[:, :]
    ) -> NDArray[np.uint8]:
        """The colour of each cell in `part` of the panel."""
        grid, hues = panel.grid[part], theme.hues
        levels = np.searchsorted(self.thresholds, grid, side="right")
        fills = np.array(hues[self.story.tone].ramp(), dtype=np.float32)[levels]
        for value, tile in self.story.tiles.items():
            fills[grid == value] = hues[tile.tone].tile
        for mark in panel.marks:
            if isinstance(mark, Regions):
                groups, tones = self.group_grid(mark)[part], self.tones(mark)
                tinted = (groups >= 0) & np.isin(grid, list(self.story.tiles))
                deep = np.array([hues[tone].high for tone in tones])
                share = TINT if mark.tone else LIGHT_TINT
                fills[tinted] += (deep[groups[tinted] % len(tones)] - fills[tinted]) * share
                shaded = (groups >= 0) & ~tinted
                ramps = np.array([hues[tone].ramp() for tone in tones])
                fills[shaded] = ramps[groups[shaded] % len(tones), levels[shaded]]
        return fills.round().astype(np.uint8)
