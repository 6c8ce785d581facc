"""Telling a compiler that could not finish from one that refuses the program.

A toolchain that is broken for every program is found by its self-test. These are the failures
that a program as small as that one may escape.
"""

import re
from typing import NamedTuple

from gridjudge.run.family import Files
from gridjudge.run.outcome import Limits, Status
from gridjudge.text import Text

_TROUBLE = (
    r"(?i)no space left on device|not enough space on the disk|disk quota exceeded"
    r"|too many open files|input/output error|read-only file system"
    r"|resource temporarily unavailable|cannot allocate memory|out of memory|memory exhausted"
    r"|OutOfMemoryError|internal compiler error|signal terminated program|terminated with signal"
    r"|failed due to signal|signal: (?:killed|\d+)|file size limit exceeded|file too large"
)
_ENDINGS = {
    Status.TLE: Text("did not finish in {seconds:g} s", "{seconds:g}초 안에 끝나지 않았습니다"),
    Status.MLE: Text("needed more than {memory:g} MB", "메모리를 {memory:g} MB 넘게 썼습니다"),
    Status.OLE: Text("printed too much", "출력이 너무 많습니다"),
}
_KILLED = Text("was ended by signal {signal}", "{signal}번 시그널을 받고 끝났습니다")
_ODD_CODE = Text(
    "failed with exit code {code}, which is not that of a compile error",
    "컴파일 에러일 때와 다른 종료 코드({code})로 끝났습니다",
)
_REPORTED = Text('failed with "{phrase}"', '"{phrase}" 오류로 끝났습니다')


class Failure(NamedTuple):
    """How a build's command ended, and what it printed."""

    status: Status
    exit_code: int
    output: str


def fault_in(
    failure: Failure, files: Files, limits: Limits, error_codes: tuple[int, ...]
) -> Text | None:
    """What happened to the compiler, unless all that it did was to refuse these files."""
    status, code, output = failure
    if status in _ENDINGS:
        return _ENDINGS[status].format(seconds=limits.seconds, memory=limits.megabytes)
    if code < 0:
        return _KILLED.format(signal=-code)
    # A compile error quotes the program, and the program may say anything.
    own_words = _letters(b"".join(files.values()))
    for phrase in re.findall(_TROUBLE, output):
        if _letters(phrase.encode()) not in own_words:
            return _REPORTED.format(phrase=phrase)
    return _ODD_CODE.format(code=code) if error_codes and code not in error_codes else None


def _letters(text: bytes) -> bytes:
    return re.sub(rb"[^a-z]+", b"", text.lower())
