"""The legend below the grid in a GIF."""

from collections.abc import Sequence

import numpy as np

from gridjudge.grid.geometry import RIGHT
from gridjudge.model.story import Actor, Arrows, Labels, Links, Mark, Regions, Route, Tone
from gridjudge.render.gif.board import Board
from gridjudge.render.gif.canvas import SMALL_TEXT, Canvas, Point
from gridjudge.render.palette import LIGHT
from gridjudge.render.replay import Panel, Replay, Sample
from gridjudge.render.wrapping import wrap

_CELL, _WORDS_GAP, _ENTRY_GAP = 20, 6, 18

Entry = tuple[Sample, str]


def legend_lines(
    canvas: Canvas, replay: Replay, marks: Sequence[Mark], width: float, language: str
) -> list[list[Entry]]:
    legend = replay.legend(marks, any_wrong=replay.first_difference is not None)
    entries = [(sample, meaning.say(language)) for meaning, sample in legend.items()]
    return wrap(entries, lambda line: _width(canvas, line) - _ENTRY_GAP, width) or [[]]


def draw_legend_line(canvas: Canvas, replay: Replay, entries: list[Entry], corner: Point) -> None:
    for at, (sample, words) in enumerate(entries):
        x, y = corner[0] + _width(canvas, entries[:at]), corner[1]
        _draw_sample(canvas, replay, sample, (x, y))
        canvas.note(words, (x + _sample_width(sample) + _WORDS_GAP, y + _CELL / 2), "lm")


def _width(canvas: Canvas, entries: list[Entry]) -> float:
    return sum(
        _sample_width(sample) + _WORDS_GAP + canvas.measure(words, SMALL_TEXT) + _ENTRY_GAP
        for sample, words in entries
    )


def _sample_width(sample: Sample) -> int:
    if isinstance(sample, Panel):
        return _CELL * sample.grid.size
    return _CELL * (2 if isinstance(sample, Links | Route | Labels) else 1)


def _draw_sample(canvas: Canvas, replay: Replay, sample: Sample, corner: Point) -> None:
    board, (x, y) = Board(canvas, corner, _CELL), corner
    match sample:
        case None:
            board.flag_wrong(0, 0)
        case Panel():
            board.paint(replay, sample)
        case Regions():
            board.outline(np.zeros((1, 1), dtype=np.int32), replay.tones(sample))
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
            canvas.write(text, (x + 2 * _CELL, y + _CELL / 2), size, LIGHT.ink, "rm")
        case Actor():
            board.mark(sample._replace(cell=(0, 0), heading=None))
