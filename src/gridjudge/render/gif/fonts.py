"""A font for the captions. Pillow's own has no Hangul, so the system's are tried first."""

from functools import cache

from PIL import ImageFont

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

# Pillow looks for these names in each system's font folders.
WITH_HANGUL = (
    "NanumBarunGothicBold.ttf",
    "NanumGothicBold.ttf",
    "NanumGothic.ttf",
    "malgunbd.ttf",
    "AppleSDGothicNeo.ttc",
    "NotoSansCJK-Bold.ttc",
    "NotoSansCJK-Regular.ttc",
    "NotoSansKR-Regular.ttf",
    "UnDotum.ttf",
)
WITHOUT_HANGUL = ("DejaVuSans.ttf", "arialbd.ttf", "Arial.ttf")
_ASCII = str.maketrans({"÷": "/", "×": "x", "–": "-", "→": ">", "←": "<", "↑": "^", "↓": "v"})


class Fonts:
    def __init__(self) -> None:
        with_hangul = _first_found(WITH_HANGUL)
        self.has_hangul = with_hangul is not None
        self._face = with_hangul or _first_found(WITHOUT_HANGUL)
        self.sized = cache(self._load)

    def _load(self, size: int) -> Font:
        return self._face.font_variant(size=size) if self._face else ImageFont.load_default(size)

    def drawable(self, text: str) -> str:
        """`text`, with ASCII in place of the signs that Pillow's own font lacks."""
        return text if self._face else text.translate(_ASCII)


def _first_found(names: tuple[str, ...]) -> ImageFont.FreeTypeFont | None:
    for name in names:
        try:
            return ImageFont.truetype(name)
        except OSError:
            continue
    return None
