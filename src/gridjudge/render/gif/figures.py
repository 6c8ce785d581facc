"""The figures beside the grid in a GIF: profiles and insets."""

from gridjudge.model.story import Inset, Profile, Tone
from gridjudge.render.gif.canvas import SMALL_TEXT, Canvas, Point
from gridjudge.render.palette import LIGHT, ink_on
from gridjudge.render.replay import Figure

_PROFILE_HEIGHT, _INSET_LINE, _TITLE_HEIGHT = 170, 34, 26


def figure_height(figure: Figure) -> int:
    body = _PROFILE_HEIGHT if isinstance(figure, Profile) else _INSET_LINE * len(figure.rows) + 8
    return _TITLE_HEIGHT + body


def inset_width(canvas: Canvas, inset: Inset, language: str) -> float:
    title = canvas.measure(inset.meaning.say(language), SMALL_TEXT)
    return max(sum(_column_widths(canvas, inset)), title)


def draw_figure(canvas: Canvas, figure: Figure, corner: Point, width: float, language: str) -> None:
    x, y = corner
    canvas.note(figure.meaning.say(language), (x + width / 2, y + 10))
    if isinstance(figure, Profile):
        _profile(canvas, figure, (x, y + _TITLE_HEIGHT), width)
    else:
        _inset(canvas, figure, (x, y + _TITLE_HEIGHT), width)


def _profile(canvas: Canvas, profile: Profile, corner: Point, width: float) -> None:
    heights, base = profile.heights, min(profile.heights) - 1
    across = min(width / len(heights), 48)
    ground = corner[1] + _PROFILE_HEIGHT - 22
    unit = min(max(across * 0.6, 12), (_PROFILE_HEIGHT - 26) / (max(heights) - base))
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
        foot = point(start, low), point(start + length, low)
        canvas.polygon([*foot, point(start + length * rising, low + 1)], orange.tile, orange.line)


def _inset(canvas: Canvas, inset: Inset, corner: Point, width: float) -> None:
    widths = _column_widths(canvas, inset)
    fill, outline = LIGHT.hues[Tone.EMPTY].tile, LIGHT.hues[Tone.EMPTY].high
    for line, row in enumerate(inset.rows):
        x, y = corner[0] + (width - sum(widths)) / 2, corner[1] + line * _INSET_LINE
        for text, across in zip(row, widths, strict=False):
            if text:
                canvas.box((x + 1, y + 1), (x + across - 2, y + _INSET_LINE - 2), fill, 6, outline)
                canvas.write(text, (x + across / 2, y + _INSET_LINE / 2), 14, LIGHT.ink)
            x += across


def _column_widths(canvas: Canvas, inset: Inset) -> list[float]:
    return [
        max(max(canvas.measure(row[at], 14) + 16, _INSET_LINE) for row in inset.rows if row[at:])
        for at in range(max(map(len, inset.rows), default=0))
    ]
