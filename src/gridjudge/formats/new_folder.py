"""Filling a new folder: whole or not at all, and never over anything.

The files are written in a draft folder and then moved, so even a process that is killed outright
leaves no part of a problem under the folder's name.
"""

import os
import shutil
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.folders import draft_in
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
        target = Path(os.path.realpath(folder))
        draft = draft_in(_place_for_draft(target))
        _check_free(folder, target, draft)
        try:
            draft.mkdir()
            for name, content in files:
                raise_if_cancelled()
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                with (draft / name).open("xb") as file:
                    file.write(content)
                names.append(name)
            _check_free(folder, target, draft)
            _move(draft, target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        raise InputError(_UNWRITABLE.format(path=folder, why=error.strerror)) from None
    return names


def _check_free(folder: Path, target: Path, draft: Path) -> None:
    exists = os.path.lexists(folder) or os.path.lexists(target)
    if exists and not (target.is_dir() and all(each == draft for each in target.iterdir())):
        raise InputError(_OCCUPIED.format(path=folder))


def _place_for_draft(target: Path) -> Path:
    """On the target's own disk, and if possible outside it."""
    outside = next((each for each in target.parents if os.path.lexists(each)), target)
    # Windows grants `access` to every folder, so only the target is known to be ours there.
    is_usable = os.name != "nt" and os.access(outside, os.W_OK) and not os.path.ismount(target)
    return target if target.is_dir() and not is_usable else outside


def _move(draft: Path, target: Path) -> None:
    """A folder that exists is kept and moved into, since a shell may be standing in it."""
    with ExitStack() as undo:
        for parent in reversed(target.parents):
            if not parent.is_dir():
                undo.callback(_remove_if_empty, parent)
                parent.mkdir(exist_ok=True)
        if target.is_dir():
            for entry in sorted(draft.iterdir()):
                undo.callback(_move_back, entry, target / entry.name)
                shutil.move(entry, target)
        else:
            draft.rename(target)
        undo.pop_all()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _move_back(entry: Path, moved: Path) -> None:
    with suppress(OSError):
        if not entry.exists():
            shutil.move(moved, entry)
