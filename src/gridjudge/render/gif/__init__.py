"""The replay as an animated GIF, for a blog post."""

import io
import math
from typing import NamedTuple

from gridjudge.render.gif.colours import paletted
from gridjudge.render.gif.fonts import Fonts
from gridjudge.render.gif.layout import FrameLayout
from gridjudge.render.replay import Replay
from gridjudge.text import Text

MAX_FRAMES = 60

_SECONDS, _SLOWEST_MS, _QUICKEST_MS, _HOLD_MS = 14, 1400, 120, 2600
_NO_HANGUL = Text(
    "No font with Hangul was found, so the captions are in English. "
    "Install one, such as fonts-nanum.",
    "한글 글꼴을 찾지 못해 설명을 영어로 넣었습니다. fonts-nanum 같은 글꼴을 설치해 주세요.",
)


class Gif(NamedTuple):
    data: bytes
    notes: list[Text]  # For the user: steps that were left out, a missing font.


def gif(replay: Replay, language: str, *, omission_hint: Text | None = None) -> Gif:
    fonts, notes = Fonts(), []
    if language == "ko" and not fonts.has_hangul:
        language, notes = "en", [_NO_HANGUL]
    while len(replay.frames) > MAX_FRAMES:
        replay = replay.thinned(math.ceil(len(replay.frames) / MAX_FRAMES))
    if omission := replay.recording.omission(omission_hint):
        notes.append(omission)

    layout = FrameLayout(replay, fonts, language)
    first, *rest = frames = paletted([layout.draw(at) for at in range(len(replay.frames))])
    pause = min(max(_SECONDS * 1000 // len(frames), _QUICKEST_MS), _SLOWEST_MS)
    held = (len(frames) - 1, replay.first_difference)
    durations = [_HOLD_MS if at in held else pause for at in range(len(frames))]
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return Gif(file.getvalue(), notes)
