"""Builds, kept by a hash of all that went into them.

An entry is made in a scratch folder and renamed into place, so it is either whole or absent,
and processes that race to make the same one all end up with the winner's.
"""

import hashlib
import os
import shutil
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from gridjudge.errors import ToolError
from gridjudge.folders import cache_folder
from gridjudge.run.cancellation import wait_until
from gridjudge.run.outcome import MEGABYTE, Limits, Request, Status
from gridjudge.run.server import PYTHON_LAUNCHER, Server
from gridjudge.text import Text

MAX_BYTES = 1024 * MEGABYTE
MAX_ENTRIES = 1000
# An entry used this recently may be running, so it is kept whatever the bounds say.
IN_USE_SECONDS = 15 * 60
PRUNE_EVERY_SECONDS = 60
COMPILER_LIMITS = Limits(seconds=120, megabytes=4096, output_bytes=1024 * MEGABYTE)

_UNWRITABLE = Text(
    "cannot write to the build cache ({why}); set GRIDJUDGE_CACHE_DIR to another folder",
    "빌드 캐시에 쓸 수 없습니다 ({why}). GRIDJUDGE_CACHE_DIR에 다른 폴더를 지정해 주세요.",
)
_locks: dict[Path, threading.Lock] = {}


class CompileError(Exception):
    """The program does not compile. `output` is what the compiler said."""

    def __init__(self, output: str) -> None:
        super().__init__(output)
        self.output = output


def entry_for(*inputs: object) -> Path:
    return cache_folder() / "builds" / hashlib.sha256(ascii(inputs).encode()).hexdigest()[:24]


def identity(tool: str) -> tuple[str, int, int]:
    """What changes when a compiler is replaced, found without running it."""
    stat = os.stat(tool)
    return os.path.realpath(tool), stat.st_size, stat.st_mtime_ns


def is_made(entry: Path) -> bool:
    """Whether the entry exists. Asking counts as a use."""
    with suppress(OSError):
        os.utime(entry)
    return os.path.isdir(entry)


def make(entry: Path, files: Mapping[str, bytes], command: Sequence[str]) -> Path:
    """The entry, made if need be by running the command in a folder that holds the files.

    Threads take turns at one entry. If its maker fails or is cancelled, the next starts afresh.
    """
    lock = _locks.setdefault(entry, threading.Lock())
    wait_until(lambda seconds: lock.acquire(timeout=seconds))
    try:
        if not is_made(entry):
            entry.parent.mkdir(parents=True, exist_ok=True)
            _make(entry, files, command)
            _prune_if_due(entry.parent)
    except OSError as error:
        raise ToolError(_UNWRITABLE.format(why=error)) from None
    finally:
        lock.release()
    return entry


def _make(entry: Path, files: Mapping[str, bytes], command: Sequence[str]) -> None:
    with Server(entry.parent) as server:
        stage = server.folder / "stage"
        for name, content in files.items():
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            (stage / name).write_bytes(content)
        if command:
            server.start(PYTHON_LAUNCHER, command, directory=stage.name)
            server.await_answer()
            [outcome] = server.run([Request(b"")], COMPILER_LIMITS)
            if outcome.status is not Status.OK:
                output = (outcome.stdout + outcome.stderr)[:MEGABYTE].decode(errors="replace")
                for spelling in (stage.resolve(), stage):
                    output = output.replace(f"{spelling}{os.sep}", "")
                if outcome.status is not Status.RE:
                    output += f"\n{Path(command[0]).name}: {outcome.status.value}"
                raise CompileError(output)
        try:
            stage.rename(entry)
        except OSError:
            if not entry.is_dir():
                raise


def _prune_if_due(builds: Path) -> None:
    stamp = builds / "pruned"
    with suppress(OSError):
        if not stamp.exists() or time.time() - stamp.stat().st_mtime > PRUNE_EVERY_SECONDS:
            stamp.touch()
            prune(builds)


def prune(builds: Path) -> None:
    """Remove the least recently used entries that do not fit within the bounds."""
    entries = [(path.stat().st_mtime, path) for path in builds.iterdir() if path.is_dir()]
    total = 0
    for count, (used, entry) in enumerate(sorted(entries, reverse=True), 1):
        total += sum(file.lstat().st_size for file in entry.rglob("*"))
        if (total > MAX_BYTES or count > MAX_ENTRIES) and time.time() - used > IN_USE_SECONDS:
            # Renamed first, so that nobody finds half an entry.
            shutil.rmtree(entry.rename(entry.with_suffix(".old")), ignore_errors=True)
