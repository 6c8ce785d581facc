"""Everything that a renderer draws: the right run, and the learner's beside it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.problem.grid_problem import GridProblem
from gridjudge.problem.story import Mark, Regions
from gridjudge.replay.comparison import Comparison
from gridjudge.replay.findings import Findings, excerpt, findings, spelled
from gridjudge.replay.palette import LEVELS, LIGHT_TINT, REGION_TONES, TINT, Theme
from gridjudge.replay.recording import Recording, Reel, flat, record
from gridjudge.replay.sheets import Sheet
from gridjudge.text import Text

RIGHT_RUN = Text("Right run", "정답")
DIFFERS = Text("differs from the right run", "정답과 다른 칸")
NO_GRID = Text("No grid for this step", "이 단계의 격자가 없습니다")
ANSWER_AT_END = Text("Its answer is at the last step", "출력한 답은 마지막 단계에 있습니다")

# Past this spread, values are shaded by their logarithm.
_LINEAR_SPREAD = 120

Numbers = NDArray[np.int32] | NDArray[np.float64]
Owners = NDArray[np.int32]


class Panel(NamedTuple):
    """One grid to draw. `wrong` flags the cells that differ from the right run."""

    grid: Numbers
    marks: Sequence[Mark]
    wrong: NDArray[np.bool_] | None = None


class Key(NamedTuple):
    """An entry of the legend: a tile's value, or the two ends of the shaded ones."""

    values: list[int]
    meaning: Text


class Show:
    def __init__(
        self, problem: GridProblem, recording: Recording, comparison: Comparison | None = None
    ) -> None:
        self.problem, self.story = problem, problem.story
        self.recording, self.comparison = recording, comparison
        self.rows, self.columns, self.shots = recording.rows, recording.columns, recording.shots
        self._reel = Reel(recording)
        self._owners: dict[int, Owners] = {}

    @staticmethod
    def of(
        problem: GridProblem,
        case: Case,
        comparison: Comparison | None,
        window: range,
        *,
        whole: bool = False,
    ) -> "Show":
        """`case` must have been admitted."""
        divergence = comparison and comparison.divergence
        pinned = range(divergence.step - 2, divergence.step + 3) if divergence else ()
        recording = record(problem.story, case, window, pinned, whole=whole)
        return Show(problem, recording, comparison)

    def thinned(self, factor: int) -> "Show":
        return Show(self.problem, self.recording.thinned(factor), self.comparison)

    @cached_property
    def findings(self) -> Findings | None:
        return self.comparison and findings(self.comparison, self.story.comparable)

    @cached_property
    def has_yours(self) -> bool:
        """Whether there is a second panel."""
        return any(self.your_sheet(position) for position in range(len(self.shots)))

    @property
    def program_name(self) -> str:
        name = self.comparison.program.source.name if self.comparison else ""
        return excerpt(name.replace("\n", " ").encode(errors="replace"))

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

    def your_sheet(self, position: int) -> Sheet | None:
        if not self.comparison:
            return None
        is_end = position == len(self.shots) - 1 and self.recording.reaches_end
        answer = self.comparison.answer_grid if is_end else None
        return answer or self.comparison.grids.get(self.shots[position].step)

    def right_panel(self, position: int) -> Panel:
        """Its grid is valid until the next panel is asked for."""
        return Panel(self._reel.grid_at(position), self.shots[position].marks)

    def your_panel(self, position: int) -> Panel | None:
        if not self.comparison or not (sheet := self.your_sheet(position)):
            return None
        yours, right = np.array(sheet, dtype=np.float64), self._reel.grid_at(position)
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
    def values(self) -> NDArray[np.int32]:
        """The different values that the right run shows, in order."""
        changes = (shot.values for shot in self.shots[1:])
        return np.unique(np.concatenate([Reel(self.recording).grid_at(0).ravel(), *changes]))

    @cached_property
    def span(self) -> tuple[int, int] | None:
        """The least and the greatest value that is shaded, if any is."""
        shaded = self.values[~np.isin(self.values, list(self.story.tiles))]
        return (int(shaded[0]), int(shaded[-1])) if len(shaded) else None

    @cached_property
    def keys(self) -> list[Key]:
        shades = [Key(sorted(set(self.span)), self.story.quantity)] if self.span else []
        tiles = self.story.tiles.items()
        return shades + [Key([v], tile.meaning) for v, tile in tiles if v in self.values]

    @cached_property
    def thresholds(self) -> list[float]:
        """A value's level of shade is the number of these that it reaches."""
        low, high = self.span or (0, 0)
        shares = (np.arange(LEVELS - 1) + 0.5) / (LEVELS - 1)
        if high - low > _LINEAR_SPREAD:
            return [float(low - 1 + (high - low + 1) ** share) for share in shares]
        return [float(low + (high - low or 1) * share) for share in shares]

    def owners(self, mark: Regions) -> Owners:
        """For each cell, the number of its group, or -1."""
        if id(mark) not in self._owners:
            if len(self._owners) > 8:
                self._owners.clear()
            owners = np.full(self.rows * self.columns, -1, dtype=np.int32)
            indices = flat(list(chain.from_iterable(mark.groups)), self.columns)
            owners[indices] = np.repeat(range(len(mark.groups)), list(map(len, mark.groups)))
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
                tones = [mark.tone] if mark.tone else REGION_TONES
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
