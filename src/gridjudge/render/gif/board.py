"""One grid with its marks. Details appear as cells grow large enough to hold them."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image

from gridjudge.grid.geometry import CLOCKWISE
from gridjudge.model.story import Actor, Arrows, Links, Mark, Regions, Route, Tone
from gridjudge.render.gif.canvas import Canvas, Point, moved
from gridjudge.render.palette import LIGHT, Colour, ink_on, mixed
from gridjudge.render.replay import GroupGrid, Panel, Replay

_OUTLINES_FROM, _TILES_FROM, _VALUES_FROM, _LABELS_FROM = 5, 10, 15, 30


class Board:
    """Cells of `size` pixels, the first of which has its top left at `corner`."""

    def __init__(self, canvas: Canvas, corner: Point, size: float) -> None:
        self.canvas, self.corner, self.size = canvas, corner, size

    def centre(self, row: float, column: float) -> Point:
        x, y = self.corner
        return x + (column + 0.5) * self.size, y + (row + 0.5) * self.size

    def paint(self, replay: Replay, panel: Panel) -> None:
        fills, size = replay.fills(panel, LIGHT), self.size
        rows, columns = panel.grid.shape
        if size < _TILES_FROM:
            self.canvas.stretch(Image.fromarray(fills), self.corner, columns * size, rows * size)
        else:
            for row, column in np.ndindex(rows, columns):
                self.tile(row, column, tuple(fills[row, column].tolist()))
        for mark in panel.marks:
            if isinstance(mark, Regions) and size >= _OUTLINES_FROM:
                self.outline(replay.group_grid(mark), replay.tones(mark))
            elif isinstance(mark, Links | Route):
                self.mark(mark)
        if size >= _VALUES_FROM:
            routes = (mark.cells for mark in panel.marks if isinstance(mark, Route))
            crossed = set().union(*routes)
            for row, column in np.ndindex(rows, columns):
                value, fill = panel.grid[row, column].item(), tuple(fills[row, column].tolist())
                label = panel.label((row, column)) if size >= _LABELS_FROM else ""
                ink = mixed(ink_on(fill), fill, 0.6 * (replay.is_blank(value) and not label))
                backing = fill if (row, column) in crossed else None
                self._value(self.centre(row, column), replay.value_text(value), label, ink, backing)
        for mark in panel.marks:
            if isinstance(mark, Arrows | Actor):
                self.mark(mark)
        if panel.wrong is not None:
            for row, column in np.argwhere(panel.wrong).tolist():
                self.flag_wrong(row, column)
        for spot in replay.spots(panel.marks, panel.wrong) if size < _TILES_FROM else ():
            centre, radius = self.centre(spot.row, spot.column), spot.side * size * 0.71 + 8
            self.canvas.circle(centre, radius, LIGHT.background, 4.5)
            self.canvas.circle(centre, radius, LIGHT.hues[spot.tone].line, 2)

    def tile(self, row: int, column: int, fill: Colour) -> None:
        half = 0.5 - max(0.5 / self.size, 0.02)
        corners = self.centre(row - half, column - half), self.centre(row + half, column + half)
        self.canvas.box(*corners, fill, min(self.size * 0.12, 6))

    def _value(
        self, centre: Point, text: str, label: str, ink: Colour, backing: Colour | None
    ) -> None:
        """The `backing` makes a route stop short of what is written."""
        (x, y), size = centre, self.size
        height = min(max(size * 0.36, min(size * 0.6, 13)), size * 1.25 / len(text))
        lines = [(text, y + size * 0.09 * bool(label), height)]
        if label:
            height = min(max(size * 0.2, 10), size * 1.4 / len(label))
            lines.append((label, y - size * 0.24, height))
        for words, at, height in lines if backing else ():
            half = min(self.canvas.measure(words, height) + height * 0.6, size * 0.88) / 2
            self.canvas.box((x - half, at - height * 0.62), (x + half, at + height * 0.62), backing)
        for words, at, height in lines:
            self.canvas.write(words, (x, at), height, ink)

    def outline(self, group_grid: GroupGrid, tones: Sequence[Tone]) -> None:
        """Each line lies just inside its region, so that those of two neighbours both show."""
        rows, columns = group_grid.shape
        padded = np.pad(group_grid, 1, constant_values=-1)
        inner = 0.5 - min(max(self.size * 0.06, 1), 3) / self.size
        for down, right in CLOCKWISE:
            beside = padded[1 + down :, 1 + right :][:rows, :columns]
            for row, column in np.argwhere((group_grid >= 0) & (group_grid != beside)).tolist():
                hue = LIGHT.hues[tones[group_grid[row, column] % len(tones)]]
                top, bottom = sorted((down * inner, down * 0.5)) if down else (-0.5, 0.5)
                left, end = sorted((right * inner, right * 0.5)) if right else (-0.5, 0.5)
                corner = self.centre(row + top, column + left)
                self.canvas.box(corner, self.centre(row + bottom, column + end), hue.line)

    def mark(self, mark: Mark) -> None:
        canvas, size = self.canvas, self.size
        match mark:
            case Links(pairs) if size >= _TILES_FROM:
                for (row, column), (to_row, to_column) in pairs:
                    down, right = to_row - row, to_column - column
                    ends = [self.centre(row + down * at, column + right * at) for at in (0.4, 0.6)]
                    canvas.line(ends, LIGHT.ink, size * 0.07)
            case Arrows(directions) if size >= _TILES_FROM:
                start, end = (0.38, 0.64) if size >= _VALUES_FROM else (-0.25, 0.35)
                for (row, column), (down, right) in directions.items():
                    tail, neck, tip = (
                        self.centre(row + down * at, column + right * at)
                        for at in (start, end - 0.08, end)
                    )
                    canvas.line([tail, neck], LIGHT.ink, max(size * 0.03, 1))
                    canvas.arrowhead(tip, math.atan2(down, right), max(size * 0.15, 5), LIGHT.ink)
            case Route(cells, _, tone) if len(cells) > 1:
                *points, (x, y) = (self.centre(*cell) for cell in cells)
                angle, length = math.atan2(y - points[-1][1], x - points[-1][0]), max(size / 4, 6)
                tip = moved((x, y), angle, -size * 0.36)
                neck = moved(tip, angle, -length * 0.8)
                canvas.line([*points, neck], LIGHT.hues[tone].high, max(size * 0.08, 1))
                canvas.arrowhead(tip, angle, length, LIGHT.hues[tone].line)
            case Actor(cell, symbol, _, tone, heading):
                (x, y), radius, fill = self.centre(*cell), max(size / 3, 4), LIGHT.hues[tone].line
                canvas.disc((x, y), radius + 1, LIGHT.background)
                if heading:
                    angle = math.atan2(*heading)
                    canvas.arrowhead(moved((x, y), angle, radius * 1.55), angle, radius * 1.1, fill)
                canvas.disc((x, y), radius, fill)
                if size >= _VALUES_FROM:
                    canvas.write(symbol, (x, y), radius * 1.1, ink_on(fill))

    def flag_wrong(self, row: int, column: int) -> None:
        """A frame and a crossed badge, so that a wrong cell does not depend on seeing red."""
        (x, y), size, red = self.centre(row, column), self.size, LIGHT.hues[Tone.RED].line
        half = max(size / 2, 2.5)
        corners = (x - half, y - half), (x + half, y + half)
        self.canvas.box(*corners, None, size * 0.12, red, max(size * 0.06, 1))
        if size >= _VALUES_FROM:
            radius = max(size * 0.13, 4)
            x, y, arm = x + half - radius, y - half + radius, radius * 0.45
            self.canvas.disc((x, y), radius, red)
            for rise in (-arm, arm):
                ends = (x - arm, y - rise), (x + arm, y + rise)
                self.canvas.line(ends, LIGHT.background, radius / 4)
