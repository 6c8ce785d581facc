"""What stands beside and below the grid in a GIF: profiles, insets and the legend."""

from collections.abc import Sequence

import numpy as np

from gridjudge.grid.geometry import RIGHT
from gridjudge.model.story import (
    Actor,
    Arrows,
    Inset,
    Labels,
    Links,
    Mark,
    Profile,
    Regions,
    Route,
    Tone,
)
from gridjudge.render.gif.board import Board
from gridjudge.render.gif.canvas import Canvas, Point
from gridjudge.render.palette import LIGHT, ink_on
from gridjudge.render.replay import DIFFERS, Key, Panel, Replay
from gridjudge.text import Text

LEGEND_LINE = 26
PROFILE_HEIGHT, INSET_LINE, TITLE_HEIGHT = 170, 34, 26

_SAMPLE, _SMALL_PRINT = 20, 13

# What a legend's entry shows; None stands for a wrong cell.
Sample = Key | Mark | None


def height_of(mark: Profile | Inset) -> int:
    body = PROFILE_HEIGHT if isinstance(mark, Profile) else INSET_LINE * len(mark.rows) + 8
    return TITLE_HEIGHT + body


def draw_aside(
    canvas: Canvas, mark: Profile | Inset, corner: Point, width: float, language: str
) -> None:
    x, y = corner
    canvas.write(mark.meaning.say(language), (x + width / 2, y + 10), _SMALL_PRINT, LIGHT.faint)
    if isinstance(mark, Profile):
        _profile(canvas, mark, (x, y + TITLE_HEIGHT), width)
    else:
        _inset(canvas, mark, (x, y + TITLE_HEIGHT), width)


def _profile(canvas: Canvas, profile: Profile, corner: Point, width: float) -> None:
    heights, base = profile.heights, min(profile.heights) - 1
    across = min(width / len(heights), 48)
    ground = corner[1] + PROFILE_HEIGHT - 22
    unit = min(max(across * 0.6, 12), (PROFILE_HEIGHT - 26) / (max(heights) - base))
    left = corner[0] + (width - across * len(heights)) / 2
    wall, red, orange = (LIGHT.hues[tone] for tone in (Tone.WALL, Tone.RED, Tone.ORANGE))

    def point(column: float, height: float) -> Point:
        return left + column * across, ground - (height - base) * unit

    for column, height in enumerate(heights):
        fill = red.tile if column in profile.faults else wall.ramp()[7]
        canvas.box(point(column, height), point(column + 1 - (across > 8) / across, base), fill)
        middle, _ = point(column + 0.5, base)
        if across >= 14 and unit >= 12:
            canvas.write(str(height), (middle, ground - 7), 11, ink_on(fill))
        if column in profile.faults:
            canvas.write("×", (middle, ground + 11), 17, red.line)
    for start, length, rising in profile.slopes:
        low = heights[start]
        top = point(start + length * rising, low + 1)
        canvas.polygon(
            [point(start, low), point(start + length, low), top], orange.tile, orange.line
        )


def _inset(canvas: Canvas, inset: Inset, corner: Point, width: float) -> None:
    widths = inset_widths(canvas, inset)
    fill, outline = LIGHT.hues[Tone.EMPTY].tile, LIGHT.hues[Tone.EMPTY].high
    for line, row in enumerate(inset.rows):
        x, y = corner[0] + (width - sum(widths)) / 2, corner[1] + line * INSET_LINE
        for text, across in zip(row, widths, strict=False):
            if text:
                canvas.box((x + 1, y + 1), (x + across - 2, y + INSET_LINE - 2), fill, 6, outline)
                canvas.write(text, (x + across / 2, y + INSET_LINE / 2), 14, LIGHT.ink)
            x += across


def inset_widths(canvas: Canvas, inset: Inset) -> list[float]:
    return [
        max(max(canvas.measure(row[at], 14) + 16, INSET_LINE) for row in inset.rows if row[at:])
        for at in range(max(map(len, inset.rows), default=0))
    ]


def legend_lines(
    canvas: Canvas, show: Replay, marks: Sequence[Mark], width: float, language: str
) -> list[list[tuple[Sample, str, float]]]:
    """The legend's entries, each with its words and its distance from the left, line by line."""
    samples: dict[Text, Sample] = {key.meaning: key for key in show.keys}
    samples |= {mark.meaning: mark for mark in marks if not isinstance(mark, Profile | Inset)}
    if show.first_difference is not None:
        samples[DIFFERS] = None
    lines: list[list[tuple[Sample, str, float]]] = [[]]
    x = 0.0
    for meaning, sample in samples.items():
        words = meaning.say(language)
        needed = _sample_width(sample) + 6 + canvas.measure(words, _SMALL_PRINT)
        if x and x + needed > width:
            lines.append([])
            x = 0
        lines[-1].append((sample, words, x))
        x += needed + 18
    return lines


def _sample_width(sample: Sample) -> int:
    if isinstance(sample, Key):
        return _SAMPLE * len(sample.values)
    return _SAMPLE * (2 if isinstance(sample, Links | Route | Labels) else 1)


def draw_entry(canvas: Canvas, show: Replay, sample: Sample, words: str, corner: Point) -> None:
    board, (x, y) = Board(canvas, corner, _SAMPLE), corner
    match sample:
        case None:
            board.blame(0, 0)
        case Key(values):
            board.paint(show, Panel(np.array([values], dtype=np.int32), ()))
        case Regions():
            board.outline(np.zeros((1, 1), dtype=np.int32), show.tones(sample))
        case Links():
            for column in (0, 1):
                board.tile(0, column, LIGHT.hues[Tone.EMPTY].ramp()[3])
            board.mark(sample._replace(pairs=[((0, 0), (0, 1))]))
        case Arrows():
            Board(canvas, (x + 3, y + 3), 14).mark(sample._replace(directions={(0, 0): RIGHT}))
        case Route():
            board.mark(sample._replace(cells=[(0, 0), (0, 2)]))
        case Labels(texts):
            text = next(iter(texts.values()), "")
            size = min(11, 62 / max(len(text), 1))
            canvas.write(text, (x + 2 * _SAMPLE, y + _SAMPLE / 2), size, LIGHT.ink, "rm")
        case Actor():
            board.mark(sample._replace(cell=(0, 0), heading=None))
    at = x + _sample_width(sample) + 6, y + _SAMPLE / 2
    canvas.write(words, at, _SMALL_PRINT, LIGHT.faint, "lm")
