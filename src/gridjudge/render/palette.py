"""The colours of every renderer, in a light and a dark theme."""

from typing import NamedTuple

from gridjudge.model.story import Tone

Colour = tuple[int, int, int]

LEVELS = 12
# The share of a region's colour in the tiles that it covers: if it has a tone, and if it has none.
TINT, LIGHT_TINT = 0.36, 0.09


class Hue(NamedTuple):
    """Values are shaded from `low` to `high`; `tile` fills a tile, and `line` draws marks."""

    low: Colour
    high: Colour
    tile: Colour
    line: Colour

    def ramp(self) -> list[Colour]:
        return [mixed(self.low, self.high, level / (LEVELS - 1)) for level in range(LEVELS)]


class Theme(NamedTuple):
    background: Colour
    ink: Colour
    faint: Colour
    hues: dict[Tone, Hue]


# Regions without a tone take these in turn. Red is left to mean "wrong".
REGION_TONES = (Tone.BLUE, Tone.ORANGE, Tone.GREEN, Tone.PURPLE, Tone.YELLOW, Tone.WATER)


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def ink_on(colour: Colour) -> Colour:
    """The colour for text on `colour`: dark or white, whichever reads better."""
    red, green, blue = colour
    return LIGHT.ink if 0.299 * red + 0.587 * green + 0.114 * blue > 135 else (255, 255, 255)


def _theme(base: str, **codes: str) -> Theme:
    def colours(words: str) -> list[Colour]:
        return [(r, g, b) for r, g, b in map(bytes.fromhex, words.split())]

    background, ink, faint = colours(base)
    return Theme(background, ink, faint, {Tone(t): Hue(*colours(c)) for t, c in codes.items()})


LIGHT = _theme(
    "ffffff 172033 677389",
    empty="f4f6f9 b8c0cd f1f3f7 8792a5",
    wall="eef1f5 8f9bb0 475369 334155",
    water="d5f3f1 1fa9a6 e2f4f8 0b8583",
    blue="c9defd 3478e5 7fb0f7 1c56c4",
    green="d3f3dc 2fa860 8ddba8 15803d",
    yellow="fdf3c4 e9b616 fadb6b a87900",
    orange="ffe3c8 f58a2e ffb674 d45b08",
    red="fedada e5484d f4797c d01f2e",
    purple="e8dcfe 9563ea c0a2f7 7133d4",
)
DARK = _theme(
    "151a24 e8ecf4 94a0b6",
    empty="202735 566178 1e2532 8792a5",
    wall="242c3b 66748d 7a879e cbd5e1",
    water="16403f 1c9c99 132f3d 4fdad5",
    blue="213c68 3f83f0 3369c2 8ab8ff",
    green="1b432d 2c9f5c 267a49 5fe08f",
    yellow="4a3f16 d1a317 cfa522 ffd84d",
    orange="50321a e07a22 c4671c ffa557",
    red="52252a dc444a c03a41 ff7378",
    purple="392b5e 8d5de3 734ac2 c4a3ff",
)
