"""Finding the `open("input.txt")` that a learner forgot to take out.

On a real judge that file does not exist, so here it does not either: programs run in an empty
folder, and a path that leads out of it is cut down to its last part. The learner gets the
verdict that a judge would give, and a note that says why.
"""

import os
import re

from gridjudge.run.family import Family
from gridjudge.text import Text

_READS = Text(
    "line {line} opens {file} instead of reading standard input. A judge has no such file, so "
    "remove that line or comment it out.",
    "{line}번째 줄에서 표준 입력 대신 {file} 파일을 엽니다. 채점할 때는 이 파일이 없으니 "
    "그 줄을 지우거나 주석으로 바꿔 주세요.",
)
_WRITES = Text(
    "line {line} writes to {file}, but only standard output is judged. Remove that line or "
    "comment it out.",
    "{line}번째 줄에서 {file} 파일에 출력하지만 채점하는 것은 표준 출력뿐입니다. "
    "그 줄을 지우거나 주석으로 바꿔 주세요.",
)

_WRITING = re.compile(r"""ofstream|Output|Writer|write|[cC]reate\b|,\s*(?:mode=)?["'][wa]""")
_STREAM = re.compile(r"std(?:in|out)|\bc(?:in|out)\b|set(?:In|Out)\b|Scanner|Reader|ifstream")
_DATA_NAME = re.compile(r"(?i)\.(?:txt|in|inp|dat)$|^in\d*$|input|test|sample|stdin")
# A program that first checks whether it runs on a judge needs no note.
_GUARD = re.compile(
    r"ONLINE_JUDGE|\bBOJ\b|platform|exists|isfile|getenv|environ|\.env\b|getProperty|argv"
    r"|\btry\s*:|/dev/stdin|\b(?:LOCAL|DEBUG|local|debug)\b"
)
# A full path may also reach the call through a variable.
_DATA_PATH = re.compile(
    r"""(?<=["'`])(?:/|[A-Za-z]:)[^"'`\n]*\.(?:txt|in|inp)(?=["'`](?!\s*,\s*["'][wa]))"""
)
# Accepted solutions often spell it so; it worked on the original judge.
_RELATIVE_STDIN = re.compile(r"""(?<=["'`])(?:\./)?dev/stdin(?=["'`])""")


def without_stray_files(text: str, family: Family) -> tuple[str, tuple[Text, ...]]:
    """The source with no way to a file that stands in for a standard stream, and notes on them."""
    if not family.file_openers:
        return text, ()
    text = _RELATIVE_STDIN.sub("/dev/stdin", text)
    code = family.code_only(text)
    notes = []
    opening = re.compile(rf'\b(?:{family.file_openers})\s*[({{]\s*(?:&\w+\s*,\s*)?r?"( +)"')
    for call in reversed(list(opening.finditer(code))):
        start, end = call.span(1)
        path = text[start:end]
        line = text.count("\n", 0, start) + 1
        writes = _WRITING.search(call[0] + text[end + 1 : end + 12])
        redirects = _STREAM.search(code.split("\n")[line - 1])
        stands_in = redirects or (not writes and _DATA_NAME.search(_last_part(path)))
        if path.startswith(("/dev/", "/proc/")) or not stands_in:
            continue  # Any other file, such as a log, is left alone.
        if not _is_guarded(text, code, line):
            notes.append((_WRITES if writes else _READS).format(line=line, file=path))
        text = text[:start] + _last_part(path) + text[end:]
    return _DATA_PATH.sub(_cut_if_it_exists, text), tuple(reversed(notes))


def _last_part(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]


def _cut_if_it_exists(path: re.Match[str]) -> str:
    return _last_part(path[0]) if os.path.isfile(path[0]) else path[0]


def _is_guarded(text: str, code: str, line: int) -> bool:
    """Whether a check of the environment stands on this line or on the two before it."""
    nearby = list(zip(text.split("\n"), code.split("\n"), strict=False))[max(line - 3, 0) : line]
    return any(
        re.search(r"\b(?:if|try)\b|\?", bare) and _GUARD.search(written)
        for written, bare in nearby
        if not bare.lstrip().startswith("#")  # A directive is decided before the program runs.
    )
