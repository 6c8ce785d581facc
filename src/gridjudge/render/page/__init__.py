"""The replay as one HTML file, which needs no network."""

import base64
import math
import zlib
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

from gridjudge.engine.explain.trace.summary import Summary
from gridjudge.quoting import excerpt
from gridjudge.render.page.data import page_data
from gridjudge.render.page.words import WORDS
from gridjudge.render.replay import Replay
from gridjudge.text import Text

MAX_BYTES = 5_000_000

_FOLDER = Path(__file__).parent
_SCRIPTS = ("run.js", "colours.js", "camera.js", "board.js", "legend.js", "probe.js", "player.js")
_MAX_DATA_BYTES = MAX_BYTES - 200_000
_MAX_CHANGES = 2_500_000
_INPUT_LINES = 60


def page(show: Replay, data: bytes, language: str, verdict: Sequence[Text] = ()) -> bytes:
    """`data` is the input. A hunt's `verdict` and what follows it go above the findings."""
    show, packed = _packed(show, language)
    words = {name: escape(text.say(language)) for name, text in WORDS.items()}
    omission = show.recording.omission()
    facts = [f"{show.problem.number}", f"{show.rows}×{show.columns}", show.program_name]
    filled = Template(_source("page.html")).substitute(
        words,
        language=language,
        title=escape(show.problem.title.say(language)),
        facts="".join(_tag("span", fact) for fact in facts if fact),
        program=escape(show.program_name),
        report=_verdict(verdict, language) + _findings(show, language),
        omission=escape(omission.say(language)) if omission else "",
        input_text=escape(excerpt(data, _INPUT_LINES)),
        input_open="open" if verdict else "",
        style=_source("page.css"),
        script="\n".join(map(_source, _SCRIPTS)),
        data=packed,
    )
    return filled.encode(errors="replace")


def _packed(show: Replay, language: str) -> tuple[Replay, str]:
    """The run as the page's script reads it, with steps left out until it is small enough."""
    while True:
        excess = sum(len(shot.indices) for shot in show.shots) / _MAX_CHANGES
        thinner = show.thinned(2 ** max(math.ceil(math.log2(excess or 1)), 1))
        can_thin = len(thinner.shots) < len(show.shots)
        if excess <= 1 or not can_thin:
            packed = base64.b64encode(zlib.compress(page_data(show, language), 4)).decode()
            if len(packed) <= _MAX_DATA_BYTES or not can_thin:
                return show, packed
            thinner = show.thinned(2 ** math.ceil(math.log2(len(packed) / _MAX_DATA_BYTES)))
        show = thinner


def _verdict(lines: Sequence[Text], language: str) -> str:
    if not lines:
        return ""
    headline, *rest = (line.say(language) for line in lines)
    body = _tag("h2", headline) + "".join(_tag("p", line) for line in rest)
    return f'<section id="verdict" class="card wrong">{body}</section>'


def _findings(show: Replay, language: str) -> str:
    if not show.comparison or not (found := show.summary):
        return ""
    body = _tag("h2", found.headline.say(language))
    body += "".join(_tag("p", detail.say(language)) for detail in found.details)
    if found.source:
        lines = (
            _tag("mark" if is_culprit else "span", f"{number:>3}  {text}")
            for number, text, is_culprit in found.source
        )
        body += f'<pre id="source">{"".join(lines)}</pre>'
    if found.line_to_paste:
        body += f'<pre id="paste">{escape(found.line_to_paste)}</pre>'
    mood = "wrong" if show.comparison.at_fault else "right"
    return f'<section id="findings" class="card {mood}">{body}{_answers(found, language)}</section>'


def _answers(found: Summary, language: str) -> str:
    answers = {"expected": found.expected, "actual": found.actual}
    boxes = "".join(
        f'<div>{_tag("h3", WORDS[name].say(language))}<pre id="{name}">{escape(text)}</pre></div>'
        for name, text in answers.items()
    )
    return f'<div class="answers">{boxes}</div>'


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


def _source(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")
