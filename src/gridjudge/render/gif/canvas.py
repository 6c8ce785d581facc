"""A picture to draw on. Pillow's shapes have hard edges, so it is drawn large and then reduced."""

import math
from collections.abc import Iterable

from PIL import Image, ImageDraw

from gridjudge.render.gif.fonts import Font, Fonts
from gridjudge.render.palette import LIGHT, Colour

Point = tuple[float, float]

OVERSAMPLING = 2
SMALL_TEXT = 13


class Canvas:
    """Lengths are in pixels of the finished picture."""

    def __init__(self, width: int, height: int, fonts: Fonts) -> None:
        size = width * OVERSAMPLING, height * OVERSAMPLING
        self.image = Image.new("RGB", size, LIGHT.background)
        self._draw, self._fonts = ImageDraw.Draw(self.image), fonts

    def finished(self) -> Image.Image:
        return self.image.reduce(OVERSAMPLING)

    def stretch(self, picture: Image.Image, corner: Point, width: float, height: float) -> None:
        size = max(round(width * OVERSAMPLING), 1), max(round(height * OVERSAMPLING), 1)
        x, y = (round(at * OVERSAMPLING) for at in corner)
        self.image.paste(picture.resize(size, Image.Resampling.NEAREST), (x, y))

    def box(
        self,
        corner: Point,
        opposite: Point,
        fill: Colour | None,
        radius: float = 0,
        outline: Colour | None = None,
        width: float = 1,
    ) -> None:
        radius, width = round(radius * OVERSAMPLING), round(width * OVERSAMPLING)
        self._draw.rounded_rectangle(_scaled([corner, opposite]), radius, fill, outline, width)

    def disc(self, centre: Point, radius: float, fill: Colour) -> None:
        x, y = centre
        self._draw.ellipse(_scaled([(x - radius, y - radius), (x + radius, y + radius)]), fill)

    def circle(self, centre: Point, radius: float, colour: Colour, width: float) -> None:
        (x, y), outer = centre, radius + width / 2
        corners = _scaled([(x - outer, y - outer), (x + outer, y + outer)])
        self._draw.ellipse(corners, None, colour, round(width * OVERSAMPLING))

    def line(self, points: Iterable[Point], colour: Colour, width: float) -> None:
        joint = "curve" if width > 2 else None
        self._draw.line(_scaled(points), colour, max(round(width * OVERSAMPLING), 1), joint)

    def polygon(self, points: Iterable[Point], fill: Colour, outline: Colour | None = None) -> None:
        self._draw.polygon(_scaled(points), fill, outline, OVERSAMPLING)

    def arrowhead(self, tip: Point, angle: float, length: float, colour: Colour) -> None:
        self.polygon([tip, *(moved(tip, angle + turn, -length) for turn in (-0.55, 0.55))], colour)

    def write(self, text: str, at: Point, size: float, colour: Colour, anchor: str = "mm") -> None:
        text = self._fonts.drawable(text)
        self._draw.text(_scaled([at])[0], text, colour, self._font(size), anchor)

    def note(self, text: str, at: Point, anchor: str = "mm") -> None:
        self.write(text, at, SMALL_TEXT, LIGHT.faint, anchor)

    def measure(self, text: str, size: float) -> float:
        return float(self._font(size).getlength(self._fonts.drawable(text))) / OVERSAMPLING

    def _font(self, size: float) -> Font:
        return self._fonts.sized(max(round(size * OVERSAMPLING), 1))


def moved(point: Point, angle: float, distance: float) -> Point:
    return point[0] + math.cos(angle) * distance, point[1] + math.sin(angle) * distance


def _scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in points]
