"""Reading a source file as people really save it."""

import stat
from pathlib import Path
from typing import NamedTuple

from gridjudge.decoding import decode
from gridjudge.errors import InputError
from gridjudge.run.outcome import MEGABYTE
from gridjudge.text import Text

MAX_SOURCE_BYTES = 16 * MEGABYTE

_MISSING = Text("{path}: no such file", "{path}: 파일이 없습니다")
_NOT_A_FILE = Text("{path}: not a file", "{path}: 파일이 아닙니다")
_UNREADABLE = Text("{path}: cannot be read: {why}", "{path}: 파일을 읽을 수 없습니다: {why}")
_TOO_LARGE = Text(
    "{path}: a source file may have at most 16 MB", "{path}: 소스 파일은 16 MB를 넘을 수 없습니다"
)


class Source(NamedTuple):
    """A program's text, and the file name that tells its language and stands in reports.

    `folder` is where a C or C++ program's own headers are, if it has any.
    """

    text: str
    name: str
    folder: Path | None = None


def read_source(path: Path) -> Source:
    """The file as it is now. Later edits change nothing for the job that holds this snapshot."""
    return Source(decode(read_program(path), path), str(path), path.parent.absolute())


def read_program(path: Path, first: int | None = None) -> bytes:
    """The file's bytes, or only the first few."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise InputError(_NOT_A_FILE.format(path=path))
        with path.open("rb") as file:
            data = file.read(first or MAX_SOURCE_BYTES + 1)
    except FileNotFoundError:
        raise InputError(_MISSING.format(path=path)) from None
    except OSError as error:
        raise InputError(_UNREADABLE.format(path=path, why=error.strerror)) from None
    if len(data) > MAX_SOURCE_BYTES:
        raise InputError(_TOO_LARGE.format(path=path))
    return data


def normalised(source: Source) -> str:
    """The text without a byte order mark or Windows line ends. Its lines keep their numbers."""
    if len(source.text) > MAX_SOURCE_BYTES:
        raise InputError(_TOO_LARGE.format(path=source.name))
    return source.text.removeprefix("\ufeff").replace("\r\n", "\n")
