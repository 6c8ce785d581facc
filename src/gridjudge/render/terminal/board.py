"""One grid in characters, at several levels of detail."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from rich.color import Color
from rich.style import Style
from rich.text import Text as Line

from gridjudge.grid.geometry import Cell, Direction
from gridjudge.model.story import Actor, Arrows, Labels, Links, Mark, Regions, Route, Tone
from gridjudge.render.palette import Colour, Theme, ink_on
from gridjudge.render.replay import GroupGrid, Panel, Replay

ARROWS: dict[Direction, str] = dict(
    zip([(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)], "↖↑↗←·→↙↓↘", strict=True)
)
SEVERAL_ARROWS = "*"
WRONG, LINK_ACROSS, LINK_DOWN = "!", "═", "║"
# By which of its arms a corner has: 1 up, 2 right, 4 down, 8 left.
_CORNERS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
_MAX_LABEL_WIDTH = 9


class Detail(IntEnum):
    OVERVIEW = 0  # The whole grid in colour alone, two rows a line.
    VALUES = 1  # A line a row.
    LABELS = 2  # The same, with each label after its value.
    MARKS = 3  # With room between the cells for outlines, links and routes.


class Area(NamedTuple):
    """The rows and columns in view."""

    rows: range
    columns: range


@cache
def style(ink: Colour | None, fill: Colour | None = None, bold: bool = False) -> Style:
    color, bgcolor = (colour and Color.from_rgb(*colour) for colour in (ink, fill))
    return Style(color=color, bgcolor=bgcolor, bold=bold)


class Board:
    """Draws the panels of one replay, all with cells of one size."""

    def __init__(self, replay: Replay, theme: Theme) -> None:
        self.replay, self.theme = replay, theme
        marks = list(replay.marks())
        values = [*(replay.value_range or ()), *replay.story.tiles]
        if replay.comparison and replay.has_yours:
            snapshots = [*replay.comparison.grids.values(), replay.comparison.answer_grid or ()]
            values += {value for row in set().union(*snapshots) for value in row}
        widths = [len(replay.value_text(value)) for value in values]
        widths += [len(mark.symbol) for mark in marks if isinstance(mark, Actor)]
        has_glyphs = replay.has_yours or any(isinstance(m, Arrows | Actor | Route) for m in marks)
        labels = [max(map(len, m.texts.values()), default=0) for m in marks if type(m) is Labels]
        self._value_width = max(widths, default=1)
        self._glyph_width = int(has_glyphs)
        self._label_width = min(max(labels, default=0), _MAX_LABEL_WIDTH)
        self._margin = len(str(replay.rows)) + 1
        self.details = [d for d in Detail if d is not Detail.LABELS or self._label_width]

    @staticmethod
    def visible(marks: Sequence[Mark], detail: Detail) -> list[Mark]:
        """Those of `marks` that are drawn at this level of detail."""
        least = {Arrows: Detail.VALUES, Labels: Detail.LABELS, Links: Detail.MARKS}
        return [mark for mark in marks if detail >= least.get(type(mark), Detail.OVERVIEW)]

    def cell_size(self, detail: Detail) -> tuple[int, int]:
        """The lines and characters from one cell to the next."""
        if detail is not Detail.MARKS:
            label = self._label_width + 2 if detail is Detail.LABELS else self._glyph_width
            return 1, self._value_width + 1 + label
        return 2 + bool(self._label_width), max(self._value_width + 2, self._label_width) + 1

    def capacity(self, detail: Detail, height: int, width: int) -> tuple[int, int]:
        """How many rows and columns fit in this room."""
        if detail is Detail.OVERVIEW:
            return self.replay.rows, self.replay.columns
        lines, characters = self.cell_size(detail)
        edge = int(detail is Detail.MARKS)
        rows, columns = (height - 1 - edge) // lines, (width - self._margin - edge) // characters
        return min(max(rows, 1), self.replay.rows), min(max(columns, 1), self.replay.columns)

    def overview(self, panel: Panel, height: int, width: int) -> list[Line]:
        rows, columns = panel.grid.shape
        every = max(-(-rows // (2 * max(height, 1))), -(-columns // max(width, 1)))
        fills = self.replay.fills(panel, self.theme, np.s_[::every, ::every])
        spots = self.replay.spots(panel.marks, panel.wrong)
        places = [(int(spot.row) // every, int(spot.column) // every) for spot in spots]
        # Where a dot stands for many cells, a frame sets it off from its neighbours.
        for row, column in places if every > 1 else ():
            fills[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2] = self.theme.ink
        for place, spot in zip(places, spots, strict=True):
            fills[place] = self.theme.hues[spot.tone].line
        for mark in panel.marks:
            if isinstance(mark, Route | Actor):
                for row, column in mark.cells if isinstance(mark, Route) else [mark.cell]:
                    if 0 <= row < rows and 0 <= column < columns:
                        fills[row // every, column // every] = self.theme.hues[mark.tone].line
            elif isinstance(mark, Regions) and mark.tone:
                down, across = np.nonzero(self.replay.group_grid(mark) >= 0)
                if len(down) <= 2 * (rows + columns):  # So thin that sampling might miss it.
                    fills[down // every, across // every] = self.theme.hues[mark.tone].line
        if panel.wrong is not None:
            down, across = np.nonzero(panel.wrong)
            fills[down // every, across // every] = self.theme.hues[Tone.RED].line
        pixels: list[list[Colour | None]] = [list(map(tuple, row)) for row in fills.tolist()]
        pixels.append([None] * len(pixels[0]))
        pairs = (zip(*two, strict=True) for two in zip(pixels[::2], pixels[1::2], strict=False))
        return [Line.assemble(*(("▀", style(top, low)) for top, low in line)) for line in pairs]

    def lines(self, panel: Panel, area: Area, detail: Detail) -> list[Line]:
        drawing = _Drawing(self.replay, self.theme, panel, area)
        _, pitch = self.cell_size(detail)
        has_gaps, faint = detail is Detail.MARKS, style(self.theme.faint)
        # How far into its cell a value ends.
        end = (pitch - 1 + self._value_width) // 2 if has_gaps else self._value_width + 1

        def numbered(row: int | None, pieces: list[tuple[str, Style]]) -> Line:
            number = "" if row is None else f"{row + 1} "
            return Line.assemble((number.rjust(self._margin), faint), *pieces)

        lines = [numbered(None, [(_column_numbers(area.columns, pitch, end + has_gaps), faint)])]
        if not has_gaps:
            for row in area.rows:
                pieces = []
                for column in area.columns:
                    text, text_style = drawing.value((row, column), end)
                    pieces.append((text[:pitch], text_style))
                    if detail is Detail.LABELS:
                        pieces.append(drawing.label((row, column), self._label_width + 1))
                lines.append(numbered(row, pieces))
            return lines
        for row in area.rows:
            lines.append(numbered(None, drawing.edge_above(row, pitch - 1)))
            if self._label_width:
                labels = [drawing.label((row, column), pitch - 1) for column in area.columns]
                lines.append(numbered(None, drawing.with_gaps(row, labels, has_marks=False)))
            cells = [drawing.value((row, column), end, in_gaps=True) for column in area.columns]
            padded = [(text.ljust(pitch - 1), text_style) for text, text_style in cells]
            lines.append(numbered(row, drawing.with_gaps(row, padded, has_marks=True)))
        return [*lines, numbered(None, drawing.edge_above(area.rows.stop, pitch - 1))]


def _column_numbers(columns: range, pitch: int, end: int) -> str:
    """The first number ends at `end`, and each column is `pitch` characters further on."""
    every = 1 if len(str(columns.stop)) < pitch else 5
    text = ""
    for at, column in enumerate(columns):
        if (column + 1) % every == 0:
            text += str(column + 1).rjust(at * pitch + end - len(text))
    return text


class _Drawing:
    """The pieces of one panel: its cells, and the gaps between them."""

    def __init__(self, replay: Replay, theme: Theme, panel: Panel, area: Area) -> None:
        self.replay, self.theme, self.panel, self.area = replay, theme, panel, area
        part = slice(area.rows.start, area.rows.stop), slice(area.columns.start, area.columns.stop)
        self.fills = replay.fills(panel, theme, part).tolist()
        self.regions = [(m, replay.group_grid(m)) for m in panel.marks if isinstance(m, Regions)]
        self.actors = {mark.cell: mark for mark in panel.marks if isinstance(mark, Actor)}
        self.arrows = [mark.directions for mark in panel.marks if isinstance(mark, Arrows)]
        self.gaps: dict[tuple[Cell, Cell], tuple[str, Colour]] = {}
        self.route: dict[Cell, Direction] = {}
        for mark in panel.marks:
            if isinstance(mark, Links):
                for first, second in map(sorted, mark.pairs):
                    glyph = LINK_ACROSS if first[0] == second[0] else LINK_DOWN
                    self.gaps[first, second] = glyph, theme.ink
            elif isinstance(mark, Route):
                for here, there in _single_moves(mark.cells):
                    direction = self.route[here] = there[0] - here[0], there[1] - here[1]
                    gap = min(here, there), max(here, there)
                    self.gaps[gap] = ARROWS[direction], theme.hues[mark.tone].line

    def fill(self, cell: Cell) -> Colour | None:
        rows, columns = self.area
        if cell[0] not in rows or cell[1] not in columns:
            return None
        return tuple(self.fills[cell[0] - rows.start][cell[1] - columns.start])

    def value(self, cell: Cell, width: int, *, in_gaps: bool = False) -> tuple[str, Style]:
        """The value in `width` characters, and one more for a glyph."""
        text, fill = self.replay.value_text(self.panel.grid[cell].item()), self.fill(cell)
        ways = {arrows[cell] for arrows in self.arrows if cell in arrows}
        direction = min(ways, default=None)
        if direction is None and cell in self.route and (not in_gaps or all(self.route[cell])):
            direction = self.route[cell]
        if actor := self.actors.get(cell):
            text, fill, direction = actor.symbol, self.theme.hues[actor.tone].line, actor.heading
        glyph = ARROWS[direction] if direction else " "
        if len(ways) > 1 and not actor:
            glyph = SEVERAL_ARROWS
        is_wrong = self.panel.wrong is not None and bool(self.panel.wrong[cell])
        if is_wrong:
            glyph, fill = WRONG, self.theme.hues[Tone.RED].high
        is_faint = not (actor or is_wrong) and self.replay.is_blank(self.panel.grid[cell])
        ink = self.theme.faint if is_faint else fill and ink_on(fill)
        return text.rjust(width) + glyph, style(ink, fill, not is_faint)

    def label(self, cell: Cell, width: int) -> tuple[str, Style]:
        text, fill = self.panel.label(cell), self.fill(cell)
        if len(text) > width:
            text = text[: width - 1] + "…"
        return text.center(width), style(fill and ink_on(fill), fill)

    def with_gaps(
        self, row: int, cells: list[tuple[str, Style]], *, has_marks: bool
    ) -> list[tuple[str, Style]]:
        """`cells`, with the gaps on either side of each."""
        columns = self.area.columns
        gaps = [
            self._gap((row, column - 1), (row, column), "│", has_marks)
            for column in range(columns.start, columns.stop + 1)
        ]
        return [piece for pair in zip(gaps, cells, strict=False) for piece in pair] + gaps[-1:]

    def edge_above(self, row: int, width: int) -> list[tuple[str, Style]]:
        pieces = []
        for column in self.area.columns:
            pair = (row - 1, column), (row, column)
            text, text_style = self._gap(*pair, "─" * width, False)
            mark, mark_style = self._gap(*pair, "─", True)
            half = width // 2
            pieces += [self._corner(row, column), (text[:half], text_style), (mark, mark_style)]
            pieces.append((text[half + 1 :], text_style))
        return [*pieces, self._corner(row, self.area.columns.stop)]

    def _gap(self, first: Cell, second: Cell, line: str, has_marks: bool) -> tuple[str, Style]:
        outline = self._outline(first, second)
        inside = None if outline else self._shared_fill(first, second)
        if has_marks and (first, second) in self.gaps:
            glyph, ink = self.gaps[first, second]
            return glyph, style(ink, inside, True)
        return (line if outline else " " * len(line)), style(outline, inside)

    def _corner(self, row: int, column: int) -> tuple[str, Style]:
        around = [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)]
        arms = [self._outline(around[at], around[(at + 1) % 4]) for at in range(4)]
        shape = sum(1 << at for at, arm in enumerate(arms) if arm)
        inside = None if shape else self._shared_fill(around[0], around[2])
        return _CORNERS[shape], style(next(filter(None, arms), None), inside)

    def _shared_fill(self, first: Cell, second: Cell) -> Colour | None:
        """The gaps inside a region are filled, so that it reads as one shape."""
        is_inside = any(_group_at(group_grid, first) >= 0 for _, group_grid in self.regions)
        return self.fill(first) if is_inside and self.fill(second) else None

    def _outline(self, first: Cell, second: Cell) -> Colour | None:
        for mark, group_grid in reversed(self.regions):
            groups = _group_at(group_grid, first), _group_at(group_grid, second)
            if groups[0] != groups[1]:
                tones = self.replay.tones(mark)
                return self.theme.hues[tones[max(groups) % len(tones)]].line
        return None


def _single_moves(cells: Sequence[Cell]) -> Iterator[tuple[Cell, Cell]]:
    """A route as moves to one of the eight neighbours."""
    for (row, column), (end_row, end_column) in pairwise(cells):
        while (row, column) != (end_row, end_column):
            here = row, column
            row += (end_row > row) - (end_row < row)
            column += (end_column > column) - (end_column < column)
            yield here, (row, column)


def _group_at(group_grid: GroupGrid, cell: Cell) -> int:
    rows, columns = group_grid.shape
    return int(group_grid[cell]) if 0 <= cell[0] < rows and 0 <= cell[1] < columns else -1
