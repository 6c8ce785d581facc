"""A picture to draw on. Pillow's shapes have hard edges, so it is drawn large and then reduced."""

import math
from collections.abc import Iterable

from PIL import Image, ImageDraw

from gridjudge.render.gif.fonts import Fonts
from gridjudge.render.palette import Colour

Point = tuple[float, float]

OVERSAMPLING = 2


class Canvas:
    """Lengths are in pixels of the finished picture."""

    def __init__(self, width: int, height: int, paper: Colour, fonts: Fonts) -> None:
        self.image = Image.new("RGB", (width * OVERSAMPLING, height * OVERSAMPLING), paper)
        self._pen, self._fonts = ImageDraw.Draw(self.image), fonts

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
        corners, thickness = _scaled([corner, opposite]), round(width * OVERSAMPLING)
        self._pen.rounded_rectangle(corners, round(radius * OVERSAMPLING), fill, outline, thickness)

    def disc(self, centre: Point, radius: float, fill: Colour) -> None:
        x, y = centre
        self._pen.ellipse(_scaled([(x - radius, y - radius), (x + radius, y + radius)]), fill)

    def line(self, points: Iterable[Point], colour: Colour, width: float) -> None:
        joint = "curve" if width > 2 else None
        self._pen.line(_scaled(points), colour, max(round(width * OVERSAMPLING), 1), joint)

    def polygon(self, points: Iterable[Point], fill: Colour, outline: Colour | None = None) -> None:
        self._pen.polygon(_scaled(points), fill, outline, OVERSAMPLING)

    def arrowhead(self, tip: Point, angle: float, length: float, colour: Colour) -> None:
        x, y = tip
        turns = angle - 0.55, angle + 0.55
        barbs = [(x - math.cos(turn) * length, y - math.sin(turn) * length) for turn in turns]
        self.polygon([tip, *barbs], colour)

    def write(self, text: str, at: Point, size: float, colour: Colour, anchor: str = "mm") -> None:
        font = self._fonts.sized(size * OVERSAMPLING)
        self._pen.text(_scaled([at])[0], self._fonts.drawable(text), colour, font, anchor)

    def measure(self, text: str, size: float) -> float:
        font = self._fonts.sized(size * OVERSAMPLING)
        return float(font.getlength(self._fonts.drawable(text))) / OVERSAMPLING


def _scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in points]
