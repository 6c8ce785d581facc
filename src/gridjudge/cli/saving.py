"""Writing the files that the user asks for."""

import errno
import os
from pathlib import Path

from gridjudge.cli.errors import UsageError
from gridjudge.cli.files import file_error
from gridjudge.folders import replace_file
from gridjudge.text import Text

_WRITE = Text("write", "쓸")


def check_writable(path: str, *inputs: str | Path) -> None:
    """Fail now, before any long work, if `path` cannot be written or is one of the `inputs`."""
    if os.path.exists(path) and any(
        os.path.exists(i) and os.path.samefile(path, i) for i in inputs
    ):
        cause = Text(
            "{path} is a file that this command reads; choose another name for the output.",
            "읽어야 하는 파일에 덮어쓸 수 없습니다: {path}. 다른 이름을 골라 주세요.",
        )
        raise UsageError(cause.format(path=path))
    target = Path(os.path.realpath(path))
    if target.is_dir() or path.endswith(("/", os.sep)):
        code = errno.EISDIR
    elif _is_stream(path):
        return
    elif not target.parent.is_dir():
        code = errno.ENOENT
    elif not all(os.access(each, os.W_OK) for each in (target, target.parent) if each.exists()):
        code = errno.EACCES
    else:
        return
    raise file_error(_WRITE, path, OSError(code, os.strerror(code)))


def write_file(path: str, data: bytes) -> None:
    try:
        if _is_stream(path):
            Path(path).write_bytes(data)
        else:
            replace_file(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise file_error(_WRITE, path, error) from None


def _is_stream(path: str) -> bool:
    """A device or a pipe, which is written to and must never be replaced."""
    return os.path.exists(path) and not os.path.isfile(path)
