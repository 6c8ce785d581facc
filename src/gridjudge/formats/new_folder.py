"""Filling a new folder: whole or not at all, and never over anything."""

import os
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.run.cancellation import raise_if_cancelled
from gridjudge.text import Text

_OCCUPIED = Text(
    "{path} already exists and is not an empty folder; choose another name.",
    "이미 있는 경로이고 빈 폴더가 아닙니다: {path}. 다른 이름을 골라 주세요.",
)
_UNWRITABLE = Text("Cannot write to {path}: {why}.", "폴더에 쓸 수 없습니다: {path} ({why})")


def fill(folder: Path, files: Iterable[tuple[str, bytes]]) -> list[str]:
    """Write the files, whose names are relative to the folder, and return the names."""
    names = []
    try:
        if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
            raise InputError(_OCCUPIED.format(path=folder))
        with ExitStack() as undo:
            for name, content in files:
                raise_if_cancelled()
                path = folder / name
                for parent in reversed(path.parents):
                    if not parent.is_dir():
                        parent.mkdir()
                        undo.callback(_remove, parent)
                with path.open("xb") as file:
                    undo.callback(_remove, path)
                    file.write(content)
                names.append(name)
            undo.pop_all()
    except OSError as error:
        raise InputError(_UNWRITABLE.format(path=folder, why=error.strerror)) from None
    return names


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()
