"""The layout of a GIF's frames: title, caption, grids, legend and progress."""

from PIL import Image

from gridjudge.model.story import Inset, Profile, Tone
from gridjudge.render.gif import legend
from gridjudge.render.gif.board import Board
from gridjudge.render.gif.canvas import Canvas
from gridjudge.render.gif.fonts import Fonts
from gridjudge.render.palette import LIGHT
from gridjudge.render.replay import RIGHT_RUN, Panel, Replay

WIDTH = 720

_MARGIN, _GAP, _TALLEST_GRID, _LARGEST_CELL = 22, 20, 500, 62
_INNER = WIDTH - 2 * _MARGIN
_CAPTION_SIZE, _CAPTION_LINE, _NAME_LINE = 17, 24, 24


class Poster:
    """All frames have one size, so each part gets the room that its largest needs."""

    def __init__(self, show: Replay, fonts: Fonts, language: str) -> None:
        self.show, self.fonts, self.language = show, fonts, language
        ruler = Canvas(1, 1, LIGHT.paper, fonts)
        self._captions = [_wrapped(ruler, shot.caption.say(language)) for shot in show.shots]
        self._legends = [
            legend.legend_lines(ruler, show, shot.marks, _INNER, language) for shot in show.shots
        ]
        self._asides = [
            [mark for mark in shot.marks if isinstance(mark, Profile | Inset)]
            for shot in show.shots
        ]
        self._aside_width = max(
            (
                _INNER / 2
                if isinstance(mark, Profile)
                else max(
                    sum(legend.inset_widths(ruler, mark)),
                    ruler.measure(mark.meaning.say(language), 13),
                )
                + 2 * _GAP
                for marks in self._asides
                for mark in marks
            ),
            default=0,
        )
        self._panel_width = (_INNER - self._aside_width) / (1 + show.has_yours)
        across = (self._panel_width - _GAP * show.has_yours) / show.columns
        self._size = min(across, _TALLEST_GRID / show.rows, _LARGEST_CELL)
        self._top = 54 + _CAPTION_LINE * max(map(len, self._captions)) + _NAME_LINE * show.has_yours
        tallest_aside = max(sum(map(legend.height_of, marks)) for marks in self._asides)
        self._body_height = max(self._size * show.rows, tallest_aside)
        self._legend_top = self._top + self._body_height + 16
        self._height = round(self._legend_top + legend.LEGEND_LINE * max(map(len, self._legends)))
        self._height += 14

    def frame(self, position: int) -> Image.Image:
        show, language = self.show, self.language
        canvas = Canvas(WIDTH, self._height, LIGHT.paper, self.fonts)
        canvas.write(show.problem.title.say(language), (_MARGIN, 22), 13, LIGHT.faint, "lm")
        counter = f"{show.shots[position].step:,} / {show.shots[-1].step:,}"
        canvas.write(counter, (WIDTH - _MARGIN, 22), 13, LIGHT.faint, "rm")
        for line, text in enumerate(self._captions[position]):
            canvas.write(text, (_MARGIN, 48 + line * _CAPTION_LINE), _CAPTION_SIZE, LIGHT.ink, "lm")
        self._draw_panels(canvas, position)

        marks = self._asides[position]
        y = self._top + (self._body_height - sum(map(legend.height_of, marks))) / 2
        for mark in marks:
            x = WIDTH - _MARGIN - self._aside_width + _GAP
            legend.draw_aside(canvas, mark, (x, y), self._aside_width - _GAP, language)
            y += legend.height_of(mark)
        for line, entries in enumerate(self._legends[position]):
            y = self._legend_top + line * legend.LEGEND_LINE
            for sample, words, x in entries:
                legend.draw_entry(canvas, show, sample, words, (_MARGIN + x, y))
        done = WIDTH * (position + 1) / len(show.shots)
        canvas.box((0, self._height - 4), (done, self._height), LIGHT.hues[Tone.BLUE].high)
        return canvas.finished()

    def _draw_panels(self, canvas: Canvas, position: int) -> None:
        show, size = self.show, self._size
        panels: list[tuple[str, Panel | None]] = [
            (RIGHT_RUN.say(self.language), show.right_panel(position))
        ]
        if show.has_yours:
            panels.append((show.program_name, show.your_panel(position)))
        for at, (name, panel) in enumerate(panels):
            middle = _MARGIN + self._panel_width * (at + 0.5)
            if show.has_yours:
                canvas.write(name, (middle, self._top - _NAME_LINE / 2), 13, LIGHT.faint)
            if panel:
                top = self._top + (self._body_height - size * show.rows) / 2
                corner = round(middle - size * show.columns / 2), round(top)
                Board(canvas, corner, size).paint(show, panel)
            else:
                centre = middle, self._top + self._body_height / 2
                canvas.write(show.why_no_grid.say(self.language), centre, 13, LIGHT.faint)


def _wrapped(ruler: Canvas, caption: str) -> list[str]:
    lines: list[str] = []
    for word in caption.split():
        if lines and ruler.measure(f"{lines[-1]} {word}", _CAPTION_SIZE) <= _INNER:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
