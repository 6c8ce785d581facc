"""Reading a source file as people really save it, and seeing its code apart from its comments."""

from __future__ import annotations

import re
import stat
from pathlib import Path
from typing import NamedTuple

from gridjudge.decoding import NOT_TEXT, decode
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

_QUOTED = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_TRIPLE = r'""".*?"""'
_SLASHES = r"(?P<comment>//[^\n]*|/\*.*?\*/)"
_TOKENS = {
    "python": rf"(?P<comment>#[^\n]*)|{_TRIPLE}|'''.*?'''|{_QUOTED}",
    "": rf"{_SLASHES}|{_TRIPLE}|`[^`]*`|{_QUOTED}",
}
_CODING = re.compile(r"\A((?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*)[-\w.]+")
_JAVA_LANDMARK = re.compile(
    r"(?P<public>\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*)?"
    r"(?<![.\w])(?:class|interface|enum|record(?=\s+[\w$]+\s*[(<]))\s+(?P<type>[\w$]+)"
    r"|(?P<main>\bvoid\s+main\s*\()|[{}]"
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
    text = decode(read_program(path), path)
    # Any even number of bytes passes for UTF-16, but every program has some ASCII in it.
    if text and not any(map(str.isascii, text)):
        raise InputError(NOT_TEXT.format(name=path))
    return Source(text, str(path), path.parent.absolute())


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


def normalised(source: Source, family: str) -> str:
    """The text, fit to be saved as UTF-8. Its lines keep their numbers."""
    if len(source.text) > MAX_SOURCE_BYTES:
        raise InputError(_TOO_LARGE.format(path=source.name))
    text = source.text.removeprefix("\ufeff").replace("\r\n", "\n")
    return _CODING.sub(r"\1utf-8", text) if family == "python" else text


def bare_code(text: str, family: str) -> str:
    """The text with its comments and its strings' contents blanked, each character in place."""

    def blank(token: re.Match[str]) -> str:
        spaces = re.sub(r"[^\n]", " ", token[0])
        return spaces if token["comment"] else f'"{spaces[1:-1]}"'

    return re.sub(_TOKENS.get(family, _TOKENS[""]), blank, text, flags=re.DOTALL)


class JavaNames(NamedTuple):
    file: str = "Main"
    main: str = "Main"


def java_names(text: str) -> JavaNames:
    """The name that javac demands for the file, and the full name of the class with `main`."""
    code = bare_code(text, "java")
    public, declared = None, ""
    scopes: list[str] = []
    mains = []
    for found in _JAVA_LANDMARK.finditer(code):
        if found["type"]:
            declared = found["type"]
            if found["public"] and not scopes:
                public = public or declared
        elif found["main"]:
            mains.append("$".join(filter(None, scopes)) or "Main")
        elif found[0] == "{":
            scopes.append(declared)
            declared = ""
        elif scopes:
            scopes.pop()
    main = next((name for name in ("Main", public) if name in mains), None)
    main = main or (mains[0] if mains else public or "Main")
    if package := re.search(r"\bpackage\s+([\w$.\s]+);", code):
        main = "".join(package[1].split()) + "." + main
    return JavaNames(public or "Main", main)
