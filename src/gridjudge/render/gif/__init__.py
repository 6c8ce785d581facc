"""The replay as an animated GIF, for a blog post."""

import io
import math
from typing import NamedTuple

from gridjudge.render.gif.colours import paletted
from gridjudge.render.gif.fonts import Fonts
from gridjudge.render.gif.poster import Poster
from gridjudge.render.replay import Replay
from gridjudge.text import Text

MAX_FRAMES = 60

_SECONDS, _SLOWEST_MS, _QUICKEST_MS, _LINGER_MS = 14, 1400, 120, 2600
_NO_HANGUL = Text(
    "No font with Hangul was found, so the captions are in English. "
    "Install one, such as fonts-nanum.",
    "한글 글꼴을 찾지 못해 설명을 영어로 넣었습니다. fonts-nanum 같은 글꼴을 설치해 주세요.",
)


class Gif(NamedTuple):
    data: bytes
    notes: list[Text]  # What the user should know of it.


def gif(show: Replay, language: str) -> Gif:
    fonts, notes = Fonts(), []
    if language == "ko" and not fonts.has_hangul:
        language, notes = "en", [_NO_HANGUL]
    while len(show.shots) > MAX_FRAMES:
        show = show.thinned(math.ceil(len(show.shots) / MAX_FRAMES))
    if omission := show.recording.omission():
        notes.append(omission)

    poster = Poster(show, fonts, language)
    first, *rest = frames = paletted([poster.frame(at) for at in range(len(show.shots))])
    pause = min(max(_SECONDS * 1000 // len(frames), _QUICKEST_MS), _SLOWEST_MS)
    lingers = (len(frames) - 1, show.first_difference)
    durations = [_LINGER_MS if at in lingers else pause for at in range(len(frames))]
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return Gif(file.getvalue(), notes)
