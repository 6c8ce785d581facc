"""The files that the user asks for: whether each may be written, and writing it.

No list of what a command reads could be kept complete: a header includes another, and a problem's
programs are built when they are first needed. So Python reports every file that the process opens
(see `sys.addaudithook`), and opening one of the outputs is refused at that moment.
"""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, Self

from gridjudge.api.kept_files import is_stored_copy, stored_files
from gridjudge.cli.errors import UsageError, message
from gridjudge.cli.files import file_error
from gridjudge.cli.screen import Screen, TolerantWriter
from gridjudge.cli.signals import cleanup_before_termination
from gridjudge.errors import GridjudgeError
from gridjudge.folders import replace_file
from gridjudge.text import Text

OF_PROBLEM = Text("is one of the problem's files", "문제에 딸린 파일입니다")
_READ = Text("is a file that this command reads", "이 명령이 읽는 파일입니다")
_STORED = Text("holds gridjudge's settings or history", "gridjudge의 설정이나 기록 파일입니다")
_PRINTED = Text("is where this command prints", "이 명령의 출력이 저장되고 있는 파일입니다")
_TWICE = Text("is the same file as another output", "다른 출력 파일과 같은 파일입니다")
_REFUSED = Text(
    "{path} {why}; choose another name for the output.",
    "{path}: {why}. 저장할 이름을 다르게 골라 주세요.",
)
_WRITE = Text("write", "쓸")
_MAX_LINKS = 40

# A path, or an open file's descriptor.
_File = str | Path | int
_active: list["Outputs"] = []


class Outputs:
    """A command does all its reading inside this block. Entering it checks the paths."""

    def __init__(self, screen: Screen, *paths: str | None) -> None:
        self._screen = screen
        self._paths = [path for path in paths if path is not None]
        self._refusals: dict[str, UsageError] = {}
        self._errors: list[GridjudgeError] = []

    def __enter__(self) -> Self:
        for path in self._paths:
            with _as_usage_error(path):
                _check_writable(path)
            self._check_not_written_otherwise(path)
        with suppress(OSError):
            self.protect([sys.stdin.fileno()] if sys.stdin else [])
        # What an earlier hunt saved is still in the history, so a problem's folder can spare it.
        self.earlier_copies = set(map(os.path.realpath, filter(is_stored_copy, self._paths)))
        if self._paths:
            _watch_opened_files()
        _active.append(self)
        return self

    def __exit__(self, exception_type: object, *_: object) -> None:
        _active.remove(self)
        last = self._errors.pop() if self._errors and not exception_type else None
        for error in self._errors:
            self._screen.error(message(error))
        if last:
            raise last

    def protect(self, files: Iterable[_File], why: Text = _READ) -> None:
        """Refuse an output that is one of these, whether or not the command comes to open it."""
        # Nothing is lost by writing to a device or a pipe.
        if at_risk := [path for path in self._paths if not _is_device(path)]:
            self._refuse_among(at_risk, files, why)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Make and write one output. Its error waits until the others have had their turn."""
        try:
            yield
        except GridjudgeError as error:
            self._errors.append(error)

    def write(self, path: str, data: bytes) -> None:
        if path in self._refusals:
            raise self._refusals[path]
        # Again, since two names such as `A` and `a` may prove to be one only once the file exists.
        self._check_not_written_otherwise(path)
        with _as_usage_error(path):
            if _is_replaced(path):
                with cleanup_before_termination():
                    replace_file(Path(os.path.realpath(path)), data)
            else:
                sys.stdout.flush()
                _write_stream(path, data)

    def _check_not_written_otherwise(self, path: str) -> None:
        if _is_replaced(path):
            others = [*self._paths]
            others.remove(path)
            self._refuse_among([path], others, _TWICE)
            self._refuse_among([path], (1, 2), _PRINTED)
        if not _is_device(path):
            self._refuse_among([path], stored_files(), _STORED)

    def _refuse_among(self, paths: list[str], files: Iterable[_File], why: Text) -> None:
        by_identity = {_identity(path): path for path in paths}
        for file in files:
            if path := by_identity.get(_identity(file)):
                self._refusals[path] = UsageError(_REFUSED.format(path=path, why=why))
                raise self._refusals[path]


@cache
def _watch_opened_files() -> None:
    """Once only, since a hook cannot be removed."""

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        # `os.open` has no mode, and its path may be relative to any folder.
        if event == "open" and arguments[1] and not isinstance(arguments[0], int):
            for outputs in _active:
                outputs.protect([os.fsdecode(arguments[0])])

    sys.addaudithook(hook)


def _identity(file: _File) -> object:
    """What is equal for all the names of one file, even of one that does not exist yet."""
    with suppress(OSError, ValueError):
        # `missing/../a` does not exist, and yet it is written as `a`.
        if not isinstance(file, int) and not os.path.exists(file):
            file = os.path.realpath(file)
        if (status := os.stat(file)).st_ino:  # Some drives on Windows do not number their files.
            return status.st_dev, status.st_ino
        file = file if isinstance(file, int) else os.path.realpath(file)
    return file if isinstance(file, int) else os.path.normcase(file)


def _descriptor(path: str) -> int | None:
    """The number of the open file that a path such as /dev/stdout or /dev/fd/3 leads to."""
    listings = {os.path.realpath(each) for each in ("/dev/fd", "/proc/thread-self/fd")}
    for _ in range(_MAX_LINKS):
        folder, name = os.path.split(path)
        if name.isdecimal() and len(name) < 10 and os.path.realpath(folder) in listings:
            return int(name)
        if not os.path.islink(path):
            return None
        path = os.path.join(folder, os.readlink(path))
    raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))


def _is_device(path: str) -> bool:
    """Or a pipe."""
    return os.path.exists(path) and not os.path.isfile(path)


def _is_replaced(path: str) -> bool:
    """The others are streams, which are written to where they stand."""
    return _descriptor(path) is None and not _is_device(path)


def _check_writable(path: str) -> None:
    target = Path(os.path.realpath(path))
    if (descriptor := _descriptor(path)) is not None:
        if descriptor not in (1, 2):  # Their failures must not keep the other outputs back.
            os.write(descriptor, b"")
        return
    if target.is_dir() or path.endswith(("/", os.sep)):
        code = errno.EISDIR
    elif _is_device(path):
        return
    elif not target.parent.is_dir():
        code = errno.ENOENT
    elif not all(os.access(each, os.W_OK) for each in (target, target.parent) if each.exists()):
        code = errno.EACCES
    else:
        return
    raise OSError(code, os.strerror(code))


def _write_stream(path: str, data: bytes) -> None:
    # Opening a descriptor's path afresh would empty the file behind it.
    descriptor = _descriptor(path)
    with open(path if descriptor is None else os.dup(descriptor), "wb", buffering=0) as stream:
        writer = TolerantWriter(stream)
        writer.write(data)
    if writer.failure:
        raise writer.failure


@contextmanager
def _as_usage_error(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise file_error(_WRITE, path, error) from None
