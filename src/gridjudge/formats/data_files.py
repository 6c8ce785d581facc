"""Finding and reading an outside problem's test files.

Their layout is unknown, so only what an editor or a web page adds is taken out. Quotes, commas,
tabs, plain spaces and blank lines may be the data itself, and stay.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from gridjudge.decoding import decode, is_plain_ascii
from gridjudge.errors import InputError
from gridjudge.grid.normalising import WIDE_SPACES, ZERO_WIDTH, with_plain_ends
from gridjudge.text import Text

# In Korean text or among emoji, other spaces and joiners have a use. These still have none.
_ALWAYS_STRAY = "\xa0\u200b\ufeff"


def file_names(folder: Path) -> list[str]:
    """A link that leads nowhere counts, so that its test is reported and not left out."""
    return [path.name for path in _entries(folder) if not path.is_dir()]


def files_below(folder: Path, but: str = "") -> list[Path]:
    """The files at any depth, outside folders whose names fit the pattern `but`."""
    found = []
    for path in _entries(folder):
        if not path.is_dir():
            found.append(path)
        elif not (but and path.match(but)) and not folder.resolve().is_relative_to(path.resolve()):
            found += files_below(path, but)
    return found


def _entries(folder: Path) -> list[Path]:
    """Hidden files, such as the `._1.in` that macOS leaves beside `1.in`, are no data."""
    with _reading(folder):
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in paths if not path.name.startswith(".")]


def has_extension(name: str, extension: str) -> bool:
    """`1.in.txt` has the extension `in`, and `desktop.ini` has not."""
    return extension in name.lower().split(".")[1:]


def paired(folder: Path, names: Sequence[str]) -> tuple[dict[str, Path | None], tuple[Path, ...]]:
    """The answer file of each input's name, and the answer files that have no input."""
    outputs = {name.lower(): folder / name for name in names if has_extension(name, "out")}
    answers = {
        name: outputs.pop(re.sub(r"\.in(?![^.])", ".out", name.lower(), count=1), None)
        for name in names
        if has_extension(name, "in")
    }
    return answers, tuple(path for path in outputs.values() if not _is_compiled(path))


def _is_compiled(path: Path) -> bool:
    """Such as `a.out`. No text has four zero bytes in a row."""
    with _reading(path), path.open("rb") as file:
        return bytes(4) in file.read(64)


def size_of_file(path: Path) -> int:
    with _reading(path):
        return path.stat().st_size


def read_bytes(path: Path) -> bytes:
    with _reading(path):
        return path.read_bytes()


def require_readable(folder: Path) -> None:
    for path in files_below(folder):
        with _reading(path):
            path.open("rb").close()


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = Text("Cannot read {path}: {why}", "파일을 읽을 수 없습니다: {path} ({why})")
        raise InputError(cause.format(path=path, why=error.strerror)) from None


def as_saved(path: Path) -> bytes:
    """A file's every character, in UTF-8 and with `\\n` line ends."""
    return _in_utf_8(read_bytes(path), path)


def read_test_file(path: Path) -> bytes:
    return normalised(read_bytes(path), path)


def normalised(data: bytes, name: object) -> bytes:
    """An input or an answer as a judge would hold it. `name` says in an error whose it is."""
    data = _in_utf_8(data, name)
    if not data.isascii():
        data = _with_plain_spaces(data.decode(), name).encode()
    return data if not data or data.endswith(b"\n") else data + b"\n"


def _in_utf_8(data: bytes, name: object) -> bytes:
    return with_plain_ends(data if is_plain_ascii(data) else decode(data, name).encode())


def _with_plain_spaces(text: str, name: object) -> str:
    plain = dict.fromkeys(WIDE_SPACES, " ") | dict.fromkeys(ZERO_WIDTH, "")
    if not text.translate(str.maketrans(plain)).isascii():
        plain = {stray: plain[stray] for stray in _ALWAYS_STRAY}
    unseen = "".join(stray for stray in plain if not plain[stray])
    if found := re.search(rf"\d[{unseen}]+-?\d", text):
        cause = Text(
            "{name}, line {line}: an invisible character in {word} may part two numbers, or stand "
            "within one. Put a space there, or delete it.",
            "{name} {line}번째 줄: 보이지 않는 문자가 있어 수가 하나인지 둘인지 알 수 없습니다: "
            "{word}. 그 문자를 공백으로 바꾸거나 지워 주세요.",
        )
        line = text.count("\n", 0, found.start()) + 1
        raise InputError(cause.format(name=name, line=line, word=ascii(found[0][:20])))
    return text.translate(str.maketrans(plain))
