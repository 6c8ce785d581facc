"""The layout of a GIF's frames: title, caption, grids, legend and progress."""

from collections.abc import Sequence

from PIL import Image

from gridjudge.model.story import Mark, Output, Profile, Tone
from gridjudge.render.gif.board import Board
from gridjudge.render.gif.canvas import SMALL_TEXT, Canvas
from gridjudge.render.gif.figures import draw_figure, figure_height, inset_width
from gridjudge.render.gif.fonts import Fonts
from gridjudge.render.gif.legend import draw_legend_line, legend_lines
from gridjudge.render.palette import LIGHT
from gridjudge.render.replay import Figure, Replay
from gridjudge.render.wrapping import wrap
from gridjudge.run.cancellation import raise_if_cancelled

WIDTH = 720

_MARGIN, _GAP, _MAX_GRID_HEIGHT, _MAX_CELL_SIZE = 22, 20, 500, 62
_INNER = WIDTH - 2 * _MARGIN
_CAPTION_SIZE, _CAPTION_LINE, _NAME_LINE, _OUTPUT_LINE, _LEGEND_LINE = 17, 24, 24, 17, 26


class FrameLayout:
    """All frames have one size, so each part gets the room that its largest needs."""

    def __init__(self, replay: Replay, fonts: Fonts, language: str) -> None:
        self.replay, self.fonts, self.language = replay, fonts, language
        scratch = Canvas(1, 1, fonts)
        captions = (frame.caption.say(language).split() for frame in replay.frames)
        self._captions = [_wrapped(scratch, words, _CAPTION_SIZE) for words in captions]
        marks = [frame.marks for frame in replay.frames]
        self._outputs = [_output_lines(scratch, each, language) for each in marks]
        self._legends = [legend_lines(scratch, replay, each, _INNER, language) for each in marks]
        self._figures = [[mark for mark in each if isinstance(mark, Figure)] for each in marks]
        widths = (
            _INNER / 2 if isinstance(f, Profile) else inset_width(scratch, f, language) + 2 * _GAP
            for figures in self._figures
            for f in figures
        )
        self._figure_width = max(widths, default=0)
        self._panel_width = (_INNER - self._figure_width) / (1 + replay.has_yours)
        across = (self._panel_width - _GAP * replay.has_yours) / replay.columns
        self._size = min(across, _MAX_GRID_HEIGHT / replay.rows, _MAX_CELL_SIZE)
        caption_height = _CAPTION_LINE * max(map(len, self._captions))
        self._top = 54 + caption_height + _NAME_LINE * replay.has_yours
        figures_height = max(sum(map(figure_height, marks)) for marks in self._figures)
        self._body_height = max(self._size * replay.rows, figures_height)
        self._legend_top = self._top + self._body_height + 16
        self._output_top = self._legend_top + _LEGEND_LINE * max(map(len, self._legends))
        self._height = round(self._output_top + _OUTPUT_LINE * max(map(len, self._outputs))) + 14

    def draw(self, position: int) -> Image.Image:
        raise_if_cancelled()
        replay, language = self.replay, self.language
        canvas = Canvas(WIDTH, self._height, self.fonts)
        canvas.note(replay.problem.title.say(language), (_MARGIN, 22), "lm")
        counter = f"{replay.frames[position].step:,} / {replay.frames[-1].step:,}"
        canvas.note(counter, (WIDTH - _MARGIN, 22), "rm")
        for line, text in enumerate(self._captions[position]):
            canvas.write(text, (_MARGIN, 48 + line * _CAPTION_LINE), _CAPTION_SIZE, LIGHT.ink, "lm")
        self._draw_panels(canvas, position)

        marks = self._figures[position]
        y = self._top + (self._body_height - sum(map(figure_height, marks))) / 2
        for mark in marks:
            x = WIDTH - _MARGIN - self._figure_width + _GAP
            draw_figure(canvas, mark, (x, y), self._figure_width - _GAP, language)
            y += figure_height(mark)
        for line, entries in enumerate(self._legends[position]):
            y = self._legend_top + line * _LEGEND_LINE
            draw_legend_line(canvas, replay, entries, (_MARGIN, y))
        for line, text in enumerate(self._outputs[position]):
            y = self._output_top + (line + 0.5) * _OUTPUT_LINE
            canvas.write(text, (_MARGIN, y), SMALL_TEXT, LIGHT.ink, "lm")
        done = WIDTH * (position + 1) / len(replay.frames)
        canvas.box((0, self._height - 4), (done, self._height), LIGHT.hues[Tone.BLUE].high)
        return canvas.finished()

    def _draw_panels(self, canvas: Canvas, position: int) -> None:
        replay, size = self.replay, self._size
        for at, (name, panel) in enumerate(replay.panels(position, self.language)):
            middle = _MARGIN + self._panel_width * (at + 0.5)
            if replay.has_yours:
                canvas.note(name, (middle, self._top - _NAME_LINE / 2))
            if panel:
                top = self._top + (self._body_height - size * replay.rows) / 2
                corner = round(middle - size * replay.columns / 2), round(top)
                Board(canvas, corner, size).paint(replay, panel)
            else:
                centre = middle, self._top + self._body_height / 2
                canvas.note(replay.no_grid_reason.say(self.language), centre)


def _output_lines(canvas: Canvas, marks: Sequence[Mark], language: str) -> list[str]:
    words = (word for mark in marks if isinstance(mark, Output) for word in mark.words(language))
    # One space is too narrow to tell a row of digits from a number.
    return _wrapped(canvas, [f"{word} " for word in words], SMALL_TEXT)


def _wrapped(canvas: Canvas, words: list[str], size: int) -> list[str]:
    lines = wrap(words, lambda line: canvas.measure(" ".join(line), size), _INNER)
    return [" ".join(line) for line in lines]
