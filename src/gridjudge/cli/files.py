"""Reading the user's input, from a file, a pipe or the keyboard."""

import sys
from contextlib import suppress
from io import SEEK_END
from typing import BinaryIO

from gridjudge.cli.errors import UsageError
from gridjudge.cli.screen import Screen
from gridjudge.decoding import is_plain_ascii
from gridjudge.errors import InputError
from gridjudge.grid.case import Buffer
from gridjudge.grid.cursor import IncompleteInputError
from gridjudge.grid.layout import MAX_CELLS, Line
from gridjudge.model.problem import Problem
from gridjudge.text import Text, verbatim

_FIRST_LOOK = 1 << 16
# A file of up to this size is read, or refused, in a moment.
_QUICK_BYTES = 1 << 25
# Room for the largest grid of the longest numbers.
_MAX_BYTES = 13 * MAX_CELLS


def read_input(file: str, problem: Problem, screen: Screen) -> bytes:
    """The bytes of FILE, where `-` is standard input."""
    return map_input(file, problem, screen)[:]


def map_input(file: str, problem: Problem, screen: Screen) -> Buffer:
    """As `read_input`, but a long file is mapped into memory, which spares copying it."""
    try:
        if file != "-":
            with open(file, "rb") as stream:
                return _read_stream(stream, problem)
        if sys.stdin is None:
            return b""
        if sys.stdin.isatty():
            return _read_typed(problem, screen)
        return _read_stream(sys.stdin.buffer, problem)
    except OSError as error:
        raise file_error(Text("read", "읽을"), file, error) from None


def file_error(verb: Text, path: object, error: OSError) -> UsageError:
    reasons = {
        FileNotFoundError: Text("no such file or folder", "그런 파일이나 폴더가 없습니다"),
        IsADirectoryError: Text("it is a folder", "파일이 아니라 폴더입니다"),
        PermissionError: Text("permission denied", "권한이 없습니다"),
    }
    cause = Text("Cannot {verb} {path}: {reason}.", "파일을 {verb} 수 없습니다: {path} ({reason})")
    reason = reasons.get(type(error), error.strerror)
    return UsageError(cause.format(verb=verb, path=path, reason=reason))


def _read_stream(stream: BinaryIO, problem: Problem) -> Buffer:
    start = stream.read(_FIRST_LOOK)
    if len(start) < _FIRST_LOOK:
        return start
    size = _size_of(stream) if stream.seekable() and stream.tell() == len(start) else 0
    if problem.single.simulation and not 0 < size <= _QUICK_BYTES and is_plain_ascii(start):
        # What is wrong from its first lines on is refused without reading the rest.
        _is_complete(start[: start.rfind(b"\n") + 1], problem)
    if size >= len(start):
        _check_length(size)
        import mmap

        with suppress(OSError):  # Not every file system can map.
            return mmap.mmap(stream.fileno(), size, access=mmap.ACCESS_READ)
    chunks, size = [start], len(start)
    while chunk := stream.read(1 << 26):
        chunks.append(chunk)
        _check_length(size := size + len(chunk))
    return b"".join(chunks)


def _size_of(stream: BinaryIO) -> int:
    position, size = stream.tell(), stream.seek(0, SEEK_END)
    stream.seek(position)
    return size


def _check_length(size: int) -> None:
    if size > _MAX_BYTES:
        raise InputError(
            Text(
                f"The input is longer than the limit of {_MAX_BYTES:,} bytes.",
                f"입력이 너무 깁니다. 최대 {_MAX_BYTES:,}바이트까지 읽습니다.",
            )
        )


def _read_typed(problem: Problem, screen: Screen) -> bytes:
    if not (simulation := problem.single.simulation):
        end = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
        screen.note(
            Text(f"Type or paste the input, then {end}.", f"입력을 붙여 넣고 {end}를 누르세요.")
        )
        return sys.stdin.buffer.read()
    start = Text("the grid's first row", "격자의 첫")
    if problem.is_multi_case:
        start = verbatim("`T`")
    elif isinstance(first := simulation.layout.parts[0], Line):
        start = verbatim(f"`{' '.join(number.name for number in first.numbers)}`")
    screen.note(
        Text(
            "Waiting for an input of {title}: type or paste it, starting with {start}.",
            "{title} 문제의 입력을 기다립니다. {start} 줄부터 입력하거나 붙여 넣으세요.",
        ).format(title=simulation.title, start=start)
    )
    data = b""
    while line := sys.stdin.buffer.readline():
        data += line
        if _is_complete(data, problem):
            break
    return data


def _is_complete(data: bytes, problem: Problem) -> bool:
    """Whether `data` is a whole input. If no more lines could make it one, this raises."""
    try:
        problem.normalise(data)
    except IncompleteInputError:
        return False
    return True
